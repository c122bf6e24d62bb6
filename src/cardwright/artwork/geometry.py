"""Moving, measuring and smoothing outlines."""

import math
from collections.abc import Iterable, Sequence
from itertools import chain, pairwise

from cardwright.drawing.model import Box, Matrix, Outline, Segment, Size
from cardwright.drawing.outlines import polygon

Point = tuple[float, float]
MIDDLE: Point = (0.5, 0.5)
IDENTITY: Matrix = (1.0, 0.0, 0.0, 1.0, 0.0, 0.0)
_VERBS = {"moveTo": "M", "lineTo": "L", "curveTo": "C", "closePath": "Z"}


def moved(outline: Outline, matrix: Matrix) -> Outline:
    a, b, c, d, e, f = matrix
    segments: list[Segment] = []
    for segment in outline:
        numbers = segment[1:]
        placed: list[float] = []
        for x, y in zip(numbers[::2], numbers[1::2], strict=True):
            placed += (a * x + c * y + e, b * x + d * y + f)
        segments.append((segment[0], *placed))
    return tuple(segments)


def bounds(outline: Outline) -> Box:
    """The box round the ink, with each curve measured at its quarters."""
    points: list[Point] = []
    for segment in outline:
        if segment[0] == "C" and points:
            x0, y0 = points[-1]
            x1, y1, x2, y2, x3, y3 = segment[1:]
            for a, b, c, d in ((27, 27, 9, 1), (8, 24, 24, 8), (1, 9, 27, 27)):
                x, y = a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3
                points.append((x / 64, y / 64))
        points += _points((segment,))[-1:]
    xs, ys = [x for x, _ in points] or [0.0], [y for _, y in points] or [0.0]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def contained(size: Size, box: Box) -> Box:
    """The largest box of those proportions inside `box`, centred."""
    width, height = size
    scale = min(box.width / width, box.height / height)
    width, height = width * scale, height * scale
    return Box(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height)


def covering(width: float, height: float, box: Box, focus: Point = MIDDLE) -> Box:
    """The smallest box of those proportions that covers `box`, with `focus` nearest its middle."""
    scale = max(box.width / width, box.height / height)
    width, height = width * scale, height * scale
    left = min(0.0, max(box.width - width, box.width / 2 - focus[0] * width))
    top = min(0.0, max(box.height - height, box.height / 2 - focus[1] * height))
    return Box(box.x + left, box.y + top, width, height)


def onto(source: Box, target: Box, *, flip: bool = False) -> Matrix:
    """The matrix that lays `source` on `target`, mirrored left to right if `flip`."""
    across, down = target.width / source.width, target.height / source.height
    top = target.y - source.y * down
    if flip:
        return (-across, 0.0, 0.0, down, target.x + target.width + source.x * across, top)
    return (across, 0.0, 0.0, down, target.x - source.x * across, top)


def curve(points: Sequence[Point]) -> Outline:
    """An open, smooth line through the points (a Catmull-Rom spline)."""
    padded = [points[0], *points, points[-1]]
    segments: list[Segment] = [("M", *points[0])]
    for before, start, end, after in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        leaving = (start[0] + (end[0] - before[0]) / 6, start[1] + (end[1] - before[1]) / 6)
        arriving = (end[0] - (after[0] - start[0]) / 6, end[1] - (after[1] - start[1]) / 6)
        segments.append(("C", *leaving, *arriving, *end))
    return tuple(segments)


def disc(x: float, y: float, radius: float, squash: float = 1.0) -> Outline:
    """A clockwise circle, or an ellipse `squash` times as high as wide."""
    rx, ry = radius, radius * squash
    hx, hy = rx * 0.5523, ry * 0.5523
    return (
        ("M", x, y - ry),
        ("C", x + hx, y - ry, x + rx, y - hy, x + rx, y),
        ("C", x + rx, y + hy, x + hx, y + ry, x, y + ry),
        ("C", x - hx, y + ry, x - rx, y + hy, x - rx, y),
        ("C", x - rx, y - hy, x - hx, y - ry, x, y - ry),
        ("Z",),
    )


def parse_path(text: str) -> Outline:
    """SVG path data. Raises ValueError when it is not."""
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path import parse_path as parse

    try:
        parse(text, pen := RecordingPen())
        outline = recorded_outline(pen.value)
    except (IndexError, TypeError, AttributeError, AssertionError, ArithmeticError) as error:
        raise ValueError("the path data is incomplete") from error
    if outline and outline[0][0] != "M":
        raise ValueError("the path does not start with a move")
    return outline


def recorded_outline(steps: Iterable[tuple[str, Sequence[Point]]]) -> Outline:
    """What a RecordingPen of fontTools has drawn. Quadratic curves become cubic."""
    segments: list[Segment] = []
    x = y = 0.0
    for verb, points in steps:
        if verb == "qCurveTo":
            (cx, cy), (ex, ey) = points
            near = x + 2 / 3 * (cx - x), y + 2 / 3 * (cy - y)
            far = ex + 2 / 3 * (cx - ex), ey + 2 / 3 * (cy - ey)
            segments.append(("C", *near, *far, ex, ey))
        elif verb in _VERBS:
            segments.append((_VERBS[verb], *chain.from_iterable(points)))
        if points:
            x, y = points[-1]
    return tuple(segments)


def solid(*points: Point) -> Outline:
    """A polygon, always clockwise, so that overlapping ones in one outline leave no holes."""
    return polygon(points if _enclosed(points) >= 0 else reversed(points))


def solid_at(x: float, y: float, size: float, *points: Point) -> Outline:
    """A `solid` whose points are given from (x, y), in units of `size`."""
    return solid(*[(x + dx * size, y + dy * size) for dx, dy in points])


def block(left: float, top: float, right: float, bottom: float) -> Outline:
    return solid((left, top), (right, top), (right, bottom), (left, bottom))


def joined(outlines: Iterable[Outline]) -> Outline:
    return tuple(segment for outline in outlines for segment in outline)


def contours(outline: Outline) -> list[Outline]:
    starts = [index for index, segment in enumerate(outline) if segment[0] == "M"]
    return [outline[start:end] for start, end in pairwise([*starts, len(outline)])]


def turning(degrees: float, about: Point = (0.0, 0.0)) -> Matrix:
    """Clockwise."""
    x, y = about
    angle = math.radians(degrees)
    # Rounded, so that a quarter turn is exact.
    cos, sin = round(math.cos(angle), 9), round(math.sin(angle), 9)
    return (cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos)


def then(first: Matrix, second: Matrix) -> Matrix:
    a, b, c, d, e, f = first
    g, h, i, j, k, m = second
    return (
        a * g + b * i,
        a * h + b * j,
        c * g + d * i,
        c * h + d * j,
        e * g + f * i + k,
        e * h + f * j + m,
    )


def _points(outline: Outline) -> list[Point]:
    numbers = [number for segment in outline for number in segment[1:]]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def area(contour: Outline) -> float:
    """Roughly, by the corners and the curves' handles; positive when clockwise."""
    return _enclosed(_points(contour))


def _enclosed(points: Sequence[Point]) -> float:
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise([*points, *points[:1]])) / 2


def backwards(outline: Outline) -> Outline:
    segments: list[Segment] = []
    for contour in contours(outline):
        points = iter(reversed(_points(contour)))
        segments.append(("M", *next(points)))
        for verb in (segment[0] for segment in reversed(contour[1:]) if segment[0] != "Z"):
            run = [next(points) for _ in range(3 if verb == "C" else 1)]
            segments.append((verb, *(number for point in run for number in point)))
        if contour[-1][0] == "Z":
            segments.append(("Z",))
    return tuple(segments)


def clockwise(outline: Outline) -> Outline:
    """With its largest contour clockwise, so that it can be joined to others without cancelling."""
    return (
        backwards(outline) if max(map(area, contours(outline)), key=abs, default=0) < 0 else outline
    )

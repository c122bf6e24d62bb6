"""Pages of small pictures with captions, to choose from by eye."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from cardwright.drawing.colours import BLACK
from cardwright.drawing.model import MM, Box, Drawing, Item, Size
from cardwright.press.lettering import NOTE, SMALL, Letterer

_MARGIN = 12 * MM
_CELL = (30.5 * MM, 32 * MM)
_PICTURE = 20 * MM
_NAME = SMALL._replace(size=8.5, colour=BLACK, align="centre")
_REMARK = SMALL._replace(size=7, align="centre")


class Sample(NamedTuple):
    name: str
    remark: str
    draw: Callable[[Box], Item]


def contact_sheet(
    samples: Sequence[Sample], heading: str, paper: Size, letterer: Letterer
) -> Iterator[Drawing]:
    width, height = paper
    top = _MARGIN + 8 * MM
    across = max(1, int((width - 2 * _MARGIN) // _CELL[0]))
    each = across * max(1, int((height - top - _MARGIN) // _CELL[1]))
    left, room = (width - across * _CELL[0]) / 2, _CELL[0] - MM
    for first in range(0, len(samples), each):
        items = [letterer.line(heading, NOTE, _MARGIN, _MARGIN, width - 2 * _MARGIN)]
        for place, sample in enumerate(samples[first : first + each]):
            x, y = left + (place % across + 0.5) * _CELL[0], top + place // across * _CELL[1]
            items += [
                sample.draw(Box(x - _PICTURE / 2, y, _PICTURE, _PICTURE)),
                letterer.line(sample.name, _NAME, x, y + _PICTURE + 3 * MM, room),
            ]
            if sample.remark:
                items.append(letterer.line(sample.remark, _REMARK, x, y + _PICTURE + 6 * MM, room))
        yield Drawing(width, height, tuple(items))

"""An installed family as plain font files: one for each face, none variable, none a collection."""

import io
from collections.abc import Sequence

import uharfbuzz
from fontTools.ttLib import TTFont

from cardwright.layout.text.installed import InstalledFace

_REGULAR, _BOLD = 400, 700
_LEAST_BOLD = 600


def font_copies(faces: Sequence[InstalledFace]) -> dict[str, bytes]:
    """By the keys of fonts.yaml: `regular`, and whichever others the family has."""
    faces = [face for face in faces if face.normal_width] or faces
    upright = [face for face in faces if not face.italic] or faces
    italic = [face for face in faces if face not in upright]
    copies = {}
    for choices, plain, bold in ((upright, "regular", "bold"), (italic, "italic", "bold_italic")):
        if choices:
            light, heavy = _nearest(choices, _REGULAR), _nearest(choices, _BOLD)
            copies[plain] = _plain_file(*light)
            if light[1] < heavy[1] >= _LEAST_BOLD:
                copies[bold] = _plain_file(*heavy)
    return copies


def _nearest(faces: Sequence[InstalledFace], weight: int) -> tuple[InstalledFace, float]:
    """The face that comes nearest to that weight, and the weight that it can give."""

    def reach(face: InstalledFace) -> float:
        for axis in face.shaper.face.axis_infos:
            if axis.tag == "wght":
                return float(min(max(weight, axis.min_value), axis.max_value))
        return face.weight

    face = min(faces, key=lambda face: abs(reach(face) - weight))
    return face, reach(face)


def _plain_file(face: InstalledFace, weight: float) -> bytes:
    source = face.shaper.face
    if source.axis_infos:
        # Its default weight may well be its thinnest.
        wanted = uharfbuzz.SubsetInput()
        wanted.keep_everything()
        for axis in source.axis_infos:
            value = weight if axis.tag == "wght" else axis.default_value
            wanted.pin_axis_location(source, axis.tag, value)
        return bytes(uharfbuzz.subset(source, wanted).blob.data)
    content = face.file.read_bytes()
    if not content.startswith(b"ttcf"):
        return content
    font = TTFont(io.BytesIO(content), fontNumber=face.number, recalcTimestamp=False)
    font.save(single := io.BytesIO())
    return single.getvalue()

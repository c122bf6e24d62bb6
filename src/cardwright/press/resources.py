"""What pages and forms refer to by name: each font, gradient, opacity and picture once."""

import hashlib
import io
import re
from collections.abc import Callable, Hashable, Mapping
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from cardwright.drawing.model import LinearGradient, RadialGradient, Stops
from cardwright.press.fonts import EmbeddedFont
from cardwright.press.objects import PdfFile, Ref

if TYPE_CHECKING:
    from PIL.Image import Image

_KINDS = {"F": "Font", "S": "Shading", "G": "ExtGState", "X": "XObject"}
# Text is written in hexadecimal, so nothing else in a content stream looks like a name.
_NAME = re.compile(r"/([FSGX]\d+)")
# A form clips to its box. Clipping is the drawing's business, so the box holds any page.
_EVERYWHERE = [-20000, -20000, 20000, 20000]


class Resources:
    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._names: dict[Hashable, str] = {}
        self._objects: dict[str, Ref] = {}
        self._blends: dict[Stops, Ref] = {}
        self._fonts: dict[str, tuple[str, EmbeddedFont]] = {}

    def font(self, path: str) -> tuple[str, EmbeddedFont]:
        if path not in self._fonts:
            font = EmbeddedFont(path, self._file)
            self._fonts[path] = self._named("F", path, lambda: font.reference), font
        return self._fonts[path]

    def opacity(self, alpha: float) -> str:
        alpha = round(float(max(alpha, 0)), 3)
        return self._named("G", alpha, lambda: self._file.add({"ca": alpha, "CA": alpha}))

    def gradient(self, paint: LinearGradient | RadialGradient) -> str:
        if isinstance(paint, LinearGradient):
            kind, coords = 2, [*paint.start, *paint.end]
        else:
            kind, coords = 3, [*paint.centre, 0, *paint.centre, paint.radius]
        shading = {
            "ShadingType": kind,
            "ColorSpace": "/DeviceRGB",
            "Coords": coords,
            "Extend": ["true", "true"],
        }
        if paint.stops not in self._blends:
            self._blends[paint.stops] = self._file.add(_blend(paint.stops))
        blend = self._blends[paint.stops]
        return self._named(
            "S", (kind, *coords, blend), lambda: self._file.add({**shading, "Function": blend})
        )

    def picture(self, content: bytes) -> str:
        return self._named("X", content, lambda: self._add_picture(content))

    def form(self, content: str) -> str:
        def add() -> Ref:
            entries = {"Subtype": "/Form", "BBox": _EVERYWHERE, "Resources": self.used_by(content)}
            return self._file.add_stream(content.encode("ascii"), entries)

        return self._named("X", _digest(content), add)

    def has_form(self, content: str) -> bool:
        return ("X", _digest(content)) in self._names

    def used_by(self, content: str) -> dict[str, dict[str, Ref]]:
        used: dict[str, dict[str, Ref]] = {}
        for name in dict.fromkeys(_NAME.findall(content)):
            used.setdefault(_KINDS[name[0]], {})[name] = self._objects[name]
        return used

    def embed_fonts(self) -> None:
        for _, font in self._fonts.values():
            font.embed()

    def _named(self, kind: str, key: Hashable, add: Callable[[], Ref]) -> str:
        if (kind, key) not in self._names:
            reference = add()
            self._names[kind, key] = name = f"{kind}{len(self._names)}"
            self._objects[name] = reference
        return f"/{self._names[kind, key]}"

    def _add_picture(self, content: bytes) -> Ref:
        if content.startswith(b"%PDF"):
            from cardwright.press.embedded_pages import add_page

            return add_page(self._file, content)
        from PIL import Image

        image = Image.open(io.BytesIO(content))
        if image.format == "JPEG" and image.mode in ("RGB", "L"):
            return self._file.add_stream(content, {**_described(image), "Filter": "/DCTDecode"})
        if not image.has_transparency_data:
            return add_pixels(self._file, image.convert("RGB"))
        clear = image.convert("RGBA")
        mask = add_pixels(self._file, clear.getchannel("A"))
        return add_pixels(self._file, clear.convert("RGB"), {"SMask": mask})


def _digest(content: str) -> bytes:
    return hashlib.sha1(content.encode("ascii"), usedforsecurity=False).digest()


def add_pixels(file: PdfFile, image: "Image", entries: Mapping[str, Any] = {}) -> Ref:
    """PDF reads a PNG's own compressed rows, which are far smaller than plain deflate."""
    from PIL.Image import merge

    # PNG has no CMYK, but its rows do not care what the four channels mean.
    (merge("RGBA", image.split()) if image.mode == "CMYK" else image).save(
        buffer := io.BytesIO(), "PNG"
    )
    png, rows, at = buffer.getvalue(), [], 8
    while at < len(png):
        length = int.from_bytes(png[at : at + 4])
        if png[at + 4 : at + 8] == b"IDAT":
            rows.append(png[at + 8 : at + 8 + length])
        at += length + 12
    predictor = {"Predictor": 15, "Colors": len(image.mode), "Columns": image.width}
    return file.add_stream(
        b"".join(rows),
        {**_described(image), **entries, "Filter": "/FlateDecode", "DecodeParms": predictor},
    )


def _described(image: "Image") -> dict[str, Any]:
    return {
        "Subtype": "/Image",
        "Width": image.width,
        "Height": image.height,
        "ColorSpace": "/DeviceGray" if image.mode == "L" else f"/Device{image.mode}",
        "BitsPerComponent": 8,
    }


def _blend(stops: Stops) -> dict[str, Any]:
    """The PDF function from 0..1 to the gradient's colour."""
    inside = sorted(((min(max(at, 0.0), 1.0), colour) for at, colour in stops), key=lambda s: s[0])
    whole = [(0.0, inside[0][1]), *inside, (1.0, inside[-1][1])]
    spans = [(start, end) for start, end in pairwise(whole) if end[0] - start[0] > 1e-4]
    parts = [
        {"FunctionType": 2, "Domain": [0, 1], "N": 1, "C0": start[1], "C1": end[1]}
        for start, end in spans
    ]
    if len(parts) == 1:
        return parts[0]
    return {
        "FunctionType": 3,
        "Domain": [0, 1],
        "Functions": parts,
        "Bounds": [end[0] for _, end in spans[:-1]],
        "Encode": [0, 1] * len(parts),
    }

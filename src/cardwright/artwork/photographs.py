"""Pictures made of pixels, as a PDF can hold them."""

import hashlib
import math
import warnings
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from cardwright.artwork.errors import ArtError
from cardwright.artwork.geometry import Point, covering
from cardwright.artwork.jpeg import without_metadata
from cardwright.drawing.model import Box, Group, Item, Picture
from cardwright.drawing.outlines import rectangle

if TYPE_CHECKING:
    from PIL.Image import Image

PRINT_DPI = 400
# Up to here a picture keeps its pixels: scaling it would lose more than it saves.
KEPT_DPI = 600
LEAST_DPI = 150
PIXEL_LIMIT = 120_000_000
# Pillow knows more, but some of those (EPS) run another program on the file.
_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "GIF", "TIFF", "BMP", "JPEG2000", "PSD", "TGA", "PPM")
_ORIENTATION = 0x0112
_SAVE_AGAIN = "Save it again as JPEG, PNG, WebP or SVG."


@dataclass(frozen=True)
class Photograph:
    """`stamp` changes with the file, and so keeps the caches true. `size` is upright, in pixels."""

    file: Path
    stamp: tuple[int, int]
    size: tuple[int, int]

    def dpi(self, box: Box) -> float:
        return self.size[0] / covering(*self.size, box).width * 72

    def filling(self, box: Box, focus: Point) -> Item:
        return _filling(self, box, focus)


# Cards that share a picture share its item, which is then written once.
@lru_cache(maxsize=512)
def _filling(photograph: Photograph, box: Box, focus: Point) -> Item:
    dpi = photograph.dpi(box)
    share = PRINT_DPI / dpi if dpi > KEPT_DPI else 1.0
    width, height = (max(1, math.ceil(side * share)) for side in photograph.size)
    source = f"{_digest(photograph)} {width}x{height}"
    place = covering(*photograph.size, box, focus)
    picture = Picture(_prepared(photograph, (width, height)), place, source)
    return Group((picture,), clip=rectangle(box))


def read_photograph(file: Path, stamp: tuple[int, int]) -> Photograph:
    with _opened(file) as image:
        width, height = image.size
        if width * height > PIXEL_LIMIT:
            raise _too_large(file)
        try:
            # Pillow's TIFF reader has already turned the size.
            sideways = image.format != "TIFF" and image.getexif().get(_ORIENTATION) in (5, 6, 7, 8)
        except (OSError, SyntaxError, ValueError) as error:
            raise _damaged(file) from error
    return Photograph(file, stamp, (height, width) if sideways else (width, height))


def is_heic(file: Path) -> bool:
    return file.suffix.lower() in (".heic", ".heif")


def _too_large(file: Path) -> ArtError:
    message = f"The picture '{file.name}' has over {PIXEL_LIMIT // 10**6} million pixels."
    return ArtError(message, "Scale it down: 2,000 pixels a side is plenty for a card.")


def _damaged(file: Path) -> ArtError:
    return ArtError(f"The picture '{file.name}' is damaged or cut short.", _SAVE_AGAIN)


def _opened(file: Path) -> "Image":
    from PIL import Image, UnidentifiedImageError

    try:
        with warnings.catch_warnings(action="ignore"):
            # Loading the readers of the rarer formats takes as long as opening fifty pictures.
            with suppress(UnidentifiedImageError):
                return Image.open(file, formats=_FORMATS[:2])
            Image.init()
            return Image.open(file, formats=[name for name in _FORMATS if name in Image.OPEN])
    except Image.DecompressionBombError as error:
        raise _too_large(file) from error
    except (OSError, SyntaxError, ValueError) as error:
        if is_heic(file):
            message = f"'{file.name}' is in the HEIC format of phones, which cannot be read."
            raise ArtError(message, "Export it as JPEG, and name that file.") from error
        raise ArtError(f"'{file.name}' is no picture that can be read.", _SAVE_AGAIN) from error


@lru_cache(maxsize=512)
def _digest(photograph: Photograph) -> str:
    try:
        return hashlib.sha256(photograph.file.read_bytes()).hexdigest()[:20]
    except OSError as error:
        raise _damaged(photograph.file) from error


@lru_cache(maxsize=512)
def _prepared(photograph: Photograph, size: tuple[int, int]) -> bytes:
    from PIL import Image, ImageOps

    with _opened(photograph.file) as source, warnings.catch_warnings(action="ignore"):
        try:
            upright = source.getexif().get(_ORIENTATION, 1) == 1
            plain = source.format == "JPEG" and source.mode == "RGB" and not _profile(source)
            if plain and upright and size == photograph.size:
                # Decoding at an eighth of the size is a quick way to find a file cut short.
                source.draft("RGB", (1, 1))
                source.load()
                return without_metadata(photograph.file.read_bytes())
            lossy = source.format in ("JPEG", "MPO", "WEBP", "AVIF")
            source.draft(None, size if source.size == photograph.size else size[::-1])
            image = _in_srgb(ImageOps.exif_transpose(source))
            if image.size != size:
                image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
        except (OSError, SyntaxError, ValueError, EOFError) as error:
            raise _damaged(photograph.file) from error
    content = BytesIO()
    image.info.clear()
    # Flat artwork stays exact; JPEG would fringe its edges.
    if image.mode == "RGB" and (lossy or image.getcolors(16384) is None):
        image.save(content, "JPEG", quality=92, subsampling=0)
    else:
        image.save(content, "PNG")
    return content.getvalue()


def _profile(image: "Image") -> bytes | None:
    """The colour profile, unless it is sRGB, which a PDF's colours are taken to be."""
    profile: bytes | None = image.info.get("icc_profile")
    names = (b"sRGB", "sRGB".encode("utf-16-be"))
    return None if not profile or any(name in profile[:1024] for name in names) else profile


def _in_srgb(image: "Image") -> "Image":
    """As 8-bit RGB, with alpha only if some of it shows."""
    from PIL import ImageCms

    profile = _profile(image)
    if image.mode.startswith("I"):
        # A plain conversion clips 16-bit greys to white.
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    elif image.mode == "F":
        image = image.point(lambda value: value * 255).convert("L")
    alpha = image.convert("RGBA").getchannel("A") if image.has_transparency_data else None
    if image.mode not in ("CMYK", "L", "LAB"):
        image = image.convert("RGBA" if alpha else "RGB").convert("RGB")
    if profile:
        try:
            target = ImageCms.createProfile("sRGB")
            source = ImageCms.ImageCmsProfile(BytesIO(profile))
            image = ImageCms.profileToProfile(image, source, target, outputMode="RGB") or image
        except (ImageCms.PyCMSError, OSError):
            pass  # Picture viewers ignore a profile that they cannot use, too.
    image = image.convert("RGB")
    if alpha and alpha.getextrema() != (255, 255):
        image.putalpha(alpha)
    return image

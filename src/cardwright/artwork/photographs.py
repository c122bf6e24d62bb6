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
_LOSSY = ("JPEG", "MPO", "WEBP", "AVIF", "HEIF")
_ORIENTATION = 0x0112
_SAVE_AGAIN = "Save it again as JPEG, PNG, WebP or SVG."


@dataclass(frozen=True)
class Photograph:
    """`stamp` changes with the file, and so keeps the caches true. `size` is upright, in pixels."""

    file: Path
    stamp: tuple[int, int]
    size: tuple[int, int]
    has_alpha: bool

    @property
    def digest(self) -> str:
        return _digest(self)

    def dpi(self, box: Box) -> float:
        return self.size[0] / covering(*self.size, box).width * 72

    def filling(self, box: Box, focus: Point) -> Item:
        return _filling(self, box, focus)

    def pixels(self, longest: int) -> "Image":
        """In RGBA, scaled down if it is longer than that."""
        from PIL import Image

        share = min(1.0, longest / max(self.size))
        width, height = (math.ceil(side * share) for side in self.size)
        return Image.open(BytesIO(_prepared(self, (width, height)))).convert("RGBA")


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
    with _opened(file, file.name) as image:
        return Photograph(file, stamp, _upright_size(image, file.name), image.has_transparency_data)


def embedded_bitmap(content: bytes, name: str) -> bytes:
    """A bitmap out of another file, as an upright sRGB JPEG or PNG with no metadata."""
    with _opened(BytesIO(content), name) as image:
        size = _upright_size(image, name)
    return _encoded(content, name, size, size)


def _upright_size(image: "Image", name: str) -> tuple[int, int]:
    width, height = image.size
    if width * height > PIXEL_LIMIT:
        raise _too_large(name)
    try:
        # Pillow's TIFF reader has already turned the size.
        sideways = image.format != "TIFF" and image.getexif().get(_ORIENTATION) in (5, 6, 7, 8)
    except (OSError, SyntaxError, ValueError) as error:
        raise _damaged(name) from error
    return (height, width) if sideways else (width, height)


def _too_large(name: str) -> ArtError:
    message = f"The picture '{name}' has over {PIXEL_LIMIT // 10**6} million pixels."
    return ArtError(message, "Scale it down: 2,000 pixels a side is plenty for a card.")


def _damaged(name: str) -> ArtError:
    return ArtError(f"The picture '{name}' is damaged or cut short.", _SAVE_AGAIN)


def _opened(file: Path | BytesIO, name: str) -> "Image":
    from PIL import Image, UnidentifiedImageError

    try:
        with warnings.catch_warnings(action="ignore"):
            # Loading the readers of the rarer formats takes as long as opening fifty pictures.
            with suppress(UnidentifiedImageError):
                return Image.open(file, formats=_FORMATS[:2])
            Image.init()
            with suppress(UnidentifiedImageError):
                return Image.open(file, formats=[kind for kind in _FORMATS if kind in Image.OPEN])
            import pi_heif

            pi_heif.register_heif_opener()
            return Image.open(file, formats=["HEIF"])
    except Image.DecompressionBombError as error:
        raise _too_large(name) from error
    except (OSError, SyntaxError, ValueError) as error:
        raise ArtError(f"'{name}' is no picture that can be read.", _SAVE_AGAIN) from error


@lru_cache(maxsize=512)
def _digest(photograph: Photograph) -> str:
    return hashlib.sha256(_content(photograph)).hexdigest()[:20]


def _content(photograph: Photograph) -> bytes:
    try:
        return photograph.file.read_bytes()
    except OSError as error:
        raise _damaged(photograph.file.name) from error


@lru_cache(maxsize=512)
def _prepared(photograph: Photograph, size: tuple[int, int]) -> bytes:
    return _encoded(_content(photograph), photograph.file.name, photograph.size, size)


def _encoded(file: bytes, name: str, whole: tuple[int, int], size: tuple[int, int]) -> bytes:
    from PIL import Image, ImageOps

    with _opened(BytesIO(file), name) as source, warnings.catch_warnings(action="ignore"):
        try:
            upright = source.getexif().get(_ORIENTATION, 1) == 1
            plain = source.format == "JPEG" and source.mode == "RGB" and not _profile(source)
            if plain and upright and size == whole:
                # Decoding at an eighth of the size is a quick way to find a file cut short.
                source.draft("RGB", (1, 1))
                source.load()
                return without_metadata(file)
            lossy = source.format in _LOSSY
            source.draft(None, size if source.size == whole else size[::-1])
            image = _in_srgb(ImageOps.exif_transpose(source))
            if image.size != size:
                image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
        except (OSError, SyntaxError, ValueError, EOFError, RuntimeError) as error:
            raise _damaged(name) from error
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

"""No output carries what a picture says about where it was taken, or by whom."""

import io
import random
import re
import zlib
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageCms
from PIL.PngImagePlugin import PngInfo
from press_kit import tiny_project

from cardwright.artwork.jpeg import without_metadata

SECRET = b"Private Lane 7"


def photograph(kind="JPEG", size=(400, 300), seed=1, **options):
    exif = Image.Exif()
    exif[0x013B] = SECRET.decode()
    exif.get_ifd(0x8825)[0x12] = SECRET.decode()
    text = PngInfo()
    text.add_text("Author", SECRET.decode())
    picture = Image.frombytes("RGB", (8, 6), random.Random(seed).randbytes(144)).resize(size)
    picture.save(
        content := io.BytesIO(),
        kind,
        exif=exif,
        xmp=b"<x>%b</x>" % SECRET,
        comment=SECRET,
        pnginfo=text,
        icc_profile=ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(),
        **options,
    )
    return content.getvalue()


def unpacked(content):
    yield content
    for stream in re.findall(rb"stream\n(.*?)\nendstream", content, re.S):
        with suppress(zlib.error):
            yield zlib.decompress(stream)


@pytest.mark.parametrize(
    ("name", "kind", "size"),
    [
        ("a.jpg", "JPEG", (400, 300)),
        ("a.jpg", "JPEG", (3000, 2250)),
        ("a.png", "PNG", (400, 300)),
        ("a.webp", "WEBP", (400, 300)),
    ],
)
def test_as_art_and_as_a_back(tmp_path, capsys, name, kind, size):
    project = tiny_project(tmp_path)
    project.write(f"art/{name}", "").write_bytes(photograph(kind, size))
    project.write("layouts/tiny/faces/unit.yaml", f"elements:\n  - picture: {name}\n")
    project.edit_cards("cs: 12", f"cs: 12, back: {name}")
    for call in ("print tiny --mode duplex", "export tiny --to tts --dpi 20"):
        assert project.run(capsys, *call.split())[0] == 0
    files = [file for file in (tmp_path / "output").rglob("*") if file.is_file()]
    assert len(files) > 3
    for part in (part for file in files for part in unpacked(file.read_bytes())):
        assert SECRET not in part and b"Exif\0" not in part


@given(
    st.integers(0, 999),
    st.fixed_dictionaries(
        {
            "progressive": st.booleans(),
            "keep_rgb": st.booleans(),
            "restart_marker_blocks": st.integers(0, 2),
        }
    ),
    st.booleans(),
)
def test_a_jpeg_keeps_every_pixel(seed, options, second_picture):
    content = photograph(size=(40, 30), seed=seed, **options)
    cleaned = without_metadata(content + content * second_picture)
    assert SECRET not in cleaned and len(cleaned) < len(content)
    assert Image.open(io.BytesIO(cleaned)).tobytes() == Image.open(io.BytesIO(content)).tobytes()

"""A small game whose cards can be found on a page by their colour, and ways to measure pages."""

import io
import json
from dataclasses import dataclass
from pathlib import Path

import pypdf
import pypdfium2
import pytest
from PIL import ImageChops

from cardwright.cli import main
from cardwright.games.loading import load_game
from cardwright.press.raster import rasterise

MM = 72 / 25.4
A4, LETTER, POKER = (210, 297), (215.9, 279.4), (63.5, 88.9)

# The top left quarter of each side is blue where the rest is not, which shows how it lies.
SIDE = """\
elements:
  - {shape: rectangle, fill: "#{{ card.shade }}GREEN00"}
  - {shape: rectangle, left: 10%, top: 10%, width: 20%, height: 20%,
     fill: "#{{ card.shade }}GREENff"}
"""
WORDS = """\
  - {text: "{{ card.name }} {{ card.cs }} {{ card.rules_markup | markup }}", style: body,
     colour: white, left: 15%, right: 15%, top: 45%, bottom: 15%, if: card.price != 99}
"""
SCHEMA = {
    "type": "object",
    "properties": {
        "cs": {"title": "CS", "type": "integer"},
        "price": {"type": "integer"},
        "shade": {"type": "string"},
    },
}


@dataclass
class Tiny:
    root: Path

    def write(self, name, text):
        file = self.root / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
        return file

    def edit(self, name, old, new):
        text = (self.root / name).read_text(encoding="utf-8")
        assert old in text
        self.write(name, text.replace(old, new, 1))

    def edit_cards(self, old, new):
        self.edit("carddb/tiny/cards/cards.yaml", old, new)

    @property
    def game(self):
        return load_game("tiny", project=self.root)

    def run(self, capsys, *arguments):
        """The exit code, standard output and standard error."""
        with pytest.raises(SystemExit) as leaving:
            main(["-C", str(self.root), *map(str, arguments)])
        return (leaving.value.code, *capsys.readouterr())


def tiny_project(root, names=("Giak", "Kai Lord", "Tower")):
    """The last card is a place; the others are units."""
    project = Tiny(root)
    project.write(
        "carddb/tiny/game.yaml",
        "format: 1\ntitle: Tiny Wars\ncredit: Made for a test.\ncard_size: poker\n"
        "types:\n  unit: {pile: main}\n  place: {pile: map}\n",
    )
    cards = [
        f"- {{type: {'place' if name == names[-1] else 'unit'}, name: {name},"
        f' cs: {12 + index}, price: 1, shade: "{shade(index):02x}"}}\n'
        for index, name in enumerate(names)
    ]
    project.write("carddb/tiny/cards/cards.yaml", "".join(cards))
    project.write("carddb/tiny/decks/horde.txt", f"Name: The Horde\n3 {names[0]}\n1 {names[-1]}\n")
    for kind, pile in (("unit", "main"), ("place", "map")):
        project.write(f"carddb/tiny/schema/{kind}.json", json.dumps(SCHEMA))
        project.write(f"layouts/tiny/faces/{kind}.yaml", SIDE.replace("GREEN", "00") + WORDS)
        project.write(f"layouts/tiny/backs/{pile}.yaml", SIDE.replace("GREEN", "80"))
    return project


def shade(index):
    return 240 - 10 * index


def find(image, colour, dpi):
    """The left, top, right and bottom, in mm, of all that has exactly this colour."""
    mask = None
    for band, wanted in zip(image.split(), colour, strict=True):
        equal = band.point([255 * (level == wanted) for level in range(256)])
        mask = equal if mask is None else ImageChops.darker(mask, equal)
    # A lone pixel is only two other colours blended. Dropping it takes one off each patch, too.
    box = ImageChops.darker(mask, ImageChops.offset(mask, 1, 1)).getbbox()
    return box and tuple(edge * 25.4 / dpi for edge in (box[0] - 1, box[1] - 1, *box[2:]))


def side_on(image, index, dpi, *, back=False):
    """Where a card's side is, and the middle of the mark near its top left corner."""
    green = 128 * back
    mark = find(image, (shade(index), green, 255), dpi)
    middle = mark and ((mark[0] + mark[2]) / 2, (mark[1] + mark[3]) / 2)
    return find(image, (shade(index), green, 0), dpi), middle


def page_image(file, page=0, dpi=100):
    return rasterise(Path(file).read_bytes(), page, dpi)


def reader(pdf):
    return pypdf.PdfReader(
        io.BytesIO(pdf if isinstance(pdf, bytes) else pdf.read_bytes()), strict=True
    )


def page_texts(pdf):
    """As PDFium, the reader in most browsers, finds it."""
    document = pypdfium2.PdfDocument(pdf if isinstance(pdf, bytes) else pdf.read_bytes())
    try:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]
    finally:
        document.close()


def text_of(pdf):
    return " ".join(page_texts(pdf))


def resources_of(pdf, kind):
    """Each distinct Font or XObject that a page uses, directly or through forms."""
    found = {"/Font": {}, "/XObject": {}}

    def visit(holder):
        for section, seen in found.items():
            for reference in holder.get("/Resources", {}).get(section, {}).values():
                if reference.idnum not in seen:
                    seen[reference.idnum] = reference.get_object()
                    visit(seen[reference.idnum])

    for page in reader(pdf).pages:
        visit(page)
    return list(found[f"/{kind}"].values())


def bookmarks(pdf):
    """(depth, title, page from 1)"""
    document = reader(pdf)

    def walk(entries, depth):
        for entry in entries:
            if isinstance(entry, list):
                yield from walk(entry, depth + 1)
            else:
                yield depth, entry.title, document.get_destination_page_number(entry) + 1

    return list(walk(document.outline, 0))


def give_size(project, size, pile="map"):
    """To the places, which may join the units' pile."""
    project.edit("carddb/tiny/game.yaml", "{pile: map}", f"{{pile: {pile}, card_size: {size}}}")

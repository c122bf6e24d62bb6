"""A small project to lay out, and ways to look into drawings."""

import json
from textwrap import dedent

from cardwright.drawing.model import GlyphRun, Group, Shape
from cardwright.games.loading import load_game
from cardwright.layout import Designer

MM = 72 / 25.4
POKER = (180.0, 252.0)

SCHEMA = {
    "$schema": "https://json-schema.org/draft/2020-12/schema",
    "type": "object",
    "$ref": "urn:cardwright:card",
    "properties": {
        "cost": {"type": "integer"},
        "rare": {"type": "boolean"},
        "items": {"type": "array", "items": {"type": "string"}},
    },
    "unevaluatedProperties": False,
}
MANIFEST = "format: 1\ntitle: Spells\ncard_size: poker\ntypes:\n  spell: {pile: main}\n"
FACE = "layouts/spells/faces/spell.yaml"


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(dedent(text).lstrip("\n"), encoding="utf-8")


def spells(root, face, cards=({"name": "Spark", "cost": 2},), files=()):
    """A game of one type. Each field of each card is on a line of its own."""
    lines = []
    for card in cards:
        lines += [
            "- type: spell",
            *(f"  {key}: {json.dumps(card[key], ensure_ascii=False)}" for key in card),
        ]
    game = {
        "carddb/spells/game.yaml": MANIFEST,
        "carddb/spells/schema/spell.json": json.dumps(SCHEMA),
        "carddb/spells/cards/cards.yaml": "\n".join(lines) + "\n",
    }
    write(root, game | ({FACE: face} if face else {}) | dict(files))
    return load_game("spells", project=root)


def drawn(root, face, card=None, files=(), **options):
    """The face of one card, and the problems met."""
    game = spells(root, face, [{"name": "Spark", "cost": 2} | (card or {})], files)
    designer = Designer(game, **options)
    (only,) = game.cards.values()
    return designer.face(only), designer.problems


def leaves(items):
    for item in items:
        yield from leaves(item.items) if isinstance(item, Group) else [item]


def runs(items):
    return [item for item in leaves(items) if isinstance(item, GlyphRun)]


def shapes(items):
    return [item for item in leaves(items) if isinstance(item, Shape)]


def texts(items):
    return ["".join(glyph.text for glyph in run.glyphs()) for run in runs(items)]


def letters(items):
    """All that is written, without spaces."""
    return "".join("".join(texts(items)).split())


def extent(shape):
    """Left, top, right and bottom, in mm."""
    xs = [value for segment in shape.outline for value in segment[1::2]]
    ys = [value for segment in shape.outline for value in segment[2::2]]
    return tuple(round(edge / MM, 2) for edge in (min(xs), min(ys), max(xs), max(ys)))


def rasters(drawings, dpi=72):
    from cardwright.press.pdf import pdf_bytes
    from cardwright.press.raster import rasterise

    pdf = pdf_bytes(drawings)
    return [rasterise(pdf, page, dpi) for page in range(len(drawings))]

"""The cards of one export, checked and ready to be made into pictures."""

import io
import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from PIL.Image import Image
from PIL.PngImagePlugin import PngInfo

from cardwright.cards import Card, Game
from cardwright.drawing.fingerprint import Fingerprinter
from cardwright.drawing.model import Drawing, Size
from cardwright.export.file_names import Stems
from cardwright.layout.units import CARD_SIZES, card_size
from cardwright.press.card_sides import CardSides
from cardwright.press.gc_pause import collector_paused
from cardwright.press.imposition import Cut, millimetres
from cardwright.press.raster import Pixels, Shot, cut_out, rasterise_sides, turn_upright
from cardwright.press.sizes import cut_of
from cardwright.problems import Problem, UsageError

# Is told how many pictures are done, and of how many.
Progress = Callable[[int, int], None]

_MOST_PIXELS = 50_000_000
# Twice as quick as the usual level, for files a tenth larger.
_EFFORT = 3


@dataclass(frozen=True, eq=False)
class Side:
    """`stem` can name its file. Cards whose backs look the same share one Side.

    It is drawn when its picture is made, so that memory does not grow with the game. Its design
    lies `margin` points inside the cut, and is read when turned by `turn` degrees.
    """

    stem: str
    draw: Callable[[], Drawing]
    cut: Cut
    margin: float
    turn: int
    is_back: bool

    @property
    def size(self) -> Size:
        return self.cut.size

    @property
    def flat_top_turn(self) -> int:
        """Shops and tabletops have one hexagon, so a pointed one lies as a landscape card does."""
        return (90 if self.is_back else 270) if self.cut.stated_shape == "hexagon" else 0

    def pixels(self, dpi: float, bleed: float = 0.0) -> Pixels:
        across, down = (max(1, round((side + 2 * bleed) * dpi / 72)) for side in self.size)
        return across, down


class View(NamedTuple):
    """A side in the middle of a picture of `size`, turned clockwise."""

    side: Side
    size: Pixels
    turn: int = 0


class Entry(NamedTuple):
    card: Card
    pile: str
    copies: int
    face: Side
    back: Side


@dataclass
class Job:
    """`stem` names the export's own files, and `title` is what people call it.

    `sizes` has the types of each size and shape in the whole game, the usual size first.
    """

    game: Game
    stem: str
    title: str
    sizes: Mapping[Cut, Sequence[str]]
    entries: Sequence[Entry]
    folder: Path
    progress: Progress | None = None
    warnings: list[Problem] = field(default_factory=list)
    # What to do with the files.
    instructions: str = ""

    @property
    def backs(self) -> list[Side]:
        return list(dict.fromkeys(entry.back for entry in self.entries))

    @property
    def by_size(self) -> dict[Cut, list[Entry]]:
        groups = {cut: [one for one in self.entries if one.face.cut == cut] for cut in self.sizes}
        return {cut: entries for cut, entries in groups.items() if entries}

    def size_name(self, cut: Cut) -> str:
        """For a file or folder. A game of one size needs none."""
        return size_name(cut) if len(self.sizes) > 1 else ""

    def pictures(self, views: Sequence[View], dpi: float) -> Iterator[Image]:
        across, down = max((view.size for view in views), key=math.prod)
        if across * down > _MOST_PIXELS:
            raise UsageError(
                f"At {dpi:g} dpi a card is {across:,} x {down:,} pixels, and the limit is"
                f" {_MOST_PIXELS // 10**6} million. Use a lower --dpi or a smaller --card-size."
            )
        shots = (Shot(side.draw(), size, turn) for side, size, turn in views)
        for done, picture in enumerate(rasterise_sides(shots, dpi), 1):
            if self.progress:
                self.progress(done, len(views))
            yield picture

    def pictures_with_bleed(self, views: Sequence[View], dpi: float) -> Iterator[Image]:
        from cardwright.export.bleed import with_full_bleed, with_shaped_bleed

        for (side, _, turn), picture in zip(views, self.pictures(views, dpi), strict=True):
            width, height = (length - 2 * side.margin for length in side.size)
            design = (height, width) if turn else (width, height)
            if side.cut.shape == "rectangle":
                yield with_full_bleed(picture, design, dpi)
            else:
                yield with_shaped_bleed(picture, side.cut.shape, design, dpi)

    def cut_out_pictures(
        self, views: Sequence[View], dpi: float, bleed: float = 0.0
    ) -> Iterator[Image]:
        """Transparent outside a round or hexagonal card and its bleed."""
        pictures = (self.pictures_with_bleed if bleed else self.pictures)(views, dpi)
        for view, picture in zip(views, pictures, strict=True):
            yield cut_out(picture, view.side.cut.shape, view.side.size, dpi, bleed)

    def warn(self, message: str, fix: str = "", card: Card | None = None) -> None:
        file, line = (card.file, card.line) if card else ("", None)
        self.warnings.append(Problem(file, line, "export", message, fix, "warning"))


def size_name(cut: Cut) -> str:
    """As --card-size takes it, and then any shape."""
    if cut.shape != "rectangle":
        return str(cut).replace(" mm ", "mm-")
    named = {millimetres(*card_size(name)): name for name in CARD_SIZES}
    return named.get(text := str(cut), text.replace(" ", ""))


def copies_in(entries: Sequence[Entry]) -> int:
    return sum(entry.copies for entry in entries)


def margin_note(entries: Sequence[Entry]) -> str:
    """A sentence to end the instructions for one size with, if a design is set in from the cut."""
    margins = {"faces": entries[0].face.margin, "backs": entries[0].back.margin}
    moved = [f"{millimetres(gap)} on the {name}" for name, gap in margins.items() if gap]
    note = f" To keep text 1/8 in from the cut, the design is set in by {' and '.join(moved)}."
    return note if moved else ""


@collector_paused()
def drawn_entries(
    by_type: Mapping[str, CardSides], cards: Sequence[Card], counts: Mapping[str, int]
) -> list[Entry]:
    """Each side is drawn once here, so that the designers in `by_type` know its problems."""
    stems, backs = Stems(), _backs(by_type, cards)
    entries = []
    for card in cards:
        sides = by_type[card.type]
        face = _side(stems.take(card.id), partial(sides.face, card.id), sides.designer.margins.face)
        entries.append(Entry(card, sides.game.pile_of(card), counts[card.id], face, backs[card.id]))
    return entries


def png_bytes(picture: Image, dpi: float) -> bytes:
    chunks = PngInfo()
    chunks.add(b"sRGB", b"\0")
    picture.save(
        content := io.BytesIO(), "PNG", dpi=(dpi, dpi), pnginfo=chunks, compress_level=_EFFORT
    )
    return content.getvalue()


def _side(stem: str, draw: Callable[[], Drawing], margin: float, *, is_back: bool = False) -> Side:
    drawing = draw()
    cut = Cut((drawing.width, drawing.height), drawing.shape)
    return Side(stem, draw, cut, margin, turn_upright(drawing), is_back)


def _backs(by_type: Mapping[str, CardSides], cards: Sequence[Card]) -> dict[str, Side]:
    """Named after the pile or the card's `back`, and after the size or card where those vary."""
    fingerprint, stems = Fingerprinter(), Stems()
    sharing: dict[str, list[Card]] = {}
    for card in cards:
        sharing.setdefault(fingerprint(by_type[card.type].back(card.id)), []).append(card)
    labels = [
        (
            PurePosixPath(first.fields.get("back") or by_type[first.type].game.pile_of(first)).stem,
            size_name(cut_of(by_type[first.type].designer, first.type)),
        )
        for first, *_ in sharing.values()
    ]
    uses = Counter(labels)
    sizes = Counter(label for label, _ in uses)
    backs: dict[str, Side] = {}
    for (label, size), group in zip(labels, sharing.values(), strict=True):
        first, sides = group[0], by_type[group[0].type]
        words = label, size * (sizes[label] > 1), first.id * (uses[label, size] > 1)
        stem = stems.take("-".join(filter(None, words)))
        side = _side(stem, partial(sides.back, first.id), sides.designer.margins.back, is_back=True)
        backs |= {card.id: side for card in group}
    return backs

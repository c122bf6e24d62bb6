"""The cards of one export, drawn and ready to be made into pictures."""

import io
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from PIL.Image import Image
from PIL.PngImagePlugin import PngInfo

from cardwright.cards import Card, Game
from cardwright.drawing.fingerprint import Fingerprinter
from cardwright.drawing.model import Drawing, Size
from cardwright.export.file_names import Stems
from cardwright.press.collector import collector_paused
from cardwright.press.imposition import millimetres
from cardwright.press.raster import Pixels, Shot, rasterise_sides
from cardwright.press.workshop import Workshop
from cardwright.problems import Problem, UsageError

# Is told how many pictures are done, and of how many.
Progress = Callable[[int, int], None]

_MOST_PIXELS = 50_000_000
# Twice as quick as the usual level, for files a tenth larger.
_EFFORT = 3


@dataclass(frozen=True, eq=False)
class Side:
    """`stem` can name its file. Cards whose backs look the same share one Side.

    Its design is drawn `margin` points inside the cut.
    """

    stem: str
    drawing: Drawing
    margin: float


class Entry(NamedTuple):
    card: Card
    pile: str
    copies: int
    face: Side
    back: Side


@dataclass
class Job:
    """`stem` names the export's own files, and `title` is what people call it."""

    game: Game
    stem: str
    title: str
    size: Size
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
    def copies(self) -> int:
        return sum(entry.copies for entry in self.entries)

    @property
    def margin_note(self) -> str:
        """A sentence to end the instructions with, if any design is set in from the cut."""
        margins = {"faces": self.entries[0].face.margin, "backs": self.entries[0].back.margin}
        moved = [f"{millimetres(gap)} on the {name}" for name, gap in margins.items() if gap]
        note = f" To keep text 1/8 in from the cut, the design is set in by {' and '.join(moved)}."
        return note if moved else ""

    def pixels(self, dpi: float, bleed: float = 0.0) -> Pixels:
        across, down = (max(1, round((side + 2 * bleed) * dpi / 72)) for side in self.size)
        return across, down

    def pictures(self, shots: Sequence[Shot], dpi: float) -> Iterator[Image]:
        across, down = shots[0].size
        if across * down > _MOST_PIXELS:
            raise UsageError(
                f"At {dpi:g} dpi a card is {across:,} x {down:,} pixels, and the limit is"
                f" {_MOST_PIXELS // 10**6} million. Use a lower --dpi or a smaller --card-size."
            )
        for done, picture in enumerate(rasterise_sides(shots, dpi), 1):
            if self.progress:
                self.progress(done, len(shots))
            yield picture

    def pictures_with_bleed(
        self, sides: Sequence[Side], shots: Sequence[Shot], dpi: float
    ) -> Iterator[Image]:
        """There is a shot for each side."""
        from cardwright.export.bleed import with_full_bleed

        for side, shot, picture in zip(sides, shots, self.pictures(shots, dpi), strict=True):
            width, height = (length - 2 * side.margin for length in self.size)
            yield with_full_bleed(picture, (height, width) if shot.turn else (width, height), dpi)

    def warn(self, message: str, fix: str = "", card: Card | None = None) -> None:
        file, line = (card.file, card.line) if card else ("", None)
        self.warnings.append(Problem(file, line, "export", message, fix, "warning"))


@collector_paused()
def drawn_entries(shop: Workshop, counts: Mapping[str, int]) -> list[Entry]:
    """Pile by pile, as they are printed."""
    game, cards = shop.game, shop.by_pile(counts)
    stems, backs = Stems(), _backs(shop, cards)
    return [
        Entry(
            card,
            game.pile_of(card),
            counts[card.id],
            Side(stems.take(card.id), shop.face(card.id), shop.designer.margins.face),
            backs[card.id],
        )
        for card in cards
    ]


def png_bytes(picture: Image, dpi: float) -> bytes:
    chunks = PngInfo()
    chunks.add(b"sRGB", b"\0")
    picture.save(
        content := io.BytesIO(), "PNG", dpi=(dpi, dpi), pnginfo=chunks, compress_level=_EFFORT
    )
    return content.getvalue()


def _backs(shop: Workshop, cards: Sequence[Card]) -> dict[str, Side]:
    """Named after the pile or the card's `back`, and after the card too where those vary."""
    fingerprint, stems = Fingerprinter(), Stems()
    drawn = {card.id: shop.back(card.id) for card in cards}
    drawings = {id(back): back for back in drawn.values()}
    looks = {key: fingerprint(back) for key, back in drawings.items()}
    sharing: dict[str, list[Card]] = {}
    for card in cards:
        sharing.setdefault(looks[id(drawn[card.id])], []).append(card)
    labels = [
        PurePosixPath(first.fields.get("back") or shop.game.pile_of(first)).stem
        for first, *_ in sharing.values()
    ]
    uses = Counter(labels)
    backs: dict[str, Side] = {}
    for label, group in zip(labels, sharing.values(), strict=True):
        wanted = f"{label}-{group[0].id}" if uses[label] > 1 else label
        side = Side(stems.take(wanted), drawn[group[0].id], shop.designer.margins.back)
        backs |= {card.id: side for card in group}
    return backs

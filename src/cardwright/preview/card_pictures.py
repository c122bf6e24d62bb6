"""Pictures of cards, and the problems of drawing them, kept from one save to the next."""

import io
from collections import Counter, OrderedDict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import get_args

from cardwright.cards import Card, Game
from cardwright.drawing.card_shapes import cut_outline
from cardwright.drawing.fingerprint import Fingerprinter
from cardwright.drawing.model import Drawing, Group, Outline
from cardwright.layout.designer import Side
from cardwright.layout.library import LayoutFiles
from cardwright.layout.proofing import Proof, ProofDesigner
from cardwright.layout.template import BLEED
from cardwright.press.pdf import pdf_bytes
from cardwright.press.raster import rasterise
from cardwright.problems import Problem, UsageError, suggest

SIDES: tuple[Side, ...] = get_args(Side)
CACHE_BYTES = 200_000_000
# Pictures of earlier versions: the page may be fetching one, or an edit may be undone.
OUTDATED_PICTURES = 8
# Earlier versions of the layouts, which draw the last good pictures when a layout is broken.
OLD_DESIGNERS = 4
# So many of the errors that a save may have mended are looked at again before the page hears of it.
_ERRORS_CONFIRMED = 8


@dataclass(frozen=True)
class CardPicture:
    """A JPEG with bleed. The lengths are points; `width` and `height` are those of the cut.

    `look` changes only when the side looks different. `stale` says that the side's layout is
    broken, and that this is the last that could be drawn.
    """

    name: str
    look: str
    width: float
    height: float
    bleed: float
    safe: float
    stale: bool
    # For a round or hexagonal card: the cut and the safe line, as SVG paths.
    lines: tuple[str, ...] = ()


class PictureCache:
    """Pictures by name. Those that were not asked for longest make room for new ones."""

    def __init__(self, capacity: int = CACHE_BYTES) -> None:
        self._pictures: OrderedDict[str, bytes] = OrderedDict()
        self._room = capacity
        self._outdated: list[str] = []

    def get(self, name: str) -> bytes | None:
        return self._pictures.get(name)

    def add(self, drawing: Drawing, pixels: int) -> tuple[str, str]:
        """The name and the look of a picture whose cut is `pixels` long."""
        look = Fingerprinter()(drawing)
        name = f"{look}-{pixels}.jpg"
        if name not in self._pictures:
            self._pictures[name] = _jpeg(drawing, pixels)
            self._room -= len(self._pictures[name])
        self._pictures.move_to_end(name)
        self._outdated = [other for other in self._outdated if other != name]
        while self._room < 0 and len(self._pictures) > 1:
            self._room += len(self._pictures.popitem(last=False)[1])
        return name, look

    def outdate(self, name: str) -> None:
        """Its card looks different now. If another card shares it, that draws it again."""
        if name not in self._outdated:
            self._outdated.append(name)
        if len(self._outdated) > OUTDATED_PICTURES:
            self._room += len(self._pictures.pop(self._outdated.pop(0), b""))


def _jpeg(drawing: Drawing, pixels: int) -> bytes:
    inside = Group(drawing.items, (1, 0, 0, 1, BLEED, BLEED))
    page = Drawing(drawing.width + 2 * BLEED, drawing.height + 2 * BLEED, (inside,))
    image = rasterise(pdf_bytes([page]), dpi=72 * pixels / max(drawing.width, drawing.height))
    file = io.BytesIO()
    image.save(file, "JPEG", quality=92, subsampling=0)
    return file.getvalue()


@dataclass(frozen=True)
class _Reading:
    """What was found when this version of a card was drawn, in this edition."""

    card: Card
    edition: int
    problems: tuple[Problem, ...]


_Key = tuple[str, Side, str]


class Proofs:
    """One game's sides in every theme. Use it from one thread at a time."""

    def __init__(self, cache: PictureCache) -> None:
        self._cache = cache
        self._game: Game | None = None
        self._designers: dict[tuple[str, bool], ProofDesigner] = {}
        self._readings: dict[_Key, _Reading] = {}
        self._last_good: dict[_Key, tuple[Card, ProofDesigner]] = {}
        # The name of each side's latest picture, by its size.
        self._pictured: dict[_Key, dict[int, str]] = {}
        self._unread: list[_Key] = []
        self._unconfirmed: set[_Key] = set()
        self.themes: list[str] = []
        self.theme = ""
        # Goes up whenever any card may look different without having changed.
        self.edition = 0

    def use(self, game: Game, theme: str, *, restyled: bool) -> None:
        """`restyled` says that layouts, art or fonts have changed. `theme` is the usual one."""
        before = self._game
        # A template that one card took past its limit draws nothing from then on.
        spent = any(problem.rule == "limit" for _, problem in self.problems())
        if restyled or spent or before is None or _frame(before) != _frame(game):
            self._designers = {}
            self.themes = LayoutFiles(game.project, game.name).themes()
            self.edition += 1
        self._game, self.theme = game, theme if theme in self.themes else self.themes[0]
        self._let_go(game)
        # Sides that had problems or were just edited come first, then the usual theme.
        errors: dict[object, _Key] = {}
        for key, reading in self._readings.items():
            for one in (one for one in reading.problems if one.severity == "error"):
                errors.setdefault((one.file, one.line, one.message), key)
        self._unconfirmed = set(list(errors.values())[:_ERRORS_CONFIRMED])
        pressing = {key[2] for key, reading in self._readings.items() if reading.problems}
        if before:
            pressing |= {key for key, card in game.cards.items() if before.cards.get(key) != card}
        keys = [(one, side, card) for one in self.themes for card in game.cards for side in SIDES]
        keys.sort(
            key=lambda key: (
                key not in self._unconfirmed,
                key[2] not in pressing,
                key[0] != self.theme,
            )
        )
        self._unread = keys[::-1]

    @property
    def errors_to_confirm(self) -> bool:
        """Whether the next side had an error, which would go and come back if it were left."""
        return bool(self._unread) and self._unread[-1] in self._unconfirmed

    def picture(self, card_id: str, side: Side, theme: str, pixels: int) -> CardPicture:
        """Raises UsageError for an unknown card or theme."""
        if self._game is None or card_id not in self._game.cards:
            raise UsageError(f"There is no card with the id '{card_id}'.")
        if theme not in self.themes:
            raise UsageError(f"There is no theme '{theme}'. {suggest(theme, self.themes)}")
        key, card = (theme, side, card_id), self._game.cards[card_id]
        proof = self._draw(key, card, pictures=True)
        good = self._last_good.get(key) if _layout_broken(proof.problems, card) else None
        if good:
            proof = good[1].proof(good[0], side)
        drawing = proof.drawing
        name, look = self._cache.add(drawing, pixels)
        sizes = self._pictured.setdefault(key, {})
        if sizes.get(pixels, name) != name:
            self._cache.outdate(sizes[pixels])
        sizes[pixels] = name
        size = drawing.width, drawing.height
        insets = () if drawing.shape == "rectangle" else (0.0, proof.safe)
        lines = tuple(_svg_path(cut_outline(drawing.shape, size, -inset)) for inset in insets)
        return CardPicture(name, look, *size, BLEED, proof.safe, good is not None, lines)

    def read_one(self) -> bool:
        """Draw a side whose problems may be out of date. False if there is none."""
        while self._game and self._unread:
            key = self._unread.pop()
            card = self._game.cards[key[2]]
            if not self._current(key, card):
                # Pictures are slow to draw, and have the same problems in every theme.
                self._draw(key, card, pictures=key[0] == self.theme)
                return True
        return False

    def problems(self) -> Iterator[tuple[str, Problem]]:
        """Those met so far, each with the id of the card that it was met on.

        A side that has not been drawn since a save that concerns it has none.
        """
        cards = self._game.cards if self._game else {}
        troubled = [
            (key, found)
            for key, found in list(self._readings.items())
            if found.problems and key[2] in cards and self._current(key, cards[key[2]])
        ]
        places = {card: n for n, card in enumerate(cards)}
        troubled.sort(key=lambda entry: (entry[0][0] != self.theme, places[entry[0][2]]))
        for key, reading in troubled:
            yield from ((key[2], problem) for problem in reading.problems)

    def _let_go(self, game: Game) -> None:
        """Keep what follows the size of the game, and nothing that follows the number of saves."""
        for key in list(self._readings):
            if key[0] not in self.themes or key[2] not in game.cards:
                del self._readings[key]
                self._last_good.pop(key, None)
                for name in self._pictured.pop(key, {}).values():
                    self._cache.outdate(name)
        current = set(self._designers.values())
        uses = Counter(one for _, one in self._last_good.values() if one not in current)
        kept = current | {designer for designer, _ in uses.most_common(OLD_DESIGNERS)}
        self._last_good = {key: good for key, good in self._last_good.items() if good[1] in kept}
        for designer in kept:
            designer.clear_caches()

    def _current(self, key: _Key, card: Card) -> bool:
        reading = self._readings.get(key)
        if reading is None or reading.edition != self.edition:
            return False
        # A problem gives a line, so it is out of date once its card has moved.
        moved = bool(reading.problems) and _place(reading.card) != _place(card)
        return reading.card == card and not moved

    def _draw(self, key: _Key, card: Card, *, pictures: bool) -> Proof:
        assert self._game
        theme, side, _ = key
        if (theme, pictures) not in self._designers:
            self._designers[theme, pictures] = ProofDesigner(self._game, theme, pictures=pictures)
        designer = self._designers[theme, pictures]
        proof = designer.proof(card, side)
        self._readings[key] = _Reading(card, self.edition, proof.problems)
        if pictures and not _layout_broken(proof.problems, card):
            self._last_good[key] = card, designer
        return proof


def _svg_path(outline: Outline) -> str:
    return "".join(verb + " ".join(f"{at:.2f}" for at in points) for verb, *points in outline)


def _frame(game: Game) -> object:
    """All that a template sees of a game, apart from the card."""
    words = game.translator and game.translator.entries
    return game.manifest, game.options, game.fields, game.columns, game.language, words


def _place(card: Card) -> object:
    return card.file, card.line, card.field_lines


def _layout_broken(problems: tuple[Problem, ...], card: Card) -> bool:
    """A card's own mistake, such as too much text, is best seen as it is drawn."""
    return any(problem.severity == "error" and problem.file != card.file for problem in problems)

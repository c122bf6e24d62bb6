"""The log of a game, and which cards did something in it."""

from dataclasses import dataclass
from typing import Final

from cardwright.script.declarations import when_telling
from cardwright.script.table import OWNER, Card, game

# A mark is a face's index times PARTS, plus 0 for "played" or 1 and more for an ability.
PARTS: Final = 64
LONGEST_LINE: Final = 400


@dataclass(eq=False)
class Line:
    kind: str
    text: str
    depth: int


@dataclass(eq=False)
class Mention:
    """A card that a line may name. `seen` has the seats that may be told which card it is."""

    line: Line
    card: Card
    name: str
    seen: int


mentions: list[Mention] = []
# The dice that were rolled just before a line, as `Watch` has them.
throws: list[tuple[Line, list[int]]] = []
telling: bool = False
marking: bool = False
lines: list[Line] = []
marks: list[int] = []
# How far a sentence is indented: only by one until a turn of the round has begun.
log_depth: int = 1
copies: int = 0


@when_telling
def log(text: str) -> None:
    """Add a sentence to the game's story. Moves and turns are told without it."""
    # It takes the place of a line that only says where the same card went.
    last = lines[-1].text if lines and lines[-1].kind == "cards" else ""
    if last.startswith("From ") and last.split(": ")[-1][:-1] in text:
        lines.pop()
    tell_plainly(text)


def tell_plainly(text: str) -> None:
    _add(Line("log", text, log_depth))


def _add(line: Line) -> None:
    lines.append(line)
    _note_mentions(line)


def _note_mentions(line: Line) -> None:
    """A script may tell of a card before it shows it, so what is seen later counts too."""
    watch = game._watch
    if watch is None:
        return
    for card in watch.named:
        if not any(each.card is card and each.line is line for each in mentions):
            mentions.append(Mention(line, card, card._face.name, 0))
    for each in mentions:
        # A card that was once shown may be about to leave its hand unseen.
        pile = each.card.pile
        each.seen |= each.card._known & pile._seen if pile.seen_by == OWNER else each.card._known
    if watch.dice:
        throws.append((line, watch.dice))
    watch.named, watch.dice = [], []


@when_telling
def tell_card(source: str, way: str, card: Card) -> None:
    """Cards that go the same way share a line, even if they are dealt round one at a time."""
    head = f"{source}{way}: "
    for line in reversed(lines):
        if line.kind != "cards" or not line.text.startswith(source):
            break
        if line.text.startswith(head) and len(line.text) < LONGEST_LINE:
            line.text = _with_card(line.text, card)
            _note_mentions(line)
            return
    _add(Line("cards", f"{head}{card}.", log_depth))


def _with_card(text: str, card: Card) -> str:
    """Copies in a row are counted."""
    global copies
    if text.endswith(f" {card} ×{copies}."):
        kept = text[: -len(f"{copies}.")]
        copies += 1
        return f"{kept}{copies}."
    if text.endswith(f": {card}.") or text.endswith(f", {card}."):
        copies = 2
        return f"{text[:-1]} ×2."
    return f"{text[:-1]}, {card}."


@when_telling
def warn(text: str) -> None:
    """In `set_up`: tell the designer of something amiss in their cards, and go on."""
    _add(Line("warning", text, 1))


@when_telling
def tell(kind: str, text: str, depth: int) -> None:
    global log_depth
    log_depth = 1 if depth == 0 else 3
    _add(Line(kind, text, depth))


def is_telling() -> bool:
    return telling


def keep_records(with_lines: bool, with_marks: bool) -> None:
    global telling, marking
    telling = with_lines
    marking = with_marks


def played(card: Card) -> None:
    """Count the card as played, for reports and for `rules check`."""
    mark(card, 0)


def fired(card: Card, nth: int) -> None:
    """Count that one of the card's structured `abilities` as having taken effect."""
    mark(card, nth + 1)


def mark(card: Card, part: int) -> None:
    if marking and card._face.index >= 0:
        code = card._face.index * PARTS + min(part, PARTS - 1)
        if code not in marks:
            marks.append(code)

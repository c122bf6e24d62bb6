"""What a deck file says, before any of it is held against the game's rules."""

from dataclasses import dataclass, field

from cardwright.cards import Card
from cardwright.decks.card_index import CardIndex
from cardwright.problems import Problem, Severity

MAX_COPIES = 1000
MAX_MISTAKES = 200


@dataclass
class Listing:
    file: str
    index: CardIndex
    cards: dict[str, int] = field(default_factory=dict)
    sideboard: dict[str, int] = field(default_factory=dict)
    # `Key: value` lines, by the key's name in lower case.
    keys: dict[str, str] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    sideboard_line: int | None = None
    # Cockatrice's tokens, with their lines. They should be the cards that the deck brings.
    tokens: list[tuple[Card, int, int]] = field(default_factory=list)
    # Errors: lines that could not be read.
    problems: list[Problem] = field(default_factory=list)
    # Lines that were read in one way, and may have been meant in another.
    notes: list[Problem] = field(default_factory=list)

    def add(self, card: Card, copies: int, line: int, *, aside: bool) -> None:
        part = self.sideboard if aside else self.cards
        if part.get(card.id, 0) + copies > MAX_COPIES:
            message = f"That is more copies of {card.name} than the limit of {MAX_COPIES:,}."
            self.report(line, "limit", message)
        elif copies:
            part[card.id] = part.get(card.id, 0) + copies
            if aside:
                self.sideboard_line = self.sideboard_line or line
            else:
                self.lines.setdefault(card.id, line)

    def set_key(self, key: str, value: str, line: int) -> None:
        first = self.lines.setdefault(f"{key.lower()}:", line)
        if self.keys.setdefault(key.lower(), value).casefold() != value.casefold():
            message = f"'{key}' is given twice, on lines {first} and {line}."
            self.report(line, "duplicate-key", message, "Remove one.")

    def unknown_card(self, name: str, line: int, otherwise: str = "") -> None:
        if ambiguity := self.index.ambiguity(name):
            self.report(line, "ambiguous-card", *ambiguity)
            return
        # Suggestions take a search through every name, too slow for a file that is no deck list.
        near = self.index.near(name) if len(self.problems) < MAX_MISTAKES else []
        fix = f"Did you mean {' or '.join(map(repr, near))}?"
        if not near:
            otherwise = otherwise or "start the line with '#' if it is a comment"
            fix = f"Check its spelling, or {otherwise}."
        elif otherwise:
            fix += f" Or {otherwise}."
        shown = name if len(name) <= 80 else f"{name[:77]}..."
        self.report(line, "unknown-card", f"There is no card '{shown}'.", fix)

    def report(self, line: int | None, rule: str, message: str, fix: str = "") -> None:
        self.problems.append(Problem(self.file, line, rule, message, fix))

    def note(
        self, line: int | None, rule: str, message: str, fix: str = "", severity: Severity = "note"
    ) -> None:
        self.notes.append(Problem(self.file, line, rule, message, fix, severity))

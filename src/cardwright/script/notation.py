"""For a script with its own notation for scenarios, its own checks of cards, or data for charts."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Any, NoReturn

from cardwright.script.data import Face, Setup
from cardwright.script.decisions import question
from cardwright.script.declarations import generated, replaceable
from cardwright.script.facts import flag, listed, mapping, quoted
from cardwright.script.piles import make_card
from cardwright.script.primitives import extensible, fail
from cardwright.script.table import EVERYONE, Card, Pile, Seat, game

__all__ = ["Face", "Setup"]


@extensible
@dataclass(eq=False)
class Written:
    """A script's `Position` is added to it."""

    players: int


@dataclass(eq=False)
class Facts:
    """Values by name. A card is given as its id, and a player as p1, p2 and so on."""

    _lines: list[str] = field(default_factory=list)

    def add(self, name: str, value: Any) -> None:
        """It takes the place of any earlier one of that name.

        It is a number, a flag, a text, a card, a player, more facts, or a list or pile of those.
        """
        self._lines.append(f"{quoted(name)}: {as_json(value)}")


def progress(step: str) -> Facts:
    """The facts round, turn, step, deciding, ending and winners, for `scenario_facts` to add to."""
    facts, is_over = Facts(), game._ending != ""
    facts.add("round", game.round)
    facts.add("turn", f"p{game.player.number}" if game.turns else "none")
    facts.add("step", "over" if is_over else step)
    facts.add("deciding", "none" if is_over else f"p{question.seat + 1}")
    facts.add("ending", game._ending or "none")
    facts.add("winners", game._winners)
    return facts


def as_json(value: Any) -> str:
    if isinstance(value, Facts):
        return mapping(value._lines)
    if isinstance(value, Card):
        return quoted(value.id)
    if isinstance(value, Seat):
        return f'"p{value.number}"'
    if isinstance(value, Enum):
        return quoted(value.name.lower())
    if isinstance(value, bool):
        return flag(value)
    if isinstance(value, int):
        return f"{value}"
    if isinstance(value, float):
        # A text holds six places at most, which is too few for a chance.
        return f"{value * 1e9:.6f}e-9" if abs(value) <= 2 else f"{value:.6f}"
    if isinstance(value, str):
        return quoted(value)
    return listed([as_json(item) for item in value])


# The place, message and fix of what `refuse` was last given.
refusal: list[str] = []
_sheet: list[Card] = []


def refuse(place: str, message: str, fix: str = "") -> NoReturn:
    """Stop at a mistake in a card, an option or a position. `place` is such as "abilities.0.do"."""
    refusal.extend([place, message, fix])
    fail(message)


def every_card() -> list[Card]:
    """A copy of each card of the sheet, to look at. They are no part of the game."""
    if not _sheet:
        _sheet.extend([Card(face, game._aside, -1, _known=EVERYONE) for face in game._setup.faces])
    return _sheet.copy()


def put_card(id: str, pile: Pile, place: str = "") -> Card:
    """A new card of the pile's player, by its id. In `lay_out`, `place` is where it is written."""
    for face in game._setup.faces:
        if face.id == id:
            card = make_card(face, pile)
            card._owner = pile.owner
            card._mix = 0 if pile.owner is None else pile.owner.number
            return card
    refuse(place, f"No card has the id '{id}'.")


def start_at(step: str, player: Seat, round: int = 1) -> None:
    """In `lay_out`: play starts at that @step, or at "set_up", in that player's turn."""
    game._seeking = step
    game._turn = player.number - 1
    game.round = round


def face_of(card: Card) -> Face:
    return card._face


def setup_of() -> Setup:
    return game._setup


@generated
def arrange_written(written: Written) -> None:
    """Calls the script's `lay_out`."""
    raise NotImplementedError


@replaceable
def scenario_facts() -> Facts:
    """What scenarios may expect, in place of the standard facts."""
    return Facts()


@replaceable
def check_card(card: Card) -> None:
    """Call `refuse` for a card that could not work."""


@replaceable
def check_options() -> None:
    """Call `refuse` for options that do not go together."""


@replaceable
def chart_data() -> Facts:
    """What the layouts' charts may show, besides the options."""
    return Facts()


@replaceable
def odds(attacker: str, defender: str, table: str) -> Facts:
    """For `cardwright odds`: the chance of each end of a duel."""
    return Facts()

"""For a script with its own notation for scenarios, its own checks of cards, or data for charts."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import TYPE_CHECKING, Any, NoReturn

from cardwright.script.data import Face, Setup
from cardwright.script.decisions import question
from cardwright.script.declarations import generated, replaceable
from cardwright.script.facts import flag, listed, mapping, quoted
from cardwright.script.piles import make_card
from cardwright.script.primitives import extensible, fail
from cardwright.script.table import ALL, EVERYONE, NOBODY, Card, Pile, Seat, game, players
from cardwright.script.texts import in_words

__all__ = ["Face", "Setup"]


@extensible
@dataclass(eq=False)
class Written:
    """A script's `Position` is added to it."""

    players: int


@dataclass(eq=False)
class Facts:
    """Values by name, as in `Facts(gold=3)`. Other facts may come first: `Facts(more, gold=3)`.

    A value is a number, a flag, a text, a card, a player, None, more facts, or a list, pile or dict
    of those. A card is given as its id, a player as p1, p2 and so on, and None as "none".
    """

    _lines: list[str] = field(default_factory=list)

    if TYPE_CHECKING:
        # Linking spells such a call out, with `with_facts` and `with_fact`.
        def __init__(self, *earlier: "Facts | dict[str, Any]", **values: Any) -> None: ...

    def add(self, name: str, value: Any) -> None:
        """It takes the place of any earlier one of that name."""
        self._lines.append(f"{quoted(name)}: {as_json(value)}")


def with_facts(facts: Facts, more: Any) -> Facts:
    if isinstance(more, dict):
        for name, value in more.items():
            facts.add(name, value)
    else:
        facts._lines.extend(more._lines)
    return facts


def with_fact(facts: Facts, name: str, value: Any) -> Facts:
    facts.add(name, value)
    return facts


def by_seat(values: Sequence[Any]) -> Facts:
    """The facts p1, p2 and so on, from a value for each of `players`."""
    facts = Facts()
    for number, value in enumerate(values, 1):
        facts.add(f"p{number}", value)
    return facts


def pile_facts(piles: list[Pile]) -> Facts:
    """Each by its name, listed as in a position. A hidden one also has its size, as `hand_size`."""
    facts = Facts()
    for pile in piles:
        facts.add(pile.name, pile._cards[::-1] if pile.seen_by == NOBODY else pile._cards)
        if pile.seen_by != ALL:
            facts.add(f"{pile.name}_size", len(pile))
    return facts


def copy_name(card: Card, among: Sequence[Card]) -> str:
    """Its id. If it is the second of its kind among those cards, that is as in `imp#2`."""
    copies = [each for each in among if each.id == card.id]
    return f"{card.id}#{copies.index(card) + 1}" if card in copies[1:] else card.id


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
    if value is None:
        return '"none"'
    if isinstance(value, dict):
        return mapping([f"{quoted(name)}: {as_json(item)}" for name, item in value.items()])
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


def put_card(id: str, pile: Pile, place: str = "", types: list[str] | None = None) -> Card:
    """A new card of the pile's player, by its id. It is refused unless it has one of any `types`.

    In `lay_out`, `place` is where it is written.
    """
    for face in game._setup.faces:
        if face.id == id:
            if types and face.type not in types:
                fix = f"That is {'an' if face.type[:1] in 'aeiou' else 'a'} {face.type}."
                refuse(place, f"There is no {in_words(types, 'or')} '{id}'.", fix)
            card = make_card(face, pile)
            card._owner = pile.owner
            card._mix = 0 if pile.owner is None else pile.owner.number
            return card
    refuse(place, f"No card has the id '{id}'.")


def put_cards(ids: list[str], pile: Pile, place: str, types: list[str] | None = None) -> list[Card]:
    """As `put_card`, for a list. A pile that nobody sees is listed from the top down."""
    under = pile._cards
    cards = [put_card(id, pile, f"{place}.{at}", types) for at, id in enumerate(ids)]
    if pile.seen_by == NOBODY:
        pile._cards = under + cards[::-1]
    return cards


def seat_called(name: str) -> Seat:
    """The player whom a position calls p1, p2 and so on."""
    for player in players:
        if name == f"p{player.number}":
            return player
    refuse("", f"No player is called '{name}'.")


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

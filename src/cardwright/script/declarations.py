"""The words with which a script says what its game has. Cardwright reads them before any play."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from cardwright.script.table import Pile

_F = TypeVar("_F")


def pile(*, seen_by: int, in_play: bool = False, starts_full: bool = False) -> Pile:
    """A pile of a player or of the table, seen by NOBODY, its OWNER, the OTHERS or ALL.

    Abilities work in piles that are `in_play`. With `starts_full`, a player's pile starts with
    their deck list, and the table's with every card of the sheet, by its quantity.
    """
    return Pile(seen_by, in_play)


def secret(least: int, most: int) -> int:
    """A number that only its player knows, until `reveal_secrets`. It starts at `least`."""
    return least


def known(value: _F) -> _F:
    """Say that a value worked out from hidden cards is no secret, so it may outlast a decision."""
    return value


def printed(column: str = "") -> Any:
    """A number, a tick or a word from the sheet. Name the `column` if its heading differs."""


def stat(column: str = "") -> Any:
    """A number from the sheet that abilities and the script may change, but not to below 0."""


def keyword(*wordings: str, means: Sequence[str] = ()) -> Any:
    """A word such as Flying, which a card may have or be given.

    `means` lists what may be said of a card that has it, such as "can't be blocked". A keyword
    that is followed by a number, such as Armour 2, is an `int`.
    """


def option(
    default: Any, *, least: int = 0, most: int = 1_000_000, one_of: Sequence[str] = ()
) -> Any:
    """An option with limits, or with a list of the words that it may be."""
    return default


def card_type(
    name: str,
    *other_names: str,
    stays_in_play: bool = False,
    for_a_turn: bool = False,
    is_played: bool = True,
    apart: list[str] | None = None,
) -> str:
    """A type of card. A card whose Type is any of these words has the type `name`.

    With `for_a_turn` it stays in play only until the end of the turn. A sentence that could never
    happen on such a card is reported as not played. A card whose Type is a word in `apart` follows
    this type's rules, but sentences do not count it as of this type.
    """
    return name


def moment(*wordings: str, example: str = "", in_play: bool = False, needs: str = "") -> int:
    """Something that abilities can wait for, such as "{card} is sold". Tell of it with `happens`.

    The wordings may hold {card}, {player} and {other}. With `in_play`, it comes only to cards
    that stay in play.
    """
    return 0


def wording(new: str, means: str) -> None:
    """Another way to say something that is understood already, in any language."""


def synonyms(word: str, *others: str) -> None:
    """Each of the others is read as that word, wherever it stands."""


class Phrases:
    """Extend it for a mapping in a card, an option or a position: docs/structured-abilities.md."""

    # Its place in its list, from 0.
    nth: int
    # The names of the keys that are not left out, in the order of their declarations.
    keys_given: list[str]


class Amounts(Phrases):
    """As `Phrases`, for a mapping of whole numbers that the script does sums with."""

    if TYPE_CHECKING:
        total: int

        def amount(self, key: str) -> int: ...
        def at(self, place: int) -> int: ...
        def plus(self: _F, other: _F, times: int = 1) -> _F: ...
        def less(self: _F, other: _F) -> _F: ...
        def raised(self: _F, key: str, by: int) -> _F: ...
        def covers(self: _F, other: _F) -> bool: ...


def says(
    *wordings: str,
    about: str = "",
    default: Any = None,
    least: int = 1,
    most: int = 99,
    fewest: int = 0,
    one_of: Sequence[str] = (),
    among: str = "",
    card: Sequence[str] = (),
    required: bool = False,
    needs: bool = False,
    brings: bool = False,
    copies: str = "",
    outside: str = "",
    proper: str = "",
    known_as: str = "",
    adds_up: bool = False,
) -> Any:
    """A key of structured data, with the ways in which a card says it."""


def per_seat(*, about: str = "", required: bool = False) -> Any:
    """In a position: the keys p1, p2 and so on, read as a list with an item for each player."""


def wordings(*texts: str) -> Any:
    """The ways to say a whole mapping, if it is called `text`, or else a part of one."""


def _unchanged(function: _F) -> _F:
    return function


def step(function: _F) -> _F:
    """A part of a turn, at which a scenario may start."""
    return function


def invariant(function: _F) -> _F:
    """A function whose `assert` lines must hold at every decision. `rules check` tests them."""
    return function


def bot(function: _F) -> _F:
    """The game's own bot, `heuristic`. It takes a player and their actions, and returns one."""
    return function


def strategy(function: _F) -> _F:
    """As `bot`, for a simple plan to test. `only_money` plays as `--bots only-money`."""
    return function


def effect(*wordings: str, example: str = "") -> Callable[[_F], _F]:
    """Something that an ability does, such as "steal {amount} gold"."""
    return _unchanged


def condition(*wordings: str, example: str = "") -> Callable[[_F], _F]:
    """What may follow "if", such as "it is night". It returns a bool."""
    return _unchanged


def count(*wordings: str, example: str = "") -> Callable[[_F], _F]:
    """A number, such as "the number of days that have passed". It returns an int."""
    return _unchanged


def adjective(*wordings: str, example: str = "") -> Callable[[_F], _F]:
    """A word before a kind of card, such as "hungry". It takes a `card` and returns a bool."""
    return _unchanged


def phrase(
    kind: Any,
    *wordings: str,
    example: str = "",
    flags: str = "",
    needs: str = "",
) -> Callable[[_F], _F]:
    """A phrase of any kind. docs/phrases.md explains the flags."""
    return _unchanged


def replaceable(function: _F) -> _F:
    """If the script has a function of this name, that is called in its place."""
    return function


def generated(function: _F) -> _F:
    """Its body is written from the script's declarations."""
    return function


def decision(function: _F) -> _F:
    """Its arguments are worked out anew, and it is called again, while `again` is true."""
    return function


def when_telling(function: _F) -> _F:
    """It is called, and its arguments worked out, only while `telling` is true."""
    return function

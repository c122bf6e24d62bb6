"""What only the script declares. `script_loader/generated_code.py` writes the bodies."""

from cardwright.script.data import Setting
from cardwright.script.declarations import generated
from cardwright.script.table import Card, Pile, Seat


@generated
def player_piles(player: Seat) -> list[Pile]:
    """In the order of their declarations, each given its name."""
    raise NotImplementedError


@generated
def table_piles() -> list[Pile]:
    raise NotImplementedError


@generated
def starting_pile(player: Seat) -> Pile | None:
    raise NotImplementedError


@generated
def shared_starting_pile() -> Pile | None:
    raise NotImplementedError


@generated
def pile_of(player: Seat, which: int) -> Pile:
    """A pile that a sentence names: the player's, or else the table's."""
    raise NotImplementedError


@generated
def deck_of(player: Seat) -> Pile:
    """a pile called `deck`"""
    raise NotImplementedError


@generated
def hand_of(player: Seat) -> Pile:
    """a pile called `hand`"""
    raise NotImplementedError


@generated
def discard_of(player: Seat) -> Pile:
    """a pile called `discard`"""
    raise NotImplementedError


@generated
def trash_of(player: Seat) -> Pile:
    """a pile called `trash`"""
    raise NotImplementedError


@generated
def market_of(player: Seat) -> Pile:
    """a pile called `market`"""
    raise NotImplementedError


@generated
def play_area_of(player: Seat) -> Pile:
    """a pile with in_play=True"""
    raise NotImplementedError


@generated
def counter_of(player: Seat, which: int) -> int:
    raise NotImplementedError


@generated
def set_counter(player: Seat, which: int, value: int) -> None:
    raise NotImplementedError


@generated
def counter_names() -> list[str]:
    raise NotImplementedError


@generated
def price_counter() -> int:
    """a line such as CURRENCY = "mana", which names the counter that pays for cards"""
    raise NotImplementedError


@generated
def funds_of(player: Seat) -> int:
    """Their CURRENCY, or 0."""
    raise NotImplementedError


@generated
def price_of(card: Card) -> int:
    """Its `cost`, or -1 in a game that has no CURRENCY to pay it with."""
    raise NotImplementedError


@generated
def trait_names() -> list[str]:
    raise NotImplementedError


@generated
def trait_count() -> int:
    raise NotImplementedError


@generated
def stat_count() -> int:
    """The traits from this one on are keywords."""
    raise NotImplementedError


@generated
def damage_against(card: Card, trait: int) -> int:
    """The card's `damage` if the trait is `health`, and else 0."""
    raise NotImplementedError


@generated
def uses_hosts() -> bool:
    raise NotImplementedError


@generated
def blank_numbers() -> list[int]:
    raise NotImplementedError


@generated
def blank_words() -> list[str]:
    raise NotImplementedError


@generated
def token_type() -> str:
    """a card_type with stays_in_play=True"""
    raise NotImplementedError


@generated
def stays_in_play(card: Card) -> bool:
    raise NotImplementedError


@generated
def stays_for_a_turn(card: Card) -> bool:
    raise NotImplementedError


@generated
def counts_as_playing(verb: str) -> bool:
    raise NotImplementedError


@generated
def reset_counters(card: Card) -> None:
    raise NotImplementedError


@generated
def guess_secrets(player: Seat) -> None:
    raise NotImplementedError


@generated
def card_facts(card: Card, viewer: int) -> list[str]:
    """Each field as a line of JSON, as those seats see it."""
    raise NotImplementedError


@generated
def player_facts(player: Seat, viewer: int) -> list[str]:
    raise NotImplementedError


@generated
def table_facts(viewer: int) -> list[str]:
    raise NotImplementedError


@generated
def set_field(setting: Setting) -> None:
    raise NotImplementedError


@generated
def check_invariants() -> None:
    raise NotImplementedError


@generated
def card_numbers(card: Card, viewer: Seat) -> list[int]:
    """What that player sees of its fields, as a key and a value for each that is not blank."""
    raise NotImplementedError


@generated
def player_numbers(player: Seat, viewer: Seat) -> list[int]:
    raise NotImplementedError


@generated
def table_numbers(viewer: Seat) -> list[int]:
    raise NotImplementedError


@generated
def table_words() -> list[str]:
    raise NotImplementedError

"""A script's fields as a bot's numbers: pairs of a key and a value."""

from cardwright.script.primitives import mix, text_key
from cardwright.script.table import Card, Seat, players


def note_number(found: list[int], viewer: Seat, key: int, value: int) -> None:
    found.append(key)
    found.append(value)


def note_word(found: list[int], viewer: Seat, key: int, word: str) -> None:
    if word:
        found.extend([mix(key, text_key(word)), 1])


def note_seat(found: list[int], viewer: Seat, key: int, player: Seat) -> None:
    found.extend([mix(key, seen_from(viewer, player)), 1])


def note_card(found: list[int], viewer: Seat, key: int, card: Card) -> None:
    found.extend([mix(key, card._face.key if card._known & viewer._bit else 0), 1])


def seen_from(viewer: Seat, player: Seat | None) -> int:
    """0 for the viewer, 1 for the next player and so on. -1 is nobody."""
    if player is None:
        return -1
    places = player.number - viewer.number
    return places + len(players) if places < 0 else places

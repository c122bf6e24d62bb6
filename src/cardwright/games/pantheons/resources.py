"""Amounts of provisions, materials, money and magic, always in that order."""

from collections.abc import Sequence

from cardwright.cards import Fields
from cardwright.engine.words import number, record
from cardwright.sentences.english import joined

RESOURCES = ("provisions", "materials", "money", "magic")
MAGIC = RESOURCES.index("magic")

Stock = tuple[int, int, int, int]
NOTHING: Stock = (0, 0, 0, 0)

AMOUNTS = {name: number(f"How much {name}.") for name in RESOURCES}
STOCK = record(AMOUNTS, least=1)


def stock(data: Fields) -> Stock:
    provisions, materials, money, magic = (data.get(name, 0) for name in RESOURCES)
    return provisions, materials, money, magic


def unit_of(resource: int) -> Stock:
    return stock({RESOURCES[resource]: 1})


def plus(a: Stock, b: Stock, times: int = 1) -> Stock:
    return a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times, a[3] + b[3] * times


def less(a: Stock, b: Stock) -> Stock:
    """What `a` has over `b`, and never under nothing."""
    return max(a[0] - b[0], 0), max(a[1] - b[1], 0), max(a[2] - b[2], 0), max(a[3] - b[3], 0)


def covers(a: Stock, b: Stock) -> bool:
    return a[0] >= b[0] and a[1] >= b[1] and a[2] >= b[2] and a[3] >= b[3]


def printed(amounts: Sequence[int]) -> str:
    """With icons, for a card. A fifth amount is power."""
    names = zip(amounts, (*RESOURCES, "power"), strict=False)
    return joined([f"{amount} {{{name}}}" for amount, name in names if amount])


def told(amounts: Sequence[int]) -> str:
    """In words, for a replay. A fifth amount is power."""
    names = zip(amounts, (*RESOURCES, "power"), strict=False)
    parts = [f"{n} {name.removesuffix('s') if n == 1 else name}" for n, name in names if n]
    return joined(parts) or "nothing"

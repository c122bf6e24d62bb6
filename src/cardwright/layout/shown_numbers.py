"""Numbers that print as their cells show them, such as 1.50, and still count as numbers."""

from typing import Any


class Shown:
    text = ""

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return self.text


class ShownInteger(Shown, int):
    pass


class ShownFloat(Shown, float):
    pass


def shown_number(value: float, text: str) -> Any:
    number = ShownInteger(value) if isinstance(value, int) else ShownFloat(value)
    number.text = text
    return number

"""The engine's tables, as data for the printed charts."""

from itertools import pairwise
from random import Random
from typing import Any

from cardwright.cards import Fields
from cardwright.games.magnamund.combat_table import KILLED, ROLLS, CombatTable
from cardwright.sentences.english import signed

# The rulebook's worked example.
_EXAMPLE_RATIO, _EXAMPLE_ROLL = -3, 6
_EXAMPLE_ENDURANCE, _EXAMPLE_LATER_ROLLS = (25, 24), (2, 0, 7)


def chart_data(options: Fields) -> dict[str, Any]:
    table = CombatTable(options["combat_tables"], options["combat_table"])
    rows = [
        {"roll": roll, "cells": [_cell(column[roll]) for column in table.columns]} for roll in ROLLS
    ]
    example = _cell(table.losses(_EXAMPLE_RATIO, _EXAMPLE_ROLL))
    return {
        "options": options,
        "combat": {"name": table.name, "columns": _headings(table.ratios), "rows": rows},
        "example": {"ratio": _EXAMPLE_RATIO, "roll": _EXAMPLE_ROLL, **example},
        "duel": _worked_duel(table),
        "random_numbers": _random_numbers(),
    }


def _worked_duel(table: CombatTable) -> list[dict[str, Any]]:
    """Each roll until one of the two is dead, with the EP that they have left."""
    rolls, left = [], list(_EXAMPLE_ENDURANCE)
    for roll in (_EXAMPLE_ROLL, *_EXAMPLE_LATER_ROLLS):
        losses = table.losses(_EXAMPLE_RATIO, roll)
        left = [
            0 if loss == KILLED else max(0, ep - loss)
            for ep, loss in zip(left, losses, strict=True)
        ]
        rolls.append({"roll": roll, **_cell(losses), "left": left})
        if not all(left):
            break
    return rolls


def _cell(losses: tuple[int, int]) -> dict[str, str]:
    attacker, defender = ("K" if loss == KILLED else str(loss) for loss in losses)
    return {"attacker": attacker, "defender": defender}


def _headings(ratios: tuple[int, ...]) -> list[str]:
    def shown(ratio: int) -> str:
        return signed(ratio) if ratio else "0"

    spans = [
        shown(high) if below + 1 == high else f"{shown(below + 1)}/{shown(high)}"
        for below, high in pairwise(ratios)
    ]
    return [f"{shown(ratios[0])} or less", *spans, f"{shown(ratios[-1] + 1)} or more"]


def _random_numbers() -> list[list[int]]:
    """Each digit ten times, always in the same order."""
    digits = list(range(10)) * 10
    Random(0).shuffle(digits)
    return [digits[start : start + 10] for start in range(0, 100, 10)]

"""The rules as data for the printed charts."""

from attacks import *

# Each with whether it is a place, on the coast, by sea only, and a ship.
TARGETS = [
    ("Inland place", True, False, False, False),
    ("Port", True, True, False, False),
    ("Sea-only place", True, True, True, False),
    ("Unit, not a ship, in the field", False, False, False, False),
    ("Ship in the field", False, False, False, True),
]
# Each with whether it is a ship, whether it is afloat, and where it stands.
ATTACKERS = [
    ("Land unit in a city of the target's region", False, False, "there"),
    ("Land unit in a city of another region", False, False, "elsewhere"),
    ("Land unit on patrol since last turn", False, False, "field"),
    ("Seafaring unit in a city of another region", False, True, "elsewhere"),
    ("Ship in a port of the target's region", True, True, "there"),
    ("Ship on patrol since last turn", True, True, "field"),
]


def chart_data() -> Facts:
    rows = [[label] + reach_row(is_ship, afloat, at) for label, is_ship, afloat, at in ATTACKERS]
    traits = {"Seafaring": SEAFARING, "Swift": SWIFT, "Forager": FORAGER, "Elusive": ELUSIVE}
    return Facts(
        spoils=[[cost, spoils(cost)] for cost in range(1, 7)],
        reach=Facts(targets=["Attacker"] + [target[0] for target in TARGETS], rows=rows),
        traits=[[name, meaning] for name, meaning in traits.items()],
    )


def reach_row(is_ship: bool, is_afloat: bool, at: str) -> list[str]:
    row: list[str] = []
    for _, is_place, on_coast, sea_only, at_sea in TARGETS:
        if not can_meet(is_ship, is_afloat, on_coast, at_sea):
            row.append("never")
        elif at == ("there" if is_place else "field"):
            row.append("now")
        else:
            row.append("deployed" if can_cross(is_afloat, sea_only) else "never")
    return row

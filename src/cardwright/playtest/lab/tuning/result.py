"""What a search proposes, and how it did on fresh seeds."""

from dataclasses import dataclass
from typing import Any

from cardwright.playtest.lab.rating.result import CardRating
from cardwright.playtest.lab.tuning.tunables import Knob
from cardwright.playtest.lab.tuning.tuner import Confirmed
from cardwright.playtest.trials import Adaptation
from cardwright.problems import Problem


@dataclass(frozen=True)
class Change:
    """`name` is the card's, or empty for a rule option."""

    knob: Knob
    value: int
    name: str = ""

    def __str__(self) -> str:
        what = f"{self.name or 'The rule option'} {'.'.join(self.knob.path)}"
        return f"{what}: {self.knob.value} -> {self.value}"


@dataclass(frozen=True)
class Tuning:
    """`games` counts all that were played. After Ctrl-C nothing is `confirmed`."""

    seed: int
    bots: tuple[str, ...]
    games: int
    knobs: int
    tolerance: float
    changes: tuple[Change, ...]
    confirmed: tuple[Confirmed, ...]
    diff: str = ""
    warnings: tuple[Problem, ...] = ()
    interrupted: bool = False
    beyond_chance: bool = False
    shares_cards: bool = False
    # The share of wins that was aimed for, where the players win and lose together.
    win_rate: float | None = None
    adaptation: Adaptation | None = None
    outliers: tuple[CardRating, ...] = ()
    # The shares of the seats, where only those of the decks were tuned.
    seats: tuple[Confirmed, ...] = ()
    # The games of each line-up in one trial of the search.
    trial_games: int = 0

    @property
    def fair(self) -> float:
        return self.win_rate or 1 / len(self.bots)

    @property
    def settings(self) -> dict[str, int]:
        """The changes, as `load_game` and `compare` take them."""
        return {change.knob.key: change.value for change in self.changes}

    @property
    def aims(self) -> list[Confirmed]:
        return [each for each in self.confirmed if not each.watched]

    @property
    def balanced(self) -> bool:
        gaps = [abs(each.after.value - self.fair) for each in self.aims]
        return bool(gaps) and max(gaps) <= self.tolerance + 1e-9

    @property
    def improved(self) -> bool:
        """Whether the shares as a whole came nearer to fair: near enough, or beyond chance."""
        before = sum((each.before.value - self.fair) ** 2 for each in self.aims)
        after = sum((each.after.value - self.fair) ** 2 for each in self.aims)
        return after < before and (self.balanced or self.beyond_chance)

    @property
    def less_even(self) -> list[Confirmed]:
        return [each for each in self.confirmed if each.is_less_even(self.fair, self.tolerance)]

    def to_json(self) -> dict[str, Any]:
        return {
            "seed": self.seed,
            "bots": list(self.bots),
            "games": self.games,
            "balanced": self.balanced,
            "improved": self.improved,
            "changes": [
                {"key": each.knob.key, "before": each.knob.value, "after": each.value}
                for each in self.changes
            ],
            "confirmed": [
                each.to_json() | ({"less_even": True} if each in self.less_even else {})
                for each in self.confirmed
            ],
            "outliers": [each.to_json() for each in self.outliers],
            "diff": self.diff,
            **({"adaptation": self.adaptation._asdict()} if self.adaptation else {}),
        }

"""How far a script's bots can be trusted: how each does beside the learned one."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from textwrap import wrap
from typing import Any

from cardwright.bots.names import LEARNED, RANDOM, SEARCH
from cardwright.engine.dice import derive_seed
from cardwright.engine.state import Outcome
from cardwright.playtest.lab.estimates import Estimate, wilson
from cardwright.playtest.lab.trials import Meeting, Play
from cardwright.playtest.lab.wording import columns, listed
from cardwright.playtest.referee import Batch, Fixture
from cardwright.problems import counted

QUICK_GAMES = 400
# The search bot plays as many games as give it about this many decisions.
SEARCH_DECISIONS = 1_200
# A small budget for training asks for a short ladder too: these are its games for each one here.
_TRAINING_FOR_A_QUICK_GAME, _TRAINING_FOR_A_SEARCH = 5, 100


@dataclass(frozen=True)
class Rung:
    """`wins` counts a draw as a part of a win."""

    bot: str
    games: int
    wins: float


@dataclass(frozen=True)
class NeverChosen:
    """The cards, by id, and the moves, by verb, that a bot often could take and never did."""

    bot: str
    games: int
    cards: list[str]
    moves: list[str]


@dataclass(frozen=True)
class Ladder:
    """Each bot took one seat among learned ones or, where players win `together`, every seat.

    `origin` is "trained", "kept" or "adapted", and `games` is how many that training had.
    """

    rungs: tuple[Rung, ...]
    together: bool
    origin: str
    games: int
    levelled_off: bool | None
    game: str
    heuristic_is_learned: bool
    never_chosen: tuple[NeverChosen, ...] = ()

    @property
    def rates(self) -> dict[str, Estimate]:
        """From the weakest bot up. Among its equals the learned bot has a fair share, no more."""
        rates = {}
        for rung in sorted(self.rungs, key=lambda each: each.wins / each.games):
            share, exact = rung.wins / rung.games, rung.bot == LEARNED and not self.together
            reach = (share, share) if exact else wilson(rung.wins, rung.games)
            rates[rung.bot] = Estimate(share, *reach)
        return rates

    @property
    def better(self) -> list[str]:
        """The bots that do clearly better than the learned one, the best first."""
        rates = self.rates
        return [bot for bot in reversed(rates) if rates[bot].low > rates[LEARNED].high]

    @property
    def shows_no_skill(self) -> bool:
        return RANDOM in self.rates and self.rates[RANDOM].high >= self.rates[LEARNED].low

    @property
    def skill(self) -> str:
        rates = self.rates
        learned = rates[LEARNED]
        if RANDOM not in rates:
            return ""
        if self.shows_no_skill:
            text = (
                "These games do not show the learned bot to be better than random play:"
                " either luck decides, or it has not learnt this game."
            )
        elif rates[RANDOM].value < learned.value / 3:
            text = "Skill counts for much: random play seldom wins."
        else:
            text = "Skill counts, and so does luck: random play still wins some games."
        if better := self.better:
            who = f"{listed(better)} {'bots do' if better[1:] else 'bot does'}"
            text += f" The {who} clearly better, so the learned one misses things."
        return text

    @property
    def training(self) -> str:
        games = counted(self.games, "game")
        text = {
            "trained": f"The learned bot taught itself in {games}",
            "kept": f"The learned bot is the one kept with the game, trained in {games}",
            "adapted": f"The learned bot was adapted from the kept one in {games}",
        }[self.origin]
        if self.levelled_off and self.shows_no_skill:
            # A bot that has not begun to learn does not improve either.
            return f"{text}, and was not improving; `cardwright train {self.game}` may change that."
        if self.levelled_off:
            return f"{text}, and had levelled off."
        state = ", too few to tell whether it had levelled off"
        state = state if self.levelled_off is None else ", and was still improving"
        return f"{text}{state}; `cardwright train {self.game}` trains it for longer."

    def __str__(self) -> str:
        games = {rung.bot: counted(rung.games, "game") for rung in self.rungs}
        rows = [
            (
                "learned (heuristic)" if bot == LEARNED and self.heuristic_is_learned else bot,
                f"{rate.value:.1%}",
                f"({rate.low:.1%} to {rate.high:.1%}) in {games[bot]}"
                if rate.low < rate.high
                else "(a fair share)",
            )
            for bot, rate in reversed(self.rates.items())
        ]
        lead = "in every seat" if self.together else "in one seat, against the learned bot"
        verdict = wrap(f"{self.skill} {self.training}".strip(), 96, break_on_hyphens=False)
        return "\n".join([f"Each bot's wins {lead}", *columns(rows), "", *verdict])

    def to_json(self) -> dict[str, Any]:
        games = {rung.bot: rung.games for rung in self.rungs}
        return {
            "ladder": [
                {"bot": bot, "games": games[bot], "rate": rate.to_json()}
                for bot, rate in self.rates.items()
            ],
            "together": self.together,
            "skill": self.skill,
            "training": {
                "origin": self.origin,
                "games": self.games,
                "levelled_off": self.levelled_off,
            },
            "never_chosen": [asdict(each) for each in self.never_chosen],
        }


def quick_games(trained: int) -> int:
    return max(min(QUICK_GAMES, trained // _TRAINING_FOR_A_QUICK_GAME), 1)


def among_equals(
    play: Play, batch: Batch, meetings: Sequence[Meeting], trained: int
) -> tuple[Rung, bool, int]:
    """The learned bot's rung, whether players win together, and how many games search may play."""
    players = len(meetings[0])
    fixtures = [each for _, each in ladder_fixtures(meetings, LEARNED, quick_games(trained), True)]
    results = list(play(batch, fixtures, len(fixtures)))
    outcomes = [each.outcome for each in results if each.outcome]
    decided = any(each.lost or each.won_by_all(players) for each in outcomes)
    together = players == 1 or (decided and not any(each.contested(players) for each in outcomes))
    wins = sum(_won(each, seat, players, together) for each in outcomes for seat in range(players))
    decisions = sum(each.decisions for each in results) / (1 if together else players)
    searches = int(SEARCH_DECISIONS * len(results) / max(decisions, 1))
    searches = max(min(searches, QUICK_GAMES, trained // _TRAINING_FOR_A_SEARCH), 1)
    return Rung(LEARNED, len(results), wins / players), together, searches


def rung(
    play: Play, batch: Batch, meetings: Sequence[Meeting], bot: str, games: int, together: bool
) -> Rung:
    seated = list(ladder_fixtures(meetings, bot, games, together))
    results = list(play(batch, [fixture for _, fixture in seated], len(seated)))
    wins = sum(
        _won(result.outcome, seat, len(meetings[0]), together)
        for (seat, _), result in zip(seated, results, strict=True)
        if result.outcome
    )
    return Rung(bot, len(seated), float(wins))


def challengers(bots: Mapping[str, str]) -> list[str]:
    """All but the learned bot and its other name, and the slow one last."""
    return [*(name for name, bot in bots.items() if bot not in (LEARNED, SEARCH)), SEARCH]


def ladder_fixtures(
    meetings: Sequence[Meeting], bot: str, games: int, everywhere: bool
) -> Iterator[tuple[int, Fixture]]:
    """With the bot's seat. It takes each seat and each deck in turn, and no seed comes twice."""
    players = len(meetings[0])
    for game in range(-(-games // players) * players):
        lap, seat = divmod(game, players)
        decks, first = meetings[lap % len(meetings)], lap // len(meetings) % players
        bots = tuple(bot if everywhere or at == seat else LEARNED for at in range(players))
        yield seat, Fixture(derive_seed(0, "ladder", game), decks[first:] + decks[:first], bots)


def _won(outcome: Outcome, seat: int, players: int, together: bool) -> float:
    if together:
        return float(outcome.won_by_all(players))
    return 1 / players if outcome.drawn or outcome.lost else float(seat in outcome.winners)

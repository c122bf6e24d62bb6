"""How far a script's bots can be trusted: how each does beside the learned one."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, astuple, dataclass
from functools import partial
from textwrap import wrap
from typing import Any

from cardwright.bots.names import HEURISTIC, LEARNED, RANDOM, SEARCH
from cardwright.bots.training import deck_fingerprint, game_fingerprints, script_table
from cardwright.cards import Game
from cardwright.engine.dice import derive_seed
from cardwright.engine.state import Outcome, RulesFault
from cardwright.playtest.estimates import Estimate, wilson
from cardwright.playtest.referee import Batch, Fixture
from cardwright.playtest.runner import GameRunner
from cardwright.playtest.seating import PlaytestSetup
from cardwright.playtest.trainer import Trainer
from cardwright.playtest.trials import Meeting, Play, Scores, cooperative
from cardwright.playtest.wording import WIDTH, columns, listed
from cardwright.problems import InputError, Problem, counted
from cardwright.project import shown
from cardwright.project.cache import cached, fingerprint

QUICK_GAMES = 400
# The search bot plays as many games as give it about this many decisions.
SEARCH_DECISIONS = 1_200
# A small budget for training asks for a short ladder too: these are its games for each one here.
_TRAINING_FOR_A_QUICK_GAME, _TRAINING_FOR_A_SEARCH = 5, 100
# What was offered in fewer games may have been passed over by chance.
FEWEST_OFFERS = 20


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
        verdict = wrap(f"{self.skill} {self.training}".strip(), WIDTH, break_on_hyphens=False)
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


def _quick_games(trained: int) -> int:
    return max(min(QUICK_GAMES, trained // _TRAINING_FOR_A_QUICK_GAME), 1)


def _among_equals(
    play: Play, batch: Batch, meetings: Sequence[Meeting], trained: int
) -> tuple[Rung, bool, int]:
    """The learned bot's rung, whether players win together, and how many games search may play."""
    players = len(meetings[0])
    fixtures = [
        each for _, each in _ladder_fixtures(meetings, LEARNED, _quick_games(trained), True)
    ]
    results = list(play(batch, fixtures, len(fixtures)))
    scores = Scores(players, 1)
    for result in results:
        scores.add(result)
    together, outcomes = cooperative([scores]), [each.outcome for each in results if each.outcome]
    wins = sum(_won(each, seat, players, together) for each in outcomes for seat in range(players))
    decisions = sum(each.decisions for each in results) / (1 if together else players)
    searches = int(SEARCH_DECISIONS * len(results) / max(decisions, 1))
    searches = max(min(searches, QUICK_GAMES, trained // _TRAINING_FOR_A_SEARCH), 1)
    return Rung(LEARNED, len(results), wins / players), together, searches


def _rung(
    play: Play, batch: Batch, meetings: Sequence[Meeting], bot: str, games: int, together: bool
) -> Rung:
    seated = list(_ladder_fixtures(meetings, bot, games, together))
    results = list(play(batch, [fixture for _, fixture in seated], len(seated)))
    wins = sum(
        _won(result.outcome, seat, len(meetings[0]), together)
        for (seat, _), result in zip(seated, results, strict=True)
        if result.outcome
    )
    return Rung(bot, len(seated), float(wins))


def _challengers(bots: Mapping[str, str]) -> list[str]:
    """All but the learned bot and its other name, and the slow one last."""
    return [*(name for name, bot in bots.items() if bot not in (LEARNED, SEARCH)), SEARCH]


def _ladder_fixtures(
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


def measure_bots(setup: PlaytestSetup, trainer: Trainer) -> tuple[Ladder | None, list[Problem]]:
    """The ladder, and warnings. A game that fails here costs only its rung."""
    game, batch, bots = setup.game, setup.batch(), setup.rules.bot_names()
    meetings, play = list(dict.fromkeys(setup.meetings)), GameRunner(game, 1, None, None).play
    tables = [[deck_fingerprint(batch.decks[deck]) for deck in meeting] for meeting in meetings]
    weights, games = fingerprint(trainer.learned.weights), _quick_games(trainer.budget)
    inputs, problems = (
        [game_fingerprints(batch.game_data), tables, weights, trainer.budget],
        list[Problem](),
    )

    def equals() -> list[Any]:
        rung, together, searches = _among_equals(play, batch, meetings, trainer.budget)
        return [astuple(rung), together, searches]

    def climb(bot: str) -> Any:
        count = searches if bot == SEARCH else games
        return cached(
            trainer.folder,
            ["rung", bot, inputs],
            lambda: astuple(_rung(play, batch, meetings, bot, count, together)),
        )

    try:
        first, together, searches = cached(trainer.folder, ["equals", inputs], equals)
    except InputError as error:
        return None, _warnings(error)
    rungs = [Rung(*first)]
    for bot in _challengers(bots):
        try:
            rungs.append(Rung(*climb(bot)))
        except InputError as error:
            problems += _warnings(error)
    unchosen = []
    # A strategy leaves things out on purpose.
    for bot in dict.fromkeys(bots[name] for name in setup.bots if name in (HEURISTIC, LEARNED)):
        watch = partial(_never_chosen, setup, meetings, bot, games)
        try:
            cards, moves = cached(trainer.folder, ["offers", bot, FEWEST_OFFERS, inputs], watch)
        except RulesFault as fault:
            failure = Problem(fault.file, fault.line, "script", fault.message)
            problems += _warnings(InputError([failure]))
            continue
        if cards or moves:
            unchosen.append(NeverChosen(bot, games, cards, moves))
            problems.append(_warning(game, unchosen[-1]))
    learned = trainer.learned
    origin = trainer.origin, learned.games, learned.levelled_off
    is_learned = bots[HEURISTIC] == LEARNED
    return Ladder(tuple(rungs), together, *origin, game.name, is_learned, tuple(unchosen)), problems


def _warnings(error: InputError) -> list[Problem]:
    lead = "This was met while the bots were measured against each other."
    return [
        Problem(each.file, each.line, each.rule, f"{each.message} {lead}", each.fix, "warning")
        for each in error.problems
    ]


def _never_chosen(
    setup: PlaytestSetup, meetings: Sequence[Meeting], bot: str, games: int
) -> tuple[list[str], list[str]]:
    """The ids of cards, and the verbs of moves. Raises RulesFault."""
    table = script_table(setup.batch().game_data)
    seen: dict[str, Counter[Any]] = {}
    for _, fixture in _ladder_fixtures(meetings, bot, games, True):
        dealt = [(fixture.seed, [setup.decks[deck] for deck in fixture.decks])]
        codes = [table.bots.codes(fixture.bots)]
        offers = table.play_bots("watch_offers", dealt, codes, table.bots.guide)
        for part in ("verbs", "verbs_taken", "cards", "cards_taken"):
            seen.setdefault(part, Counter()).update(offers[part])
    verbs, cards = (
        sorted(
            each
            for each, count in seen[part].items()
            if count >= FEWEST_OFFERS and each not in seen[f"{part}_taken"]
        )
        for part in ("verbs", "cards")
    )
    return [table.runner.ids[card] for card in cards], [verb for verb in verbs if verb != "done"]


def _warning(game: Game, never: NeverChosen) -> Problem:
    moves = [f"the move '{verb}'" for verb in never.moves]
    what = listed([*moves, *(game.cards[key].name for key in never.cards)], 12)
    message = (
        f"In {never.games:,} games the {never.bot} bot never chose {what}, though it often could."
        " The figures say little about what it never chooses."
    )
    fix = "Either that never pays, or the bot has not found its use. Try it at the table."
    return Problem(shown(game.folder), None, "never-chosen", message, fix, "warning")

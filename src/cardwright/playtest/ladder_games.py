"""Measure a script's bots against each other, and find what they never choose."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import astuple
from functools import partial
from typing import Any

from cardwright.bots.names import HEURISTIC, LEARNED, SEARCH
from cardwright.bots.training import box_prints, deck_print, script_table
from cardwright.cards import Game
from cardwright.engine.state import RulesFault
from cardwright.playtest import ladder
from cardwright.playtest.lab.trials import Meeting
from cardwright.playtest.lab.wording import listed
from cardwright.playtest.ladder import Ladder, NeverChosen, Rung
from cardwright.playtest.runner import GameRunner
from cardwright.playtest.seating import PlaytestSetup
from cardwright.playtest.trainer import Trainer
from cardwright.problems import InputError, Problem
from cardwright.project import shown
from cardwright.project.cache import cached, fingerprint

# What was offered in fewer games may have been passed over by chance.
FEWEST_OFFERS = 20


def measure_bots(setup: PlaytestSetup, trainer: Trainer) -> tuple[Ladder | None, list[Problem]]:
    """The ladder, and warnings. A game that fails here costs only its rung."""
    game, batch, bots = setup.game, setup.batch(), setup.rules.bot_names()
    meetings, play = list(dict.fromkeys(setup.meetings)), GameRunner(game, 1, None, None).play
    tables = [[deck_print(batch.decks[deck]) for deck in meeting] for meeting in meetings]
    weights, games = fingerprint(trainer.learned.weights), ladder.quick_games(trainer.budget)
    inputs, problems = [box_prints(batch.box), tables, weights, trainer.budget], list[Problem]()

    def equals() -> list[Any]:
        rung, together, searches = ladder.among_equals(play, batch, meetings, trainer.budget)
        return [astuple(rung), together, searches]

    def climb(bot: str) -> Any:
        count = searches if bot == SEARCH else games
        return cached(
            trainer.folder,
            ["rung", bot, inputs],
            lambda: astuple(ladder.rung(play, batch, meetings, bot, count, together)),
        )

    try:
        first, together, searches = cached(trainer.folder, ["equals", inputs], equals)
    except InputError as error:
        return None, _warnings(error)
    rungs = [Rung(*first)]
    for bot in ladder.challengers(bots):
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
    table = script_table(setup.batch().box)
    seen: dict[str, Counter[Any]] = {}
    for _, fixture in ladder.ladder_fixtures(meetings, bot, games, True):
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

"""What a tuning may change, which line-ups it watches, and the share that it aims for."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from itertools import combinations, islice

from cardwright.cards import Game, with_settings
from cardwright.decks.files import reference_decks
from cardwright.playtest.lab.tuning.tunables import (
    Knob,
    find_knobs,
    knob_problems,
    with_all_tunable,
)
from cardwright.playtest.seating import PlaytestSetup, list_problems, plays_together
from cardwright.playtest.trials import Meeting
from cardwright.problems import InputError, UsageError, has_errors, suggest

_MOST_WATCHED = 8


def with_other_decks(setup: PlaytestSetup) -> tuple[PlaytestSetup, list[Meeting]]:
    """With the other reference decks, and the line-ups in which they meet the named ones."""
    game, named = setup.game, len(setup.decks)
    try:
        others = [] if setup.rules.shares_cards else reference_decks(game)
    except InputError:
        others = []
    others = [
        deck
        for deck in others
        if deck not in setup.decks and not has_errors(list_problems(game, deck, setup.players))
    ]
    if not others or named + len(others) < setup.players:
        return setup, []
    decks = [*setup.decks, *others]
    firsts = [at for at, deck in enumerate(decks) if decks.index(deck) == at]
    mixed = (each for each in combinations(firsts, setup.players) if each[0] < named <= each[-1])
    labels = [*setup.labels, *(deck.name for deck in others)]
    return replace(setup, decks=decks, labels=labels), list(islice(mixed, _MOST_WATCHED))


def aimed_share(setup: PlaytestSetup, win_rate: float | None, seed: int) -> float | None:
    """The share of wins to aim for, if the players win together."""
    may_be_together = setup.players == 1 or setup.game.script or win_rate is not None
    together = may_be_together and plays_together(setup, seed)
    if win_rate is not None and not together:
        raise UsageError("A win rate is for players who win or lose together. These are rivals.")
    return (win_rate or 50) / 100 if together else None


def changed_game(setup: PlaytestSetup, settings: Mapping[str, int]) -> Game:
    return with_settings(setup.game, settings, setup.rules.vocabulary)


def chosen_knobs(setup: PlaytestSetup, only: Sequence[str]) -> list[Knob]:
    game = setup.game
    if problems := list(knob_problems(game)):
        raise InputError(problems)
    if game.script:
        game = with_all_tunable(game, setup.rules.vocabulary.options_schema())
    knobs = find_knobs(game, {card for deck in setup.decks for card in deck.everything})
    at = ("balance", "tunable")
    if not knobs:
        message = "No number of these decks' cards, and no rule option, is marked as tunable."
        fix = "Add an entry such as `balance: {tunable: [{field: FIELD, min: 1, max: 9}]}`."
        raise InputError([game.source.problem(at, "tunable", message, fix)])

    def fits(knob: Knob, pattern: str) -> bool:
        return fnmatchcase(knob.key, pattern) or fnmatchcase(knob.key, f"{pattern}.*")

    for pattern in only:
        if not any(fits(knob, pattern) for knob in knobs):
            fix = suggest(
                pattern, (name for knob in knobs for name in (knob.key, knob.card) if name)
            )
            raise UsageError(f"No tunable number of these decks matches '{pattern}'. {fix}".strip())
    knobs = [knob for knob in knobs if not only or any(fits(knob, each) for each in only)]
    try:
        changed_game(setup, {knob.key: knob.at(knob.down) for knob in knobs})
        changed_game(setup, {knob.key: knob.at(knob.up) for knob in knobs})
    except UsageError as error:
        cause = str(error).splitlines()[0].removeprefix("A setting cannot be used. ")
        message = f"A tunable number may go further than the game allows. {cause}"
        problem = game.source.problem(at, "tunable", message, "Narrow its `min` and `max`.")
        raise InputError([problem]) from error
    return knobs

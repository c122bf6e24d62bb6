"""Play a game before and after a change, on the same seeds."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import Any

from cardwright.bots.names import need_training
from cardwright.cards import Game, with_settings
from cardwright.cards.variants import with_cards, with_options
from cardwright.decks import Deck
from cardwright.documents import Document
from cardwright.games.game_data import GameData, shared_deck
from cardwright.games.loading import load_rules, script_problems
from cardwright.playtest.lab.changed_decks import (
    as_recorded,
    denied_decks,
    relisted,
    replaced_place,
)
from cardwright.playtest.lab.comparison import Comparison, ComparisonTrial
from cardwright.playtest.referee import Batch
from cardwright.playtest.runner import GameRunner, Progress
from cardwright.playtest.seating import (
    DeckChoice,
    PlaytestSetup,
    admit,
    check_games,
    choose_decks,
    seat,
)
from cardwright.playtest.trainer import with_bots
from cardwright.playtest.wording import listed
from cardwright.problems import InputError, Problem, UsageError, has_errors
from cardwright.project import shown


def compare(
    game: Game,
    decks: Sequence[DeckChoice] = (),
    *,
    settings: Mapping[str, Any] = {},
    deck: DeckChoice | None = None,
    since: str | None = None,
    without: Sequence[str] = (),
    games: int = 400,
    seed: int = 1,
    bots: Sequence[str] | None = None,
    players: int | None = None,
    jobs: int | None = 1,
    cluster: str | None = None,
    progress: Progress | None = None,
    training: Progress | None = None,
) -> Comparison:
    """Before is the game as it stands, or as it was at the release `since`.

    After is the game as it stands, with `settings`, and with the list `deck` in place of the
    deck of its name, or else of the first of `decks`. Both play `games` games in each line-up.

    `without` names kinds of move that each side in turn is then denied. With it, `settings`
    hold both before and after.
    """
    game = game.untranslated
    without = list(dict.fromkeys([without] if isinstance(without, str) else without))
    if not settings and deck is None and since is None and not without:
        options = "--set KEY=VALUE, --deck DECK, --since RELEASE or --without MOVE"
        raise UsageError(f"Say what to compare: {options}.")
    if without and (deck is not None or since is not None):
        raise UsageError(
            "--without cannot go with --deck or --since. Name the decks that are to play."
        )
    if without and settings:
        game, settings = with_settings(game, settings, load_rules(game).vocabulary), {}
    check_games(games)
    runner, setup = GameRunner(game, jobs, cluster, progress), seat(game, decks, bots, players)
    change = [f"{key}={value}" for key, value in settings.items()]
    then, old, warnings = game, list(setup.decks), list(setup.warnings)
    if since is not None:
        then, old, notes = _released(setup, since, named=bool(decks))
        warnings += notes
        change.insert(0, f"all changes since {since}")

    now = with_settings(game, settings, setup.rules.vocabulary) if settings else game
    new, labels = list(setup.decks), [*setup.labels, *setup.labels]
    meetings = [each for each in setup.meetings if all(old[place].held for place in each)]
    pairs = [(each, tuple(len(old) + place for place in each)) for each in meetings]
    if deck is not None:
        (other,) = choose_decks(game, [deck])
        place = replaced_place(setup, other, named=bool(decks))
        label = other.name
        if label in setup.labels:
            label = PurePath(other.file).name or "the new list"
        change.append(f"{label} in place of {setup.labels[place]}")
        for number, (before, after) in enumerate(pairs):
            # Where a deck meets itself, only one side is changed.
            if place in before:
                side = before.index(place)
                pairs[number] = before, (*after[:side], len(labels), *after[side + 1 :])
        new.append(other)
        labels.append(label)
    if without:
        new, pairs = denied_decks(setup, without)
        labels += setup.labels
        change = [*game.settings, f"one side without {listed(without)}"]
    if settings:
        new = [relisted(now, each, each.held) for each in new]
    warnings += admit(now, new, setup.players)

    batch = Batch.of(GameData.of(then), [*old, *new], audited=False, recorded=False)
    batch = replace(batch, variants=(GameData.of(now),))
    trial = ComparisonTrial(batch, labels, pairs, setup.bots, games, seed)
    interrupted, adaptation = False, None
    try:
        if trial.names:
            # A release may have lacked the script's own bot, and then has the learned one.
            always = need_training(load_rules(then), setup.bots)
            setup, trainer = with_bots(setup, runner, training, always=always)
            warnings += setup.warnings
            first, second = (
                replace(game_data, weights=setup.weights if game_data.script else None)
                for game_data in (batch.game_data, *batch.variants)
            )
            trial.batch = replace(batch, game_data=first, variants=(second,))
            if trainer:
                trial.batch = trainer.for_each_side(trial.batch, trial.trial)
                adaptation = trainer.adaptation
        trial.play(runner.play)
    except KeyboardInterrupt:
        interrupted = True
    return Comparison(
        tuple(change),
        seed,
        setup.bots,
        trial.trial.games if trial.names else 0,
        trial.measures(),
        tuple(trial.untouched),
        tuple(dict.fromkeys(warnings)),
        interrupted,
        trial.shares_cards,
        adaptation,
    )


def _released(
    setup: PlaytestSetup, name: str, *, named: bool
) -> tuple[Game, list[Deck], list[Problem]]:
    """The game and its decks as they were. A deck that cannot be played there is empty."""
    from cardwright.press.releases.current import deck_key
    from cardwright.press.releases.record import read_release

    game = setup.game
    release, file = read_release(game, name), shown(game.folder / "releases")
    then = replace(game, options={}, cards={})
    # A game that had no script yet is played by today's.
    if release.script and release.script != game.script:
        manifest = {key: part for key, part in game.manifest.items() if key != "rules"}
        then = replace(then, manifest=manifest, script=release.script)
        then = replace(then, script_folder=f"{file}/{release.name}")
    try:
        rules = load_rules(then)
        vocabulary = rules.vocabulary
        then = with_options(then, Document(file, dict(release.options)), (), vocabulary)
        cards = [{**card.fields, "id": key} for key, card in release.cards.items()]
        then = with_cards(then, Document(file, cards), (), vocabulary)
        if has_errors(of_script := script_problems(then, playing=True)):
            raise InputError(one for one in of_script if one.severity == "error")
    except InputError as error:
        lead = f"Release {release.name} no longer fits this game's schemas and rules."
        problems = (replace(each, message=f"{lead} {each.message}") for each in error.problems)
        raise InputError(problems) from error

    if lacking := [bot for bot in setup.bots if bot.partition(":")[0] not in rules.bot_names()]:
        raise UsageError(f"Release {release.name} has no bot '{lacking[0]}'. Name other --bots.")
    fewest, most = rules.players
    if rules.shares_cards != setup.rules.shares_cards or not fewest <= setup.players <= most:
        raise UsageError(
            f"The script of release {release.name} is for other players or decks than today's,"
            " so their games cannot be compared."
        )
    if rules.shares_cards:
        return then, [shared_deck(then)], []
    decks, notes = [], []
    for deck in setup.decks:
        own = PurePath(deck.file).parent == PurePath(shown(game.folder / "decks"))
        record = release.decks.get(deck_key(deck)) if own else None
        if record is not None:
            decks.append(as_recorded(then, replace(deck, keys=record.keys), record.cards))
        elif newer := [game.cards[key].name for key in deck.held if key not in then.cards]:
            message = f"{deck.name} holds {newer[0]}, which release {release.name} did not have."
            if named:
                raise InputError([Problem(deck.file, None, "release", message, "Leave it out.")])
            notes.append(Problem(deck.file, None, "release", message, "It sits out.", "warning"))
            decks.append(Deck(deck.name, {}))
        else:
            decks.append(relisted(then, deck, deck.held))
    return then, decks, notes

"""A job's process: it reads its order, and writes its progress and its end as JSON lines."""

import json
import os
import signal
import sys
import threading
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from cardwright.cards import Game
from cardwright.decks import Deck
from cardwright.decks.drafts import draft_name, read_draft
from cardwright.decks.files import read_reference_deck, reference_files
from cardwright.games.loading import load_game, load_rules
from cardwright.problems import InputError, UsageError, suggest
from cardwright.project import Project

# No file has this name.
ITSELF = "/"
HEARTBEAT_SECONDS = 0.25

Order = Mapping[str, Any]
Progress = Callable[[int, int], None]


def run_job(order: Order, progress: Progress, training: Progress | None = None) -> dict[str, Any]:
    """Like the commands, it works from the files as they are, never from last good cards."""
    try:
        project = Project(Path(order["root"]), Path(order["output"]))
        game = load_game(order["game"], project=project, lang=order.get("lang") or None)
        if order["kind"] == "table":
            return {"state": "done", **_table(game, order, training)}
        if order["kind"] == "playtest" and load_rules(game).shares_cards:
            return {"state": "done", **_playtest(game, None, order, progress, training)}
        deck = _draft(game, order)
        if order["kind"] == "print":
            return {"state": "done", **_print(game, deck, order)}
        return {"state": "done", **_playtest(game, deck, order, progress, training)}
    except InputError as error:
        return {"state": "failed", "errors": list(map(str, error.problems))}
    except UsageError as error:
        return {"state": "failed", "errors": [str(error)]}


def _draft(game: Game, order: Order) -> Deck:
    deck, errors = read_draft(game, order["text"], order["name"])
    if errors:
        raise InputError(errors)
    return replace(deck, name=order.get("label") or draft_name(game, deck))


def _table(game: Game, order: Order, training: Progress | None) -> dict[str, Any]:
    from cardwright.web.games import table_data

    decks = [_draft(game.untranslated, order)] if "text" in order else order.get("decks", ())
    options = {key: order.get(key) for key in ("bots", "players", "seed")}
    game = replace(game, tried_look=order["look"] or None)
    data, _ = table_data(game, decks, **options, hurried=True, training=training)
    Path(order["file"]).write_text(json.dumps(data), encoding="ascii")
    return {}


def _print(game: Game, deck: Deck, order: Order) -> dict[str, Any]:
    from cardwright.api.printing import print_cards

    settings = {name: order[name] for name in ("paper", "mode", "theme")}
    printed = print_cards(
        game, deck=deck, look=order.get("look"), settings=settings, output=order["file"]
    )
    return {
        "cards": sum(printed.cards.values()),
        "pages": printed.pages,
        "instructions": printed.instructions,
        "warnings": list(map(str, printed.warnings)),
    }


def _playtest(
    game: Game, deck: Deck | None, order: Order, progress: Progress, training: Progress | None
) -> dict[str, Any]:
    """The deck against a reference deck in each of the other seats, if there are decks."""
    from cardwright.api.reporting import playtest_report
    from cardwright.playtest.batches import cores

    alone = deck is None or order["against"] == ITSELF
    rival = deck if alone else _reference(game, order["against"])
    report = playtest_report(
        game,
        [deck, *[rival] * (order["players"] - 1)] if deck and rival else (),
        games=order["games"],
        seed=order["seed"],
        players=order["players"],
        # One core is left for the page.
        jobs=max(1, cores() - 1),
        progress=progress,
        training=training,
    )
    Path(order["file"]).write_bytes(report.html(linked=True).encode("utf-8", "replace"))
    if report.games_page:
        Path(order["file"]).with_suffix(".games").write_bytes(report.games_page)
    (matchup,), figures = report.playtest.matchups, report.figures()
    # Against itself a deck can only break even; what there is to learn is the worth of a seat.
    own = (each for each in figures["standings"] if each["deck"] == matchup.decks[0])
    together, warnings = report.playtest.cooperative, list(map(str, report.playtest.warnings))
    if report.ladder and report.ladder.origin == "trained":
        from cardwright.playtest.trainer import advice_to_train

        warnings.append(advice_to_train(game))
    return {
        "deck": matchup.decks[0] if deck else None,
        "together": together,
        "players": order["players"],
        # What each seat would win if all were alike. Draws lower it, and shared wins raise it.
        "fair": sum(matchup.seat_wins) / order["players"] / matchup.games,
        "against": None if rival == deck or together else matchup.decks[1],
        "score": figures["seats"][0] if rival == deck or together else next(own),
        "draws": matchup.draws,
        "warnings": warnings,
    }


def _reference(game: Game, name: str) -> Deck:
    """Found among the game's own, as `load_deck` would take any file's path."""
    files = {file.name: file for file in reference_files(game)}
    if name not in files:
        raise UsageError(f"There is no reference deck '{name}'. {suggest(name, files)}".strip())
    deck, errors = read_reference_deck(game, files[name])
    if errors:
        raise InputError(errors)
    return deck


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # An engine that prints must not be taken for news.
    news, sys.stdout = os.fdopen(os.dup(1), "w", encoding="ascii"), sys.stderr
    os.dup2(2, 1)
    order, telling = json.loads(sys.stdin.buffer.readline()), threading.Lock()

    def tell(**message: Any) -> None:
        try:
            with telling:
                print(json.dumps(message), file=news, flush=True)
        except OSError:
            # The server has gone, and nobody wants the result.
            os._exit(1)

    # Waiting for standard input to close would be simpler, but on Windows a pending read
    # blocks the loading of libraries such as NumPy, and the start of workers.
    def beat() -> None:
        while not finished.wait(HEARTBEAT_SECONDS):
            tell()

    def advance(training: bool, done: int, total: int) -> None:
        tell(done=done, total=total, training=training)

    finished = threading.Event()
    threading.Thread(target=beat).start()
    try:
        tell(**run_job(order, partial(advance, False), partial(advance, True)))
    finally:
        finished.set()


if __name__ == "__main__":
    main()

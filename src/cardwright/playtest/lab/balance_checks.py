"""Mistakes under `balance:` in game.yaml."""

from dataclasses import replace

from cardwright.cards import Game
from cardwright.cards.fields import field_names
from cardwright.games.loading import load_rules
from cardwright.playtest.lab.plain_cards import stated_plain_cards
from cardwright.playtest.lab.tuning.tunables import knob_problems
from cardwright.problems import InputError, Problem, suggest


def balance_problems(game: Game) -> list[Problem]:
    """Only warnings, as the game can be printed and played without these."""
    if not game.has_rules or "balance" not in game.manifest:
        return []

    problems = list(knob_problems(game))
    known = field_names(game)
    for at, name in enumerate(game.manifest["balance"].get("cost", ())):
        if name not in known:
            message, fix = f"No card has a field '{name}'.", suggest(name, known)
            problems.append(game.source.problem(("balance", "cost", at), "cost", message, fix))
    for key in game.manifest["balance"].get("reasons", {}):
        if key not in game.cards:
            message, fix = f"No card has the id '{key}'.", suggest(key, game.cards)
            problems.append(
                game.source.problem(("balance", "reasons", key), "reasons", message, fix)
            )
    try:
        stated_plain_cards(game, load_rules(game).vocabulary)
    except InputError as error:
        problems += error.problems
    return [replace(problem, severity="warning") for problem in problems]

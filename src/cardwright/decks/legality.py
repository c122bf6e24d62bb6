"""Judge a deck by the rules in game.yaml."""

from cardwright.cards import Game
from cardwright.decks.deck import Deck
from cardwright.decks.kinds import KINDS, Rule, kind_of
from cardwright.decks.rule_context import KeyMissingError, RuleContext
from cardwright.problems import Problem

_SOURCES = {"rulebook": "Rulebook rule", "house": "House rule"}


def judge(game: Game, deck: Deck, players: int, *, partial: bool = False) -> list[Problem]:
    """One error for each broken rule, in the order of the rules.

    A `partial` deck has lines that could not be read, so only what those cannot mend is judged.
    """
    if strangers := [card for card in deck.everything if card not in game.cards]:
        message = f"{game.title} has no card with the id {', '.join(map(repr, strangers))}."
        return [Problem(deck.file, None, "unknown-card", message)]
    context = RuleContext(game.untranslated, deck, players)
    rules = game.manifest["deck"]["rules"]
    # A `whole` rule reports its own key, in the rulebook's name.
    ruled = {rule["whole"]["key"].lower() for rule in rules if "whole" in rule}
    problems = [
        Problem(
            deck.file, None, "deck-key", f"The list has no '{key.title}:' line.", key.how_to_add()
        )
        for name, key in context.keys.items()
        if key.declared["required"] and name not in {*deck.keys, *ruled} and not partial
    ]
    for rule in rules:
        kind = kind_of(rule)
        if partial and not _broken_for_good(kind, rule[kind]):
            continue
        try:
            breach = KINDS[kind](context, rule[kind])
        except KeyMissingError:
            continue
        if breach:
            message = f"{_SOURCES[rule['source']]} '{rule['id']}': {rule['says']} {breach.what}"
            problems.append(Problem(deck.file, breach.line, rule["id"], message, breach.fix))
    return problems


def _broken_for_good(kind: str, rule: Rule) -> bool:
    """Whether a breach would stand whatever other cards the list turns out to have."""
    if kind == "count":
        return not rule.keys() & {"min", "exactly"}
    return kind in ("every", "copies", "same", "points")

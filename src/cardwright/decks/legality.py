"""Judge a deck by the rules in game.yaml. Each kind of rule gives its breach, or None."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from math import ceil, floor
from typing import Any

from cardwright.cards import Card, Game
from cardwright.cards.fields import field_of
from cardwright.decks.deck import Deck
from cardwright.decks.rule_context import Breach, KeyMissingError, RuleContext, value_in_words
from cardwright.decks.selectors import bounds_in_words, limits, passes, within
from cardwright.problems import Problem

Rule = Mapping[str, Any]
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


def every(context: RuleContext, rule: Rule) -> Breach | None:
    match = context.filled(rule["match"])
    groups: dict[str, list[Card]] = {}
    for card in context.chosen(rule):
        values = {name: field_of(context.game, card, name) for name in match}
        wrong = [name for name, test in match.items() if not passes(values[name], test)]
        if wrong:
            has = " and ".join(f"{name} {value_in_words(values[name])}" for name in wrong)
            groups.setdefault(has, []).append(card)
    if not groups:
        return None
    what = "; ".join(
        f"{context.cite(cards)} {'has' if len(cards) == 1 else 'have'} {has}"
        for has, cards in groups.items()
    )
    first = next(iter(groups.values()))[0]
    fix = f"Use only cards with {context.describe(rule['match'])}."
    return Breach(f"{what}.", fix, context.line(first))


def share(context: RuleContext, rule: Rule) -> Breach | None:
    cards = context.chosen(rule)
    matching = context.matching(cards, rule["match"])
    total, have = context.copies(cards), context.copies(matching)
    # Exact fractions: in floating point, 0.28 of 25 cards is more than 7.
    part = {end: Fraction(str(rule[end])) * total for end in ("over", "min", "max") if end in rule}
    fewest = max(floor(part.get("over", -1)) + 1, ceil(part.get("min", 0)))
    most = floor(part.get("max", total))
    if not total or fewest <= have <= most:
        return None
    kind = context.describe(rule["match"])
    what = f"{have} of these {total} cards {'has' if have == 1 else 'have'} {kind}"
    if have > most:
        what += f", and at most {most} may: {context.cite(matching, copies=True)}."
        return Breach(what, f"Swap {have - most} of them for other cards.")
    ids = {card.id for card in matching}
    others = context.cite((card for card in cards if card.id not in ids), copies=True)
    what += f", and {fewest} must. The others are {others}."
    return Breach(what, f"Swap {fewest - have} of those for cards with {kind}.")


def count(context: RuleContext, rule: Rule) -> Breach | None:
    cards = context.chosen(rule)
    times = context.players if rule.get("per_player") else 1
    total = sum(
        (1 if rule.get("distinct") else context.held[card.id]) * _weight(card, rule)
        for card in cards
    )
    if within(total, rule, times):
        return None
    low, high = limits(rule, times)
    if high == 0 and "sum" not in rule and cards:
        fix = f"Remove {'it' if len(cards) == 1 else 'them'}."
        return Breach(f"The list has {context.cite(cards)}.", fix, context.line(cards[0]))
    what = f"The list has {total or 'none'}{' different' if rule.get('distinct') and total else ''}"
    if "sum" in rule:
        what = f"Their {rule['sum']} adds up to {total}"
    what += f" and needs {bounds_in_words(rule, times)}"
    what += f" for {context.players} players" if rule.get("per_player") else ""
    if low is not None and total < low:
        return Breach(f"{what}.", f"Add {low - total}{' to it' if 'sum' in rule else ''}.")
    what += f": {context.cite(cards, copies=True)}" if 0 < len(cards) <= 15 else ""
    return Breach(f"{what}.", f"Remove {total - (high or 0)}{' from it' if 'sum' in rule else ''}.")


def _weight(card: Card, rule: Rule) -> Any:
    value = card.fields.get(rule["sum"], 0) if "sum" in rule else 1
    return value if isinstance(value, int | float) else 0


def copies(context: RuleContext, rule: Rule) -> Breach | None:
    over: list[tuple[Card, int]] = []
    for card in context.chosen(rule):
        own = card.fields.get(rule.get("unless", ""))
        limit = own if type(own) is int else rule["max"]
        if context.held[card.id] > limit:
            over.append((card, limit))
    if not over:
        return None
    what = f"The list has {context.cite((card for card, _ in over), copies=True)}."
    fix = ", ".join(f"{card.name} to {limit}" for card, limit in over)
    return Breach(what, f"Cut {fix}.", context.line(over[0][0]))


def whole(context: RuleContext, rule: Rule) -> Breach | None:
    key, deck, cards = context.keys[rule["key"].lower()], context.deck, context.game.cards
    groups = key.groups()
    unpicked = deck.listed.keys() - deck.picked.keys()
    strays = [cards[card] for ids in groups.values() for card in ids if card in unpicked]
    if key.name not in deck.keys:
        if strays:
            what = f"The list has {context.cite(strays)}, which is not one whole {key.name}."
            return Breach(what, f"Remove those lines. {key.how_to_add()}", context.line(strays[0]))
        if key.declared["required"]:
            return Breach(f"The list has no '{key.title}:' line.", key.how_to_add())
        return None
    value = deck.keys[key.name]
    own = [cards[card] for card in groups.get(value, ())]
    named = [card for card in own if card.id in deck.repeated]
    faults = []
    if strays:
        faults.append(
            f"{context.cite(strays)} {'is' if len(strays) == 1 else 'are'} not of {value}"
        )
    if named and (missing := [card.name for card in own if card.id not in deck.repeated]):
        faults.append(f"{context.cite(named)} must be listed with {', '.join(missing)}")
    if doubled := [card for card in named if deck.repeated[card.id] > 1]:
        faults.append(f"{context.cite(doubled)} may be listed only once")
    if not faults:
        return None
    fix = f"Remove those lines: '{key.title}: {value}' alone gives all its cards."
    return Breach("; ".join(faults) + ".", fix, context.line((strays or doubled or named)[0]))


def needs(context: RuleContext, rule: Rule) -> Breach | None:
    # Cards that need the same card can use the same copies, so the greatest need counts.
    lacking: dict[str, tuple[int, Card]] = {}
    for card in context.chosen(rule):
        for other, wanted in card.needs.items():
            if wanted > max(context.held.get(other, 0), lacking.get(other, (0,))[0]):
                lacking[other] = wanted, card
    if not lacking:
        return None
    names = {other: context.game.cards[other].name for other in lacking}
    what = "; ".join(f"{card.name} needs {n} {names[id]}" for id, (n, card) in lacking.items())
    add = ", ".join(f"{n - context.held.get(id, 0)} {names[id]}" for id, (n, _) in lacking.items())
    return Breach(f"{what}.", f"Add {add}.", context.line(next(iter(lacking.values()))[1]))


def same(context: RuleContext, rule: Rule) -> Breach | None:
    groups: dict[str, list[Card]] = {}
    for card in context.chosen(rule):
        if (value := field_of(context.game, card, rule["field"])) is not None:
            groups.setdefault(value_in_words(value), []).append(card)
    if len(groups) < 2:
        return None
    what = "; ".join(f"{value} in {context.cite(cards)}" for value, cards in groups.items())
    line = context.line(min(groups.values(), key=context.copies)[0])
    return Breach(f"The {rule['field']} is {what}.", f"Keep to one {rule['field']}.", line)


def points(context: RuleContext, rule: Rule) -> Breach | None:
    key = context.keys[rule["key"].lower()]
    if key.name not in context.deck.keys:
        raise KeyMissingError(key.name)
    given = key.points(context.deck.keys[key.name])
    by_name = {name.casefold(): number for name, number in given.items()}
    names = given if key.declared["points"] is True else key.declared["points"]
    tests = [
        ("the total", sum(given.values()), rule.get("total", {})),
        ("the number of names", sum(map(bool, given.values())), rule.get("names", {})),
        *((name, given.get(name, 0), rule.get("each", {})) for name in names),
        *((name, by_name.get(name.casefold(), 0), one) for name, one in rule.get("of", {}).items()),
    ]
    failed = [(name, number, one) for name, number, one in tests if not within(number, one)]
    if not failed:
        return None
    what = ", ".join(f"{name} is {number}" for name, number, _ in failed)
    fix = ", ".join(f"{name} {bounds_in_words(one)}" for name, _, one in failed)
    return Breach(f"In {key.title}, {what}.", f"Make {fix}.", context.key_line(key.name))


KINDS: dict[str, Callable[[RuleContext, Rule], Breach | None]] = {
    kind.__name__: kind for kind in (every, share, count, copies, whole, needs, same, points)
}


def kind_of(rule: Rule) -> str:
    return next(kind for kind in KINDS if kind in rule)

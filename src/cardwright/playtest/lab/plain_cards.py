"""The plain cards that other cards are measured against."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median, pstdev

from cardwright.cards import Card, Game, Vocabulary
from cardwright.cards.names import slug
from cardwright.cards.variants import with_cards

# Numbers that say nothing about how a card plays.
_PRINTED_ONLY = ("number", "quantity")


def stated_plain_cards(game: Game, vocabulary: Vocabulary) -> list[Card]:
    """Those of game.yaml. Raises InputError."""
    stated = game.manifest.get("balance", {}).get("plain", ())
    if not stated:
        return []
    cards = with_cards(game, game.source, ("balance", "plain"), vocabulary).cards
    return [cards[str(card.get("id") or slug(str(card["name"])))] for card in stated]


def plain_card_for(
    game: Game, card: Card, stated: Sequence[Card], sentence_fields: Sequence[str] = ()
) -> Card | None:
    """A stated one of its type, or else of its pile, or else the pile's most ordinary card.

    Of several of its type, that which shares the most words with it, such as a colour.
    """
    pile = game.pile_of(card)
    words = {name: value for name, value in card.fields.items() if isinstance(value, str)}
    fitting = [each for each in stated if each.type == card.type]
    fitting.sort(key=lambda each: -sum(each.fields.get(k) == word for k, word in words.items()))
    fitting += [each for each in stated if game.pile_of(each) == pile]
    return fitting[0] if fitting else _most_ordinary(game, pile, sentence_fields)


def describe(cards: Sequence[Card]) -> str:
    """Each with its numbers."""
    texts = []
    for card in cards:
        numbers = ", ".join(f"{name} {value:g}" for name, value in numbers_of(card).items())
        texts.append(f"{card.name} ({numbers})" if numbers else card.name)
    return "; ".join(texts)


def numbers_of(card: Card) -> dict[str, float]:
    return {
        name: value
        for name, value in card.fields.items()
        if type(value) in (int, float) and name not in _PRINTED_ONLY
    }


def _most_ordinary(game: Game, pile: str, sentence_fields: Sequence[str]) -> Card | None:
    """Of the pile's commonest type, without rules, and with numbers nearest to the medians.

    If every card has sentences, one is stripped of them.
    """
    brought = {key for card in game.cards.values() for key in card.brings}
    cards = [c for _, c in sorted(game.cards.items()) if game.pile_of(c) == pile]
    types = [card.type for card in cards]

    def oddness(card: Card) -> tuple[int, float]:
        distance = 0.0
        for name, value in numbers_of(card).items():
            peers = [numbers_of(each).get(name, 0) for each in cards if each.type == card.type]
            distance += abs(value - median(peers)) / (pstdev(peers) or 1)
        return -types.count(card.type), distance

    def has_rules(card: Card) -> bool:
        sentences = any(card.fields.get(name) for name in sentence_fields)
        return bool(sentences or card.rules_markup or card.needs or card.brings)

    # A script's tokens are cards of which no copy is printed.
    own = [c for c in cards if c.id not in brought and (c.fields.get("quantity", 1) or game.engine)]
    if bare := [card for card in own if not has_rules(card)]:
        return min(bare, key=oddness)
    return _stripped(min(own, key=oddness), sentence_fields) if own and sentence_fields else None


def _stripped(card: Card, sentence_fields: Sequence[str]) -> Card:
    name, dropped = f"{card.name} without its text", (*sentence_fields, "abilities")
    fields = {key: value for key, value in card.fields.items() if key not in dropped}
    return replace(
        card, name=name, fields=fields | {"name": name}, rules_markup="", needs={}, brings={}
    )

"""Where to look for cards."""

from cardwright.script.declarations import phrase
from cardwright.script.generated_stubs import pile_of, play_area_of
from cardwright.script.kinds import (
    Among,
    Filter,
    PileName,
    Qualifier,
    Who,
    Zone,
    cards_in,
    fits,
    found,
    players_of,
    qualifies,
)
from cardwright.script.piles import cards_in_play
from cardwright.script.table import Card, Use, game


@phrase(
    Zone,
    "{who:owner} {pile}",
    "the {pile} of {who}",
    example="Return a creature from your discard pile to your hand.",
)
def their_pile(use: Use, who: Who, pile: PileName) -> list[Card]:
    if use._scoring and pile_of(use.you, pile).name == "deck":
        return cards_of(use)
    cards: list[Card] = []
    for player in players_of(who, use):
        cards.extend([card for card in pile_of(player, pile) if card not in cards])
    return cards


@phrase(Zone, "(the|) {pile}", flags="fallback", example="Draw a card for each card in the trash.")
def the_pile(use: Use, pile: PileName) -> list[Card]:
    cards = pile_of(use.actor, pile)
    return cards_of(use) if use._scoring and cards.name == "deck" else list(cards)


@phrase(Zone, "(a|any|all|both) {pile}", example="Exile a card from any discard pile.")
def all_piles(use: Use, pile: PileName) -> list[Card]:
    cards: list[Card] = []
    for player in [use.you] + use.you.rivals:  # noqa: RUF005
        cards.extend([card for card in pile_of(player, pile) if card not in cards])
    return cards


@phrase(
    Zone,
    "(play|the battlefield|the field|the board)",
    flags="play",
    example="Gain 1 life for each creature in play.",
)
def in_play() -> list[Card]:
    return cards_in_play()


@phrase(
    Zone,
    "your (play area|battlefield|field|board)",
    flags="play",
    example="Gain 1 life for each creature on your board.",
)
def your_play_area(use: Use) -> list[Card]:
    return list(play_area_of(use.you))


@phrase(
    Zone,
    "[{who:owner}] {first} (or|and|and/or|/) [your|their] {second}",
    example="Trash a card from your hand or discard pile.",
)
def two_piles(use: Use, who: Who | None, first: PileName, second: PileName) -> list[Card]:
    if who is None:
        return the_pile(use, first) + the_pile(use, second)
    return their_pile(use, who, first) + their_pile(use, who, second)


@phrase(Among, "{filter}", flags="plain fallback", example="Destroy target creature.")
def nearby(use: Use, around: list[Card], filter: Filter) -> list[Card]:
    return [card for card in around if fits(filter, use, card)]


@phrase(
    Among,
    "{filter:!long} (in|from|on|out of) {zone} [{qualifier}]",
    flags="placed",
    example="Return a creature from your discard pile to your hand.",
)
def located(use: Use, filter: Filter, zone: Zone, qualifier: Qualifier | None) -> list[Card]:
    cards = nearby(use, cards_in(zone, use), filter)
    return cards if qualifier is None else [c for c in cards if qualifies(qualifier, use, c)]


@phrase(
    Among,
    "{filter} [that] you own",
    flags="placed",
    example="Worth 1 point for every 10 cards you own.",
)
def owned(use: Use, filter: Filter) -> list[Card]:
    return nearby(use, cards_of(use), filter)


def cards_of(use: Use) -> list[Card]:
    return [card for card in game._cards if card.pile.owner is use.you]


@phrase(
    Among,
    "{filter} [that] {who:!owner} have",
    needs="token_type !market",
    flags="fallback",
    example="Gain 1 life for each creature you have.",
)
def had(use: Use, around: list[Card], filter: Filter, who: Who) -> list[Card]:
    return [card for card in nearby(use, around, filter) if card._holder in players_of(who, use)]


@phrase(
    Among,
    "{filter} [that] you have in [your] {pile}",
    flags="placed",
    example="Gain 1 life for each card you have in hand.",
)
def had_in(use: Use, filter: Filter, pile: PileName) -> list[Card]:
    return nearby(use, list(pile_of(use.you, pile)), filter)


@phrase(
    Among,
    "{filter} ([from] among them|among those|revealed [this way]|from them|from those)",
    "revealed {filter}",
    flags="needs-shown placed",
    example="Reveal the top 3 cards of your deck. Put a creature from among them into your hand.",
)
def among_shown(use: Use, filter: Filter) -> list[Card]:
    return nearby(use, use._shown or [], filter)


@phrase(
    Among,
    "{filter} [that] you have",
    needs="market",
    flags="all-you-have",
    example="Worth 1 point for each Silver you have.",
)
def had_in_all(use: Use, filter: Filter) -> list[Card]:
    return owned(use, filter)


@phrase(
    Among,
    "{among:!inclusive,!enemy} , including (your own|yours|this [card|creature]) ,",
    flags="inclusive",
    example="Deal 1 damage to every creature, including your own.",
)
def including(use: Use, around: list[Card], among: Among) -> list[Card]:
    return found(among, use, around)


@phrase(
    Zone,
    "it",
    flags="needs-shown",
    example="Reveal your hand. If it has no spells, draw a card.",
)
def shown_pile(use: Use) -> list[Card]:
    return (use._shown or []).copy()


@phrase(
    Among,
    "{filter:!long} [that] {who:!owner} (control^|have in play|have out) [[and] {qualifier}]",
    example="Destroy a creature you control.",
)
def controlled(
    use: Use, around: list[Card], filter: Filter, who: Who, qualifier: Qualifier | None
) -> list[Card]:
    seats = players_of(who, use)
    cards = cards_in_play()
    # One that is just leaving play is no longer in its pile.
    cards.extend([card for card in around if card.in_play and card not in cards])
    cards = nearby(use, [card for card in cards if card._holder in seats], filter)
    return cards if qualifier is None else [c for c in cards if qualifies(qualifier, use, c)]

"""Cards that a player chooses, or that chance does."""

from cardwright.script.abilities import can_target
from cardwright.script.chance import pick
from cardwright.script.decisions import choose, may_choose
from cardwright.script.declarations import phrase
from cardwright.script.generated_stubs import deck_of
from cardwright.script.kinds import (
    Among,
    Amount,
    Cards,
    Condition,
    Group,
    Number,
    Players,
    Stat,
    Zone,
    amount_of,
    cards_in,
    choose_cards,
    found,
    holds,
    members,
)
from cardwright.script.phrases.references import named, scaled, unshielded
from cardwright.script.piles import cards_in_play
from cardwright.script.standard_actions import refill_deck
from cardwright.script.table import Card, Seat, Use
from cardwright.script.traits import current

ANY_NUMBER = 1_000


@phrase(Cards, "{group}", flags="plain fallback names-card", example="Destroy all creatures.")
def these_cards(use: Use, around: list[Card], group: Group) -> list[Card]:
    cards = named(use, members(group, use, around))
    use.done = len(cards) > 0
    return cards


@phrase(
    Cards,
    "{zone:!play,owned}",
    "(your|their) (entire|whole) {zone}",
    flags="names-card many placed",
    example="Discard your hand.",
)
def whole_pile(use: Use, zone: Zone) -> list[Card]:
    return named(use, [card for card in cards_in(zone, use) if card is not use.this])


def choices(use: Use, cards: list[Card], taken: list[Card], aimed: bool) -> list[Card]:
    """Like cards that are out of play, and that the player knows, are one choice."""
    options: list[Card] = []
    bit = use.actor._bit
    for card in cards:
        if card in taken:
            continue
        if card.in_play:
            if not aimed or can_target(card, use.actor):
                options.append(card)
        elif not card._known & bit or not any(_alike(card, other, bit) for other in options):
            options.append(card)
    return options


def _alike(card: Card, other: Card, bit: int) -> bool:
    return card._face is other._face and card.pile is other.pile and other._known & bit != 0


def out_of_reach(use: Use, verb: str) -> list[Card]:
    """Other players' cards cannot be sacrificed, and to choose one is to target it."""
    others = [card for card in cards_in_play() if card._holder is not use.actor]
    return [card for card in others if verb == "sacrifice" or not can_target(card, use.actor)]


def _left(use: Use, among: Among, around: list[Card], taken: list[Card], aimed: bool) -> list[Card]:
    return choices(use, found(among, use, around), taken, aimed)


def picked(
    use: Use, among: Among, around: list[Card], verb: str, least: int, most: int
) -> list[Card]:
    taken: list[Card] = []
    # "In play" only says where the target is. A player who gives a card up does not target it.
    aimed = verb == "target" or (use.actor is use.you and verb in ("choose", "put"))
    # A spell does not choose itself from the pile that it is on its way to.
    skipped = [] if use.this.in_play else [use.this]
    if not aimed:
        skipped.extend(out_of_reach(use, verb))
    # The options stand in the decision's own line, so that a bot's guess works them out anew.
    while len(taken) < most and _left(use, among, around, taken + skipped, aimed):
        if len(taken) < least:
            taken.append(choose(use.actor, verb, _left(use, among, around, taken + skipped, aimed)))
        elif card := may_choose(use.actor, verb, _left(use, among, around, taken + skipped, aimed)):
            taken.append(card)
        else:
            break
    use.done = len(taken) >= max(least, 1)
    if any(card.in_play for card in taken):
        use._chosen = taken
    return named(use, taken)


@phrase(
    Cards,
    "[a] target {among:singular}",
    "(any|a chosen|any target|any one) {among:singular}",
    "{among:singular}",
    flags="names-card chooses target fallback",
    example="Destroy target creature.",
)
def target(use: Use, around: list[Card], verb: str, among: Among) -> list[Card]:
    return picked(use, among, around, verb, 1, 1)


@phrase(
    Cards,
    "a other target {among:singular}",
    flags="names-card chooses target",
    example="Target creature gets +1/+1. Another target creature gets -1/-1.",
)
def another_target(use: Use, around: list[Card], verb: str, among: Among) -> list[Card]:
    others = [card for card in around if card is not use.this and card not in use._it]
    return picked(use, among, others, verb, 1, 1)


@phrase(
    Cards,
    "{amount} [different] [target|of] {among:counted} [of their choice]",
    flags="names-card chooses target",
    example="Discard 2 cards.",
)
def some(use: Use, around: list[Card], verb: str, amount: Amount, among: Among) -> list[Card]:
    wanted = amount_of(amount, use)
    # "You may discard 2 cards" cannot be half done.
    if use._agreed and verb != "target" and len(found(among, use, around)) < wanted:
        wanted = 0
    return picked(use, among, around, verb, wanted, wanted)


@phrase(
    Cards,
    "up to {amount} [target|of] {among:counted} [of their choice]",
    flags="names-card chooses",
    example="Exhaust up to 2 creatures.",
)
def up_to(use: Use, around: list[Card], verb: str, amount: int, among: Among) -> list[Card]:
    return picked(use, among, around, verb, 0, amount)


@phrase(
    Cards,
    "any number of [target] {among:plural}",
    "any {among:plural}",
    "as many {among:plural} as you (like|want|wish)",
    "as many {among:plural} as",
    flags="names-card chooses many",
    example="Discard any number of cards.",
)
def any_number(use: Use, around: list[Card], verb: str, among: Among) -> list[Card]:
    return picked(use, among, around, verb, 0, ANY_NUMBER)


@phrase(
    Cards,
    "{amount} random {among:counted}",
    "{amount} {among} , (at random|chosen at random|randomly|random)",
    flags="names-card chooses",
    example="Deal 2 damage to a random enemy creature.",
)
def at_random(use: Use, around: list[Card], amount: int, among: Among) -> list[Card]:
    left = [card for card in found(among, use, around) if card.in_play or card is not use.this]
    taken: list[Card] = []
    while left and len(taken) < amount:
        taken.append(pick(left))
        left.remove(taken[-1])
    use.done = len(taken) == amount
    return named(use, taken)


@phrase(
    Cards,
    "a other random {among}",
    flags="names-card chooses",
    example="When this dies, give another random friendly creature +1/+1.",
)
def another_at_random(use: Use, around: list[Card], among: Among) -> list[Card]:
    return at_random(use, [card for card in around if card is not use.this], 1, among)


@phrase(
    Cards,
    "{cards:chooses,!both,!if} of your choice",
    example="Target opponent reveals their hand and discards a card of your choice.",
)
def of_your_choice(use: Use, around: list[Card], verb: str, cards: Cards) -> list[Card]:
    actor = use.actor
    use.actor = use.you
    chosen = choose_cards(cards, use, around, verb)
    use.actor = actor
    return chosen


def _extreme(use: Use, cards: list[Card], verb: str, stat: int, sign: int) -> list[Card]:
    """Of equals, the player chooses."""
    best = max([sign * current(card, stat) for card in cards], default=0)
    equals = [card for card in cards if sign * current(card, stat) == best]
    use.done = len(equals) > 0
    return named(use, [choose(use.actor, verb, equals)] if len(equals) > 1 else equals)


@phrase(
    Cards,
    "(the|) {among:singular} with the (highest|most|greatest) {stat}",
    "the (highest) {stat} {among:singular}",
    "(the|) {among:singular} with the (highest|most|greatest) {stat} (.|,) (if there is a"
    " tie|if tied|in a tie|on a tie) , you (choose|pick)",
    flags="names-card chooses",
    example="Destroy the enemy creature with the highest attack.",
)
def highest(use: Use, around: list[Card], verb: str, among: Among, stat: Stat) -> list[Card]:
    return _extreme(use, found(among, use, around), verb, stat, 1)


@phrase(
    Cards,
    "(the|) {among:singular} with the (lowest|least) {stat}",
    "the (lowest) {stat} {among:singular}",
    "(the|) {among:singular} with the (lowest|least) {stat} (.|,) (if there is a tie|if"
    " tied|in a tie|on a tie) , you (choose|pick)",
    flags="names-card chooses",
    example="Destroy the enemy creature with the lowest health.",
)
def lowest(use: Use, around: list[Card], verb: str, among: Among, stat: Stat) -> list[Card]:
    return _extreme(use, found(among, use, around), verb, stat, -1)


@phrase(
    Cards,
    "(the|) top [{amount:!article}] card~ (of|from|in) {whose:owner} (deck|library|draw pile)",
    "{amount} card from the top of {whose:owner} (deck|library|draw pile)",
    "the top [{amount:!article}] card",
    "{whose:owner} top [{amount:!article}] card",
    "[the] top {amount:!article}",
    flags="names-card placed top",
    example="Discard the top 2 cards of your deck.",
)
def top_cards(use: Use, whose: Players | None, amount: int = 1) -> list[Card]:
    cards: list[Card] = []
    use._looked = amount
    for player in [use.actor] if whose is None else unshielded(use, whose):
        cards.extend(top_of(player, scaled(use, amount)))
    use.done = len(cards) > 0
    return named(use, cards)


def top_of(player: Seat, count: int) -> list[Card]:
    """The topmost first."""
    if len(deck_of(player)) < count:
        refill_deck(player)
    return list(reversed(deck_of(player)._cards))[:count]


def from_shown(use: Use, verb: str, least: int, most: int) -> list[Card]:
    left = (use._it if use._shown is None else use._shown).copy()
    taken: list[Card] = []
    while left and len(taken) < most:
        if len(taken) < least:
            taken.append(choose(use.actor, verb, choices(use, left, [], False)))
        elif card := may_choose(use.actor, verb, choices(use, left, [], False)):
            taken.append(card)
        else:
            break
        left.remove(taken[-1])
    use.done = len(taken) >= max(least, 1)
    return named(use, taken)


@phrase(
    Cards,
    "{amount:!article} (of them|of those [card])",
    flags="names-card needs-card chooses placed of-them",
    example="Look at the top 3 cards of your deck. Put one of them into your hand.",
)
def some_shown(use: Use, verb: str, amount: int) -> list[Card]:
    return from_shown(use, verb, amount, amount)


@phrase(
    Cards,
    "up to {amount} (of them|of those [card]|)",
    flags="needs-shown names-card chooses placed",
    example="Look at the top 3 cards of your deck. Put up to 2 of them into your hand.",
)
def up_to_shown(use: Use, verb: str, amount: int) -> list[Card]:
    return from_shown(use, verb, 0, amount)


@phrase(
    Cards,
    "any (number of them|of them|number)",
    flags="needs-shown names-card chooses placed many",
    example="Look at the top 3 cards of your deck. Discard any number of them.",
)
def any_shown(use: Use, verb: str) -> list[Card]:
    return from_shown(use, verb, 0, ANY_NUMBER)


@phrase(
    Cards,
    "{first:!both} and {second}",
    flags="both many fallback",
    example="When this attacks, give this and target creature +1 attack.",
)
def both(use: Use, around: list[Card], verb: str, first: Cards, second: Cards) -> list[Card]:
    cards = choose_cards(first, use, around, verb)
    done = use.done
    more = choose_cards(second, use, [card for card in around if card not in cards], verb)
    use.done = use.done and done
    return named(use, cards + more)


@phrase(
    Cards,
    "{cards:chooses,!both} if {condition:needs-card}",
    "{cards:top,!chooses,!both} if {condition:needs-card}",
    flags="if",
    example="Destroy target creature if it is damaged.",
)
def only_if(
    use: Use, around: list[Card], verb: str, cards: Cards, condition: Condition
) -> list[Card]:
    chosen = choose_cards(cards, use, around, verb)
    return _those(use, chosen, condition, True)


def _those(use: Use, cards: list[Card], condition: Condition, wanted: bool) -> list[Card]:
    kept: list[Card] = []
    for card in cards:
        use._it = [card]
        kept.extend([card] if holds(condition, use) == wanted else [])
    use.done = len(kept) > 0
    return named(use, kept)


@phrase(
    Cards,
    "[the] {amount}",
    flags="needs-shown names-card chooses placed bare-count",
    example="Look at the top 3 cards of your deck. Keep one and discard the rest.",
)
def so_many_shown(use: Use, verb: str, amount: Number) -> list[Card]:
    return from_shown(use, verb, amount, amount)


@phrase(
    Cards,
    "its",
    flags="needs-card placed reserved its",
    example="Exhaust target creature and double its attack.",
)
def its(use: Use) -> list[Card]:
    return use._it


@phrase(
    Cards,
    "{cards:chooses,!both} unless {condition:needs-card}",
    flags="if",
    example="Destroy target creature unless it has flying.",
)
def only_unless(
    use: Use, around: list[Card], verb: str, cards: Cards, condition: Condition
) -> list[Card]:
    return _those(use, choose_cards(cards, use, around, verb), condition, False)

"""What may follow "if" or "while"."""

from cardwright.script.declarations import condition, phrase
from cardwright.script.generated_stubs import counter_of, hand_of, pile_of
from cardwright.script.kinds import (
    Among,
    Condition,
    Counter,
    Filter,
    Limit,
    Number,
    PileName,
    Who,
    Zone,
    cards_in,
    fits,
    found,
    holds,
    players_of,
    within,
)
from cardwright.script.phrases.zones import owned
from cardwright.script.piles import cards_in_play
from cardwright.script.table import Seat, Use, game


@phrase(
    Condition,
    "(you|they) (do|did) [so]",
    flags="needs-deed",
    example="You may discard a card. If you do, draw 2 cards.",
)
def you_did(use: Use) -> bool:
    return use.done


@phrase(
    Condition,
    "(you|they) (dont|cant)",
    flags="needs-deed",
    example="Discard a card. If you can't, lose 2 life.",
)
def you_did_not(use: Use) -> bool:
    return not use.done


def is_enough(use: Use, count: int, limit: Limit | None, least: int) -> bool:
    return count >= least if limit is None else within(limit, use, count)


def _about(use: Use, player: Seat) -> bool:
    """The condition holds for this player, who is "they" from here on."""
    use._player = use._player if player is use.you else player
    return True


def _controlled(use: Use, player: Seat, filter: Filter) -> int:
    return len([c for c in cards_in_play() if c._holder is player and fits(filter, use, c)])


@condition(
    "{who:!each} control^ (a|any|{limit}|{least}) {filter:counted}",
    "{who:!each} have (a|any|{limit}|{least}) {filter} (in play|out|on the"
    " (field|board|battlefield))",
    example="If you control 3 or more creatures, draw a card.",
)
def controls(use: Use, who: Who, filter: Filter, limit: Limit | None, least: Number = 1) -> bool:
    players = players_of(who, use)
    return any(
        _about(use, one)
        for one in players
        if is_enough(use, _controlled(use, one, filter), limit, least)
    )


@condition(
    "you dont (control|have) (a|any) {filter:creature}",
    example="If you don't control a creature, draw a card.",
)
def controls_none(use: Use, filter: Filter) -> bool:
    return _controlled(use, use.you, filter) == 0


@condition(
    "{who:!each} (have^|is holding|hold) (a|any|{limit}|{least}) {filter:counted} in"
    " [your|their] {pile}",
    example="If you have 2 or fewer cards in hand, draw a card.",
)
def holds_cards(
    use: Use, who: Who, filter: Filter, pile: PileName, limit: Limit | None, least: Number = 1
) -> bool:
    for player in players_of(who, use):
        count = len([card for card in pile_of(player, pile) if fits(filter, use, card)])
        if is_enough(use, count, limit, least):
            return _about(use, player)
    return False


@condition("you are holding (a|any) {filter}", example="If you are holding a spell, draw a card.")
def is_holding(use: Use, filter: Filter) -> bool:
    return any(fits(filter, use, card) for card in hand_of(use.you))


@condition(
    "there are (a|any|{limit}|{least}) {among:counted}",
    example="If there are 3 or more cards in your discard pile, draw a card.",
)
def there_is(use: Use, among: Among, limit: Limit | None, least: Number = 1) -> bool:
    return is_enough(use, len(found(among, use, cards_in_play())), limit, least)


@condition(
    "{zone} (have^|contain) (a|any|{limit}|{least}) {filter:counted} [in it]",
    example="If your discard pile has 5 or more cards, draw a card.",
)
def pile_has(use: Use, zone: Zone, filter: Filter, limit: Limit | None, least: Number = 1) -> bool:
    count = len([card for card in cards_in(zone, use) if fits(filter, use, card)])
    return is_enough(use, count, limit, least)


@phrase(Condition, "{zone:!owned} is empty", example="If the trash is empty, draw a card.")
def is_empty(use: Use, zone: Zone) -> bool:
    return not cards_in(zone, use)


@condition(
    "{who:!each} (have^|is at|is on) {limit} [unspent] {counter:!card-names} [left|remaining]",
    "{who:owner} {counter:!card-names} [total] is {limit}",
    "{who:!each} is {limit} {counter:!card-names}",
    example="If you have 10 or less life, draw a card.",
)
def counter_within(use: Use, who: Who, limit: Limit, counter: Counter) -> bool:
    seats = players_of(who, use)
    return any(_about(use, one) for one in seats if within(limit, use, counter_of(one, counter)))


@condition(
    "{who:!each} (have^|is at) {most} {counter:!card-names} or less",
    example="If you have 10 life or less, draw a card.",
)
def counter_or_less(use: Use, who: Who, most: Number, counter: Counter) -> bool:
    return any(counter_of(one, counter) <= most for one in players_of(who, use))


@condition(
    "{who:!each} (have^|is at) {least} {counter:!card-names} (or more|)",
    example="If you have 25 life or more, draw a card.",
)
def counter_or_more(use: Use, who: Who, least: Number, counter: Counter) -> bool:
    return any(counter_of(one, counter) >= least for one in players_of(who, use))


@phrase(
    Limit,
    "more",
    flags="compares reserved",
    example="If you have more life than an opponent, draw a card.",
)
def more(value: int) -> bool:
    return value > 0


@phrase(
    Limit,
    "less",
    flags="compares reserved",
    example="If you have less life than an opponent, draw a card.",
)
def less(value: int) -> bool:
    return value < 0


@condition(
    "{who:!each} have^ {how:compares} {counter:!card-names} than {other:!each} [do|does|have]",
    "{who:owner} {counter:!card-names} [total] is {how:compares} than {other:!each}",
    example="If you have less life than an opponent, draw a card.",
)
def compares_counter(use: Use, who: Who, how: Limit, counter: Counter, other: Who) -> bool:
    return any(
        within(how, use, counter_of(one, counter) - counter_of(two, counter))
        for one in players_of(who, use)
        for two in players_of(other, use)
    )


@condition(
    "{who:!each} (control^|have) {how:compares} {filter:plural,creature} than {other:!each}"
    " [do|does]",
    example="If an opponent controls more creatures than you, draw a card.",
)
def compares_cards(use: Use, who: Who, how: Limit, filter: Filter, other: Who) -> bool:
    return any(
        within(how, use, _controlled(use, one, filter) - _controlled(use, two, filter))
        for one in players_of(who, use)
        for two in players_of(other, use)
    )


@condition(
    "{who:!each} have^ {how:compares} cards in [your|their] {pile} than {other:!each} [do|does]",
    example="If an opponent has more cards in hand than you, draw a card.",
)
def compares_piles(use: Use, who: Who, how: Limit, pile: PileName, other: Who) -> bool:
    return any(
        within(how, use, len(pile_of(one, pile)) - len(pile_of(two, pile)))
        for one in players_of(who, use)
        for two in players_of(other, use)
    )


@condition(
    "this is (your only {filter}|the only {filter} you control)",
    example="While this is your only creature, it has +2 attack.",
)
def is_alone(use: Use, filter: Filter) -> bool:
    return _controlled(use, use.you, filter) == 1


@condition("it is {who:owner} turn", example="While it is your turn, this has +2 attack.")
def is_their_turn(use: Use, who: Who) -> bool:
    return game.player in players_of(who, use)


@phrase(
    Condition,
    "(it is|you roll|you rolled|the (roll|result) is) [a] ({limit}|{number})",
    flags="needs-roll",
    example="Roll a die. If it is 4 or more, draw a card.",
)
def rolled(use: Use, limit: Limit | None, number: Number = 0) -> bool:
    return use._x == number if limit is None else within(limit, use, use._x)


@phrase(
    Condition,
    "([it is|it land [on]|it come up] heads|you win [the flip])",
    flags="needs-roll",
    example="Flip a coin. If heads, draw a card.",
)
def heads(use: Use) -> bool:
    return use._x == 1


@phrase(
    Condition,
    "([it is|it land [on]|it come up] tails|you lose [the flip])",
    flags="needs-roll",
    example="Flip a coin. If tails, discard a card.",
)
def tails(use: Use) -> bool:
    return use._x == 2


@phrase(
    Condition,
    "{first:!and,!or} and {second:!or}",
    flags="and fallback",
    example="If you control a creature and you have no cards in hand, draw a card.",
)
def both_hold(use: Use, first: Condition, second: Condition) -> bool:
    return holds(first, use) and holds(second, use)


@phrase(
    Condition,
    "{first:!and,!or} or {second:!and}",
    flags="or fallback",
    example="If you control a creature or you have no cards in hand, draw a card.",
)
def either_holds(use: Use, first: Condition, second: Condition) -> bool:
    return holds(first, use) or holds(second, use)


@phrase(
    Condition,
    "{who:!each} have^ (a|any|{limit}|{least}) {filter:!passing,creature,counted}",
    needs="token_type !market",
    flags="fallback",
    example="If you have 3 or more creatures, draw a card.",
)
def has_creatures(
    use: Use, who: Who, filter: Filter, limit: Limit | None, least: Number = 1
) -> bool:
    return controls(use, who, filter, limit, least)


@condition(
    "you own (a|any|{limit}|{least}) {filter:counted}",
    example="If you own 3 or more Silvers, +1 buy.",
)
def owns(use: Use, filter: Filter, limit: Limit | None, least: Number = 1) -> bool:
    return is_enough(use, len(owned(use, filter)), limit, least)


@phrase(
    Condition,
    "you have (a|any|{limit}|{least}) {filter:counted}",
    needs="market",
    flags="all-you-have fallback",
    example="Worth 4 points if you have no Coppers.",
)
def has_in_all(use: Use, filter: Filter, limit: Limit | None, least: Number = 1) -> bool:
    return owns(use, filter, limit, least)


@condition("{who:owner,!each} {pile} is empty", example="If your hand is empty, draw 2 cards.")
def pile_is_empty(use: Use, who: Who, pile: PileName) -> bool:
    return any(_about(use, player) for player in players_of(who, use) if not pile_of(player, pile))

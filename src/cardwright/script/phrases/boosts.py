"""Changes to stats, keywords and costs, whether they last or are made once."""

from cardwright.script.abilities import copy_of
from cardwright.script.data import Ability
from cardwright.script.declarations import phrase
from cardwright.script.declared import stat_count, trait_names
from cardwright.script.journal import log
from cardwright.script.kinds import (
    Amount,
    Boost,
    CardEffect,
    Cards,
    Condition,
    Duration,
    Effect,
    Filter,
    Group,
    Keyword,
    Lasting,
    Noun,
    Number,
    Predicate,
    RatedKeyword,
    Saying,
    Stat,
    Tally,
    Who,
    amount_of,
    boost_to,
    do_to_card,
    fits,
    holds,
    lasting_to,
    members,
    players_of,
    predicate_to,
    set_duration,
    tally_of,
)
from cardwright.script.phrases.filters import cards_of
from cardwright.script.phrases.references import acting, scaled, targeted
from cardwright.script.piles import cards_in_play
from cardwright.script.table import FOR_EVER, Card, Use, game
from cardwright.script.traits import change_trait, standing, trait_of

# Enough to outweigh any number of grants of a keyword.
REMOVED = -1_000


def is_called(trait: int, name: str) -> bool:
    return trait_names()[trait] == name


@phrase(
    Boost,
    "(+{attack}|-{less_attack}|0)/(+{health}|-{less_health}|0)",
    needs="attack health",
    example="Target creature gets +2/+2.",
)
def attack_and_health(
    trait: int, attack: int = 0, less_attack: int = 0, health: int = 0, less_health: int = 0
) -> int:
    if is_called(trait, "attack"):
        return attack - less_attack
    return health - less_health if is_called(trait, "health") else 0


@phrase(
    Boost,
    "+{amount} [extra] {stat}",
    "{amount} (extra|more) {stat}",
    example="Target creature gets +2 attack.",
)
def more_of(trait: int, amount: int, stat: Stat) -> int:
    return amount if trait == stat else 0


@phrase(
    Boost, "-{amount} {stat}", "{amount} less {stat}", example="Target creature gets -2 attack."
)
def less_of(trait: int, amount: int, stat: Stat) -> int:
    return -amount if trait == stat else 0


@phrase(
    Boost,
    "{amount:!long} {stat}",
    "[extra] {stat} equal to {amount}",
    flags="unsigned",
    example="Target creature gains 2 attack.",
)
def so_much(trait: int, amount: int, stat: Stat) -> int:
    return amount if trait == stat else 0


@phrase(Boost, "[a] {keyword} [counter]", flags="keyword", example="Target creature gains flying.")
def a_keyword(trait: int, keyword: Keyword) -> int:
    return 1 if trait == keyword else 0


@phrase(
    Boost,
    "{keyword} [+] {number}",
    "+{number} {keyword}",
    flags="keyword",
    example="Target creature gains armour 1.",
)
def a_rated_keyword(trait: int, keyword: RatedKeyword, number: Number) -> int:
    return number if trait == keyword else 0


@phrase(
    Boost,
    "{first:!boosts} , (and|) {second}",
    flags="boosts fallback",
    example="Target creature gets +1/+1 and flying.",
)
def two_boosts(use: Use, card: Card, trait: int, first: Boost, second: Boost) -> int:
    return boost_to(first, use, card, trait) + boost_to(second, use, card, trait)


@phrase(
    Boost,
    "{boost:!keyword,!per} (for each|per) {tally}",
    flags="per",
    example="This gets +1/+1 for each other creature you control.",
)
def boost_for_each(use: Use, card: Card, trait: int, boost: Boost, tally: Tally) -> int:
    amount = boost_to(boost, use, card, trait)
    return amount * tally_of(tally, use, cards_in_play()) if amount else 0


@phrase(
    Predicate,
    "(get|gain|receive) [a extra] {boost:!keyword}",
    "(gain|get|receive) {boost:keyword}",
    "have {boost:!unsigned}",
    example="Target creature gets +2/+2.",
)
def gets(use: Use, card: Card, trait: int, boost: Boost) -> int:
    return boost_to(boost, use, card, trait)


@phrase(Predicate, "lose {boost:!signed}", example="Target creature loses flying.")
def loses(use: Use, card: Card, trait: int, boost: Boost) -> int:
    amount = boost_to(boost, use, card, trait)
    return REMOVED if amount and trait >= stat_count() else -amount


@phrase(Predicate, "{saying}", "(is|become) {keyword}", flags="saying", example="This can't block.")
def is_said(trait: int, saying: Saying = -1, keyword: Keyword = -1) -> int:
    return 1 if trait == saying or trait == keyword else 0  # noqa: SIM109


@phrase(
    Predicate,
    "{first:!predicates} , (and|but) {second}",
    flags="predicates fallback",
    example="Target creature gets +1/+1 and gains flying.",
)
def two_predicates(use: Use, card: Card, trait: int, first: Predicate, second: Predicate) -> int:
    return predicate_to(first, use, card, trait) + predicate_to(second, use, card, trait)


@phrase(
    Predicate,
    "cost {amount} [mana|coin|gold] less [mana|coin] [to (play|cast|buy|summon)] [(for"
    " each|per) {tally}] [, [but] (not less than|to a minimum of|minimum|min) 0 [coin|mana]]",
    "cost -{amount}",
    "is {amount} [mana|coin] cheaper",
    needs="cost",
    flags="price",
    example="Your spells cost 1 less.",
)
def costs_less(use: Use, trait: int, amount: int, tally: Tally | None) -> int:
    return -costs_more(use, trait, amount, tally)


@phrase(
    Predicate,
    "cost {amount} [mana|coin|gold] less [mana|coin] [to (play|cast|buy)] , [but] (not less"
    " than|to a minimum of|minimum|min) {least:!zero} [coin|mana]",
    needs="cost",
    flags="price",
    example="Your spells cost 2 less, but not less than 1.",
)
def costs_less_down_to(card: Card, trait: int, amount: int, least: Number) -> int:
    return -min(amount, max(trait_of(card, trait) - least, 0)) if is_called(trait, "cost") else 0


@phrase(
    Predicate,
    "cost {amount} [mana|coin|gold] (more|extra) [mana|coin] [to (play|cast|buy|summon)]"
    " [(for each|per) {tally}]",
    needs="cost",
    flags="price",
    example="Enemy spells cost 1 more.",
)
def costs_more(use: Use, trait: int, amount: int, tally: Tally | None) -> int:
    if not is_called(trait, "cost"):
        return 0
    return amount if tally is None else amount * tally_of(tally, use, cards_in_play())


@phrase(
    Predicate,
    "(cost {cost} [mana|coin]|cost nothing|is free) [to (play|cast|buy)]",
    needs="cost",
    flags="price",
    example="If you control no creatures, this costs 0.",
)
def costs_just(card: Card, trait: int, cost: Number = 0) -> int:
    return cost - card._face.numbers[trait] if is_called(trait, "cost") else 0


@phrase(
    Predicate,
    "(is|) worth {amount:!long} {stat:counted} [(for each|per|/) {tally}] [at [the] (end [of"
    " the game]|game end)|when the game end]",
    "(count as|give [you]|produce|provide) {amount:!long} {stat} [(for each|per) {tally}]"
    " [at [the] (end [of the game]|game end)|when the game end]",
    "[is] worth {stat} equal to {amount} [at [the] (end [of the game]|game end)|when the game end]",
    "[is] worth {amount} {stat} when (played|you play it)",
    flags="price worth",
    needs="market",
    example="Worth 1 point for every 10 cards you own.",
)
def is_worth(
    use: Use, card: Card, trait: int, amount: Amount, stat: Stat, tally: Tally | None
) -> int:
    """In place of the number in its column, which this most often repeats."""
    if trait != stat:
        return 0
    return (
        is_worth_more(use, trait, amount_of(amount, use), stat, tally) - card._face.numbers[trait]
    )


@phrase(
    Predicate,
    "(is|) worth (+{amount}|{amount} (extra|more)|a extra {amount}) {stat} [(for each|per)"
    " {tally}] [at [the] (end of the game|game end)]",
    "([is] worth|produce|give|make) {amount} {stat} more",
    "(produce|give|make|provide) (+{amount}|{amount} (extra|more)|a extra {amount}) {stat}",
    flags="price worth",
    needs="market",
    example="Coppers are worth 1 extra coin this turn.",
)
def is_worth_more(use: Use, trait: int, amount: int, stat: Stat, tally: Tally | None) -> int:
    if trait != stat:
        return 0
    # Points are counted over all that a player has, and other things over what is in play.
    around = cards_of(use) if is_called(trait, "points") else cards_in_play()
    return amount if tally is None else amount * tally_of(tally, use, around)


@phrase(
    Lasting,
    "this [{noun}] [card] {predicate:agrees}",
    "it {predicate}",
    "{predicate:impersonal}",
    flags="own",
    example="This gets +1 attack for each card in your hand.",
)
def own_change(use: Use, card: Card, trait: int, predicate: Predicate, noun: Noun = "") -> int:
    return predicate_to(predicate, use, card, trait) if card is use.this else 0


@phrase(
    Lasting,
    "{boost:!unsigned}",
    needs="health",
    flags="own bare-boost fallback",
    example="+2 attack while damaged.",
)
def own_boost(use: Use, card: Card, trait: int, boost: Boost) -> int:
    return boost_to(boost, use, card, trait) if card is use.this else 0


@phrase(
    Lasting,
    "{group:many,!needs-shown} {predicate:agrees,!price}",
    example="Other creatures you control get +1/+1.",
)
def aura(use: Use, card: Card, trait: int, group: Group, predicate: Predicate) -> int:
    return priced(use, card, trait, group, predicate) if card.in_play else 0


@phrase(
    Lasting,
    "{group:many,!needs-shown} {predicate:agrees,price}",
    example="Your spells cost 1 less.",
)
def priced(use: Use, card: Card, trait: int, group: Group, predicate: Predicate) -> int:
    amount = predicate_to(predicate, use, card, trait)
    return amount if amount and card in members(group, use, [card]) else 0


@phrase(
    Lasting,
    "(while|if|when) {condition} , {lasting:!while}",
    flags="while",
    example="While you control another creature, this has flying.",
)
def as_long_as(use: Use, card: Card, trait: int, condition: Condition, lasting: Lasting) -> int:
    amount = lasting_to(lasting, use, card, trait)
    return amount if amount and holds(condition, use) else 0


@phrase(
    Lasting,
    "{lasting:!while} [,] (while|if|when) {condition}",
    flags="while",
    example="This has +2 attack while it is damaged.",
)
def for_as_long_as(use: Use, card: Card, trait: int, lasting: Lasting, condition: Condition) -> int:
    # Here "it" and "they" are the card that would be changed.
    it = use._it
    use._it = [card]
    amount = as_long_as(use, card, trait, condition, lasting)
    use._it = it
    return amount


@phrase(
    Lasting,
    "{lasting:!while} unless {condition}",
    flags="while",
    example="This can't attack unless you control another creature.",
)
def lasts_unless(use: Use, card: Card, trait: int, lasting: Lasting, condition: Condition) -> int:
    return 0 if holds(condition, use) else lasting_to(lasting, use, card, trait)


@phrase(
    Lasting,
    "{lasting:!while} (during|on) {who:owner} turn",
    "(during|on) {who:owner} turn , {lasting:!while}",
    flags="while",
    example="This has +2 attack during your turn.",
)
def in_their_turn(use: Use, card: Card, trait: int, lasting: Lasting, who: Who) -> int:
    return lasting_to(lasting, use, card, trait) if game.player in players_of(who, use) else 0


@phrase(
    Duration,
    "until (end of turn|[the] end of (the|this|your) turn|the end of turn|eot)",
    "[for|during] (this|that) turn [only]",
    "for the (rest of (the|this|your)|) turn",
    example="Target creature gets +2/+2 until end of turn.",
)
def this_turn_only(use: Use) -> None:
    use._until = game.turns


@phrase(
    Duration,
    "until [the beginning of] your next turn",
    example="Target creature can't attack until your next turn.",
)
def until_your_turn(use: Use) -> None:
    use._before = use.you


@phrase(
    Duration,
    "(during|on) (its controller's|its owner|their|opponent|its) next turn",
    "[until [the] end of [the]] next turn",
    "for (1|a) turn",
    needs="two_players",
    flags="coming",
    example="Target enemy creature can't attack during its controller's next turn.",
)
def through_next_turn(use: Use) -> None:
    use._until = game.turns + 1


@phrase(
    Duration,
    "(permanently|for the rest of the game)",
    "(.|,) (this [effect|change]|it) is permanent",
    example="Target creature gets +1/+1 permanently.",
)
def permanently() -> None:
    pass


def start_clock(use: Use, duration: Duration | None) -> None:
    use._until = FOR_EVER
    use._before = None
    if duration is not None:
        set_duration(duration, use)


def apply(use: Use, card: Card, amounts: list[int], duration: Duration | None) -> None:
    start_clock(use, duration)
    for trait, amount in enumerate(amounts):
        if amount:
            change_trait(card, trait, amount, use._until, use._before)
            log(_told(card, trait, amount))


def _told(card: Card, trait: int, amount: int) -> str:
    name = trait_names()[trait].replace("_", " ")
    if trait < stat_count():
        return f"{card} gets {amount:+} {name}."
    return f"{card} {'gains' if amount > 0 else 'loses'} {name}."


def _traits() -> list[int]:
    return list(range(len(trait_names())))


@phrase(
    CardEffect,
    "{predicate:!price} [{duration}]",
    flags="scales",
    example="Target creature gets +2/+2 until end of turn.",
)
def changes(use: Use, card: Card, predicate: Predicate, duration: Duration | None) -> None:
    amounts = [predicate_to(predicate, use, card, trait) for trait in _traits()]
    apply(use, card, [scaled(use, one) if one else 0 for one in amounts], duration)


@phrase(
    Effect,
    "{cards:!if} [each] {effect:agrees}",
    example="Target creature gets +2/+2.",
)
def cards_change(use: Use, cards: Cards, effect: CardEffect) -> None:
    for card in acting(cards, use):
        do_to_card(effect, use, card)


@phrase(
    Effect,
    "{duration} , {cards:!if} {predicate:agrees,!price}",
    example="Until end of turn, your creatures get +1/+1.",
)
def for_now(use: Use, duration: Duration, cards: Cards, predicate: Predicate) -> None:
    for card in acting(cards, use):
        changes(use, card, predicate, duration)


@phrase(
    Effect,
    "(give|grant) {cards:!if} {boost} [{duration}]",
    "(give|grant|add) {boost} to {cards} [{duration}]",
    "{boost:!unsigned,!keyword} to {cards} [{duration}]",
    example="Give a friendly creature +1/+1.",
)
def give(use: Use, cards: Cards, boost: Boost, duration: Duration | None) -> None:
    it, subject = use._it, use._subject
    chosen = targeted(cards, use)
    for card in subject if chosen is it and not any(c.in_play for c in it) else chosen:
        apply(use, card, [boost_to(boost, use, card, trait) for trait in _traits()], duration)


@phrase(
    Effect,
    "(gain|get) {boost:!unsigned} [{duration}]",
    "{boost:!unsigned,!keyword} [{duration}]",
    needs="health",
    flags="in-play fallback",
    example="When you play a spell, gain +1 attack.",
)
def this_gains(use: Use, boost: Boost, duration: Duration | None) -> None:
    card = use.this
    apply(use, card, [boost_to(boost, use, card, trait) for trait in _traits()], duration)


@phrase(
    Effect,
    "(put|place|add) {amount} {boost:!keyword,!unsigned} counter~ (on|onto|to) {cards}",
    "{cards:!if} (get|gain) {amount} {boost:!keyword,!unsigned} counter",
    "give {cards:!if} {amount} {boost:!keyword,!unsigned} counter",
    flags="scales",
    example="Put a +1/+1 counter on target creature.",
)
def put_counters(use: Use, amount: int, boost: Boost, cards: Cards) -> None:
    times = scaled(use, amount)
    for card in acting(cards, use):
        apply(use, card, [times * boost_to(boost, use, card, one) for one in _traits()], None)


def _set(use: Use, card: Card, stat: int, value: int, duration: Duration | None) -> None:
    change = value - trait_of(card, stat)
    apply(use, card, [change if trait == stat else 0 for trait in _traits()], duration)


@phrase(
    Effect,
    "(set|change) the {stat} of {cards} to {amount} [{duration}]",
    "(set|change|reduce) ({cards:!if}|{cards:its}) {stat} to {amount} [{duration}]",
    "({cards:!if}|{cards:its}) {stat} (become|is set to) {amount} [{duration}]",
    example="Set the attack of target creature to 1.",
)
def set_stat(use: Use, cards: Cards, stat: Stat, amount: Amount, duration: Duration | None) -> None:
    for card in targeted(cards, use):
        _set(use, card, stat, amount_of(amount, use), duration)


@phrase(
    Effect,
    "double the {stat} of {cards} [{duration}]",
    "double ({cards:!if}|{cards:its}) {stat} [{duration}]",
    example="Double the attack of target creature.",
)
def double_stat(use: Use, cards: Cards, stat: Stat, duration: Duration | None) -> None:
    for card in targeted(cards, use):
        _set(use, card, stat, 2 * trait_of(card, stat), duration)


@phrase(
    Effect,
    "(reduce|less|decrease) the {stat} of {cards} by {amount} [{duration}]",
    "(reduce|less|decrease) ({cards:!if}|{cards:its}) {stat} by {amount} [{duration}]",
    "({cards:!if}|{cards:its}) {stat} is (reduced|decreased) by {amount} [{duration}]",
    example="Reduce the attack of target creature by 2.",
)
def reduce_stat(use: Use, cards: Cards, stat: Stat, amount: int, duration: Duration | None) -> None:
    raise_stat(use, cards, stat, -amount, duration)


@phrase(
    Effect,
    "(increase|raise) the {stat} of {cards} by {amount} [{duration}]",
    "(increase|raise) ({cards:!if}|{cards:its}) {stat} by {amount} [{duration}]",
    example="Increase the attack of target creature by 2.",
)
def raise_stat(use: Use, cards: Cards, stat: Stat, amount: int, duration: Duration | None) -> None:
    for card in targeted(cards, use):
        _set(use, card, stat, trait_of(card, stat) + amount, duration)


@phrase(
    Effect,
    "{group:needs-card} {predicate:agrees,price} [{duration}]",
    example="Draw a card. It costs 1 less.",
)
def it_costs(use: Use, group: Group, predicate: Predicate, duration: Duration | None) -> None:
    for card in members(group, use, []):
        apply(use, card, [predicate_to(predicate, use, card, one) for one in _traits()], duration)


@phrase(
    Effect,
    "{lasting:price,!own} {duration:!coming}",
    "{duration:!coming} , {lasting:price,!own}",
    example="Cards cost 1 less this turn.",
)
def for_a_time(use: Use, lasting: Lasting, duration: Duration | None, once: bool = False) -> None:
    every = [True for _ in trait_names()]
    started = copy_of(use, Ability(use.ability.text, use.ability.number, lasting, [], every))
    start_clock(started, duration)
    started._floats = True
    started._once = once
    standing.lasting.append(started)


@phrase(
    Lasting,
    "(the|your) next {filter} {predicate:agrees,price}",
    flags="next reserved",
    example="The next spell you play costs 2 less.",
)
def next_card(use: Use, card: Card, trait: int, filter: Filter, predicate: Predicate) -> int:
    yours = card._holder is use.you or card.pile.owner is None
    return predicate_to(predicate, use, card, trait) if yours and fits(filter, use, card) else 0


@phrase(
    Lasting,
    "(the|your) next {filter} this turn {predicate:agrees,price}",
    flags="next soon reserved",
    example="The next spell you play this turn costs 2 less.",
)
def next_card_this_turn(
    use: Use, card: Card, trait: int, filter: Filter, predicate: Predicate
) -> int:
    return next_card(use, card, trait, filter, predicate)


@phrase(
    Effect,
    "{lasting:next,!soon} [{duration}]",
    example="The next spell you play costs 2 less.",
)
def for_one_card(use: Use, lasting: Lasting, duration: Duration | None) -> None:
    for_a_time(use, lasting, duration, True)


@phrase(
    Effect,
    "{lasting:next,soon}",
    example="The next spell you play this turn costs 2 less.",
)
def for_one_card_now(use: Use, lasting: Lasting) -> None:
    for_a_time(use, lasting, None, True)
    standing.lasting[-1]._until = game.turns


@phrase(
    Predicate,
    "{boost:signed}",
    needs="health",
    flags="last-resort",
    example="Other allies +1/+1.",
)
def just_a_boost(use: Use, card: Card, trait: int, boost: Boost) -> int:
    return boost_to(boost, use, card, trait)


@phrase(
    Lasting,
    "{amount} {stat} [(for each|per|/) {tally}] [at [the] (end [of the game]|game end)]",
    "(at [the] (end of the game|game end)|when the game end) , (gain|score|get) [+] {amount} {stat} [(for each|per) {tally}]",
    needs="market",
    flags="own price worth",
    example="1 point for every 4 cards you own.",
)
def plain_worth(
    use: Use, card: Card, trait: int, amount: Amount, stat: Stat, tally: Tally | None
) -> int:
    return is_worth(use, card, trait, amount, stat, tally) if card is use.this else 0


@phrase(
    Lasting,
    "+{amount} {stat} [(for each|per|/) {tally}]",
    needs="market",
    flags="own price worth never-played",
    example="+1 point for each Silver you own.",
)
def signed_worth(
    use: Use, card: Card, trait: int, amount: Amount, stat: Stat, tally: Tally | None
) -> int:
    return plain_worth(use, card, trait, amount, stat, tally)


@phrase(
    Lasting,
    "[this [card] is] (worth|) -{amount} {stat} [at [the] (end [of the game]|game end)]",
    needs="market",
    flags="own price worth never-played",
    example="Worth -1 point.",
)
def negative_worth(use: Use, card: Card, trait: int, amount: Number, stat: Stat) -> int:
    return -amount - card._face.numbers[trait] if card is use.this and trait == stat else 0


@phrase(
    Lasting,
    "(at [the] (end of the game|game end)|when the game end) (,|:) {lasting:worth}",
    example="At the end of the game, this is worth 1 point for every 3 treasures you own.",
)
def at_the_end(use: Use, card: Card, trait: int, lasting: Lasting) -> int:
    return lasting_to(lasting, use, card, trait)


@phrase(
    Lasting,
    "[this [card] is] worth {usual} {stat} , or {other} [{again}] if {condition}",
    "[this [card] is] worth {other} {stat} if {condition} (,|.|;) (otherwise|or else|else) , [[it is] worth] {usual} [{again}]",
    "[this [card] is] worth {usual} {stat} . if {condition} , [it is|this is] worth {other} {again} instead",
    needs="market",
    flags="own price worth while",
    example="Worth 2 points, or 4 if you own at least 2 Golds.",
)
def worth_either(
    use: Use,
    card: Card,
    trait: int,
    usual: Number,
    other: Number,
    stat: Stat,
    condition: Condition,
    again: Stat = -1,
) -> int:
    if card is not use.this or trait != stat:
        return 0
    return (other if holds(condition, use) else usual) - card._face.numbers[trait]

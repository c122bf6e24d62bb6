"""Cards that nobody has to choose, such as "this" or "all creatures"."""

from cardwright.script.declarations import phrase
from cardwright.script.kinds import Among, Filter, Group, Head, Noun, Subject, fits, found, includes
from cardwright.script.table import Card, Use


@phrase(Subject, "this [{noun}] [card]", "it", flags="this", example="When this dies, draw a card.")
def is_this(use: Use, card: Card, noun: Noun = "") -> bool:
    use._about_this = use._about_this or card is use.this
    return card is use.this


@phrase(
    Subject,
    "(a|any|one of|any of|) {filter:!to-come}",
    example="When another creature dies, draw a card.",
)
def is_any(use: Use, card: Card, filter: Filter) -> bool:
    return fits(filter, use, card)


@phrase(
    Subject,
    "{first:this} or {second:!this}",
    example="When this or another creature dies, gain 1 life.",
)
def is_either(use: Use, card: Card, first: Subject, second: Subject) -> bool:
    return includes(first, use, card) or includes(second, use, card)


@phrase(
    Group,
    "this [{noun}] [card]",
    flags="this single placed",
    example="When you play a spell, this gets +1/+1.",
)
def this(use: Use, noun: Noun = "") -> list[Card]:
    return [use.this]


@phrase(
    Group,
    "(it|them|they|both|each of them|that)",
    flags="needs-card placed",
    example="Exhaust target creature and deal 1 damage to it.",
)
def it(use: Use) -> list[Card]:
    return use._it


@phrase(
    Group,
    "(that|those) {head:!any-card}",
    "the (chosen|destroyed|gained|returned|played) {head:!any-card}",
    "the {head:singular} you (chose|gained)",
    "the revealed {head:singular,!any-card}",
    flags="needs-card single placed",
    example="When this blocks a creature, destroy that creature.",
)
def that(use: Use, head: Head) -> list[Card]:
    return use._that.copy()


@phrase(
    Group,
    "the (attacker|source|blocker|defender|attacking creature|blocking creature)",
    needs="ATTACKS",
    flags="needs-other single placed",
    example="When this is attacked, deal 1 damage to the attacker.",
)
def the_other(use: Use) -> list[Card]:
    event = use.event
    if event is None:
        return []
    other = event.other if event.card is use.this or event.other is not use.this else event.card
    return [] if other is None else [other]


@phrase(
    Group,
    "each [of] {among}",
    "all [of] [the] {among}",
    "{among:plural}",
    flags="many",
    example="Deal 1 damage to each creature.",
)
def each(use: Use, around: list[Card], among: Among) -> list[Card]:
    return found(among, use, around)


@phrase(
    Group,
    "the {among:plural}",
    flags="needs-shown many placed",
    example="Reveal the top 3 cards of your deck. Put the creatures into your hand.",
)
def the_shown(use: Use, among: Among) -> list[Card]:
    return found(among, use, use._shown or [])


@phrase(
    Group,
    "(the|) (rest|other|remaining card|other card|remainder|other one|other two) [of them]",
    flags="needs-shown many placed",
    example="Look at the top 3 cards of your deck. Put one into your hand and discard the rest.",
)
def the_rest(use: Use) -> list[Card]:
    use._looked = 0
    return (use._shown or []).copy()


@phrase(
    Group,
    "(itself|themselves)",
    flags="placed",
    example="Target creature deals 2 damage to itself.",
)
def itself(use: Use) -> list[Card]:
    return use._subject.copy()


@phrase(
    Group,
    "(that|those) card",
    "the (chosen|gained|drawn|returned|played|revealed) {head:singular,any-card}",
    "the drawn {head}",
    "the {head:singular} you drew",
    flags="needs-card single placed",
    example="Draw a card. If that card is a creature, gain 2 life.",
)
def that_card(use: Use, head: Head | None) -> list[Card]:
    return (use._that if use.this in use._it else use._it).copy()


@phrase(
    Group,
    "the (discarded|trashed|sacrificed) {head}",
    "the {head:singular} you (trashed|discarded|sacrificed)",
    flags="needs-card single placed",
    example="Discard a card. Gain life equal to the cost of the discarded card.",
)
def given_up_card(use: Use, head: Head) -> list[Card]:
    return (use._that if use._given is None else use._given).copy()

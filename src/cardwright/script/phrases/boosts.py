"""Changes to stats and keywords, such as "gets +1/+1", whether they last or are made once."""

from cardwright.script.declarations import phrase
from cardwright.script.generated_stubs import stat_count, trait_names
from cardwright.script.kinds import (
    Boost,
    Keyword,
    Number,
    Predicate,
    RatedKeyword,
    Saying,
    Stat,
    Tally,
    boost_to,
    predicate_to,
    tally_of,
)
from cardwright.script.piles import cards_in_play
from cardwright.script.table import Card, Use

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
    flags="per recount",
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
    "{boost:signed}",
    needs="health",
    flags="last-resort",
    example="Other allies +1/+1.",
)
def just_a_boost(use: Use, card: Card, trait: int, boost: Boost) -> int:
    return boost_to(boost, use, card, trait)

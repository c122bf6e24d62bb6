"""Cards that abilities make."""

from cardwright.script.data import Face
from cardwright.script.declarations import phrase
from cardwright.script.generated_stubs import (
    blank_numbers,
    blank_words,
    stays_in_play,
    token_type,
    trait_names,
)
from cardwright.script.journal import log
from cardwright.script.kinds import (
    Boost,
    CardName,
    Cards,
    Effect,
    Name,
    Number,
    Place,
    PlayerEffect,
    Token,
    boost_to,
    make_token,
    put_in,
)
from cardwright.script.phrases.references import named, scaled, targeted
from cardwright.script.piles import make_card, move
from cardwright.script.primitives import mix
from cardwright.script.standard_actions import enter_play
from cardwright.script.table import Card, Use, game


def _made(use: Use, face: Face) -> Card:
    card = make_card(face, game._aside)
    card.is_token = True
    card._owner = use.actor
    return card


@phrase(
    Token,
    "{attack}/{health} [{before:keyword}] [{name}] [creature|minion] (token~|) [with"
    " {after:keyword}]",
    "[{name}] [creature] token with {attack} attack and {health} health [, and {after:keyword}]",
    needs="attack health",
    example="Create a 1/1 Soldier token.",
)
def new_token(
    use: Use,
    attack: Number,
    health: Number,
    before: Boost | None,
    after: Boost | None,
    name: Name = "token|Token",
) -> Card | None:
    # A name is its plain form, by which sentences know it, then a bar, then its printed form.
    tag, printed = name.split("|")
    key, tags = printed.lower().replace(" ", "-"), [token_type(), *tag.split(" ")]
    numbers, words = blank_numbers(), blank_words()
    face = Face(-1, 0, key, printed, token_type(), 0, tags, numbers, words, [], [], [], [], [], [])
    card = _made(use, face)
    for trait, called in enumerate(trait_names()):
        face.numbers[trait] = attack if called == "attack" else health if called == "health" else 0
        for boost in [before, after]:
            if boost is not None:
                face.numbers[trait] += boost_to(boost, use, card, trait)
    for number in face.numbers:
        face.key = mix(face.key, number)
    return card


@phrase(
    Token,
    "{name} [token~|card]",
    "(copy|token copy) of {name}",
    flags="brings",
    example="Summon two Wolves.",
)
def listed_token(use: Use, name: CardName) -> Card | None:
    return _made(use, game._setup.faces[name])


@phrase(
    Token,
    "[token] copy~ of {cards:!many,!if,!card-name}",
    "token that is a copy of {cards:!many,!if}",
    flags="copies",
    example="Create a copy of target creature.",
)
def copied_token(use: Use, cards: Cards) -> Card | None:
    originals = targeted(cards, use)
    # A token that copied itself would never stop.
    if not originals or (originals[0] is use.this and use.this.is_token):
        return None
    return _made(use, originals[0]._face)


def _make(use: Use, token: Token, amount: int) -> list[Card]:
    count = scaled(use, amount)
    first = make_token(token, use) if count > 0 else None
    if first is None:
        return named(use, [])
    return named(use, [first] + [_made(use, first._face) for _ in range(count - 1)])


@phrase(
    PlayerEffect,
    "(create|summon|spawn|make|resummon) {amount:!long} {token:counted,!passing}",
    "(create|summon) a number of {token} equal to {amount}",
    "put {amount} {token} (into play|onto the (battlefield|field|board)) [on your side|under"
    " your control]",
    "summon {token:!copies}",
    needs="enter_play !market",
    flags="scales names-card",
    example="Create a 1/1 Soldier token.",
)
def create_tokens(use: Use, token: Token, amount: int = 1) -> None:
    for card in _make(use, token, amount):
        if stays_in_play(card):
            log(f"{use.actor} creates {card}.")
            enter_play(card, use.actor)
        else:
            move(card, game._gone)


@phrase(
    PlayerEffect,
    "(add|put|shuffle|create) {amount} {token:counted} {place:!into-play}",
    needs="token_type !market",
    flags="scales names-card",
    example="Add a Wolf to your hand.",
)
def add_tokens(use: Use, amount: int, token: Token, place: Place) -> None:
    for card in _make(use, token, amount):
        put_in(place, use, card)


@phrase(
    Effect,
    "(transform|turn|polymorph) {cards:!if} into a {token:!copies}",
    needs="enter_play !market",
    example="Transform target creature into a 1/1 Sheep.",
)
def transform(use: Use, cards: Cards, token: Token) -> None:
    for card in targeted(cards, use):
        pile = card.pile
        made = make_token(token, use)
        if made is not None:
            log(f"{card} turns into {made}.")
            made._owner = card._owner
            move(card, game._gone)
            move(made, pile)
            named(use, [made])

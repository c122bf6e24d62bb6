"""The kinds of phrase, each with the function that gives such a phrase its meaning.

A function's body is generated: it calls whichever phrase its first argument holds. A phrase may
take any of the other arguments by name. Kinds that ask no player anything come first, since a
stat is worked out from those alone.
"""

from cardwright.script.data import Node
from cardwright.script.declarations import generated
from cardwright.script.table import Card, Seat, Use

# What the game itself supplies. A phrase is given the number, or for a Noun or a Name the word.
Number = int
Stat = int
Keyword = int
RatedKeyword = int
Saying = int
Counter = int
PileName = int
CardName = int
Noun = str
Name = str

Amount = Node
Limit = Node
Condition = Node
Who = Node
Head = Node
Filter = Node
Among = Node
Tally = Node
Timing = Node
Gains = Node
Adjective = Node
Qualifier = Node
Zone = Node
Subject = Node
Group = Node
Moment = Node
Boost = Node
Predicate = Node
Lasting = Node
Duration = Node
Token = Node
Place = Node
Players = Node
Cards = Node
Targets = Node
Cost = Node
Requirement = Node
Effect = Node
PlayerEffect = Node
CardEffect = Node
Clause = Node
Effects = Node
Modes = Node
Triggered = Node
Activated = Node


@generated
def amount_of(amount: Amount, use: Use) -> int:
    """A number, such as "2" or "the number of cards in your hand"."""
    raise NotImplementedError


@generated
def within(limit: Limit, use: Use, value: int) -> bool:
    """A range of numbers, such as "3 or less"."""
    raise NotImplementedError


@generated
def holds(condition: Condition, use: Use) -> bool:
    """What may follow "if", such as "you have no cards in hand"."""
    raise NotImplementedError


@generated
def players_of(who: Who, use: Use) -> list[Seat]:
    """Players whom nobody has to choose, such as "you" or "each opponent"."""
    raise NotImplementedError


@generated
def fits(filter: Filter, use: Use, card: Card) -> bool:
    """A kind of card, such as "enemy creature with flying"."""
    raise NotImplementedError


@generated
def is_a(head: Head, use: Use, card: Card) -> bool:
    """A noun with the adjectives before it, such as "enemy creature"."""
    raise NotImplementedError


@generated
def found(among: Among, use: Use, around: list[Card]) -> list[Card]:
    """A kind of card and where to look, such as "spell in your hand"."""
    raise NotImplementedError


@generated
def tally_of(tally: Tally, use: Use, around: list[Card]) -> int:
    """What may follow "for each", such as "card in your hand"."""
    raise NotImplementedError


@generated
def is_time(timing: Timing, use: Use) -> bool:
    """How an ability says when it happens, such as "at the end of your turn"."""
    raise NotImplementedError


@generated
def receive(gains: Gains, use: Use, sign: int) -> None:
    """So much of a player's counters, such as "2 life"."""
    raise NotImplementedError


@generated
def describes(adjective: Adjective, use: Use, card: Card) -> bool:
    """What stands before a kind of card, such as "damaged"."""
    raise NotImplementedError


@generated
def qualifies(qualifier: Qualifier, use: Use, card: Card) -> bool:
    """What stands after a kind of card, such as "you control"."""
    raise NotImplementedError


@generated
def cards_in(zone: Zone, use: Use) -> list[Card]:
    """Where cards are, such as "your discard pile"."""
    raise NotImplementedError


@generated
def includes(subject: Subject, use: Use, card: Card) -> bool:
    """The card that a moment is about, such as "another creature"."""
    raise NotImplementedError


@generated
def members(group: Group, use: Use, around: list[Card]) -> list[Card]:
    """Cards that nobody has to choose, such as "this" or "all creatures"."""
    raise NotImplementedError


@generated
def occurs(moment: Moment, use: Use) -> bool:
    """What may follow "when", such as "this enters play"."""
    raise NotImplementedError


@generated
def boost_to(boost: Boost, use: Use, card: Card, trait: int) -> int:
    """A change of stats or keywords, such as "+1/+1 and flying"."""
    raise NotImplementedError


@generated
def predicate_to(predicate: Predicate, use: Use, card: Card, trait: int) -> int:
    """Such a change with its verb, such as "gets +2 attack" or "can't block"."""
    raise NotImplementedError


@generated
def lasting_to(lasting: Lasting, use: Use, card: Card, trait: int) -> int:
    """An ability that holds while its card is in play."""
    raise NotImplementedError


@generated
def set_duration(duration: Duration, use: Use) -> None:
    """How long a change lasts, such as "until end of turn"."""
    raise NotImplementedError


@generated
def make_token(token: Token, use: Use) -> Card | None:
    """A card that an ability makes, such as "1/1 Wolf token"."""
    raise NotImplementedError


@generated
def put_in(place: Place, use: Use, card: Card) -> None:
    """Where a card goes, such as "on top of your deck"."""
    raise NotImplementedError


@generated
def choose_players(players: Players, use: Use) -> list[Seat]:
    """Players, chosen or not, such as "target player"."""
    raise NotImplementedError


@generated
def choose_cards(cards: Cards, use: Use, around: list[Card], verb: str) -> list[Card]:
    """Cards, chosen or not, such as "up to two creatures"."""
    raise NotImplementedError


@generated
def choose_targets(targets: Targets, use: Use, hit: list[Seat]) -> list[Card]:
    """Cards and players together, such as "any target"."""
    raise NotImplementedError


@generated
def pay(cost: Cost, use: Use, really: bool) -> bool:
    """A price, such as "pay 2 life"."""
    raise NotImplementedError


@generated
def meet(requirement: Requirement, use: Use, really: bool) -> bool:
    """What it takes to play a card, such as "As an additional cost, discard a card"."""
    raise NotImplementedError


@generated
def do_effect(effect: Effect, use: Use) -> None:
    """Something that is done, such as "destroy target creature"."""
    raise NotImplementedError


@generated
def do_as_player(effect: PlayerEffect, use: Use) -> None:
    """Something that any player may be told to do, such as "draw a card"."""
    raise NotImplementedError


@generated
def do_to_card(effect: CardEffect, use: Use, card: Card) -> None:
    """What is said of cards that were just named, such as "gets +1/+1 this turn"."""
    raise NotImplementedError


@generated
def do_clause(clause: Clause, use: Use) -> None:
    """Effects in a row, such as "draw a card, then discard a card"."""
    raise NotImplementedError


@generated
def do_effects(effects: Effects, use: Use) -> None:
    """One or more sentences. By themselves they happen when their card is played."""
    raise NotImplementedError


@generated
def modes_of(modes: Modes, use: Use) -> list[Node]:
    """The effects among which a player chooses."""
    raise NotImplementedError


@generated
def react(triggered: Triggered, use: Use, really: bool) -> bool:
    """An ability that waits for a moment."""
    raise NotImplementedError


@generated
def activate(activated: Activated, use: Use, really: bool) -> bool:
    """An ability that its player uses when they like, at a price."""
    raise NotImplementedError

"""The head words of abilities."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import ClassVar

from cardwright.cards import Fields
from cardwright.engine.abilities import Grammar, HeadWord
from cardwright.engine.words import choice, list_of, number, one_of, record, spoken
from cardwright.games.pantheons import resources
from cardwright.games.pantheons.board import Board
from cardwright.games.pantheons.pieces import Piece
from cardwright.games.pantheons.vocabulary.effects import BATTLE, EFFECTS, OWN_TURN, Effect, clauses
from cardwright.games.pantheons.vocabulary.kinds import (
    KIND,
    KIND_KEYS,
    PLACES,
    STAYING,
    UNITS,
    Kind,
    noun_of,
)
from cardwright.sentences.english import joined, sentence

ATTACKING, DEFENDING, INTERCEPTING = ROLES = ("attacking", "defending", "intercepting")

_LASTING = (*STAYING, "god")
_EFFECT_LIST = list_of(one_of(EFFECTS), least=1)


def _effects(data: Sequence[Fields]) -> tuple[Effect, ...]:
    return tuple(effect for each in data for effect in spoken(EFFECTS, each))


class Ability(HeadWord):
    types: ClassVar[tuple[str, ...]] = _LASTING
    amount = 0
    effects: tuple[Effect, ...] = ()
    # The key under which its effects stand, and what they can count on.
    effects_key = ""
    offers: tuple[str, ...] = ()

    def __init__(self, value: Fields) -> None:
        super().__init__(value)
        # How a player's abilities in play are looked up.
        self.filed_under = self.key
        # Each kind that it names, by its key.
        self.kinds = {key: Kind(value[key]) for key in _KINDS if key in value}
        self.per = self.kinds.get("per")
        self.having = self.kinds.get("if")
        self.least: int = value.get("if", {}).get("count", 1)
        self.behind: int = value.get("behind", 0)

    def wording(self, card_type: str) -> str:
        raise NotImplementedError

    def times(self, board: Board, seat: int) -> int:
        """How often it counts: never if a condition fails, and once for each of its `per`."""
        player = board.players[seat]
        if self.having and len(self.having.among(board, player)) < self.least:
            return 0
        if self.behind and board.lag(seat) < self.behind:
            return 0
        return len(self.per.among(board, player)) if self.per else 1

    def per_wording(self) -> str:
        return f"for each of your {self.per.wording(many=True)}" if self.per else ""

    def if_wording(self, word: str = "while") -> str:
        conditions = []
        if self.having:
            many = f"{self.least} or more {self.having.wording(many=True)}"
            conditions.append(f"you have {self.having.a() if self.least == 1 else many}")
        if self.behind:
            lead = f" by {self.behind} or more" if self.behind > 1 else ""
            conditions.append(f"a rival leads you in {{influence}}{lead}")
        return f"{word} {joined(conditions)}" if conditions else ""


class Produce(Ability):
    key = "produce"
    schema = resources.STOCK
    takes = ("if", "behind")
    types = tuple(each for each in _LASTING if each != "terrain")

    def __init__(self, value: Fields) -> None:
        super().__init__(value)
        self.stock = resources.stock(value[self.key])

    def wording(self, card_type: str) -> str:
        gain = f"gain {resources.printed(self.stock)} at the start of your turn"
        return sentence(gain, self.if_wording("if"))


class Influence(Ability):
    key = "influence"
    schema = number("Influence, on top of any that the card prints.")
    takes = ("per", "if")
    types = (*PLACES, "hero", "artifact", "god")

    def __init__(self, value: Fields) -> None:
        super().__init__(value)
        self.amount = value[self.key]

    def wording(self, card_type: str) -> str:
        return sentence(
            f"you have +{self.amount} {{influence}}", self.per_wording(), self.if_wording()
        )


class Combat(Ability):
    key = "combat"
    schema = number("Combat value added in battle.")
    takes = ("to", "while", "against", "per", "if", "behind")

    def __init__(self, value: Fields) -> None:
        super().__init__(value)
        self.amount = value[self.key]
        self.to = self.kinds.get("to")
        self.against = self.kinds.get("against")
        role = self.role = value.get("while", "")
        self.roles = (DEFENDING, INTERCEPTING) if role == DEFENDING else (role,)

    def wording(self, card_type: str) -> str:
        if self.to:
            other = "other" if card_type in self.to.types else ""
            subject = f"your {self.to.wording(many=True, adjective=other)} get"
        elif card_type in ("leader", "terrain"):
            subject = "the card it leads gets" if card_type == "leader" else "its city gets"
        else:
            subject = f"this {noun_of(card_type)} gets"
        bonus = f"{subject} +{self.amount} {{combat}}"
        return sentence(bonus, self.per_wording(), self._when_wording(card_type), self.if_wording())

    def _when_wording(self, card_type: str) -> str:
        foes = self.against.wording(many=True) if self.against else ""
        if (self.to.type if self.to else card_type) in {*PLACES, "terrain"}:
            return f"when attacked by {foes}" if foes else "when attacked"
        if foes and self.role in ("", DEFENDING):
            foes = f"against {foes}"
        return f"when {self.role} {foes}".strip() if self.role else foes

    def bonus(
        self, board: Board, source: Piece, piece: Piece, role: str, foes: Sequence[Piece]
    ) -> int:
        if self.to is None:
            if source is not piece and source.host != piece.number:
                return 0
        elif source is piece or not self.to.holds(board, piece):
            return 0
        if self.role and role not in self.roles:
            return 0
        if self.against and not any(self.against.holds(board, foe) for foe in foes):
            return 0
        return self.amount * self.times(board, source.seat)


class Discount(Ability):
    key = "discount"
    schema = record({**resources.AMOUNTS, "power": number("How much power.")}, least=1)
    takes = ("for",)

    def __init__(self, value: Fields) -> None:
        super().__init__(value)
        self.stock = resources.stock(value[self.key])
        self.power: int = value[self.key].get("power", 0)

    def wording(self, card_type: str) -> str:
        amount = resources.printed((*self.stock, self.power))
        return sentence(f"your {self.kinds['for'].wording(many=True)} cost {amount} less to play")


class Summon(Ability):
    key = "summon"
    schema = KIND
    types = ("artifact",)

    def wording(self, card_type: str) -> str:
        monster = self.kinds[self.key].a()
        return f"Exploit this artifact to play {monster} without paying its {{power}}."


TRAITS = {
    "seafaring": "It needs no ship to cross the sea, and can attack ships.",
    "swift": "It attacks as if it always had a march token.",
    "forager": "It needs no upkeep.",
    "elusive": "An attack by elusive units alone cannot be intercepted.",
}


class Trait(Ability):
    """The rules that a trait changes ask the card for it."""

    key = "trait"
    schema = choice("A rule that this unit is excused.", TRAITS)
    types = UNITS

    def __init__(self, value: Fields) -> None:
        super().__init__(value)
        self.trait: str = value[self.key]
        self.title = self.trait.capitalize()

    def wording(self, card_type: str) -> str:
        return TRAITS[self.trait]


PLAYED, TURN, WINS, SACKS, DESTROYED = "played", "turn", "wins", "sacks", "destroyed"

# Each moment's wording on a card that fights, and on any other.
MOMENTS = {
    PLAYED: ("when you play this {}",) * 2,
    TURN: ("at the start of your turn",) * 2,
    WINS: ("whenever this {} wins a battle", "whenever you win a battle"),
    SACKS: ("whenever this {} helps to sack a place", "whenever you sack a place"),
    DESTROYED: ("when this {} is destroyed",) * 2,
}
FIGHTERS = (*UNITS, "leader")


class When(Ability):
    key = "when"
    schema = choice("The moment at which it happens.", MOMENTS)
    takes = ("do", "if", "behind")
    effects_key = "do"

    def __init__(self, value: Fields) -> None:
        super().__init__(value)
        self.filed_under = self.moment = value[self.key]
        self.effects = _effects(value.get("do", ()))
        self.offers = (OWN_TURN,) if self.moment in (PLAYED, TURN) else ()

    def wording(self, card_type: str) -> str:
        moment = MOMENTS[self.moment][card_type not in FIGHTERS].format(noun_of(card_type))
        if card_type in PLACES:
            moment = moment.replace("destroyed", "sacked")
        effects = joined(list(clauses(self.effects)))
        return sentence(", ".join(filter(None, (moment, self.if_wording("if"), effects))))


class Act(Ability):
    key = "act"
    schema = _EFFECT_LIST
    types = ("event", "power")
    offers: tuple[str, ...] = (OWN_TURN,)

    def __init__(self, value: Fields) -> None:
        super().__init__(value)
        self.effects_key = self.key
        self.effects = _effects(value[self.key])

    def wording(self, card_type: str) -> str:
        return " ".join(map(sentence, clauses(self.effects)))

    def possible(self, board: Board, seat: int) -> bool:
        return any(effect.possible(board, seat) for effect in self.effects)


class Battle(Act):
    key = "battle"
    offers: tuple[str, ...] = (BATTLE,)

    def wording(self, card_type: str) -> str:
        return f"**In battle:** {super().wording(card_type)}"


_KINDS = ("to", "against", "for", "per", "if", Summon.key)

GRAMMAR: Grammar[Ability] = Grammar(
    [Produce, Influence, Combat, Discount, Summon, Trait, When, Act, Battle],
    {
        "to": KIND,
        "against": KIND,
        "for": KIND,
        "per": KIND,
        "if": record({**KIND_KEYS, "count": number("How many you must have.")}, "type"),
        "behind": number("Only while a rival has at least this much more influence."),
        "while": choice("Only in this part. Intercepting is defending too.", ROLES),
        "do": _EFFECT_LIST,
    },
)


def wording(card: Fields) -> Iterator[str]:
    for ability in GRAMMAR.read(card):
        yield ability.titled(ability.wording(card["type"]))

"""An ability: one head word, which `who`, `if`, `per` and `do` may qualify."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from cardwright.cards import Fields
from cardwright.engine.abilities import Grammar, HeadWord
from cardwright.engine.words import (
    choice,
    list_of,
    number,
    one_of,
    record,
    some_of,
    spoken,
)
from cardwright.games.magnamund.vocabulary.conditions import (
    CONDITIONS,
    COUNTS,
    Against,
    Friendly,
    Rich,
)
from cardwright.games.magnamund.vocabulary.context import (
    CHARACTER,
    DUEL,
    FOE,
    PLACE,
    Cue,
    Voice,
    gold,
)
from cardwright.games.magnamund.vocabulary.effects import EFFECTS, effects_of, effects_wording
from cardwright.games.magnamund.vocabulary.selectors import KIND, WHO, Kind, Who
from cardwright.games.magnamund.vocabulary.triggers import (
    ARRIVALS,
    ARRIVES,
    CAPTURES,
    SUMMONED,
    TRIGGERS,
    USED,
)
from cardwright.sentences.english import joined, sentence, signed

if TYPE_CHECKING:
    from cardwright.games.magnamund.board import Board
    from cardwright.games.magnamund.pieces import Piece


class Ability(HeadWord):
    def __init__(self, value: Fields) -> None:
        super().__init__(value)
        self.who = Who(value["who"]) if "who" in value else None
        self.conditions = spoken(CONDITIONS, value.get("if", {}))
        self.counts = spoken(COUNTS, value.get("per", {}))
        # Whether it counts exactly once wherever it applies, as most do.
        self.unconditional = not (self.conditions or self.counts)

    @property
    def offers(self) -> tuple[str, ...]:
        """What it gives its conditions and effects, beyond what its card does."""
        return ()

    def about(self, source: Piece, character: Piece) -> bool:
        if self.who is None:
            return source.character == character.number
        return self.who.covers(source, character)

    def times(self, board: Board, cue: Cue) -> int:
        """How many times it counts just now: 0 when a condition fails."""
        for condition in self.conditions:
            if not condition.holds(board, cue):
                return 0
        return self.counts[0].count(board, cue) if self.counts else 1

    def wording(self, voice: Voice) -> str:
        raise NotImplementedError

    def paragraph(self, voice: Voice) -> str:
        wording = self.wording(voice)
        if voice.type == "location" and self.needs_controller:
            wording = f"*If you control this:* {wording}"
        return self.titled(wording)

    @property
    def needs_controller(self) -> bool:
        """Whether, on a location, it does nothing while that is contested or uncontrolled."""
        return (
            self.who is None
            or self.who.whose != "any"
            or any(isinstance(each, Friendly | Rich) for each in self.conditions)
            or any(each.needs_controller for each in self.counts)
        )

    def qualifiers(self, voice: Voice, one_duel: bool = False) -> str:
        parts = [count.wording(voice) for count in self.counts]
        waiting = False
        for condition in self.conditions:
            words = condition.wording(voice)
            if one_duel and isinstance(condition, Against):
                words = f"against {condition.kind.some(voice)}"
            # "while attacking and alone", but "while attacking in a forest"
            if waiting and words.startswith("while ") and not words.startswith("while you"):
                words = f"and {words.removeprefix('while ')}"
            elif waiting and words.startswith("while "):
                words = f"and {words}"
            else:
                waiting = words.startswith("while ") and not words.startswith("while you")
            parts.append(words)
        return " ".join(parts)

    def proviso(self, voice: Voice, subject: str) -> str:
        """The conditions as a clause, for a sentence that is not about a character."""
        states = [each.state(voice) for each in self.conditions if not isinstance(each, Rich)]
        clauses = [f"{subject} is {joined(states)}"] if states else []
        return joined(
            clauses + [each.state(voice) for each in self.conditions if isinstance(each, Rich)]
        )

    def subject(self, voice: Voice) -> str:
        return self.who.all(voice) if self.who else voice.own_character

    def many(self, voice: Voice) -> bool:
        return self.who is not None and not self.who.kind.unique(voice)


class Boost(Ability):
    key = "boost"
    schema = record(
        {
            "cs": number("More Combat Skill.", -99),
            "ep": number("More Endurance Points.", -99),
            "armour": number("Each hit on it does this much less damage, but at least 1."),
            "damage": number("Each of its hits does this much more damage."),
        },
        least=1,
    )
    needs = (CHARACTER,)
    takes = ("who", "if", "per")

    def __init__(self, value: Fields) -> None:
        super().__init__(value)
        self.on_foe = isinstance(self, Hinder)
        sign = -1 if self.on_foe else 1
        change = value[self.key]
        self.cs: int = sign * change.get("cs", 0)
        self.ep: int = sign * change.get("ep", 0)
        self.armour: int = change.get("armour", 0)
        self.damage: int = change.get("damage", 0)

    @property
    def offers(self) -> tuple[str, ...]:
        return (FOE, PLACE)

    def wording(self, voice: Voice) -> str:
        changes, limits = self.changes(self.many(voice)), self.qualifiers(voice)
        if limits and len(changes) > 1:
            # At the end they would seem to limit only the last change.
            return sentence(f"{limits},", self.subject(voice), joined(changes))
        return sentence(self.subject(voice), joined(changes), limits)

    def changes(self, many: bool) -> list[str]:
        s = "" if many else "s"
        scores = [f"{signed(by)} {name}" for by, name in ((self.cs, "CS"), (self.ep, "EP")) if by]
        parts = [f"get{s} {joined(scores)}"] if scores else []
        if self.damage:
            parts.append(f"deal{s} {self.damage} extra damage per hit")
        if self.armour:
            parts.append(f"take{s} {self.armour} less damage per hit (minimum 1)")
        return parts or [f"get{s} +0 CS"]


class Hinder(Boost):
    key = "hinder"
    schema = record(
        {"cs": number("Less Combat Skill for the foe."), "ep": number("Less EP for the foe.")},
        least=1,
    )

    def wording(self, voice: Voice) -> str:
        gives = "give their foes" if self.many(voice) else "gives its foe"
        change = self.changes(many=True)[0].removeprefix("get ")
        # The conditions are about the character, so they come before its foe is named.
        limits = self.qualifiers(voice)
        return sentence(f"{limits}," if limits else "", self.subject(voice), gives, change)


class Standing(Ability):
    """A number that counts for as long as its card is in play."""

    # Roughly what one of it is worth in gold over a card's life, for bots.
    worth: ClassVar[float]

    def __init__(self, value: Fields) -> None:
        super().__init__(value)
        self.amount: int = value[self.key]

    def grant(self, voice: Voice, what: str) -> str:
        counts = [count.wording(voice) for count in self.counts]
        proviso = self.proviso(voice, voice.holder)
        return sentence(f"you get +{what}", *counts, proviso and f"while {proviso}")


class Grouping(Standing):
    key = "grouping"
    schema = number("Up to this many copies may attack one target.", 2, 9)
    types = ("character",)
    worth = 0.2

    def wording(self, voice: Voice) -> str:
        # Not by name, which may be a class too.
        return (
            f"**Grouping {self.amount}.** Up to {self.amount} copies may attack one target. "
            f"The leader gets {signed(voice.options['grouping_bonus'])} CS per helper."
        )


class Income(Standing):
    key = "income"
    schema = number("More gold with each income.")
    takes = ("if", "per")
    worth = 3.0

    def wording(self, voice: Voice) -> str:
        return self.grant(voice, f"{gold(self.amount)} income")


class Upkeep(Standing):
    key = "upkeep"
    schema = number("Gold to pay each turn, or the card is discarded.")
    types = ("character", "item", "structure")
    worth = -2.0

    def wording(self, voice: Voice) -> str:
        return f"**Upkeep.** In your Draw phase, pay {gold(self.amount)} or discard this card."


class Army(Standing):
    key = "army"
    schema = number("A higher army limit.")
    takes = ("if", "per")
    worth = 1.0

    def wording(self, voice: Voice) -> str:
        return self.grant(voice, f"{self.amount} army limit")


class Hand(Standing):
    key = "hand"
    schema = number("A higher hand limit.")
    takes = ("if", "per")
    worth = 0.3

    def wording(self, voice: Voice) -> str:
        return self.grant(voice, f"{self.amount} hand limit")


class Swift(Standing):
    key = "swift"
    schema = number("Moving the character costs this much less.")
    needs = (CHARACTER,)
    takes = ("who",)
    worth = 0.4

    def wording(self, voice: Voice) -> str:
        costs = "cost" if self.many(voice) else "costs"
        return sentence(self.subject(voice), f"{costs} {gold(self.amount)} less to move")


class Toll(Standing):
    key = "toll"
    schema = number("Rivals pay this much more to move a character here.")
    needs = (PLACE,)
    worth = 0.4

    def wording(self, voice: Voice) -> str:
        return sentence(f"rivals pay {gold(self.amount)} more for each character they move here")


class Discount(Standing):
    key = "discount"
    schema = number("You pay this much less to play a character face up here.")
    needs = (PLACE,)
    takes = ("for",)
    worth = 1.5

    def __init__(self, value: Fields) -> None:
        super().__init__(value)
        self.kind = Kind(value.get("for", {}))

    def wording(self, voice: Voice) -> str:
        kind = self.kind.noun(voice, many=True)
        return sentence(f"you pay {gold(self.amount)} less to play {kind} face up here")


class When(Ability):
    key = "when"
    schema = choice("The moment at which `do` happens.", TRIGGERS)
    takes = ("who", "if", "do")

    def __init__(self, value: Fields) -> None:
        super().__init__(value)
        self.trigger = TRIGGERS[value["when"]]
        self.effects = effects_of(value.get("do", ()))

    @property
    def offers(self) -> tuple[str, ...]:
        return (*self.trigger.offers, *((PLACE,) if self.trigger.about_character else ()))

    @property
    def needs_controller(self) -> bool:
        if self.trigger is CAPTURES:
            # Its own sentence says so.
            return False
        return super().needs_controller or not any(DUEL in each.needs for each in self.effects)

    def wording(self, voice: Voice) -> str:
        if self.trigger is USED:
            voice.it, voice.its = "your character", "your character’s"
            proviso = self.proviso(voice, voice.it)
            return sentence(proviso and f"if {proviso},", effects_wording(self.effects, voice))
        moment = self.trigger.wording
        if self.trigger is ARRIVES:
            usual = SUMMONED if voice.card.get("quest_only") else moment
            moment = ARRIVALS.get(voice.card.get("use", voice.type), usual)
        moment = moment.format(
            who=self.who.one(voice) if self.who else voice.own_character,
            here="this location" if voice.type == "location" else f"{voice.holder}’s location",
        )
        if self.trigger.about_character:
            voice.it = self._pronoun(voice)
            moment = f"{moment} {self.qualifiers(voice, one_duel=True)}".strip()
        elif self.conditions:
            moment = f"{moment}, if {self.proviso(voice, voice.holder)}"
        return sentence(f"{moment},", effects_wording(self.effects, voice))

    def _pronoun(self, voice: Voice) -> str:
        """A plain "it", unless that could be taken for the item or for the foe."""
        foe = any(each.on_foe for each in self.effects) or any(
            isinstance(each, Against) for each in self.conditions
        )
        if not foe and voice.type != "item":
            return "it"
        return "that character" if self.who else voice.own_character


EFFECT_LIST = list_of(one_of(EFFECTS), least=1)
QUALIFIERS = {
    "who": WHO,
    "for": KIND,
    "if": some_of(CONDITIONS),
    "per": one_of(COUNTS),
    "do": EFFECT_LIST,
}
GRAMMAR: Grammar[Ability] = Grammar(
    [Boost, Hinder, Grouping, Income, Upkeep, Army, Hand, Swift, Toll, Discount, When], QUALIFIERS
)

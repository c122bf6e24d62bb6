"""An ability: one head word, which `if`, `target`, `each` and `do` may qualify."""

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
    switch,
)
from cardwright.games.colossus.vocabulary.conditions import CONDITIONS
from cardwright.games.colossus.vocabulary.context import (
    CHANGE,
    END_PHASE,
    MOMENTS,
    PLAYED,
    Stats,
    Voice,
)
from cardwright.games.colossus.vocabulary.effects import EFFECTS
from cardwright.games.colossus.vocabulary.targets import FOLLOWERS, Aim, Followers
from cardwright.sentences.english import joined, sentence

if TYPE_CHECKING:
    from cardwright.games.colossus.board import Board
    from cardwright.games.colossus.pieces import Follower, Player


class Ability(HeadWord):
    def __init__(self, value: Fields) -> None:
        super().__init__(value)
        self.conditions = spoken(CONDITIONS, value.get("if", {}))
        self.each = Followers(value["each"]) if "each" in value else None

    def holds(self, board: Board, player: Player) -> bool:
        for condition in self.conditions:  # noqa: SIM110 (a generator is slower)
            if not condition.holds(board, player):
                return False
        return True

    def reaches(self, board: Board, seat: int, source: int) -> list[Follower]:
        """Its `each`, or else the Follower that has it."""
        if self.each is not None:
            return self.each.among(board, seat, source)
        return [board.followers[source]] if source in board.followers else []

    def wording(self, voice: Voice) -> str:
        raise NotImplementedError

    def provided(self, word: str) -> str:
        """Such as "if you hold a captured Gem"; empty without conditions."""
        clauses = joined([condition.wording() for condition in self.conditions])
        return f"{word} {clauses}" if clauses else ""


class Keyword(Ability):
    printed: ClassVar[str]
    reminder: ClassVar[str]

    def wording(self, voice: Voice) -> str:
        return f"**{self.printed}** *({self.reminder})*"


class Soar(Keyword):
    key = "soar"
    schema = switch("Only a Follower with Soar can block it.")
    types = ("follower",)
    printed = "Soar"
    reminder = "Only Followers with Soar can block it."


class Fleet(Keyword):
    key = "fleet"
    schema = switch("It may attack, and turn OFF for an ability, on the turn it arrives.")
    types = ("follower",)
    printed = "Fleet"
    reminder = "It may attack or pay “turn OFF” on the turn it arrives."


class LocusTrick(Keyword):
    key = "locus_trick"
    schema = switch("When an attack turns it face up in the Locus, it may be played at no cost.")
    types = ("follower", "action", "snap")
    printed = "Locus Trick"
    reminder = "If an attack turns it face up in your Locus, you may play it for 0 {locus}."


class Boost(Ability):
    key = "boost"
    schema = CHANGE
    takes = ("each", "if")
    types = ("colossus", "gem", "follower")

    def __init__(self, value: Fields) -> None:
        super().__init__(value)
        self.change = Stats.of(value["boost"])

    def wording(self, voice: Voice) -> str:
        subject = f"{self.each.all()} have" if self.each else f"{voice.this} has"
        return sentence(subject, self.change.wording(), self.provided("while"))


class Deed(Ability):
    """An ability that does something, with at most one target."""

    takes = ("if", "target", "each", "do")

    def __init__(self, value: Fields) -> None:
        super().__init__(value)
        self.target = Followers(value["target"]) if "target" in value else None
        self.effects = [effect for data in value.get("do", ()) for effect in spoken(EFFECTS, data)]
        wanted = (self.target, *(effect.aim for effect in self.effects))
        self.aims: list[Aim] = [aim for aim in wanted if aim is not None]
        self.aim = self.aims[0] if self.aims else None

    def subjects(self, board: Board, seat: int, source: int, target: int) -> list[Follower]:
        return [board.followers[target]] if self.target else self.reaches(board, seat, source)

    def orders(self, voice: Voice) -> str:
        if self.target is not None:
            voice.subject = self.target.one()
        elif self.each is not None:
            voice.subject, voice.pronoun = self.each.each(), "each of them"
        return ", then ".join(effect.wording(voice) for effect in self.effects)


class When(Deed):
    key = "when"
    schema = choice("The moment at which `do` happens.", MOMENTS)

    def __init__(self, value: Fields) -> None:
        super().__init__(value)
        self.moment = MOMENTS[value["when"]]

    def wording(self, voice: Voice) -> str:
        if self.moment.key == PLAYED:
            limit = f"*{sentence(self.provided('play only if'))}* " if self.conditions else ""
            return limit + sentence(self.orders(voice))
        if self.moment.key == END_PHASE:
            # Changes have been cleared by then, so these last through the next turn.
            voice.span = "until the next End Phase"
        moment = self.moment.wording.format(this=voice.this)
        if voice.this in moment:
            voice.subject = "it"
            if not voice.on_follower:
                moment = f"when you set {voice.this} on your Colossus"
        return sentence(", ".join(filter(None, [moment, self.provided("if"), self.orders(voice)])))


class Activate(Deed):
    key = "activate"
    schema = record(
        {
            "cost": number("Locus Points to pay.", 0),
            "level": number("The Gem Level that it asks for, in the card's colour.", 0),
            "off": switch("The Follower turns OFF to pay."),
            "sacrifice": switch("The Follower is destroyed to pay."),
        }
    )
    types = ("colossus", "follower")

    def __init__(self, value: Fields) -> None:
        super().__init__(value)
        price = value["activate"]
        self.cost: int = price.get("cost", 0)
        self.level: int = price.get("level", 0)
        self.off: bool = price.get("off", False)
        self.sacrifice: bool = price.get("sacrifice", False)

    def wording(self, voice: Voice) -> str:
        price = [
            f"Level {self.level} {{{voice.colour}}}" if self.level else "",
            f"pay {self.cost} {{locus}}" if self.cost else "",
            "turn OFF" * self.off,
            "destroy this Follower" * self.sacrifice,
        ]
        label = sentence(", ".join(filter(None, price)) or "free")[:-1]
        limit = f" *{sentence(self.provided('use only if'))}*" if self.conditions else ""
        return f"**{label}:** {sentence(self.orders(voice))}{limit}"


GRAMMAR: Grammar[Ability] = Grammar(
    [Soar, Fleet, LocusTrick, Boost, When, Activate],
    {
        "if": some_of(CONDITIONS),
        "target": FOLLOWERS,
        "each": FOLLOWERS,
        "do": list_of(one_of(EFFECTS), least=1),
    },
)

"""The head words of abilities."""

from __future__ import annotations

import re
from abc import abstractmethod
from typing import NamedTuple

from cardwright.cards import Fields
from cardwright.engine.abilities import Grammar, HeadWord
from cardwright.engine.words import choice, some_of, spoken, switch
from cardwright.games.warlords.vocabulary.conditions import CONDITIONS, Against
from cardwright.games.warlords.vocabulary.context import (
    ANSWER,
    FOE,
    HERE,
    ITEM,
    LOCATION,
    MINION,
    PLOT,
    SELF,
    TACTIC,
    TARGET,
    WARRIOR,
    Cue,
    Voice,
)
from cardwright.games.warlords.vocabulary.effects import (
    CHANGES,
    DO,
    changes_wording,
    effects_of,
    effects_wording,
)
from cardwright.games.warlords.vocabulary.selectors import PER, WHO, Per, Who
from cardwright.sentences.english import joined, sentence

# The cards that have a character of their own, and what they call it.
CARRIERS = {WARRIOR: "this Warrior", MINION: "this Minion", ITEM: "the bearer"}
_IN_PLAY = (*CARRIERS, PLOT, LOCATION)


class Ability(HeadWord):
    def __init__(self, value: Fields) -> None:
        super().__init__(value)
        self.conditions = spoken(CONDITIONS, value.get("if", {}))
        self.target = Who(value["target"]) if "target" in value else None
        self.effects = effects_of(value.get("do", ()), self.target is not None)

    def holds(self, cue: Cue) -> bool:
        for condition in self.conditions:  # noqa: SIM110 (a generator is slower)
            if not condition.holds(cue):
                return False
        return True

    def offers(self, card_type: str) -> set[str]:
        """What its words have at hand on such a card."""
        own = {PLOT: set(), LOCATION: {HERE}}.get(card_type, {SELF, HERE})
        return own | ({TARGET} if self.target else set())

    @abstractmethod
    def wording(self, card_type: str) -> str: ...

    def told(self, opening: str, voice: Voice) -> str:
        """The conditions, the choice and the effects, after an opening clause."""
        clauses = [opening] if opening else []
        if self.conditions:
            clauses.append(f"if {joined([each.wording(voice) for each in self.conditions])}")
        sentences = []
        if self.target:
            sentences.append(f"choose {self.target.any()}")
            voice.last = TARGET
        first, *rest = sentences + effects_wording(self.effects, voice)
        return " ".join(map(sentence, (", ".join([*clauses, first]), *rest)))


class Boost(Ability):
    key = "boost"
    schema = CHANGES
    takes = ("who", "if", "per")
    types = _IN_PLAY

    def __init__(self, value: Fields) -> None:
        super().__init__(value)
        self.changes: dict[str, int] = dict(value["boost"])
        self.who = Who(value["who"]) if "who" in value else None
        self.per = Per(value["per"]) if "per" in value else None
        self.plain = not (self.who or self.per or self.conditions)

    def times(self, cue: Cue) -> int:
        if self.conditions and not self.holds(cue):
            return 0
        return self.per.times(cue.me) if self.per else 1

    def offers(self, card_type: str) -> set[str]:
        return super().offers(card_type) | {FOE}

    def wording(self, card_type: str) -> str:
        voice = Voice(CARRIERS.get(card_type, ""))
        subject = f"{self.who.all()} get" if self.who else f"{voice.name(SELF)} gets"
        if self.who and self.who.single:
            subject = f"{self.who.each()} gets"
        text = f"{subject} {changes_wording(self.changes)}"
        text += self.per.wording(voice) if self.per else ""
        whiles = []
        for condition in self.conditions:
            if isinstance(condition, Against):
                text += f" against {condition.kind.wording()}"
            else:
                whiles.append(condition.wording(voice))
        word = "if" if any(clause.endswith("this turn") for clause in whiles) else "while"
        return sentence(text, f"{word} {joined(whiles)}" if whiles else "")


class Guard(Ability):
    key = "guard"
    schema = switch("Enemies here must attack it before your other characters.")
    types = tuple(CARRIERS)

    def wording(self, card_type: str) -> str:
        return "**Guard.** Your characters here without Guard cannot be attacked."


class Trigger(NamedTuple):
    """In `wording`, {} is the character; without it, the event is the whole force's."""

    wording: str
    foe: str = ""


TRIGGERS = {
    "turn": Trigger("at the start of your turn"),
    "captures": Trigger("when you capture"),
    "arrives": Trigger("when {} enters play"),
    "hits": Trigger("when {} hits", "the defender"),
    "is-hit": Trigger("when {} is hit", "the attacker"),
    "kills": Trigger("when {} kills with an attack", "the defender"),
    "dies": Trigger("when {} is killed"),
}


class When(Ability):
    key = "when"
    schema = choice("The event that sets it off.", TRIGGERS)
    takes = ("if", "do")
    types = _IN_PLAY

    def __init__(self, value: Fields) -> None:
        super().__init__(value)
        self.event: str = value["when"]
        self.trigger = TRIGGERS[self.event]

    def offers(self, card_type: str) -> set[str]:
        offers = super().offers(card_type)
        if "{}" in self.trigger.wording:
            offers |= {SELF, HERE}
        if self.event == "captures":
            offers.add(HERE)
        return offers | ({FOE} if self.trigger.foe else set())

    def wording(self, card_type: str) -> str:
        voice = Voice(CARRIERS.get(card_type, "that character"), self.trigger.foe)
        opening = self.trigger.wording
        if self.event == "captures":
            places = {PLOT: "a Battlefield", LOCATION: "this Battlefield"}
            opening += f" {places.get(card_type, f'a Battlefield with {voice.names[SELF]} there')}"
        elif self.event == "arrives" and card_type == ITEM:
            opening = "when you attach this Item"
        elif "{}" in opening:
            anyone = f"one of your characters{' here' * (card_type == LOCATION)}"
            opening, voice.last = opening.format(CARRIERS.get(card_type, anyone)), SELF
        text = self.told(opening, voice)
        # A Plot lies at no location.
        return re.sub(r" here\b", " there", text) if card_type == PLOT else text


class Use(Ability):
    key = "use"
    schema = switch("Once in each of your turns, when you choose.")
    takes = ("if", "target", "do")
    types = tuple(CARRIERS)

    def wording(self, card_type: str) -> str:
        return f"*Once on your turn:* {self.told('', Voice(CARRIERS[card_type]))}"


ANY_TIME, ATTACK, DEFENSE, COUNTER = "any-time", "attack", "defense", "counter"
# The line that says when, then what the card calls its user, the foe and what it answers.
_MOMENTS = {
    ANY_TIME: ("", "the user", "", ""),
    ATTACK: ("", "the attacker", "the defender", "the attack"),
    DEFENSE: ("Play when the user is attacked.", "the user", "the attacker", "the attack"),
    COUNTER: ("Play in answer to an enemy Tactic.", "the user", "", "that Tactic"),
}


class Playing(Ability):
    key = "play"
    schema = choice("When the Tactic may be played.", _MOMENTS)
    takes = ("if", "target", "do")
    types = (TACTIC,)

    def __init__(self, value: Fields) -> None:
        super().__init__(value)
        self.moment: str = value["play"]
        # Whether one character can play it just when any other can.
        self.for_anyone = not self.conditions and not (self.target and self.target.needs)

    def offers(self, card_type: str) -> set[str]:
        _, _, foe, answered = _MOMENTS[self.moment]
        return (
            super().offers(card_type)
            | ({FOE} if foe else set())
            | ({ANSWER} if answered else set())
        )

    def wording(self, card_type: str) -> str:
        line, *names = _MOMENTS[self.moment]
        line = "**Attack card.**" if self.moment == ATTACK else line
        return f"{line} {self.told('', Voice(*names))}".strip()


GRAMMAR: Grammar[Ability] = Grammar(
    [Boost, Guard, When, Use, Playing],
    {"who": WHO, "if": some_of(CONDITIONS), "per": PER, "target": WHO, "do": DO},
)

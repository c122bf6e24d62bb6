"""Which characters a card asks for, or reaches."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardwright.cards import Fields
from cardwright.engine.words import Schema, choice, number, record, switch, text
from cardwright.games.warlords.vocabulary.context import (
    HERE,
    MINION,
    NOWHERE,
    SELF,
    TALENT,
    WARLORD,
    WARRIOR,
    Cue,
    Voice,
)
from cardwright.markup import escape
from cardwright.sentences.english import joined, one, plural

if TYPE_CHECKING:
    from cardwright.games.warlords.pieces import Character

TALENTS: Schema = {
    "description": "Talents with their ranks.",
    "type": "object",
    "propertyNames": TALENT,
    "additionalProperties": number("A rank."),
}
_KIND = {
    "is": choice("Its type.", (WARRIOR, MINION, WARLORD)),
    "race": text("Its race."),
    "talents": TALENTS,
    "corruption": record({"min": number("At least.", 0), "max": number("At most.", 0)}, least=1),
    "wounded": switch("It has taken damage."),
}
KIND = record(_KIND, least=1)
MUSTER = record({**_KIND, "warriors": number("How many must fit.", most=5)}, "warriors", least=2)
WHO = record(
    {
        **_KIND,
        "side": choice("Whose it is; anyone's unless stated.", ("yours", "enemy")),
        "where": choice("Here unless stated.", ("here", "world", "anywhere")),
        "other": switch("Not the ability's own character."),
        "killed": switch("A killed Warrior, in place of a character in battle."),
    }
)
PER = record(
    {"score": {**TALENT, "description": "A talent, or corruption."}, "every": number("Points.")},
    "score",
)


class Kind:
    """A test of one character. One without corruption fails every test of it."""

    def __init__(self, data: Fields) -> None:
        self.type: str = data.get("is", "")
        self.race: str = data.get("race", "")
        self.talents: tuple[tuple[str, int], ...] = tuple(data.get("talents", {}).items())
        self.corruption: Fields = data.get("corruption", {})
        self.least: int = self.corruption.get("min", 0)
        self.most: int = self.corruption.get("max", 999)
        self.wounded: bool = data.get("wounded", False)

    def fits(self, character: Character) -> bool:
        for talent, rank in self.talents:
            if character.talents.get(talent, 0) < rank:
                return False
        if self.corruption:
            corruption = character.corruption
            if corruption is None or not self.least <= corruption <= self.most:
                return False
        return (
            (not self.type or character.card.type == self.type)
            and (not self.race or character.card.race == self.race)
            and (not self.wounded or character.damage > 0)
        )

    @property
    def named(self) -> bool:
        return bool(self.type or self.race or self.wounded)

    def noun(self, side: str = "") -> str:
        nouns = " ".join(filter(None, (side, escape(self.race), self.type.capitalize())))
        return "wounded " * self.wounded + (nouns or "character")

    def scores(self) -> str:
        parts = [f"{talent.capitalize()} {rank}" for talent, rank in self.talents]
        if "min" in self.corruption and "max" in self.corruption:
            parts.append(f"corruption {self.least} to {self.most}")
        elif "min" in self.corruption:
            parts.append(f"corruption {self.least} or more")
        elif self.corruption:
            parts.append(f"corruption {self.most}{' or less' if self.most else ''}")
        return joined(parts)

    def having(self) -> str:
        return f" with {self.scores()}" if self.scores() else ""

    def wording(self) -> str:
        return one(self.noun()) + self.having()


class Who(Kind):
    """Characters as seen from an ability. Only `is: warlord` anywhere reaches out of battle."""

    def __init__(self, data: Fields) -> None:
        super().__init__(data)
        self.side: str = data.get("side", "")
        self.other: bool = data.get("other", False)
        self.killed: bool = data.get("killed", False)
        self.where: str = data.get("where", "anywhere" if self.killed else "here")
        # A force has only one Warlord.
        self.single = self.side == "yours" and self.type == WARLORD
        self.needs = (HERE,) * (self.where != "anywhere") + (SELF,) * self.other

    def reaches(self, cue: Cue, character: Character) -> bool:
        board, site = cue.board, character.site
        if self.where == "here":
            if site != cue.site or site == NOWHERE:
                return False
        elif character.killed != self.killed:
            return False
        elif site == NOWHERE:
            if self.where == "world" or not (self.killed or self.type == WARLORD):
                return False
            if board.players[character.seat].out:
                return False
        elif self.where == "world" and board.sites[site].world != board.sites[cue.site].world:
            return False
        if self.side == "yours":
            if character.seat != cue.seat:
                return False
        elif self.side and not board.hostile(cue.seat, character.seat):
            return False
        return not (self.other and character is cue.me) and self.fits(character)

    def among(self, cue: Cue) -> list[Character]:
        return [each for each in self._candidates(cue) if self.reaches(cue, each)]

    def finds(self, cue: Cue) -> bool:
        """Whether it reaches anyone."""
        for character in self._candidates(cue):  # noqa: SIM110 (a generator is slower)
            if self.reaches(cue, character):
                return True
        return False

    def _candidates(self, cue: Cue) -> list[Character]:
        board = cue.board
        if self.where == "here":
            return board.sites[cue.site].characters
        if self.side == "yours":
            return board.players[cue.seat].force
        return list(board.characters.values())

    def _phrase(self, many: bool) -> str:
        noun = "killed " * self.killed + self.noun("enemy" if self.side == "enemy" else "")
        place = {"here": " here", "world": " in this world", "anywhere": ""}[self.where]
        return f"{'other ' * self.other}{plural(noun) if many else noun}{place}{self.having()}"

    def all(self) -> str:
        return "your " * (self.side == "yours") + self._phrase(many=True)

    def each(self) -> str:
        if self.side != "yours":
            return f"each {self._phrase(many=False)}"
        return f"your {self._phrase(False)}" if self.single else f"each of {self.all()}"

    def any(self) -> str:
        if self.side != "yours":
            return one(self._phrase(many=False))
        return self.each() if self.single else f"one of {self.all()}"


class Per:
    """Multiplies an amount by a score of the ability's own character."""

    def __init__(self, data: Fields) -> None:
        self.score: str = data["score"]
        self.every: int = data.get("every", 1)

    def times(self, character: Character | None) -> int:
        if character is None:
            return 0
        if self.score == "corruption":
            return (character.corruption or 0) // self.every
        return character.talents.get(self.score, 0) // self.every

    def wording(self, voice: Voice) -> str:
        corruption = self.score == "corruption"
        unit, score = ("point", self.score) if corruption else ("rank", self.score.capitalize())
        units = f"each {unit}" if self.every == 1 else f"every {self.every} {unit}s"
        return f" for {units} of {voice.whose(SELF)} {score}"

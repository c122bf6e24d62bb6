"""The words after `if`, which limit an ability, and after `per`, which multiply it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardwright.cards import Fields
from cardwright.engine.seats import NOBODY
from cardwright.engine.words import Word, by_key, choice, number, switch
from cardwright.games.magnamund.vocabulary.context import (
    CHARACTER,
    FOE,
    PLACE,
    TERRAINS,
    Cue,
    Voice,
    gold,
)
from cardwright.games.magnamund.vocabulary.selectors import KIND, WHO, Kind, Who
from cardwright.sentences.english import one

if TYPE_CHECKING:
    from cardwright.games.magnamund.board import Board


class Condition(Word):
    """`wording` follows one character or many; `state` follows "this card is"."""

    def holds(self, board: Board, cue: Cue) -> bool:
        raise NotImplementedError

    def wording(self, voice: Voice) -> str:
        raise NotImplementedError

    def state(self, voice: Voice) -> str:
        return self.wording(voice).removeprefix("while ")


class Fighting(Condition):
    key = "fighting"
    schema = choice("On this side of a duel.", ("attacking", "defending"))
    needs = (FOE,)

    def __init__(self, value: str) -> None:
        self.side = value

    def holds(self, board: Board, cue: Cue) -> bool:
        return cue.foe is not None and cue.attacking == (self.side == "attacking")

    def wording(self, voice: Voice) -> str:
        return f"while {self.side}"


class Against(Condition):
    key = "against"
    schema = KIND
    needs = (FOE,)

    def __init__(self, value: Fields) -> None:
        self.kind = Kind(value)

    def holds(self, board: Board, cue: Cue) -> bool:
        return cue.foe is not None and self.kind.matches(cue.foe.card)

    def wording(self, voice: Voice) -> str:
        return f"against {self.kind.noun(voice, many=True)}"

    def state(self, voice: Voice) -> str:
        return f"fighting {self.kind.some(voice)}"


class Terrain(Condition):
    key = "terrain"
    schema = choice("At a location of this terrain.", TERRAINS)
    needs = (PLACE,)

    def __init__(self, value: str) -> None:
        self.terrain = value

    def holds(self, board: Board, cue: Cue) -> bool:
        return board.sites[cue.site].card.terrain == self.terrain

    def wording(self, voice: Voice) -> str:
        return f"{'on' if self.terrain in ('mountain', 'plain') else 'in'} {one(self.terrain)}"


class Friendly(Condition):
    key = "friendly"
    schema = switch("At a location that you control.")
    needs = (PLACE,)

    def holds(self, board: Board, cue: Cue) -> bool:
        return cue.seat != NOBODY and board.sites[cue.site].controller == cue.seat

    def wording(self, voice: Voice) -> str:
        return "at a location you control"


class Alone(Condition):
    key = "alone"
    schema = switch("Its player has no other character there, face up or down.")
    needs = (CHARACTER,)

    def holds(self, board: Board, cue: Cue) -> bool:
        me = cue.character
        if me is None:
            return False
        for other in board.sites[cue.site].characters:
            if other is not me and other.seat == me.seat:
                return False
        return True

    def wording(self, voice: Voice) -> str:
        return "while alone"


class Beside(Condition):
    key = "beside"
    schema = KIND
    needs = (CHARACTER,)

    def __init__(self, value: Fields) -> None:
        self.kind = Kind(value)

    def holds(self, board: Board, cue: Cue) -> bool:
        me = cue.character
        if me is not None:
            for other in board.sites[cue.site].characters:
                if other is not me and other.seat == me.seat and self.kind.matches(other.card):
                    return True
        return False

    def wording(self, voice: Voice) -> str:
        return f"while beside {self.kind.some(voice)}"


class Armed(Condition):
    key = "armed"
    schema = switch("Carrying a weapon.")
    needs = (CHARACTER,)

    def holds(self, board: Board, cue: Cue) -> bool:
        return cue.character is not None and cue.character.weapons > 0

    def wording(self, voice: Voice) -> str:
        return "while carrying a weapon"


class Rich(Condition):
    key = "rich"
    schema = number("You have at least this much gold in your belt pouch.")

    def __init__(self, value: int) -> None:
        self.amount = value

    def holds(self, board: Board, cue: Cue) -> bool:
        return cue.seat != NOBODY and board.players[cue.seat].gold >= self.amount

    def wording(self, voice: Voice) -> str:
        return f"while you have at least {gold(self.amount)}"


class Count(Word):
    # Whether it is 0 on a location that nobody controls.
    needs_controller = True

    def count(self, board: Board, cue: Cue) -> int:
        raise NotImplementedError

    def wording(self, voice: Voice) -> str:
        raise NotImplementedError


class PerCharacter(Count):
    key = "character"
    schema = WHO

    def __init__(self, value: Fields) -> None:
        self.who = Who(value)
        self.needs_controller = self.who.whose != "any"

    def count(self, board: Board, cue: Cue) -> int:
        return self.who.count(board, cue.source)

    def wording(self, voice: Voice) -> str:
        return f"for {self.who.each(voice)}"


class PerTerrain(Count):
    key = "terrain"
    schema = choice("Each location of this terrain that you control.", TERRAINS)

    def __init__(self, value: str) -> None:
        self.terrain = value

    def count(self, board: Board, cue: Cue) -> int:
        sites = board.friendly(cue.seat) if cue.seat != NOBODY else []
        return sum(site.card.terrain == self.terrain for site in sites)

    def wording(self, voice: Voice) -> str:
        return f"for each {self.terrain} you control"


class PerStructure(Count):
    key = "structure"
    schema = switch("Each finished structure at a location that you control.")

    def count(self, board: Board, cue: Cue) -> int:
        return len(board.structures(cue.seat))

    def wording(self, voice: Voice) -> str:
        return "for each finished structure you control"


CONDITIONS: dict[str, type[Condition]] = by_key(
    [Fighting, Against, Terrain, Friendly, Alone, Beside, Armed, Rich]
)
COUNTS: dict[str, type[Count]] = by_key([PerCharacter, PerTerrain, PerStructure])

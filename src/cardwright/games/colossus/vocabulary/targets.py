"""What an ability can be aimed at. A target is chosen on declaring, and must last to resolve."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from cardwright.cards import Fields
from cardwright.engine.catalogue import distinct
from cardwright.engine.words import choice, number, record, switch, text
from cardwright.markup import escape
from cardwright.sentences.english import one, plural

if TYPE_CHECKING:
    from cardwright.games.colossus.board import Board
    from cardwright.games.colossus.pieces import Follower
    from cardwright.games.colossus.play import Play


class Aim:
    # The verb of the move that chooses the target.
    verb: ClassVar[str]

    def choices(self, game: Play, seat: int, source: int) -> list[int]:
        """They depend on nothing secret. `source` is the Follower whose ability it is."""
        raise NotImplementedError


FOLLOWERS = record(
    {
        "side": choice("Whose Followers; either player's unless stated.", ["yours", "opposing"]),
        "position": choice("Only those in this position.", ["on", "off"]),
        "race": text("Only those of this race."),
        "cost": number("Only those whose Locus Cost is at most this.", 0),
        "attacking": switch("Only the one that is attacking."),
        "other": switch("Not the Follower that has the ability."),
    }
)


class Followers(Aim):
    verb = "target"

    def __init__(self, value: Fields) -> None:
        self.side: str = value.get("side", "")
        self.position: str = value.get("position", "")
        self.race: str = value.get("race", "")
        self.cost: int | None = value.get("cost")
        self.attacking: bool = value.get("attacking", False)
        self.other: bool = value.get("other", False)

    def among(self, board: Board, seat: int, source: int) -> list[Follower]:
        attacker = board.attack.attacker if board.attack else None
        return [
            each
            for each in board.followers.values()
            if (not self.side or (each.seat == seat) == (self.side == "yours"))
            and (not self.position or each.on == (self.position == "on"))
            and (not self.race or each.card.race == self.race)
            and (self.cost is None or each.card.cost <= self.cost)
            and (not self.attacking or each.number == attacker)
            and not (self.other and each.number == source)
        ]

    def choices(self, game: Play, seat: int, source: int) -> list[int]:
        return [each.number for each in self.among(game.board, seat, source)]

    def _noun(self, many: bool) -> str:
        noun = escape(self.race) or "Follower"
        words = [
            "other" * self.other,
            "opposing" * (self.side == "opposing"),
            "attacking" * self.attacking,
            self.position.upper(),
            plural(noun) if many else noun,
            "" if self.cost is None else f"of cost {self.cost} or less",
        ]
        return " ".join(filter(None, words))

    def one(self) -> str:
        if self.side == "yours":
            return f"one of your {self._noun(many=True)}"
        return one(self._noun(many=False))

    def all(self) -> str:
        return f"{'your' if self.side == 'yours' else 'all'} {self._noun(many=True)}"

    def each(self) -> str:
        return f"each of {self.all()}" if self.side == "yours" else f"each {self._noun(False)}"


class OwnFaceUp(Aim):
    verb = "locus"

    def choices(self, game: Play, seat: int, source: int) -> list[int]:
        return [slot.number for slot in game.board.players[seat].locus if slot.face_up]


class OpposingFaceDown(Aim):
    verb = "locus"

    def choices(self, game: Play, seat: int, source: int) -> list[int]:
        return [slot.number for slot in game.board.players[1 - seat].face_down]


class Discarded(Aim):
    verb = "take"

    def __init__(self, kind: str) -> None:
        self.kind = kind

    def choices(self, game: Play, seat: int, source: int) -> list[int]:
        pile = game.board.players[seat].discard
        return [card.index for card in distinct(pile) if card.type == self.kind]


class Waiting(Aim):
    """A card of the opponent's that waits in X-Play."""

    verb = "cancel"

    def __init__(self, follower: bool) -> None:
        self.follower = follower

    def choices(self, game: Play, seat: int, source: int) -> list[int]:
        return [
            each.number
            for each in game.waiting()
            if each.seat != seat and each.whole_card and each.card.is_follower == self.follower
        ]

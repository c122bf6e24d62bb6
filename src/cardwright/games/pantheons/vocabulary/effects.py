"""What an event, a Power or a triggered ability does."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any, ClassVar

from cardwright.cards import Fields
from cardwright.engine.words import Word, by_key, choice, number, record, switch
from cardwright.games.pantheons import resources
from cardwright.games.pantheons.board import Board
from cardwright.games.pantheons.pieces import NONE, Piece
from cardwright.games.pantheons.vocabulary.kinds import KIND, KIND_KEYS, STAYING, UNITS, Kind
from cardwright.sentences.english import counted

if TYPE_CHECKING:
    from cardwright.games.pantheons.catalogue import Card
    from cardwright.games.pantheons.play import Play

BATTLE, OWN_TURN = "battle", "own turn"


class Effect(Word):
    # The types that its `kind`, if it has one, may name.
    reaches: ClassVar[tuple[str, ...]] = (*STAYING, "unit")

    def wording(self) -> str:
        """A clause, without capital or full stop. Gains give `amounts` instead."""
        raise NotImplementedError

    def possible(self, board: Board, seat: int) -> bool:
        return True

    def happen(self, game: Play, seat: int) -> None:
        raise NotImplementedError


class Counted(Effect):
    def __init__(self, value: int) -> None:
        self.amount = value


class Gain(Effect):
    key = "gain"
    schema = resources.STOCK

    def __init__(self, value: Fields) -> None:
        self.stock = resources.stock(value)

    def amounts(self) -> tuple[int, ...]:
        return (*self.stock, 0)

    def happen(self, game: Play, seat: int) -> None:
        game.gain(seat, self.stock)


class Harvest(Effect):
    key = "harvest"
    schema = choice("Gain 1 of this for each of your terrains.", resources.RESOURCES)
    needs = (OWN_TURN,)

    def __init__(self, value: str) -> None:
        self.resource = resources.RESOURCES.index(value)

    def wording(self) -> str:
        return (
            f"gain {resources.printed(resources.unit_of(self.resource))} for each of your terrains"
        )

    def crop(self, board: Board, seat: int) -> resources.Stock:
        terrains = sum(piece.card.type == "terrain" for piece in board.players[seat].pieces)
        return resources.plus(resources.NOTHING, resources.unit_of(self.resource), terrains)

    def happen(self, game: Play, seat: int) -> None:
        game.gain(seat, self.crop(game.board, seat))


class Empower(Counted):
    key = "power"
    schema = number("Power that your god gains.")

    def amounts(self) -> tuple[int, ...]:
        return (*resources.NOTHING, self.amount)

    def happen(self, game: Play, seat: int) -> None:
        game.empower(seat, self.amount)


class Drain(Counted):
    key = "drain"
    schema = number("Power that each rival loses.")

    def wording(self) -> str:
        return f"each rival loses {self.amount} {{power}}"

    def happen(self, game: Play, seat: int) -> None:
        for rival in game.board.rivals(seat):
            if lost := min(self.amount, rival.power):
                rival.power -= lost
                game.note("drain", rival, lost)


class Draw(Counted):
    key = "draw"
    schema = number("Cards to draw.")

    def wording(self) -> str:
        return f"draw {counted(self.amount, 'card')}"

    def happen(self, game: Play, seat: int) -> None:
        game.draw(seat, self.amount, "draw-more")


class Rally(Counted):
    key = "rally"
    schema = number("Combat value that your side gains in this battle.")
    needs = (BATTLE,)

    def wording(self) -> str:
        return f"your side gets +{self.amount} {{combat}}"

    def happen(self, game: Play, seat: int) -> None:
        assert game.board.battle is not None
        game.board.battle.favour(seat, self.amount)


class CallOff(Effect):
    key = "call_off"
    schema = switch("The battle ends with no result.")
    needs = (BATTLE,)

    def wording(self) -> str:
        return "the attack ends, and nobody wins"

    def happen(self, game: Play, seat: int) -> None:
        assert game.board.battle is not None
        game.board.battle.called_off = True


class Fetching(Effect):
    """Its player takes one card from a pile, or none."""

    schema = KIND

    def __init__(self, value: Fields) -> None:
        self.kind = Kind(value)

    def pile(self, game: Play, seat: int) -> list[Card]:
        raise NotImplementedError

    def close(self, game: Play, seat: int) -> None:
        """After a card has been taken, or none."""


class Seek(Fetching):
    key = "seek"

    def wording(self) -> str:
        return f"put up to one {self.kind.wording()} from your deck into your hand"

    def pile(self, game: Play, seat: int) -> list[Card]:
        return game.decks[seat]

    def close(self, game: Play, seat: int) -> None:
        game.shuffle(game.decks[seat])


class Recover(Fetching):
    key = "recover"

    def wording(self) -> str:
        return f"put up to one {self.kind.wording()} from your discard pile into your hand"

    def possible(self, board: Board, seat: int) -> bool:
        return any(map(self.kind.fits, board.players[seat].discard))

    def pile(self, game: Play, seat: int) -> list[Card]:
        return game.board.players[seat].discard


_AIM = {**KIND_KEYS, "each": switch("All of them, and not one of your choice.")}


class Aimed(Effect):
    """Acts on one piece of its player's choice, or on each."""

    schema = record(_AIM, "type")
    reaches: ClassVar[tuple[str, ...]] = (*UNITS, "unit")
    hostile: ClassVar[bool] = True

    def __init__(self, value: Fields) -> None:
        self.kind = Kind(value)
        self.each: bool = value.get("each", False)

    def whom(self) -> str:
        if self.hostile:
            return (
                f"each {self.kind.wording(adjective='enemy')}"
                if self.each
                else self.kind.a("enemy")
            )
        return f"{'each' if self.each else 'one'} of your {self.kind.wording(many=True)}"

    def changes(self, piece: Piece) -> bool:
        return piece.post != NONE

    def targets(self, board: Board, seat: int) -> list[Piece]:
        players = board.rivals(seat) if self.hostile else [board.players[seat]]
        return [
            it for player in players for it in self.kind.among(board, player) if self.changes(it)
        ]

    def possible(self, board: Board, seat: int) -> bool:
        return bool(self.targets(board, seat))

    def strike(self, game: Play, piece: Piece) -> None:
        raise NotImplementedError

    def happen(self, game: Play, seat: int) -> None:
        for piece in self.targets(game.board, seat):
            # It may have gone down with its ship.
            if piece.number in game.board.pieces:
                self.strike(game, piece)


class Damage(Aimed):
    key = "damage"
    schema = record({**_AIM, "amount": number("Damage to deal.")}, "type", "amount")

    def __init__(self, value: Fields) -> None:
        super().__init__(value)
        self.amount: int = value["amount"]

    def wording(self) -> str:
        return f"deal {self.amount} damage to {self.whom()}"

    def strike(self, game: Play, piece: Piece) -> None:
        game.wound(piece, self.amount)


class Destroy(Aimed):
    key = "destroy"
    # Cities and special locations fall only to a sacking.
    reaches = (*UNITS, "unit", "terrain", "leader", "artifact")

    def wording(self) -> str:
        return f"destroy {self.whom()}"

    def changes(self, piece: Piece) -> bool:
        return True

    def strike(self, game: Play, piece: Piece) -> None:
        game.destroy(piece)


class Exhaust(Aimed):
    key = "exhaust"
    needs = (OWN_TURN,)

    def wording(self) -> str:
        return f"exploit {self.whom()}"

    def changes(self, piece: Piece) -> bool:
        return piece.post != NONE and not piece.exploited and piece.ship == NONE

    def strike(self, game: Play, piece: Piece) -> None:
        game.note("exhaust", piece)
        for unit in game.board.players[piece.seat].party(piece):
            unit.exploited = True


class Heal(Aimed):
    key = "heal"
    hostile = False

    def wording(self) -> str:
        return f"remove all damage from {self.whom()}"

    def changes(self, piece: Piece) -> bool:
        return piece.damage > 0

    def strike(self, game: Play, piece: Piece) -> None:
        game.note("heal", piece, piece.damage)
        piece.damage = 0


class March(Aimed):
    key = "march"
    needs = (OWN_TURN,)
    hostile = False

    def wording(self) -> str:
        return f"{self.whom()} may attack this turn as if it had a march token"

    def changes(self, piece: Piece) -> bool:
        return piece.post != NONE and not (piece.marching or piece.exploited or piece.ship != NONE)

    def strike(self, game: Play, piece: Piece) -> None:
        game.note("march", piece)
        for unit in game.board.players[piece.seat].party(piece):
            unit.marching = True


def clauses(effects: Sequence[Effect]) -> Iterator[str]:
    """Their wording, in which gains that follow one another make one clause."""
    for gains, run in groupby(effects, lambda effect: isinstance(effect, Gain | Empower)):
        if gains:
            amounts = (effect.amounts() for effect in run if isinstance(effect, Gain | Empower))
            yield f"gain {resources.printed([sum(each) for each in zip(*amounts, strict=True)])}"
        else:
            yield from (effect.wording() for effect in run)


EFFECTS: dict[str, type[Any]] = by_key(
    [
        *(Gain, Harvest, Empower, Drain, Draw, Rally, CallOff, Seek, Recover),
        *(Damage, Destroy, Exhaust, Heal, March),
    ]
)

"""The Draw phase: cards, income, upkeep and a new location."""

from typing import cast

from cardwright.engine.state import DONE, Action
from cardwright.games.magnamund import reactions, reckoning
from cardwright.games.magnamund.catalogue import UPKEEP
from cardwright.games.magnamund.pieces import Piece
from cardwright.games.magnamund.play import Play, PlayStep
from cardwright.games.magnamund.quests import check_quests, count_turn_held
from cardwright.games.magnamund.vocabulary.abilities import Upkeep
from cardwright.games.magnamund.vocabulary.triggers import TURN
from cardwright.sentences.english import counted


class DrawCards(PlayStep):
    name = "draw"

    def finish(self, game: Play) -> None:
        board, player = game.board, game.board.players[self.seat]
        count_turn_held(board, player)
        reactions.happen(game, reactions.to_moment(board, TURN, seat=self.seat))
        if lands := len(board.friendly(self.seat)):
            if game.journal is not None:
                game.note("draws", player, counted(lands, "location"))
            game.draw(self.seat, lands)


class GainIncome(PlayStep):
    name = "income"

    def finish(self, game: Play) -> None:
        if income := reckoning.income(game.board, self.seat, game.marks):
            game.note("income", game.board.players[self.seat])
            game.gain(self.seat, income)


def upkeep_of(piece: Piece) -> int:
    return sum(cast(Upkeep, each).amount for each in piece.card.occasions[UPKEEP])


class PayUpkeep(PlayStep):
    name = "upkeep"

    def __init__(self, seat: int) -> None:
        super().__init__(seat)
        self.paid: tuple[int, ...] = ()

    def actions(self, game: Play) -> list[Action]:
        board = game.board
        actions: list[Action] = []
        for piece in board.listening[UPKEEP]:
            if piece.seat == self.seat and piece.number not in self.paid and board.at_work(piece):
                if upkeep_of(piece) <= board.players[self.seat].gold:
                    actions.append(("pay", piece.number, 0))
                actions.append(("dismiss", piece.number, 0))
        return actions or [DONE]

    def apply(self, game: Play, action: Action) -> None:
        player, piece = game.board.players[self.seat], game.board.pieces[action[1]]
        for ability in piece.card.occasions[UPKEEP]:
            reckoning.mark(game.marks, piece, ability)
        if action[0] == "pay":
            self.paid += (piece.number,)
            game.note("upkeep", player, piece)
            game.spend(self.seat, upkeep_of(piece))
        else:
            game.note("dismiss", player, piece)
            game.discard(piece)


class RevealLocation(PlayStep):
    name = "reveal-location"

    def finish(self, game: Play) -> None:
        game.reveal_location(self.seat)
        check_quests(game)

"""Revealing quest cards, checking their goals and collecting them."""

from cardwright.engine.state import DONE, Action
from cardwright.games.magnamund import reactions
from cardwright.games.magnamund.board import Board
from cardwright.games.magnamund.pieces import Piece, Player
from cardwright.games.magnamund.play import Play, PlayStep
from cardwright.games.magnamund.vocabulary.context import Cue
from cardwright.games.magnamund.vocabulary.goals import Hold


def reveal_stage(game: Play, player: Player, stage: int) -> None:
    revealed = []
    for card in game.quest_decks[player.seat]:
        if card.stage == stage:
            revealed.append(game.new_piece(card, player.seat, face_up=True))
            game.board.listen(revealed[-1])
            game.mark("reached", card)
            game.note("quest", player, card.stage, card.letter, card)
    player.quests += revealed
    reactions.arrive(game, revealed)


def count_turn_held(board: Board, player: Player) -> None:
    for quest in player.quests:
        for goal in quest.card.goals:
            if isinstance(goal, Hold):
                quest.held = quest.held + 1 if goal.holding(board, player.seat) else 0


def price_of(board: Board, quest: Piece) -> int:
    return sum(goal.price(board, quest) for goal in quest.card.goals)


def _earned(board: Board, quest: Piece) -> bool:
    for goal in quest.card.goals:
        if not goal.met(board, quest):
            return False
    return price_of(board, quest) <= board.players[quest.seat].gold


def check_quests(game: Play) -> None:
    """After every phase. Seldom is there anything to collect, so that is found out first."""
    board = game.board
    for player in board.players:
        for quest in player.quests:
            if _earned(board, quest):
                # Side quests first, or the main card would take them away unpaid.
                game.push(*_offers(board), CollectMainCards(player.seat))
                return


def _offers(board: Board) -> list[PlayStep]:
    return [
        OptionalGoal(player.seat, quest.number)
        for player in board.in_order()
        for quest in player.quests
        if quest.card.side and _earned(board, quest)
    ]


class OptionalGoal(PlayStep):
    """DONE leaves the card face up, to be offered again at the next check."""

    name = "optional-goal"

    def __init__(self, seat: int, quest: int) -> None:
        super().__init__(seat)
        self.quest = quest

    def actions(self, game: Play) -> list[Action]:
        # An earlier card of this check may have taken the gold.
        earned = _earned(game.board, game.board.pieces[self.quest])
        return [DONE, ("collect", self.quest, 0)] if earned else [DONE]

    def apply(self, game: Play, action: Action) -> None:
        game.stack.pop()
        _collect(game, game.board.players[self.seat], game.board.pieces[self.quest])

    def finish(self, game: Play) -> None:
        game.note("decline", game.board.players[self.seat], game.board.pieces[self.quest])


class CollectMainCards(PlayStep):
    """Each player collects at most one."""

    automatic = True

    def finish(self, game: Play) -> None:
        board = game.board
        finished = []
        for player in board.in_order():
            for quest in player.quests.copy():
                if not quest.card.side and _earned(board, quest):
                    _collect(game, player, quest)
                    if not player.quests:
                        finished.append(player.seat)
        if finished:
            game.end(_winners(board, finished), "quest")


def _collect(game: Play, player: Player, quest: Piece) -> None:
    board, card = game.board, quest.card
    game.mark("reached", card, 1)
    game.note("collect", player, card.stage, card.letter, card)
    for goal in card.goals:
        if goal.card and board.lost(player.seat, goal.card):
            game.note("stand-in", game.catalogue[goal.card])
    if price := price_of(board, quest):
        game.spend(player.seat, price)
    player.collected.append(game.lift(quest))
    if not card.side:
        for side_quest in player.quests.copy():
            player.removed.append(game.lift(side_quest))
    for effect in card.reward:
        effect.happen(game, Cue(quest))
    if not card.side:
        reveal_stage(game, player, card.stage + 1)


def _winners(board: Board, finished: list[int]) -> list[int]:
    if board.turn in finished:
        return [board.turn]
    standing = {seat: (len(board.friendly(seat)), board.players[seat].gold) for seat in finished}
    return sorted(seat for seat in finished if standing[seat] == max(standing.values()))

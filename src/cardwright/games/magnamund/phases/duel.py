"""One duel on the Combat Results Table, to the death."""

from cardwright.engine.state import DONE, Action
from cardwright.games.magnamund import reactions, reckoning
from cardwright.games.magnamund.board import Board
from cardwright.games.magnamund.combat_table import KILLED
from cardwright.games.magnamund.pieces import Piece
from cardwright.games.magnamund.play import Play, PlayStep
from cardwright.games.magnamund.reckoning import Marks, Scores
from cardwright.games.magnamund.vocabulary.triggers import DUEL_STARTS
from cardwright.sentences.english import counted


class Match:
    """Pieces by number: the first attacker leads, and any others are its group. Clones share it."""

    def __init__(self, attackers: tuple[int, ...], defender: int) -> None:
        self.attackers = attackers
        self.defender = defender

    def fighters(self, board: Board) -> tuple[Piece, Piece]:
        return board.pieces[self.attackers[0]], board.pieces[self.defender]

    def scores(self, board: Board, marks: Marks = None) -> tuple[Scores, Scores]:
        """The leader's and the defender's as they stand, but with their EP unwounded."""
        attacker, defender = self.fighters(board)
        attack = reckoning.scores(board, attacker, defender, True, marks)
        defence = reckoning.scores(board, defender, attacker, False, marks)
        attack.cs += attacker.surge + board.options.grouping_bonus * (len(self.attackers) - 1)
        defence.cs += defender.surge
        return attack, defence


class Fighting(PlayStep):
    def __init__(self, seat: int, match: Match) -> None:
        super().__init__(seat)
        self.match = match


class Duel(Fighting):
    name = "duel"

    def finish(self, game: Play) -> None:
        _begin(game, self.match, fresh_defender=True)


def _begin(game: Play, match: Match, fresh_defender: bool) -> None:
    board = game.board
    attacker, defender = match.fighters(board)
    attack, defence = match.scores(board, game.marks)
    attacker.ep = attacker.full_ep = attack.ep
    set_off = reactions.to_character(board, DUEL_STARTS, attacker, defender, True)
    if fresh_defender:
        defender.ep = defender.full_ep = defence.ep
        set_off += reactions.to_character(board, DUEL_STARTS, defender, attacker, False)
    ours, theirs = board.players[attacker.seat], board.players[defender.seat]
    game.note(
        "duel", ours, attacker, attack.cs, attacker.ep, theirs, defender, defence.cs, defender.ep
    )
    if (helpers := len(match.attackers) - 1) and attacker.card.grouping is not None:
        reckoning.mark(game.marks, attacker, attacker.card.grouping)
        game.note("helpers", counted(helpers, "helper"), helpers * board.options.grouping_bonus)
    reactions.happen(game, set_off)
    _go_on(game, match, attacker.seat)


def _go_on(game: Play, match: Match, seat: int) -> None:
    """Take away the dead. If there are none, `seat` is the first to be offered an item."""
    attacker, defender = match.fighters(game.board)
    if attacker.ep > 0 and defender.ep > 0:
        _offer(game, match, seat, passes=0)
        return
    sides: list[reactions.Death] = [(attacker, defender, True), (defender, attacker, False)]
    regroup = defender.ep > 0 and len(match.attackers) > 1
    game.kill([side for side in sides if side[0].ep <= 0])
    for fighter in (attacker,) if regroup else (attacker, defender):
        fighter.ep = fighter.full_ep = fighter.surge = 0
    if regroup:
        _begin(game, Match(match.attackers[1:], match.defender), fresh_defender=False)


def _sides(board: Board, match: Match, seat: int) -> tuple[Piece, Piece]:
    """That seat's fighter, then its foe."""
    attacker, defender = match.fighters(board)
    return (attacker, defender) if attacker.seat == seat else (defender, attacker)


def _usable(game: Play, fighter: Piece) -> list[Piece]:
    player = game.board.players[fighter.seat]
    usable = []
    for item in player.backpack:
        card = game.true_card(item)
        if card.use == "battle" and card.price <= player.gold and card.bearer.matches(fighter.card):
            usable.append(item)
    return usable


def _might_use(game: Play, fighter: Piece) -> bool:
    """As far as a rival can tell. To skip a player would give their face-down items away."""
    backpack = game.board.players[fighter.seat].backpack
    for item in backpack:
        if not item.face_up:
            return True
    return bool(backpack and _usable(game, fighter))


def _offer(game: Play, match: Match, seat: int, passes: int) -> None:
    """The players take turns to use items, until both have passed."""
    fighter, foe = _sides(game.board, match, seat)
    for passed in range(passes, 2):
        if _might_use(game, fighter):
            game.push(BattleItems(fighter.seat, match, passed))
            return
        fighter, foe = foe, fighter
    game.push(Roll(game.board.turn, match))


class BattleItems(Fighting):
    name = "battle-items"

    def __init__(self, seat: int, match: Match, passes: int) -> None:
        super().__init__(seat, match)
        self.passes = passes

    def actions(self, game: Play) -> list[Action]:
        fighter, _ = _sides(game.board, self.match, self.seat)
        return [DONE, *(("use", item.number, 0) for item in _usable(game, fighter))]

    def apply(self, game: Play, action: Action) -> None:
        game.stack.pop()
        board, item = game.board, game.board.pieces[action[1]]
        fighter, foe = _sides(board, self.match, self.seat)
        game.note("battle-item", board.players[self.seat], game.true_card(item), fighter)
        game.spend(self.seat, game.true_card(item).price)
        reactions.use(game, item, fighter, foe, self.seat == board.turn)
        _go_on(game, self.match, foe.seat)

    def finish(self, game: Play) -> None:
        _, foe = _sides(game.board, self.match, self.seat)
        _offer(game, self.match, foe.seat, self.passes + 1)


class Roll(Fighting):
    name = "roll"

    def actions(self, game: Play) -> list[Action]:
        return [("roll", 0, 0)]

    def apply(self, game: Play, action: Action) -> None:
        game.stack.pop()
        board = game.board
        attacker, defender = self.match.fighters(board)
        attack, defence = self.match.scores(board, game.marks)
        ratio, roll = attack.cs - defence.cs, game.dice.roll(10)
        attacker_loss, defender_loss = board.options.combat_table.losses(ratio, roll)
        to_attacker = _hit(attacker, attacker_loss, defence.damage - attack.armour)
        to_defender = _hit(defender, defender_loss, attack.damage - defence.armour)
        if game.journal is not None:
            told = f"{ratio:+d}" if ratio else "0"
            hits = _told(attacker, to_attacker), _told(defender, to_defender)
            game.note("roll", told, roll, attacker, hits[0], defender, hits[1])
        _go_on(game, self.match, attacker.seat)


def _hit(fighter: Piece, loss: int, change: int) -> int:
    """Take the table's loss from a fighter, and return what it came to."""
    if loss == KILLED:
        fighter.ep = 0
    elif loss:
        loss = max(loss + change, 1)
        fighter.ep -= loss
    return loss


def _told(fighter: Piece, loss: int) -> str:
    if loss == KILLED:
        return "is killed outright"
    return f"loses {loss} and has {max(fighter.ep, 0)} EP"

"""Attack: name a target and send units; the defender may intercept; then compare."""

from cardwright.engine.state import DONE, Action
from cardwright.games.pantheons import geography, reckoning
from cardwright.games.pantheons.board import Board
from cardwright.games.pantheons.phases import playing
from cardwright.games.pantheons.phases.effects import react
from cardwright.games.pantheons.pieces import FIELD, NONE, Battle, Piece, Player
from cardwright.games.pantheons.play import Play, PlayStep
from cardwright.games.pantheons.resources import covers
from cardwright.games.pantheons.vocabulary.abilities import SACKS, WINS
from cardwright.sentences.english import joined


def battle_of(board: Board) -> Battle:
    assert board.battle is not None
    return board.battle


def available(player: Player) -> list[Piece]:
    """The units that could set out now."""
    means = player.means()
    return [unit for unit in player.units if geography.may_attack(unit) and covers(means, unit.due)]


def interceptors(player: Player, target: int = NONE) -> list[Piece]:
    ready = (unit for unit in player.units if unit.post == FIELD and not unit.exploited)
    return [unit for unit in ready if unit.ship == NONE and unit.number != target]


def _named(game: Play, pieces: list[Piece]) -> str:
    return joined([str(piece) for piece in pieces]) if game.telling else ""


class Attack(PlayStep):
    name = "attack"

    def actions(self, game: Play) -> list[Action]:
        board = game.board
        actions = [DONE]
        if units := available(board.players[self.seat]):
            for target in geography.targets(board, self.seat):
                if any(geography.reaches(board, unit, target) for unit in units):
                    actions.append(("attack", target.number, 0))
        return actions

    def apply(self, game: Play, action: Action) -> None:
        game.board.battle = Battle(self.seat, game.board.pieces[action[1]])
        game.push(Muster(self.seat))


class Muster(PlayStep):
    """DONE sets out, once a unit has been sent."""

    name = "muster"

    def actions(self, game: Play) -> list[Action]:
        board, battle = game.board, battle_of(game.board)
        target, units = board.pieces[battle.target], available(board.players[self.seat])
        sends = [("send", u.number, 0) for u in units if geography.reaches(board, u, target)]
        return [DONE, *sends] if battle.sides[0] else sends

    def apply(self, game: Play, action: Action) -> None:
        board, battle = game.board, battle_of(game.board)
        unit, target = board.pieces[action[1]], board.pieces[battle.target]
        game.note("sent", unit, target)
        if not geography.is_near(board, unit, target):
            if not unit.marching:
                game.excuse(unit, "swift")
            if target.card.sea_only:
                game.excuse(unit, "seafaring")
        game.take_the_field(unit)
        party = board.players[self.seat].party(unit)
        for each in party:
            each.exploited = each.marching = True
        battle.join(0, party)

    def finish(self, game: Play) -> None:
        board, battle = game.board, battle_of(game.board)
        attackers, defender = board.side(0), board.players[battle.seats[1]]
        target = board.pieces[battle.target]
        game.note("attack", game.names[self.seat], defender, target, _named(game, attackers))
        if not interceptors(defender, battle.target):
            _join_battle(game)
        elif all("elusive" in unit.card.traits for unit in attackers):
            for unit in attackers:
                game.excuse(unit, "elusive")
            _join_battle(game)
        else:
            game.push(Intercept(defender.seat))


class Intercept(PlayStep):
    name = "intercept"

    def actions(self, game: Play) -> list[Action]:
        units = interceptors(game.board.players[self.seat], battle_of(game.board).target)
        return [DONE, *(("intercept", unit.number, 0) for unit in units)]

    def apply(self, game: Play, action: Action) -> None:
        battle = battle_of(game.board)
        party = game.board.players[self.seat].party(game.board.pieces[action[1]])
        for unit in party:
            unit.exploited = True
        battle.join(1, party)
        battle.intercepted = True

    def finish(self, game: Play) -> None:
        _join_battle(game)


def _join_battle(game: Play) -> None:
    board, battle = game.board, battle_of(game.board)
    if battle.intercepted:
        game.note("intercept", game.names[battle.seats[1]], _named(game, board.side(1)))
    else:
        battle.join(1, reckoning.defenders(board, board.pieces[battle.target]))
    game.push(Intervene(battle.seats[0], last=False), Clash(battle.seats[0]))


class Intervene(PlayStep):
    """Each side in turn may play one battle card, until both have passed in succession."""

    name = "battle"

    def __init__(self, seat: int, last: bool) -> None:
        super().__init__(seat)
        self.last = last

    def actions(self, game: Play) -> list[Action]:
        if battle_of(game.board).called_off:
            return [DONE]
        player = game.board.players[self.seat]
        plays = playing.plays(game, self.seat, player.means())
        return [DONE, *plays, *playing.exploits(player)] if plays else [DONE]

    def apply(self, game: Play, action: Action) -> None:
        if action[0] == "exploit":
            game.exploit(game.board.pieces[action[1]])
        else:
            game.stack[-1] = Intervene(self._foe(game), last=False)
            playing.begin_play(game, self.seat, game.catalogue.numbered[action[1]])

    def finish(self, game: Play) -> None:
        if not self.last:
            game.push(Intervene(self._foe(game), last=True))

    def _foe(self, game: Play) -> int:
        return sum(battle_of(game.board).seats) - self.seat


class Clash(PlayStep):
    name = "clash"
    automatic = True

    def finish(self, game: Play) -> None:
        board, battle = game.board, battle_of(game.board)
        sides = board.side(0), board.side(1)
        if battle.called_off or not all(sides):
            game.note("called-off")
            board.battle = None
            return
        if game.marks is not None:
            for side, pieces in enumerate(sides):
                role = reckoning.role_of(board, side)
                for piece in pieces:
                    for source, ability, _ in reckoning.bonuses(
                        board, piece, role, sides[1 - side]
                    ):
                        game.mark("fired", source.card, ability.index)
        attack, defence = reckoning.total(board, 0), reckoning.total(board, 1)
        if attack == defence:
            game.note("clash", attack, defence, "a tie")
            board.battle = None
            return
        winner = int(defence > attack)
        game.note("clash", attack, defence, f"{game.names[battle.seats[winner]]} wins")
        game.trigger(board.players[battle.seats[winner]], WINS, sides[winner])
        game.push(Aftermath(self.seat, won=winner == 0))
        _take_losses(game, 1 - winner, abs(attack - defence))


def _take_losses(game: Play, side: int, damage: int) -> None:
    """The loser is asked only when there is a choice."""
    units = [piece for piece in game.board.side(side) if piece.post != NONE]
    if len(units) == 1 or damage >= sum(unit.life for unit in units):
        for unit in units:
            if unit.number in game.board.pieces and damage:
                game.wound(unit, damage)
    elif damage:
        game.push(Losses(battle_of(game.board).seats[side], side, damage))


class Losses(PlayStep):
    """The loser assigns the damage, a point at a time."""

    name = "losses"

    def __init__(self, seat: int, side: int, damage: int) -> None:
        super().__init__(seat)
        self.side = side
        self.damage = damage

    def actions(self, game: Play) -> list[Action]:
        return [("wound", u.number, 0) for u in game.board.side(self.side) if u.post != NONE]

    def apply(self, game: Play, action: Action) -> None:
        game.stack.pop()
        game.wound(game.board.pieces[action[1]], 1)
        _take_losses(game, self.side, self.damage - 1)


class Aftermath(PlayStep):
    name = "aftermath"
    automatic = True

    def __init__(self, seat: int, won: bool) -> None:
        super().__init__(seat)
        self.won = won

    def finish(self, game: Play) -> None:
        board, battle = game.board, battle_of(game.board)
        target = board.pieces.get(battle.target)
        if self.won and not battle.intercepted and target and target.card.is_place:
            game.note("sack", board.players[self.seat], target)
            game.trigger(board.players[self.seat], SACKS, board.side(0))
            game.destroy(target)
            game.empower(self.seat, game.board.options.spoils(target.card.power))
        board.battle = None
        react(game)

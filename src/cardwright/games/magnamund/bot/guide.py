"""For the search bot: the choices that are worth a search, and a few good lines at each."""

from random import Random
from typing import cast

from cardwright.engine.guide import FittedGuide, Line, Standing
from cardwright.engine.state import DONE, Action, State
from cardwright.games.magnamund import reckoning
from cardwright.games.magnamund.bot import evaluation
from cardwright.games.magnamund.bot.aims import Aims
from cardwright.games.magnamund.bot.forces import card_unit, forecast, piece_unit
from cardwright.games.magnamund.bot.values import Unit, Values
from cardwright.games.magnamund.bot.weights import WEIGHTS
from cardwright.games.magnamund.phases import deploy, end_of_turn, items, move
from cardwright.games.magnamund.pieces import Site
from cardwright.games.magnamund.play import Play
from cardwright.games.magnamund.quests import OptionalGoal
from cardwright.games.magnamund.view import SeatView

# A line, and its promise in gold.
Candidate = tuple[float, Line]
# What a line loses for each better one with the same card, and for each with the same location.
_SAME_CARD, _SAME_SITE = 1.0, 3.0


class MagnamundGuide(FittedGuide):
    def __init__(self, values: Values) -> None:
        super().__init__(WEIGHTS)
        self.values = values

    def standing(self, state: State) -> Standing | None:
        return evaluation.standing(self.values, cast(Play, state))

    def sign(self, feature: str) -> int:
        if any(word in feature for word in ("short", "risk", "owed", "foes", "lone")):
            return -1
        return 0 if "to go" in feature or feature == "battles" else super().sign(feature)

    def starts_rolls(self, action: Action) -> bool:
        return action[0] == "battle"

    def lines(self, state: State, stream: Random) -> list[Line]:
        game, actions = cast(Play, state), state.actions()
        step, view = game.stack[-1], SeatView(game, game.seat)
        if isinstance(step, deploy.PlayCharacters):
            return _varied(Outlook(Aims(self.values, view)).plays(actions), stream)
        if isinstance(step, move.MoveCharacters):
            return _varied(Outlook(Aims(self.values, view)).moves(actions), stream)
        if isinstance(step, items.MoveItems):
            return [(DONE,)] if any(each[0] not in ("done", "drop") for each in actions) else []
        if isinstance(
            step, deploy.Respond | move.CounterMove | end_of_turn.KeepOrRaze | OptionalGoal
        ):
            return [(action,) for action in actions]
        return []


class Outlook:
    """A first look at what one more character would do at each location."""

    def __init__(self, aims: Aims) -> None:
        self.aims = aims
        self.board, self.seat = aims.board, aims.seat
        self.gold = self.board.players[self.seat].gold
        values, view, sites = aims.values, aims.view, self.board.sites
        self.worth = [aims.worth(site) for site in sites]
        self.mine = [[piece_unit(values, view, p, True) for p in s.force(self.seat)] for s in sites]
        self.foes = [[piece_unit(values, view, p, False) for p in s.foes(self.seat)] for s in sites]
        self.now = [self._prospect(site, self.mine[site.index]) for site in sites]

    def _prospect(self, site: Site, force: list[Unit]) -> float:
        worth, foes = self.worth[site.index], self.foes[site.index]
        if not foes:
            return worth * (1 - 0.3 ** len(force))
        battle = forecast(self.aims.values, force, foes)
        fighting = battle.trade + battle.kills * self.aims.kill_bonus
        return worth * (0.6 * battle.takes + 0.4 * battle.stays) + fighting

    def _gain(self, site: Site, unit: Unit) -> float:
        return self._prospect(site, [*self.mine[site.index], unit]) - self.now[site.index]

    def plays(self, actions: list[Action]) -> list[Candidate]:
        candidates: list[Candidate] = []
        for action in actions[1:]:
            card = self.board.catalogue.numbered[action[1]]
            unit = card_unit(self.aims.values, card, True)
            for site in self.board.sites:
                cost = reckoning.play_cost(self.board, self.seat, card, site)
                if cost <= self.gold:
                    line: Line = (action, ("at", site.index, 0))
                    promise = self._gain(site, unit) + 0.5 * unit.worth - 0.6 * cost
                    candidates.append((promise, line))
        return candidates

    def moves(self, actions: list[Action]) -> list[Candidate]:
        candidates: list[Candidate] = []
        for action in actions[1:]:
            if action[0] == "abandon":
                if self.foes[action[1]]:
                    candidates.append((-self.now[action[1]], (action,)))
                continue
            piece = self.board.pieces[action[1]]
            post = self.board.sites[piece.site]
            rest = self.mine[post.index].copy()
            unit = rest.pop(post.force(self.seat).index(piece))
            loss = self.now[post.index] - self._prospect(post, rest)
            for site in self.board.sites:
                cost = reckoning.move_cost(self.board, piece, site)
                if site is not post and cost <= self.gold:
                    line: Line = (action, ("to", site.index, 0))
                    candidates.append((self._gain(site, unit) - loss - 0.6 * cost, line))
        return [candidate for candidate in candidates if candidate[0] > -3]


def _varied(candidates: list[Candidate], stream: Random) -> list[Line]:
    """Stopping, then the best candidates, but not all with one card or at one location."""
    cards: dict[Action, int] = {}
    sites: dict[Action, int] = {}
    ranked: list[Candidate] = []
    for promise, line in sorted(candidates, reverse=True):
        card, site = cards.get(line[0], 0), sites.get(line[-1], 0)
        cards[line[0]], sites[line[-1]] = card + 1, site + 1
        ranked.append((promise - _SAME_CARD * card - _SAME_SITE * site + stream.random(), line))
    return [(DONE,), *(line for _, line in sorted(ranked, reverse=True))]

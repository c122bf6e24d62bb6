"""The heuristic bot: each step of the game, to the part of the bot that thinks about it."""

from random import Random
from typing import Final, cast

from cardwright.engine.rules import Bot
from cardwright.engine.state import DONE, Action, View
from cardwright.games.magnamund.bot import defence, supplies, tactics
from cardwright.games.magnamund.bot.aims import Aims, Wants
from cardwright.games.magnamund.bot.campaign import Campaign
from cardwright.games.magnamund.bot.values import Values
from cardwright.games.magnamund.phases import battle, deploy, duel, end_of_turn, items, move, reveal
from cardwright.games.magnamund.phases.discard import Discard
from cardwright.games.magnamund.phases.draw import PayUpkeep
from cardwright.games.magnamund.phases.setting_up import Ante
from cardwright.games.magnamund.pieces import NOWHERE
from cardwright.games.magnamund.quests import OptionalGoal
from cardwright.games.magnamund.view import SeatView

_BLUFF_CHANCE: Final = 0.25
_BLUFF_GOLD: Final = 3


class HeuristicBot(Bot):
    def __init__(self, values: Values, stream: Random) -> None:
        self.values = values
        self.stream = stream
        # The plan, and the step that it was made for.
        self._campaign: Campaign | None = None
        self._planned_for: object = None
        self._gold_then = 0
        # Where the character that it has just chosen is meant to go.
        self._heading = NOWHERE

    def choose(self, view: View, actions: list[Action]) -> Action:
        seen = cast(SeatView, view)
        step, sites, values = seen.step, seen.board.sites, self.values
        match step:
            case deploy.PlayCharacters():
                return self._play(seen, actions)
            case deploy.ChooseLocation() if step.card.type == "structure":
                return supplies.building_site(Aims(values, seen), actions)
            case deploy.ChooseLocation() | move.ChooseDestination():
                return next((each for each in actions if each[1] == self._heading), actions[0])
            case deploy.Stake():
                return self._stake(seen, step, actions)
            case move.MoveCharacters():
                return self._move(seen, actions)
            case reveal.RevealOwn():
                return self._reveal(seen, actions)
            case battle.Targets():
                return tactics.target(values, seen, step, actions)
            case duel.BattleItems():
                return tactics.battle_item(values, seen, step, actions)
            case Discard() if actions[0] != DONE:
                return self._least_wanted(seen, actions)
            case Ante():
                return self._least_wanted(seen, actions)
            case items.MoveItems() if any(each[0] not in ("done", "drop") for each in actions):
                aims = Aims(values, seen)
                return supplies.move_item(aims, actions, self._spare(aims))
            case items.PrepareItems():
                return supplies.prepare_item(Wants(values, seen), actions)
            case deploy.PlayStructures():
                aims = Aims(values, seen)
                return supplies.build(aims, actions, self._spare(aims))
            case reveal.Arm():
                return supplies.arm(Aims(values, seen), actions)
            case deploy.Respond():
                return defence.respond(Aims(values, seen), sites[step.site], actions)
            case move.CounterMove():
                return defence.counter_move(Aims(values, seen), sites[step.site], actions)
            case move.ChooseRefuge():
                return defence.refuge(Aims(values, seen), actions)
            case end_of_turn.KeepOrRaze():
                return supplies.keep_or_raze(Aims(values, seen), actions)
            case OptionalGoal():
                return supplies.optional_goal(seen.board, actions)
            case PayUpkeep():
                pieces = seen.board.pieces
                return max(actions, key=lambda a: (a[0] == "pay", pieces[a[1]].card.price))
        return actions[0]

    def _plan(
        self, view: SeatView, occasion: object, may_play: bool, aims: Aims | None = None
    ) -> Campaign:
        if self._campaign is None or self._planned_for != occasion:
            self._campaign = Campaign(aims or Aims(self.values, view), may_play)
            self._planned_for = occasion
            self._gold_then = view.board.players[view.seat].gold
        return self._campaign

    def _spare(self, aims: Aims) -> int:
        """The gold that is left for items and structures, by a first look at the turn."""
        view = aims.view
        campaign = self._plan(view, view.turns, may_play=True, aims=aims)
        spent = self._gold_then - view.board.players[view.seat].gold
        return campaign.gold + campaign.guard_gold - spent

    def _play(self, view: SeatView, actions: list[Action]) -> Action:
        plays = self._plan(view, view.step, may_play=True).plays
        while plays:
            card, site = plays.pop(0)
            if ("play", card.index, 0) in actions:
                self._heading = site.index
                return ("play", card.index, 0)
        return DONE

    def _move(self, view: SeatView, actions: list[Action]) -> Action:
        campaign = self._plan(view, view.step, may_play=False)
        while campaign.moves:
            piece, site = campaign.moves.pop(0)
            if ("move", piece.number, 0) in actions:
                self._heading = site.index
                return ("move", piece.number, 0)
        return defence.withdraw(campaign.aims, actions)

    def _stake(self, view: SeatView, step: deploy.Stake, actions: list[Action]) -> Action:
        """Now and then, pass a cheap attacker off as a dear one with gold that has no other use."""
        campaign, piece = self._campaign, view.board.pieces[step.piece]
        watched = view.board.sites[piece.site].has_foes(view.seat)
        if campaign is None or not watched or view.board.turn != view.seat:
            return actions[0]
        extra = min(campaign.gold - 2, _BLUFF_GOLD, len(actions) - 1)
        if extra > 0 and piece.stake <= _BLUFF_GOLD and self.stream.random() < _BLUFF_CHANCE:
            campaign.gold -= extra
            return actions[extra]
        return actions[0]

    def _reveal(self, view: SeatView, actions: list[Action]) -> Action:
        """A bluff stays hidden where another character already holds the location."""
        for action in actions[1:]:
            piece = view.board.pieces[action[1]]
            held = any(each.face_up for each in view.board.sites[piece.site].characters)
            if not held or piece.stake == view.card(piece).price:
                return action
        return DONE

    def _least_wanted(self, view: SeatView, actions: list[Action]) -> Action:
        wants, numbered = Wants(self.values, view), view.board.catalogue.numbered
        return min(actions, key=lambda action: supplies.keepsake(wants, numbered[action[1]]))

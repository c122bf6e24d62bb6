"""The bots that a script defines."""

from cardwright.script.bot_view import look_as
from cardwright.script.decisions import Action, is_like, next_in_plan, question
from cardwright.script.declarations import generated
from cardwright.script.table import Seat, Stream, game, players


@generated
def own_action(which: int, player: Seat, actions: list[Action]) -> Action:
    """That of the main bot, or of one of the strategies after it."""
    raise NotImplementedError


def own_choice(which: int, high: int, low: int) -> int:
    """The place of the action that it takes. Its chance comes from the stream of those numbers."""
    if question.plan and (at := next_in_plan()) >= 0:
        for place, action in enumerate(question.actions):
            if action.card is question.plan[at].card and is_like(question.plan[at], action):
                return place
    dice, shuffles, forced = game._dice, game._shuffles, game._forced
    game._dice = game._shuffles = Stream(high, low)
    game._forced = []
    look_as(players[question.seat]._bit)
    action = own_action(which, players[question.seat], question.actions.copy())
    look_as(0)
    game._dice, game._shuffles, game._forced = dice, shuffles, forced
    return question.actions.index(action)

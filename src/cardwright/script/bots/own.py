"""The bots that a script defines."""

from cardwright.script.decisions import Action, question, words_of_actions
from cardwright.script.declarations import generated
from cardwright.script.journal import keep_records, marking, telling
from cardwright.script.primitives import fail
from cardwright.script.sight import look_as
from cardwright.script.table import Seat, Stream, game, players


@generated
def own_place(which: int, player: Seat, actions: list[Action]) -> int:
    """Call the main bot, or one of the strategies after it, and give `offered_place` of that."""
    raise NotImplementedError


def own_choice(which: int, high: int, low: int) -> int:
    """The place of the action that it takes. Its chance comes from the stream of those numbers."""
    dice, shuffles, forced = game._dice, game._shuffles, game._forced
    with_lines, with_marks = telling, marking
    game._dice = game._shuffles = Stream(high, low)
    game._forced = []
    keep_records(False, False)
    look_as(players[question.seat]._bit)
    place = own_place(which, players[question.seat], question.actions.copy())
    look_as(0)
    keep_records(with_lines, with_marks)
    game._dice, game._shuffles, game._forced = dice, shuffles, forced
    return place


def offered_place(action: Action) -> int:
    """A bot may also make an action of its own that is just like one of those."""
    if action in question.actions:
        return question.actions.index(action)
    for place, other in enumerate(question.actions):
        same_cards = action.card is other.card and action.target is other.target
        same_words = action.verb == other.verb and action.word == other.word
        if same_cards and same_words and action.player is other.player:  # noqa: SIM102
            if action.number == other.number:
                return place
    offers = ", ".join(words_of_actions()[:12])
    fail(
        f"The bot chose a `{action.verb}` that is not on offer. Return one of its actions: {offers}."
    )

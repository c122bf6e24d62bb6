"""What a script's own bot may look at. `script_loader/bot_guards.py` puts in these checks."""

from collections.abc import Sequence
from typing import Any, TypeVar

from cardwright.script.abilities import waiting
from cardwright.script.decisions import Action, is_like, next_in_plan, question, words_of_actions
from cardwright.script.primitives import fail
from cardwright.script.table import EVERYONE, Card, Pile, Seat, game

T = TypeVar("T")

# The bit of the seat for which such a bot is choosing, or 0.
looker: int = 0


def look_as(bit: int) -> None:
    global looker
    looker = bit


def seen(thing: T) -> T:
    """Before its name or a printed field is read. One formula, so that it needs no call."""
    return all_seen(thing) if isinstance(thing, Card) and looker & ~thing._known else thing


def _check(thing: Any) -> None:
    if isinstance(thing, Card):
        if not thing._known & looker:
            fail(
                f"The bot looks at a card in `{thing.pile.name}` that its player does not know."
                " Test it first with knows(player, card), or use possible_cards(...)."
            )
    elif isinstance(thing, list):
        for item in thing:
            _check(item)


def all_seen(things: T) -> T:
    """Before the faces of a whole pile are read, or those of a list or a card."""
    if looker:
        if isinstance(things, Pile):
            _check(things._cards)
        else:
            _check(things)
    return things


def secret_seen(thing: T) -> T:
    if isinstance(thing, Seat):  # noqa: SIM102
        if looker and thing._bit != looker and not thing._revealed:
            fail(f"The bot reads a secret of {thing}, which has not been revealed.")
    return thing


def own_seat(player: Seat) -> Seat:
    """Before a question whose answer may depend on that player's hand."""
    if looker and player._bit != looker:
        fail(f"The bot asks what {player} could do, which may depend on cards that it cannot see.")
    return player


def offered(action: Action) -> Action:
    """A bot may also return an action of its own making, if it is just like one on offer."""
    if not looker or action in question.actions:
        return action
    alike = [other for other in question.actions if is_like(action, other)]
    if not alike:
        offers = ", ".join(words_of_actions()[:12])
        fail(
            f"The bot chose a `{action.verb}` that is not on offer. Return one of the actions that"
            f" it was given, such as: {offers}."
        )
    return alike[0]


def plan(moves: list[Action]) -> Action | None:
    """For a bot in its own turn: the moves to make next. Gives the first that is on offer."""
    if looker != game.player._bit:
        fail("`plan` is for a @bot or a @strategy, in its player's own turn.")
    question.plan = moves.copy()
    at = next_in_plan()
    question.plan = moves[at:] if at >= 0 else []
    return offered(moves[at]) if at >= 0 else None


def possible_cards(cards: Sequence[Card]) -> list[Card]:
    """For a bot: copies of all that these cards may be, for all it knows, in the sheet's order.

    For its own deck, that is what the deck holds.
    """
    if not looker:
        fail("`possible_cards` is for a @bot or a @strategy. The rules may read any card.")
    faces = game._setup.faces
    # The last place is for tokens that the sheet lacks, which are left out.
    counts, mixes = [0] * (len(faces) + 1), [-1]
    for card in cards:
        if card._known & looker:
            counts[card._face.index] += 1
        elif card._mix != mixes[-1] and card._mix not in mixes:
            mixes.append(card._mix)
    for mix in mixes[1:]:
        for card in game._cards:
            if card._mix == mix and not card._known & looker and card.pile is not game._gone:
                counts[card._face.index] += 1
    copies: list[Card] = []
    for face in faces:
        if counts[face.index]:
            copy = Card(face, game._aside, -1, _known=EVERYONE, _holder=cards[0]._holder)
            for _ in range(counts[face.index]):
                copies.append(copy)
    return copies


def asking_card() -> Card | None:
    """For a bot: the card whose ability asks for this decision, if any."""
    use = waiting.current
    return use.this if use is not None and waiting.resolving else None

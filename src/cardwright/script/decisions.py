"""Asking a player to decide."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Final, TypeVar

from cardwright.script.chance import below
from cardwright.script.declarations import decision, replaceable
from cardwright.script.generated_stubs import counts_as_playing
from cardwright.script.journal import is_telling, mark, tell
from cardwright.script.piles import place_name
from cardwright.script.primitives import fail, memory_is_untidy, pause, take_steps, text_key
from cardwright.script.records import at_decision
from cardwright.script.table import Card, Pile, Seat, game, players

T = TypeVar("T")

# The host's answer after a guess, when the options have to be worked out anew.
ASK_AGAIN: Final = -1
MOST_ACTIONS: Final = 5_000
MOST_TURNS: Final = 20_000
# In thousands.
MOST_STEPS_IN_A_GAME: Final = 300_000


@dataclass(eq=False)
class Action:
    """A move that a player may make: a verb, and whichever of the rest it needs."""

    verb: str
    card: Card | None = None
    target: Card | None = None
    player: Seat | None = None
    number: int | None = None
    word: str = ""
    pile: Pile | None = None
    # A name for this kind of move, which `compare --without` takes as it does a verb.
    tag: str = ""


@dataclass(eq=False)
class Question:
    """The decision that the game is waiting for, and the count of those before it."""

    seat: int = 0
    actions: list[Action] = field(default_factory=list)
    answer: int = 0
    # The random bot answers, and the game pauses only so that its memory can be tidied.
    automatic: bool = False
    # Nobody watches the bots, so a move with no choice needs no pause.
    hurried: bool = False
    decisions: int = 0
    turn: int = 0
    in_turn: int = 0
    steps: int = 0
    # What each seat has chosen so far in `choose_together`, and out of how many.
    sealed: list[int] = field(default_factory=list)
    sealed_among: int = 0
    # The last move that was made with a card, such as the attack that is now to be blocked.
    last: Action | None = None
    # The moves that the bot whose turn it is means to make next.
    plan: list[Action] = field(default_factory=list)


question: Question = Question()
again: bool = False


@decision
def choose(player: Seat, verb: str, options: Sequence[T]) -> T:
    """The player picks one of some cards, players, piles, numbers or words."""
    if question.automatic and not player._denied:
        # The random bot does not look at the actions, so only the chosen one is made.
        option = options[_ask_random_bot(player, len(options))]
        _record_move(player, action_for(verb, option))
        return option
    return options[ask(player, [action_for(verb, each) for each in options])]


@decision
def may_choose(player: Seat, verb: str, options: Sequence[T]) -> T | None:
    """As `choose`, but the player may be `done` instead, which gives None."""
    answer = ask(player, [Action("done")] + [action_for(verb, each) for each in options])
    if answer == 0:
        return None
    return options[answer - 1]


def agrees(player: Seat, verb: str) -> bool:
    """Whether the player does something that is up to them."""
    return decide(player, [Action("done"), Action(verb)]).verb != "done"


@decision
def decide(player: Seat, actions: list[Action]) -> Action:
    """The player picks one of several kinds of move."""
    if len(actions) > 1 and any(actions[at].verb == "done" for at in range(1, len(actions))):
        actions = [Action("done")] + [each for each in actions if each.verb != "done"]
    return actions[ask(player, actions)]


@decision
def may_decide(player: Seat, actions: list[Action]) -> Action | None:
    """As `decide`, but the player may be `done` instead, which gives None."""
    others = [each for each in actions if each.verb != "done"]
    answer = ask(player, [Action("done")] + others)  # noqa: RUF005
    return others[answer - 1] if answer else None


def choose_together(verb: str, options: Sequence[T]) -> list[T]:
    """Every player picks one of the same options, unseen by the others. One for each seat."""
    question.sealed_among = len(options)
    for player in players:
        answer = 0
        if not player.is_out:
            answer = _choose_place(player, [action_for(verb, each) for each in options])
        question.sealed.append(answer)
    chosen = [options[answer] for answer in question.sealed]
    question.sealed = []
    question.sealed_among = 0
    return chosen


@decision
def _choose_place(player: Seat, actions: list[Action]) -> int:
    return ask(player, actions)


def action_for(verb: str, option: Any) -> Action:
    if isinstance(option, Card):
        return Action(verb, card=option)
    if isinstance(option, Seat):
        return Action(verb, player=option)
    if isinstance(option, Pile):
        return Action(verb, pile=option)
    if isinstance(option, Enum):
        return Action(verb, word=option.name.lower())
    if isinstance(option, bool):
        return Action(verb, word="yes" if option else "no")
    if isinstance(option, int):
        return Action(verb, number=option)
    return Action(verb, word=f"{option}")


def ask(player: Seat, legal: list[Action]) -> int:
    global again
    actions = _allowed(player, legal) if player._denied else legal
    if question.automatic:
        answer = _ask_random_bot(player, len(actions))
        _record_move(player, actions[answer])
        return _place_among(legal, actions, answer)
    question.seat = player.number - 1
    question.actions = actions
    if again:
        again = False
        # The host then tries another guess.
        while not actions:
            pause()
    else:
        _begin_decision(player, len(actions))
        if question.hurried and len(actions) == 1 and not memory_is_untidy():
            return _place_among(legal, actions, _take_answer(player, actions, 0))
    pause()
    if question.answer == ASK_AGAIN:
        again = True
        return 0
    return _place_among(legal, actions, _take_answer(player, actions, question.answer))


def _place_among(legal: list[Action], allowed: list[Action], answer: int) -> int:
    return answer if allowed is legal else legal.index(allowed[answer])


def _allowed(player: Seat, legal: list[Action]) -> list[Action]:
    """A move that the player is denied is made only if there is no other."""
    allowed = [action for action in legal if not _is_denied(player, action)]
    return allowed if allowed else legal


def _is_denied(player: Seat, action: Action) -> bool:
    """A code is a verb's key or a tag's. Below 0, each face has two: anywhere, and in a market."""
    denied, card, pile = player._denied, action.card, action.pile
    if card is None and pile is not None and pile.owner is None and len(pile) > 0:
        card = pile._cards[-1]
    if card is not None and card._known & player._bit:
        code = -1 - 2 * card._face.index
        if code in denied or (card.pile.owner is None and code - 1 in denied):
            return True
    return text_key(action.verb) in denied or (action.tag != "" and text_key(action.tag) in denied)


def _take_answer(player: Seat, actions: list[Action], answer: int) -> int:
    if question.plan and (at := next_in_plan()) >= 0:
        is_followed = is_like(question.plan[at], actions[answer])
        question.plan = question.plan[at + 1 :] if is_followed else []
    _record_move(player, actions[answer])
    if actions[answer].card is not None and not question.sealed_among:
        question.last = actions[answer]
    return answer


def is_like(one: Action, other: Action) -> bool:
    if one.card is not other.card or one.target is not other.target or one.verb != other.verb:
        return False
    same_places = one.player is other.player and one.pile is other.pile
    return same_places and one.word == other.word and one.number == other.number


def next_in_plan() -> int:
    """The place in the plan of its first move that is on offer, or -1."""
    if question.seat == game._turn:
        for at, planned in enumerate(question.plan):
            for action in question.actions:
                if action.card is planned.card and is_like(planned, action):
                    return at
    return -1


def _ask_random_bot(player: Seat, options: int) -> int:
    _begin_decision(player, options)
    if memory_is_untidy():
        pause()
    return below(player._whims, options) if options > 1 else 0


def _record_move(player: Seat, action: Action) -> None:
    if action.card is not None and counts_as_playing(action.verb):
        mark(action.card, 0)
    if is_telling() and (story := move_story(player, action)):
        tell("move", story, 2)


@replaceable
def move_story(player: Seat, action: Action) -> str:
    """The move's line in the log, or "" for none."""
    return "" if action.verb == "done" else f"{player}: {_action_text(action)}."


@replaceable
def move_words(action: Action) -> str:
    """The move as scenarios write it, or "" for the standard words."""
    return ""


def _begin_decision(player: Seat, options: int) -> None:
    if options == 0:
        fail(
            f"{player} has to choose, but there is nothing to choose from."
            " Test the list first with `if`, or use may_choose."
        )
    if game._seeking:
        fail(
            f"A decision comes up before the step `{game._seeking}`, where the scenario starts."
            " Put it in a function that is marked @step."
        )
    if options > 1:
        question.decisions += 1
    if question.turn != game.turns:
        question.turn = game.turns
        question.in_turn = 0
        question.plan = []
    question.in_turn += 1
    question.steps += take_steps() // 1000
    if question.steps > MOST_STEPS_IN_A_GAME:
        fail("The game has taken over 300 million steps. Look for a loop that does too much.")
    is_unwatched = question.automatic or question.hurried
    if is_unwatched and (question.in_turn > MOST_ACTIONS + 1 or game.turns > MOST_TURNS):
        fail("The game does not end.")
    at_decision()


def _action_text(action: Action) -> str:
    """For the log, with names."""
    parts = [action.verb]
    if action.card is not None:
        parts.append(action.card.name)
    if action.target is not None:
        parts.append(f"→ {action.target.name}")
    if action.player is not None:
        parts.append(f"→ {action.player}" if action.card is not None else f"{action.player}")
    if action.pile is not None:
        parts.append(("→ " if action.card is not None else "") + place_name(action.pile))
    if action.word:
        parts.append(action.word)
    if action.number is not None:
        parts.append(f"{action.number}")
    return " ".join(parts)


def words_of_actions() -> list[str]:
    """As a scenario writes them: `attack imp#2 wall`. A card that is not seen is `card`."""
    cards = [each.card for each in question.actions]
    targets = [each.target for each in question.actions]
    card_words, target_words = _card_words(cards), _card_words(targets)
    worded: list[str] = []
    for at, action in enumerate(question.actions):
        parts = [action.verb, card_words[at], target_words[at]]
        if action.player is not None:
            parts.append(f"player-{action.player.number}")
        if action.pile is not None:
            owner = action.pile.owner
            if owner is not None and owner.number != question.seat + 1:
                parts.append(f"player-{owner.number}")
            parts.append(action.pile.name)
        parts.append(action.word)
        if action.number is not None:
            parts.append(f"{action.number}")
        worded.append(move_words(action) or " ".join([part for part in parts if part]))
    return worded


def _card_words(cards: list[Card | None]) -> list[str]:
    """Like cards are numbered in the order in which they are offered."""
    bit = players[question.seat]._bit
    seen: list[Card] = []
    ids: list[str] = []
    names: list[str] = []
    words: list[str] = []
    for card in cards:
        if card is None:
            words.append("")
            continue
        if card not in seen:
            name = card.id if card._known & bit else "card"
            seen.append(card)
            ids.append(name)
            names.append(name if ids.count(name) == 1 else f"{name}#{ids.count(name)}")
        words.append(names[seen.index(card)])
    return words

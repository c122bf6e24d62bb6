"""When abilities happen: as a card is played, at a moment, or when their player uses them."""

from dataclasses import dataclass, field
from typing import Final

from cardwright.script.data import Ability
from cardwright.script.decisions import Action
from cardwright.script.declarations import replaceable
from cardwright.script.generated_stubs import stays_for_a_turn, stays_in_play, trait_names
from cardwright.script.journal import log, mark
from cardwright.script.kinds import (
    Subject,
    Who,
    activate,
    do_clause,
    do_effects,
    found,
    includes,
    is_time,
    lasting_to,
    meet,
    pay,
    players_of,
    react,
)
from cardwright.script.moments import BOUGHT, DIES, PLAYED
from cardwright.script.piles import cards_in_play
from cardwright.script.primitives import fail
from cardwright.script.table import Card, Event, Seat, Use, game
from cardwright.script.traits import standing, trait_of, use_of

MOST_IN_A_CHAIN: Final = 200
MOST_USES_IN_A_TURN: Final = 20


@dataclass(eq=False)
class Waiting:
    """The triggered abilities that have been set off, and what keeps them from resolving."""

    uses: list[Use] = field(default_factory=list)
    # Those that say "after you play", until the card has done what it says.
    later: list[Use] = field(default_factory=list)
    held: bool = False
    current: Use | None = None
    resolving: int = 0


waiting: Waiting = Waiting()


@replaceable
def after_effect() -> None:
    """Called after each effect, for rules such as "a creature with no health left dies"."""


@replaceable
def next_trigger(uses: list[Use]) -> Use:
    """Which of the abilities that are waiting resolves next."""
    return next((use for use in uses if use.you is game.player), uses[0])


@replaceable
def can_target(card: Card, player: Seat) -> bool:
    """Whether that player's abilities may choose this card in play."""
    return True


def happens(
    moment: int,
    card: Card | None = None,
    player: Seat | None = None,
    other: Card | None = None,
    amount: int = 0,
) -> None:
    """Tell abilities that a moment has come. Those that it sets off resolve as soon as they may."""
    if game._setup.has_abilities and not game._setting_up:
        _set_off(Event(moment, card, player, other, amount))
        if waiting.uses and not waiting.held and not waiting.resolving:
            resolve_triggers()


def _set_off(event: Event) -> None:
    standing.events.append(event)
    card = event.card
    bit = 1 << event.moment % 30
    for use in standing.listening:
        if not use.ability._moments & bit:
            continue
        # A card does not see itself played, unless it says "this".
        own = event.moment == PLAYED and use.this is card and not use._floats
        if _listens(use, event, own) and use._once:
            standing.listening = [other for other in standing.listening if other is not use]
    if card is None:
        return
    if event.moment == DIES:
        for use in standing.departed:
            if use.this is not card:
                _listens(use, event, False)
    if not card.in_play and not card._silenced:
        for ability in card._face.triggered:
            if ability._moments & bit:
                _listens(use_of(card, ability, card._holder or game.player), event, True)
    if standing.lasting and (event.moment == PLAYED or event.moment == BOUGHT):
        standing.lasting = [use for use in standing.lasting if not _spent_on(use, card)]


def _spent_on(use: Use, card: Card) -> bool:
    traits = range(len(use.ability._traits))
    return use._once and any(lasting_to(use.ability._node, use, card, one) for one in traits)


def _listens(source: Use, event: Event, only_about_this: bool) -> bool:
    use = copy_of(source, source.ability)
    use.event = event
    use._timing = source._timing
    if not source._keeps_it:
        _refer_to(use, event)
    if use._timing is not None:
        due = is_time(use._timing, use)
    else:
        due = react(use.ability._node, use, False)
    if due and (use._about_this or not only_about_this):
        is_later = use._after and event.moment == PLAYED
        (waiting.later if is_later else waiting.uses).append(use)
        return True
    return False


def _refer_to(use: Use, event: Event) -> None:
    use.count = event.amount
    use.that_player = event.player
    if event.card is not None:
        use._it = use._subject = use._that = [event.card]
    if event.other is not None and event.card is use.this:
        use._that = [event.other]


def is_moment(
    use: Use, moment: int, card: Subject | None, who: Who | None, other: Subject | None
) -> bool:
    """Whether that moment has come, about those. A slot that was left out has phrase 0."""
    event = use.event
    if event is None or event.moment != moment:
        return False
    if who is not None and who.phrase and event.player not in players_of(who, use):
        return False
    if not (_is_about(use, card, event.card) and _is_about(use, other, event.other)):
        return False
    if other is not None and other.phrase and event.other is not None:
        if event.other is use.this:
            use._subject = [use.this]
        else:
            use._it = use._that = [event.other]
    return True


def _is_about(use: Use, subject: Subject | None, card: Card | None) -> bool:
    if subject is None or not subject.phrase:
        return True
    return card is not None and includes(subject, use, card)


def copy_of(use: Use, ability: Ability) -> Use:
    twin = Use(use.this, use.you, ability, use.you, use._it, use._subject, use._that)
    twin.that_player = use.that_player
    twin.count = use.count
    twin._x = use._x
    return twin


def hold_triggers() -> None:
    """Keep triggered abilities waiting until `resolve_triggers`, for things that happen at once."""
    waiting.held = True


def waiting_triggers() -> list[Use]:
    """The abilities that have been set off and have yet to resolve."""
    return waiting.uses.copy()


def resolve_triggers() -> None:
    """Resolve all that wait, and those that they set off."""
    waiting.held = False
    resolved = 0
    if standing.departed and not waiting.resolving:
        standing.departed = []
    while waiting.uses and not waiting.resolving:
        use = next_trigger(waiting.uses.copy())
        resolved += 1
        if resolved > MOST_IN_A_CHAIN:
            fail(f"Abilities keep setting each other off, among them that of {use.this}.")
        resolve_trigger(use)


def resolve_trigger(use: Use) -> None:
    """Resolve one of `waiting_triggers()`, for a game with a chain of responses."""
    waiting.uses.remove(use)
    _begin(use)
    if use._timing is not None:
        do_clause(use.ability._node, use)
    else:
        react(use.ability._node, use, True)
    waiting.resolving -= 1


def _begin(use: Use) -> None:
    waiting.resolving += 1
    waiting.current = use
    mark(use.this, use.ability.number + 1)
    log(f"{use.this}: “{use.ability.text}”")


def _finish() -> None:
    waiting.resolving -= 1
    if not waiting.held:
        resolve_triggers()


def has_abilities(card: Card) -> bool:
    """Whether its text does anything, apart from giving it keywords."""
    face = card._face
    if face.effects or face.costs or face.activated:
        return True
    return len(face.triggered) + len(face.lasting) + len(face.intrinsic) > 0


def has_effect_to_come(card: Card) -> bool:
    """Whether something that it started waits for a later turn, or lasts into one."""
    return _outlasts_turn(standing.listening, card) or _outlasts_turn(standing.lasting, card)


def _outlasts_turn(uses: list[Use], card: Card) -> bool:
    return any(use._floats and use.this is card and use._until > game.turns for use in uses)


def can_play(card: Card, player: Seat) -> bool:
    """Whether its own text allows it: its costs and prices can be paid, and it has a target."""
    for ability in card._face.costs:
        if not meet(ability._node, use_of(card, ability, player), False):
            return False
    effects = card._face.effects
    return not effects or any(_can_work(use_of(card, one, player)) for one in effects)


def _can_work(use: Use) -> bool:
    # A card that stays in play is of some use even so.
    if use.ability._prices and not stays_in_play(use.this):
        reserve_cost(use)
        if not all(pay(price, use, False) for price in use.ability._prices):
            return False
    return _has_target(use)


def reserve_cost(use: Use) -> None:
    """What pays for a card in the hand cannot pay a price in its text as well."""
    if "cost" in trait_names() and use.this.pile.name == "hand":
        use._owed = trait_of(use.this, trait_names().index("cost"))


def _has_target(use: Use) -> bool:
    for among in use.ability._targets:
        for card in found(among, use, cards_in_play()):
            if not card.in_play or can_target(card, use.you):
                return True
    return not use.ability._targets


def targets_of(card: Card, player: Seat) -> list[Card]:
    """The cards in play that its text could target, for a game that names one in advance."""
    targets: list[Card] = []
    for ability in card._face.effects:
        for among in ability._targets:
            for other in found(among, use_of(card, ability, player), cards_in_play()):
                if other.in_play and other not in targets and can_target(other, player):
                    targets.append(other)
    return targets


def announce(card: Card, player: Seat) -> None:
    """The player pays any further cost in the card's text, and the moment PLAYED comes."""
    mark(card, 0)
    for ability in card._face.costs:
        use = use_of(card, ability, player)
        _begin(use)
        meet(ability._node, use, True)
        _finish()
    happens(PLAYED, card, player)


def resolve(card: Card, player: Seat) -> None:
    """Do what the card says, apart from the abilities that wait for a moment or last."""
    for ability in card._face.effects:
        use = use_of(card, ability, player)
        if not card.in_play:
            use._it = use._subject = use._that = []
        _begin(use)
        do_effects(ability._node, use)
        _finish()
    if waiting.later:
        waiting.uses.extend(waiting.later)
        waiting.later = []
        waiting.resolving += 1
        _finish()


def usable(player: Seat) -> list[Action]:
    """A `use` action for each ability of their cards in play that they can pay for."""
    actions: list[Action] = []
    for card in cards_in_play():
        if card._face.activated and card._holder is player and not card._silenced:
            for place, ability in enumerate(card._face.activated):
                use = use_of(card, ability, player)
                if _can_use(use):
                    number = place + 1 if len(card._face.activated) > 1 else None
                    actions.append(Action("use", card, number=number))
    return actions


def _can_use(use: Use) -> bool:
    # On a card that is played for one turn, "Discard a card: +2 coins" is a single offer.
    most = 1 if stays_for_a_turn(use.this) else MOST_USES_IN_A_TURN
    if use.this.face_down or times_used(use) >= most:
        return False
    return activate(use.ability._node, use, False) and _has_target(use)


def use_ability(action: Action) -> None:
    """Take one of the actions of `usable`."""
    card = action.card
    assert card is not None, "use_ability takes one of the actions that usable(player) gives."
    use = use_of(card, card._face.activated[(action.number or 1) - 1], card.controller)
    note_use(use)
    _begin(use)
    activate(use.ability._node, use, True)
    _finish()


def times_used(use: Use) -> int:
    return standing.used.count(use.this._serial * 64 + use.ability.number)


def note_use(use: Use) -> None:
    standing.used.append(use.this._serial * 64 + use.ability.number)

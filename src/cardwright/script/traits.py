"""A card's stats and keywords, with all that changes them."""

from dataclasses import dataclass, field

from cardwright.script.data import Ability
from cardwright.script.generated_stubs import damage_against, stat_count, trait_names
from cardwright.script.journal import mark
from cardwright.script.kinds import lasting_to
from cardwright.script.table import FOR_EVER, Card, Change, Event, Seat, Use, game


@dataclass(eq=False)
class Standing:
    """The abilities that are at work, and what has happened in this turn."""

    lasting: list[Use] = field(default_factory=list)
    listening: list[Use] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    # Each activated or triggered ability that was used, as its card's serial and its number.
    used: list[int] = field(default_factory=list)
    # The cards that have had a change to a stat or a keyword.
    changed: list[Card] = field(default_factory=list)
    # Those of cards that have just died, which still see the others that die with them.
    departed: list[Use] = field(default_factory=list)
    # A bit for each trait that is being worked out, and the value that the last has come to.
    _working_out: int = 0
    _so_far: int = 0


standing: Standing = Standing()


def trait_of(card: Card, trait: int) -> int:
    if card._changes is None and not card._silenced and not card._face.intrinsic:
        for use in standing.lasting:
            if use.ability._traits[trait]:
                return _changed_trait(card, trait)
        return card._face.numbers[trait]
    return _changed_trait(card, trait)


def _is_unchanged(card: Card) -> bool:
    return card._changes is None and not (
        card._silenced or standing.lasting or card._face.intrinsic
    )


def _changed_trait(card: Card, trait: int) -> int:
    value = unlimited(card, trait)
    if value >= 0 or trait_names()[trait] == "points":
        return value
    return max(value, min(card._face.numbers[trait], 0))


def unlimited(card: Card, trait: int) -> int:
    """With all its changes, even where they take it below 0."""
    value = 0 if card._silenced and trait >= stat_count() else card._face.numbers[trait]
    if card._changes is not None:
        for change in card._changes:
            if change.trait == trait:
                value += change.amount
    bit = 1 << trait % 30
    if (standing.lasting or card._face.intrinsic) and not standing._working_out & bit:
        # "Creatures with 2 or less attack get +1 attack" must not ask itself for ever.
        standing._working_out += bit
        value = _with_lasting(card, trait, value)
        standing._working_out -= bit
    return value


def boost_of(card: Card, trait: int) -> int:
    """What is added to it, whatever else is taken away."""
    if _is_unchanged(card):
        return 0
    amounts = [change.amount for change in card._changes or [] if change.trait == trait]
    for use in standing.lasting:
        if use.ability._traits[trait]:
            amounts.append(lasting_to(use.ability._node, use, card, trait))
    for ability in card._face.intrinsic:
        if ability._traits[trait] and not card._silenced:
            amounts.append(
                lasting_to(ability._node, use_of(card, ability, card.controller), card, trait)
            )
    return sum(max(amount, 0) for amount in amounts)


def current(card: Card, trait: int) -> int:
    """As a sentence means it: health is what damage has left."""
    return max(trait_of(card, trait) - damage_against(card, trait), 0)


def remember(card: Card) -> None:
    """As it leaves play."""
    card._left = game.turns
    card._last_holder = card._holder
    card._was_damaged = any(damage_against(card, trait) != 0 for trait in range(stat_count()))
    card._last = card._face.numbers
    if card._was_damaged or not _is_unchanged(card):
        card._last = [current(card, trait) for trait in range(len(trait_names()))]


def just_left(card: Card) -> bool:
    return card._last is not None and card._left == game.turns and not card.in_play


def last_known(card: Card, trait: int) -> int:
    """A card that has left play in this turn is remembered as it was."""
    return card._last[trait] if card._last is not None and just_left(card) else current(card, trait)


def holder_of(card: Card) -> Seat | None:
    return card._last_holder if just_left(card) else card._holder


def _with_lasting(card: Card, trait: int, total: int) -> int:
    for use in standing.lasting:
        if use.ability._traits[trait]:
            standing._so_far = total
            total += _marked(use, lasting_to(use.ability._node, use, card, trait))
    for ability in card._face.intrinsic:
        if ability._traits[trait] and not card._silenced:
            use = use_of(card, ability, card._holder or game.player)
            standing._so_far = total
            total += _marked(use, lasting_to(ability._node, use, card, trait))
    return total


def _marked(use: Use, amount: int) -> int:
    if amount:
        mark(use.this, use.ability.number + 1)
    return amount


def use_of(card: Card, ability: Ability, player: Seat) -> Use:
    it = [card]
    return Use(card, player, ability, player, it, it, it)


def change_trait(
    card: Card, trait: int, amount: int, until: int = FOR_EVER, before: Seat | None = None
) -> None:
    """It lasts while the card stays in play, or stays out of play."""
    if card._changes is None:
        card._changes = []
        if card not in standing.changed:
            standing.changed.append(card)
    card._changes.append(Change(trait, amount, until, before))


def set_trait(card: Card, trait: int, value: int) -> None:
    if value != trait_of(card, trait):
        change_trait(card, trait, value - unlimited(card, trait))


def start_abilities(card: Card) -> None:
    if not card._silenced and not card.face_down:
        player = card._holder or game.player
        for ability in card._face.lasting:
            standing.lasting.append(use_of(card, ability, player))
        for ability in card._face.triggered:
            standing.listening.append(use_of(card, ability, player))


def stop_abilities(card: Card) -> None:
    if card._face.lasting:
        standing.lasting = [use for use in standing.lasting if not _ends_with(use, card)]
    if card._face.triggered:
        standing.listening = [use for use in standing.listening if not _ends_with(use, card)]


def _ends_with(use: Use, card: Card) -> bool:
    return use.this is card and not use._floats


def end_changes(player: Seat) -> None:
    """As that player's turn begins."""
    standing.events.clear()
    standing.used.clear()
    if standing.lasting or standing.listening:
        standing.lasting = _still_at_work(standing.lasting, player)
        standing.listening = _still_at_work(standing.listening, player)
    for card in standing.changed:
        if card._changes is not None:
            card._changes = [one for one in card._changes if _lasts(one.until, one.before, player)]


def _still_at_work(uses: list[Use], player: Seat) -> list[Use]:
    return [use for use in uses if _lasts(use._until, use._before, player)]


def _lasts(until: int, before: Seat | None, player: Seat) -> bool:
    return game.turns <= until and before is not player

"""A card's stats and keywords, with all that changes them."""

from dataclasses import dataclass, field

from cardwright.script.data import Ability
from cardwright.script.declared import damage_against, stat_count, trait_names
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
    _working_out: bool = False


standing: Standing = Standing()


def trait_of(card: Card, trait: int) -> int:
    return card._face.numbers[trait] if _is_unchanged(card) else _changed_trait(card, trait)


def _is_unchanged(card: Card) -> bool:
    return card._changes is None and not (
        card._silenced or standing.lasting or card._face.intrinsic
    )


def _changed_trait(card: Card, trait: int) -> int:
    value = card._face.numbers[trait]
    if card._silenced and trait >= stat_count():
        value = 0
    if card._changes is not None:
        for change in card._changes:
            if change.trait == trait:
                value += change.amount
    if (standing.lasting or card._face.intrinsic) and not standing._working_out:
        # "Creatures with 2 or less attack get +1 attack" must not ask itself for ever.
        standing._working_out = True
        value += _lasting_change(card, trait)
        standing._working_out = False
    if value >= 0 or trait_names()[trait] == "points":
        return value
    return max(value, min(card._face.numbers[trait], 0))


def current(card: Card, trait: int) -> int:
    """As a sentence means it: health is what damage has left."""
    return max(trait_of(card, trait) - damage_against(card, trait), 0)


def current_stats(card: Card) -> list[int]:
    printed = card._face.numbers
    if _is_unchanged(card) and not any(
        printed[trait] < 0 or damage_against(card, trait) != 0 for trait in range(stat_count())
    ):
        return printed
    return [current(card, trait) for trait in range(stat_count())]


def _lasting_change(card: Card, trait: int) -> int:
    total = 0
    for use in standing.lasting:
        if use.ability._traits[trait]:
            total += _noted(use, lasting_to(use.ability._node, use, card, trait))
    for ability in card._face.intrinsic:
        if ability._traits[trait] and not card._silenced:
            use = use_of(card, ability, card._holder or game.player)
            total += _noted(use, lasting_to(ability._node, use, card, trait))
    return total


def _noted(use: Use, amount: int) -> int:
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
        change_trait(card, trait, value - trait_of(card, trait))


def start_abilities(card: Card) -> None:
    if not card._silenced and not card.face_down:
        player = card._holder or game.player
        for ability in card._face.lasting:
            standing.lasting.append(use_of(card, ability, player))
        for ability in card._face.triggered:
            standing.listening.append(use_of(card, ability, player))


def stop_abilities(card: Card) -> None:
    if card._face.lasting:
        standing.lasting = [use for use in standing.lasting if not _rests_on(use, card)]
    if card._face.triggered:
        standing.listening = [use for use in standing.listening if not _rests_on(use, card)]


def _rests_on(use: Use, card: Card) -> bool:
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

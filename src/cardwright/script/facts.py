"""The game as JSON: the whole truth for scenarios, or what one seat may know."""

from typing import Final

from cardwright.script.decisions import question
from cardwright.script.generated_stubs import (
    card_facts,
    player_facts,
    stat_count,
    table_facts,
    trait_names,
)
from cardwright.script.table import ALL, NOBODY, OWNER, Card, Pile, Seat, game, players
from cardwright.script.traits import trait_of

# In place of a seat's bit.
TRUTH: Final = -1
# While a scene is described, a card is given by its key here, which goes by its serial. The last
# is that of some card that is out of sight, whichever comes first.
keys: list[int] = []


def describe(viewer: int) -> str:
    seats = [f'"{player.number}": {_seat_details(player, viewer)}' for player in players]
    over = game._ending != ""
    facts = [
        f'"round": {game.round}',
        f'"turn": {game.player.number}',
        f'"step": {quoted(game._step)}',
        f'"deciding": {"null" if over else str(question.seat + 1)}',
        f'"winners": {listed([seat_fact(player) for player in game._winners])}',
        f'"ending": {quoted(game._ending) if over else "null"}',
        f'"resolving": {pile_fact(game._aside, viewer)}',
        f'"players": {mapping(seats)}',
    ]
    return mapping(facts + _top_cards(None, viewer) + table_facts(viewer))


def _seat_details(player: Seat, viewer: int) -> str:
    out = f'"out": {flag(player.is_out)}'
    return mapping([out, *_top_cards(player, viewer), *player_facts(player, viewer)])


def _top_cards(owner: Seat | None, viewer: int) -> list[str]:
    """Only for scenarios. It comes first, so that a script's own field `top` takes its place."""
    if viewer != TRUTH:
        return []
    tops = [
        f"{quoted(pile.name)}: {_in_pile(pile.top, viewer) if pile else 'null'}"
        for pile in game._piles
        if pile.owner is owner
    ]
    return [f'"top": {mapping(tops)}']


def pile_fact(pile: Pile, viewer: int) -> str:
    cards = list(reversed(pile._cards)) if pile.seen_by == NOBODY else pile._cards
    if pile.seen_by != NOBODY and pile.seen_by != ALL and not pile._seen & viewer:
        # Where a known card lies in a sorted hand would tell of the others.
        seen = sorted([c for c in cards if sees(viewer, c)], key=lambda card: card.id)
        cards = cards if viewer == TRUTH else seen + [c for c in cards if c not in seen]
    return listed([_in_pile(card, viewer) for card in cards])


def _in_pile(card: Card, viewer: int) -> str:
    is_whole = (card.in_play or card.face_down) and not keys
    return _card_details(card, viewer) if is_whole else card_key(card, viewer)


def _card_details(card: Card, viewer: int) -> str:
    facts = [f'"card": {card_fact(card, viewer)}', f'"face_down": {flag(card.face_down)}']
    facts.append(f'"host": {card_fact(card.host, viewer)}')
    if sees(viewer, card):
        keywords: list[str] = []
        for trait, name in enumerate(trait_names()):
            if trait < stat_count():
                facts.append(f"{quoted(name)}: {trait_of(card, trait)}")
            elif trait_of(card, trait):
                keywords.append(quoted(name))
        facts.append(f'"keywords": {listed(keywords)}')
    return mapping(facts + card_facts(card, viewer))


def card_fact(card: Card | None, viewer: int) -> str:
    """For a card that something refers to. Its key would tell where it was shuffled to."""
    if card is not None and keys and is_out_of_sight(viewer, card):
        return f"{keys[-1]}"
    return card_key(card, viewer)


def is_out_of_sight(viewer: int, card: Card) -> bool:
    """In a deck or a hand, where the viewer cannot tell it from the others."""
    return not sees(viewer, card) and not card.in_play and card.pile.seen_by in (NOBODY, OWNER)


def card_key(card: Card | None, viewer: int) -> str:
    if card is not None and keys and card._serial >= 0:
        return f"{keys[card._serial]}"
    return quoted(card.id) if card is not None and sees(viewer, card) else "null"


def sees(viewer: int, card: Card) -> bool:
    return viewer == TRUTH or card._known & viewer != 0


def secret_fact(player: Seat, value: int, viewer: int) -> str:
    return f"{value}" if player._revealed or viewer & player._bit else "null"


def seat_fact(player: Seat | None) -> str:
    return "null" if player is None else f"{player.number}"


def flag(value: bool) -> str:
    return "true" if value else "false"


def quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def listed(items: list[str]) -> str:
    return "[" + ", ".join(items) + "]"


def mapping(items: list[str]) -> str:
    return "{" + ", ".join(items) + "}"

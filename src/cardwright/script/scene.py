"""What the browser's table may call: the game as one seat sees it, and its log, as JSON.

web/static/types.d.ts describes the JSON.
"""

from cardwright.script.abilities import waiting
from cardwright.script.decisions import Action, question, words_of_actions
from cardwright.script.declarations import replaceable
from cardwright.script.facts import (
    card_fact,
    card_key,
    flag,
    is_out_of_sight,
    keys,
    listed,
    mapping,
    quoted,
    seat_fact,
    sees,
)
from cardwright.script.generated_stubs import (
    card_facts,
    damage_against,
    player_facts,
    stat_count,
    table_facts,
    trait_names,
)
from cardwright.script.guesses import guess
from cardwright.script.journal import Line, keep_records, lines, mentions, throws
from cardwright.script.primitives import random_below, read_input
from cardwright.script.table import EVERYONE, Card, Seat, Watch, game, players
from cardwright.script.traits import trait_of
from cardwright.script.turns import winner_bits


@replaceable
def _shown_numbers(card: Card) -> dict[str, int]:
    """For the browser's table: the numbers of a card that the viewer knows, as they stand."""
    return {}


@replaceable
def _shown_counters(player: Seat) -> dict[str, str]:
    """For the browser's table: what all may know of a player, besides their counters."""
    return {}


@replaceable
def _move_note(player: Seat, action: Action) -> str:
    """For the browser's table: a few words to show beside a move, such as its price."""
    return ""


def deciding() -> int:
    """The seat that is to move, or -1 once the game is over."""
    return -1 if game._ending else question.seat


def move_count() -> int:
    return len(question.actions)


def can_only_pass() -> bool:
    return len(question.actions) == 1 and question.actions[0].verb == "done"


def random_choice(high: int, low: int, count: int) -> int:
    return random_below(high, low, count, len(question.actions))


def victors() -> int:
    return winner_bits()


def moves() -> str:
    """As a replay writes them, each with its verb and whether it is made unseen by the others."""
    sealed = flag(question.sealed_among > 0)
    return listed(
        [
            f"[{quoted(words)}, {quoted(question.actions[at].verb)}, {sealed}]"
            for at, words in enumerate(words_of_actions())
        ]
    )


def watch() -> None:
    """Before a call that plays on. `story` then tells what it did."""
    game._watch = Watch()


def story() -> str:
    game._watch = None
    told = listed([_line(line) for line in lines])
    lines.clear()
    mentions.clear()
    throws.clear()
    return told


def _line(line: Line) -> str:
    named = [
        f"[{quoted(each.name)}, {each.seen | each.card._known}]"
        for each in mentions
        if each.line is line
    ]
    dice = [f"{number}" for told, numbers in throws if told is line for number in numbers]
    return mapping(
        [
            f'"kind": {quoted(line.kind)}, "text": {quoted(line.text)}, "depth": {line.depth}',
            f'"named": {listed(named)}, "dice": {listed(dice)}',
        ]
    )


def imagine(high: int, low: int) -> None:
    """Deal afresh what nobody knows, for a game that is played on and thrown away."""
    keep_records(False, False)
    revealed = [player._revealed for player in players]
    for player in players:
        player._revealed = True
    guess(Seat(0, _bit=EVERYONE), high, low)
    for at, player in enumerate(players):
        player._revealed = revealed[at]


def scene(viewer: int) -> str:
    """`viewer` has a bit for each seat that looks. The input has the back of each face."""
    cards = [card for pile in [*game._piles, game._aside, game._gone] for card in pile]
    # A serial follows the sheet, so it would tell what a hidden card is.
    keys.extend([0] * (len(game._cards) + 1))
    for place, card in enumerate(cards):
        keys[card._serial] = card._serial if sees(viewer, card) else -1 - place
        if not keys[-1] and is_out_of_sight(viewer, card):
            keys[-1] = -1 - place
    decides = not game._ending and viewer & players[question.seat]._bit != 0
    use = waiting.current if waiting.resolving and decides else None
    last = question.last
    parts = [
        f'"round": {game.round}, "turn": {game._turn}, "deciding": {deciding()}',
        f'"step": {quoted(game._step)}, "ending": {quoted(game._ending)}',
        f'"winners": {victors()}, "allied": {flag(game._allied)}, "lost": {flag(game._lost)}',
        f'"scores": {listed([str(score) for score in game._scores])}',
        f'"table": {mapping(table_facts(viewer))}',
        f'"players": {listed([_player(player, viewer) for player in players])}',
        f'"resolving": {listed([card_key(card, viewer) for card in game._aside])}',
        f'"cards": {mapping([_card(card, viewer) for card in cards])}',
        f'"moves": {listed([_move(each, viewer) for each in question.actions if decides])}',
        f'"asking": {card_fact(use.this if use else None, viewer)}',
        f'"ability": {quoted(use.ability.text if use else "")}',
        f'"last": {card_fact(last.card if last else None, viewer)}',
    ]
    keys.clear()
    return mapping(parts)


def _player(player: Seat, viewer: int) -> str:
    shown = [f"{quoted(name)}: {quoted(text)}" for name, text in _shown_counters(player).items()]
    fields = mapping(player_facts(player, viewer) + shown)
    return mapping([f'"out": {flag(player.is_out)}, "fields": {fields}'])


def _card(card: Card, viewer: int) -> str:
    index = card._face.index
    parts = [
        f'"back": {read_input(index) if index >= 0 else 0}, "down": {flag(card.face_down)}',
        f'"controller": {seat_fact(card._holder)}, "inPlay": {flag(card.in_play)}',
        f'"shared": {flag(card.pile.owner is None)}',
    ]
    if card.in_play or card.face_down:
        host = f'"host": {card_fact(card.host, viewer)}'
        parts.append(f'"fields": {mapping(card_facts(card, viewer) + [host])}')  # noqa: RUF005
    if sees(viewer, card):
        parts.append(f'"id": {quoted(card.id)}, "name": {quoted(card.name)}')
        names = trait_names()
        numbers = {
            names[trait]: trait_of(card, trait) - damage_against(card, trait)
            for trait in range(stat_count())
        }
        for name, number in _shown_numbers(card).items():
            numbers[name] = number
        stated = [f"{quoted(name)}: {number}" for name, number in numbers.items()]
        keywords = [
            f"{quoted(names[trait])}: {trait_of(card, trait)}"
            for trait in range(stat_count(), len(names))
            if trait_of(card, trait)
        ]
        parts.append(f'"numbers": {mapping(stated)}, "keywords": {mapping(keywords)}')
    return f'"{keys[card._serial]}": {mapping(parts)}'


def _move(action: Action, viewer: int) -> str:
    card, pile, number = action.card, action.pile, action.number
    note = _move_note(players[question.seat], action)
    if card is not None and action.verb == "use" and not note and sees(viewer, card):
        abilities, at = card._face.activated, (number or 1) - 1
        note = abilities[at].text if 0 <= at < len(abilities) else ""
    place = f"[{seat_fact(pile.owner)}, {quoted(pile.name)}]" if pile is not None else "null"
    return mapping(
        [
            f'"verb": {quoted(action.verb)}, "word": {quoted(action.word)}, "note": {quoted(note)}',
            f'"card": {card_key(card, viewer)}, "target": {card_key(action.target, viewer)}',
            f'"player": {seat_fact(action.player)}, "pile": {place}',
            f'"number": {"null" if number is None else str(number)}',
        ]
    )

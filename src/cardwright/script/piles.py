"""Moving cards, and who knows them."""

from collections.abc import Sequence
from typing import Final

from cardwright.script.chance import mixed
from cardwright.script.data import Face
from cardwright.script.generated_stubs import blank_numbers, blank_words, reset_counters, uses_hosts
from cardwright.script.journal import log, tell_card
from cardwright.script.primitives import fail, text_key
from cardwright.script.table import EVERYONE, NOBODY, OWNER, Card, Pile, Seat, game
from cardwright.script.traits import remember, start_abilities, stop_abilities

MOST_CARDS: Final = 5_000


def piles(count: int, *, seen_by: int, in_play: bool = False) -> list[Pile]:
    """A row of like piles. Those of `columns` are called column1, column2 and so on."""
    return [Pile(seen_by, in_play) for _ in range(count)]


def move(
    cards: Card | Sequence[Card], pile: Pile, *, bottom: bool = False, face_down: bool = False
) -> None:
    """Put a card, or several, on top of a pile. One that leaves play loses its counters."""
    pile._cards = pile._cards.copy()
    if isinstance(cards, Card):
        cards.pile._cards = cards.pile._cards.copy()
        _move(cards, pile, bottom, face_down)
    elif isinstance(cards, Pile) and _is_plain_move(cards, pile, face_down):
        _move_all(cards, pile, bottom, face_down)
    else:
        copied = pile
        for card in list(cards):
            if card.pile is not copied:
                copied = card.pile
                copied._cards = copied._cards.copy()
            _move(card, pile, bottom, face_down)


def _is_plain_move(source: Pile, pile: Pile, face_down: bool) -> bool:
    """Whether nothing enters or leaves play, and no card leaves a hand unseen."""
    unseen = source.seen_by == OWNER and (face_down or pile._seen != EVERYONE)
    return source is not pile and not (source.in_play or pile.in_play or unseen)


def _move_all(source: Pile, pile: Pile, bottom: bool, face_down: bool) -> None:
    cards = source._cards
    source._cards = []
    for card in cards:
        arrive(card, pile, face_down)
    pile._cards = cards[::-1] + pile._cards if bottom else pile._cards + cards


def _move(card: Card, pile: Pile, bottom: bool, face_down: bool) -> None:
    """It changes both piles' lists in place, so they must be fresh copies that no loop is on."""
    source = card.pile
    if source is game._gone:
        return
    rest = source._cards
    if rest[-1] is card:
        rest.pop()
    else:
        rest.remove(card)
    if source.in_play:
        if not pile.in_play:
            _leave_play(card)
            pile = game._gone if card.is_token else pile
        if card._face.lasting or card._face.triggered:
            stop_abilities(card)
    if source.seen_by == OWNER:
        _leave_hand(card, source, face_down or pile._seen != EVERYONE)
    if bottom:
        pile._cards.insert(0, card)
    else:
        pile._cards.append(card)
    arrive(card, pile, face_down)


def _leave_hand(card: Card, hand: Pile, unseen: bool) -> None:
    """The others cannot tell which card of the hand this was, or which of two like ones."""
    if unseen:
        card._known &= hand._seen
        for other in hand._cards:
            other._known &= hand._seen
            if other._mix != card._mix:
                game._mixes += 1
                _join_mix(other._mix)
                _join_mix(card._mix)
    else:
        for other in hand._cards:
            if other._face is card._face:
                known = other._known
                other._known &= card._known
                card._known |= known


def arrive(card: Card, pile: Pile, face_down: bool) -> None:
    card.pile = pile
    card.face_down = face_down
    card._holder = pile.owner or card._holder
    if not face_down:
        card._known |= pile._seen
    if pile.in_play and (card._face.lasting or card._face.triggered):
        start_abilities(card)


def _leave_play(card: Card) -> None:
    if game._setup.has_abilities:
        remember(card)
    reset_counters(card)
    card._changes = None
    card._boost = 0
    card._silenced = False
    card.host = None
    if not uses_hosts():
        return
    for pile in game._piles:
        if pile.in_play:
            for other in pile:
                if other.host is card:
                    other.host = None


def deal(source: Pile, pile: Pile, count: int = 1) -> None:
    """Move that many cards from the top of one pile to another, or as many as there are."""
    source._cards = source._cards.copy()
    pile._cards = pile._cards.copy()
    for _ in range(min(count, len(source))):
        _move(source._cards[-1], pile, False, False)


def shuffle(pile: Pile) -> None:
    """Afterwards only those who see the pile know where its cards are."""
    stream = game._shuffles if pile.owner is None else pile.owner._shuffles
    pile._cards = mixed(pile._cards.copy(), stream)
    game._mixes += 1
    for card in pile:
        # An unseen card might be any that it was shuffled with before, wherever those are now.
        if card._known != EVERYONE and card._mix != game._mixes:
            _join_mix(card._mix)
        card._mix = game._mixes
        card._known = 0 if card.face_down else pile._seen


def _join_mix(mix: int) -> None:
    for card in game._cards:
        if card._mix == mix:
            card._mix = game._mixes


def arrange(pile: Pile, cards: Sequence[Card]) -> None:
    """Put a pile's own cards in another order, such as sorted(pile, key=...)."""
    if len(cards) != len(pile) or any(card not in cards for card in pile):
        fail(f"`arrange` needs exactly the cards that are in `{pile.name}`.")
    pile._cards = list(cards)


def reveal(cards: Card | Sequence[Card], to: Seat | None = None) -> None:
    """Show cards to one player, or to all. A face-down card that all see is turned up."""
    if isinstance(cards, Card):
        _reveal(cards, to)
    elif isinstance(cards, Pile) and cards.seen_by == NOBODY and to is not None:
        log(f"{to} looks through {place_name(cards)}.")
        for card in cards:
            card._known |= to._bit
    else:
        for card in list(cards):
            _reveal(card, to)


def _reveal(card: Card, to: Seat | None) -> None:
    tell_card("Revealed" if to is None else f"Shown to {to}", f" in {place_name(card.pile)}", card)
    card._known |= EVERYONE if to is None else to._bit
    if to is None and card.face_down:
        arrive(card, card.pile, False)


def turn_face_down(card: Card) -> None:
    """Where it lies. Those who have seen it still know it."""
    stop_abilities(card)
    card.face_down = True


def place_name(pile: Pile) -> str:
    """For the log: "the deck", "Player 1's hand", "column3"."""
    if pile is game._aside or pile is game._gone:
        return "the cards set aside"
    name = pile.name.replace("_", " ")
    if pile.owner is not None:
        return f"{pile.owner}'s {name}"
    return name if name[-1:] in "0123456789" else f"the {name}"


def knows(player: Seat, card: Card) -> bool:
    """Whether the player can tell which card it is."""
    return card._known & player._bit != 0


def reveal_secrets(player: Seat, shown: bool = True) -> None:
    """Show everybody the player's secret numbers, or with False hide them again."""
    player._revealed = shown


def create(like: Card, pile: Pile, *, token: bool = False) -> Card:
    """A new copy of a card, from outside the game. A token vanishes when it leaves play."""
    card = make_card(like._face, pile)
    card.is_token = token
    card._known |= like._known
    card._mix = like._mix
    return card


def create_blank(name: str, pile: Pile) -> Card:
    """A card that the sheet lacks. Its id and its type are its name in lower case."""
    key, numbers, words = name.lower().replace(" ", "-"), blank_numbers(), blank_words()
    face = Face(-1, text_key(key), key, name, key, 0, [], numbers, words, [], [], [], [], [], [])
    card = make_card(face, pile)
    card._owner = pile.owner
    return card


def make_card(face: Face, pile: Pile) -> Card:
    card = new_card(face, pile)
    pile._cards = pile._cards + [card]  # noqa: RUF005
    arrive(card, pile, False)
    return card


def new_card(face: Face, pile: Pile) -> Card:
    if len(game._cards) >= MOST_CARDS:
        fail(f"A game may have 5,000 cards, and {face.name} would be one more.")
    card = Card(face, pile, len(game._cards))
    game._cards.append(card)
    return card


def cards_in_play() -> list[Card]:
    """Those in every pile that is in play."""
    cards: list[Card] = []
    for pile in game._piles:
        if pile.in_play and pile._cards:
            cards = cards + pile._cards
    return cards


def one_of_each(cards: Sequence[Card]) -> list[Card]:
    """Without further copies of a card, so that a choice among them is shorter."""
    firsts: list[Card] = []
    faces: list[Face] = []
    last: Face | None = None
    for card in cards:
        if card._face is not last:
            last = card._face
            if last not in faces:
                faces.append(last)
                firsts.append(card)
    return firsts


def attached_to(host: Card) -> list[Card]:
    """The cards in play whose `host` is this one."""
    return [card for card in cards_in_play() if card.host is host]

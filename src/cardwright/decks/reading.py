"""From a deck file's text to a Deck."""

from collections.abc import Mapping

from cardwright.cards import Game
from cardwright.decks.card_index import CardIndex
from cardwright.decks.cockatrice import CockatriceList, is_cockatrice
from cardwright.decks.deck import Deck
from cardwright.decks.keys import Key, ValueRefusedError, keys_of
from cardwright.decks.listing import MAX_COPIES, Listing
from cardwright.decks.typed_list import TypedList
from cardwright.documents import in_order
from cardwright.problems import Problem


def read_deck(game: Game, text: str, *, file: str, name: str) -> tuple[Deck, list[Problem]]:
    """The deck as far as it can be read, and the errors in the rest. `name` is its default name."""
    listing = Listing(file, CardIndex(game := game.untranslated))
    typed = TypedList(game, listing)
    if is_cockatrice(text):
        CockatriceList(game, listing, typed).read(text)
    else:
        typed.read(text)
    for card, message, fix in listing.index.clashes():
        if card.id in listing.lines:
            listing.report(listing.lines[card.id], "ambiguous-card", message, fix)

    keys = {"name": listing.keys["name"]} if "name" in listing.keys else {}
    picked: dict[str, int] = {}
    for key in keys_of(game).values():
        if (value := _value(key, listing)) is not None:
            keys[key.name] = value
            picked |= dict.fromkeys(key.groups().get(value, ()), 1)
    beyond = {card: copies - picked.get(card, 0) for card, copies in listing.cards.items()}
    listed = {card: copies for card, copies in beyond.items() if copies}
    if not (listed or picked or listing.problems):
        listing.report(None, "empty", "The list names no cards.", "Add lines such as '2 NAME'.")
    brought = brought_by(game, picked | listing.cards)
    _note_sideboard(game, listing, brought)
    deck = Deck(
        name=keys.get("name", name),
        listed=listed,
        keys=keys,
        picked=picked,
        brought=brought,
        file=file,
        repeated={card: copies for card, copies in listing.cards.items() if card in picked},
        lines=listing.lines,
        notes=tuple(in_order(listing.notes)),
    )
    return deck, in_order(listing.problems)


def _value(key: Key, listing: Listing) -> str | None:
    if key.name not in listing.keys:
        # Listing all of one quest's cards says as much as naming it, and Cockatrice can only list.
        named = {value: ids for value, ids in key.groups().items() if listing.cards.keys() & ids}
        whole = [value for value, ids in named.items() if listing.cards.keys() >= set(ids)]
        return whole[0] if len(named) == len(whole) == 1 else None
    try:
        return key.read(listing.keys[key.name])
    except ValueRefusedError as error:
        # The line may name its card in another language.
        card = listing.index.find(listing.keys[key.name])
        if card and card.id in key.groups().get(card.name, ()):
            return card.name
        listing.report(listing.lines[f"{key.name}:"], "deck-key", *error.args)
        return None


def _note_sideboard(game: Game, listing: Listing, brought: Mapping[str, int]) -> None:
    for token, copies, line in listing.tokens:
        if token.id not in brought:
            listing.add(token, copies, line, aside=True)
    if listing.sideboard:
        cards = ", ".join(f"{n} {game.cards[card].name}" for card, n in listing.sideboard.items())
        message = f"The sideboard is left out of the deck: {cards}."
        listing.note(listing.sideboard_line, "sideboard", message)


def brought_by(game: Game, held: Mapping[str, int]) -> dict[str, int]:
    """Each copy brings its own, and so does each that it brings; a circle goes round once."""
    brought: dict[str, int] = {}
    done: set[str] = set()
    for card in _bringers_first(game, held):
        done.add(card)
        copies = held.get(card, 0) + brought.get(card, 0)
        for other, each in game.cards[card].brings.items():
            if other not in done or other in held:
                brought[other] = min(brought.get(other, 0) + copies * each, MAX_COPIES)
    return brought


def _bringers_first(game: Game, held: Mapping[str, int]) -> list[str]:
    order: list[str] = []
    seen: set[str] = set()
    stack = [(card, False) for card in held]
    while stack:
        card, finished = stack.pop()
        if finished:
            order.append(card)
        elif card not in seen and card in game.cards:
            seen.add(card)
            stack += [(card, True), *((other, False) for other in game.cards[card].brings)]
    return order[::-1]

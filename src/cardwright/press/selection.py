"""Which cards a print takes: by type, by query, and by what a release already printed."""

from collections.abc import Mapping, Sequence

from cardwright.cards import Game
from cardwright.cards.search import find_cards
from cardwright.decks import Deck
from cardwright.decks.files import reference_decks
from cardwright.press.jobs import Lot
from cardwright.press.releases.current import deck_key
from cardwright.press.releases.record import Release
from cardwright.problems import InputError, Problem, UsageError, suggest


def known_types(game: Game, types: Sequence[str]) -> list[str]:
    known = {kind.casefold(): kind for kind in game.manifest["types"]}
    for kind in types:
        if kind.casefold() not in known:
            raise UsageError(f"There is no card type '{kind}'. {suggest(kind, known.values())}")
    return list(dict.fromkeys(known[kind.casefold()] for kind in types) or known.values())


def narrowed_lots(game: Game, lots: Sequence[Lot], types: Sequence[str], query: str) -> list[Lot]:
    kinds = known_types(game, types)
    found = {card.id for card in find_cards(game, query) if card.type in kinds}
    narrowed: list[Lot] = [
        (name, {card: count for card, count in counts.items() if count and card in found})
        for name, counts in lots
    ]
    if not any(counts for _, counts in narrowed):
        message = "No card matches, so there is nothing to print."
        fix = f"See what a query finds with: cardwright cards {game.name} QUERY"
        if not (types or query):
            message, fix = "There are no cards to print.", "Add some, or raise their `quantity`."
        raise InputError([Problem("", None, "no-cards", message, fix)])
    return narrowed


def printed_at_release(
    game: Game, deck: Deck | None, release: Release, warnings: list[Problem]
) -> Mapping[str, int]:
    """The copies that were printed at the release."""
    if deck is None:
        return {key: card.fields.get("quantity", 1) for key, card in release.cards.items()}
    named = [old for old in release.decks.values() if old.name.casefold() == deck.name.casefold()]
    if then := named[0] if len(named) == 1 else release.decks.get(deck_key(deck)):
        return then.cards
    # Nobody has a reference deck newer than the release, but a player's own list may be old.
    if any(deck.file == reference.file for reference in reference_decks(game)):
        return {}
    message = (
        f"Release {release.name} has no list of this deck, so only new and changed cards are"
        " printed, and not copies that were added to the list."
    )
    warnings.append(Problem(deck.file, None, "release", message, severity="warning"))
    return deck.everything

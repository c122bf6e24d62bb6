"""The decks of a comparison: denied a move, listed anew, or as a release recorded them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from cardwright.cards import Game
from cardwright.decks import Deck, read_deck
from cardwright.games.game_data import is_shared, shared_deck
from cardwright.playtest.seating import PlaytestSetup
from cardwright.playtest.trials import Meeting
from cardwright.problems import InputError, UsageError, suggest


def denied_decks(
    setup: PlaytestSetup, moves: Sequence[str]
) -> tuple[list[Deck], list[tuple[Meeting, Meeting]]]:
    """The decks as they are and then without those moves, and each line-up for each side."""
    known = {*setup.rules.verbs, *setup.rules.tags} - {"done"}
    for move in moves:
        if move not in known:
            fix = suggest(move, known) or f"Its moves are: {', '.join(sorted(known))}."
            raise UsageError(f"{setup.game.title} has no move '{move}' to do without. {fix}")
    count, pairs = len(setup.decks), []
    for meeting in setup.meetings:
        sides = list(zip(meeting, setup.bots, strict=True))
        for side in sorted({sides.index(each) for each in sides}):
            after = (deck + count * (1 + (at == side)) for at, deck in enumerate(meeting))
            pairs.append((meeting, tuple(after)))
    return [*setup.decks, *(replace(deck, denied=moves) for deck in setup.decks)], pairs


def relisted(game: Game, deck: Deck, cards: Mapping[str, int]) -> Deck:
    """The deck with these cards, and with what that game's cards pick and bring."""
    if is_shared(deck):
        return shared_deck(game)
    lines = [f"{key}: {value}" for key, value in deck.keys.items()]
    lines += [f"{copies} {card}" for card, copies in cards.items() if copies > 0]
    read, problems = read_deck(game, "\n".join(lines), file=deck.file, name=deck.name)
    if problems:
        raise InputError(replace(problem, line=None) for problem in problems)
    return replace(deck, listed=read.listed, picked=read.picked, brought=read.brought)


def replaced_place(setup: PlaytestSetup, other: Deck, *, named: bool) -> int:
    namesakes = [place for place, deck in enumerate(setup.decks) if deck.name == other.name]
    if namesakes and not (other.file and setup.decks[namesakes[0]].file == other.file):
        return namesakes[0]
    if not named:
        raise UsageError(
            f"Say which deck {other.name} replaces. Name that deck first, then its opponents."
        )
    return 0


def as_recorded(then: Game, deck: Deck, everything: Mapping[str, int]) -> Deck:
    """A release counts the cards that were brought with those that were listed."""
    brought = {key for card in everything if card in then.cards for key in then.cards[card].brings}
    first = relisted(then, deck, {key: n for key, n in everything.items() if key not in brought})
    return relisted(then, deck, {k: n - first.brought.get(k, 0) for k, n in everything.items()})

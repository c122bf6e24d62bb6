"""The audited games of a rule check, and what they show about each deck."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random

from cardwright.bots.names import RANDOM
from cardwright.cards import Card, Game
from cardwright.decks import Deck
from cardwright.engine.dice import derive_seed
from cardwright.engine.journal import Expected, Mark
from cardwright.engine.rules import Rules, Table
from cardwright.engine.state import ROUND_CAP
from cardwright.games.game_data import is_shared
from cardwright.playtest.referee import Fixture, Result
from cardwright.playtest.wording import RANDOM_STALLS
from cardwright.problems import Problem, counted

NOT_SIMULATED = "not-simulated"


def mixed_fixtures(
    legal: Mapping[int, Sequence[int]], bots: Sequence[str], games: int, seed: int
) -> Iterator[Fixture]:
    """Games at each size of table in turn. `legal` gives the decks for each number of players.

    The first two seats go through every ordered pair of decks, mirrors included. Half of the
    games are left to the first bot, because a bot with a plan gets furthest into a game.
    """
    sizes = sorted(legal)
    for game in range(games):
        lap, place = divmod(game, len(sizes))
        players, decks = sizes[place], legal[sizes[place]]
        stream = Random(derive_seed(seed, "seating", game))
        first = lap + place
        seats = [first, first + lap // len(decks) + 1]
        seats += [int(stream.random() * len(decks)) for _ in range(players)]
        pool = bots[:1] if stream.random() < 0.5 else bots
        yield Fixture(
            derive_seed(seed, "check", game),
            tuple(decks[seat % len(decks)] for seat in seats[:players]),
            tuple(pool[int(stream.random() * len(pool))] for _ in range(players)),
        )


def expected_of(table: Table, deck: Deck, seen: Iterable[Mark]) -> list[Expected]:
    """In a game whose moves hold no card, it is no fault of a card that it was never played."""
    plays = table.plays_cards() or any(mark.kind == "played" for mark in seen)
    return [each for each in table.expected(deck) if plays or each.mark.kind != "played"]


class Survey:
    """What was seen in the games that each deck took part in."""

    def __init__(self, game: Game, decks: Sequence[Deck]) -> None:
        self.game = game
        self.decks = decks
        self.played = 0
        self.marks: list[set[Mark]] = [set() for _ in decks]
        self.games: Counter[int] = Counter()
        self.stalls: Counter[int] = Counter()
        self.aimless_stalls: Counter[int] = Counter()

    def add(self, result: Result) -> None:
        self.played += 1
        for deck in set(result.fixture.decks):
            self.games[deck] += 1
            self.marks[deck] |= result.marks
            if result.outcome and result.outcome.ending == ROUND_CAP:
                self.stalls[deck] += 1
                self.aimless_stalls[deck] += RANDOM in result.fixture.bots

    def warnings(self, table: Table) -> Iterator[Problem]:
        for place, deck in enumerate(self.decks):
            if not self.games[place]:
                continue
            games = counted(self.games[place], "bot game")
            games += "" if is_shared(deck) else f" with {deck.name}"
            for expected in expected_of(table, deck, set[Mark]().union(*self.marks)):
                if expected.mark not in self.marks[place]:
                    card = self.game.cards.get(expected.mark.card)
                    file, line = (card.file, card.line) if card else (deck.file, None)
                    rule, message = f"never-{expected.mark.kind}", f"In {games}: {expected.finding}"
                    yield Problem(file, line, rule, message, severity="warning")
            if stalls := self.stalls[place]:
                message = (
                    f"{stalls:,} of {games} stalled until the round cap"
                    f" ({self.aimless_stalls[place]:,} of them with a random bot at the table)."
                )
                fix = RANDOM_STALLS if self.aimless_stalls[place] else ""
                yield Problem(deck.file, None, "stall", message, fix, severity="warning")


def unsimulated(game: Game, rules: Rules, decks: Sequence[Deck]) -> Iterator[Problem]:
    """A warning for each card in the decks that has words which are not played."""
    for key in dict.fromkeys(card for deck in decks for card in deck.everything):
        yield from unplayed_words(game, rules, game.cards[key])


def unplayed_words(game: Game, rules: Rules, card: Card) -> Iterator[Problem]:
    for problem in game.card_warnings.get(card.id, ()):
        if problem.rule == NOT_SIMULATED:
            # A card that was changed for this run was read from no file.
            yield problem if problem.file else replace(problem, file=card.file, line=card.line)
    if "text" not in rules.sentence_fields and str(card.fields.get("text") or "").strip():
        message = f"The free text of {card.name} is printed but not simulated."
        fix = "Write it under `abilities` if bot games should play it."
        if game.script:
            fix = "docs/scripts.md shows how a script reads sentences."
        yield Problem(card.file, card.line, NOT_SIMULATED, message, fix, "warning")

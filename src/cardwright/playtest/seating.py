"""Decks and bots, checked and seated before the first game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, count, cycle, islice
from pathlib import Path

from cardwright.bots.names import HEURISTIC, SEARCH, check_bots
from cardwright.cards import Card, Game
from cardwright.cards.names import fold
from cardwright.decks import Deck
from cardwright.decks.card_index import CardIndex
from cardwright.decks.drafts import differs_from_namesake
from cardwright.decks.files import deck_problems, load_deck, reference_decks
from cardwright.engine.dice import derive_seed
from cardwright.engine.rules import Rules
from cardwright.games.game_data import GameData, is_shared, shared_deck
from cardwright.games.loading import load_rules, script_problems
from cardwright.playtest.audited_games import unsimulated
from cardwright.playtest.matchups import line_ups
from cardwright.playtest.referee import Batch
from cardwright.playtest.runner import GameRunner
from cardwright.playtest.trials import Arm, Trial, run
from cardwright.problems import InputError, Problem, UsageError, counted, has_errors, suggest
from cardwright.project import shown

DeckChoice = Deck | Path | str
# Enough to tell whether the players are rivals.
_FIRST_GAMES = 20


@dataclass(frozen=True)
class PlaytestSetup:
    """A meeting holds a place in `decks` for each side, and `bots` a bot for each side."""

    game: Game
    rules: Rules
    decks: Sequence[Deck]
    labels: Sequence[str]
    meetings: Sequence[tuple[int, ...]]
    bots: tuple[str, ...]
    warnings: tuple[Problem, ...]
    # As a `GameData` has them.
    weights: bytes | None = None

    @property
    def players(self) -> int:
        return len(self.bots)

    def batch(self, *, recorded: bool = False) -> Batch:
        game_data = replace(GameData.of(self.game), weights=self.weights)
        return Batch.of(game_data, self.decks, recorded=recorded)


def seat(
    game: Game, decks: Sequence[DeckChoice], bots: Sequence[str] | None, players: int | None
) -> PlaytestSetup:
    """Every line-up of the decks. Raises InputError for an illegal one.

    By default the heuristic bot plays, at a table as near to two players as its rules allow.
    """
    rules = load_rules(game)
    players = usual_players(rules) if players is None else players
    bots = (HEURISTIC,) if bots is None else bots
    check_players(game, rules, players)
    check_bots(bots, rules)
    if len(bots) > players:
        raise UsageError(f"{len(bots)} bots are named for {counted(players, 'player')}.")
    chosen = choose_decks(game, decks)
    warnings = admit(game, chosen, players)
    # A deck that is named twice is the same deck.
    meetings = [
        tuple(chosen.index(chosen[deck]) for deck in line_up)
        for line_up in line_ups(len(chosen), players)
    ]
    side_bots = tuple(islice(cycle(bots), players))
    labels = deck_labels(game, chosen)
    return PlaytestSetup(game, rules, chosen, labels, meetings, side_bots, tuple(warnings))


def admit(game: Game, decks: Sequence[Deck], players: int) -> list[Problem]:
    """Refuse illegal decks. Returns the warnings about legal ones."""
    if not decks:
        raise no_decks(game)
    rules = load_rules(game)
    found = [problem for deck in decks for problem in list_problems(game, deck, players)]
    problems = dict.fromkeys([*script_problems(game, playing=True), *found])
    if has_errors(problems):
        raise InputError(problems)
    return list(dict.fromkeys([*problems, *unsimulated(game, rules, decks)]))


def list_problems(game: Game, deck: Deck, players: int) -> list[Problem]:
    """Cards that the players share are no deck list, so no deck rule judges them."""
    return [] if is_shared(deck) else deck_problems(game, deck, players)


def usual_players(rules: Rules) -> int:
    fewest, most = rules.players
    return min(max(2, fewest), most)


def check_games(games: int) -> None:
    if games < 1:
        raise UsageError(f"The number of games must be at least 1, not {games}.")


def check_tolerance(points: float) -> None:
    if not 0 < points < 50:
        raise UsageError(f"The tolerance is in points, above 0 and below 50, not {points:g}.")


def card_named(game: Game, name: str) -> Card:
    """By its id, or by its name as a deck list may give it."""
    index = CardIndex(game)
    if card := game.cards.get(name) or index.find(name):
        return card
    unknown = f"There is no card '{name}'.", suggest(name, game.cards)
    raise UsageError(" ".join(index.ambiguity(name) or unknown).strip())


def plays_together(setup: PlaytestSetup, seed: int) -> bool:
    """Whether the players win and lose as one. Only games can show that."""
    if setup.players == 1:
        return True
    arm = Arm(0, tuple(setup.meetings[:1]))
    bots = tuple(HEURISTIC if bot.startswith(SEARCH) else bot for bot in setup.bots)
    trial = Trial([arm], bots, _FIRST_GAMES, derive_seed(seed, "first games"))
    run(GameRunner(setup.game, 1, None, None).play, setup.batch(), [trial])
    return trial.cooperative


def choose_decks(game: Game, choices: Sequence[DeckChoice]) -> list[Deck]:
    """The decks named, or else the reference decks, or the cards that the players share."""
    if game.has_rules and load_rules(game).shares_cards:
        if choices:
            raise UsageError(
                f"The players of {game.title} share its cards, so it takes no deck lists."
                " To see what a card does to the game, use"
                f" `cardwright compare {game.name} --set CARD.quantity=0`."
            )
        return [shared_deck(game)]
    if not choices:
        return reference_decks(game)
    decks: list[Deck] = []
    problems: list[Problem] = []
    for choice in [choices] if isinstance(choices, str) else choices:
        try:
            decks.append(choice if isinstance(choice, Deck) else load_deck(game, choice))
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(dict.fromkeys(problems))
    return decks


def no_decks(game: Game) -> UsageError:
    folder = shown(game.folder / "decks")
    return UsageError(f"There is no deck to play. Name a deck list, or put one in {folder}.")


def check_players(game: Game, rules: Rules, players: int) -> None:
    fewest, most = rules.players
    if not fewest <= players <= most:
        takes = f"{fewest} to " * (fewest < most) + counted(most, "player")
        raise UsageError(f"{game.title} is for {takes}, not {players}.")


def deck_labels(game: Game, decks: Sequence[Deck]) -> list[str]:
    """Each deck's name, and its file too where another list, playing or not, has that name."""
    different = [deck for place, deck in enumerate(decks) if decks.index(deck) == place]
    names = Counter(fold(deck.name) for deck in different)
    labels: list[str] = []
    for deck in different:
        label = deck.name
        if differs_from_namesake(game, deck):
            label = f"{deck.name} ({_short_file(deck, different) or 'edited'})"
        elif names[fold(deck.name)] > 1 and deck.file:
            label = f"{deck.name} ({_short_file(deck, different)})"
        numbered = chain([label], (f"{label} {number}" for number in count(2)))
        labels.append(next(one for one in numbered if one not in labels))
    return [labels[different.index(deck)] for deck in decks]


def _short_file(deck: Deck, decks: Sequence[Deck]) -> str:
    """A report is passed on, and a whole path would name the user's own folders."""
    file = Path(deck.file)
    if not file.is_absolute() and ".." not in file.parts:
        return deck.file
    alike = sum(Path(other.file).name == file.name for other in decks)
    return f"{file.parent.name}/{file.name}" if alike > 1 else file.name

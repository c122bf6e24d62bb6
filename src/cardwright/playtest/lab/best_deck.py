"""Look for the legal deck that beats the reference decks most often, and say what was found."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from textwrap import wrap
from typing import Any

from cardwright.cards import Card, Game
from cardwright.decks import Deck, read_deck
from cardwright.decks.building import DeckBuilder, starting_builders
from cardwright.decks.files import deck_list
from cardwright.engine.dice import derive_seed
from cardwright.games.loading import load_rules
from cardwright.playtest.estimates import Estimate
from cardwright.playtest.lab.deck_search import DeckSearch, Finalist
from cardwright.playtest.referee import Batch
from cardwright.playtest.runner import GameRunner, Progress
from cardwright.playtest.seating import DeckChoice, check_games, plays_together, seat
from cardwright.playtest.trainer import with_bots
from cardwright.playtest.wording import NOT_PEOPLE, WIDTH, bot_list, columns, listed, percent
from cardwright.problems import InputError, Problem, UsageError, counted
from cardwright.project import write_atomically
from cardwright.project.writing import (
    CHECKSUM,
    checksum_holds,
    holds_work,
    not_replaced,
    with_checksum,
)

# A deck is strong if it comes this near to the best of its round.
NEAR_THE_BEST = 0.1
NAME = "Searched Deck"
_OPENING = f"# Found by `cardwright deck search` ({CHECKSUM}).\n"


@dataclass(frozen=True)
class BestDeck:
    """`share` and `against` are from fresh seeds. After Ctrl-C in the first round there are none.

    `earlier` has the share of each earlier round's winner. `text` is the deck's list.
    """

    title: str
    seed: int
    bots: tuple[str, ...]
    games: int
    deck: Deck
    text: str
    share: Estimate | None
    against: Mapping[str, Estimate]
    earlier: Sequence[Estimate]
    strong_decks: int
    staples: Sequence[Card]
    unused: Sequence[Card]
    together: bool = False
    warnings: tuple[Problem, ...] = ()
    interrupted: bool = False
    # The deck of the field that it is the same as, if nothing better was found.
    same_as: str | None = None

    def to_json(self) -> dict[str, Any]:
        return {
            "share": self.share and self.share.to_json(),
            "cards": dict(self.deck.listed),
            "keys": {key: value for key, value in self.deck.keys.items() if key != "name"},
            "against": [{"deck": d, "share": each.to_json()} for d, each in self.against.items()],
            "earlier": [each.to_json() for each in self.earlier],
            "staples": [card.id for card in self.staples],
            "unused": [card.id for card in self.unused],
            "seed": self.seed,
            "bots": list(self.bots),
            "games": self.games,
        }

    def __str__(self) -> str:
        run = f"{counted(self.games, 'bot game')}; seed {self.seed}, {bot_list(self.bots)}"
        lines = [f"{self.title}: a deck search in {run}", ""]
        if self.share is None:
            return "\n".join([*lines, "The likeliest deck so far is unconfirmed."])
        lines.append(f"On fresh seeds the best deck found wins {percent(self.share)} of its games.")
        if self.same_as:
            lines.append(f"It is {self.same_as}, unchanged. More --games may find a better one.")
        if len(self.bots) > 1:
            lead = "With" if self.together else "Against"
            lines += columns([(f"{lead} {d}", percent(each)) for d, each in self.against.items()])
        if len(self.bots) > 2 and not self.together:
            lines.append(
                f"With {len(self.bots)} players, a fair share is {1 / len(self.bots):.1%}."
            )
        for number, share in enumerate(self.earlier, 1):
            lines.append(
                f"The winner of round {number} won {percent(share)} against its own field."
            )
        lines += ["", f"The search ended with {counted(self.strong_decks, 'strong deck')}."]
        if self.strong_decks < 4:
            lines[-1] += " With so few, these are hints; more --rounds give more decks."
        for lead, cards in (
            ("Taken by every one that may take it", self.staples),
            ("Taken by none, though legal in one", self.unused),
        ):
            names = listed([card.name for card in cards], len(cards)) or "no card"
            lines += wrap(f"{lead}: {names}.", WIDTH, initial_indent="  ", subsequent_indent="    ")
        method = "A game that reaches the round cap is no win. A longer search may do better."
        return "\n".join([*lines, "", method, NOT_PEOPLE])


def strong_among(finalists: Sequence[Finalist]) -> list[Finalist]:
    best = max(each.share for each in finalists)
    return [each for each in finalists if each.share >= best - NEAR_THE_BEST]


def staples_and_unused(
    cards: Mapping[str, Card], strong: Sequence[Finalist]
) -> tuple[list[Card], list[Card]]:
    """One deck's taste makes no staple, unless it is the only strong deck."""
    staples, unused = [], []
    for key, card in cards.items():
        taken = [key in each.deck.listed for each in strong if key in each.legal]
        if all(taken) and len(taken) >= min(len(strong), 2) and taken:
            staples.append(card)
        elif taken and not any(taken):
            unused.append(card)
    return staples, unused


def search_deck(
    game: Game,
    decks: Sequence[DeckChoice] = (),
    *,
    keep: Sequence[str] = (),
    rounds: int = 1,
    games: int = 100_000,
    seed: int = 1,
    bots: Sequence[str] | None = None,
    players: int | None = None,
    jobs: int | None = 1,
    cluster: str | None = None,
    progress: Progress | None = None,
    training: Progress | None = None,
) -> BestDeck:
    """Start from each of the `decks`, and play against them all, in about `games` games a round.

    `keep` has lines of a deck list that must hold, such as "2 Shield" or "Quest: The Moonstone".
    Each round's winner joins the field of the next.
    """
    check_games(games)
    if rounds < 1:
        raise UsageError(f"The number of rounds must be at least 1, not {rounds}.")
    game = game.untranslated
    if load_rules(game).shares_cards:
        raise UsageError(
            f"The players of {game.title} share its cards, so there is no deck to search for."
            f" `cardwright rate {game.name}` finds the strongest cards."
        )
    kept = _kept(game, [keep] if isinstance(keep, str) else keep)
    runner, setup = GameRunner(game, jobs, cluster, progress), seat(game, decks, bots, players)
    field = dict(zip(setup.labels, setup.decks, strict=True))
    if not (builders := starting_builders(game, list(field.values()), kept, setup.players)):
        raise UsageError(
            f"No legal deck was found that keeps {' and '.join(keep)}."
            " Check that these may go together, or name a DECK that has them to start from."
        )
    setup, trainer = with_bots(setup, runner, training)
    game_data, together = setup.batch().game_data, plays_together(setup, seed)
    runner.total = games * rounds
    strong: list[Finalist] = []
    shares: list[Estimate] = []
    against: dict[str, Estimate] = {}
    best, interrupted = builders[0].start, False
    for number in range(1, rounds + 1):
        search = DeckSearch(
            builders,
            Batch.of(game_data, list(field.values()), audited=False, recorded=False),
            setup.bots,
            runner.play,
            derive_seed(seed, "deck search", number),
            together=together,
            practice=trainer.practise if trainer else None,
        )
        try:
            search.climb(games)
            finalists = search.finalists(games)
            share, each = search.confirm(finalists[0].deck, games)
        except KeyboardInterrupt:
            best, interrupted = best if shares else search.likeliest, True
            break
        best, against = finalists[0].deck, dict(zip(field, each, strict=True))
        shares.append(share)
        strong += strong_among(finalists)
        field[f"the winner of round {number}"] = best
        builders = [DeckBuilder(game, one.deck, setup.players, kept.listed) for one in finalists]
    text = deck_list(game, replace(best, name=NAME))
    same = (name for name in against if field[name].everything == best.everything)
    return BestDeck(
        f"{game.title} with {', '.join(game.settings)}" if game.settings else game.title,
        seed,
        setup.bots,
        runner.played,
        read_deck(game, text, file="", name=NAME)[0],
        text,
        shares[-1] if shares else None,
        against,
        shares[:-1],
        len(strong),
        *staples_and_unused(game.cards, strong),
        together,
        setup.warnings,
        interrupted,
        next(same, None),
    )


def _kept(game: Game, lines: Sequence[str]) -> Deck:
    deck, problems = read_deck(game, "\n".join(lines), file="--keep", name=NAME)
    if wrong := [problem for problem in problems if problem.rule != "empty"]:
        raise UsageError("\n".join(f"This cannot be kept. {each.sentence}" for each in wrong))
    return deck


def refuse_loss(file: Path | str, *, force: bool = False) -> None:
    """Raises InputError unless the file is new, or is a searched deck that nobody has changed."""
    path = Path(file)
    if path.is_dir():
        raise UsageError(f"{file} is a folder. Name a file for the deck list, such as best.txt.")
    if not force and holds_work(path, _is_untouched):
        raise InputError([not_replaced(path)])


def _is_untouched(text: bytes) -> bool:
    return text.startswith(_OPENING.partition("(")[0].encode()) and bool(checksum_holds(text))


def save_deck(found: BestDeck, file: Path | str, *, force: bool = False) -> None:
    """Raises InputError."""
    refuse_loss(file, force=force)
    write_atomically(Path(file), with_checksum((_OPENING + found.text).encode()))

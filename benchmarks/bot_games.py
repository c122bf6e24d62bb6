"""The games on which bots are measured and tested, and answers that are worked out without them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations, product
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory

from cardwright import api
from cardwright.bots import self_play
from cardwright.decks import Deck
from cardwright.engine.rules import Bot
from cardwright.engine.state import Action, State
from cardwright.games.loading import load_rules
from cardwright.script_loader.table import ScriptTable

SCRIPTS = Path(__file__).parent / "bot_scripts"
KITS = ("duel", "deck-builder", "tricks")
# For the duel: a card that only hurts its owner, and two that do nothing apart.
PLANTED = """Bitter Draught,Spell,Neutral,1,,,You lose 3 life.,,,2
Powder Keg,Creature,Neutral,1,0,4,"Defender, Stealth, Reckless",,,3
Fuse,Spell,Neutral,1,,,"If you control a Powder Keg, deal 8 damage to your opponent.",,,3
"""


@dataclass(frozen=True)
class Arena:
    table: ScriptTable
    seatings: list[list[Deck]]

    def train(self, games: int = 0) -> self_play.Training:
        games = games or self_play.default_games(self.table, self.seatings)
        return self_play.train(self.table, self.seatings, games)

    def deal(self, seed: int) -> State:
        return self.table.deal(self.seatings[seed % len(self.seatings)], seed)

    def wins(self, bot: str, other: str, seeds: range, *, team: bool = False) -> list[float]:
        """For each deal, the bot's share of the wins when it has each seat or side in turn."""
        seats = len(self.seatings[0])
        sides = 2 if team else seats
        games = [(n, self.seatings[n % len(self.seatings)]) for n in seeds for _ in range(sides)]
        bots = [
            [bot if at % sides == side else other for at in range(seats)] for side in range(sides)
        ]
        played = self.table.play_games(games, audited=False, followed=False, bots=bots * len(seeds))
        shares = []
        for at, game in enumerate(played):
            if game is None:
                raise RuntimeError(f"The game of seed {games[at][0]} met a fault.")
            winners = {seat % sides for seat in game.outcome.winners} or range(sides)
            shares.append((at % sides in winners) / len(winners))
        return [fmean(shares[at : at + sides]) for at in range(0, len(shares), sides)]

    def moves(self, state: State, names: Sequence[str], seed: int) -> Iterator[Action]:
        """Play the game out. Each real choice is given just before it is made."""
        bots = [self.table.bot(name, seed, seat) for seat, name in enumerate(names)]
        while not state.outcome:
            action = state.actions()[0]
            if state.actions()[1:]:
                yield (action := choice(bots[state.seat], state))
            state.apply(action)

    def finished(self, names: Sequence[str], seed: int) -> State:
        state = self.deal(seed)
        for _ in self.moves(state, names, seed):
            pass
        return state


def arena(name: str, *, planted: bool = False) -> Arena:
    """One of the scripts, or a kit with the strategies added."""
    with TemporaryDirectory() as folder:
        project = _kit(name, Path(folder, name), planted) if name in KITS else SCRIPTS
        game = api.load_game(name, project=project)
        rules = load_rules(game)
        seatings = [[Deck("", {})] * rules.players[0]]
        if not rules.shares_cards:
            seatings = [list(each) for each in product(api.reference_decks(game), repeat=2)]
        return Arena(rules.table(game.cards, game.options, True), seatings)


def _kit(name: str, project: Path, planted: bool) -> Path:
    api.new_project(project, kit=name)
    home = project / "carddb" / name
    added = [(home / "rules.py", (SCRIPTS / "whimsical.py").read_text("utf-8"))]
    if name == "duel":
        added.append((home / "rules.py", (SCRIPTS / "greedy_trader.py").read_text("utf-8")))
    if planted:
        lines = "2 Bitter Draught\n3 Powder Keg\n3 Fuse\n"
        added += [(home / "cards/cards.csv", PLANTED), *((f, lines) for f in home.glob("decks/*"))]
    for file, text in added:
        file.write_text(file.read_text("utf-8") + text, "utf-8")
    return project


def choice(bot: Bot, state: State) -> Action:
    return bot.choose(state.view(state.seat), state.actions())


def score(state: State, seat: int) -> int:
    return state.facts()["players"][str(seat + 1)]["score"]


def changed_choices(game: Arena, bot: str, seeds: range, every: int) -> tuple[int, int]:
    """How many choices changed when what is hidden was dealt afresh, and how many were tried."""
    changed = tried = 0
    for seed in seeds:
        state, stream = game.deal(seed), Random(seed)
        for at, _ in enumerate(game.moves(state, ["learned"] * len(game.seatings[0]), seed)):
            if at % every == seed % every:
                twin = state.resample(state.seat, stream)
                if twin.facts() != state.facts():
                    one, other = (
                        each.words(choice(game.table.bot(bot, seed + at, state.seat), each))
                        for each in (state, twin)
                    )
                    changed, tried = changed + (one != other), tried + 1
    return changed, tried


def lines_lost(game: Arena, bot: str, seat: int, seed: int) -> tuple[int, int]:
    """Against every way to play the other seat: the games that the bot loses, and all games."""
    player, waiting, results = game.table.bot(bot, seed, seat), [game.deal(seed)], []
    while waiting:
        state = waiting.pop()
        if state.outcome:
            results.append(state.outcome.winners == (1 - seat,))
            continue
        for action in [choice(player, state)] if state.seat == seat else state.actions():
            waiting.append(state.clone())
            waiting[-1].apply(action)
    return sum(results), len(results)


@cache
def best_at_twelve(left: tuple[int, ...] = (1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6)) -> float:
    """The mean score of perfect play."""
    total = 42 - sum(left)
    if total > 12:
        return 0
    return max(total, fmean(best_at_twelve(left[:n] + left[n + 1 :]) for n in range(len(left))))


# ---- Kuhn poker ----
# A history has a p for each check or fold, and a b for each bet or call. A policy gives the chance
# of b, for a card and a history.

Policy = Mapping[tuple[int, str], float]
RANKS = ("jack", "queen", "king")
HISTORIES = ("", "p", "b", "pb")


def kuhn_policy(game: Arena, bot: str, seeds: range) -> Policy:
    """How often the bot really bets or calls in each position, once for each seed."""
    bets: dict[tuple[int, str], list[bool]] = {}
    for seed, history in product(seeds, HISTORIES):
        state = game.deal(seed)
        for letter in history:
            state.apply(state.actions()["pb".index(letter)])
        (card,) = state.facts()["players"][str(state.seat + 1)]["hand"]
        move = state.words(choice(game.table.bot(bot, seed, state.seat), state))
        bets.setdefault((RANKS.index(card), history), []).append(move in ("bet", "call"))
    return {position: fmean(each) for position, each in bets.items()}


def exploitability(policy: Policy) -> float:
    """What the best answer to it wins in a hand, as the mean of both seats."""
    return fmean(sum(_best_answer(policy, seat, card) for card in range(3)) for seat in (0, 1))


def _best_answer(policy: Policy, seat: int, card: int) -> float:
    """Try each of the four fixed plans that the seat has with this card."""
    gains = []
    for plan in product((0.0, 1.0), repeat=2):
        own = zip((each for each in HISTORIES if len(each) % 2 == seat), plan, strict=True)
        both = {**policy, **{(card, history): chance for history, chance in own}}
        deals = [deal for deal in permutations(range(3), 2) if deal[seat] == card]
        gains.append(sum(_first_wins(both, deal, "") for deal in deals) / 6 * (1 - 2 * seat))
    return max(gains)


def _first_wins(policy: Policy, deal: tuple[int, ...], history: str) -> float:
    if history in HISTORIES:
        chance = policy[deal[len(history) % 2], history]
        bet, check = (_first_wins(policy, deal, history + letter) for letter in "bp")
        return chance * bet + (1 - chance) * check
    if history.endswith("bp"):
        return 1 if history == "bp" else -1
    return (2 if "b" in history else 1) * (1 if deal[0] > deal[1] else -1)

"""A playtest's figures, for a terminal."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from cardwright.bots.names import RANDOM
from cardwright.engine.state import ROUND_CAP
from cardwright.playtest.estimates import Tally, quantile
from cardwright.playtest.matchups import Matchup, Playtest, fair_share
from cardwright.playtest.wording import NOT_PEOPLE, RANDOM_STALLS, bot_list, ending_words, seat_name
from cardwright.problems import counted


def playtest_summary(playtest: Playtest, title: str) -> str:
    lines = [f"{title}: {counted(playtest.games, 'bot game')}, seed {playtest.seed}"]
    matchups = playtest.matchups
    for matchup in matchups:
        rows = [*_sides(playtest, matchup), *_course(playtest, [matchup])]
        lines += _section(_heading(playtest, matchup), rows)
    if len(matchups) > 1:
        standings = () if playtest.cooperative else _standings(matchups)
        lines += _section("All games", [*standings, *_course(playtest, matchups)])
    if any(each.endings.get(ROUND_CAP) and RANDOM in each.bots for each in matchups):
        lines += ["", "Some games were stopped at the round cap.", RANDOM_STALLS]
    lines += [
        "",
        "Each range is a 95% interval; more games (--games) narrow it.",
        NOT_PEOPLE,
    ]
    return "\n".join(lines)


def _heading(playtest: Playtest, matchup: Matchup) -> str:
    who = (" with " if playtest.cooperative else " v ").join(matchup.decks)
    if playtest.shares_cards:
        who = counted(len(matchup.decks), "player")
    if playtest.shares_cards or playtest.cooperative:
        who += f", {bot_list(matchup.bots)}"
    return f"{who}, {counted(matchup.games, 'game')}"


def _sides(playtest: Playtest, matchup: Matchup) -> Iterator[tuple[str, str]]:
    sides = list(zip(matchup.decks, matchup.bots, matchup.win_tallies, strict=True))
    if playtest.cooperative:
        return
    if not playtest.shares_cards:
        yield from ((f"{deck} ({bot} bot)", _rate(wins)) for deck, bot, wins in sides)
    elif len(set(matchup.bots)) > 1:
        for name, seats in Counter(matchup.bots).items():
            wins = Tally.of(wins for _, bot, wins in sides if bot == name)
            yield f"{'Each' if seats > 1 else 'The'} {name} bot", _rate(wins, seats=seats)


def _section(heading: str, rows: Sequence[tuple[str, str]]) -> list[str]:
    width = max(len(label) for label, _ in rows)
    return ["", heading, *(f"  {label:<{width}}  {text}" for label, text in rows)]


def _standings(matchups: Sequence[Matchup]) -> Iterator[tuple[str, str]]:
    parts: defaultdict[str, list[Tally]] = defaultdict(list)
    for matchup in matchups:
        for deck, won in zip(matchup.decks, matchup.win_tallies, strict=True):
            parts[deck].append(won)
    wins = {deck: Tally.of(tallies) for deck, tallies in parts.items()}
    for deck in sorted(wins, key=lambda deck: -wins[deck].mean):
        yield deck, _rate(wins[deck], seats=max(each.decks.count(deck) for each in matchups))


def _course(playtest: Playtest, matchups: Sequence[Matchup]) -> Iterator[tuple[str, str]]:
    """How the games went, whichever deck won."""
    games = sum(matchup.games for matchup in matchups)
    rounds: Counter[int] = Counter()
    endings: Counter[str] = Counter()
    for matchup in matchups:
        rounds.update(matchup.rounds)
        endings.update(matchup.endings)
    draws, players = Tally.of(each.draw_tally for each in matchups), len(matchups[0].decks)
    if players > 2 and not playtest.cooperative:
        share = f"{fair_share(matchups) * (1 - draws.mean):.1%}"
        yield (
            "Fair share",
            f"{share:<6} for each of {players} players"
            + (", after the draws" if draws.total else ""),
        )
    seats = [Tally.of(each.seat_tallies[seat] for each in matchups) for seat in range(players)]
    if playtest.cooperative:
        yield "Won", _rate(seats[0], "game")
        yield "Lost", _rate(Tally.of(each.loss_tally for each in matchups), "game")
    else:
        for seat, wins in enumerate(seats if playtest.shares_cards or players > 2 else seats[:1]):
            yield seat_name(seat).capitalize(), _rate(wins)
    if draws.total and playtest.cooperative and round(draws.total) == endings[ROUND_CAP]:
        yield "Unfinished", _rate(draws, "game")
    elif draws.total:
        yield "Draws", _rate(draws, "draw")
    yield "Rounds", _length(rounds)
    shares = (f"{ending_words(name)} {count / games:.1%}" for name, count in endings.items())
    yield "Endings", ", ".join(shares)


def _rate(tally: Tally, noun: str = "win", seats: int = 1) -> str:
    rate = tally.rate(seats)
    value, reach = f"{rate.value:.1%}", f"({rate.low:.1%} to {rate.high:.1%})"
    return f"{value:<6} {reach:<18} {counted(round(tally.total), noun)}"


def _length(rounds: Mapping[int, int]) -> str:
    if len(rounds) == 1 and sum(rounds.values()) > 1:
        return f"{max(rounds)} in every game"
    low, median, high = (quantile(rounds, share) for share in (0.25, 0.5, 0.75))
    return f"median {median:g}, middle half {low:.0f} to {high:.0f}, longest {max(rounds)}"

"""What people's recorded games show. They are never counted together with bot games."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

from cardwright.bots.names import HUMAN
from cardwright.cards import Game
from cardwright.games.game_data import GameData, is_shared
from cardwright.playtest.estimates import Tally
from cardwright.playtest.replay import Replay
from cardwright.playtest.replay_file import load_replay
from cardwright.playtest.wording import columns, ending_words, listed, percent, printable, seat_name
from cardwright.problems import InputError, Problem, UsageError, counted
from cardwright.project import shown


@dataclass(frozen=True)
class Group:
    """Finished games of one kind. `wins` has a row for each deck, seat and opponent."""

    title: str
    games: Sequence[Replay]

    @property
    def wins(self) -> dict[str, Tally]:
        rows: dict[tuple[int, str], Tally] = {}
        for number, game in enumerate(self.games):
            assert game.outcome is not None
            bots = listed(sorted({*game.bots} - {HUMAN}))
            for seat in (seat for seat, bot in enumerate(game.bots) if bot == HUMAN):
                labels = [
                    f"Against the {bots} bot" if bots else "",
                    "" if is_shared(game.decks[seat]) else f"With {game.decks[seat].name}",
                    f"In the {seat_name(seat)}",
                ]
                won = seat in game.outcome.winners and not game.outcome.drawn
                for key in (key for key in enumerate(labels) if key[1]):
                    rows.setdefault(key, Tally()).add(number, won)
        return {key[1]: rows[key] for key in sorted(rows)}

    @property
    def rounds(self) -> float:
        return median(_round(game, len(game.events)) for game in self.games)

    @property
    def endings(self) -> Counter[str]:
        return Counter(game.outcome.ending for game in self.games if game.outcome)

    @property
    def course(self) -> str:
        endings = ", ".join(
            f"{ending_words(ending)} {count}" for ending, count in self.endings.items()
        )
        undone = sum(bool(game.undos) for game in self.games)
        taken_back = f" Moves were taken back in {undone} of them." * bool(undone)
        return f"The median game took {self.rounds:g} rounds. Endings: {endings}.{taken_back}"


@dataclass(frozen=True)
class PeopleReport:
    """`games` go by their files' names, and include those that were not finished."""

    title: str
    games: dict[str, Replay]
    warnings: tuple[Problem, ...]

    @property
    def groups(self) -> list[Group]:
        finished = [game for game in self.games.values() if game.outcome]
        groups = [
            Group("People alone", [game for game in finished if {*game.bots} == {HUMAN}]),
            Group("People against bots", [game for game in finished if {*game.bots} != {HUMAN}]),
        ]
        return [group for group in groups if group.games]

    @property
    def heading(self) -> str:
        left = sum(game.outcome is None for game in self.games.values())
        return f"{counted(len(self.games), 'game')} that people played" + (
            f", {left} of them unfinished" * bool(left)
        )

    @property
    def notes(self) -> Iterator[dict[str, Any]]:
        for file, game in self.games.items():
            for note in game.notes:
                before = game.events[: note.event]
                yield {
                    "file": file,
                    "round": _round(game, note.event),
                    "player": note.seat + 1,
                    "text": note.text,
                    "after": next((e.text for e in reversed(before) if e.kind == "move"), ""),
                }

    def __str__(self) -> str:
        lines = [f"{self.title}: {self.heading}"]
        for group in self.groups:
            rows = [
                (label, f"{round(tally.total)} of {tally.count} won", percent(tally.rate()))
                for label, tally in group.wins.items()
            ]
            lines += ["", f"{group.title}, {counted(len(group.games), 'game')}", *columns(rows)]
            lines.append(f"  {group.course}")
        for at, note in enumerate(self.notes):
            lines += ["", "Notes"] * (at == 0)
            lines.append("  {file}, round {round}, player {player}: {text}".format_map(note))
            lines += [f"    After: {note['after']}"] * bool(note["after"])
        lines += ["", "Each range is a 95% interval. No game among bots alone is counted here."]
        return "\n".join(map(printable, lines))

    def to_json(self) -> dict[str, Any]:
        groups = [
            {
                "title": group.title,
                "games": len(group.games),
                "wins": [
                    {"label": label, "wins": round(tally.total), "games": tally.count}
                    for label, tally in group.wins.items()
                ],
                "median_rounds": group.rounds,
                "endings": dict(group.endings),
            }
            for group in self.groups
        ]
        return {"games": len(self.games), "groups": groups, "notes": list(self.notes)}

    def html(self) -> str:
        from cardwright.playtest.lab.report.page import template

        return template("people.html").render(report=self)


def people_report(game: Game, folder: Path | str) -> PeopleReport:
    """From a folder's replays. Any that is left out gets a warning; if all are, UsageError."""
    game, folder = game.untranslated, Path(folder)
    if not folder.is_dir():
        raise UsageError(f"There is no folder '{folder}'. Name one that holds replays.")
    games: dict[str, Replay] = {}
    warnings: list[Problem] = []
    left_out: Counter[str] = Counter()
    for file in sorted(file for file in folder.rglob("[!.]*") if file.suffix.lower() == ".json"):
        try:
            replay = load_replay(file)
        except InputError as error:
            message = f"{error.problems[0].message} It is left out."
            warnings.append(Problem(shown(file), None, "replay", message, severity="warning"))
            continue
        if replay.game_data.game != game.name:
            left_out["of another game"] += 1
        elif HUMAN not in replay.bots:
            left_out["that only bots played"] += 1
        else:
            games[file.relative_to(folder).as_posix()] = replay
    # The same game may have been sent twice, or saved once before its end.
    for name, replay in list(games.items()):
        if any(other is not replay and _holds(other, replay) for other in games.values()):
            left_out["that another file holds too"] += 1
            del games[name]
    said = [f"Left out {counted(count, 'replay')} {why}." for why, count in left_out.items()]
    if not games:
        fix = f"`cardwright play {game.name}` saves them in replays/{game.name}/."
        raise UsageError(" ".join([f"{folder} holds no game that people played.", *said, fix]))
    today = GameData.of(game)
    if older := sum(replay.game_data != today for replay in games.values()):
        said.append(f"{older} of these games had other cards or rules than today's.")
    warnings += [Problem(shown(folder), None, "replay", text, severity="note") for text in said]
    return PeopleReport(game.title, games, tuple(warnings))


def _holds(whole: Replay, part: Replay) -> bool:
    same_deal = (whole.seed, whole.decks, whole.bots) == (part.seed, part.decks, part.bots)
    goes_on = same_deal and whole.actions[: len(part.actions)] == part.actions
    return goes_on and {*part.notes} <= {*whole.notes}


def _round(game: Replay, event: int) -> int:
    return max(sum(each.kind == "round" for each in game.events[:event]), 1)

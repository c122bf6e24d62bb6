"""A playtest with its report, and the pages of ratings and of people's games."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardwright.bots.names import need_training
from cardwright.cards import Game
from cardwright.export.saving import among_cards
from cardwright.playtest.audited_games import expected_of, unplayed_words
from cardwright.playtest.lab.impact import impact_trials
from cardwright.playtest.lab.observations import Observations
from cardwright.playtest.lab.report.figures import figure_files, figures, openings
from cardwright.playtest.lab.report.report_data import ReportData
from cardwright.playtest.lab.report.sample_games import Story, stories
from cardwright.playtest.lab.summaries import impact_summary
from cardwright.playtest.matchup_games import play_matchups
from cardwright.playtest.runner import GameRunner, Progress
from cardwright.playtest.seating import DeckChoice, PlaytestSetup, check_games, seat
from cardwright.playtest.summary import playtest_summary
from cardwright.playtest.trainer import wants_ladder, with_bots
from cardwright.playtest.trials import Adaptation
from cardwright.problems import InputError, Problem, UsageError
from cardwright.project import shown
from cardwright.project.output_folder import OutputFolder
from cardwright.project.writing import writing

if TYPE_CHECKING:
    from cardwright.playtest.lab.people import PeopleReport
    from cardwright.playtest.lab.rating.result import Ratings

_PAGE, _RECORD, _EARLIER = "report.html", ".reported.json", "earlier-report"
_GAMES, _RATINGS = "games.html", "ratings.html"
_PAGE_OPENING = b"<!doctype html>\n<!-- Cardwright playtest report -->"


class Report:
    """`str()` of it is the text for a terminal. The page is made only when it is asked for."""

    def __init__(self, setup: PlaytestSetup, study: ReportData, games: int) -> None:
        self._setup, self._study = setup, study
        self.playtest, self.impacts = study.playtest, study.impacts
        self.ladder = study.ladder
        # All that were played, those for card impact too.
        self.games = games

    def __str__(self) -> str:
        title, settings = self._study.game.title, ", ".join(self._study.game.settings)
        text = playtest_summary(self.playtest, f"{title} with {settings}" if settings else title)
        return "\n\n".join(
            [text, *([str(self.ladder)] if self.ladder else []), *map(impact_summary, self.impacts)]
        )

    def to_json(self) -> dict[str, Any]:
        """That of `playtest`, with `impact` if it was asked for, and `trust` for a script."""
        impacts = {"impact": [each.to_json() for each in self.impacts]} if self.impacts else {}
        return self.playtest.to_json() | impacts | self._study.trust()

    def figures(self) -> dict[str, Any]:
        """All that the page shows."""
        return figures(self._played())

    def html(self, *, linked: bool = False) -> str:
        """If `linked`, its games lead to `games_page`, which lies beside it as games.html."""
        from cardwright.playtest.lab.report.page import page

        link = _GAMES if linked and self.games_page else ""
        return page(self._played(), self._stories, self._pictures[0], link)

    @cached_property
    def games_page(self) -> bytes | None:
        """Steps through the report's games on the table. Only a script's can be shown so."""
        from cardwright.web.bundle import Bundle
        from cardwright.web.page import table_page

        game = self._study.game
        if not game.script or not self._stories:
            return None
        try:
            bundle = Bundle(self._setup.batch().game_data, game, sketch=True)
        except InputError:
            # `check` tells of a mistake in table.yaml.
            return None
        replays = [bundle.replay(story.replay, story.title) for story in self._stories]
        return table_page(game.title, game=bundle.data() | {"stored": {}}, replays=replays)

    @cached_property
    def _stories(self) -> list[Story]:
        return list(stories(self._played(), self._setup.batch()))

    def save(self, folder: Path | str | None = None, *, force: bool = False) -> Path:
        """Write the page, its JSON and its CSV files, and give the page. Raises InputError."""
        output = report_folder(self._study.game, folder, force=force)
        files = {_PAGE: self.html(linked=True).encode("utf-8", "replace")}
        files |= figure_files(self._study) | ({_GAMES: self.games_page} if self.games_page else {})
        output.save(files.items(), force=force)
        return output.path / _PAGE

    @property
    def picture_warnings(self) -> list[Problem]:
        return self._pictures[1]

    @cached_property
    def _pictures(self) -> tuple[dict[str, bytes], list[Problem]]:
        from cardwright.export.thumbnails import thumbnails

        return thumbnails(self._study.game, (row.card.id for row in self._study.cards))

    def _played(self) -> ReportData:
        if not self.playtest.games:
            raise UsageError("No game was finished, so there is nothing to report.")
        if not self._study.observations.examples:
            raise UsageError("These games were played with page=False, so they have no page.")
        return self._study


def playtest_report(
    game: Game,
    decks: Sequence[DeckChoice] = (),
    *,
    games: int = 200,
    seed: int = 1,
    bots: Sequence[str] | None = None,
    players: int | None = None,
    jobs: int | None = 1,
    cluster: str | None = None,
    record: Path | str | None = None,
    force: bool = False,
    impact: Sequence[DeckChoice] = (),
    impact_games: int = 400,
    plain: Sequence[str] = (),
    page: bool = True,
    progress: Progress | None = None,
    training: Progress | None = None,
) -> Report:
    """Play as `playtest` does. Then measure each card of the `impact` decks against a plain one.

    `plain` names cards to use for that, in place of game.yaml's. Without `page` the games are
    quicker, and give only the text and the JSON.
    """
    check_games(games)
    game = game.untranslated
    check_games(impact_games)
    runner, setup = GameRunner(game, jobs, cluster, progress), seat(game, decks, bots, players)
    trials = impact_trials(setup, impact, plain, impact_games, seed)
    setup, trainer = with_bots(setup, runner, training, always=wants_ladder(setup))
    runner.total = games * len(setup.meetings) + sum(each.trial.size for each in trials.values())
    observations = Observations(setup.decks, setup.labels, setup.meetings, setup.bots)
    follow = observations.add if page else None
    with ThreadPoolExecutor(1) as background:
        if page and game.script:
            # Python is idle while a script's games are played.
            background.submit(_prepare_page)
        playtest = play_matchups(setup, runner, games, seed, record, follow, force=force)
    ladder = None
    try:
        for trial in () if playtest.interrupted else trials.values():
            trial.batch = replace(
                trial.batch, game_data=replace(trial.batch.game_data, weights=setup.weights)
            )
            if trainer and trial.tested and need_training(setup.rules, setup.bots):
                trial.batch = trainer.for_all_sides(trial.batch, trial.trial)
                trial.adaptation = Adaptation(1, trainer.short)
            trial.play(runner.play)
        if trainer and not playtest.interrupted:
            from cardwright.playtest.ladder import measure_bots

            ladder, warnings = measure_bots(setup, trainer)
            playtest = replace(playtest, warnings=(*playtest.warnings, *warnings))
    except KeyboardInterrupt:
        playtest = replace(playtest, interrupted=True)
    table = setup.rules.table(game.cards, game.options)
    study = ReportData(
        game,
        dict(zip(setup.labels, setup.decks, strict=True)),
        playtest,
        observations,
        [each for deck in setup.decks for each in expected_of(table, deck, observations.marks)],
        [trial.result(label) for label, trial in trials.items()],
        {key for key, card in game.cards.items() if any(unplayed_words(game, setup.rules, card))},
        ladder,
    )
    return Report(setup, study, runner.played)


def _prepare_page() -> None:
    from cardwright.playtest.lab.report.page import template

    template()


def report_folder(game: Game, given: Path | str | None, *, force: bool = False) -> OutputFolder:
    """Raises InputError if a report there would replace anybody's work."""
    folder = game.project.output_path(game.name, "playtest") if given is None else Path(given)
    if folder.exists() and not folder.is_dir():
        message, fix = "A report goes into a folder, and this is a file.", "Name a folder."
        raise InputError([Problem(shown(folder), None, "write", message, fix)])
    if among_cards(game.project, folder):
        message, fix = "A report's tables would be read as cards here.", "Name another folder."
        raise InputError([Problem(shown(folder), None, "write", message, fix)])
    output = OutputFolder(folder, _RECORD, "report")
    beginnings = {_PAGE: _PAGE_OPENING, **openings()}
    if not output.series and not (folder / _EARLIER).exists():
        # A report that has no record may have been changed, so it is kept.
        for name in [name for name in beginnings if _begins(folder / name, beginnings[name])]:
            with writing(folder / name):
                (folder / _EARLIER).mkdir(exist_ok=True)
                (folder / name).rename(folder / _EARLIER / name)
    output.refuse_losses(dict.fromkeys(beginnings, "new"), force=force)
    return output


def _begins(file: Path, opening: bytes) -> bool:
    if not file.is_file():
        return False
    with file.open("rb") as stream:
        return stream.read(len(opening)) == opening


def ratings_folder(game: Game, given: Path | str | None, *, force: bool = False) -> OutputFolder:
    """Raises InputError if a page there would replace anybody's work."""
    folder = game.project.output_path(game.name, "ratings") if given is None else Path(given)
    if (folder.exists() and not folder.is_dir()) or among_cards(game.project, folder):
        message, fix = "The page of ratings cannot go here.", "Name a folder outside carddb/."
        raise InputError([Problem(shown(folder), None, "write", message, fix)])
    output = OutputFolder(folder, _RECORD, "ratings")
    output.refuse_losses({_RATINGS: "new"}, force=force)
    return output


def save_ratings(
    game: Game, ratings: "Ratings", folder: Path | str | None = None, *, force: bool = False
) -> Path:
    """Write the page with the plot, and give it. Raises InputError."""
    from cardwright.playtest.lab.rating.page import ratings_page

    output = ratings_folder(game, folder, force=force)
    output.save([(_RATINGS, ratings_page(ratings).encode("utf-8", "replace"))], force=force)
    return output.path / _RATINGS


def save_people_report(
    game: Game, report: "PeopleReport", folder: Path | str | None = None, *, force: bool = False
) -> Path:
    """Write its page, by default to output/GAME/playtest/people.html. Raises InputError."""
    place = game.project.output_path(game.name, "playtest") if folder is None else Path(folder)
    page = "people.html", report.html().encode("utf-8", "replace")
    (file,), _ = OutputFolder(place, _RECORD, "people").save([page], force=force)
    return file

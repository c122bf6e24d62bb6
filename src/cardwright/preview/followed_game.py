"""Follow a game as its files are saved, doing again only the work that a save calls for."""

import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from cardwright.cards import Card, Findings, Game
from cardwright.decks.files import reference_deck_problems, reference_decks
from cardwright.documents import in_order
from cardwright.games.loading import chart_data, examine_game, script_problems
from cardwright.layout import Designer
from cardwright.playtest.lab.balance_checks import balance_problems
from cardwright.press.building import Builder
from cardwright.press.card_sides import CardSides
from cardwright.press.settings import Settings, load_settings
from cardwright.preview.card_pictures import PictureCache, Proofs
from cardwright.preview.last_good_cards import LinesOf, ShownGame, after_save, card_lines
from cardwright.problems import InputError, Problem, UsageError, has_errors
from cardwright.project import Project, shown
from cardwright.web.table_layout import layout_problems

# The folders of a project that a game is made from.
SOURCES = ("carddb", "layouts", "art", "fonts")
# Files beside the cards that have no bearing on them.
_NOT_CARDS = ("decks", "releases", "rulebook.md", "table.yaml")


class FollowedGame:
    """Once `proofread` and `check_the_rest` are done, `problems` are those of `check_game`.

    Use it from one thread at a time; only `check_the_rest` may run beside the others.
    """

    def __init__(
        self,
        project: Project,
        name: str,
        pictures: PictureCache,
        lang: str | None = None,
        look: str | None = None,
    ) -> None:
        self.project, self.name, self.lang, self._look = project, name, lang, look
        self.shown_game = ShownGame()
        self.proofs = Proofs(pictures)
        self.settings = load_settings(project, None)
        self._findings = Findings([])
        self._reloads = 0
        self._of_cards: list[tuple[Problem, list[str]]] = []
        self._of_settings: list[Problem] = []
        self._of_decks: list[Problem] = []
        self._of_charts: tuple[int, list[Problem]] = 0, []
        self._of_the_rest: list[Problem] = []
        self._of_script: list[tuple[Problem, list[str]]] = []
        self._script_checked, self._just_saved = True, False

    def concerns(self, file: Path) -> bool:
        """Whether a change to that file of the project could change this game."""
        folder, *rest = file.relative_to(self.project.root).parts
        if len(rest) < 2 or rest[0] == self.name:
            return True
        others = (self.project.root / "carddb" / rest[0]).is_dir()
        return folder != "carddb" and not (folder == "layouts" and others)

    def reload(self, changed: Iterable[Path] | None = None) -> None:
        """Take in the files that have changed; without any, all of them."""
        files, before = list(changed or ()), self._outline()
        self._reloads += 1
        places = [file.relative_to(self.project.root).parts for file in files]
        folders = {place[0] for place in places} if places else set(SOURCES)
        data = [place for place in places if place[0] == "carddb"]
        # A spreadsheet's cards are matched to the pictures that there are.
        if "art" in folders or any(len(one) < 3 or one[2] not in _NOT_CARDS for one in data):
            self._read_cards(set(map(shown, files)))
        if "layouts" in folders:
            self._read_settings()
        if game := self.shown_game.game:
            self.proofs.use(game, self.settings.theme, restyled=bool(folders - {"carddb"}))
        sound = self._findings.game
        self._of_decks = reference_deck_problems(sound, self._findings) if sound else []
        # These take seconds to find again. They stay, unless the save may have mended them.
        only_cards = bool(places) and all(one[0:3:2] == ("carddb", "cards") for one in places)
        if not only_cards or before != self._outline():
            self._of_the_rest = []
        saved = set(map(shown, files))
        self._of_the_rest = [one for one in self._of_the_rest if one.file not in saved]

    def proofread(self, seconds: float) -> bool:
        """Draw sides for about that long, to find their problems, then check the script.

        True once nothing is left.
        """
        deadline = time.monotonic() + seconds
        while self.proofs.read_one():
            if time.monotonic() > deadline and not self.proofs.errors_to_confirm:
                return False
        if not self._script_checked:
            # Compiling takes a moment, so it has a call to itself.
            if self._just_saved:
                self._just_saved = False
                return False
            self._check_script()
        return True

    def check_the_rest(self) -> None:
        """Find the problems of the charts, the kit, the rulebook, the fields and `balance`."""
        reloads = self._reloads
        findings, settings, edition = self._findings, self.settings, self.proofs.edition
        if (game := findings.game) is None:
            self._of_the_rest = []
            return
        try:
            if self._of_charts[0] != edition:
                without_cards = Designer(replace(game, cards={}))
                self._of_charts = edition, without_cards.check(chart_data(game))
            unprinted = Designer(game).unprinted_notes()
            found = [*self._of_charts[1], *unprinted, *_kit_problems(game, settings)]
        except InputError as error:
            found = list(error.problems)
        if has_errors(findings.problems):
            found = [problem for problem in found if problem.rule != "rulebook-card"]
        else:
            found += balance_problems(game.untranslated) + layout_problems(game.untranslated)
        # Those that the cards tell as well should go as soon as the cards stop telling them.
        told = {_identity(problem) for _, problem in self.proofs.problems()}
        if reloads == self._reloads:
            self._of_the_rest = [problem for problem in found if _identity(problem) not in told]

    def problems(self) -> list[tuple[Problem, list[str]]]:
        """Those found so far, errors first, each with the ids of the cards that it spoils."""
        met: dict[object, tuple[Problem, list[str]]] = {}
        for problem, cards in (*self._of_cards, *self._of_script):
            met.setdefault(_identity(problem), (problem, list(cards)))
        for card, problem in self.proofs.problems():
            if card not in self.shown_game.stale:
                met.setdefault(_identity(problem), (problem, []))[1].append(card)
        for problem in (*self._of_settings, *self._of_the_rest, *self._of_decks):
            met.setdefault(_identity(problem), (problem, []))
        ordered = in_order(problem for problem, _ in met.values())
        ordered.sort(key=lambda problem: problem.severity != "error")
        return [(problem, list(dict.fromkeys(met[_identity(problem)][1]))) for problem in ordered]

    def _read_cards(self, saved: set[str]) -> None:
        lines_of = cache(partial(card_lines, self.project))
        self._findings = findings = self._examine()
        self.shown_game = after_save(self.shown_game, findings, saved, lines_of)
        cards = {**self.shown_game.cards, **findings.unfinished}.values()
        self._of_cards = [(one, _cards_at(one, cards, lines_of)) for one in findings.problems]
        # A script's mistakes stay until it is checked again, unless the save may have mended them.
        self._of_script = [one for one in self._of_script if one[0].file not in saved]
        self._script_checked = not (findings.game and findings.game.script)
        self._just_saved = True
        if self._script_checked:
            self._of_script = []

    def _check_script(self) -> None:
        game, found = self._findings.game, []
        if game and not has_errors(self._findings.problems):
            found = script_problems(game.untranslated, playing=False)
        lines_of, cards = cache(partial(card_lines, self.project)), self.shown_game.cards.values()
        self._of_script = [(one, _cards_at(one, cards, lines_of)) for one in found]
        self._script_checked = True

    def _outline(self) -> object:
        """What the kit and the rulebook rest on, short of each card's own values."""
        cards = self._findings.game.cards if self._findings.game else {}
        return self.proofs.edition, {key: (card.name, card.type) for key, card in cards.items()}

    def _examine(self) -> Findings:
        found = self._in_its_language()
        return replace(found, game=found.game and replace(found.game, tried_look=self._look))

    def _in_its_language(self) -> Findings:
        try:
            # A language can be removed while it is shown.
            with suppress(UsageError):
                return examine_game(self.project, self.name, self.lang)
            return examine_game(self.project, self.name)
        except UsageError:
            file = shown(self.project.root / "carddb" / self.name / "game.yaml")
            return Findings([Problem(file, None, "read", "There is no such file.", "Put it back.")])

    def _read_settings(self) -> None:
        try:
            self.settings, self._of_settings = load_settings(self.project, self.name), []
        except InputError as error:
            self.settings = load_settings(self.project, None)
            self._of_settings = list(error.problems)


def _kit_problems(game: Game, settings: Settings) -> list[Problem]:
    try:
        decks = reference_decks(game)
    except InputError:
        # The decks have a check of their own.
        decks = []
    sides = CardSides(game, settings.theme, settings.card_size)
    return Builder(sides, decks, chart_data(game)).proofread(settings)


def _identity(problem: Problem) -> object:
    """Without the fix, in which a template's mistake names the card that it was met on."""
    return problem.file, problem.line, problem.rule, problem.message


def _cards_at(problem: Problem, cards: Iterable[Card], lines_of: LinesOf) -> list[str]:
    """A problem with a card names it. In a workbook, several sheets have a card on each line."""
    line, own = problem.line or 0, [card for card in cards if card.file == problem.file]
    above = [
        card
        for card in own
        if (card.line or 0) <= line
        and problem.message.startswith(f"{(card.name or card.id)[:60]}: ")
    ]
    if above:
        return [max(above, key=lambda card: card.line or 0).id]
    # A mistake in the YAML itself is found before any card's name is known.
    return [card.id for card in own if line in lines_of(card.file).get(card.name, ())][:1]

"""Every file that a table needs, for each paper."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from cardwright.decks import Deck
from cardwright.documents import in_order
from cardwright.press import jobs, non_card_pages
from cardwright.press.card_sides import CardSides
from cardwright.press.imposition import FitError, Mode
from cardwright.press.kit import Kit, load_kit
from cardwright.press.pdf import pdf_bytes
from cardwright.press.releases.current import Edition, deck_key
from cardwright.press.saving import file_stem
from cardwright.press.settings import Settings
from cardwright.press.sheets import Printout
from cardwright.press.sizes import plan_sizes
from cardwright.problems import InputError, Problem, counted, has_errors
from cardwright.project import shown


class Part(NamedTuple):
    """A file in a paper's folder. `kind` is a mode of printing cards, or what else it holds."""

    paper: str
    name: str
    kind: str
    about: str
    pages: int
    pdf: bytes


class Builder:
    def __init__(
        self, sides: CardSides, decks: Sequence[Deck], chart_data: Mapping[str, Any]
    ) -> None:
        self._sides, self._decks, self._chart_data = sides, decks, chart_data
        self._edition = Edition(sides)
        self.problems = list(self._edition.warnings)

    def parts(self, settings: Settings) -> Iterator[Part]:
        """One at a time. After the last, raises InputError with the mistakes in all of them."""
        kit = self._kit()
        for paper in settings.papers:
            try:
                yield from self._cards(settings.on(paper))
            except InputError as error:
                self.problems += error.problems
            yield from self._extras(settings.on(paper), kit)
        self.problems = in_order(self.problems + self._sides.designer.problems)
        if has_errors(self.problems):
            raise InputError(self.problems)

    def cards_in_no_deck(self) -> list[str]:
        """The names of those that no PDF holds."""
        printed = jobs.all_copies((deck.name, deck.everything) for deck in self._decks)
        return [
            self._sides.game.cards[card].name
            for card, copies in jobs.whole_set(self._sides).items()
            if self._decks and copies and not printed.get(card)
        ]

    def proofread(self, settings: Settings) -> list[Problem]:
        """What a build would find beyond the faces and charts, without making a PDF."""
        sides, kit = self._sides, self._kit()
        for paper in settings.papers:
            try:
                plan_sizes(settings.on(paper).sheet, sides.designer, sides.game.manifest["types"])
            except FitError as error:
                kept = sides.game.project.asset("layouts", f"{sides.game.name}/print.yaml")
                file = shown(kept) if kept else sides.game.source.file
                self.problems += [replace(problem, file=file) for problem in error.problems]
        first = settings.on(settings.papers[0])
        for kind, make in self._makers(first, kit, "").items():
            if kind != "charts":
                self._attempt(make, f"the {kind.replace('-', ' ')}", first)
        return in_order(self.problems + sides.designer.problems)

    def _kit(self) -> Kit:
        game = self._sides.game
        try:
            return load_kit(game.project, game.name, self._sides.letterer.typesetter.fonts.families)
        except InputError as error:
            self.problems += error.problems
            return Kit()

    def _cards(self, settings: Settings) -> Iterator[Part]:
        sides = self._sides
        # Whoever prints fronts alone may still want backs one day.
        asked = settings.sheet.mode
        modes: list[Mode] = ["fronts", "duplex"] if asked == "fronts" else [asked]
        lots = [(deck_key(deck), deck.name, deck.everything) for deck in self._decks]
        taken: set[str] = set()
        for key, name, counts in lots or [("cards", "All cards", jobs.whole_set(sides))]:
            if not (total := sum(counts.values())):
                continue
            stem = file_stem(key)
            while stem in taken:
                stem += "-2"
            taken.add(stem)
            label = f"{sides.game.title}  ·  {name}  ·  {self._edition.of(counts)}"
            label += sides.icon_credit(counts)
            for mode in modes:
                chosen = replace(settings, sheet=replace(settings.sheet, mode=mode))
                stacks = jobs.card_stacks(sides, chosen, [(name, counts)])
                self.problems += jobs.offset_warnings(stacks)
                pdf, pages = jobs.sheets_pdf(sides, stacks, chosen, label)
                about = f"{name}, {counted(total, 'card')}"
                if len(stacks) > 1:
                    about += f" in {len(stacks)} sizes"
                if mode == "duplex":
                    about += f" with backs: two-sided, flip on the {chosen.sheet.flip} edge"
                elif mode == "gutterfold":
                    about += " with backs: fold, glue and cut"
                yield Part(settings.papers[0].name, f"{stem}-{mode}.pdf", mode, about, pages, pdf)

    def _makers(
        self, settings: Settings, kit: Kit, edition: str
    ) -> dict[str, Callable[[], Printout]]:
        sides, sheet = self._sides, settings.sheet
        label = f"{sides.game.title}  ·  Tokens  ·  {edition}"
        return {
            "charts": lambda: non_card_pages.charts(sides, self._chart_data, sheet, edition),
            "rulebook": lambda: non_card_pages.rulebook(
                sides, kit, self._chart_data, sheet, edition, self.problems
            ),
            "tokens": lambda: non_card_pages.tokens(sides, kit, sheet, label),
            "tuck-boxes": lambda: self._boxes(settings, kit, edition),
        }

    def _extras(self, settings: Settings, kit: Kit) -> Iterator[Part]:
        game = self._sides.game
        title, edition = game.title, self._edition.of(game.cards, with_rules=True)
        for kind, make in self._makers(settings, kit, edition).items():
            printout = self._attempt(make, f"the {kind.replace('-', ' ')}", settings)
            if printout.pages:
                heading = f"{title} · {kind.replace('-', ' ').capitalize()}"
                pdf = pdf_bytes(printout.pages, title=heading, bookmarks=printout.bookmarks)
                about = _ABOUT[kind].format(tokens=sum(token.copies for token in kit.tokens))
                pages = len(printout.pages)
                yield Part(settings.papers[0].name, f"{kind}.pdf", kind, about, pages, pdf)

    def _boxes(self, settings: Settings, kit: Kit, edition: str) -> Printout:
        boxes = Printout()

        def box(deck: Deck) -> Printout:
            return Printout(non_card_pages.tuck_box(self._sides, kit, settings, deck, edition))

        for deck in self._decks if kit.walls else ():
            if pages := self._attempt(
                partial(box, deck), f"the box for {deck.name}", settings
            ).pages:
                boxes.add(deck.name, pages)
        return boxes

    def _attempt(self, make: Callable[[], Printout], what: str, settings: Settings) -> Printout:
        """An extra that the paper is too small for must not cost the table its cards."""
        try:
            return make()
        except FitError as error:
            (cause,) = error.problems
            message = f"Left out {what} on {settings.papers[0].title}. {cause.message}"
            self.problems.append(Problem("", None, cause.rule, message, cause.fix, "warning"))
        except InputError as error:
            self.problems += error.problems
        return Printout()


_ABOUT = {
    "charts": "Tables and charts for play",
    "rulebook": "The rules",
    "tokens": "{tokens} tokens",
    "tuck-boxes": "A box for each deck; print on card",
}

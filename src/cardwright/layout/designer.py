"""A game's faces, backs and charts, in one theme."""

import math
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple

from cardwright.artwork import ArtError, Studio
from cardwright.cards.card import Card
from cardwright.cards.game import Game
from cardwright.cards.names import slug
from cardwright.drawing.card_shapes import shape_name, shape_size
from cardwright.drawing.model import Box, Drawing, Size
from cardwright.layout.blanks import BlankStudio, blank_card
from cardwright.layout.cards import card_fields, card_problem, game_fields
from cardwright.layout.library import DEFAULT_THEME, LayoutFiles
from cardwright.layout.loader import PICTURE_BACK, Loader
from cardwright.layout.looks import DEFAULT_LOOK, look_names, look_of
from cardwright.layout.roles import Roles
from cardwright.layout.template import SAFE, Drawn, Template
from cardwright.layout.text import Typesetter
from cardwright.layout.text_boxes import smallest_type
from cardwright.layout.units import card_size, stated_size
from cardwright.problems import InputError, Problem, UsageError, has_errors, suggest

Side = Literal["face", "back"]
Notes = list[tuple[str, Box]]
# Each problem, and how it is told: a template's mistake names the card that it was met on.
Findings = dict[Problem, Problem]

# As narrow as A4 and as short as Letter.
_SMALLEST_PAPER = "210 x 279.4 mm"
# In points. Smaller text is hard to read at the table.
_LEAST_SIZE = 7.0
_MOST_NAMED = 5
_NEVER_PRINTED = ("id", "type", "name", "quantity", "back")
_PICTURE_FILE = re.compile(r"\.(?!yaml$)[a-z][a-z0-9]{2,3}$", re.IGNORECASE)


class Margins(NamedTuple):
    """How far inside the cut the designs of faces and of backs are drawn, in points."""

    face: float = 0.0
    back: float = 0.0


@dataclass(frozen=True)
class DrawnSide:
    """If `turned`, it lies on its side. Text belongs `safe` points inside its cut."""

    drawing: Drawing
    findings: Findings
    notes: Notes = field(default_factory=list)
    turned: bool = False
    safe: float = SAFE
    # The size of its smallest text, where that is not what its template asked for.
    smallest: float = math.inf

    @property
    def problems(self) -> list[Problem]:
        return list(self.findings.values())


class Designer:
    """Drawing never raises for bad input: what cannot be drawn is left out and recorded.

    So look at `problems` before using any drawing. An unknown theme raises UsageError. Without
    `card_pictures` those are left out, which is quicker when only problems matter.

    `size` is for the types that have none of their own, and `type_sizes` wins over both.
    """

    def __init__(
        self,
        game: Game,
        theme: str = DEFAULT_THEME,
        size: Size | None = None,
        *,
        card_pictures: bool = True,
        studio: Studio | None = None,
        margins: Margins | None = None,
        type_sizes: Mapping[str, Size] = {},
    ) -> None:
        self.margins = margins or Margins()
        self._game, self._theme = game, theme
        self._findings: Findings = {}
        own_look = self._known(look_of(replace(game, tried_look=None)))
        self._files = LayoutFiles(game.project, game.name, own_look)
        self.themes = self._files.themes()
        if theme not in self.themes:
            raise UsageError(f"There is no theme '{theme}'. {suggest(theme, self.themes)}")
        self.studio = studio or Studio(game.project, game.name)
        self._loader = Loader(game, self._files, theme, self.studio, card_pictures)
        blank = isinstance(self.studio, BlankStudio)
        self._names = {"game": game_fields(game), "theme": theme, "blank": blank}
        self.roles = Roles(game, self.studio)
        # Charts and the kit stay as the game draws them, whatever look is tried on its cards.
        self._card_files, self._card_loader = self._files, self._loader
        if game.tried_look:
            self._card_files = LayoutFiles(game.project, game.name, game.tried_look, tried=True)
            self._card_loader = self._loader.with_files(self._card_files)
        self._small: dict[str, tuple[Card, float]] = {}
        self._plain_backs: dict[str, DrawnSide] = {}
        self._usual = self._declared_size(game.manifest)
        self.size = size or self._usual
        self.own_sizes = {
            kind: self._declared_size(entry, "types", kind)
            for kind, entry in game.manifest["types"].items()
            if "card_size" in entry
        }
        self._type_sizes = {**self.own_sizes, **type_sizes}

    def size_of(self, card_type: str) -> Size:
        """For a round or hexagonal card, that of the box round it."""
        stated = self._type_sizes.get(card_type, self.size)
        return shape_size(self._stated_shape(card_type), stated)

    def shape_of(self, card_type: str) -> str:
        """rectangle, round or hexagon. A hexagon that is wider than it is high has a flat top."""
        return shape_name(self._stated_shape(card_type))

    def _stated_shape(self, card_type: str) -> str:
        manifest = self._game.manifest
        usual = manifest.get("card_shape", "rectangle")
        return str(manifest["types"].get(card_type, {}).get("card_shape", usual))

    @property
    def problems(self) -> list[Problem]:
        """All that have been met so far, each once, warnings too."""
        problems = list(dict.fromkeys(self._findings.values()))
        if tokens := " ".join(f"{{{token}}}" for token in self._card_loader.lettered or ()):
            message = f"There is no icon for {tokens}, so each prints as its letters on a disc."
            fix = "To choose one, list it here: `tokens: {WORD: {icon: NAME}}`."
            file = self._files.shown("styles")
            problems.append(Problem(file, None, "token", message, fix, "note"))
        return [*problems, _small_type_warning(self._small)] if self._small else problems

    @cached_property
    def typesetter(self) -> Typesetter:
        """One that draws the game's {tokens} as icons. Raises InputError."""
        return self._loader.typesetter()

    def face(self, card: Card) -> Drawing:
        return self._recorded(self._face(card), card).drawing

    def notes(self, card: Card) -> Notes:
        """Each `note` on the card's face and the box that it labels, in drawing order."""
        return self._recorded(self._face(card)).notes

    def back(self, card: Card) -> Drawing:
        """The template or picture that the card's `back` field names, or else its pile's back."""
        return self._recorded(self._back(card), card).drawing

    def side(self, card: Card, side: Side) -> DrawnSide:
        """With all of its own problems, none of which is recorded."""
        return self._face(card) if side == "face" else self._back(card)

    def clear_caches(self) -> None:
        """Let go of what was kept from the cards drawn so far. The templates stay as read."""
        self._loader.caches.clear()

    def blank(self, card_type: str) -> tuple[Drawing, Drawing]:
        """The face of that type with its fields empty, and its back."""
        game = self._game
        # Nobody could write on a look's dark ground.
        theme = "low-ink" if self._card_files.look else self._theme
        other = Designer(game, theme, self.size, studio=BlankStudio(game.project, game.name))
        card = blank_card(
            game, card_type, can_draw=lambda card: not has_errors(other.side(card, "face").problems)
        )
        face, back = other.side(card, "face"), other.side(card, "back")
        return self._recorded(face).drawing, self._recorded(back).drawing

    def charts(self, data: Mapping[str, Any], paper: Size) -> list[tuple[str, Drawing]]:
        """The title and page of each template in charts/, in the order of their file names."""
        charts = []
        for name in self._files.names("charts"):
            if template := self._template(name, "a chart"):
                title = template.title or name.removeprefix("charts/")
                drawn = template.draw({**self._names, **data}, paper, seed=name, turn=True)
                charts.append((title, self._page(drawn)))
        return charts

    def draw(
        self, template_name: str, values: Mapping[str, Any], size: Size, shape: str = "rectangle"
    ) -> Drawing:
        """Any other template of the game, such as `kit/token`, with `values` as its names."""
        name = template_name.removesuffix(".yaml")
        if not (template := self._template(name, "this drawing")):
            return Drawing(*size, (), shape)
        names = {**self._names, **values}
        return self._page(template.draw(names, size, seed=name, turn=False, shape=shape))

    def check(
        self, chart_data: Mapping[str, Any], *, keep: Callable[[str, Drawing], object] | None = None
    ) -> list[Problem]:
        """The problems of every face, back and chart, in every theme.

        `keep` is given each id and face of this theme, for a caller that goes on to print.
        """
        self._draw_all(chart_data, keep)
        self._record(self.unprinted_notes())
        for theme in self.themes:
            if theme != self._theme:
                other = Designer(
                    self._game, theme, self.size, card_pictures=False, studio=self.studio
                )
                other._draw_all(chart_data)
                self._keep(other._findings)
        return self.problems

    def _draw_all(
        self, chart_data: Mapping[str, Any], keep: Callable[[str, Drawing], object] | None = None
    ) -> None:
        # Those that no card uses yet are read too.
        for name in (*self._card_files.names("faces"), *self._card_files.names("backs")):
            self._template(name, "cards")
        for card in self._game.cards.values():
            face = self.face(card)
            if keep:
                keep(card.id, face)
            self.back(card)
        self.charts(chart_data, card_size(_SMALLEST_PAPER))

    def icon_authors(self, cards: Iterable[Card]) -> list[str]:
        """Of the icons that a look draws on those cards, which carry no credit themselves."""
        icons = (
            self.roles.icon(card)
            for card in cards
            if isinstance(face := self._face_template(card.type), Template) and "role" in face.names
        )
        return self.studio.icon_authors(filter(None, icons))

    def unprinted_notes(self) -> list[Problem]:
        """Rules may well use a field that is not printed, so a game that has them gets none."""
        notes = []
        for kind, fields in {} if self._game.has_rules else self.unprinted_fields().items():
            if named := [f"'{name}'" for name in fields if name not in _NEVER_PRINTED]:
                card = next(one for one in self._game.cards.values() if one.type == kind)
                message = f"Cards of type {kind} have {', '.join(named)}, which no face prints."
                fix = "To print one, put {{ card.FIELD }} in their face."
                notes.append(Problem(card.file, None, "unprinted", message, fix, "note"))
        return notes

    def unprinted_fields(self) -> dict[str, list[str]]:
        """By type, the fields that cards fill in, and that neither their face nor a back reads."""
        names = self._card_files.names("backs")
        backs = [self._card_loader.template(name, "cards") for name in names]
        filled: dict[str, dict[str, Any]] = {}
        for card in self._game.cards.values():
            own = {
                name: value
                for name, value in card.fields.items()
                if value or (value == 0 and value is not False)
            }
            filled.setdefault(card.type, {}).update(own)
        unread = {}
        for kind, fields in filled.items():
            sides = [self._face_template(kind), *backs]
            if len(sound := [one for one in sides if isinstance(one, Template)]) == len(sides):
                unread[kind] = [f for f in fields if not any(one.reads_field(f) for one in sound)]
        return unread

    def _face_template(self, kind: str) -> Template | list[Problem]:
        face = self._game.manifest["types"][kind].get("face", kind)
        return self._card_loader.template(f"faces/{face}", f"the face of the type {kind}")

    def _face(self, card: Card) -> DrawnSide:
        return self._drawn(self._face_template(card.type), card)

    def _back(self, card: Card) -> DrawnSide:
        pile, words = self._game.pile_of(card), self.roles.back(card)
        chosen = card.fields.get("back") or pile
        if chosen != pile and not self._card_files.find(f"backs/{chosen}"):
            if _PICTURE_FILE.search(chosen):
                return self._drawn(self._card_loader.template(PICTURE_BACK, "backs"), card, chosen)
            if not self._card_files.find(f"backs/{slug(chosen)}") and not self._card_files.look:
                return self._drawn([self._no_such_back(card, chosen)], card)
            chosen = slug(chosen)
        name = "backs/" if words["answer"] else f"backs/{chosen}"
        key = f"{name} {words['back']} {self.size_of(card.type)} {self.own_sizes.get(card.type)}"
        key += self.shape_of(card.type)
        if key in self._plain_backs:
            return self._plain_backs[key]
        template = self._card_loader.template(name, f"the back of the {pile} pile")
        # Pictures are seeded by the template, so that no back gives its card away.
        back = self._drawn(template, card, name)
        plain = isinstance(template, Template) and not template.names & {"card", "art_credit"}
        if plain and not words["answer"]:
            self._plain_backs[key] = back
        return back

    def _no_such_back(self, card: Card, chosen: str) -> Problem:
        known = [back.removeprefix("backs/") for back in self._card_files.names("backs")]
        message = f"{card.name}, back: There is no {self._card_files.shown(f'backs/{chosen}')}."
        return Problem(card.file, card.line_of("back"), "layout", message, suggest(chosen, known))

    def _drawn(self, template: Template | list[Problem], card: Card, back: str = "") -> DrawnSide:
        if not isinstance(template, Template):
            empty = Drawing(*self.size_of(card.type), (), self.shape_of(card.type))
            return DrawnSide(empty, _as_they_are(template))
        names: dict[str, Any] = {**self._names, "card": card_fields(self._game, card)}
        if "role" in template.names:
            names["role"] = self.roles.back(card) if back else self.roles.face(card)
        if "art_credit" in template.names:
            names["art_credit"] = self.art_credit(card)
        usual = self.own_sizes.get(card.type, self._usual)
        drawing, canvas, turned, safe, scale = template.draw(
            names,
            self.size_of(card.type),
            seed=back or card.id,
            turn=True,
            usual=shape_size(self._stated_shape(card.type), usual),
            shape=self.shape_of(card.type),
            overleaf=bool(back),
            margin=self.margins.back if back else self.margins.face,
        )
        unknown = self.roles.unknown_icons(card) if "role" in names and not back else []
        findings = _as_they_are([*canvas.problems, *unknown])
        for mistake in canvas.mistakes:
            if mistake.fields:
                problem = told = card_problem(mistake, card)
                if mistake.rule in ("token", "script"):
                    # Told of the first card that has it, as one step mends them all.
                    problem = Problem("", None, mistake.rule, mistake.message)
            else:
                problem = mistake.problem()
                met = f"(First met on {card.name or 'a blank card'}.)"
                told = replace(problem, fix=f"{problem.fix} {met}".strip())
            findings[problem] = told
        watched = "role" in template.names or scale < 0.95
        smallest = smallest_type(drawing.items) if watched else math.inf
        return DrawnSide(drawing, findings, canvas.notes, turned, safe, smallest)

    def _page(self, drawn: Drawn) -> Drawing:
        canvas = drawn.canvas
        self._record([*canvas.problems, *(mistake.problem() for mistake in canvas.mistakes)])
        return drawn.drawing

    def art_credit(self, card: Card) -> str:
        """The authors of the icons in its picture, as "Delapouite, Lorc"."""
        try:
            return self.studio.credit(card.fields.get("art"))
        except (ArtError, InputError):
            return ""  # The picture itself reports it.

    def _template(self, name: str, purpose: str) -> Template | None:
        if isinstance(template := self._loader.template(name, purpose), Template):
            return template
        self._record(template)
        return None

    def _declared_size(self, entry: Mapping[str, Any], *path: str) -> Size:
        try:
            return stated_size(str(entry.get("card_size", "poker")))
        except ValueError as error:
            self._record([self._game.source.problem((*path, "card_size"), "card-size", str(error))])
            return card_size("poker")

    def _known(self, look: str | None) -> str | None:
        if look is None or look in (names := look_names(self._game.project)):
            return look
        message = f"There is no look '{look}'."
        self._record([self._game.source.problem(("look",), "look", message, suggest(look, names))])
        return DEFAULT_LOOK

    def _recorded(self, side: DrawnSide, card: Card | None = None) -> DrawnSide:
        if card and side.smallest < self._small.get(card.id, (card, _LEAST_SIZE - 0.01))[1]:
            self._small[card.id] = card, side.smallest
        self._keep(side.findings)
        return side

    def _record(self, problems: Iterable[Problem]) -> None:
        self._keep(_as_they_are(problems))

    def _keep(self, findings: Findings) -> None:
        """A template's mistake is told once, not for every card."""
        for problem, told in findings.items():
            self._findings.setdefault(problem, told)


def _as_they_are(problems: Iterable[Problem]) -> Findings:
    return {problem: problem for problem in problems}


def _small_type_warning(sizes: Mapping[str, tuple[Card, float]]) -> Problem:
    """One for all the cards that have some, the smallest first."""
    (first, size), *_ = found = sorted(sizes.values(), key=lambda entry: entry[1])
    names = ", ".join(card.name for card, _ in found[:_MOST_NAMED])
    names += f" and {len(found) - _MOST_NAMED:,} more" * (len(found) > _MOST_NAMED)
    message = f"Text is under {_LEAST_SIZE:g} pt, and as small as {size:.2g} pt, on {names}."
    fix = "It may be hard to read. Shorten it, leave out a column, or print larger cards."
    return Problem(first.file, first.line, "small-type", message, fix, "warning")

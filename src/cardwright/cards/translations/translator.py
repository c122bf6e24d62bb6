"""Give each text in one language, and keep account of those that cannot be."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import NamedTuple

from cardwright.cards.languages import fallbacks, language_name
from cardwright.cards.translations.figures import difference
from cardwright.cards.translations.gettext_files import (
    RULEBOOK,
    Entry,
    Message,
    gettext_files,
    read_entries,
    rulebooks,
)
from cardwright.problems import Problem, counted
from cardwright.project import Project, shown

MISSING, STALE, FIGURES = RULES = (
    "translation-missing",
    "translation-stale",
    "translation-figures",
)
LAYOUT = "layout"
# Their numbers have no bearing on play.
_NOT_RULES = ("name", "story", "title")
_REFUSED = ", so the source is printed"
_NAMED, _QUOTED = 3, 60


class Place(NamedTuple):
    """`key` lasts when the text changes. `owner` and `part` name it: "Barn Owl" and "story"."""

    key: str
    owner: str
    part: str
    file: str
    line: int | None = None


class Lapse(NamedTuple):
    """A text that is not translated, or not well. `fix` is its own, or else that of its rule."""

    rule: str
    kind: str
    place: Place
    message: str = ""
    fix: str = ""


@dataclass(eq=False)
class Translator:
    """`stale` has, by language and place, the source that an outdated cell was made from.

    A layout's words are only known once they are drawn, so `wanted` and the lapses grow with use.
    """

    project: Project
    # The game's.
    folder: Path
    language: str
    stale: Mapping[str, Mapping[str, str]]
    # Each text that a gettext file should hold, with its places.
    wanted: dict[Message, dict[str, None]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        """Raises InputError for a gettext file that cannot be read."""
        files = gettext_files(self.folder)
        self.chain = fallbacks(self.language)
        self.entries = {
            code: read_entries(self.project, files[code]) if code in files else {}
            for code in self.chain
        }
        self._earlier: dict[str, list[tuple[Message, Entry]]] = {}
        for message, entry in (one for own in self.entries.values() for one in own.items()):
            for key in entry.places:
                self._earlier.setdefault(key, []).append((message, entry))
        self._lapses: dict[tuple[str, str], Lapse] = {}

    def __call__(
        self,
        kind: str,
        source: str,
        place: Place,
        cells: Mapping[str, tuple[str, str]] = {},
        *,
        optional: bool = False,
    ) -> str:
        """The translation, or else the source. `cells` has, by language, a cell's text and key."""
        if self.language not in cells:
            self.wanted.setdefault((kind, source), {})[place.key] = None
        found = self._find(kind, source, place, cells)
        if isinstance(found, Lapse):
            if not (optional and found.rule == MISSING):
                self._lapses[place.key, source] = found
            return source
        text, at = found
        if odd := difference(source, text, placeholders=kind == LAYOUT):
            refused = odd.contradicts and kind not in _NOT_RULES
            message = odd.words + _REFUSED * refused
            fix = f"Compare it with {_quoted(source)}."
            self._lapses[place.key, source] = Lapse(FIGURES, kind, at, message, fix)
            return source if refused else text
        return text

    def rulebook(self) -> Path:
        """The file to print."""
        files = rulebooks(self.folder)
        code = next((code for code in self.chain if code in files), None)
        file = files[code] if code else self.folder / RULEBOOK
        place = Place(RULEBOOK, "The rulebook", "", shown(file))
        if code is None and file.exists():
            fix = f"Save one as rulebook.{self.language}.md."
            self._lapses[RULEBOOK, ""] = Lapse(MISSING, LAYOUT, place, fix=fix)
        elif code and RULEBOOK in self.stale.get(code, ()):
            message = f"has not changed since {RULEBOOK} did, and is printed as it is"
            self._lapses[RULEBOOK, ""] = Lapse(STALE, LAYOUT, place, message, self._accepting(code))
        return file

    def problems(self) -> list[Problem]:
        """Each lapse so far. What one card lacks is told together."""
        name, problems = language_name(self.language), []
        missing: dict[tuple[str, str, str], list[Lapse]] = {}
        for lapse in self._settled():
            at = lapse.place
            if lapse.rule == MISSING:
                card = at.key.rpartition("/")[0] if at.part else ""
                missing.setdefault((card, at.owner, at.file), []).append(lapse)
            else:
                message = f"{_named(at)}: The {name} translation {lapse.message}."
                problems.append(
                    Problem(at.file, at.line, lapse.rule, message, lapse.fix, "warning")
                )
        for (_, owner, file), alike in missing.items():
            parts = ", ".join(dict.fromkeys(lapse.place.part for lapse in alike))
            message = f"{owner}{f', {parts}' * bool(parts)}: There is no {name} translation."
            fixes: dict[str, dict[str, None]] = {}
            for lapse in alike:
                fixes.setdefault(lapse.fix, {})[lapse.place.part] = None
            fix = " ".join(f"For {', '.join(own)}: {fix}" for fix, own in fixes.items())
            fix = fix if len(fixes) > 1 else alike[0].fix
            problems.append(Problem(file, alike[0].place.line, MISSING, message, fix, "warning"))
        return problems

    def summary(self, *, layouts: bool) -> list[Problem]:
        """One warning for each kind of lapse, either of the cards or of what was drawn."""
        name, problems = language_name(self.language), []
        lapses = [lapse for lapse in self._settled() if (lapse.kind == LAYOUT) == layouts]
        noun = "text" if not layouts else "fixed text"
        causes = {
            MISSING: f"There is no {name} translation of {{}}, so the source is printed",
            STALE: f"The {name} translation of {{}} is stale",
            FIGURES: f"The {name} translation of {{}} has other numbers or icons than its source",
        }
        fix = f"`cardwright check {self.folder.name} --lang {self.language}` lists them."
        for (rule, cause), refused in product(causes.items(), (True, False)):
            if alike := [
                lapse.place
                for lapse in lapses
                if (lapse.rule, lapse.message.endswith(_REFUSED)) == (rule, refused)
            ]:
                told = cause.format(counted(len(alike), noun)) + _REFUSED * refused
                message = f"{told}: {_some(alike)}"
                problems.append(Problem("", None, rule, message, fix, "warning"))
        return problems

    def _find(
        self, kind: str, source: str, place: Place, cells: Mapping[str, tuple[str, str]]
    ) -> tuple[str, Place] | Lapse:
        lapse = None
        for code in self.chain:
            text, key = cells.get(code, ("", ""))
            if text and (before := self.stale.get(code, {}).get(key)):
                message = f"was made from {_quoted(before)}, so the source is printed"
                lapse = lapse or Lapse(STALE, kind, place, message, self._accepting(code))
            elif text:
                return text, place
            elif entry := self.entries[code].get((kind, source)):
                at = place._replace(file=entry.file, line=entry.line)
                if not entry.fuzzy:
                    return entry.text, at
                message = "is marked fuzzy, so the source is printed"
                fix = 'Correct it, and take the mark off. Poedit calls it "Needs work".'
                lapse = lapse or Lapse(STALE, kind, at, message, fix)
        fix = "Fill in its cell." if cells else f"Run `{self._command()}`, and fill in its entry."
        return lapse or Lapse(MISSING, kind, place, fix=fix)

    def _settled(self) -> Iterable[Lapse]:
        """A text is stale, not missing, where an entry for its place has a source that is gone."""
        for (key, source), lapse in list(self._lapses.items()):
            gone = [
                message[1]
                for message, _ in self._earlier.get(key, ())
                if message[0] == lapse.kind != LAYOUT and message not in self.wanted
            ]
            if lapse.rule == MISSING and gone and (lapse.kind, source) in self.wanted:
                message = f"was made from {_quoted(gone[0])}, so the source is printed"
                fix = f"Run `{self._command()}`, and correct its entry."
                yield Lapse(STALE, lapse.kind, lapse.place, message, fix)
            else:
                yield lapse

    def _command(self, language: str = "") -> str:
        return f"cardwright translate {self.folder.name} {language or self.language}"

    def _accepting(self, language: str) -> str:
        return f"Change it or, if it is still right, run `{self._command(language)} --accept`."


def _quoted(text: str) -> str:
    words = " ".join(text.split())
    return f"'{words if len(words) <= 2 * _QUOTED else words[: 2 * _QUOTED] + '...'}'"


def _named(place: Place) -> str:
    return f"{place.owner}, {place.part}" if place.part else place.owner


def _some(places: list[Place]) -> str:
    names = list(dict.fromkeys(_named(place)[:_QUOTED] for place in places))
    return "; ".join(names[:_NAMED]) + ("; and more." if len(names) > _NAMED else ".")

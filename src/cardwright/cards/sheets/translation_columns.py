"""Find the columns that translate others, such as `Text (de)` beside `Text`."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace

from cardwright.cards.columns import TRANSLATION, Column
from cardwright.cards.languages import fallbacks, known_language, language_code
from cardwright.cards.sheets.headings import is_marked
from cardwright.documents import Document
from cardwright.documents.spreadsheets import Cell, Row, Sheet, heading_key
from cardwright.problems import Problem, suggest

_WORD = r"(?P<word>[^\W\d_]+)"
_TAG = r"(?P<word>[A-Za-z]{2}[-_](?:[A-Za-z]{2}|[A-Z][a-z]{3}))"
_FORMS = (
    r"(?P<stem>.+?) ?(?P<bracket>[(\[（]) ?(?P<word>[^()\[\]]+?) ?[)\]）]",
    *(rf"(?P<stem>.+?)[ _.:/@–-]+{word}" for word in (_TAG, _WORD)),
    *(rf"{word}[ _.:/–-]+(?P<stem>.+)" for word in (_TAG, _WORD)),
)
# In a heading, these are far more often a word, a unit or an abbreviation than a language.
_DOUBTFUL = {"id", "no", "is", "be", "my", "so", "am", "hi", "lo", "km", "lb", "mi", "ml", "ms"}


@dataclass(frozen=True)
class Translations:
    """`columns` has the language and the base column of each that translates one.

    `sheet` has `Text` for the heading of a base such as `Text_en`, and `language` is then `en`.
    """

    sheet: Sheet
    columns: Mapping[int, tuple[str, int]] = field(default_factory=dict)
    language: str = ""

    def added_to(
        self,
        card: Document,
        row: Row,
        fields: Mapping[int, str | None],
        read: Callable[[Cell, int], str],
    ) -> Document:
        """The row's card, whose mark holds its translations. `fields` is by base column."""
        if not self.columns:
            return card
        cells: dict[str, dict[str, str]] = {}
        for index, (language, base) in self.columns.items():
            if name := fields.get(base):
                cell = row.filled.get(index)
                text = read(cell, base).strip() if cell and not cell.flaw else ""
                own = cells.setdefault(language, {})
                own[name] = own.get(name) or text
        return replace(card, marks={**card.marks, (): card.marks[()]._replace(translations=cells)})


def find_translations(sheet: Sheet, source: str, fixed: Collection[int] = ()) -> Translations:
    """`source` is the game's language, if it is known. The `fixed` columns translate nothing."""
    plain = {heading_key(heading): index for index, heading in enumerate(sheet.headers) if heading}
    groups: dict[str, dict[int, tuple[str, str]]] = {}
    for index, (stem, language) in _candidates(sheet).items():
        groups.setdefault(heading_key(stem), {})[index] = stem, language
    headers, found = list(sheet.headers), ""
    columns: dict[int, tuple[str, int]] = {}
    for key, group in groups.items():
        if (base := plain.get(key)) is None:
            wanted = (*fallbacks(source or found), "en")
            base = _base({index: code for index, (_, code) in group.items()}, wanted, fixed)
            stem, language = group[base]
            if len(group) > 1 or language in fallbacks(source or found):
                headers[base], found = stem, found or language
        columns |= {i: (code, base) for i, (_, code) in group.items() if i not in (base, *fixed)}
    if not columns:
        return Translations(sheet)
    # A lone `Story_en` may stand to the left of the columns that showed `en` to be the source.
    for key, group in groups.items():
        for index, (stem, language) in group.items():
            if key not in plain and len(group) == 1 and language == found:
                headers[index] = stem
    return Translations(replace(sheet, headers=headers), columns, found)


def listed_translations(
    sheet: Sheet, keys: list[str], listed: Mapping[str, Column], source: str
) -> tuple[Translations, dict[int, Column], list[Problem]]:
    """For a game without schemas, in which spreadsheet.yaml has the last word."""
    own = {index: listed[key] for index, key in enumerate(keys) if key in listed}
    found = find_translations(sheet, source, [i for i in own if own[i].role != TRANSLATION])
    columns, problems = dict(found.columns), []
    for index in (index for index in own if own[index].role == TRANSLATION):
        language, of = language_code(own[index].language), own[index].of
        if language and of in keys:
            columns[index] = language, keys.index(of)
        elif index not in columns:
            message = f"'{keys[index]}' is not printed in any language."
            fix = "In spreadsheet.yaml, give it `{role: translation, of: HEADING, language: CODE}`."
            if language and of:
                message += f" It translates '{of}', and there is no such column."
                fix = f"Change its `of` in spreadsheet.yaml. {suggest(of, keys)}".strip()
            problems.append(
                sheet.problem(sheet.header, index, TRANSLATION, message, fix, "warning")
            )
    taken = {
        index: Column(sheet.headers[index], TRANSLATION, of=keys[base], language=language)
        for index, (language, base) in columns.items()
    }
    return replace(found, columns=columns), taken, problems


def _base(languages: Mapping[int, str], wanted: Collection[str], fixed: Collection[int]) -> int:
    """Among siblings: one that is settled, else that in the source language, else the first."""
    by_language = (i for code in wanted for i in languages if code in fallbacks(languages[i]))
    ranked = [*by_language, *languages]
    return next((index for index in ranked if index in fixed), ranked[0])


def _candidates(sheet: Sheet) -> dict[int, tuple[str, str]]:
    """Each column whose heading names a language, with the rest of its heading."""
    found, certain = {}, set()
    for index, heading in enumerate(sheet.headers):
        matches = () if is_marked(heading) else (re.fullmatch(form, heading) for form in _FORMS)
        for match in filter(None, matches):
            if language := known_language(word := match["word"]):
                found[index] = match["stem"], language
                bracketed = "bracket" in match.groupdict() and word.islower()
                if _in_words(sheet.values(index), word.lower() in _DOUBTFUL, bracketed):
                    certain.add(language)
                break
    return {index: one for index, one in found.items() if one[1] in certain}


def _in_words(values: list[str], doubtful: bool, bracketed: bool) -> bool:
    """`Cost (EN)` over numbers is energy, and `Card_id` over single words is an id."""
    if not values:
        return not doubtful
    worded = r"[^\W\d]{2} [^\W\d]{2}" if doubtful and not bracketed else r"[^\W\d]{2}|[^\W\0-\xff]"
    return sum(bool(re.search(worded, value)) for value in values) * 2 > len(values)

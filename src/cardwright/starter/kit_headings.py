"""Fit a kit's script to the headings and the types of a designer's own cards."""

import json
import re
import shlex
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from cardwright.cards.columns import COMMON_FIELDS, LEFT_OUT
from cardwright.cards.manifest import Manifest
from cardwright.cards.names import singular_and_plurals, slug, spelled_slug
from cardwright.cards.sheets.spreadsheet_yaml import FILE, Decisions, SheetDecision, with_decisions
from cardwright.cards.sheets.without_schemas import read_by_roles
from cardwright.cards.type_schemas import read_type_schemas
from cardwright.cards.unchecked import read_unchecked, written_cards
from cardwright.documents import read_own_text
from cardwright.documents.shapes import matching_word
from cardwright.documents.spreadsheets import heading_key
from cardwright.problems import UsageError, counted, either, nearest, suggest

# The lines of a kit's script that name a column, its types, and the field of its sentences.
_COLUMN = re.compile(r"(?m)^( +(\w+): (int|str) = (?:printed|stat)\()[^)]*\)")
_TYPE = re.compile(r'(?m)^(\w+ = card_type\()("([^"]+)"(?:, "[^"]+")*)')
_UNPLAYED = re.compile(r'(?m)^\w+ = card_type\("([^"]+)".*\bis_played=False')
_SENTENCES = re.compile(r'(?m)^SENTENCES = "[^"]+"')
_TYPE_HEADINGS = ("kind", "card kind", "category", "class")
_MAY_BE_RULES = ("text", "line", "tag", "colour", "flavour", "small print")


@dataclass(frozen=True)
class Wanted:
    """What the designer said: a heading for each of the kit's columns, and words for its types."""

    columns: Mapping[str, str] = field(default_factory=dict)
    types: Mapping[str, list[str]] = field(default_factory=dict)


@dataclass
class Fit:
    script: str
    told: list[str] = field(default_factory=list)
    # The game's field for each of the kit's numbers that its cards have.
    numbers: dict[str, str] = field(default_factory=dict)
    # The options that must differ, as a column is missing.
    options: dict[str, str] = field(default_factory=dict)
    # The kit's columns that the cards lack, and the field that holds their sentences.
    absent: list[str] = field(default_factory=list)
    text: str = "text"
    # The heading that is to have each of these roles, and the text of spreadsheet.yaml with them.
    roles: dict[str, str] = field(default_factory=dict)
    decisions: str = ""
    # The designer's heading or types for each of the kit's words that differs.
    own_words: dict[str, list[str]] = field(default_factory=dict)


@dataclass(frozen=True)
class _Cards:
    """`headings` and `roles` are by field, and `labels` gives each type as it was typed."""

    rows: list[dict[str, Any]]
    headings: dict[str, str]
    labels: dict[str, str]
    roles: dict[str, str]

    def field_headed(self, heading: str) -> str | None:
        key = heading_key(heading)
        by_heading = (name for name, own in self.headings.items() if heading_key(own) == key)
        by_name = (name for name in self.headings if heading_key(name) == key)
        return next(by_heading, None) or next(by_name, None)

    def values(self, name: str) -> list[Any]:
        return [row[name] for row in self.rows if row.get(name) not in (None, "", "-", "–", "—")]

    def holds_numbers(self, name: str) -> bool:
        values = self.values(name)
        return 2 * sum(str(one).lstrip("+-").isdecimal() for one in values) >= len(values)

    def field_saying(self, words: Sequence[str]) -> str | None:
        """The column where most cells have one of those words, if a third of its cells do."""

        def saying(name: str) -> int:
            cells = [re.findall(r"\w+", str(one).lower()) for one in self.values(name)]
            count = sum(len(cell) > 1 and not set(words).isdisjoint(cell) for cell in cells)
            return count if 3 * count >= len(cells) else 0

        spare = [name for name in self.headings if name not in COMMON_FIELDS.values()]
        return max(filter(saying, spare), key=saying, default=None)


def fit_to_cards(
    kit: str, script: str, known: Mapping[str, Any], manifest: Manifest, wanted: Wanted
) -> Fit:
    """`known` is the kit's headings.yaml. Raises UsageError, with the options that would help."""
    kinds = {name: kind for _, name, kind in _COLUMN.findall(script)}
    kinds |= {"text": "str"} if _SENTENCES.search(script) else {}
    likely = known.get("types", {})
    types = {name: [*words, *likely[name]] for name, words in _script_types(script).items()}
    _refuse_unknown(kit, "column", wanted.columns, [*kinds, *(["type"] if types else [])])
    _refuse_unknown(kit, "type", wanted.types, list(types))

    fit, cards = Fit(script), _read(manifest)
    if heading := _type_column(cards, types, wanted, manifest):
        fit.roles["type"] = heading
        cards = _read(manifest, _with_roles(fit, manifest))
        fit.told.append(f"Your column '{heading}' holds the types, so {FILE} makes it the `type`.")
    faults = _fit_columns(fit, kit, kinds, known["columns"], cards, wanted)
    faults += _fit_types(fit, kit, likely, cards, wanted)
    faults += _missing_quantities(kit, known.get("quantities"), cards)
    if faults:
        raise UsageError("\n".join([*faults, "Nothing was written."]))
    if manifest.has_schemas:
        return fit
    if "cost" in fit.own_words:
        fit.roles["cost"] = fit.own_words["cost"][0]
    if fit.text != "text":
        _print_as_rules(fit, cards, manifest)
    if fit.roles:
        _with_roles(fit, manifest)
    return fit


def _print_as_rules(fit: Fit, cards: _Cards, manifest: Manifest) -> None:
    """The script then names the column by its heading, which outlasts any change of role."""
    found, heading = fit.text, cards.headings[fit.text]
    others = {slug(name) for name in cards.headings if name != found}
    if cards.roles[found] not in _MAY_BE_RULES or slug(heading) in {"", *others}:
        return
    if _is_mentioned(found, manifest):
        fit.told.append(f"Your own files use `{found}`, so '{heading}' keeps its role in {FILE}.")
        return
    fit.roles["text"], fit.text = heading, slug(heading).replace("-", "_")
    fit.script = _SENTENCES.sub(lambda _: f"SENTENCES = {_quoted(heading)}", fit.script)
    if cards.roles[found] != "text":
        fit.told.append(f"'{heading}' is printed as rules text, so {FILE} makes it the `text`.")


def _is_mentioned(name: str, manifest: Manifest) -> bool:
    """A new role may rename the field, which would break a layout or a deck rule that uses it."""
    project, folder = manifest.project, manifest.folder
    layouts = (project.root / "layouts" / folder.name).rglob("*.yaml")
    uses = re.compile(rf"(?m)^[^#\n]*?(\.|field: ){re.escape(name)}\b|\b{re.escape(name)}:")
    return any(uses.search(read_own_text(project, f)) for f in [folder / "game.yaml", *layouts])


def _refuse_unknown(kit: str, what: str, given: Mapping[str, Any], names: list[str]) -> None:
    for name in given:
        if name not in names:
            fix = suggest(name, names) or f"Leave out --{what}."
            order = (
                f" The kit's word comes first, as in --{what} {names[0]}=YOURS." if names else ""
            )
            raise UsageError(f"The {kit} kit has no {what} '{name}'. {fix}{order}")


def _read(manifest: Manifest, listed: Decisions | None = None) -> _Cards:
    files, columns = read_unchecked(manifest, None, listed=listed)
    rows = []
    labels: dict[str, str] = {}
    declared = list(manifest.document.data.get("types", ())) if manifest.has_schemas else []
    for document in files.documents:
        for _, place, row in written_cards(document):
            kind = str(row.get("type") or (declared or ["card"])[0])
            kind = matching_word(kind, declared) or kind
            labels.setdefault(kind, document.mark((place, "type")).shown or kind)
            rows.append(row | {"type": kind})
    headings = {name: one.heading for own in columns.values() for name, one in own.items()}
    if manifest.has_schemas:
        schemas, _ = read_type_schemas(manifest.project, manifest.folder, manifest.document, None)
        headings = {name: name for one in schemas.values() if one for name in one.fields()}
    roles = {name: one.role for own in columns.values() for name, one in own.items()}
    return _Cards(rows, headings, labels, roles)


def _named_field(cards: _Cards, name: str, heading: str) -> str:
    if found := cards.field_headed(heading):
        return found
    fix = suggest(heading, filter(None, cards.headings.values()))
    raise UsageError(f"--column {name}={heading}: your cards print no column '{heading}'. {fix}")


def _fit_columns(
    fit: Fit,
    kit: str,
    kinds: Mapping[str, str],
    known: Mapping[str, Any],
    cards: _Cards,
    wanted: Wanted,
) -> list[str]:
    fields = {n: _named_field(cards, n, h) for n, h in wanted.columns.items() if n in kinds}
    # The kit's own headings come before any that only may mean the same.
    for own in (True, False):
        for name, kind in kinds.items():
            headings = [name] if own else known.get(name, {}).get("also", ())
            for one in filter(None, map(cards.field_headed, headings)):
                fitting = own or kind == "str" or cards.holds_numbers(one)
                if fitting and one not in fields.values():
                    fields.setdefault(name, one)
    for name in kinds.keys() - fields.keys():
        if likely := cards.field_saying(known.get(name, {}).get("says", ())):
            fields[name] = likely

    faults: list[str] = []
    for name, kind in kinds.items():
        about, found = known.get(name, {}), fields.get(name)
        if found is None and about.get("needed"):
            faults.append(_missing(kit, name, kind, cards, fields))
        elif found is None:
            fit.options |= about.get("without", {})
            fit.absent.append(name)
            fit.script = _without_column(fit.script, name)
            fit.told.append(f"There is no column {name.capitalize()}, {about['so']}.")
        else:
            if any(type(value) is int for value in cards.values(found)):
                fit.numbers[name] = found
            if heading_key(heading := cards.headings[found]) != heading_key(name):
                fit.told.append(f"Your column '{heading}' is played as the kit's {name}.")
                fit.own_words[name] = [heading]
            if found != name:
                fit.script = _with_column(fit.script, name, found, heading)
    fit.text = fields.get("text", "text")
    return faults


def _with_column(script: str, name: str, found: str, heading: str) -> str:
    if name == "text":
        return _SENTENCES.sub(lambda _: f"SENTENCES = {_quoted(found)}", script)
    return _COLUMN.sub(lambda m: f"{m[1]}{_quoted(heading)})" if m[2] == name else m[0], script)


def _without_column(script: str, name: str) -> str:
    line = f"    {name}: int  # always 0; once the sheet has this column, add `= printed()`"
    return _COLUMN.sub(lambda m: line if m[2] == name else m[0], script)


def _missing(kit: str, name: str, kind: str, cards: _Cards, fields: Mapping[str, str]) -> str:
    spare = [
        heading
        for own, heading in cards.headings.items()
        if own not in (*fields.values(), *COMMON_FIELDS.values())
        and cards.values(own)
        and (kind == "str" or cards.holds_numbers(own))
    ]
    message = f"The {kit} kit needs a column {name.capitalize()}, and your cards have none."
    if not spare:
        return f"{message} Add it to them. A cell may be left blank."
    likeliest_first = list(dict.fromkeys([*nearest(name, spare, 1), *spare]))
    options = (_option("column", name, one) for one in likeliest_first[:6])
    return f"{message} If it has another heading, add {either(options)}."


def _missing_quantities(kit: str, advice: str | None, cards: _Cards) -> list[str]:
    """A card without one is printed once. `advice` comes from a kit that cannot be played so."""
    given, total = len(cards.values("quantity")), len(cards.rows)
    if not advice or 2 * given >= total:
        return []
    lack = f"{total - given} of your {total} cards have none" if given else "your cards have none"
    return [f"The {kit} kit needs a number in a column Qty, and {lack}. {advice}"]


def _type_column(
    cards: _Cards, types: Mapping[str, list[str]], wanted: Wanted, manifest: Manifest
) -> str | None:
    """The heading of a column that holds the types, though it is not taken so."""
    if heading := wanted.columns.get("type"):
        if (found := _named_field(cards, "type", heading)) == "type":
            return None
        if manifest.has_schemas:
            raise UsageError("This game's types are those of game.yaml. Name them with --type.")
        return cards.headings[found]
    if manifest.has_schemas or any(_meant(kind, types) for kind in cards.labels):
        return None
    named = {name: [*words, *wanted.types.get(name, ())] for name, words in types.items()}
    for found in filter(None, map(cards.field_headed, _TYPE_HEADINGS)):
        if any(_meant(spelled_slug(str(value)), named) for value in cards.values(found)):
            return cards.headings[found]
    return None


def with_roles(decided: Decisions, roles: Mapping[str, str]) -> dict[str, dict[str, SheetDecision]]:
    """`roles` gives a heading for each. A type takes over, but a sheet keeps a cost that it has."""

    def changed(sheet: SheetDecision) -> SheetDecision:
        columns = dict(sheet.columns)
        for role, heading in roles.items():
            holders = [key for key, one in columns.items() if one.role == role]
            if heading not in columns or columns[heading].role == LEFT_OUT:
                continue
            if role == "type":
                columns |= {key: replace(columns[key], role="tag") for key in holders}
            if role != "cost" or not holders:
                kind = "text" if role == "text" else columns[heading].type
                columns[heading] = replace(columns[heading], role=role, type=kind, why="")
        return replace(sheet, columns=columns)

    return {
        file: {name: changed(sheet) for name, sheet in sheets.items()}
        for file, sheets in decided.items()
    }


def _with_roles(fit: Fit, manifest: Manifest) -> Decisions:
    project, folder = manifest.project, manifest.folder
    before = read_by_roles(manifest)[1].decided
    after = with_roles(before, fit.roles)
    text = read_own_text(project, folder / FILE) if (folder / FILE).exists() else ""
    fit.decisions = with_decisions(text, after) if after != before else ""
    return after


def _meant(
    kind: str, types: Mapping[str, list[str]], unplayed: Sequence[str] = ()
) -> tuple[str, str] | None:
    """The kit's type for `units` or `legendary-creature`, and the word that shows it."""
    for parts in ([kind], kind.split("-")):
        fitting = {
            name: word
            for name, words in types.items()
            for word in reversed(words)
            if singular_and_plurals(spelled_slug(word)).intersection(parts)
        }
        if fitting:
            # An `action-victory` is played as an action. In `action-treasure`, either may be meant.
            fitting = {n: word for n, word in fitting.items() if n not in unplayed} or fitting
            return fitting.popitem() if len(fitting) == 1 else None
    return None


def _fit_types(
    fit: Fit, kit: str, likely: Mapping[str, list[str]], cards: _Cards, wanted: Wanted
) -> list[str]:
    types = _script_types(fit.script)
    if not types:
        return []
    unplayed = _UNPLAYED.findall(fit.script)
    meant = {kind: _meant(kind, types, unplayed) or _meant(kind, likely) for kind in cards.labels}
    for name, words in wanted.types.items():
        for word in words:
            spellings = singular_and_plurals(spelled_slug(word))
            own = [kind for kind in meant if kind in spellings]
            own = own or [kind for kind in meant if spellings.intersection(kind.split("-"))]
            if not own:
                fix = suggest(word, cards.labels.values())
                raise UsageError(f"--type {name}={word}: no card is of the type '{word}'. {fix}")
            if (said := " ".join(spelled_slug(word).split("-"))) in types and said != name:
                raise UsageError(f"--type {name}={word}: '{said}' is another of the kit's types.")
            meant |= dict.fromkeys(own, (name, said))

    counts, faults = Counter(row["type"] for row in cards.rows), []
    for kind, found in meant.items():
        label = cards.labels[kind]
        if found is None:
            options = either(_option("type", one, label) for one in types)
            those = f"the type '{label}' ({counted(counts[kind], 'card')})"
            faults.append(f"The {kit} kit does not know {those}. Add {options}.")
            continue
        name, word = found
        if word not in types[name]:
            types = {one: [w for w in words if w != word] for one, words in types.items()}
            types[name].append(word)
        if word != name:
            fit.told.append(f"Your type '{label}' is played as the kit's {name}.")
            fit.own_words.setdefault(name, []).append(label)
    fit.script = _TYPE.sub(lambda m: m[1] + ", ".join(map(_quoted, types[m[3]])), fit.script)
    if faults and list(meant) == ["card"]:
        likely_column = next(filter(None, map(cards.field_headed, _TYPE_HEADINGS)), None)
        option = _option("column", "type", cards.headings.get(likely_column or "", "HEADING"))
        return [
            f"The {kit} kit needs a column Type, with {either(types)} in each row. If it has"
            f" another heading, add {option}. If all your cards are of one type, add"
            f" --type {next(iter(types))}=card."
        ]
    return faults


def _script_types(script: str) -> dict[str, list[str]]:
    return {name: json.loads(f"[{words}]") for _, words, name in _TYPE.findall(script)}


def _option(what: str, name: str, word: str) -> str:
    """Double quotes are the ones that every shell takes."""
    pair = f"{name}={word}"
    plain = re.fullmatch(r"[\w=-]+", pair)
    quoted = shlex.quote(pair) if re.search(r'["$`!\\]', pair) else f'"{pair}"'
    return f"--{what} {pair if plain else quoted}"


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)

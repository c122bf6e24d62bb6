"""Judge the cards together, and give each its wording."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from cardwright.cards.card import Card
from cardwright.cards.card_checks import Draft
from cardwright.cards.names import slug, tidy
from cardwright.cards.vocabulary import Fault, Fields, Reading, Vocabulary
from cardwright.problems import Problem, suggest

# Advice looks through every card, so only the first mistakes get it.
_ADVISED = 50


@dataclass(frozen=True)
class Database:
    cards: dict[str, Card]
    # The cards that have a mistake, or that name one that has: unworded, as far as they were read.
    unfinished: dict[str, Card]
    problems: list[Problem]
    # Those of the problems that the rules raise about a card that can still be used, by its id.
    warnings: dict[str, list[Problem]]


def assemble(
    drafts: list[Draft],
    vocabulary: Vocabulary | None,
    options: Fields | None,
    *,
    complete: bool = True,
    namesakes: bool = False,
    with_broken: bool = False,
) -> Database:
    """`options` is None if they are broken; `complete` is false if some cards could not be read.

    With `namesakes`, cards may share a name. With `with_broken`, a card's wording also sees the
    sound fields of the cards that have mistakes.
    """
    by_id, problems = _index(drafts, namesakes)
    valid = {key: draft.fields for key, draft in by_id.items() if draft.valid}
    blocked = set(by_id) - set(valid)
    # A card whose name is unreadable may be the very one that another card names.
    nameless = any(draft.fields and not draft.id for draft in drafts)
    named_by: dict[str, set[str]] = defaultdict(set)
    for key, draft in by_id.items():
        for reference in draft.references:
            named_by[reference.text].add(key)
        for problem, dangles in _reference_problems(draft, by_id, len(problems) < _ADVISED):
            blocked.add(key)
            if not dangles or (complete and not nameless):
                problems.append(problem)
    warnings: dict[str, list[Problem]] = {}

    def note(faults: Iterable[Fault]) -> None:
        for fault in faults:
            if fault.severity == "error":
                blocked.add(fault.card)
            if complete and drafts:
                draft = by_id.get(fault.card, drafts[0])
                problem = draft.problem(fault.path, fault.rule, fault.message, fault.fix)
                problems.append(replace(problem, severity=fault.severity))
                if fault.severity != "error":
                    warnings.setdefault(fault.card, []).append(problems[-1])
        _spread(blocked, named_by)

    broken = [draft.fields for draft in drafts if valid.get(draft.id) is not draft.fields]
    blocked |= set(by_id) if options is None else set()
    note(vocabulary.faults(valid, broken) if vocabulary else ())
    # A sentence may name a card that has a wrong number, and must not seem at fault for that.
    known = {
        key: fields
        for key, draft in by_id.items()
        if (fields := valid.get(key) or (draft.sound_fields if with_broken else None))
    }
    readings = {
        key: vocabulary.read(valid[key], known, options or {}) if vocabulary else Reading("")
        for key in by_id
        if key not in blocked
    }
    for key, reading in readings.items():
        for other in (*reading.needs, *reading.brings):
            named_by[other].add(key)
    note(fault for reading in readings.values() for fault in reading.faults)

    cards: dict[str, Card] = {}
    for key in (key for key in readings if key not in blocked):
        parts = (readings[key].markup, valid[key].get("text", "").strip())
        cards[key] = by_id[key].card(replace(readings[key], markup="\n".join(filter(None, parts))))
    unfinished = {key: draft.card(Reading("")) for key, draft in by_id.items() if key in blocked}
    return Database(cards, unfinished, problems, warnings)


def _index(drafts: list[Draft], namesakes: bool) -> tuple[dict[str, Draft], list[Problem]]:
    """Ids become file names, so two that differ only in case are the same."""
    ids: dict[str, Draft] = {}
    names: dict[str, Draft] = {}
    problems = []
    for draft in (draft for draft in drafts if draft.id):
        same_id = ids.setdefault(draft.id.casefold(), draft)
        same_name = names.setdefault(tidy(draft.name), draft) if draft.name else draft
        if same_id is not draft:
            message = f"The id '{draft.id}' is already used at {same_id.place('id')}."
            fix = "Give one of them another id."
            if same_name is same_id:
                fix = "Remove one, or give it another name and id."
            problems.append(draft.problem(("id",), "duplicate-id", message, fix))
        elif same_name is not draft and not namesakes:
            message = f"This name is already used at {same_name.place('name')}."
            fix = "Rename one, so that a deck list can tell them apart."
            problems.append(draft.problem(("name",), "duplicate-name", message, fix))
    return {draft.id: draft for draft in ids.values()}, problems


def _reference_problems(
    draft: Draft, by_id: Mapping[str, Draft], advise: bool
) -> Iterator[tuple[Problem, bool]]:
    """Each problem, and whether it is that no card has the id."""
    for index, (path, wanted, _, types) in enumerate(draft.references):
        target, inside = by_id.get(wanted), path[len(draft.at) :]
        if target is None:
            among = by_id if advise and index < _ADVISED else {}
            suitable = [key for key, one in among.items() if not types or one.type in types]
            named = [key for key in suitable if slug(by_id[key].name) == slug(wanted)]
            fix = f"Use its id, '{named[0]}'." if named else suggest(wanted, suitable)
            yield draft.problem(inside, "reference", f"No card has the id '{wanted}'.", fix), True
        elif target.valid and types and target.type not in types:
            message = f"'{wanted}' is of type {target.type}."
            fix = f"Name a card of type {' or '.join(types)}."
            yield draft.problem(inside, "reference", message, fix), False


def _spread(blocked: set[str], named_by: Mapping[str, set[str]]) -> None:
    """A card that names a broken one cannot be worded either, though it is not at fault."""
    waiting = list(blocked)
    while waiting:
        more = named_by[waiting.pop()] - blocked
        blocked |= more
        waiting += more

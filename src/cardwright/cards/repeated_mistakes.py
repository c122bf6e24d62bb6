"""Tell once of a mistake that card after card has, as they all do when a schema renames a field."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from cardwright.cards.card_checks import Draft
from cardwright.problems import Problem, counted

# Up to so many cards are each told of their own mistake.
_FEW = 3
_MOST_FILES = 5


def field_problems(drafts: Sequence[Draft]) -> list[Problem]:
    """The problems that the cards have alone, with one for a field that many get wrong alike."""
    # By type, rule and field: the problem of each card that has it, by the card's place.
    alike: dict[tuple[str, str, str], dict[int, Problem]] = defaultdict(dict)
    problems = []
    for place, draft in enumerate(drafts):
        for problem, field in draft.problems.items():
            if field and problem.rule in ("unknown-key", "missing-key"):
                alike[draft.type, problem.rule, field].setdefault(place, problem)
            else:
                problems.append(problem)
    cards = Counter(draft.type for draft in drafts)
    old_names = [
        found
        for (_, rule, _), found in alike.items()
        if rule == "unknown-key" and len(found) > _FEW
    ]
    outdated = set[int]().union(*old_names)
    for (kind, _, field), found in alike.items():
        # A search finds the cards that have a key, but not some that merely lack one.
        findable = found.keys() <= outdated or len(found) == cards[kind]
        if len(found) > _FEW and findable:
            problems.append(_for_all(list(found.values()), kind, field))
        else:
            problems += found.values()
    return problems


def _for_all(found: list[Problem], kind: str, field: str) -> Problem:
    first, schema = found[0], f"schema/{kind}.json"
    if first.rule == "missing-key":
        also = f"{len(found):,} cards of type {kind} lack it."
        fix = f"Or take '{field}' out of `required` in {schema}."
    else:
        files = list(dict.fromkeys(PurePath(problem.file).name for problem in found))
        where = ", ".join(files[:_MOST_FILES]) + ", ..." * (len(files) > _MOST_FILES)
        also = f"{len(found):,} cards of type {kind} have it, in {where}."
        fix = f"Change it on each of them, or add '{field}' to {schema}."
    return replace(first, message=f"{first.message} {also}", fix=f"{first.fix} {fix}".strip())


def shared_numbers(drafts: Sequence[Draft]) -> list[Problem]:
    """A warning for each `number` that cards share, up to a few; the last counts the rest."""
    holders: dict[str, list[Draft]] = defaultdict(list)
    for draft in drafts:
        if draft.valid and (number := str(draft.fields.get("number", "")).strip()):
            # A face may pad 7 to 007.
            holders[number.casefold().lstrip("0")].append(draft)
    shared = [group for group in holders.values() if len(group) > 1]
    warnings = []
    for index, group in enumerate(shared[:_FEW], 1):
        first, second, *rest = group
        message = f"{first.name} also has the number {first.fields['number']}"
        message += f", at {first.place('number')}."
        message += f" It is on {counted(len(rest), 'more card')} too." * bool(rest)
        if index == _FEW < len(shared):
            message += f" Cards share {counted(len(shared) - _FEW, 'more number')}."
        fix = "Give each its own; a number may have letters, such as 12a."
        warning = second.problem(("number",), "duplicate-number", message, fix)
        warnings.append(replace(warning, severity="warning"))
    return warnings

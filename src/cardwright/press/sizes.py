"""The sizes of a game's cards, and a plan of sheets for each."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from cardwright.layout import Designer
from cardwright.press.imposition import Cut, FitError, Plan, SheetFormat, millimetres, plan_sheet
from cardwright.problems import Problem, joined


def cut_of(designer: Designer, card_type: str) -> Cut:
    return Cut(designer.size_of(card_type), designer.shape_of(card_type))


def types_by_cut(types: Iterable[str], cut_of: Callable[[str], Cut]) -> dict[Cut, list[str]]:
    """In the order given. A size in inches and the same in millimetres are one."""
    first: dict[str, Cut] = {}
    groups: dict[Cut, list[str]] = {}
    for kind in dict.fromkeys(types):
        cut = cut_of(kind)
        groups.setdefault(first.setdefault(str(cut), cut), []).append(kind)
    return groups


def plan_sizes(
    sheet: SheetFormat, designer: Designer, types: Iterable[str]
) -> list[tuple[Cut, list[str], Plan]]:
    """Each size and shape of those types, with its types and its plan. Raises FitError.

    A print dialog has one orientation and a back offset holds for one, so every sheet lies as
    those of the game's usual size do, whichever cards are printed. That costs no room, as the
    cards are turned instead.
    """
    alike = sheet
    with suppress(FitError):
        usual = plan_sheet(replace(sheet, back_offset=(0, 0)), designer.size)
        alike = replace(sheet, orientation=usual.page.orientation)
    plans = []
    for cut, kinds in types_by_cut(types, partial(cut_of, designer)).items():
        is_usual = cut == Cut(designer.size)
        try:
            plan = plan_sheet(sheet if is_usual else alike, *cut)
        except FitError as error:
            if is_usual:
                raise
            (cause,) = error.problems
            message = f"{named_types(kinds).capitalize()} cannot be printed. {cause.message}"
            raise FitError(message, cause.fix) from error
        alike = replace(sheet, orientation=plan.page.orientation)
        plans.append((cut, kinds, plan))
    return plans


def own_size_notes(designer: Designer, types: Iterable[str]) -> list[Problem]:
    """For whoever gave --card-size: those of the types that do not take it."""
    asked, own = millimetres(*designer.size), designer.own_sizes
    others = [kind for kind in types if kind in own and millimetres(*own[kind]) != asked]
    notes, fix = [], "That is set under `types` in game.yaml."
    for cut, kinds in types_by_cut(others, partial(cut_of, designer)).items():
        message = f"--card-size does not change {named_types(kinds)}, whose own size is {cut}."
        notes.append(Problem("", None, "card-size", message, fix, "note"))
    return notes


def named_types(types: Sequence[str]) -> str:
    return f"the {'types' if len(types) > 1 else 'type'} {joined(types)}"

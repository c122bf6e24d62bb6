"""The sizes of a game's cards, and a plan of sheets for each."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from cardwright.drawing.model import Size
from cardwright.layout import Designer
from cardwright.press.imposition import FitError, Plan, SheetFormat, millimetres, plan_sheet
from cardwright.problems import Problem


def types_by_size(types: Iterable[str], size_of: Callable[[str], Size]) -> dict[Size, list[str]]:
    """In the order given. A size in inches and the same in millimetres are one."""
    first: dict[str, Size] = {}
    groups: dict[Size, list[str]] = {}
    for kind in dict.fromkeys(types):
        size = size_of(kind)
        groups.setdefault(first.setdefault(millimetres(*size), size), []).append(kind)
    return groups


def plan_sizes(
    sheet: SheetFormat, designer: Designer, types: Iterable[str]
) -> list[tuple[Size, list[str], Plan]]:
    """Each size of those types, with its types and its plan. Raises FitError.

    A print dialog has one orientation and a back offset holds for one, so every sheet lies as
    those of the game's usual size do, whichever cards are printed. That costs no room, as the
    cards are turned instead.
    """
    alike = sheet
    with suppress(FitError):
        usual = plan_sheet(replace(sheet, back_offset=(0, 0)), designer.size)
        alike = replace(sheet, orientation=usual.page.orientation)
    plans = []
    for size, kinds in types_by_size(types, designer.size_of).items():
        try:
            plan = plan_sheet(sheet if size == designer.size else alike, size)
        except FitError as error:
            if size == designer.size:
                raise
            (cause,) = error.problems
            message = f"{named_types(kinds).capitalize()} cannot be printed. {cause.message}"
            raise FitError(message, cause.fix) from error
        alike = replace(sheet, orientation=plan.page.orientation)
        plans.append((size, kinds, plan))
    return plans


def own_size_notes(designer: Designer, types: Iterable[str]) -> list[Problem]:
    """For whoever gave --card-size: those of the types that do not take it."""
    return [
        Problem(
            "",
            None,
            "card-size",
            f"--card-size does not change {named_types(kinds)}, whose own size is"
            f" {millimetres(*size)}.",
            "That is set under `types` in game.yaml.",
            "note",
        )
        for size, kinds in types_by_size(types, designer.size_of).items()
        if millimetres(*size) != millimetres(*designer.size)
    ]


def named_types(types: Sequence[str]) -> str:
    *others, last = types
    return f"the types {', '.join(others)} and {last}" if others else f"the type {last}"

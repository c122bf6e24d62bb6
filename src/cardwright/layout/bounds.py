"""Keep the values in expressions small, so that none can be doubled until memory runs out."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from cardwright.documents.work_limit import bulk, spend

_MOST_CHARACTERS = 100_000
_TOO_LONG = f"a value is past the limit of {_MOST_CHARACTERS:,} characters"


def bounded(value: Any) -> Any:
    """The value, unless it is so large that a few more steps could fill the memory."""
    if value is None or isinstance(value, int):
        return value
    size = bulk(value, _MOST_CHARACTERS)
    if size > _MOST_CHARACTERS:
        raise ValueError(_TOO_LONG)
    spend(size / 20)
    return value


def guarded(name: str, function: Any) -> Callable[..., Any]:
    """A filter or a test that is refused before it can make too much."""
    # Jinja hands some of them its own state first.
    own = hasattr(function, "jinja_pass_arg")

    @wraps(function)
    def checked(*arguments: Any, **options: Any) -> Any:
        value, *others = bounded([*arguments[own:], *options.values()])
        spend(5)
        if name in ("join", "replace") and others:
            places = len(value) if name == "join" else len(str(value)) + 1
            if places * max(len(str(other)) for other in others) > 100 * _MOST_CHARACTERS:
                raise ValueError(_TOO_LONG)
        if name == "round" and any(isinstance(one, int) and abs(one) > 20 for one in others):
            raise ValueError("rounding is past the limit of 20 places")
        result = function(*arguments, **options)
        return bounded(list(result) if hasattr(result, "__next__") else result)

    return checked

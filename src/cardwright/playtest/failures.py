"""Why a game could not go on."""

import traceback
from dataclasses import dataclass
from pathlib import Path

from cardwright.engine.loop import BrokenInvariant
from cardwright.engine.state import RulesFault


@dataclass(frozen=True)
class Failure:
    """`invariant` names what was broken: one of the game's own, a general one, or "crash".

    A script's mistake is "script". One that a script met has its `file` and `line`.
    """

    invariant: str
    message: str
    file: str = ""
    line: int | None = None

    @staticmethod
    def of(error: Exception) -> "Failure":
        if isinstance(error, RulesFault):
            return Failure(error.invariant, error.message, error.file, error.line)
        if isinstance(error, BrokenInvariant):
            return Failure(error.invariant, str(error))
        frame = traceback.extract_tb(error.__traceback__)[-1]
        cause = f"{type(error).__name__}: {error}".rstrip(":. ")
        place = f"{Path(frame.filename).name}, line {frame.lineno}"
        return Failure("crash", f"The engine crashed with {cause} ({place}).")

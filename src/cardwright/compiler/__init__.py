"""A compiler from a typed subset of Python to WebAssembly. It knows nothing of cards.

`passes.compile_program` runs the passes: `declarations` finds each module's names, `lowering/`
checks each function and turns it into `ir`, `pauses` lets functions stop and go on, and `wat`
writes the text, with `runtime/`. A `Machine` runs the result, and imports none of the passes.
"""

from cardwright.compiler.ir import Call
from cardwright.compiler.machine import Machine
from cardwright.compiler.program import Program, ScriptFault
from cardwright.compiler.source import Module, parse

__all__ = ["Call", "Machine", "Module", "Program", "ScriptFault", "parse"]

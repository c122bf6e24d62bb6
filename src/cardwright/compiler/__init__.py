"""A compiler from a typed subset of Python to WebAssembly. It knows nothing of cards.

`program` runs the passes: `declarations` finds each module's names, the chain of classes from
`builder` to `statements` checks each function and lowers it to `ir`, `pauses` lets functions stop
and go on, and `wat` writes the text, with `runtime/`. A `Machine` runs it.
"""

from cardwright.compiler.faults import ScriptFault
from cardwright.compiler.ir import Call
from cardwright.compiler.machine import Machine
from cardwright.compiler.marshal import Kept
from cardwright.compiler.program import Program, compile_program
from cardwright.compiler.source import Module, parse

__all__ = [
    "Call",
    "Kept",
    "Machine",
    "Module",
    "Program",
    "ScriptFault",
    "compile_program",
    "parse",
]

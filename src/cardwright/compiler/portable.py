"""A machine as plain data, for a host in another language."""

from pathlib import PurePath
from typing import Any

from cardwright.compiler import memory
from cardwright.compiler.faults import MESSAGES
from cardwright.compiler.machine import Machine

_ADDRESSES = """EXPORT RESULT INPUT_COUNT OUTPUT_COUNT FAULT_AT FAULT_CAUSE ARGUMENTS STACK
DEPTH_BITS STARTED CONSTANTS STATE TOP INPUT VECTORS"""


def portable(machine: Machine) -> dict[str, Any]:
    """The module, the data that was kept beside it, and what its faults mean."""
    import wasmtime

    program = machine.program
    sites = []
    for site in program.sites:
        own = [call for call in site.calls if not call.library]
        # A whole path would name the user's own folders.
        places = [f"{c.function} ({PurePath(c.file).name}, line {c.line})" for c in own]
        sites.append([site.message, places[0] if places else ""])
    return {
        "wasm": bytes(wasmtime.wat2wasm(program.text)),
        "kept": machine.kept,
        "keptAt": program.constants_end,
        "faults": {
            "causes": {int(cause): text for cause, text in MESSAGES.items()},
            "sites": sites,
        },
        "exports": {name: number for name, (number, _, _) in program.exports.items()},
        "at": {name: getattr(memory, name) for name in _ADDRESSES.split()},
    }

"""Runs a compiled program. The module imports nothing, so it reaches only its own memory."""

import atexit
import os
import platform
import weakref
from array import array
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

from cardwright.compiler import limits, marshal, memory
from cardwright.compiler.marshal import Kept
from cardwright.compiler.program import MESSAGES, Cause, Program, ScriptFault
from cardwright.problems import counted
from cardwright.project.cache import compiled, fingerprint

if TYPE_CHECKING:
    import wasmtime


_FIRST_PROCESS = os.getpid()
# Characters of WebAssembly text.
_WORTH_KEEPING = 500_000
_ALL_STARTED = b"\1" * (memory.CONSTANTS - memory.STARTED)
_ADDRESSES = """EXPORT RESULT INPUT_COUNT OUTPUT_COUNT FAULT_AT FAULT_CAUSE ARGUMENTS STACK
DEPTH_BITS STARTED CONSTANTS STATE TOP INPUT VECTORS"""


@cache
def _engine(process: int) -> "wasmtime.Engine":
    import wasmtime

    config = wasmtime.Config()
    # The compiler's threads do not survive a fork.
    config.parallel_compilation = process == _FIRST_PROCESS
    engine = wasmtime.Engine(config)
    atexit.register(engine.close)
    return engine


def _native(engine: "wasmtime.Engine", text: str) -> "wasmtime.Module":
    from importlib.metadata import version

    import wasmtime

    if len(text) > _WORTH_KEEPING:
        inputs = ["native", fingerprint(text.encode()), version("wasmtime"), platform.node()]
        # It refuses code that was made by another version of it, or for another processor.
        with suppress(wasmtime.WasmtimeError):
            code = compiled(inputs, lambda: wasmtime.Module(engine, text).serialize())
            return wasmtime.Module.deserialize(engine, code)
    return wasmtime.Module(engine, text)


class Machine:
    """One running copy of a program. It starts as after `restart()`."""

    def __init__(self, program: Program) -> None:
        import wasmtime

        if program.native is None:
            engine = _engine(os.getpid())
            program.native = engine, _native(engine, program.text)
            # Left to the interpreter's last collection, wasmtime's objects print tracebacks.
            weakref.finalize(program, program.native[1].close)
        engine, module = program.native
        self.program, self._store = program, wasmtime.Store(engine)
        weakref.finalize(self, self._store.close)
        self._trap = wasmtime.Trap
        exports = wasmtime.Instance(self._store, module, []).exports(self._store)
        enter, space = exports["enter"], exports["memory"]
        assert isinstance(enter, wasmtime.Func) and isinstance(space, wasmtime.Memory)
        self._enter = enter
        self._bytes = memoryview(space.get_buffer_ptr(self._store)).cast("B")
        self._reader = marshal.Reader(self._bytes, {})
        self._words = self._reader.words
        self._texts, self._kept_end = dict(program.texts), program.constants_end
        self._run(memory.RESTART)

    def keep(self, value: Any, type_name: str) -> Kept:
        """Put plain data outside the state. `type_name` is such as "list[Face]"."""
        type_, area = self.program.types[type_name], memory.Area(self._kept_end, dict(self._texts))
        word = marshal.write(area, value, type_)
        if area.end > memory.STATE:
            raise ScriptFault(f"The game's cards take more than {limits.CONSTANT_BYTES >> 20} MB.")
        self._bytes[area.start : area.end] = area.data
        self._texts, self._kept_end = area.texts, area.end
        return Kept(word, type_)

    @property
    def kept(self) -> bytes:
        """All that `keep` has put after the program's constants."""
        return bytes(self._bytes[self.program.constants_end : self._kept_end])

    @property
    def room_to_keep(self) -> int:
        return memory.STATE - self._kept_end

    def call(self, name: str, *args: Any, numbers: Sequence[int] = ()) -> Any:
        """Call an export with kept or plain data. `numbers` are for `read_input`."""
        number, parameters, result = self.program.exports[name]
        words = self._words
        area = memory.Area(words[memory.TOP >> 2], self._texts, interns=False)
        for place, pair in enumerate(zip(args, parameters, strict=True), memory.ARGUMENTS >> 2):
            words[place] = marshal.write(area, *pair)
        if area.data:
            if area.end > memory.HEAP_END:
                raise ScriptFault(MESSAGES[Cause.OUT_OF_MEMORY])
            self._bytes[area.start : area.end] = area.data
            words[memory.TOP >> 2] = area.end
        if count := len(numbers):
            if count > limits.NUMBERS:
                raise ValueError(f"A call takes {limits.NUMBERS:,} numbers at most.")
            words[memory.INPUT >> 2 : (memory.INPUT >> 2) + count] = array("i", numbers)
        words[memory.INPUT_COUNT >> 2], words[memory.OUTPUT_COUNT >> 2] = count, 0
        self._run(number)
        return self._reader.read(words[memory.RESULT >> 2], result, {})

    def output(self) -> "array[int]":
        """What `write_output` wrote in the last call."""
        numbers = array("i")
        end = memory.OUTPUT + 4 * self._words[memory.OUTPUT_COUNT >> 2]
        numbers.frombytes(self._bytes[memory.OUTPUT : end])
        return numbers

    def vectors(self, first: int, count: int) -> memoryview:
        """The bytes of those vectors' floats, to read or to set."""
        start = memory.VECTORS + first * memory.VECTOR_BYTES
        return self._bytes[start : start + count * memory.VECTOR_BYTES]

    def save(self) -> bytes:
        """The whole state: variables, heap and paused calls."""
        self._run(memory.COLLECT)
        return bytes(self._bytes[memory.STATE : self._words[memory.TOP >> 2]])

    def restore(self, state: bytes) -> None:
        """Go back to a state of this program, saved by a machine that kept the same data."""
        self._bytes[memory.STATE : memory.STATE + len(state)] = state
        self._bytes[memory.STARTED : memory.CONSTANTS] = _ALL_STARTED

    def _run(self, number: int) -> None:
        self._words[memory.EXPORT >> 2] = number
        try:
            self._enter(self._store)
        except self._trap as trap:
            if self._words[memory.FAULT_CAUSE >> 2]:
                raise self._fault() from None
            if trap.trap_code and trap.trap_code.name == "STACK_OVERFLOW":
                raise ScriptFault(MESSAGES[Cause.OUT_OF_DEPTH]) from None
            message = "The script stopped through a fault in Cardwright itself. Please report it."
            raise ScriptFault(message) from trap

    def _fault(self) -> ScriptFault:
        words, sites = self._words, self.program.sites
        at, cause, a, b = words[memory.FAULT_AT >> 2 : memory.FAULT_B + 4 >> 2]
        words[memory.FAULT_CAUSE >> 2] = 0
        number, depth = divmod(at & 0xFFFFFFFF, 1 << memory.DEPTH_BITS)
        site = sites[number]
        if cause == Cause.AT_SITE:
            message = site.message.replace("{a}", str(a)).replace("{b}", counted(b, "item"))
        else:
            message = self._reader.text(a) if cause == Cause.FAILED else MESSAGES[Cause(cause)]
        stack = words[memory.STACK >> 2 : memory.STACK + depth >> 2].tolist()
        outer = [sites[(word & 0xFFFFFFFF) >> memory.DEPTH_BITS] for word in reversed(stack)]
        calls = tuple(call for each in (site, *outer) for call in each.calls)
        if cause == Cause.OUT_OF_MEMORY:
            self._run(memory.COLLECT)  # so that the host can still read the log
        return ScriptFault(message, calls)


def portable(machine: Machine) -> dict[str, Any]:
    """For a host in another language: the module, its kept data, and what its faults mean."""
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

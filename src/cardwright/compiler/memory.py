"""Where things lie in a machine's memory, and how objects are laid out.

    zeros | registers | call stack | constants, kept data | state | to-space | input | output
    | saved states | cells | vectors

The state is a few words, the modules' variables and the heap. An object starts with a header: its
size in words, how many of its first fields are pointers, and a 1, which the collector replaces
with the object's new address. A list is a header, the address of its items, its length and its
room. A text is a header, its length in bytes and its UTF-8. A dict is two lists.
"""

import struct
from collections.abc import Sequence

from cardwright.compiler import limits
from cardwright.compiler.types import Type, is_pointer

NO_NUMBER = -(2**31)  # None, in place of anything that is not a pointer

# Registers, through which the host and the machine talk
EXPORT, RESULT, INPUT_COUNT, OUTPUT_COUNT = 4096, 4100, 4104, 4108
FAULT_AT, FAULT_CAUSE, FAULT_A, FAULT_B = 4112, 4116, 4120, 4124
ARGUMENTS = 4128
RESTART, COLLECT, FIRST_EXPORT = range(3)  # what EXPORT may hold
STACK = 12288
DEPTH_BITS = 12  # a place in the script is its site's number above these bits, then 4 * depth
STARTED = 16384  # a byte for each module variable that has its first value
CONSTANTS = STARTED + limits.INSTANCES + -limits.INSTANCES % 4

STATE = limits.CONSTANT_BYTES
TOP, PAUSED, RUNNING, UNTIDY, VARIABLES = range(STATE, STATE + 20, 4)
TO_SPACE = STATE + limits.HEAP_BYTES
HEAP_END = TO_SPACE - 16  # since a copy may write a little past its end
INPUT = TO_SPACE + limits.HEAP_BYTES
OUTPUT = INPUT + 4 * limits.NUMBERS
SAVED, SLOTS = OUTPUT + 4 * limits.NUMBERS, 3
# What bots work in. It is no part of the state, so it outlasts `restart` and `restore_state`.
CELL_COUNT, VECTOR_COUNT, VECTOR_BYTES = 1 << 22, 1 << 18, 128
CELLS = (SAVED + SLOTS * limits.HEAP_BYTES >> 16) + 1 << 16
VECTORS = CELLS + 4 * CELL_COUNT
# With room for a matrix that starts at the last vector.
PAGES = (VECTORS + VECTOR_BYTES * VECTOR_COUNT >> 16) + 1

NUMBER_LIST, POINTER_LIST = 1022, 1023  # in place of a header's count of pointers


def header(words: int, pointers: int = 0) -> int:
    return words << 11 | pointers << 1 | 1


def list_header(item: Type) -> int:
    return header(4, POINTER_LIST if is_pointer(item) else NUMBER_LIST)


def layout(types: Sequence[Type]) -> tuple[int, list[int]]:
    """The header of an object with these fields, and the offset of each."""
    order = sorted(range(len(types)), key=lambda index: not is_pointer(types[index]))
    offsets = [0] * len(types)
    for place, index in enumerate(order):
        offsets[index] = 4 + 4 * place
    return header(1 + len(types), sum(map(is_pointer, types))), offsets


def none_of(type_: Type) -> int:
    return 0 if is_pointer(type_) else NO_NUMBER


class Area:
    """Objects that Python lays out, to be put at `start`."""

    def __init__(self, start: int, texts: dict[str, int], *, interns: bool = True) -> None:
        self.start, self.texts, self.interns = start, texts, interns
        self.data = bytearray()

    @property
    def end(self) -> int:
        return self.start + len(self.data)

    def add(self, data: bytes) -> int:
        address = self.end
        self.data += data
        return address

    def words(self, words: Sequence[int]) -> int:
        return self.add(struct.pack(f"<{len(words)}i", *words))

    def text(self, text: str) -> int:
        if (address := self.texts.get(text)) is None:
            data = text.encode(errors="surrogatepass")
            words = 2 + (len(data) + 3) // 4
            address = self.add(struct.pack(f"<Ii{4 * words - 8}s", header(words), len(data), data))
            if self.interns:
                self.texts[text] = address
        return address

    def items(self, item: Type, words: Sequence[int]) -> int:
        return self.words([list_header(item), self.end + 16, len(words), len(words), *words])

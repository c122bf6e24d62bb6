"""What the library and the prelude may call that is not written in the language itself."""

from cardwright.compiler import memory
from cardwright.compiler.types import BOOL, FLOAT, INT, NEVER, NONE, STR, Type, list_of

# The parameters and then the result of each. script/primitives.py says what they do.
SIGNATURES: dict[str, tuple[Type, ...]] = {
    "fail": (STR, NEVER),
    "random_below": (INT, INT, INT, INT, INT),
    "restart": (NONE,),
    "memory_is_untidy": (BOOL,),
    "collect": (NONE,),
    "take_steps": (INT,),
    "read_input": (INT, INT),
    "write_output": (INT, NONE),
    "save_state": (INT, NONE),
    "restore_state": (INT, NONE),
    "mix": (INT, INT, INT),
    "text_key": (STR, INT),
    "cell": (INT, INT),
    "set_cell": (INT, INT, NONE),
    "float_cell": (INT, FLOAT),
    "set_float_cell": (INT, FLOAT, NONE),
    "clear_vector": (INT, NONE),
    "set_component": (INT, INT, FLOAT, NONE),
    "add_vector": (INT, INT, FLOAT, NONE),
    "dot": (INT, INT, FLOAT),
    "keep_larger": (INT, INT, NONE),
    "add_where_equal": (INT, INT, INT, INT, NONE),
    "rectify": (INT, INT, NONE),
    "add_where_positive": (INT, INT, INT, NONE),
    "add_product": (INT, INT, INT, NONE),
    "add_product_gradients": (INT, INT, INT, INT, NONE),
    "byte_count": (STR, INT),
    "byte_at": (STR, INT, INT),
    "bytes_between": (STR, INT, INT, STR),
    "join_texts": (STR, list_of(STR), STR),
}
_TEXT_PARTS = {"byte_count", "byte_at", "bytes_between", "join_texts"}
FOR_PRELUDE = {"fail", *_TEXT_PARTS}
FOR_LIBRARY = {"extensible", "pause", "run", "resume", *SIGNATURES} - _TEXT_PARTS
# No user's function may lead to these.
HOST_ONLY = {"restart", "collect", "run", "resume", "save_state", "restore_state"}

# Too short to be worth a call. The others are in runtime/ and vectors.py.
_CELL = f"offset={memory.CELLS} (i32.shl (i32.and {{0}} (i32.const {memory.CELL_COUNT - 1}))"
_CELL += " (i32.const 2))"
INLINE = {
    "byte_count": "(i32.load offset=4 {0})",
    "byte_at": "(i32.load8_u offset=8 (i32.add {0} {1}))",
    "cell": f"(i32.load {_CELL})",
    "set_cell": f"(i32.store {_CELL} {{1}})",
    "float_cell": f"(f64.promote_f32 (f32.load {_CELL}))",
    "set_float_cell": f"(f32.store {_CELL} (f32.demote_f64 {{1}}))",
    "mix": "(i32.wrap_i64 (i64.shr_u (i64.mul (i64.const 0x9E3779B97F4A7C15)"
    " (i64.xor (i64.mul (i64.extend_i32_u {0}) (i64.const 0xBF58476D1CE4E5B9))"
    " (i64.add (i64.extend_i32_u {1}) (i64.const 0x94D049BB133111EB)))) (i64.const 35)))",
}

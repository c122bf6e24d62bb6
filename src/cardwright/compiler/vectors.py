"""WebAssembly for what bots compute with: cells, and vectors of 32 floats.

Every operation is exactly specified, so the results are the same on any machine. An index is
masked, so none can reach outside its area.
"""

from cardwright.compiler import memory

_LANES = range(memory.VECTOR_BYTES // 16)
_AT = "(param $at i32)"


def _each(line: str) -> str:
    """The line for each four floats of a vector. @ is their offset, and # their number."""
    return " ".join(line.replace("@", str(16 * n)).replace("#", str(n)) for n in _LANES)


def _function(name: str, vectors: str, rest: str, body: str) -> str:
    """The parameters named in `vectors` become addresses."""
    heading = " ".join(f"(param ${each} i32)" for each in vectors.split())
    addresses = " ".join(
        f"(local.set ${each} (i32.add (i32.const {memory.VECTORS}) (i32.shl (i32.and"
        f" (local.get ${each}) (i32.const {memory.VECTOR_COUNT - 1})) (i32.const 7))))"
        for each in vectors.split()
    )
    return f"(func ${name} {heading} {rest} {addresses} {body})"


def _load(vector: str) -> str:
    return f"(v128.load offset=@ (local.get ${vector}))"


def _loads(vectors: str) -> list[str]:
    return [_load(each) for each in vectors.split()]


def _larger(first: str, second: str) -> str:
    return f"(f32x4.pmax {first} {second})"


def _add_where(test: str, first: str, second: str) -> str:
    added = f"(v128.and {_load('source')} (f32x4.{test} {first} {second}))"
    return _store("to", f"(f32x4.add {_load('to')} {added})")


def _store(vector: str, value: str) -> str:
    return _each(f"(v128.store offset=@ (local.get ${vector}) {value})")


def _plus_scaled(base: str, scaled: str) -> str:
    return f"(f32x4.add {base} (f32x4.mul {scaled} (local.get $k)))"


def _dot(first: str, second: str) -> str:
    """Leaves a float."""
    products = [f"(f32x4.mul {first} {second})".replace("@", str(16 * n)) for n in _LANES]
    terms = [each.replace("#", str(n)) for n, each in enumerate(products)]
    while terms[1:]:
        terms = [f"(f32x4.add {a} {b})" for a, b in zip(terms[::2], terms[1::2], strict=True)]
    a, b, c, d = (f"(f32x4.extract_lane {n} (local.get $sum))" for n in range(4))
    return f"(local.set $sum {terms[0]}) (f32.add (f32.add {a} {b}) (f32.add {c} {d}))"


def _rows(body: str) -> str:
    """For each component of $source that is not 0, as $k, with $matrix at its row.

    They are found all at once, since the processor cannot guess which they will be.
    """
    found = f"(i32x4.bitmask (f32x4.ne {_load('source')} {_ZERO}))"
    bits = _each(f"(i32.shl {found} (i32.mul (i32.const 4) (i32.const #))) i32.or")
    return f"""(i32.const 0) {bits} local.set $left (local.set $first (local.get $matrix))
      (block $done (loop $row
        (br_if $done (i32.eqz (local.get $left)))
        (local.set $i (i32.shl (i32.ctz (local.get $left)) (i32.const 2)))
        (local.set $left (i32.and (local.get $left) (i32.sub (local.get $left) (i32.const 1))))
        (local.set $matrix (i32.add (local.get $first) (i32.shl (local.get $i) (i32.const 5))))
        (local.set $k (v128.load32_splat (i32.add (local.get $source) (local.get $i))))
        {body} (br $row)))"""


_ZERO = "(v128.const i32x4 0 0 0 0)"
_MATRIX_LOCALS = "(local $k v128) (local $left i32) (local $first i32) (local $i i32) "
_MATRIX_LOCALS += _each("(local $v# v128)")
_GRADIENT_ROW = "(i32.add (local.get $matrix) (local.get $apart))"
_SOURCE_GRADIENT = "(i32.add (i32.add (local.get $source) (local.get $apart)) (local.get $i))"

TEXT = "\n".join(
    [
        _function("clear_vector", "to", _AT, _store("to", _ZERO)),
        _function(
            "set_component",
            "to",
            f"(param $i i32) (param $x f64) {_AT}",
            "(f32.store (i32.add (local.get $to)"
            " (i32.shl (i32.and (local.get $i) (i32.const 31)) (i32.const 2)))"
            " (f32.demote_f64 (local.get $x)))",
        ),
        _function(
            "add_vector",
            "to source",
            f"(param $x f64) {_AT} (local $k v128)",
            "(local.set $k (f32x4.splat (f32.demote_f64 (local.get $x))))"
            + _store("to", _plus_scaled(_load("to"), _load("source"))),
        ),
        _function(
            "dot",
            "a b",
            f"{_AT} (result f64) (local $sum v128)",
            f"{_dot(_load('a'), _load('b'))} f64.promote_f32",
        ),
        _function("rectify", "to source", _AT, _store("to", _larger(_ZERO, _load("source")))),
        _function("keep_larger", "to source", _AT, _store("to", _larger(*_loads("to source")))),
        _function("add_where_positive", "to source a", _AT, _add_where("gt", _load("a"), _ZERO)),
        _function("add_where_equal", "to source a b", _AT, _add_where("eq", *_loads("a b"))),
        _function(
            "add_product",
            "to matrix source",
            f"{_AT} {_MATRIX_LOCALS}",
            _each(f"(local.set $v# {_load('to')})")
            + _rows(_each(f"(local.set $v# {_plus_scaled('(local.get $v#)', _load('matrix'))})"))
            + _store("to", "(local.get $v#)"),
        ),
        _function(
            "add_product_gradients",
            "gradient matrix source",
            f"(param $apart i32) {_AT} {_MATRIX_LOCALS} (local $row i32) (local $sum v128)",
            "(local.set $apart (i32.shl (i32.and (local.get $apart)"
            f" (i32.const {memory.VECTOR_COUNT - 1})) (i32.const 7)))"
            + _each(f"(local.set $v# {_load('gradient')})")
            + _rows(
                f"(local.set $row {_GRADIENT_ROW})"
                + _store("row", _plus_scaled(_load("row"), "(local.get $v#)"))
                + f"{_SOURCE_GRADIENT} {_dot(_load('matrix'), '(local.get $v#)')}"
                + f" (f32.load {_SOURCE_GRADIENT}) f32.add f32.store"
            ),
        ),
    ]
)

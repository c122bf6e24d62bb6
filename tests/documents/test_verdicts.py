"""The keywords that are run our own way must give the standard validator's verdicts."""

import itertools

import pytest
from jsonschema import Draft202012Validator

from cardwright.documents.refs import Linker
from cardwright.documents.validation import accepts, errors

WHOLE, TEXT = {"type": "integer"}, {"type": "string"}
A = {"properties": {"a": WHOLE}}
RULES = [
    *({"type": name} for name in ("null", "boolean", "integer", "number", "string", "array")),
    {"type": ["object", "integer"]},
    *({"const": only} for only in (1, 0, True, None, "a", [1], {"a": True})),
    {"enum": ["ab", 2.5, False, []]},
    *({bound: 1} for bound in ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")),
    *({end + unit: 1} for end in ("min", "max") for unit in ("Length", "Items", "Properties")),
    {"multipleOf": 2},
    {"pattern": "b$"},
    {"items": WHOLE},
    {"items": False},
    {"prefixItems": [WHOLE], "items": TEXT},
    {"prefixItems": [WHOLE], "unevaluatedItems": False},
    {"uniqueItems": True},
    {"contains": TEXT},
    {"required": ["a"]},
    A,
    A | {"additionalProperties": False},
    {"patternProperties": {"^a": WHOLE}, "additionalProperties": TEXT},
    {"propertyNames": {"maxLength": 1}},
    {"dependentRequired": {"a": ["b"]}},
    {"dependentSchemas": {"a": {"required": ["b"]}}},
    {"allOf": [A], "unevaluatedProperties": False},
    {"allOf": [{"additionalProperties": WHOLE}], "unevaluatedProperties": False},
    {"anyOf": [A, {"properties": {"b": TEXT}}], "unevaluatedProperties": False},
    {"if": A, "else": {"required": ["b"]}, "unevaluatedProperties": TEXT},
    {"if": WHOLE, "then": {"minimum": 1}, "else": TEXT},
    {"oneOf": [WHOLE, {"minimum": 1}]},
]
VALUES = [
    *(None, True, False, 0, 1, 2, 1.0, 2.5, "", "a", "ab", "a" * 50),
    *([], [1], [True], [1, 1], [1, "a"], ["a", 1]),
    *({}, {"a": 1}, {"a": True}, {"a": "x"}, {"ab": 1}, {"b": "x"}, {"b": 1}),
    *({"a": 1, "b": "x"}, {"a": "x", "b": "x"}),
]


@pytest.mark.parametrize("wrap", [lambda rule: rule, lambda rule: {"not": rule}], ids=["is", "not"])
def test_every_keyword_is_judged_as_jsonschema_judges_it(wrap):
    for schema in map(wrap, RULES):
        node, standard = Linker(schema, {}, ()).link(), Draft202012Validator(schema)
        # Twice, as members that have passed are remembered.
        for value in itertools.chain(VALUES, VALUES):
            valid = standard.is_valid(value)
            assert accepts(node, value) == valid, (schema, value)
            assert (not list(errors(node, value))) == valid, (schema, value)

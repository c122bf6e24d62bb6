"""Read a JSON Schema that a user wrote."""

import json
import re
from dataclasses import replace
from functools import cache
from typing import Any

from cardwright.documents.document import Document
from cardwright.documents.schema import Schema
from cardwright.documents.yaml_file import parse_yaml
from cardwright.problems import InputError, Problem

_SCHEMA = {"$ref": "#"}
_TYPE = {"enum": ["string", "integer", "number", "boolean", "array", "object", "null"]}
_TEXTS = {"type": "array", "items": {"type": "string"}}
# JSON Schema's own meta-schema lets a misspelt keyword pass, and then it would check nothing.
_KEYWORDS: dict[str, Any] = {
    "$schema $id $ref $anchor $comment title description pattern format": {"type": "string"},
    "markdownDescription contentMediaType contentEncoding": {"type": "string"},
    "default const": {},
    "enum examples": {"type": "array"},
    "type": {"anyOf": [_TYPE, {"type": "array", "items": _TYPE, "minItems": 1}]},
    "minimum maximum exclusiveMinimum exclusiveMaximum": {"type": "number"},
    "multipleOf": {"type": "number", "exclusiveMinimum": 0},
    "minLength maxLength minItems maxItems": {"type": "integer", "minimum": 0},
    "minProperties maxProperties minContains maxContains": {"type": "integer", "minimum": 0},
    "uniqueItems deprecated readOnly writeOnly": {"type": "boolean"},
    "required": _TEXTS,
    "dependentRequired": {"type": "object", "additionalProperties": _TEXTS},
    "items contains propertyNames if then else not": _SCHEMA,
    "additionalProperties unevaluatedProperties unevaluatedItems": _SCHEMA,
    "allOf anyOf oneOf prefixItems": {"type": "array", "items": _SCHEMA, "minItems": 1},
    "properties patternProperties dependentSchemas $defs definitions": {
        "type": "object",
        "additionalProperties": _SCHEMA,
    },
    "x-card": _TEXTS,
}


@cache
def _meta_schema() -> Schema:
    return Schema(
        {
            "type": ["object", "boolean"],
            "properties": {key: one for keys, one in _KEYWORDS.items() for key in keys.split()},
            "patternProperties": {"^x-": {}},
            "additionalProperties": False,
        }
    )


def _syntax(text: str, error: json.JSONDecodeError) -> tuple[int, str, str, str]:
    """The line, the rule, the message and the fix."""
    line, before, rest = error.lineno, text[: error.pos].rstrip(), text[error.pos :]
    cause = f"{error.msg.removesuffix(' at')} at column {error.colno}"
    fix = "Look for a missing or a spare comma, quotation mark or brace just before."
    if not text.strip():
        cause, fix = "the file is empty", "Write {} for a type with no fields of its own."
    elif len(re.findall(r'(?<!\\)"', text.split("\n")[line - 1])) % 2:
        cause, fix = "a quotation mark on this line has no partner", "Add the other one."
    elif rest.startswith("```"):
        cause, fix = "it is a Markdown fence", "Delete it, and the one that closes it."
    elif rest.startswith(("//", "/*", "#")):
        cause, fix = "JSON has no comments", 'Write "$comment": "..." between the braces.'
    elif rest.startswith(("'", "“", "”")):
        cause, fix = f"{rest[0]} is the wrong quotation mark", 'Use ".'
    # Python 3.13 points at the comma, and earlier ones at what follows it.
    elif "trailing comma" in error.msg or (before.endswith(",") and rest.startswith(("}", "]"))):
        line = line if rest[0] == "," else before.count("\n") + 1
        cause, fix = "there is a comma after the last item", "Delete it."
    return line, "syntax", f"This is not JSON: {cause}.", fix


def read_schema_file(text: str, file: str) -> Document:
    """Raises InputError. References are judged later, when a `Schema` is made of it."""
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError([Problem(file, *_syntax(text, error))]) from error
    except (RecursionError, ValueError) as error:
        message = "The schema is nested too deeply, or has too long a number."
        raise InputError([Problem(file, None, "limit", message)]) from error
    # JSON is YAML, and reading it as YAML gives the line numbers.
    document, problems = parse_yaml(text.replace("\t", " "), file)
    verdict = _meta_schema().read(document)
    problems += verdict.problems
    if not problems and not isinstance(verdict.value, dict):
        problems.append(document.problem((), "type", "A schema file must hold a JSON object."))
    if problems:
        raise InputError(problems)
    return replace(document, data=verdict.value)

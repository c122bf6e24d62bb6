"""Read users' text and YAML files, and judge them by a JSON Schema, keeping line numbers."""

from cardwright.documents.document import Document, KeyPath, Mark, in_order
from cardwright.documents.refs import SchemaError
from cardwright.documents.schema import Schema, Verdict, load_document
from cardwright.documents.schema_file import read_schema_file
from cardwright.documents.text import decode, read_bytes, read_own_text, read_text
from cardwright.documents.yaml_file import parse_yaml, read_yaml

__all__ = [
    "Document",
    "KeyPath",
    "Mark",
    "Schema",
    "SchemaError",
    "Verdict",
    "decode",
    "in_order",
    "load_document",
    "parse_yaml",
    "read_bytes",
    "read_own_text",
    "read_schema_file",
    "read_text",
    "read_yaml",
]

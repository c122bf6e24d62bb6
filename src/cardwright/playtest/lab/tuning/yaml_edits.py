"""Change one number in YAML text, and leave every other character as it is."""

import re
from collections.abc import Sequence
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import MappingNode, ScalarNode, SequenceNode


def with_number(text: str, path: Sequence[str], value: int) -> str | None:
    """A key that is missing is added. The result is a guess: read it again to be sure of it."""
    try:
        # This parser refuses the tabs that the quick one allows between words.
        node = YAML(typ="safe", pure=True).compose(text.replace("\t", " "))
    except YAMLError:
        return None
    for depth, part in enumerate(path):
        if isinstance(node, SequenceNode) and part.isdecimal() and int(part) < len(node.value):
            node = node.value[int(part)]
        elif isinstance(node, MappingNode):
            found = [pair for pair in node.value if pair[0].value == part]
            if not found:
                return _with_key(text, node, path[depth:], value)
            key, node = found[0]
            if isinstance(node, ScalarNode) and not node.value and path[depth + 1 :]:
                # A key with nothing under it yet.
                at = text.index(":", key.end_mark.index) + 1
                return f"{text[:at]} {{{_entry(path[depth + 1 :], value)}}}{text[at:]}"
        else:
            return None
    start, end = node.start_mark.index, node.end_mark.index
    # An anchor, a tag or quotation marks may stand round the digits.
    digits = re.search(r"""[-+]?[0-9][0-9_.]*(?=["']?\Z)""", text[start:end])
    if not isinstance(node, ScalarNode) or digits is None:
        return None
    return f"{text[: start + digits.start()]}{value}{text[start + digits.end() :]}"


def _entry(path: Sequence[str], value: int) -> str:
    return f"{': {'.join(path)}: {value}{'}' * (len(path) - 1)}"


def _with_key(text: str, node: Any, path: Sequence[str], value: int) -> str | None:
    entry, ending = _entry(path, value), "\r\n" if "\r\n" in text else "\n"
    if node.flow_style:
        at = node.value[-1][1].end_mark.index if node.value else node.end_mark.index - 1
        return f"{text[:at]}{', ' * bool(node.value)}{entry}{text[at:]}"
    for key, inner in reversed(node.value):
        if isinstance(inner, ScalarNode) and inner.end_mark.line == key.start_mark.line:
            at = inner.end_mark.index
            at += len(re.split(r"[\r\n]", text[at:], maxsplit=1)[0])
            return f"{text[:at]}{ending}{' ' * key.start_mark.column}{entry}{text[at:]}"
    first = node.value[0][0].start_mark
    return f"{text[: first.index]}{entry}{ending}{' ' * first.column}{text[first.index :]}"

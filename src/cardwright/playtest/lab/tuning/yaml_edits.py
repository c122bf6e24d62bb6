"""Change one number in YAML text, and leave every other character as it is."""

import json
import re
from collections.abc import Sequence
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import MappingNode, ScalarNode, SequenceNode


def with_number(text: str, path: Sequence[str], value: int) -> str | None:
    """A key that is missing is added. The result is a guess: read it again to be sure of it."""
    node = _composed(text)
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


def with_text(text: str, path: Sequence[str], old: str, new: str) -> str | None:
    """For the text at a card, a column and an item. It is a guess too."""
    try:
        fields = _composed(text).value[int(path[0])].value
        node = next(item for key, item in fields if key.value == path[1]).value[int(path[2])]
    except (AttributeError, LookupError, StopIteration):
        return None
    start, end = node.start_mark.index, node.end_mark.index
    is_plain = node.style is None and not re.search(r"^[*{'\"]|: | #", new)
    if old in text[start:end] and (is_plain or node.style):
        return text[:start] + text[start:end].replace(old, new) + text[end:]
    return text[:start] + json.dumps(new, ensure_ascii=False) + text[end:]


def _composed(text: str) -> Any:
    try:
        # This parser refuses the tabs that the quick one allows between words.
        return YAML(typ="safe", pure=True).compose(text.replace("\t", " "))
    except YAMLError:
        return None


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

"""Read YAML, and say in plain words why a file is not YAML."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cardwright.documents.document import Document
from cardwright.documents.scalars import quoted, quoting_fix
from cardwright.documents.text import read_text
from cardwright.documents.unclosed_quotes import (
    takes_in_entries,
    unclosed_problem,
    unpaired_problem,
)
from cardwright.documents.yaml_tree import MisreadError, TreeBuilder, UnclosedQuoteError
from cardwright.problems import InputError, Problem
from cardwright.project import shown

MAX_LINES_AND_COMMAS = 300_000

# Each unquoted text costs another pass over the file, so only this many characters are read again.
_REREAD_BUDGET = 400_000
_ENTRY = re.compile(r"(?P<head>[ -]*(?P<key>[\w-]+): +)(?P<text>\S.*?)\s*")
_NO_BREAK_SPACE = re.compile(r"[ -]*([\w-]+ *:)?[\xa0\u202f\u2007]")
_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_INDENTATION = "Check that it lines up with its neighbours, and that each key ends in ': '."


def read_yaml(path: Path) -> Document:
    """Raises InputError."""
    document, problems = parse_yaml(read_text(path), shown(path))
    if problems:
        raise InputError(problems)
    return document


def parse_yaml(text: str, file: str, *, aliases: bool = True) -> tuple[Document, list[Problem]]:
    """The document, with the mistakes that could be read past. Others raise InputError."""
    from ruamel.yaml.error import YAMLError

    if control := _CONTROL.search(text):
        message = f"There is an invisible control character here, U+{ord(control[0]):04X}."
        line = text.count("\n", 0, control.start()) + 1
        raise InputError([Problem(file, line, "syntax", message, "Delete it, or retype the line.")])
    # Counted before parsing, which would take too long to refuse anything.
    if text.count("\n") + text.count(",") > MAX_LINES_AND_COMMAS:
        message = f"The file has more than the limit of {MAX_LINES_AND_COMMAS:,} lines and commas."
        raise InputError([Problem(file, None, "limit", message, "Split it into several files.")])
    lines = text.split("\n")
    problems: list[Problem] = []
    while True:
        try:
            builder, document = _build(file, lines, aliases)
        except (YAMLError, MisreadError) as error:
            problem, mended = _diagnose(error, file, lines)
            if any(earlier.line == problem.line for earlier in problems):
                raise InputError(problems) from error
            problems.append(problem)
            if not mended or len(problems) * len(text) > _REREAD_BUDGET:
                raise InputError(problems) from error
        else:
            return document, problems + builder.problems


def _build(file: str, lines: list[str], aliases: bool) -> tuple[TreeBuilder, Document]:
    from ruamel.yaml.error import YAMLError

    text = "\n".join(lines)
    # The C parser is far quicker, but it refuses some YAML 1.2 and counts these as line ends.
    if "\u2028" not in text and "\u2029" not in text:
        try:
            builder = TreeBuilder(file, lines, _events(text, pure=False), aliases)
            return builder, builder.document()
        except (YAMLError, MisreadError):
            pass
    builder = TreeBuilder(file, lines, _events(text, pure=True), aliases)
    return builder, builder.document()


def _events(text: str, *, pure: bool) -> Iterator[Any]:
    from ruamel.yaml import YAML

    try:
        yield from YAML(typ="base", pure=pure).parse(text)
    except (AssertionError, ValueError, OverflowError) as error:
        # The parser lets these out for an unknown %YAML version or an escape beyond Unicode.
        raise MisreadError(0, "The file has a directive or an escape that YAML lacks") from error


def _diagnose(error: Exception, file: str, lines: list[str]) -> tuple[Problem, bool]:
    """The problem, and whether `lines` was mended so that reading can go on."""
    if isinstance(error, UnclosedQuoteError):
        return unclosed_problem(file, lines, error.start), False
    opened = getattr(error, "context_mark", None)
    if isinstance(error, MisreadError):
        index, cause = error.line, str(error)
    else:
        found = getattr(error, "problem_mark", None) or opened
        index, cause = found.line if found else 0, str(getattr(error, "problem", error))
    index = min(index, len(lines) - 1)
    context = str(getattr(error, "context", ""))
    if (
        opened
        and "quoted scalar" in context
        and ("escape" not in cause or takes_in_entries(lines, opened, index))
    ):
        return unclosed_problem(file, lines, opened), False
    if opened and re.search("quoted scalar|simple key", context):
        index = opened.line
    start = opened.line if opened and "flow" in context else index

    entry = _ENTRY.fullmatch(lines[start])
    lacks_first_mark = entry and entry["text"].endswith('"') and entry["text"].count('"') == 1
    if lacks_first_mark and (unpaired := unpaired_problem(file, lines, start, start)):
        return unpaired, False
    if entry and (reason := _needs_quotes(entry["text"], cause)):
        lines[start] = entry["head"] + quoted(entry["text"])
        text = (
            entry["text"][1:-1] if "escape" in cause and len(entry["text"]) > 2 else entry["text"]
        )
        return Problem(file, start + 1, "quoting", reason, quoting_fix(entry["key"], text)), True
    # The parser stumbles only at the next line that has a key, however far below that is.
    for near in range(index, -1, -1):
        if _NO_BREAK_SPACE.match(lines[near]):
            message, fix = "This line has a no-break space.", "Retype it as an ordinary space."
            return Problem(file, near + 1, "syntax", message, fix), False
        if near < index and re.match(r"[ -]*[\w-]+:( |$)", lines[near]):
            break
    # A value that is missing is only noticed on the next line.
    first = max(start - ("flow node" in context), 0)
    if "flow" in context and (unpaired := unpaired_problem(file, lines, first, index)):
        return unpaired, False
    message, fix = _syntax(lines[index], cause, context, start)
    if isinstance(error, MisreadError):
        message, fix = f"{cause}.", "If this is meant as text, put it in quotes."
    return Problem(file, index + 1, "syntax", message, fix), False


def _needs_quotes(text: str, cause: str) -> str:
    """Why YAML stumbles over what is probably meant as text, if that is what happened."""
    first = text[0]
    if first == '"' and "escape character" in cause:
        return "A backslash between double quotes is an escape to YAML."
    if first in "\"'":
        closed = re.match(r"""("(?:[^"\\]|\\.)*"|'(?:[^']|'')*')\s*[^\s#,}\]']""", text)
        return "YAML ends this text at its closing quotation mark." if closed else ""
    if first in "{[":
        token = re.match(r"(\{[\w-]+\}|\{\{.*\}\}|\[[\w -]+\](?=\s*[^\s#,]))(?!\s+#)", text)
        return f"YAML reads a text that starts with '{first}' as data." if token else ""
    if first in "*!@`%,]}" or re.match(r"[-?] |-$|[|>](?![-+\d]*\s*(#|$))", text):
        alias = re.fullmatch(r"\*[\w-]+", text) or text.startswith("!!")
        return "" if alias else f"YAML cannot read a text that starts with '{first}'."
    if "mapping values" in cause and re.search(r":(\s|$)", text.split(" #")[0]):
        return "YAML reads the ': ' in this text as the start of another key."
    return ""


def _syntax(line: str, cause: str, context: str, start: int) -> tuple[str, str]:
    if re.match(r"\s*\t", line) or "'\\t'" in cause:
        return "YAML does not allow a tab here.", "Use spaces."
    if line.startswith("```"):
        return "This is a Markdown fence, not YAML.", "Delete it, and the one that closes it."
    if re.match(r"<{7}|={7}|>{7}", line):
        return "This is the marker of a merge conflict.", "Keep one side and delete the markers."
    if "flow" in context:
        message = f"The brackets opened on line {start + 1} cannot be read: {cause}."
        return message, "Close them, and put in quotes any text that has , : [ ] { or } in it."
    if "simple key" in context:
        return "This line is neither `key: value` nor a list item.", _INDENTATION
    if "block" in context or "mapping values" in cause or "not allowed here" in cause:
        return "This line does not fit with the lines above it.", _INDENTATION
    return f"This is not YAML that can be read. {cause[:1].upper()}{cause[1:]}.", ""

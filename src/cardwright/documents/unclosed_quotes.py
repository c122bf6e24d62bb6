"""Find a quotation mark in YAML that was never closed.

To YAML such a text runs on to the next quotation mark, however many cards further down that is.
What follows may then fail far from the cause, or even be read, without the cards between.
"""

import re
from typing import Any

from cardwright.problems import Problem

# A line that starts a key or a list's entry. A line of prose would start with a capital.
_STRUCTURE = re.compile(r" *(- +(\{|[\w-]+:( |$))|[a-z][\w-]*:( |$))")
# A mark with a gap before it and none after it opens a text.
_OPENING = re.compile(r"""(?<![^\s\[{])["'][^\s,:\]}]""")
_APOSTROPHE = re.compile(r"(?<=\w)'\w")
_DOUBLE_QUOTE = re.compile(r'(?<!\\)"')


def takes_in_entries(lines: list[str], start: Any, last: int) -> bool:
    """Whether a quoted text from the parser's mark to that line has keys of the file within it."""
    first = start.line
    # That of the text's key. A text with no key before it may go on straight below itself.
    indent = min(len(lines[first]) - len(lines[first].lstrip(" -")), start.column - 1)
    return any(
        len(line) - len(line.lstrip()) <= indent and _STRUCTURE.match(line)
        for line in lines[first + 1 : last + 1]
    )


def is_unclosed(lines: list[str], start: Any, end: Any) -> bool:
    """Whether the mark at which the parser ended a text is not the partner of its first."""
    if end.line >= len(lines):
        return False
    line, closing = lines[end.line], end.column - 1
    if start.line < end.line:
        return bool(_OPENING.match(line, closing)) or takes_in_entries(lines, start, end.line)
    if _APOSTROPHE.match(line, closing):
        return "'" not in _APOSTROPHE.sub("", line[closing + 1 :])
    return bool(_OPENING.match(line, closing)) and line.count(line[closing], start.column) % 2 == 1


def unclosed_problem(file: str, lines: list[str], start: Any) -> Problem:
    opening = lines[start.line][start.column + 1 :].strip()
    opening = opening if len(opening) <= 30 else opening[:29] + "…"
    where = f"before '{opening}'" if opening else "that opens here"
    message = f"The quotation mark {where} is never closed."
    fix = "Close it. If it is part of the text, put the other kind of quotes round all of that."
    return Problem(file, start.line + 1, "syntax", message, fix)


def unpaired_problem(file: str, lines: list[str], first: int, last: int) -> Problem | None:
    """For brackets on these lines that cannot be read, as when a colour lacks its first mark."""
    for index in range(first, last + 1):
        if len(_DOUBLE_QUOTE.findall(lines[index])) % 2:
            message, fix = "A quotation mark on this line has no partner.", "Add the other one."
            return Problem(file, index + 1, "syntax", message, fix)
    return None

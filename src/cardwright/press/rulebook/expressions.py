"""Fill in the expressions by which a rulebook quotes the game's options."""

import re
from dataclasses import dataclass
from typing import Any

from markdown_it import MarkdownIt

from cardwright.layout.expressions import Names, compiled
from cardwright.layout.sources import Mistake
from cardwright.problems import Problem

_STATEMENTS = "A rulebook has {% if %}, then any {% elif %} and {% else %}, and {% endif %}."
_PARAGRAPH = r"(?:(?!\n\s*\n).)"
_PIECE = re.compile(
    rf"\\.|<!--.*?-->|(?P<ticks>`+){_PARAGRAPH}+?(?P=ticks)"
    rf"|\{{\{{(?P<value>(?:(?!\{{\{{){_PARAGRAPH})*?)\}}\}}"
    rf"|\{{%\s*(?P<word>\w+)(?P<test>(?:(?!\{{%){_PARAGRAPH})*?)%\}}"
    r"|(?P<unclosed>\{[{%][^\n]*)",
    re.DOTALL,
)


@dataclass
class _If:
    """One that does not quote the game is `plain` text, and so are its `else` and `endif`."""

    line: int
    plain: bool
    shown: bool = True
    settled: bool = False


class FilledText:
    """Braces that read none of `names`, or that stand in code or a comment, are left as text.

    `problems` has every mistake.
    """

    def __init__(self, file: str, source: str, names: Names) -> None:
        self.text = ""
        self.problems: list[Problem] = []
        self.file, self._names = file, names
        self._lines, self._line = [1], 1
        self._open: list[_If] = []
        # `game` is reached through its options; "option" is there for its mistake to be told.
        known = "|".join(map(re.escape, {*names, "option"} - {"game"}))
        self._quotes = re.compile(rf"\b(?:{known})(?:\.\w|\[|\s*\|)").search
        code, done = _code_lines(source) if self._quotes(source) else None, 0
        for piece in () if code is None else _PIECE.finditer(source):
            self._copy(source[done : piece.start()])
            done = piece.end()
            if self._line in (code or ()) or not self._fill(piece):
                self._copy(piece[0])
                continue
            self._line += piece[0].count("\n")
            if piece["word"] and self.text[-1:] in ("", "\n") and source.startswith("\n", done):
                # A line with nothing else on it must not end a table or a paragraph.
                done, self._line = done + 1, self._line + 1
                self._lines[-1] = self._line
        self._copy(source[done:])
        for block in self._open:
            if not block.plain:
                self._report("This {% if %} has no end.", "Close it with {% endif %}.", block.line)

    def source_line(self, line: int | None) -> int | None:
        """Where that line of `text` stands in the file."""
        return line and self._lines[min(line, len(self._lines)) - 1]

    @property
    def _shown(self) -> bool:
        return all(block.shown for block in self._open)

    def _copy(self, text: str) -> None:
        first, self._line = self._line + 1, self._line + text.count("\n")
        if self._shown:
            self.text += text
            self._lines += range(first, self._line + 1)

    def _fill(self, piece: re.Match[str]) -> bool:
        """False if it is only text."""
        quotes = bool(self._quotes(piece[0]))
        if piece["word"]:
            return self._statement(piece["word"], piece["test"], quotes)
        if quotes and piece["unclosed"]:
            self._report("This expression is not closed.", "End {{ with }}, and {% with %}.")
        if not quotes or piece["value"] is None:
            return False
        if self._shown:
            # The empty comment keeps the value from being given as a number or a list.
            words = str(self._value(f"{{##}}{piece[0]}", piece[0])).replace("\n", " ")
            # As character references, so that Markdown takes none of it for its own signs.
            self.text += "".join(f"&#{ord(sign)};" for sign in words)
        return True

    def _statement(self, word: str, test: str, quotes: bool) -> bool:
        if word == "if":
            self._open.append(_If(self._line, plain=not quotes))
        if word not in ("if", "elif", "else", "endif") or not self._open:
            if quotes:
                self._report(f"{{% {word} %}} cannot stand here.", _STATEMENTS)
            return False
        block = self._open.pop()
        if word != "endif":
            if not block.plain:
                due = self._shown and not block.settled
                block.shown = due and (word == "else" or bool(self._value(f"{{{{{test}}}}}")))
                block.settled |= block.shown
            self._open.append(block)
        return not block.plain

    def _value(self, expression: str, written: str = "") -> Any:
        try:
            return compiled(expression)(self._names)
        except Mistake as mistake:
            self._report(mistake.message.replace(expression, written or expression), mistake.fix)
            return ""

    def _report(self, message: str, fix: str, line: int | None = None) -> None:
        self.problems.append(Problem(self.file, line or self._line, "expression", message, fix))


def _code_lines(source: str) -> set[int]:
    return {
        line + 1
        for token in MarkdownIt("commonmark").parse(source)
        if token.type in ("fence", "code_block", "html_block") and token.map
        for line in range(*token.map)
    }

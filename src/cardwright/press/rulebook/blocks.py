"""Markdown's blocks as slices of a column."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from cardwright import markup
from cardwright.drawing.model import Box, Drawing, Group, Item, Shape
from cardwright.drawing.outlines import polygon, rectangle
from cardwright.layout.text import TextError, TextStyle, Typesetter, stacked
from cardwright.press.lettering import ruled
from cardwright.press.rulebook import inline
from cardwright.press.rulebook.columns import Slice, column_width
from cardwright.press.rulebook.figures import AnnotatedCard, figure, illustration
from cardwright.press.rulebook.style import BookStyle
from cardwright.press.rulebook.tables import table
from cardwright.problems import Problem

# The card of an id. Raises TextError when there is none.
AnnotatedCards = Callable[[str], AnnotatedCard]
# A file under art/, whole, within a width and height. Raises TextError when it cannot be shown.
Pictures = Callable[[str, tuple[float, float]], Drawing]

_GAP, _INDENT = 5.0, 13.0
# Text pasted from a web page has no-break spaces, which would hide a heading's or a list's sign.
_OPENING = re.compile(r"^(?:[ \u00a0>]|(?:#+|[-+*]|\d+[.)])(?=[ \u00a0]))+", re.MULTILINE)
_FRONT_MATTER = re.compile(r"\A---\n(?:\w[\w-]*:.*\n)+---\n")


class BlockSetter:
    """Collects every mistake in `problems`, and sets the rest."""

    def __init__(
        self,
        file: str,
        area: Box,
        look: BookStyle,
        typesetter: Typesetter,
        cards: AnnotatedCards,
        pictures: Pictures,
    ) -> None:
        self.problems: list[Problem] = []
        self._file, self._area, self._look = file, area, look
        self._typesetter, self._cards, self._pictures = typesetter, cards, pictures
        self._ranks: dict[str, int] = {}

    def document(self, text: str, title: str) -> list[Slice]:
        """The first slice is the title: the text's own, else the one given."""
        nodes = [node for node in parsed(text).children if not is_comment(node)]
        titled = bool(nodes) and nodes[0].tag == "h1"
        # Whichever headings are the largest after the title mark the chapters.
        tags = {n.tag for node in nodes[titled:] for n in node.walk() if n.type == "heading"}
        self._ranks = {tag: rank for rank, tag in enumerate(sorted(tags), 2)}
        try:
            opening = self.heading(inline.marked_up(nodes[0]) if titled else title, 1)
        except TextError as error:
            self._report(error, 1)
            opening = Slice((), 0.0, wide=True)
        return [opening, *self._blocks(nodes[titled:], column_width(self._area), self._look.body)]

    def heading(self, text: str, level: int, width: float | None = None) -> Slice:
        look = self._look
        width = width or (self._area.width if level == 1 else column_width(self._area))
        items, y = stacked(self._typesetter.lines(text, look.heading(level), width), 0, 0.0)
        if level == 1:
            items += self._ornament(width, y + 7)
            y += 20
        elif level == 2:
            items.append(ruled([((0, y + 0.5), (width, y + 0.5))], 0.6, look.hairline))
            y += 1
        return Slice(
            tuple(items),
            y - (2.5 if level > 2 else 0),
            before=15 if level == 2 else 10,
            keep=True,
            wide=level == 1,
            heading=(level, markup.plain(text)),
        )

    def paragraph(self, text: str, style: TextStyle, width: float) -> list[Slice]:
        """No line is left alone at either end of a column, nor a lead-in without its list."""
        lines = self._typesetter.lines(text, style, width)
        leads_in = text.rstrip("*").endswith(":")
        return [
            Slice(
                line.items,
                line.height,
                before=0 if index else _GAP,
                keep=leads_in if line is lines[-1] else index in (0, len(lines) - 2),
            )
            for index, line in enumerate(lines)
        ]

    def _blocks(
        self, nodes: Sequence[SyntaxTreeNode], width: float, style: TextStyle
    ) -> list[Slice]:
        slices: list[Slice] = []
        for node in nodes:
            try:
                slices += self._block(node, width, style)
            except TextError as error:
                self._report(error, node.map[0] + 1 if node.map else None)
        return slices

    def _report(self, error: TextError, line: int | None) -> None:
        # One font mends every paragraph in a script.
        if error.rule != "script" or all(one.message != error.message for one in self.problems):
            self.problems.append(Problem(self._file, line, error.rule, error.message, error.fix))

    def _block(self, node: SyntaxTreeNode, width: float, style: TextStyle) -> list[Slice]:
        match node.type:
            case "bullet_list" | "ordered_list":
                return self._list(node, width, style)
            case "blockquote":
                return self._quote(node, width, style)
            case "hr":
                return [Slice(tuple(self._ornament(width, 6)), 12, before=_GAP)]
            case "fence" | "code_block" | "html_block":
                if is_comment(node):
                    return []
                text = inline.literal(node.content.rstrip().replace("  ", "\u00a0\u00a0"))
                return _moved(self.paragraph(text, self._look.label, width - _INDENT), _INDENT)
            case "heading":
                slices = [self.heading(inline.marked_up(node), self._ranks[node.tag], width)]
            case "table":
                slices = self._table(node, width)
            case _:
                text = inline.marked_up(node)
                slices = self.paragraph(text, style, width) if text else []
        return slices + [self._figure(image) for image in inline.pictures(node)]

    def _figure(self, image: SyntaxTreeNode) -> Slice:
        address = unquote(str(image.attrs["src"]))
        caption = inline.caption(image)
        widths = column_width(self._area), self._area.width
        if address.startswith("card:"):
            annotated = self._cards(address.removeprefix("card:"))
            return figure(annotated, caption, widths, self._look, self._typesetter)
        if ":" in address or address.startswith("/"):
            message = f"The picture '{address}' is not in the project."
            raise TextError("rulebook", message, "Save it under art/, and give its name.")
        # The path from rulebook.md is what a Markdown viewer needs to show it too.
        name = address.removeprefix("../../art/")
        wide = image.attrs.get("title") == "wide"
        picture = self._pictures(name, (widths[wide], self._area.height * 0.6))
        piece = illustration(picture, caption, widths[wide], self._look, self._typesetter)
        return replace(piece, wide=wide)

    def _table(self, node: SyntaxTreeNode, width: float) -> list[Slice]:
        rows = [row.children for part in node.children for row in part.children]
        aligns = [
            {"text-align:center": "centre", "text-align:right": "right"}.get(
                str(cell.attrs.get("style")), "right" if self._look.right_to_left else "left"
            )
            for cell in rows[0]
        ]
        cells = [[inline.marked_up(cell) for cell in row] for row in rows]
        return table(cells, aligns, (width, self._area.width), self._look, self._typesetter)

    def _list(self, node: SyntaxTreeNode, width: float, style: TextStyle) -> list[Slice]:
        first = int(node.attrs.get("start", 1))
        ordered = node.type == "ordered_list"
        signs = [f"{first + n}." if ordered else "•" for n in range(len(node.children))]
        voice = style._replace(colour=self._look.ink, bold=ordered, italic=False)
        indent = max(_INDENT - 2, *(self._typesetter.width(sign, voice) + 5 for sign in signs))
        align, left = "right", self._look.across(indent, width - indent, width)
        if self._look.right_to_left:
            # A right-to-left mark keeps the full stop between the number and its text.
            align, signs = "left", [f"\u200f{sign}" for sign in signs]
        slices: list[Slice] = []
        for sign, entry in zip(signs, node.children, strict=True):
            (mark,) = self._typesetter.lines(sign, voice._replace(align=align), indent - 4.5)
            body = _moved(self._blocks(entry.children, width - indent, style), left)
            head = body.pop(0) if body else Slice((), mark.height)
            placed = mark.at(self._look.across(0, indent - 4.5, width), 0)
            slices += [replace(head, items=(placed, *head.items), before=2.5), *body]
        return slices

    def _quote(self, node: SyntaxTreeNode, width: float, style: TextStyle) -> list[Slice]:
        """A tinted panel with a bar down its side. Each slice carries its own strip of both."""
        pad, across = 5.0, self._look.across
        bar = 0.8 if self._look.low_ink else 2
        inner = self._blocks(node.children, width - 16, style._replace(size=9.7 * self._look.scale))
        slices = []
        for index, piece in enumerate(inner):
            if piece.wide or piece.floats:
                slices.append(piece)
                continue
            last = index == len(inner) - 1
            above = piece.before if index else pad
            height = above + piece.height + pad * last
            # Strips overlap a little, or a viewer shows a seam between them.
            strip = height + (0 if last else 0.4)
            items: tuple[Item, ...] = (
                Shape(rectangle(Box(0, 0, width, strip)), self._look.tint),
                Shape(rectangle(Box(across(0, bar, width), 0, bar, strip)), self._look.ink),
                Group(piece.items, (1, 0, 0, 1, across(10, width - 16, width), above)),
            )
            slices.append(
                Slice(
                    items,
                    height + 2 * last,
                    before=0 if index else _GAP + 2,
                    keep=piece.keep or (len(inner) <= 10 and not last),
                    heading=piece.heading,
                )
            )
        return slices

    def _ornament(self, width: float, y: float) -> list[Item]:
        x, reach = width / 2, width * 0.3
        arms = [((x - reach, y), (x - 9, y)), ((x + 9, y), (x + reach, y))]
        diamond = polygon([(x - 4.5, y), (x, y - 3), (x + 4.5, y), (x, y + 3)])
        return [ruled(arms, 0.6, self._look.hairline), Shape(diamond, self._look.ink)]


def parsed(text: str) -> SyntaxTreeNode:
    text = _FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), text)
    text = _OPENING.sub(lambda match: match[0].replace("\u00a0", " "), text)
    return SyntaxTreeNode(MarkdownIt("commonmark").enable("table").parse(text))


def is_comment(node: SyntaxTreeNode) -> bool:
    return node.type == "html_block" and not re.sub(r"(?s)<!--.*?-->", "", node.content).strip()


def _moved(slices: Sequence[Slice], x: float) -> list[Slice]:
    return [
        piece
        if piece.wide or piece.floats
        else replace(
            piece,
            items=(Group(piece.items, (1, 0, 0, 1, x, 0)),),
            header=piece.header and _moved([piece.header], x)[0],
        )
        for piece in slices
    ]

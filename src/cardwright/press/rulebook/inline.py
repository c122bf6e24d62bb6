"""A Markdown paragraph's words, as the typesetter's markup."""

import re

from markdown_it.tree import SyntaxTreeNode

from cardwright import markup

# No column holds a longer word: it is an address, and may break anywhere.
_UNBROKEN = re.compile(r"\S{40}(?=\S)")
_ICON = re.compile(r"\\(\{\w[\w-]*\})")


def marked_up(node: SyntaxTreeNode) -> str:
    """Card pictures are left out; `pictures` finds them. `{gold}` stays an icon's token."""
    styled, bare = _words(node, styled=True), _words(node, styled=False)
    # Card markup has no emphasis within a word. Losing the italics beats printing the stars.
    return (styled if markup.plain(styled) == markup.plain(bare) else bare).strip()


def pictures(node: SyntaxTreeNode) -> list[SyntaxTreeNode]:
    return [child for child in node.walk() if child.type == "image"]


def caption(image: SyntaxTreeNode) -> str:
    return "".join(_words(child, styled=False) for child in image.children)


def literal(text: str) -> str:
    return markup.escape(_UNBROKEN.sub("\\g<0>\n", text))


def _words(node: SyntaxTreeNode, *, styled: bool) -> str:
    inside = "".join(_words(child, styled=styled) for child in node.children)
    match node.type:
        case "text":
            return _ICON.sub(r"\1", literal(node.content))
        case "code_inline" | "text_special":
            return literal(node.content)
        case "html_inline" if re.fullmatch(r"<br\s*/?>", node.content, re.IGNORECASE):
            return "\n"
        case "html_inline":
            return "" if node.content.startswith("<!--") else literal(node.content)
        case "softbreak":
            return " "
        case "hardbreak":
            return "\n"
        case "strong" if styled:
            return f"**{inside}**"
        case "em" if styled:
            return f"*{inside}*"
        case "image":
            return ""
        case "link" if node.markup != "autolink" and "://" in str(node.attrs["href"]):
            # Paper cannot be clicked.
            return f"{inside} ({literal(str(node.attrs['href']))})"
    return inside

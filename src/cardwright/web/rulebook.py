"""A game's rulebook and charts for the page, as a tree that holds no markup."""

from base64 import b64encode
from collections.abc import Iterator, Mapping
from contextlib import suppress
from io import BytesIO
from typing import Any
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode
from PIL import Image

from cardwright.artwork import ArtError
from cardwright.cards import Game
from cardwright.drawing.model import MM, Box, Drawing
from cardwright.export.thumbnails import webp_files
from cardwright.layout import Designer
from cardwright.markup import plain
from cardwright.press.non_card_pages import rulebook_text
from cardwright.press.rulebook.blocks import is_comment, parsed
from cardwright.problems import has_errors

Prose = str | dict[str, Any]
_A4 = (210 * MM, 297 * MM)
_CHART_PIXELS, _PICTURE_PIXELS = 1100, 600


def picture_data(webp: bytes) -> dict[str, Any]:
    width, height = Image.open(BytesIO(webp)).size
    return {"webp": b64encode(webp).decode(), "width": width, "height": height}


def rulebook_prose(
    game: Game, chart_data: Mapping[str, Any], designer: Designer | None
) -> list[Prose]:
    """Without a designer, it has no charts and no pictures but the cards'."""
    filled = rulebook_text(game, chart_data)
    prose = list(_prose(parsed(filled.text), designer)) if filled else []
    charts = designer.charts(chart_data, _A4) if designer else []
    if designer and not has_errors(designer.problems):
        pictures = webp_files((chart for _, chart in charts), _CHART_PIXELS)
        for (title, _), picture in zip(charts, pictures, strict=True):
            prose.append({"tag": "h2", "children": [title]})
            prose.append({"tag": "figure", "children": [], "picture": picture_data(picture)})
    return prose


def _prose(parent: SyntaxTreeNode, designer: Designer | None) -> Iterator[Prose]:
    for node in parent.children:
        children = list(_prose(node, designer))
        match node.type:
            case "text":
                yield plain(node.content.replace("\\", "\\\\").replace("*", "\\*"))
            case "softbreak":
                yield " "
            case "html_inline" if node.content.lower().startswith("<br"):
                yield {"tag": "br", "children": []}
            case "html_inline" | "text_special":
                yield "" if node.content.startswith("<!--") else node.content
            case "code_inline":
                yield {"tag": "code", "children": [node.content]}
            case "fence" | "code_block" | "html_block":
                yield "" if is_comment(node) else {"tag": "pre", "children": [node.content]}
            case "image":
                address = unquote(str(node.attrs["src"]))
                yield {"tag": "span", "children": children, **_picture(address, designer)}
            case "inline" | "link":
                yield from children
            case _:
                yield {"tag": "span" if node.hidden else node.tag, "children": children}


def _picture(address: str, designer: Designer | None) -> dict[str, Any]:
    if address.startswith("card:"):
        return {"card": address.removeprefix("card:")}
    if designer:
        # `check` tells of a picture that cannot be shown.
        with suppress(ArtError):
            name = address.removeprefix("../../art/")
            box = Box(0, 0, *designer.studio.whole_size(name, _A4))
            drawn = Drawing(box.width, box.height, (designer.studio.picture(name, box, name),))
            return {"picture": picture_data(next(webp_files([drawn], _PICTURE_PIXELS)))}
    return {}

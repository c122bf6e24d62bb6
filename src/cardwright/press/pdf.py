"""Drawings to a PDF file: the same bytes every time, with no date in them."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any, Literal, NamedTuple

from cardwright.drawing.model import Drawing
from cardwright.press.content import ContentWriter, Fragment
from cardwright.press.objects import PdfFile, Ref, number, string
from cardwright.press.resources import Resources

_DUPLEX = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge", "none": "/Simplex"}
# Only so many pages are in memory at once, and what repeats among them is stored once.
_PAGES_AT_ONCE = 16


class Bookmark(NamedTuple):
    """`page` counts from 0. A bookmark lies inside the last one before it of a lower `level`."""

    title: str
    page: int
    level: int = 0
    y: float = 0.0


def pdf_bytes(
    pages: Iterable[Drawing],
    *,
    title: str = "",
    bookmarks: Sequence[Bookmark] = (),
    flip: Literal["long", "short", "none"] | None = None,
) -> bytes:
    """One page for each drawing. `flip` is the duplex setting for the print dialog to offer.

    `bookmarks` is read after the last page, so it may grow while they are drawn.
    """
    file = PdfFile()
    resources = Resources(file)
    tree = file.reserve()
    leaves: list[Ref] = []
    heights: list[float] = []
    coming = iter(pages)
    while drawings := list(islice(coming, _PAGES_AT_ONCE)):
        leaves += _add_pages(file, resources, tree, drawings)
        heights += [drawing.height for drawing in drawings]
        drawings.clear()
    if not leaves:
        raise ValueError("a PDF needs at least one page")
    file.fill(tree, {"Type": "/Pages", "Kids": leaves, "Count": len(leaves)})
    resources.embed_fonts()

    preferences = {"PrintScaling": "/None", "PickTrayByPDFSize": "true"}
    info = {"Producer": "(Cardwright)"}
    if flip:
        preferences["Duplex"] = _DUPLEX[flip]
    if title:
        preferences["DisplayDocTitle"] = "true"
        info["Title"] = string(title)
    catalog = {"Type": "/Catalog", "Pages": tree, "ViewerPreferences": preferences}
    if bookmarks:
        places = [
            [leaves[mark.page], "/XYZ", "null", heights[mark.page] - mark.y, "null"]
            for mark in bookmarks
        ]
        root = file.reserve()
        file.fill(root, _outline(file, root, list(zip(bookmarks, places, strict=True))))
        catalog |= {"Outlines": root, "PageMode": "/UseOutlines"}
    return file.finish(catalog, info)


def _add_pages(
    file: PdfFile, resources: Resources, tree: Ref, drawings: Sequence[Drawing]
) -> list[Ref]:
    writer = ContentWriter(resources)
    fragments = [writer.read(drawing.items) for drawing in drawings]
    leaves = []
    # Pages that are alike, as those of backs may be, share their content.
    contents: dict[tuple[Fragment, float], dict[str, Any]] = {}
    for drawing, fragment in zip(drawings, fragments, strict=True):
        if (key := (fragment, drawing.height)) not in contents:
            content = f"1 0 0 -1 0 {number(drawing.height, 4)} cm\n{writer.write(fragment)}"
            stream = file.add_stream(content.encode("ascii"))
            contents[key] = {"Resources": resources.used_by(content), "Contents": stream}
        page = {
            "Type": "/Page",
            "Parent": tree,
            "MediaBox": [0, 0, drawing.width, drawing.height],
            **contents[key],
        }
        leaves.append(file.add(page))
    return leaves


def _outline(file: PdfFile, parent: Ref, marks: list[tuple[Bookmark, Any]]) -> dict[str, Any]:
    """Write the bookmarks below `parent`, and give the entries by which it holds them."""
    families: list[list[tuple[Bookmark, Any]]] = []
    for mark, place in marks:
        if not families or mark.level <= families[-1][0][0].level:
            families.append([])
        families[-1].append((mark, place))
    heads = [file.reserve() for _ in families]
    for index, ((mark, place), *children) in enumerate(families):
        entries = {"Title": string(mark.title), "Parent": parent, "Dest": place}
        if index:
            entries["Prev"] = heads[index - 1]
        if index + 1 < len(heads):
            entries["Next"] = heads[index + 1]
        file.fill(heads[index], entries | _outline(file, heads[index], children))
    return {"First": heads[0], "Last": heads[-1], "Count": len(marks)} if marks else {}

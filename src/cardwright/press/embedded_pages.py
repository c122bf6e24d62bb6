"""The page of another PDF as a form, for an SVG picture that shapes cannot hold."""

from io import BytesIO
from typing import Any

from pypdf import PdfReader
from pypdf.generic import IndirectObject, StreamObject

from cardwright.press.objects import PdfFile, Ref, numbers


def add_page(file: PdfFile, pdf: bytes) -> Ref:
    """Like a picture, the form fills the unit square."""
    page = PdfReader(BytesIO(pdf)).pages[0]
    copied: dict[int, Ref] = {}

    def copy(value: Any) -> Any:
        if isinstance(value, IndirectObject):
            if value.idnum not in copied:
                inner = copy(value.get_object())
                copied[value.idnum] = file.add(inner) if isinstance(inner, dict) else inner
            return copied[value.idnum]
        if isinstance(value, dict):
            entries = {key[1:]: copy(entry) for key, entry in value.items()}
            if not isinstance(value, StreamObject):
                return entries
            if entries.get("Filter") == "/FlateDecode":
                del entries["Filter"]
            return file.add_stream(value.get_data(), entries)
        if isinstance(value, list):
            return [copy(member) for member in value]
        value.write_to_stream(syntax := BytesIO())
        return syntax.getvalue().decode("ascii")

    width, height = float(page.mediabox.width), float(page.mediabox.height)
    form = {
        "Subtype": "/Form",
        "BBox": [0, 0, width, height],
        "Matrix": f"[{numbers(1 / width, 0, 0, 1 / height, 0, 0, decimals=10)}]",
        "Resources": copy(page["/Resources"]),
        # Isolated, so that its blend modes leave the card beneath alone.
        "Group": {"S": "/Transparency", "I": "true"},
    }
    contents: Any = page["/Contents"]
    return file.add_stream(contents.get_data(), form)

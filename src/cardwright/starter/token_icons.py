"""The icon files that a sheet's {tokens} name, which come into a project with its pictures."""

import re
from collections.abc import Iterable

from cardwright.cards.picture_names import PictureNames
from cardwright.documents import Document
from cardwright.project.bundled_icons import icon_key


def use_token_icons(documents: Iterable[Document], pictures: PictureNames) -> None:
    """Adds them to `pictures.used`."""
    written = " ".join(
        f"{document.data} {[mark.translations for mark in document.marks.values()]}"
        for document in documents
    )
    tokens = set(map(icon_key, re.findall(r"\{(\w[\w -]*)\}", written)))
    for file in pictures.files:
        icon = re.search(r"(?:^|/)[iI]cons/([^/]+)\.(?i:svg|png)$", file)
        if icon and icon_key(icon[1]) in tokens:
            pictures.used.add(file)

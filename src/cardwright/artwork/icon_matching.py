"""The bundled icon that fits a card's name, or that a cell names."""

import re

from cardwright.project.bundled_icons import icon_authors


def named_icon(text: str) -> str | None:
    """For "Stone bust", "stone_bust.svg" or "lorc/stone-bust"."""
    last = re.split(r"[/\\:]", text.strip().lower())[-1]
    name = "-".join(re.findall(r"[^\W_]+", re.sub(r"\.(svg|png|html)$", "", last)))
    return name if name in icon_authors() else None


def fitting_icon(name: str, *hints: str, language: str | None = None) -> str | None:
    """`hints` are the card's type and tags."""
    return next(filter(None, map(named_icon, (name, *hints))), None)

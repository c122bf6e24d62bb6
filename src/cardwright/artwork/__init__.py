"""Heraldry, scenes, SVG and photographs, as drawings."""

from cardwright.artwork.errors import ArtError
from cardwright.artwork.icon_matching import fitting_icon, named_icon
from cardwright.artwork.studio import Studio

__all__ = ["ArtError", "Studio", "fitting_icon", "named_icon"]

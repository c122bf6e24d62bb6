"""The kinds of element, each by the key that introduces it."""

from cardwright.layout.elements.arms import Arms
from cardwright.layout.elements.base import Element
from cardwright.layout.elements.group import GroupElement, Include
from cardwright.layout.elements.icon import Icon
from cardwright.layout.elements.path import Path
from cardwright.layout.elements.picture import Picture
from cardwright.layout.elements.repeat import Repeat
from cardwright.layout.elements.shape import ShapeElement
from cardwright.layout.elements.table import Table
from cardwright.layout.elements.text import Text

_KINDS = (Text, ShapeElement, Path, Picture, Arms, Icon, GroupElement, Include, Repeat, Table)
KINDS: dict[str, type[Element]] = {kind.KEY: kind for kind in _KINDS}

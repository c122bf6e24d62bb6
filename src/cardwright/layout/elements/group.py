"""`group`: elements placed within a box of their own. `include`: a shared part, as a group."""

from cardwright.drawing.model import Box
from cardwright.layout.canvas import Canvas
from cardwright.layout.elements.base import Compiler, Element, render_all
from cardwright.layout.expressions import Names
from cardwright.layout.properties import Values


class GroupElement(Element):
    KEY = "group"
    STRUCTURE = ("group",)

    def prepare(self, compiler: Compiler) -> None:
        self._children = compiler.elements(self.source["group"])

    def draw(self, canvas: Canvas, box: Box, values: Values, names: Names) -> None:
        render_all(self._children, canvas, box, names)


class Include(GroupElement):
    KEY = "include"
    STRUCTURE = ("include",)

    def prepare(self, compiler: Compiler) -> None:
        self._children = compiler.part(self.source["include"])

"""What all elements share: a condition, a place, a turn and a note."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar

from cardwright.artwork import ArtError
from cardwright.documents.work_limit import spend
from cardwright.drawing.model import Box, Item, Shape
from cardwright.layout.canvas import Canvas
from cardwright.layout.element_cache import ElementCache
from cardwright.layout.expressions import Names
from cardwright.layout.placing import PLACING, place, rotation
from cardwright.layout.properties import Values
from cardwright.layout.sources import Mistake, Source
from cardwright.problems import InputError

if TYPE_CHECKING:
    from cardwright.layout.compiler import Compiler

COMMON = ("if", "with", "style", "note", "rotate", *PLACING)


class Element:
    KEY: ClassVar[str]
    # The properties that this kind adds to the common ones.
    PROPERTIES: ClassVar[tuple[str, ...]] = ()
    # Its keys that are not plain properties, and that `prepare` reads.
    STRUCTURE: ClassVar[tuple[str, ...]] = ()
    # What it costs to draw one, in the steps of documents.effort.
    STEPS: ClassVar[int] = 20
    # Whether the same box and names always give the same drawing, and nothing else happens.
    REPEATABLE: ClassVar[bool] = True

    def __init__(self, source: Source, compiler: "Compiler") -> None:
        first_read = len(compiler.reads)
        self.source = source
        self.tools = compiler.tools
        self.condition = compiler.condition(source)
        self.bindings = compiler.bindings(source.entries("with"))
        self.properties = compiler.properties(source, self.property_names())
        self._places: dict[Box, Box] = self.tools.caches.new()
        self._moves = any(name in PLACING for name, _ in self.properties.varying)
        if not self.REPEATABLE:
            compiler.reads.append(None)
        self.prepare(compiler)
        reads = compiler.reads[first_read:]
        self._memory = (
            None if None in reads else ElementCache(filter(None, reads), self.tools.caches)
        )

    @classmethod
    def property_names(cls) -> Iterable[str]:
        own = () if cls.KEY in cls.STRUCTURE else (cls.KEY,)
        return (*own, "note", "rotate", *PLACING, *cls.PROPERTIES)

    def prepare(self, compiler: "Compiler") -> None:
        """Compile whatever the element holds."""

    def draw(self, canvas: Canvas, box: Box, values: Values, names: Names) -> None:
        raise NotImplementedError

    def scope(self, names: Names) -> Names | None:
        """The names that the element sees, or None if its condition leaves it out."""
        if self.condition and not self.condition(names):
            return None
        if self.bindings:
            spend(len(names) / 10)
            names = dict(names)
            for name, binding in self.bindings:
                names[name] = binding(names)
        return names

    def render(self, canvas: Canvas, parent: Box, names: Names) -> None:
        """Draw within `parent`. A mistake is recorded, and the other elements carry on."""
        if self._memory:
            self._memory.render(self._render_anew, canvas, parent, names)
        else:
            self._render_anew(canvas, parent, names)

    def _render_anew(self, canvas: Canvas, parent: Box, names: Names) -> None:
        spend(30)
        try:
            if (scope := self.scope(names)) is not None:
                values = self.properties(scope)
                self.put(canvas, self._place(values, parent), values, scope)
        except Mistake as mistake:
            canvas.mistakes.append(mistake.at(self.source))
        except ArtError as error:
            canvas.mistakes.append(self.blame(Mistake("art", error.message, error.fix)))
        except InputError as error:
            canvas.problems += error.problems

    def put(self, canvas: Canvas, box: Box, values: Values, names: Names) -> None:
        spend(self.STEPS)
        surface = canvas.layer() if values.get("rotate") else canvas
        if values.get("note"):
            surface.notes.append((values["note"], box))
        self.draw(surface, box, values, names)
        if surface is not canvas:
            canvas.merge(surface, rotation(values["rotate"], box))

    def blame(self, mistake: Mistake) -> Mistake:
        """Lay a mistake at what the element shows, and at the card's fields that gave it."""
        setting = self.properties.settings.get(self.KEY)
        return (
            mistake.at(setting.source, setting.card_fields) if setting else mistake.at(self.source)
        )

    def _place(self, values: Values, parent: Box) -> Box:
        if self._moves:
            return place(values, parent)
        if (box := self._places.get(parent)) is None:
            box = self._places[parent] = place(values, parent)
        return box


class Figure(Element):
    """An element that only its box and properties decide. Cards that agree share its items."""

    def prepare(self, compiler: "Compiler") -> None:
        self._drawn: dict[tuple[Any, ...], list[Item]] = self.tools.caches.new()

    def items(self, canvas: Canvas, box: Box, values: Values) -> list[Item]:
        raise NotImplementedError

    def draw(self, canvas: Canvas, box: Box, values: Values, names: Names) -> None:
        varying = [
            repr(values[name]) if name == self.KEY else values[name]
            for name, _ in self.properties.varying
        ]
        key = (box, canvas.page, canvas.bleed, *varying)
        if (items := self._drawn.get(key)) is None:
            items = self._drawn[key] = self.items(canvas, box, values)
        spend(sum(len(item.outline) for item in items if isinstance(item, Shape)))
        canvas.items += items


def render_all(elements: Iterable[Element], canvas: Canvas, box: Box, names: Names) -> None:
    for element in elements:
        element.render(canvas, box, names)

"""What all elements share, and the compiler that makes them ready to draw for any card.

The two call each other, since an element may hold others.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, ClassVar

from cardwright.artwork import ArtError
from cardwright.artwork.geometry import turning
from cardwright.documents.work_limit import spend
from cardwright.documents.yaml_tree import MAX_NESTING
from cardwright.drawing.model import Box, Item, Shape
from cardwright.layout.canvas import Canvas, Tools
from cardwright.layout.element_cache import ElementCache
from cardwright.layout.expressions import Names, is_expression
from cardwright.layout.fixed_words import CHOICES, TranslatedText
from cardwright.layout.library import Library, with_box_expanded
from cardwright.layout.placing import PLACING, place
from cardwright.layout.properties import Properties, Reader, Setting, Values, readers
from cardwright.layout.sources import Mistake, Source
from cardwright.problems import InputError, nearest, suggest

COMMON = ("if", "with", "style", "note", "rotate", *PLACING)
_AXES = (("left", "right", "width"), ("top", "bottom", "height"))
_MOST_ELEMENTS = 5000


class Element:
    KEY: ClassVar[str]
    # The properties that this kind adds to the common ones.
    PROPERTIES: ClassVar[tuple[str, ...]] = ()
    # Its keys that are not plain properties, and that `prepare` reads.
    STRUCTURE: ClassVar[tuple[str, ...]] = ()
    # What it costs to draw one, in the steps of documents.work_limit.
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
        caches = self.tools.caches
        self._cache = None if None in reads else ElementCache(filter(None, reads), caches)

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
        if self._cache:
            self._cache.render(self._render_anew, canvas, parent, names)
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
            middle = box.x + box.width / 2, box.y + box.height / 2
            canvas.extend(surface.moved(turning(values["rotate"], middle)))

    def blame(self, mistake: Mistake) -> Mistake:
        """Lay a mistake at what the element shows, and at the card's fields that gave it."""
        if setting := self.properties.settings.get(self.KEY):
            return mistake.at(setting.source, setting.card_fields)
        return mistake.at(self.source)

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


class Compiler:
    """Gathers `mistakes` and goes on. `names` are all the names that expressions read."""

    def __init__(self, library: Library, tools: Tools, kinds: Mapping[str, type[Element]]) -> None:
        self.tools, self._kinds = tools, kinds
        self.mistakes: list[Mistake] = []
        self.names: set[str] = set()
        # Every name and entry that was read so far; None for whatever else a drawing depends on.
        self.reads: list[tuple[str, str] | None] = []
        self._library = library
        self._readers = readers(library.palette, tools.typesetter.fonts.families)
        self._including: list[str] = []
        self._count = self._depth = 0
        # For each name that `with` or `as` has given, the card's fields behind it.
        self._origins: dict[str, tuple[str, ...]] = {}

    def elements(self, sources: Source) -> list[Element]:
        elements = []
        for source in sources.members():
            self._count += 1
            self._depth += 1
            outer = self._origins
            try:
                if self._depth > MAX_NESTING:
                    message = f"Elements are nested past the limit of {MAX_NESTING} levels."
                    raise Mistake("limit", message, "Include fewer parts in one another.")
                if self._count > _MOST_ELEMENTS:
                    break
                if self._count == _MOST_ELEMENTS:
                    message = f"With its parts, this template has {_MOST_ELEMENTS:,} elements."
                    raise Mistake("layout", message, "Include fewer.")
                elements.append(self._kind(source)(source, self))
            except Mistake as mistake:
                self.mistakes.append(mistake.at(source))
            finally:
                self._depth -= 1
            self._origins = outer
        return elements

    def part(self, source: Source) -> list[Element]:
        name, parts = source.value, self._library.parts
        if name not in parts:
            fix = suggest(name, parts) or "Define it under `parts`."
            raise Mistake("part", f"There is no part '{name}'.", fix, source)
        if name in self._including:
            circle = " -> ".join([*self._including[self._including.index(name) :], name])
            message = f"These parts include one another in a circle: {circle}."
            raise Mistake("part", message, "Remove one `include`.", source)
        self._including.append(name)
        elements = self.elements(parts[name])
        self._including.pop()
        return elements

    def setting(self, source: Source, read: Reader | None = None, in_text: bool = False) -> Setting:
        if translator := self.tools.translator if in_text else None:
            setting: Setting = TranslatedText(source, read, translator)
        else:
            setting = Setting(source, read, in_text)
        self.names.update(name for one in setting.expressions for name, _ in one.reads)
        self.reads += (read for one in setting.expressions for read in one.reads)
        fields: list[str] = []
        for name, entry in (shown for one in setting.expressions for shown in one.shows):
            fields += [entry] if name in ("card", "role") and entry else self._origins.get(name, ())
        setting.card_fields = tuple(dict.fromkeys(fields))
        if translator and fields:
            self.reads.append(("card", CHOICES))
        return setting

    def derive(self, name: str, setting: Setting | None) -> None:
        """Within the present element, `name` holds something that came from `setting`."""
        self._origins = self._origins | {name: setting.card_fields if setting else ()}

    def condition(self, element: Source) -> Setting | None:
        if "if" not in element.value:
            return None
        source = element["if"]
        if isinstance(source.value, str) and not is_expression(source.value):
            source = replace(source, value=f"{{{{ {source.value} }}}}")
        return self.setting(source)

    def bindings(self, sources: Mapping[str, Source]) -> list[tuple[str, Setting]]:
        bindings = []
        for name, source in sources.items():
            bindings.append((name, setting := self.setting(source)))
            self.derive(name, setting)
        return bindings

    def properties(self, element: Source, wanted: Iterable[str]) -> Properties:
        """The element's own, over those of its styles. A style's others are for other kinds."""
        own, styled = with_box_expanded(element), {}
        if "style" in own:
            try:
                styled = self._library.styled(own["style"])
            except Mistake as mistake:
                self.mistakes.append(mistake)
        sources = styled | own
        for near, far, extent in _AXES:
            if near in sources and far in sources and extent in sources:
                spare = next((key for key in (far, near, extent) if key not in own), None)
                if spare is None:
                    message = f"`{near}`, `{far}` and `{extent}` are all given."
                    raise Mistake("layout", message, "Leave one out.", own[far])
                del sources[spare]
        settings = []
        for name in wanted:
            try:
                if name in sources:
                    settings.append((name, self.setting(sources[name], self._readers[name])))
            except Mistake as mistake:
                self.mistakes.append(mistake)
        return Properties(settings, self.mistakes)

    def _kind(self, source: Source) -> type[Element]:
        keys = [key for key in source.value if key in self._kinds]
        if not keys:
            fix = f"Give it one of: {', '.join(self._kinds)}."
            raise Mistake("layout", "This element does not say what it is.", fix)
        if len(keys) > 1:
            message = f"This element is both `{keys[0]}` and `{keys[1]}`."
            raise Mistake("layout", message, "Start each element with a dash.", source[keys[1]])
        kind = self._kinds[keys[0]]
        accepted = {kind.KEY, *COMMON, *kind.PROPERTIES, *kind.STRUCTURE}
        for key in source.value:
            if key not in accepted:
                takes = f"It takes: {', '.join(sorted(accepted))}."
                fix = suggest(key, accepted) if nearest(key, accepted) else takes
                message = f"A `{kind.KEY}` element has no `{key}`."
                self.mistakes.append(Mistake("layout", message, fix, source[key]))
        return kind

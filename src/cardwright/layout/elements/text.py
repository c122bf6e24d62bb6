"""`text`: one paragraph, or a list of them, with dividers, that are fitted together."""

from typing import Any

from cardwright.documents.work_limit import spend
from cardwright.drawing.model import Box, Colour, Item, Shape
from cardwright.drawing.outlines import rectangle
from cardwright.layout.canvas import Canvas
from cardwright.layout.elements.base import Compiler, Element
from cardwright.layout.expressions import Names
from cardwright.layout.paints import flat
from cardwright.layout.placing import PLACING, place
from cardwright.layout.properties import Setting, Values
from cardwright.layout.sources import Mistake
from cardwright.layout.text import Gap, Paragraph, TextError, TextStyle
from cardwright.layout.text.model import Fitted
from cardwright.layout.text_effects import EFFECTS, beneath

_COLOURS = ("colour", "bold_colour", "icon_colour")
_RED, _PALE_RED = Colour(0.8, 0.05, 0.05), Colour(1.0, 0.7, 0.67)
# A paragraph or a divider: its element, its own properties, the names that it sees, and its part.
_Member = tuple[Element, Values, Names, Paragraph | Gap]


def text_style(values: Values) -> TextStyle:
    given = {name: values[name] for name in TextStyle._fields if name in values}
    for name in _COLOURS:
        if name in given:
            if given[name] is None:
                raise Mistake("colour", f"Text cannot have `{name}: none`.", "Give it a colour.")
            given[name] = flat(given[name])
    if given.get("sizes"):
        given["size"] = given["sizes"][0]
    return TextStyle(**given)


class Text(Element):
    KEY = "text"
    PROPERTIES = (*TextStyle._fields, "valign", *EFFECTS)
    STRUCTURE = ("text",)

    def prepare(self, compiler: Compiler) -> None:
        self._styles: dict[tuple[Any, ...], TextStyle] = self.tools.caches.new()
        self._restyled = [name for name, _ in self.properties.varying if name in TextStyle._fields]
        self._children: list[Element] | None = None
        content = self.source["text"]
        if not isinstance(content.value, list):
            self.wording = compiler.setting(content, _written, in_text=True)
            return
        self._children = compiler.elements(content)
        for child in self._children:
            given = child.source.value
            if not isinstance(child, Text):
                if "height" not in child.properties.settings:
                    message = "Between paragraphs, an element needs a `height`."
                    raise Mistake("layout", message, source=child.source)
            elif child._children is not None or any(key in given for key in (*PLACING, "rotate")):
                message = "A paragraph takes its place from the text that holds it."
                raise Mistake("layout", message, "Make it an element of its own.", child.source)

    def draw(self, canvas: Canvas, box: Box, values: Values, names: Names) -> None:
        members = self._members(values, names)
        if not members:
            return
        parts = [part for _, _, _, part in members]
        spend(10 * sum([len(part.text) for part in parts if isinstance(part, Paragraph)]))
        try:
            fitted = self.tools.typesetter.fit(parts, box, values.get("valign", "top"))
        except TextError as error:
            if error.overflowing:
                canvas.overflows += _marked(error.overflowing, box)
            raise self._blamed(error, [member[0] for member in members]) from None
        if any("outline" in own or "shadow" in own for own in (values, *(m[1] for m in members))):
            effects = [{**values, **member[1]} for member in members]
            canvas.items += beneath(fitted.items, list(zip(effects, fitted.boxes, strict=True)))
        canvas.items += fitted.items
        for (element, own, scope, _), room in zip(members, fitted.boxes, strict=True):
            if not isinstance(element, Text):
                element.put(canvas, place(own, room), own, scope)
                continue
            canvas.writing.append((element.wording, room))
            if element is not self and own.get("note"):
                canvas.notes.append((own["note"], room))

    def _members(self, values: Values, names: Names) -> list[_Member]:
        """What there is to set. Blank paragraphs go, and so do dividers with nothing to divide."""
        if self._children is None:
            if not (text := self.wording(names)):
                return []
            return [(self, values, names, Paragraph(text, self._style(self, values, values)))]
        members: list[_Member] = []
        for child in self._children:
            spend(30)
            if (scope := child.scope(names)) is None:
                continue
            own = child.properties(scope)
            if isinstance(child, Text):
                if text := child.wording(scope):
                    style = child._style(self, values, own)
                    members.append((child, own, scope, Paragraph(text, style)))
            elif members and isinstance(members[-1][3], Paragraph):
                members.append((child, own, scope, Gap(own["height"].points)))
        return members[:-1] if members and isinstance(members[-1][3], Gap) else members

    def _style(self, holder: "Text", inherited: Values, own: Values) -> TextStyle:
        key = (*map(inherited.get, holder._restyled), *map(own.get, self._restyled))
        if (style := self._styles.get(key)) is None:
            # A paragraph's own `size` beats the `sizes` of the text that holds it.
            sized = {"sizes": ()} if "size" in own else {}
            style = self._styles[key] = text_style({**inherited, **sized, **own})
        return style

    def _blamed(self, error: TextError, elements: list[Element]) -> Mistake:
        at_fault = elements if error.paragraph is None else [elements[error.paragraph]]
        wordings: list[Setting] = [one.wording for one in at_fault if isinstance(one, Text)]
        fields = dict.fromkeys(field for wording in wordings for field in wording.card_fields)
        source = wordings[0].source if len(wordings) == 1 else self.source
        return Mistake(error.rule, error.message, error.fix, source, tuple(fields))


def _marked(text: Fitted, box: Box) -> list[Item]:
    """With its box outlined, and what lies outside on a red that it can be read against."""
    grounds = [
        Shape(rectangle(part), _RED if sum(colour) > 1.5 else _PALE_RED)
        for part, colour in text.excess
    ]
    return [*grounds, Shape(rectangle(box), None, _RED, 0.6), *text.items]


def _written(value: Any) -> str:
    return "" if value is None else str(value).strip()

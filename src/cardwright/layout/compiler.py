"""A template's elements, checked and made ready to draw for any number of cards."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from cardwright.documents.yaml_tree import MAX_NESTING
from cardwright.layout.canvas import Tools
from cardwright.layout.elements import KINDS
from cardwright.layout.elements.base import COMMON, Element
from cardwright.layout.expressions import is_expression
from cardwright.layout.fixed_words import CHOICES, TranslatedText
from cardwright.layout.library import Library, unboxed
from cardwright.layout.properties import Properties, Reader, Setting, readers
from cardwright.layout.sources import Mistake, Source
from cardwright.problems import nearest, suggest

_AXES = (("left", "right", "width"), ("top", "bottom", "height"))
_MOST_ELEMENTS = 5000


class Compiler:
    """Gathers `mistakes` and goes on. `names` are all the names that expressions read."""

    def __init__(self, library: Library, tools: Tools) -> None:
        self.tools = tools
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
        own, styled = unboxed(element), {}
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
        keys = [key for key in source.value if key in KINDS]
        if not keys:
            fix = f"Give it one of: {', '.join(KINDS)}."
            raise Mistake("layout", "This element does not say what it is.", fix)
        if len(keys) > 1:
            message = f"This element is both `{keys[0]}` and `{keys[1]}`."
            raise Mistake("layout", message, "Start each element with a dash.", source[keys[1]])
        kind = KINDS[keys[0]]
        accepted = {kind.KEY, *COMMON, *kind.PROPERTIES, *kind.STRUCTURE}
        for key in source.value:
            if key not in accepted:
                close = nearest(key, accepted)
                fix = (
                    suggest(key, accepted) if close else f"It takes: {', '.join(sorted(accepted))}."
                )
                message = f"A `{kind.KEY}` element has no `{key}`."
                self.mistakes.append(Mistake("layout", message, fix, source[key]))
        return kind

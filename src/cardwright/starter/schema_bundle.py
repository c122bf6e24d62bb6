"""Make one JSON Schema of several, so that an editor has nothing to look up."""

from collections.abc import Mapping
from typing import Any

Json = dict[str, Any]

# Their values are data, in which a key such as `$ref` means nothing.
_DATA = ("const", "enum", "default", "examples")
# Their keys are names that the user chose.
_NAMED = ("properties", "patternProperties", "dependentSchemas", "$defs", "definitions")


class Bundle:
    """`resources` holds, by address, all that a `$ref` may name. `hints` are a kind's names."""

    def __init__(self, resources: Mapping[str, Any], hints: Mapping[str, list[str]] = {}) -> None:
        self._resources, self._hints = resources, hints
        self._places: dict[str, str] = {}
        self._definitions: Json = {}

    def reference(self, address: str, pointer: str = "") -> str:
        """Where a resource lies in the bundle. It is taken in when first asked for."""
        if address not in self._places:
            stem = address.rpartition(":")[2].removesuffix(".json")
            place = "".join(letter for letter in stem if letter.isascii() and letter.isalnum())
            while not place or place in self._places.values():
                place += "_"
            self._places[address] = place
            self._definitions[place] = self.local(self._resources[address], address)
        return f"#/$defs/{self._places[address]}{pointer}"

    def local(self, schema: Any, home: str) -> Any:
        """A schema from the resource `home`, with references that stay inside the bundle."""
        if isinstance(schema, list | tuple):
            return [self.local(member, home) for member in schema]
        if not isinstance(schema, Mapping):
            return schema
        copy: Json = {}
        for key, value in schema.items():
            if key == "$ref":
                address, _, pointer = value.partition("#")
                address = address.removeprefix("./")
                own = address in ("", self._resources[home].get("$id"))
                copy[key] = self.reference(home if own else address, pointer)
            elif key in _NAMED:
                copy[key] = {name: self.local(member, home) for name, member in value.items()}
            elif key in _DATA:
                copy[key] = value
            elif key not in ("$id", "$schema", "$anchor", "$comment") and key[:2] != "x-":
                copy[key] = self.local(value, home)
        if "x-choices" in schema:
            copy["anyOf"] = [{"enum": schema["x-choices"]}, {"pattern": r"\{[{%]"}]
        # Offered but not enforced: a name that is added later must not show as a mistake.
        if names := self._hints.get(str(schema.get("x-art"))):
            copy["examples"] = names
        return copy

    def whole(self, root: Json) -> Json:
        return {**root, "$defs": self._definitions}

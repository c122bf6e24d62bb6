"""The JSON Schema of each kind of YAML file in a project, as an editor needs it."""

import json
from collections.abc import Iterator, Mapping
from copy import deepcopy
from importlib.resources import files
from typing import Any, NamedTuple

from cardwright.artwork.catalogue import Catalogue
from cardwright.artwork.schemas import FIT, POINT, SCENE
from cardwright.cards import VOCABULARY_URI
from cardwright.cards.manifest import Manifest, shipped_schema
from cardwright.cards.type_schemas import CARD_URI, read_type_schemas
from cardwright.documents import read_own_text, read_schema_file
from cardwright.engine.rules import Rules
from cardwright.layout.looks import look_names
from cardwright.layout.schemas import schema_data
from cardwright.press import kit, settings
from cardwright.problems import InputError
from cardwright.project import shown
from cardwright.project.bundled_icons import common_icons
from cardwright.starter.schema_bundle import Bundle, Json

_COMBINING = {"$ref", "allOf", "anyOf", "oneOf", "if", "dependentSchemas"}
_PRINT_HELP: dict[str, Json] = {
    "paper": {"description": "A paper, or a list of them.", "examples": list(settings.PAPERS)},
    "mode": {"description": "How backs are printed.", "enum": ["fronts", "duplex", "gutterfold"]},
    "flip": {"description": "The edge that a sheet is turned on.", "enum": ["long", "short"]},
    "orientation": {"enum": ["auto", "portrait", "landscape"]},
    "theme": {"examples": ["colour", "low-ink"]},
    "card_size": {"examples": shipped_schema("game")["$defs"]["size"]["anyOf"][0]["enum"]},
}


class EditorSchema(NamedTuple):
    """`patterns` are the files that it is for. One that starts with ! is an exception."""

    name: str
    patterns: list[str]
    schema: Json


def shared_schemas() -> Iterator[EditorSchema]:
    printing, kits = "layouts/*/print.yaml", "layouts/*/kit/kit.yaml"
    layouts = ["layouts/**/*.yaml", f"!{printing}", f"!{kits}"]
    yield EditorSchema("layout", layouts, _alone(schema_data("layout")))
    known: Any = settings.SCHEMA["properties"]
    helped = {name: {**value, **_PRINT_HELP.get(name, {})} for name, value in known.items()}
    # A file of nothing but comments is null.
    whole = {**settings.SCHEMA, "type": ["object", "null"], "properties": helped}
    yield EditorSchema("print", [printing], {"title": "Print settings", **whole})
    yield EditorSchema("kit", [kits], {"title": "Kit", **kit.SCHEMA})
    yield EditorSchema("table", ["carddb/*/table.yaml"], _alone(_packaged("web", "table")))


def game_schemas(manifest: Manifest, rules: Rules | None) -> Iterator[EditorSchema]:
    """Raises InputError if a type's schema is broken. The cards themselves may be."""
    game = manifest.folder.name
    resources, hints = _resources(manifest, rules), _hints(manifest)
    types = list(manifest.document.data["types"]) if manifest.has_schemas else []

    def within(folder: str) -> list[str]:
        return [f"carddb/{game}/{folder}/**/*.{ending}" for ending in ("yaml", "yml")]

    if types:
        bundle = Bundle(resources, hints)
        card = _card(bundle, resources, types)
        cards = {"title": "Cards", "type": ["array", "null"], "items": card}
        yield EditorSchema(f"{game}.cards", within("cards"), bundle.whole(cards))

    bundle = Bundle(resources)
    if rules:
        resources["game"]["properties"]["rules"]["properties"]["options"] = {"$ref": "options"}
    root = {"title": "game.yaml", "$ref": bundle.reference("game")}
    yield EditorSchema(f"{game}.game", [f"carddb/{game}/game.yaml"], bundle.whole(root))
    if not types:
        sheets = _alone(shipped_schema("spreadsheet"))
        yield EditorSchema(f"{game}.spreadsheet", [f"carddb/{game}/spreadsheet.yaml"], sheets)

    if rules:
        bundle = Bundle(resources, hints)
        parts = resources["scenarios"]["$defs"]
        # A scenario gives only the options that it changes.
        resources["options"] = {**resources["options"], "required": []}
        parts["options"]["$ref"] = "options"
        parts["scenario"]["properties"]["position"]["$ref"] = "position"
        whole = bundle.whole({"title": "Scenarios", "$ref": bundle.reference("scenarios")})
        if types:
            whole["$defs"]["scenarios"]["$defs"]["cards"]["items"] = _card(bundle, resources, types)
        yield EditorSchema(f"{game}.scenarios", within("checks"), whole)


def _packaged(folder: str, name: str) -> Any:
    """Read as a file, since the module that uses it takes a tenth of a second to import."""
    return json.loads(files("cardwright").joinpath(f"{folder}/{name}.schema.json").read_bytes())


def _alone(schema: Json) -> Json:
    bundle = Bundle({"layout": schema})
    return bundle.whole({"title": schema["title"], "$ref": bundle.reference("layout")})


def _resources(manifest: Manifest, rules: Rules | None) -> Json:
    project, folder = manifest.project, manifest.folder
    vocabulary = rules.vocabulary if rules else None
    if manifest.has_schemas and (
        problems := read_type_schemas(project, folder, manifest.document, vocabulary)[1]
    ):
        raise InputError(problems)
    resources = {
        file.name: read_schema_file(read_own_text(project, file), shown(file)).data
        for file in sorted((folder / "schema").glob("[!.]*.json"))
    }
    resources["game"] = deepcopy(shipped_schema("game"))
    resources["game"]["properties"]["look"]["examples"] = look_names(project)
    resources[CARD_URI] = deepcopy(shipped_schema("card"))
    resources[CARD_URI]["properties"]["art"] |= {
        "properties": {"file": {"type": "string"}, "focus": POINT, "fit": FIT, **SCENE},
        "additionalProperties": False,
    }
    if rules:
        resources["scenarios"] = _packaged("playtest/scenarios", "scenarios")
        resources["position"] = rules.position_schema()
        resources["options"] = rules.vocabulary.options_schema()
        resources[VOCABULARY_URI] = rules.vocabulary.schema()
    return resources


def _hints(manifest: Manifest) -> dict[str, list[str]]:
    project, game = manifest.project, manifest.folder.name
    catalogue = Catalogue(project, game)
    hints = {
        kind: list(catalogue.section(f"{kind}s")) for kind in ("backdrop", "palette", "costume")
    }
    return hints | {"icon": sorted({*common_icons(), *catalogue.own_icons()})}


def _card(bundle: Bundle, resources: Mapping[str, Any], types: list[str]) -> Json:
    """A card's `type` picks its schema, so that a mistake is told by that type alone."""
    if len(types) == 1:
        return _of_type(bundle, resources, types[0])
    return {
        "type": "object",
        "required": ["name", "type"],
        "properties": {"type": {"enum": types}, "name": {"type": "string"}},
        "allOf": [
            {
                "if": {"required": ["type"], "properties": {"type": {"const": kind}}},
                "then": _of_type(bundle, resources, kind),
            }
            for kind in types
        ],
    }


def _of_type(bundle: Bundle, resources: Mapping[str, Any], kind: str) -> Json:
    """Flat where it can be: older editors do not know `unevaluatedProperties`."""
    own = dict(resources[f"{kind}.json"])
    if own.get("$ref") == CARD_URI:
        del own["$ref"]
    own.pop("$defs", None)
    schema: Json = bundle.local(own, f"{kind}.json")
    fields = schema.setdefault("properties", {})
    for name in resources[CARD_URI]["properties"]:
        common = {"$ref": bundle.reference(CARD_URI, f"/properties/{name}")}
        fields[name] = {"allOf": [common, fields[name]]} if name in fields else common
    fields["type"] = {"const": kind}
    schema["required"] = list(dict.fromkeys(["name", *schema.get("required", ())]))
    if "additionalProperties" not in schema:
        closing = "unevaluated" if _COMBINING & schema.keys() else "additional"
        schema[f"{closing}Properties"] = schema.pop("unevaluatedProperties", False)
    return {**schema, "type": "object"}

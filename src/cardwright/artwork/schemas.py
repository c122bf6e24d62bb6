"""What a card's `art` and the data files under art/ may say.

`x-art` marks a text that names something, which the catalogue then looks up.
"""

from functools import cache
from typing import Any

from cardwright.artwork.costumes import TIERS
from cardwright.artwork.figures import POSES
from cardwright.artwork.heraldry import DIVISIONS, ORDINARIES
from cardwright.artwork.scenery import KINDS, STYLES, WEATHER
from cardwright.artwork.scenery.sky import BODIES
from cardwright.documents import Schema

Json = dict[str, Any]


def _keys(*required: str, **properties: Json) -> Json:
    closed = {"type": "object", "additionalProperties": False}
    return {**closed, "properties": properties, "required": list(required)}


def _name(kind: str) -> Json:
    return {"type": "string", "minLength": 1, "x-art": kind}


def _number(low: float, high: float, kind: str = "number") -> Json:
    return {"type": kind, "minimum": low, "maximum": high}


def _list(item: Json, least: int, most: int) -> Json:
    return {"type": "array", "items": item, "minItems": least, "maxItems": most}


def _one_or_more(item: Json) -> Json:
    return {"anyOf": [item, _list(item, 0, 12)]}


def _part(kinds: Json) -> Json:
    return _keys("kind", "tincture", kind={"enum": list(kinds)}, tincture=_name("tincture"))


_COLOUR = _name("colour")
_FLAG = {"type": "boolean"}
POINT = _list(_number(0, 1), 2, 2)
FIT = {"enum": ["cover", "contain"]}
_SKY = {"sky": {"enum": list(BODIES)}, "weather": _one_or_more({"enum": list(WEATHER)})}
_LAYER = _keys(
    "kind",
    kind={"enum": list(KINDS)},
    y=_number(0, 120),
    height=_number(1, 150),
    depth=_number(0, 1),
    count=_number(1, 100, "integer"),
    clear=_number(0, 300),
    x=_number(0, 1),
    style={"enum": list(STYLES)},
    icon=_name("icon"),
    colour=_name("shade"),
) | {
    "if": {"properties": {"kind": {"const": "icons"}}, "required": ["kind"]},
    "then": {"required": ["icon"]},
}
_FIGURE: dict[str, Json] = {
    "figure": _name("icon"),
    "wears": _one_or_more(_name("costume")),
    "pose": {"enum": list(POSES)},
    "scale": _number(0.1, 3),
    "x": _number(0, 1),
    "lift": _number(-100, 100),
    "turn": _number(-360, 360),
    "flip": _FLAG,
    "footing": _FLAG,
    "count": _number(1, 7, "integer"),
    "depth": _number(0, 1),
    **{key: _name("shade") for key in ("finish", "glow", "cloth", "trim", "skin", "hair")},
}
_COMPANION = _keys(**_FIGURE) | {"anyOf": [{"required": ["figure"]}, {"required": ["wears"]}]}
SCENE = {
    **_FIGURE,
    **_SKY,
    "backdrop": _name("backdrop"),
    "palette": _name("palette"),
    "sky_at": POINT,
    "with": _list(_COMPANION, 0, 6),
    "layers": _list(_LAYER, 0, 20),
    "seed": {"type": "string"},
}
_STROKE = _keys(
    "paint", paint=_name("paint"), path=_name("path"), both=_name("path"), tier={"enum": TIERS}
) | {"oneOf": [{"required": ["path"]}, {"required": ["both"]}]}
_ARMS = _keys(
    field=_name("tincture"),
    division=_part(DIVISIONS),
    ordinary=_part(ORDINARIES),
    charge=_keys(
        "icon",
        "tincture",
        icon=_name("icon"),
        tincture=_name("tincture"),
        count={"enum": [1, 2, 3]},
    ),
    picture=_name("picture"),
    rim=_name("tincture"),
) | {"oneOf": [{"required": ["field"]}, {"required": ["picture"]}]}

# For each key that holds named things: the file that it stands in, and the form of one thing.
SECTIONS: dict[str, tuple[str, Json]] = {
    "palettes": (
        "palettes.yaml",
        _keys(
            "sky", "land", "light", "accent",
            sky=_list(_COLOUR, 3, 3), land=_list(_COLOUR, 3, 3), light=_COLOUR, accent=_COLOUR,
            body={"enum": list(BODIES)}, stars=_FLAG,
        ),
    ),
    "backdrops": (
        "backdrops.yaml",
        _keys(
            "layers",
            layers=_list(_LAYER, 0, 30), pose={"enum": list(POSES)}, indoors=_FLAG,
            ground=_number(40, 110), **_SKY,
        ),
    ),
    "costumes": (
        "costumes.yaml",
        _keys("tier", "parts", tier={"enum": TIERS}, parts=_list(_STROKE, 1, 40)),
    ),
    "arms": ("heraldry.yaml", _ARMS),
    "authors": ("icons/credits.yaml", {"type": "array", "items": {"type": "string"}}),
}  # fmt: skip


@cache
def section_schema(section: str) -> Schema:
    named = {"type": "object", "additionalProperties": SECTIONS[section][1]}
    return Schema(_keys("format", section, format={"const": 1}, **{section: named}))


@cache
def scene_schema() -> Schema:
    return Schema(_keys(**SCENE))


@cache
def file_schema() -> Schema:
    return Schema(_keys("file", file={"type": "string", "minLength": 1}, focus=POINT, fit=FIT))

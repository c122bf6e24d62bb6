"""The table as one HTML page that loads nothing."""

import hashlib
import json
import re
from base64 import b64encode
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment
from markupsafe import Markup

from cardwright.project.folders import BUNDLED
from cardwright.project.writing import CHECKSUM, with_checksum

_STATIC = Path(__file__).with_name("static")
_FONTS = (
    ("Page", 400, "barlow-semi-condensed/BarlowSemiCondensed-Medium.ttf"),
    ("Page", 700, "barlow-semi-condensed/BarlowSemiCondensed-Bold.ttf"),
    ("Title", 700, "alegreya/Alegreya-Bold.ttf"),
)
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./([\w-]+)\.js";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function|class|const) ([\w$]+))", re.MULTILINE)


def table_page(title: str, **embedded: Any) -> bytes:
    """It is given a `game`, that and `replays`, or the `server` to ask."""
    page = Environment(autoescape=True).from_string(_own("page.html"))
    text = page.render(
        title=title,
        checksum=CHECKSUM,
        policy=policy(served="server" in embedded),
        style=Markup(_style()),
        # No text of a game can end the element, or open a comment in it.
        data=Markup(json.dumps(embedded, separators=(",", ":")).replace("<", "\\u003c")),
        worker=Markup(_joined("worker")),
        script=Markup(_joined("main")),
    )
    return with_checksum(text.encode("utf-8", "replace"))


def policy(*, served: bool) -> str:
    digest = b64encode(hashlib.sha256(_joined("main").encode()).digest()).decode()
    return (
        f"default-src 'none'; script-src 'sha256-{digest}' 'wasm-unsafe-eval'; worker-src blob:;"
        " img-src data: blob:; font-src data:; style-src 'unsafe-inline'; base-uri 'none'"
    ) + "; connect-src 'self'" * served


@cache
def _joined(entry: str) -> str:
    """A module with all that it imports, as one script. A browser imports nothing from a file."""
    scripts: dict[str, str] = {}

    def add(name: str) -> None:
        source = _own(f"{name}.js")
        for _, other in _IMPORT.findall(source):
            if other not in scripts:
                add(other)
        names = ", ".join(exported for _, exported in _EXPORT.findall(source))
        body = _EXPORT.sub(r"\1", _IMPORT.sub(r'const \1 = modules["\2"];', source))
        scripts[name] = f'modules["{name}"] = (() => {{\n{body}return {{ {names} }};\n}})();\n'

    add(entry)
    return f'"use strict";\nconst modules = {{}};\n{"".join(scripts.values())}'


@cache
def _style() -> str:
    faces = (
        f"@font-face {{ font-family: {family}; font-weight: {weight};"
        " src: url(data:font/ttf;base64,"
        f"{b64encode((BUNDLED / 'fonts' / file).read_bytes()).decode()}); }}"
        for family, weight, file in _FONTS
    )
    return "\n".join([_own("page.css"), _own("table.css"), *faces])


def _own(name: str) -> str:
    return (_STATIC / name).read_text(encoding="utf-8")

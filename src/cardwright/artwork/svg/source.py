"""An SVG file made fit for the renderer: within the limits, and with no link to anything else."""

import base64
import re
from dataclasses import dataclass
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

from cardwright.artwork.errors import ArtError
from cardwright.artwork.photographs import embedded_bitmap

EXPORT_AGAIN = "Export it again as plain SVG, or as PNG."
_ELEMENT_LIMIT = 50_000
_DEPTH_LIMIT = 60
_SVG = "{http://www.w3.org/2000/svg}"
_LINKS = ("href", "{http://www.w3.org/1999/xlink}href")
_DATA = re.compile(r"data:([^,]*),(.*)", re.DOTALL)
_OUTSIDE = re.compile(r"""@import|url\(\s*["']?(?![\s"'#]|data:)[^)]*\)""")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
# What browsers draw and the renderer passes over.
_NEWER_CSS = re.compile(
    r"\b(?:var|calc|oklch|oklab|lab|lch|hwb|color|color-mix|light-dark|circle|ellipse|inset|polygon)\("
    r"|:(?:nth-[\w-]+|last-child|not|is|has)\b|@media|transform-box:\s*fill-box|non-scaling-stroke"
    r"|\b(?:translate|scale)(?:[XYZ]|3d)\(|\b(?:translate|rotate)\([^)]*\d(?:%|em|turn|rad)"
)
_FILTER = re.compile(r'\bfilter\s*[:=][\s"]*(?![\s"]|none)')
_WITH_ALPHA = re.compile(r"(?i)\b(rgb|hsl)a?\(([^()/]+)/\s*(\d*\.?\d+)(%?)\s*\)")
_TRANSFORM = re.compile(r"\b(?:translate|rotate|skew[XY])\([^()]*\)")
_FONT = re.compile(r"(\bfont(?:-family)?\s*:)([^;}!]+)")
_GENERIC = re.compile(r"(?i)(?:sans-)?serif|sans|monospace|cursive|fantasy|system-ui")
_STAND_INS = (
    (r"mono|courier|consol", "DejaVu Sans Mono"),
    (r"sans|system-ui|arial|helvet|verdana|tahoma|segoe|calibri|roboto|myriad|inter\b", "Rubik"),
    (r"", "Libertinus Serif"),
)


@dataclass(frozen=True)
class Source:
    """`fonts` has each list of families that its text asks for, and `losses` what is left out."""

    name: str
    text: str
    view_box: tuple[str, ...]
    has_text: bool
    needs_pixels: bool
    fonts: tuple[tuple[str, ...], ...]
    losses: tuple[str, ...]


def read_source(content: bytes, name: str) -> Source:
    return _Reader(name).read(content, 0)


class _Reader:
    def __init__(self, name: str) -> None:
        self._name = name
        self._count = 0
        self._needs_pixels = False
        self._tags: set[str] = set()
        self._ids: set[str] = set()
        self._fonts: dict[tuple[str, ...], None] = {}
        self._losses: dict[str, None] = {}

    def read(self, content: bytes, depth: int) -> Source:
        try:
            root = fromstring(content.lstrip())
        except (ParseError, ValueError, LookupError) as error:
            raise ArtError(
                f"The picture '{self._name}' is broken: {error}.", EXPORT_AGAIN
            ) from error
        if _tag(root) != "svg":
            raise ArtError(f"The picture '{self._name}' is not SVG.", EXPORT_AGAIN)
        by_id = {one.attrib["id"]: one for one in root.iter() if "id" in one.attrib}
        self._ids.update(key for key, one in by_id.items() if not _tag(one).startswith("{"))
        self._measure(root, by_id, depth)
        styles = " ".join(f"{one.get('style', '')};{_sheet(one)};" for one in root.iter())
        variables: dict[str, set[str]] = {}
        for variable, value in re.findall(r"(--[\w-]+)\s*:([^;}]+)", styles):
            variables.setdefault(variable, set()).add(value.strip())
        for element in root.iter():
            self._mend(element, variables, depth)
        if any(_unseen_text(one) for one in root.iter() if _tag(one) != "switch"):
            self._lose("flowed text or HTML", "Convert it to paths.")
        text = tostring(root, encoding="unicode")
        has_text = "text" in self._tags
        pixels = self._needs_pixels or _FILTER.search(text)
        view_box = tuple(root.get("viewBox", "").split())
        fonts = tuple(self._fonts) if has_text else ()
        return Source(self._name, text, view_box, has_text, bool(pixels), fonts, (*self._losses,))

    def _measure(self, element: Element, by_id: dict[str, Element], depth: int) -> None:
        """What `use` repeats is counted each time."""
        self._count += 1
        if self._count > _ELEMENT_LIMIT or depth > _DEPTH_LIMIT:
            message = f"The picture '{self._name}' has too many parts, or holds itself."
            raise ArtError(message, "Export it as PNG.")
        links = (element.get(key, "")[1:] for key in _LINKS if _tag(element) == "use")
        for child in (*element, *[by_id[link] for link in links if link in by_id][:1]):
            self._measure(child, by_id, depth + 1)

    def _mend(self, element: Element, variables: dict[str, set[str]], depth: int) -> None:
        name = _tag(element)
        self._tags.add(name)
        self._needs_pixels |= _beyond_pdf(element)
        if name.startswith("{"):
            return
        element.tag = _SVG + name
        for key, value in list(element.attrib.items()):
            if key.rpartition("}")[2] == "href":
                value = "" if name == "a" else self._link(value.strip(), name, depth)
                element.set(key, value)
            if not value.strip():
                del element.attrib[key]
            elif key.endswith("href"):
                continue
            elif key == "font-family":
                element.set(key, self._with_stand_in(value))
            elif key not in ("d", "points", "id", "class") and not key.startswith(("{", "data-")):
                element.set(key, self._css(value, variables))
        if name == "style":
            sheet = re.sub(r"(?s)/\*.*?\*/|@font-face\s*\{.*?\}", "", _sheet(element))
            element.text = self._css(sheet, variables)

    def _link(self, link: str, tag: str, depth: int) -> str:
        # The renderer takes a picture's link for a file's name, unless it is to a part of this one.
        part = link[1:] in self._ids and not re.search(r"[/\\]", link) and tag != "image"
        if not link or (link.startswith("#") and (part or tag not in ("image", "feImage"))):
            return link
        if not (data := _DATA.fullmatch(link)):
            self._lose(f"a link to something outside it ({link[:60]})", "Make it part of the file.")
            return ""
        content = unquote_to_bytes(data[2])
        try:
            content = base64.b64decode(content + b"==") if "base64" in data[1] else content
        except ValueError:
            content = b""
        if "svg" in data[1]:
            kind, content = "svg+xml", self.read(content, depth + 10).text.encode()
        else:
            content = embedded_bitmap(content, f"a bitmap in {self._name}")
            kind = "png" if content.startswith(b"\x89PNG") else "jpeg"
        return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"

    def _css(self, text: str, variables: dict[str, set[str]]) -> str:
        def value(use: re.Match[str]) -> str:
            # One that differs from place to place is left, and reported.
            values = variables.get(use[1]) or {use[2] or use[0]}
            return next(iter(values)) if len(values) == 1 and len(min(values)) < 200 else use[0]

        text = re.sub(r"(?<![\w-])--[\w-]+\s*:[^;}]*;?", "", _VARIABLE.sub(value, text))
        text = _TRANSFORM.sub(lambda step: re.sub("px|deg", "", step[0]), text)
        text = _WITH_ALPHA.sub(_with_commas, text)
        if outside := _OUTSIDE.search(text):
            what = "a style sheet" if outside[0] == "@import" else "something"
            self._lose(f"a link to {what} outside it", "Make it part of the file.")
        if newer := _NEWER_CSS.search(text):
            self._lose(f"a style with '{newer[0]}'", EXPORT_AGAIN)
        return _FONT.sub(lambda font: font[1] + self._with_stand_in(font[2]), text)

    def _with_stand_in(self, families: str) -> str:
        """The fonts of this machine are never used, so that the file prints alike on any other."""
        if families.strip() in ("inherit", ""):
            return families
        # The shorthand `font` has the size before the families.
        names = re.sub(r"^.*\d(?:px|pt|r?em|%)\S*\s", "", families).split(",")
        wanted = (name.strip("'\" \n\t") for name in names)
        if named := tuple(name for name in wanted if not _GENERIC.fullmatch(name)):
            self._fonts[named] = None
        stand_in = next(font for like, font in _STAND_INS if re.search(like, families.lower()))
        return f"{families.rstrip()}, '{stand_in}'"

    def _lose(self, what: str, fix: str) -> None:
        self._losses[f"has {what}, which cannot be drawn. {fix}"] = None


def _tag(element: Element) -> str:
    """Another program's own elements keep their {namespace}."""
    return element.tag.removeprefix(_SVG)


def _beyond_pdf(element: Element) -> bool:
    """Viewers show seams in a pattern, and the renderer's PDF has the other two wrong."""
    name, repeats = _tag(element), element.get("spreadMethod", "pad") != "pad"
    return (
        name == "pattern"
        or (name == "radialGradient" and repeats)
        or (name == "clipPath" and len(element) > 1)
    )


def _with_commas(colour: re.Match[str]) -> str:
    alpha = float(colour[3]) / (100 if colour[4] else 1)
    return f"{colour[1]}a({','.join(colour[2].split())},{alpha:g})"


def _sheet(element: Element) -> str:
    return (element.text or "") if _tag(element) == "style" else ""


def _unseen_text(parent: Element) -> bool:
    unseen = (child for child in parent if _tag(child) in ("foreignObject", "flowRoot"))
    return any("".join(child.itertext()).strip() for child in unseen)

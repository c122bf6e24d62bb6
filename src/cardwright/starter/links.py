"""Links to spreadsheets as people copy them, and the addresses at which their files are."""

import re
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

from cardwright.documents.spreadsheets import SUFFIXES
from cardwright.problems import UsageError

_SHEET = r"(?:/a/[^/]+)?/spreadsheets(?:/u/\d+)?/d/(?P<key>(?:e/)?[\w-]+)/?(?P<page>[^?#]*)"
_DRIVE = r"(?:/a/[^/]+)?(?:/file(?:/u/\d+)?/d/(?P<file>[\w-]+)|(?:/u/\d+)?/open(?=\?|$))"
# Only these forms, so that a mistyped path is never taken to the network.
_BARE = re.compile(rf"[\w-]+(?:\.[\w-]+)+(?::\d+)?(?:{_SHEET}|{_DRIVE})")
# How a web page starts.
PAGE = re.compile(rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|!--|\?xml|html|head|body|meta|script|title)")


def file_or_link(typed: Path | str) -> Path | str:
    """An absolute path, or a link with its https://."""
    text = str(typed).strip().strip("<>")
    if isinstance(typed, str) and re.match(r"[A-Za-z]{2,}://", text):
        if not is_web(text):
            raise UsageError(f"'{text}' is not a link of the form https://SITE/... or a file.")
        return text
    if isinstance(typed, str) and _BARE.match(text) and not Path(text.split("/")[0]).exists():
        return f"{'http' if text.startswith('127.0.0.1:') else 'https'}://{text}"
    return Path(typed).absolute()


def is_web(link: str) -> bool:
    try:
        parts = urlsplit(link)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def addresses(link: str) -> list[str]:
    """Where to ask for the file, likeliest first."""
    parts = urlsplit(link)
    asked = dict(parse_qsl(parts.fragment) + parse_qsl(parts.query))

    def at(path: str, *kept: str, host: str = parts.netloc, **query: str) -> str:
        query |= {key: asked[key] for key in (*kept, "resourcekey") if key in asked}
        return f"{parts.scheme}://{host}{path}?{urlencode(query)}"

    if sheet := re.match(_SHEET, parts.path):
        start, page = f"/spreadsheets/d/{sheet['key']}", sheet["page"]
        kind = asked.get("format") or asked.get("output") or asked.get("exportFormat")
        if page.startswith("gviz") or (f".{kind}" in SUFFIXES and not parts.fragment):
            return [link]
        # A `gid` is just the tab that was open, unless the link asks for that tab alone.
        tab = ("gid", "single") if f".{kind}" in SUFFIXES or asked.get("single") == "true" else ()
        kind = str(kind) if f".{kind}" in SUFFIXES else "xlsx"
        if page.startswith("pub") or sheet["key"].startswith("e/"):
            return [at(f"{start}/pub", *tab, output=kind)]
        return [at(f"{start}/export", *tab, format=kind)]
    if (drive := re.match(_DRIVE, parts.path)) and (key := drive["file"] or asked.get("id")):
        # Such a link does not say whether it is to a Google sheet or to an uploaded file.
        docs = parts.netloc.replace("drive.google.com", "docs.google.com")
        made = at(f"/spreadsheets/d/{key}/export", host=docs, format="xlsx")
        uploaded = at("/uc", export="download", id=key)
        return [uploaded, made, link] if drive["file"] else [made, uploaded, link]
    return [link]


def after_redirect(link: str) -> str:
    """A shortened link leads to a sheet's page, and not to its file."""
    sheet = re.match(_SHEET, urlsplit(link).path)
    is_page = sheet and re.fullmatch(r"edit|view|htmlview|preview|pubhtml|", sheet["page"])
    return addresses(link)[0] if is_page else link

"""Download a spreadsheet. Nothing else in Cardwright asks the network for anything."""

import re
import threading
import time
from concurrent.futures import Future
from email.message import Message
from email.utils import collapse_rfc2231_value
from http.client import HTTPException, HTTPResponse, IncompleteRead
from pathlib import PurePosixPath
from string import punctuation
from urllib import request
from urllib.parse import quote, unquote, urljoin, urlsplit

from cardwright.documents.spreadsheets import SUFFIXES
from cardwright.documents.spreadsheets.archive import MAX_WORKBOOK_BYTES
from cardwright.problems import InputError, Problem
from cardwright.starter.links import PAGE, addresses, after_redirect, is_web

SILENT_SECONDS, TOTAL_SECONDS, MAX_REDIRECTS = 30.0, 120.0, 10

_SIGN_IN = re.compile(r"(?i)^(accounts|login)\.|/(servicelogin|log[_-]?in|sign[_-]?in)(/|$)")
_BY_HAND = "download the sheet in your browser, and give that file."
_SHARE = f"In Google Sheets, choose Share, then 'Anyone with the link'. Or {_BY_HAND}"
_AGAIN = f"Try again, or {_BY_HAND}"


class _Failed(Exception):
    """Holds the cause and the fix."""


def download(link: str) -> tuple[str, bytes]:
    """A name that is safe for a file, and the content. Raises InputError."""
    outcome: Future[tuple[str, bytes]] = Future()
    deadline = time.monotonic() + TOTAL_SECONDS

    def work() -> None:
        try:
            outcome.set_result(_first_answer(link, deadline))
        except Exception as error:
            outcome.set_exception(error)

    # A socket's time-out starts again with each byte, so only a thread can bound the whole.
    threading.Thread(target=work, daemon=True).start()
    try:
        return outcome.result(TOTAL_SECONDS)
    except _Failed as failure:
        cause, fix = failure.args
    except (IncompleteRead, ConnectionResetError):
        cause, fix = "The download was cut short.", _AGAIN
    except (OSError, HTTPException, ValueError) as error:
        reason = getattr(error, "reason", error)
        cause = f"The download failed: {getattr(reason, 'strerror', None) or reason}."
        fix = f"Check the link and your connection, or {_BY_HAND}"
        if isinstance(reason, TimeoutError):
            cause, fix = "The download timed out, as the server was silent or too slow.", _AGAIN
    raise InputError([Problem(link, None, "download", cause, fix)])


def _first_answer(link: str, deadline: float) -> tuple[str, bytes]:
    failures = []
    for address in addresses(link):
        try:
            return _follow(address, deadline)
        except _Failed as failure:
            failures.append(failure)
    raise failures[0]


def _follow(address: str, deadline: float) -> tuple[str, bytes]:
    # Without the usual handlers, which would follow a redirect to FTP.
    opener = request.OpenerDirector()
    opener.addheaders = [("User-Agent", "Cardwright")]
    opener.add_handler(request.ProxyHandler())
    opener.add_handler(request.HTTPCookieProcessor())
    opener.add_handler(request.HTTPHandler())
    opener.add_handler(request.HTTPSHandler())
    for _ in range(MAX_REDIRECTS + 1):
        if "@" in urlsplit(address).netloc:
            raise _Failed("A link with a user's name in it is not followed.", f"Please {_BY_HAND}")
        with opener.open(quote(address, punctuation), timeout=SILENT_SECONDS) as answer:
            if answer.status == 200:
                return _named(address, answer.headers, _content(answer, deadline))
            if answer.status in (401, 403, 404):
                cause = f"The sheet is private, or the link is wrong (error {answer.status})."
                raise _Failed(cause, _SHARE)
            if answer.status // 100 != 3 or not answer.headers["Location"]:
                raise _Failed(f"The server answered with error {answer.status}.", _AGAIN)
            address = urljoin(address, answer.headers["Location"])
        if not is_web(address):
            cause = "The link redirects to something that is not an http or https address."
            raise _Failed(cause, f"Check the link, or {_BY_HAND}")
        if _SIGN_IN.search(urlsplit(address).netloc + urlsplit(address).path):
            raise _Failed("The sheet is private: its link leads to a sign-in page.", _SHARE)
        address = after_redirect(address)
    raise _Failed("The link redirects in a loop.", f"Check the link, or {_BY_HAND}")


def _content(answer: HTTPResponse, deadline: float) -> bytes:
    content, promised = bytearray(), answer.length or 0
    while max(len(content), promised) <= MAX_WORKBOOK_BYTES:
        if time.monotonic() > deadline:
            raise TimeoutError
        if not (more := answer.read1(2**16)):
            if len(content) < promised:
                raise IncompleteRead(b"")
            return bytes(content)
        content += more
    cause = f"The download is larger than the limit of {MAX_WORKBOOK_BYTES >> 20} MiB."
    raise _Failed(cause, "Take the pictures out of the workbook, and put them in art/.")


def _named(address: str, headers: Message, content: bytes) -> tuple[str, bytes]:
    given = dict(headers.get_params([], "content-disposition")).get("filename")
    typed = collapse_rfc2231_value(given) if given else unquote(urlsplit(address).path)
    name = PurePosixPath(typed.replace("\\", "/"))
    kind, start = name.suffix.lower(), content[:4096]
    # Some servers call every file HTML.
    if PAGE.match(start) or (headers.get_content_subtype() == "html" and b"</" in start[:400]):
        raise _Failed("The link gives a web page, such as one to sign in, and no sheet.", _SHARE)
    if start.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        kind = ".ods" if b"content.xml" in content or kind == ".ods" else ".xlsx"
    elif kind not in SUFFIXES:
        kind = ".tsv" if b"\t" in start.partition(b"\n")[0] else ".csv"
        is_table = re.search(rb"[,;\t|]", start) and not re.match(rb"\s*[{<]|\[\s*{|%PDF", start)
        if not is_table and headers.get_content_subtype() not in ("csv", "tab-separated-values"):
            cause = "The link gives no CSV, TSV, XLSX or ODS file."
            raise _Failed(cause, f"Check the link, or {_BY_HAND}")
    stem = re.sub(r"[^\w ()-]+", " ", name.stem)[:60].strip()
    return f"{'cards' if stem in ('', 'export', 'pub', 'uc', 'tq') else stem}{kind}", content

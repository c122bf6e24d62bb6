"""Keep other sites and users out. Any open page, and any account, can send to loopback."""

import os
import re
import socket
import sys
from contextlib import suppress
from pathlib import Path

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK = "127.0.0.1"
# A link may lead to these. A report has an origin of its own, so its reloading counts as one.
_PAGES = re.compile(r"/|/play/[^/]+|/jobs/\w+/(file|games\.html)")
_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app, self._address = app, f"http://{LOOPBACK}:{port}/"
        endings = [f":{port}", *[""] * (port == 80)]
        self._hosts = {name + ending for name in (LOOPBACK, "localhost") for ending in endings}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        refusal = PlainTextResponse(f"The preview answers only its own page: {self._address}", 403)
        welcome = self._welcome(scope)
        if scope.get("client") and is_other_user(scope["client"], scope["server"]):
            welcome = False
            refusal = PlainTextResponse("The preview answers only the user who started it.", 403)
        await (self._app if welcome else refusal)(scope, receive, send_guarded)

    def _welcome(self, scope: Scope) -> bool:
        headers = Headers(scope=scope)
        # Another name for this address is how a site gets round the browser's same-origin rule.
        host = ",".join(headers.getlist("host")).lower()
        if host not in self._hosts or set(headers.getlist("origin")) - {f"http://{host}"}:
            return False
        # A picture or a script is fetched without an Origin.
        if headers.get("sec-fetch-site", "none") in ("same-origin", "none"):
            return True
        return headers.get("sec-fetch-mode") == "navigate" and bool(_PAGES.fullmatch(scope["path"]))


def is_other_user(client: tuple[str, int], server: tuple[str, int]) -> bool:
    """Linux lists who owns each connection. Root can read the project anyway."""
    if sys.platform != "linux":
        return False
    near, far = (
        f"{int.from_bytes(socket.inet_aton(host), sys.byteorder):08X}:{port:04X}"
        for host, port in (client, server)
    )
    # An IPv6 socket can reach an IPv4 address, which then ends its own.
    for table in ("tcp", "tcp6"):
        with suppress(OSError), Path("/proc/net", table).open(encoding="ascii") as lines:
            for fields in map(str.split, lines):
                if fields[1].endswith(near) and fields[2].endswith(far):
                    return int(fields[7]) not in (0, os.geteuid())
    return False

"""What the page can ask for. No request names a file: each gets data, or one of a fixed list."""

import asyncio
import hashlib
import json
import os
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardwright.cards import Game
from cardwright.cards.languages import language_code
from cardwright.cards.search import find_cards
from cardwright.decks.drafts import UNNAMED, draft_name, read_draft
from cardwright.decks.editing import typed_keys, with_card, with_key
from cardwright.layout.looks import look_names
from cardwright.preview.backups import read_backups, write_backup
from cardwright.preview.card_pictures import PictureCache
from cardwright.preview.followed_game import FollowedGame
from cardwright.preview.jobs import Job, Jobs
from cardwright.preview.live_game import LiveGame
from cardwright.preview.tables import Tables
from cardwright.preview.views import deck_view
from cardwright.problems import InputError, UsageError, suggest
from cardwright.project import Project
from cardwright.project.folders import BUNDLED
from cardwright.web.page import policy, table_page

PATIENCE_SECONDS = 25
MOST_BODY_BYTES = 500_000
# As JSON. The rest of a request has to fit beside it.
MOST_LIST_BYTES = MOST_BODY_BYTES - 10_000
MOST_REPLAY_BYTES = 30_000_000
MOST_GAMES = 10_000
# The lengths that a picture comes in.
PIXELS = (420, 600, 840, 1200, 1680)

_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_STATIC = {file.name: file for file in Path(__file__).with_name("static").iterdir()} | {
    "regular.ttf": BUNDLED / "fonts/barlow-semi-condensed/BarlowSemiCondensed-Medium.ttf",
    "bold.ttf": BUNDLED / "fonts/barlow-semi-condensed/BarlowSemiCondensed-Bold.ttf",
    "title.ttf": BUNDLED / "fonts/alegreya/Alegreya-Bold.ttf",
}
# A report holds the project's text, so it gets an origin of its own and can fetch nothing.
_REPORT_POLICY = (
    "sandbox allow-scripts allow-popups allow-popups-to-escape-sandbox;"
    " default-src 'none'; img-src data:; font-src data:;"
    " style-src 'unsafe-inline'; script-src 'unsafe-inline'"
)
_ORDERS: dict[str, dict[str, type]] = {
    "print": {"paper": str, "mode": str, "theme": str},
    "playtest": {"against": str, "games": int, "players": int, "seed": int},
}

T = TypeVar("T")
_MOST_WANTS, _LONGEST_WANT = 8, 300


class Site:
    """`first` is the game that the page opens on, in the language `lang`."""

    def __init__(
        self, project: Project, first: str, lang: str = "", play: Mapping[str, Any] = {}
    ) -> None:
        self._project, self._first, self._lang = project, first, lang
        self._id = hashlib.sha256(os.fsencode(project.root)).hexdigest()[:12]
        self._pictures, self._jobs = PictureCache(), Jobs(project)
        self._tables = Tables(project, self._jobs, {first: play})
        self._live_games: dict[tuple[str, str, str], LiveGame] = {}
        self._worker = ThreadPoolExecutor(1, "drawing")
        routes = [
            Route("/", self._static),
            Route("/static/{name}", self._static),
            Route("/pictures/{name}", self._picture),
            Route("/play/{game}", self._table_page),
            Route("/games", self._games),
            Route("/games/{game}/state", self._state),
            Route("/games/{game}/side", self._side),
            Route("/games/{game}/search", self._search),
            Route("/games/{game}/deck", self._deck, methods=["POST"]),
            Route("/games/{game}/backups", self._backups, methods=["GET", "POST"]),
            Route("/games/{game}/jobs", self._start_job, methods=["POST"]),
            Route("/games/{game}/table", self._table, methods=["POST"]),
            Route("/games/{game}/replays", self._save_replay, methods=["POST"]),
            Route("/jobs/{id}", self._job_status, methods=["GET", "DELETE"]),
            Route("/jobs/{id}/file", self._job_file),
            Route("/jobs/{id}/games.html", self._job_games),
        ]
        refusals = dict.fromkeys((UsageError, InputError, HTTPException), _refusal)
        self.app = Starlette(routes=routes, exception_handlers=refusals)

    def live_game(self, name: str, lang: str = "", look: str = "") -> LiveGame:
        """A game is loaded when it is first asked for in that language and look."""
        lang, look = language_code(lang) or "", look if look in look_names(self._project) else ""
        if (key := (name, lang, look)) not in self._live_games:
            followed = FollowedGame(self._project, name, self._pictures, lang or None, look or None)
            self._live_games[key] = LiveGame(followed, self._worker)
        return self._live_games[key]

    def _live_game(self, request: Request) -> LiveGame:
        return self.live_game(self._game_name(request), *_shown_in(request))

    def notice(self, files: set[Path]) -> None:
        self._tables.forget()
        for live_game in self._live_games.values():
            live_game.notice(files)

    async def close(self) -> None:
        for live_game in self._live_games.values():
            live_game.close()
        await self._jobs.close()

    def _game_name(self, request: Request) -> str:
        """A page may have been opened when another project had this port."""
        if request.query_params.get("project", self._id) != self._id:
            other = self._project.root.name
            raise HTTPException(409, f"Another project, '{other}', is running at this address.")
        name: str = request.path_params["game"]
        # A game that is shown stays, to say that its file is gone.
        is_shown = any(name == key[0] for key in self._live_games)
        if not is_shown and name not in (games := self._project.games()):
            raise HTTPException(404, f"There is no game '{name}' here. {suggest(name, games)}")
        return name

    def _game(self, request: Request) -> Game:
        if game := self._live_game(request).followed.shown_game.game:
            return game
        raise UsageError("The game cannot be read yet. Mend its problems first.")

    def _job(self, request: Request) -> Job:
        if job := self._jobs.get(request.path_params["id"]):
            return job
        raise HTTPException(404, "That result is no longer kept. Make it again.")

    async def _static(self, request: Request) -> Response:
        file = _STATIC.get(request.path_params.get("name", "index.html"))
        if file is None or file.suffix not in _TYPES:
            raise HTTPException(404)
        return Response(file.read_bytes(), media_type=_TYPES[file.suffix])

    async def _picture(self, request: Request) -> Response:
        if (picture := self._pictures.get(request.path_params["name"])) is None:
            raise HTTPException(404)
        # Its name is a hash of its look.
        kept = {"cache-control": "private, max-age=86400, immutable"}
        return Response(picture, headers=kept, media_type="image/jpeg")

    async def _games(self, request: Request) -> Response:
        site = {"project": self._id, "first": self._first, "games": self._project.games()}
        return _json(site | {"lang": self._lang, "pixels": PIXELS, "longest": MOST_LIST_BYTES})

    async def _state(self, request: Request) -> Response:
        live_game = self._live_game(request)
        state = await live_game.news(request.query_params.get("known", ""), PATIENCE_SECONDS)
        return Response(state, 200 if state else 204, media_type="application/json")

    async def _side(self, request: Request) -> Response:
        asked, live_game = request.query_params, self._live_game(request)
        if asked.get("pixels", "") not in map(str, PIXELS):
            raise UsageError(f"Ask for a length in pixels, one of {PIXELS}.")
        picture = await live_game.picture(
            asked.get("card", ""),
            "back" if asked.get("side") == "back" else "face",
            asked.get("theme", ""),
            int(asked["pixels"]),
        )
        return _json(picture)

    async def _search(self, request: Request) -> Response:
        query = request.query_params.get("query", "")
        found = await asyncio.to_thread(find_cards, self._game(request), query)
        return _json([card.id for card in found])

    async def _deck(self, request: Request) -> Response:
        """Judge a list, after changing the copies of a `card` or the value of a `key`."""
        # A list is written in the source language, which no translation can make ambiguous.
        game, body = self._game(request).untranslated, await _body(request)

        def edit() -> dict[str, Any]:
            text = _list_text(body)
            if "card" in body:
                text = with_card(game, text, _field(body, "card", str), _field(body, "more", int))
            if "key" in body:
                text = with_key(game, text, _field(body, "key", str), _field(body, "value", str))
            name = _deck_name(body)
            label = draft_name(game, read_draft(game, text, name)[0])
            view = deck_view(game, text, _field(body, "players", int), name, _odds_asked(body))
            return view | {"keys": typed_keys(game, text), "label": label}

        return _json(await asyncio.to_thread(edit))

    async def _backups(self, request: Request) -> Response:
        game = self._game_name(request)
        if request.method == "POST":
            write_backup(self._project, game, await _body(request))
            return Response(status_code=204)
        return _json(read_backups(self._project, game))

    async def _start_job(self, request: Request) -> Response:
        game, body = self._game(request), await _body(request)
        if (kind := _field(body, "kind", str)) not in _ORDERS:
            raise UsageError(f"There is no job '{kind}'. {suggest(kind, _ORDERS)}")
        order: dict[str, Any] = {
            name: _field(body, name, wanted) for name, wanted in _ORDERS[kind].items()
        }
        if order.get("games", 0) > MOST_GAMES:
            raise UsageError(f"For over {MOST_GAMES:,} games, use `cardwright playtest`.")
        order |= {"kind": kind, "game": game.name, "text": _list_text(body)}
        order["look"] = game.tried_look
        order["lang"] = game.translation if kind == "print" else ""
        if "label" in body:
            order["label"] = _field(body, "label", str)
        return _json(self._jobs.start(order | {"name": _deck_name(body)}).status)

    async def _table_page(self, request: Request) -> Response:
        game = self._game_name(request)
        return _table_response(table_page(game, server={"game": game, "project": self._id}), True)

    async def _table(self, request: Request) -> Response:
        """With the deck builder's list, if the body has one."""
        game, body, (lang, look) = (
            self._game_name(request),
            await _body(request),
            _shown_in(request),
        )
        order: dict[str, Any] = {"game": game, "lang": lang, "look": look}
        if "text" in body:
            order |= {"text": _list_text(body), "name": _deck_name(body)}
            order |= {"label": _field(body, "label", str), "players": _field(body, "players", int)}
        return _json(self._tables.job(order).status)

    async def _save_replay(self, request: Request) -> Response:
        game, body = self._game_name(request), await _body(request, MOST_REPLAY_BYTES)
        order = game, _field(body, "id", str), body.get("replay")
        return _json({"file": await asyncio.to_thread(self._tables.save, *order)})

    async def _job_games(self, request: Request) -> Response:
        if (page := self._job(request).games) is None:
            raise HTTPException(404, "There is no result.")
        return _table_response(page, False)

    async def _job_status(self, request: Request) -> Response:
        job = self._job(request)
        if request.method == "DELETE":
            await job.cancel()
        return _json(job.status)

    async def _job_file(self, request: Request) -> Response:
        job = self._job(request)
        if job.file is None:
            raise HTTPException(404, "There is no result.")
        if job.kind == "print":
            return Response(job.file, media_type="application/pdf")
        if job.kind == "table":
            return Response(job.file, media_type="application/json")
        headers = {"content-security-policy": _REPORT_POLICY}
        return Response(job.file, headers=headers, media_type="text/html")


def _table_response(page: bytes, served: bool) -> Response:
    headers = {"content-security-policy": f"{policy(served=served)}; frame-ancestors 'none'"}
    return Response(page, headers=headers, media_type="text/html")


def _json(data: object, status: int = 200) -> Response:
    return Response(json.dumps(data), status, media_type="application/json")


async def _refusal(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return _json({"error": error.detail}, error.status_code)
    return _json({"error": str(error)}, 400)


async def _body(request: Request, most: int = MOST_BODY_BYTES) -> dict[str, Any]:
    # A form on another site cannot send this type.
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise HTTPException(415, "Send JSON.")
    content = bytearray()
    async for chunk in request.stream():
        content += chunk
        if len(content) > most:
            raise HTTPException(413, "That is far too long for a deck list or a replay.")
    try:
        body = json.loads(content)
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise UsageError("Send a JSON object.")
    return body


def _field(body: dict[str, Any], name: str, kind: type[T]) -> T:
    value = body.get(name)
    if not isinstance(value, kind) or isinstance(value, bool):
        raise UsageError(f"'{name}' must be {'a whole number' if kind is int else 'text'}.")
    return value


def _list_text(body: dict[str, Any]) -> str:
    """As it would be read from a file."""
    text = _field(body, "text", str).encode("utf-8", "replace").decode()
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def _odds_asked(body: dict[str, Any]) -> dict[str, Any]:
    asked = {key: _field(body, key, int) for key in ("hand", "draws") if body.get(key) is not None}
    wants = _field(body, "want", list) if "want" in body else []
    return asked | {"want": [str(each)[:_LONGEST_WANT] for each in wants[:_MOST_WANTS]]}


def _deck_name(body: dict[str, Any]) -> str:
    """For a list without a `Name:` line."""
    return _field(body, "name", str) if body.get("name") else UNNAMED


def _shown_in(request: Request) -> tuple[str, str]:
    """The language and the look."""
    return request.query_params.get("lang", ""), request.query_params.get("look", "")

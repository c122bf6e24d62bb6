"""All that the page needs of a game, as plain data. web/static/types.d.ts describes it."""

import ast
import gzip
import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from typing import Any, cast

from cardwright.bots.names import HEURISTIC, LEARNED, RANDOM, SEARCH
from cardwright.cards import Card, Game
from cardwright.compiler.machine import portable
from cardwright.decks import Deck
from cardwright.export.thumbnails import LARGE, SMALL, back_thumbnails, thumbnails
from cardwright.games.game_data import GameData, pack_deck
from cardwright.playtest.replay import Replay
from cardwright.press.card_sides import CardSides
from cardwright.press.kit import load_kit
from cardwright.press.non_card_pages import credits_of
from cardwright.problems import InputError
from cardwright.project.cache import fingerprint
from cardwright.script_loader.outline import SEAT, Outline
from cardwright.script_loader.rules import ScriptRules
from cardwright.script_loader.table import ScriptTable
from cardwright.web.rulebook import picture_data, rulebook_prose
from cardwright.web.table_layout import read_layout

_TITLES = {
    RANDOM: "Easy bot, which plays at random",
    HEURISTIC: "Standard bot",
    SEARCH: "Strong bot, which thinks ahead",
}
_OWN_CREDIT = (
    "This table was made with Cardwright. Its type is Barlow by Jeremy Tribby and Alegreya by Juan"
    " Pablo del Peral, both under the SIL Open Font License 1.1."
)
# A seed's higher bits deal nothing, and the page's numbers could not hold them.
_SEEDS = 2**48


class Bundle:
    """`game_data` is played. `game` gives the pictures, words and layout, where they still fit.

    A `sketch` has small pictures and no charts, and is made far sooner. Raises InputError.
    """

    def __init__(self, game_data: GameData, game: Game | None, *, sketch: bool = False) -> None:
        self.game_data, self.game, self.sketch = game_data, game, sketch
        self.rules, self.table = (
            cast(ScriptRules, game_data.rules()),
            cast(ScriptTable, game_data.table()),
        )
        self.layout, self.warnings = read_layout(game, self.rules)

    def deck(self, deck: Deck, name: str, players: Sequence[int] = ()) -> dict[str, Any]:
        numbers, stored = self.table.deck_numbers(deck), pack_deck(deck)
        return {"name": name, "numbers": numbers, "players": list(players), "stored": stored}

    def replay(self, replay: Replay, title: str) -> dict[str, Any]:
        seats = zip(replay.bots, replay.decks, strict=True)
        return {
            "title": title,
            "seed": replay.seed % _SEEDS,
            "seats": [{"bot": bot, "deck": self.deck(deck, deck.name)} for bot, deck in seats],
            "actions": replay.actions,
            "notes": [asdict(note) for note in replay.notes],
        }

    def data(self, bots: Sequence[str] = ()) -> dict[str, Any]:
        """`bots` are offered besides the usual ones."""
        game_data, game, outline = self.game_data, self.game, self.rules.outline
        stored = {
            key: getattr(game_data, key) for key in ("game", "engine", "options", "cards", "script")
        }
        faces, backs = self._pictures()
        different = list(dict.fromkeys(backs.get(key) for key in game_data.cards))
        offered = self._bots(bots)
        usual = offered.get(HEURISTIC) or {"name": RANDOM, "title": "", "code": 0}
        return {
            "name": game_data.game,
            "title": game.title if game else game_data.game,
            "edition": fingerprint(stored),
            "players": outline.players,
            "sharesCards": outline.shares_cards,
            "core": self._core()
            | {"backs": [different.index(backs.get(k)) for k in game_data.cards]},
            "layout": self.layout,
            "faces": {key: self._face(key, faces.get(key)) for key in game_data.cards},
            "backs": [back and picture_data(back) for back in different],
            "decks": [],
            "bots": list(offered.values()),
            "adviser": (offered[SEARCH] if game_data.weights and offered else usual)["code"],
            "playouts": usual,
            **self._words(),
            "stored": stored,
            "suggested": {"bots": [], "seed": None},
            "warnings": [],
        }

    def _core(self) -> dict[str, Any]:
        core, outline = portable(self.table.runner.machine), self.rules.outline
        secrets = [each.name for each in outline.of(SEAT, "secret")]
        return core | {
            "wasm": _packed(core["wasm"]),
            "kept": _packed(core["kept"]),
            "faults": _packed(json.dumps(core["faults"]).encode()),
            "weights": _packed(self.game_data.weights) if self.game_data.weights else None,
            "setup": self.table.setup.word,
            "guide": self.table.bots.guide,
            "secrets": secrets,
            "secretVerbs": _secret_verbs(outline, secrets),
        }

    def _bots(self, more: Sequence[str]) -> dict[str, dict[str, Any]]:
        """From weak to strong. One that plays by weights is left out if there are none."""
        if "choice" not in self.table.runner.machine.program.exports:
            return {}
        kinds, bots = self.rules.bot_names(), {}
        for name in dict.fromkeys([*_TITLES, *kinds, *more]):
            is_learned = kinds.get(name) == LEARNED
            is_twin = name == LEARNED and kinds[HEURISTIC] == LEARNED and name not in more
            if not is_twin and (self.game_data.weights or not is_learned):
                title = _TITLES.get(name, f"The {name} bot")
                bots[name] = {
                    "name": name,
                    "title": title,
                    "code": self.table.bots.codes((name,))[0],
                }
        return bots

    def _pictures(self) -> tuple[Mapping[str, bytes], Mapping[str, bytes]]:
        if not (game := self.game):
            return {}, {}
        known = [key for key in self.game_data.cards if key in game.cards]
        # A card that has changed since a replay was made would look as it was not played.
        same = [
            key
            for key in known
            if game.cards[key].untranslated.to_data() == self.game_data.cards[key]
        ]
        faces, warnings = thumbnails(game, same, SMALL if self.sketch else LARGE)
        self.warnings += warnings
        return faces, back_thumbnails(game, known)

    def _face(self, key: str, picture: bytes | None) -> dict[str, Any]:
        played = Card.from_data(self.game_data.cards[key])
        card = self.game.cards[key] if self.game and picture else played
        numbers = self.table.faces.faces[self.table.faces.places[key]]["numbers"]
        read = zip(self.rules.outline.card_numbers, numbers, strict=True)
        printed = {
            each.name: number
            for each, number in read
            if each.role != "keyword" and each.type == "int"
            if number or played.fields.get(each.name) == 0
        }
        return {
            "name": card.name,
            "logged": played.name,
            "type": card.type,
            "text": card.rules_text,
            "printed": printed,
            "picture": picture and picture_data(picture),
        }

    def _words(self) -> dict[str, Any]:
        rulebook, credits = [], []
        if game := self.game:
            credits.append(game.manifest.get("credit", ""))
            # `check` tells of these mistakes, and they need not stop a game.
            with suppress(InputError):
                sides = CardSides(game)
                kit = load_kit(game.project, game.name, sides.letterer.typesetter.fonts.families)
                credits += credits_of(sides, kit)[:-1]
                data = self.rules.chart_data(game.options)
                rulebook = rulebook_prose(game, data, None if self.sketch else sides.designer)
        return {"rulebook": rulebook, "credits": [*filter(None, credits), _OWN_CREDIT]}


def _secret_verbs(outline: Outline, secrets: Sequence[str]) -> list[str]:
    """Those of the choices that go straight into a secret. The page finds any others in play."""
    return [
        each.value
        for module in outline.modules
        for node in module.nodes
        if isinstance(node, ast.Assign) and getattr(node.targets[0], "attr", "") in secrets
        for each in ast.walk(node.value)
        if isinstance(each, ast.Constant) and isinstance(each.value, str)
    ]


def _packed(content: bytes) -> str:
    return b64encode(gzip.compress(content, 6, mtime=0)).decode()

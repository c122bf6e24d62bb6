"""A game, its problems and a deck, as the JSON that the page reads. It is no public format."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

from cardwright.cards import Card, Game
from cardwright.cards.languages import language_name
from cardwright.cards.translations.games import source_language, translations_of
from cardwright.decks import Deck
from cardwright.decks.drafts import deck_keys, judge_draft, reference_lists
from cardwright.decks.statistics import amounts, curves, deck_stats
from cardwright.documents import read_own_text
from cardwright.games.loading import load_rules
from cardwright.layout.designer import Side
from cardwright.layout.looks import look_names
from cardwright.preview.followed_game import SOURCES, FollowedGame
from cardwright.problems import InputError, Problem, UsageError
from cardwright.project import Project

MOST_PROBLEMS = 300
_TEXT_FILES = (".yaml", ".yml", ".json", ".txt", ".md", ".py")
_EXCERPT_LENGTH = 240
_TABLE_SIZES = (2, 8)


def game_view(followed: FollowedGame, session: str) -> dict[str, Any]:
    shown_game, proofs, project = followed.shown_game, followed.proofs, followed.project
    view: dict[str, Any] = {"games": project.games()}
    if (game := shown_game.game) is None:
        return view
    edition = f"{session}.{proofs.edition}"
    cards = [
        _card_view(project, card, edition) | {"stale": card.id in shown_game.stale}
        for card in game.cards.values()
    ]
    cards += [_card_view(project, card, None) for card in shown_game.unfinished.values()]
    cards = [card | {"edited": card["id"] in shown_game.edited} for card in cards]
    rules = game.manifest["deck"]["rules"]
    players: Sequence[int] = ()
    engine = load_rules(game) if game.has_rules else None
    if engine:
        players = engine.players
        sentences = engine.sentences(game.untranslated.cards)
        for card in cards:
            card["sentences"] = [asdict(one) for one in sentences.get(str(card["id"]), ())]
    elif any(rule.get("count", {}).get("per_player") for rule in rules):
        players = _TABLE_SIZES
    seats = min(max(2, players[0]), players[1]) if players else 2
    decks = []
    for file, text in reference_lists(game).items():
        report = judge_draft(game, text, players=seats, name=Path(file).stem)
        decks.append({"file": file, "name": report.deck.name, "text": text, "legal": report.legal})
    others = [look for look in look_names(project) if look != game.manifest.get("look")]
    return view | {
        "title": game.title,
        "languages": _languages(game),
        "looks": [["", game.manifest.get("look", "The game's")], *([one, one] for one in others)],
        "look": game.tried_look or "",
        "language": game.translation,
        "types": [[kind, about["pile"]] for kind, about in game.manifest["types"].items()],
        "cards": cards,
        "themes": proofs.themes,
        "theme": proofs.theme,
        "papers": [[paper.name, paper.title] for paper in followed.settings.papers],
        "mode": followed.settings.sheet.mode,
        "keys": list(map(asdict, deck_keys(game))),
        "rules": [rule["says"] for rule in rules],
        "decks": decks,
        "players": list(players),
        "playable": game.has_rules,
        "shared": bool(engine and engine.shares_cards),
        "script": hashlib.sha256(repr(game.script).encode()).hexdigest() if game.script else "",
    }


def _languages(game: Game) -> list[list[str]]:
    """Each code with its name. That of the source is ""."""
    source = language_name(source_language(game)) or "Source"
    return [["", source], *([code, language_name(code)] for code in translations_of(game))]


def _card_view(project: Project, card: Card, edition: str | None) -> dict[str, Any]:
    """A picture has to be asked for again when `stamp` changes. Without one there is none."""
    digest = _digest(card)
    fields = {
        name: value
        for name, value in card.fields.items()
        if name not in ("id", "type", "name", "text") and _plain(value)
    }
    return {
        "id": card.id,
        "name": card.name or card.id,
        "type": card.type,
        "fields": fields if edition else {},
        "amounts": amounts(card) if edition else {},
        "rules": card.rules_text,
        "place": _place(project, card.file, card.line),
        "digest": digest,
        "stamp": edition and f"{edition}.{digest}",
    }


def side_view(
    followed: FollowedGame, session: str, card: str, side: Side, theme: str, pixels: int
) -> dict[str, Any]:
    """With the stamp of the version that was drawn, as a save may have come since it was asked."""
    picture, game = followed.proofs.picture(card, side, theme, pixels), followed.shown_game.game
    assert game
    stamp = f"{session}.{followed.proofs.edition}.{_digest(game.cards[card])}"
    return asdict(picture) | {"stamp": stamp}


def _digest(card: Card) -> str:
    return hashlib.sha256(json.dumps([card.to_data(), card.shown]).encode()).hexdigest()[:12]


def _plain(value: Any) -> bool:
    items = value if isinstance(value, list) else [value]
    return bool(items) and all(isinstance(item, str | int | float) for item in items)


def problems_view(
    project: Project, problems: Sequence[tuple[Problem, list[str]]]
) -> dict[str, Any]:
    @cache
    def lines_of(file: str) -> list[str]:
        path = Path(file).absolute()
        own = any(path.is_relative_to(project.root / folder) for folder in SOURCES)
        try:
            readable = own and path.suffix.lower() in _TEXT_FILES
            return read_own_text(project, path).split("\n") if readable else []
        except InputError:
            return []

    def excerpt(problem: Problem) -> str:
        lines = lines_of(problem.file)[problem.line - 1 :] if problem.line else []
        return lines[0][:_EXCERPT_LENGTH] if lines else ""

    errors = sum(problem.severity == "error" for problem, _ in problems)
    listed = [
        asdict(problem)
        | {"place": _place(project, problem.file, problem.line)}
        | {"excerpt": excerpt(problem), "cards": cards}
        for problem, cards in problems[:MOST_PROBLEMS]
    ]
    return {"errors": errors, "warnings": len(problems) - errors, "listed": listed}


def _place(project: Project, file: str, line: int | None) -> str:
    """From the project's folder, wherever the server was started."""
    path = Path(file).absolute()
    if file and path.is_relative_to(project.root):
        file = path.relative_to(project.root).as_posix()
    return f"{file}:{line}" if line else file


def odds_view(game: Game, deck: Deck, asked: Mapping[str, Any]) -> dict[str, Any]:
    """A question that cannot be answered does not keep the rest of the deck from being shown."""
    try:
        return deck_stats(game, deck, turn=4, **asked).to_json()
    except UsageError as error:
        return {"refused": str(error)}


def deck_view(
    game: Game, text: str, players: int, name: str, odds: Mapping[str, Any] = {}
) -> dict[str, Any]:
    report = judge_draft(game, text, players=players, name=name)
    deck = report.deck
    return {
        "text": text,
        "name": deck.name,
        "legal": report.legal,
        "problems": list(map(asdict, report.problems)),
        "keys": deck.keys,
        # Pairs, as a script would sort the ids that are numbers.
        "held": list(deck.held.items()),
        "picked": list(deck.picked),
        "brought": list(deck.brought.items()),
        "curves": list(curves(game, deck).items()),
        "odds": odds_view(game, deck, odds),
    }

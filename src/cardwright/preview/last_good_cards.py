"""A game from one save to the next, with the last good version of each card that is broken."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardwright.cards import Card, Findings, Game, freeze
from cardwright.documents import read_own_text
from cardwright.problems import InputError
from cardwright.project import Project

# The lines of each card in a file, by the card's name.
LinesOf = Callable[[str], Mapping[str, range]]
_DASH = re.compile(r" *-( +|$)")
_NAME = re.compile(r"name: +(.*?)( +#.*)?")
_NAME_IN_BRACES = re.compile(r"""\{(?:[^{]*?, *)?name: +("[^"]*"|'[^']*'|[^,}]*)""")


@dataclass(frozen=True)
class ShownGame:
    """A game as it stands. `game` has the last good version of each card that is broken now."""

    game: Game | None = None
    # The ids of those last good versions.
    stale: frozenset[str] = frozenset()
    # Broken cards that have never been good.
    unfinished: Mapping[str, Card] = field(default_factory=dict)
    # The cards that a save has added or changed, and not merely made readable.
    edited: frozenset[str] = frozenset()
    # The files that may hold cards of which nothing is known.
    unread: frozenset[str] = frozenset()

    @property
    def cards(self) -> dict[str, Card]:
        return {**(self.game.cards if self.game else {}), **self.unfinished}


def after_save(
    before: ShownGame, findings: Findings, saved: Collection[str], lines_of: LinesOf
) -> ShownGame:
    """Each card that cannot be read now keeps its last good version, and its place in the order."""

    def placed(card: Card) -> Card:
        """The lines above it may have changed, so that its old line is another card's."""
        if now := findings.unfinished.get(card.id):
            return replace(card, file=now.file, line=now.line, field_lines=now.field_lines)
        if card.file not in saved:
            return card
        lines = lines_of(card.file).get(card.name)
        return replace(card, line=lines[0] if lines else None, field_lines={})

    old = before.game.cards if before.game else {}
    if (game := findings.game) is None:
        kept = before.game and replace(before.game, cards={key: placed(old[key]) for key in old})
        return replace(before, game=kept, stale=frozenset(old))
    if before.game and game.columns and not findings.complete:
        # A sheet that cannot be read takes its types with it.
        types = {**before.game.manifest["types"], **game.manifest["types"]}
        manifest = freeze({**game.manifest, "types": types})
        game = replace(game, manifest=manifest, columns={**game.columns, **before.game.columns})
    errors = (problem for problem in findings.problems if problem.severity == "error")
    unread = frozenset(() if findings.complete else (problem.file for problem in errors))
    stale = {
        card.id
        for card in old.values()
        if card.id not in game.cards
        and card.type in game.manifest["types"]
        and (card.id in findings.unfinished or card.file in unread)
    }
    followers: dict[str | None, list[Card]] = {}
    leader = None
    for card in old.values():
        if card.id in stale:
            followers.setdefault(leader, []).append(placed(card))
        elif card.id in game.cards:
            leader = card.id
    cards = followers.get(None, [])
    for card in game.cards.values():
        cards += [card, *followers.get(card.id, ())]
    # A type whose schema is broken keeps its fields, or its last good cards could not be drawn.
    known = {**(before.game.fields if before.game else {}), **game.fields}
    fields = {kind: known[kind] for kind in game.manifest["types"] if kind in known}
    shown = replace(game, cards={card.id: card for card in cards}, fields=freeze(fields))
    unfinished = {key: card for key, card in findings.unfinished.items() if key not in stale}
    after = ShownGame(shown, frozenset(stale), unfinished, unread=unread)
    return replace(after, edited=_edited(before, after, saved))


def _edited(before: ShownGame, after: ShownGame, saved: Collection[str]) -> frozenset[str]:
    if before.game is None:
        return frozenset()
    old = before.cards

    def changed(card: Card) -> bool:
        if card.id not in old:
            return card.file not in before.unread
        if card.id in before.unfinished:
            # It had no wording yet, and perhaps not its schema's defaults.
            return card.file in saved and card.fields != old[card.id].fields
        return card != old[card.id]

    return frozenset(
        key for key, card in after.cards.items() if key in before.edited or changed(card)
    )


def card_lines(project: Project, file: str) -> dict[str, range]:
    """The lines of each entry, from 1, by its name. Other kinds of file give none."""
    path = Path(file).absolute()
    if path.suffix.lower() not in (".yaml", ".yml"):
        return {}
    try:
        lines = read_own_text(project, path).split("\n")
    except InputError:
        return {}
    dashes = {n: dash for n, line in enumerate(lines) if (dash := _DASH.match(line))}
    outermost = min((dash[0].index("-") for dash in dashes.values()), default=0)
    starts = [n for n, dash in dashes.items() if dash[0].index("-") == outermost]
    found: dict[str, range] = {}
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        indent = max(dashes[start].end(), outermost + 2)
        for line in (line[indent:].rstrip() for line in lines[start:end]):
            if name := _NAME.fullmatch(line) or _NAME_IN_BRACES.match(line):
                found.setdefault(name[1].strip("\"' "), range(start + 1, end + 1))
                break
    return found

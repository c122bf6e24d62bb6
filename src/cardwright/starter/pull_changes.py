"""Which cards a pull changed, cell by cell."""

from cardwright.cards.card_files import CardFiles
from cardwright.cards.columns import Columns
from cardwright.cards.names import unlike
from cardwright.cards.unchecked import read_unchecked, written_cards
from cardwright.press.releases.changes import Changes, Field, differences
from cardwright.press.releases.record import CardRecord, Release
from cardwright.problems import InputError
from cardwright.starter.pulling import GamePull


def pull_changes(one: GamePull) -> Changes:
    try:
        after = read_unchecked(one.manifest, one.vocabulary)
    except InputError:
        # The game is past a limit, which its problems say.
        after = one.before
    labels: dict[str, dict[str, Field]] = {}
    old, new = _as_release(*one.before, labels), _as_release(*after, labels)
    return Changes(one.game, "the last pull", tuple(differences(old, new, labels)))


def _as_release(files: CardFiles, columns: Columns, labels: dict[str, dict[str, Field]]) -> Release:
    """Each field as its cell shows it. Adds the columns' headings to `labels`."""
    cards: dict[str, CardRecord] = {}
    for document in files.documents:
        for key, place, written in written_cards(document):
            shown = {name: document.mark((place, name)).shown for name in written if name != "id"}
            fields = {name: shown[name] or written[name] for name in shown}
            fields |= {"name": fields.get("name") or key, "type": str(fields.get("type", "card"))}
            for code, cells in (document.mark((place,)).translations or {}).items():
                fields |= {f"{name} ({code})": text for name, text in cells.items() if text}
            own = columns.get(str(written.get("type")), {}).items()
            headings = {name: Field(column.heading or "picture") for name, column in own}
            labels.setdefault(fields["type"], {}).update(headings)
            cards[unlike(key, cards)] = CardRecord(fields, "", {}, {})
    return Release("", 0, {}, {}, {}, cards)

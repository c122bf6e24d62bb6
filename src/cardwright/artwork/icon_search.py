"""Icons for a designer's query, best first."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from cardwright.artwork.catalogue import Catalogue
from cardwright.artwork.icon_matching import fitting_icon, named_icon
from cardwright.artwork.icon_words import singulars, split_words, word_table
from cardwright.problems import nearest
from cardwright.project import Project, find_project
from cardwright.project.bundled_icons import icon_authors

# No game has this folder under art/, which leaves only what all games share.
_NO_GAME = ".none"


@dataclass(frozen=True)
class FoundIcon:
    name: str
    authors: tuple[str, ...]


def find_icons(
    query: str = "", *, game: str | None = None, project: Project | Path | str | None = None
) -> list[FoundIcon]:
    """The bundled icons and the project's own that match, best first. `game` adds that game's."""
    home = find_project(project)
    catalogue = Catalogue(home, icon_folder(home, game))
    names = search_icons(query, catalogue.own_icons())
    return [FoundIcon(name, tuple(catalogue.authors([name]))) for name in names]


def icon_folder(project: Project, game: str | None) -> str:
    return project.game_folder(game).name if game else _NO_GAME


def search_icons(query: str, own: Collection[str] = ()) -> list[str]:
    """`own` names a project's icons. An empty query finds every icon."""
    names = sorted({*icon_authors(), *own})
    if not query.strip():
        return names
    found = list(dict.fromkeys(filter(None, _matches(query, names))))
    if not found and len(words := split_words(query)) == 1:
        # Only a near miss is a slip of the finger.
        slips = [one for one in word_table().vocabulary if one[:2] == words[0][:2]]
        for word in nearest(words[0], slips, limit=1):
            found = list(dict.fromkeys(filter(None, _matches(word, names))))
    return found


def _matches(query: str, names: list[str]) -> Iterator[str | None]:
    if not (words := split_words(query)):
        return
    parts = {name: split_words(name) for name in names}
    forms = [set(singulars(word)) | {f"{word}s"} for word in words]

    def having(wanted: list[set[str]]) -> list[str]:
        """A name's last word says what it shows, so a cat comes before a cat's paw."""
        found = [name for name in names if all(one.intersection(parts[name]) for one in wanted)]
        return sorted(found, key=lambda name: (parts[name][-1] not in wanted[-1], len(parts[name])))

    yield from (name for name in names if parts[name] == words)
    yield named_icon(query)
    yield (fitting := fitting_icon(query, language="en"))
    yield from having(forms)
    for phrase, meanings in word_table().meanings.items():
        if all(one.intersection(phrase.split()) for one in forms):
            yield from (meaning.icon for meaning in meanings.values())
    if len(joined := "".join(words)) > 3:
        yield from (name for name in names if any(joined in part for part in parts[name]))
    if len(words) > 1:
        for word, one in reversed(list(zip(words, forms, strict=True))):
            if word_table().look_up([word]):
                yield from having([one])
    elif fitting:
        # No icon is called elixir, but there are many potions.
        table = word_table().meanings.items()
        alike = {word for word, senses in table if "" in senses and senses[""].icon == fitting}
        yield from having([alike | {f"{word}s" for word in alike}])

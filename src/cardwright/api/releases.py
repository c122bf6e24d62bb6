"""Mark a beta, and list what has changed since one."""

from contextlib import suppress
from pathlib import Path

from cardwright.cards import Game
from cardwright.cards.translations.games import translations_of
from cardwright.decks.files import reference_decks
from cardwright.games.loading import in_language
from cardwright.press.gc_pause import collector_paused
from cardwright.press.releases.changes import Changes, differences
from cardwright.press.releases.current import field_labels, snapshot, with_translation
from cardwright.press.releases.record import free_file, latest_release, read_release, write_release
from cardwright.problems import InputError


@collector_paused()
def make_release(game: Game, name: str) -> Path:
    """Record the set as it stands, and give the record's file. An earlier one is never replaced."""
    file = free_file(game := game.untranslated, name)
    latest = latest_release(game)
    sequence = latest.sequence + 1 if latest else 1
    release = snapshot(game, reference_decks(game), name, sequence)
    for language in translations_of(game):
        # A translation that cannot be printed yet must not hold up the release.
        with suppress(InputError):
            release = with_translation(release, in_language(game, language))
    write_release(file, release)
    return file


@collector_paused()
def list_changes(game: Game, *, since: str) -> Changes:
    """What differs from that release, field by field. `str()` of it is the text to post."""
    then = read_release(game := game.untranslated, since)
    now = snapshot(game, reference_decks(game), "", 0)
    return Changes(game.title, then.name, tuple(differences(then, now, field_labels(game))))

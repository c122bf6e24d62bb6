"""Make and update a game's gettext files."""

from dataclasses import dataclass
from pathlib import Path

from cardwright.api.checking import print_problems
from cardwright.cards.languages import language_code
from cardwright.cards.translations.games import source_language, translated
from cardwright.cards.translations.gettext_files import FOLDER, gettext_files, updated
from cardwright.cards.translations.record import stale_sources
from cardwright.cards.translations.translator import Translator
from cardwright.games.loading import chart_data, load_game
from cardwright.layout import Designer
from cardwright.layout.fixed_words import LOOK
from cardwright.layout.looks import DEFAULT_LOOK, with_look
from cardwright.problems import InputError, UsageError, has_errors
from cardwright.project import Project, shown, write_atomically

# What a translation can get wrong. Any other mistake keeps some words from being drawn and found.
_OF_WORDS = ("text-fit", "glyph", "script", "token")


@dataclass(frozen=True)
class Translated:
    """The file, and how many of its entries are done, marked fuzzy, and empty.

    `accepted` is the number of stale cells and rulebooks that were taken for current.
    """

    file: Path
    language: str
    translated: int
    fuzzy: int
    missing: int
    accepted: int = 0


def translate_game(
    name: str,
    lang: str,
    *,
    project: Project | Path | str | None = None,
    look: str | None = None,
    accept: bool = False,
) -> Translated:
    """Give translations/LANG.po an entry for each printed text that no column translates.

    With `accept`, the stale cells of that language, and its rulebook, count as current. With
    `look`, the words that it prints are added to those of the game's own faces.
    """
    game = load_game(name, project=project)
    if game.project.is_stand_in:
        raise UsageError(
            f"This is Cardwright's own copy of {name}, and translations are kept with their game."
            f" Make a project of your own with `cardwright new DIR --from {name}`."
        )
    if (language := language_code(lang)) is None:
        raise UsageError(f"'{lang}' is not a language. Use a code such as de, ja or pt-BR.")
    if language == source_language(game):
        raise UsageError(
            f"{name} is written in {language}. If it is not, put `language: CODE` in game.yaml."
        )
    file = gettext_files(game.folder).get(language, game.folder / FOLDER / f"{language}.po")
    if not game.project.contains(file):
        raise UsageError(f"A link on the way to {shown(file)} leads out of the project.")
    stale, damage = stale_sources(game, save=False)
    if damage:
        raise InputError(damage)
    translator = Translator(game.project, game.folder, language, stale)
    in_words = translated(game, translator)
    problems = [one for one in print_problems(in_words) if one.rule not in _OF_WORDS]
    # Once they are translated, a look's words stay in the file.
    if look or any(LOOK in entry.places for entry in translator.entries[language].values()):
        Designer(with_look(in_words, look or DEFAULT_LOOK), card_pictures=False).check(
            chart_data(game)
        )
    if has_errors(problems):
        raise InputError(one for one in problems if one.severity == "error")
    wanted = {message: list(places) for message, places in translator.wanted.items()}
    content, done, fuzzy, missing = updated(game.project, game.name, file, language, wanted)
    if not file.exists() or file.read_bytes() != content:
        write_atomically(file, content)
    if accept:
        stale_sources(game, save=True, accept=language)
    return Translated(file, language, done, fuzzy, missing, len(stale.get(language, ())) * accept)

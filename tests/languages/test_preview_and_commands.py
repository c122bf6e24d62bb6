"""--lang on the command line, and the switch on the preview's page."""

import pytest
from browser import browser, page  # noqa: F401
from preview_kit import PATIENCE, serving
from sheet_kit import Sheeted

from cardwright.cli import main

SHEET = "Name,Name (de),Text,Text (de) / Owl,Eule,Fly.,Flieg. / Fox,Fuchs,Run.,"


@pytest.mark.parametrize(
    ("command", "code", "told"),
    [
        ("print g --lang de", 0, "cards-fronts-de-a4.pdf"),
        ("print g --lang de --blanks 1", 0, "blanks-fronts-de-a4.pdf"),
        ("build --lang German", 0, "Print first: cards-fronts-de.pdf."),
        ("check g --lang de", 0, "cards.csv:3: warning: Fox, Text: There is no German"),
        ("cards g --lang de", 0, "Eule [owl]"),
        ("export g --to cockatrice --dpi 20 --lang de", 0, "cockatrice-de"),
        ("check --lang fr", 2, "It has en (the source), de (German)."),
        ("preview g --lang fr", 2, "It has en (the source), de (German)."),
        ("translate g fr", 0, "fr.po: 0 translated, 0 fuzzy and"),
        ("translate g klingon", 2, "is not a language"),
    ],
)
def test_commands(tmp_path, capsys, command, code, told):
    with pytest.raises(SystemExit) as leaving:
        main(["-C", str(Sheeted(tmp_path, SHEET).root), *command.split()])
    assert (leaving.value.code or 0) == code
    assert told in "".join(capsys.readouterr())


def test_the_page_switches_language_and_follows_a_translation(tmp_path, page):  # noqa: F811
    sheeted = Sheeted(tmp_path, SHEET)
    page.set_default_timeout(PATIENCE * 1000)

    def picture(name, other_than=""):
        tile = page.locator(f'[data-card="owl"]:has([aria-label*="{name}"], [alt*="{name}"])')
        return tile.locator(f'img[src]:not([src="{other_than}"])').first.get_attribute("src")

    with serving(sheeted.game.project, "g") as client:
        page.goto(client.address)
        english = picture("Owl")
        page.select_option("#language", label="German")
        german = picture("Eule", english)
        sheeted.save(SHEET.replace("Flieg.", "Flieg fort."))
        assert picture("Eule", german) not in (english, german)
        page.goto("about:blank")

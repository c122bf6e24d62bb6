"""A YAML game's cards and its layout's words, in gettext files."""

import polib
import pytest
from starter_kit import page_texts

from cardwright import api
from cardwright.layout import Designer
from cardwright.press.pdf import pdf_bytes

FILES = {
    "carddb/g/game.yaml": "format: 1\ntitle: Marsh\ntypes: {beast: {}}\n",
    "carddb/g/schema/beast.json": '{"properties": {"side": {"enum": ["red"]}, "level": {}}}',
    "carddb/g/cards/beasts.yaml": (
        "- {name: Owl, side: red, level: 2, text: Draw 2 cards., story: It waits.}\n"
        "- {name: Fox, side: red, level: 7, text: Draw 2 cards.}\n"
    ),
    "carddb/g/rulebook.md": "# Marsh\n\nTake turns.\n",
    "layouts/g/face.yaml": """
with: {title: "The great {{ card.name | upper }}"}
elements:
  - {shape: rectangle, fill: "{{ card.side }}"}
  - inset: 6mm
    text:
      - {text: "{{ title }}"}
      - {text: "Level {{ card.level }} · {{ card.side | capitalize }}"}
      - {text: "{{ card.rules_markup | markup }}"}
      - {text: "{{ card.story | markup }}"}
""",
}
GERMAN = {
    "Owl": "Eule",
    "Draw 2 cards.": "Ziehe 2 Karten.",
    "The great %1": "%1 die Große",
    "Level %1": "%1. Stufe",
    "Red": "Rot",
}


@pytest.fixture
def root(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path


def fill(root, words, lang="de", game="g"):
    file = api.translate_game(game, lang, project=root).file
    entries = polib.pofile(str(file))
    for source, text in words.items():
        entries.find(source).msgstr, entries.find(source).tcomment = text, "Asked Anna."
    entries.save()
    return file


def edit(file, old, new):
    file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def face(root, card, lang="de", game="g"):
    loaded = api.load_game(game, project=root, lang=lang)
    designer = Designer(loaded)
    (text,) = page_texts(pdf_bytes([designer.face(loaded.cards[card])]))
    assert not designer.problems
    return " ".join(text.split())


def lapses(root, rule):
    problems = api.check_game("g", project=root, lang="de").problems
    return [one for one in problems if one.rule == f"translation-{rule}"]


def test_cards_and_fixed_words(root):
    file = fill(root, GERMAN)
    assert face(root, "owl") == "EULE die Große 2. Stufe · Rot Ziehe 2 Karten. It waits."
    assert face(root, "fox") == "FOX die Große 7. Stufe · Rot Ziehe 2 Karten."
    assert face(root, "fox", None) == "The great FOX Level 7 · Red Draw 2 cards."
    sources = {entry.msgid for entry in polib.pofile(str(file))}
    assert {"Marsh", "Fox", "It waits."} < sources and not {"Eule", "red", "EULE"} & sources
    api.translate_game("g", "de", project=root)
    content = file.read_bytes()
    api.translate_game("g", "de", project=root)
    assert file.read_bytes() == content


def test_a_region_falls_back_on_its_language(root):
    fill(root, GERMAN)
    fill(root, {"Owl": "Auf"}, "de-AT")
    assert face(root, "owl", "de-AT").startswith("AUF die Große")


def test_a_changed_source_is_stale_then_fuzzy_and_no_work_is_lost(root):
    file, cards = fill(root, GERMAN), root / "carddb/g/cards/beasts.yaml"
    edit(cards, "Draw 2", "Draw 3")
    assert "Draw 3 cards." in face(root, "owl")
    assert "made from 'Draw 2 cards.'" in lapses(root, "stale")[0].message
    assert api.translate_game("g", "de", project=root).fuzzy == 1
    entry = polib.pofile(str(file)).find("Draw 3 cards.")
    assert (entry.msgstr, entry.tcomment, entry.fuzzy) == ("Ziehe 2 Karten.", "Asked Anna.", True)
    assert entry.previous_msgid == "Draw 2 cards."
    assert lapses(root, "stale")[0].file.endswith("de.po")

    # Taking the mark off does not get the old number printed.
    edit(file, "#, fuzzy\n", "")
    assert "Draw 3 cards." in face(root, "owl") and lapses(root, "figures")
    edit(cards, "Draw 3", "Draw 2")
    assert api.translate_game("g", "de", project=root).fuzzy == 0
    assert "Ziehe 2 Karten." in face(root, "owl")


@pytest.mark.parametrize("text", ["Stufe", "Stufe %2"])
def test_a_lost_placeholder_prints_the_source(root, text):
    fill(root, {"Level %1": text})
    assert "Level 2" in face(root, "owl") and lapses(root, "figures")


@pytest.mark.parametrize("typed", ['"Die "weise" Eule"', '"weise', "weise", "„weise“", 'weise"'])
def test_a_broken_file_gives_its_line_and_is_left_alone(root, typed):
    file = fill(root, GERMAN)
    edit(file, '"Eule"', typed)
    content = file.read_text(encoding="utf-8")
    with pytest.raises(api.InputError) as caught:
        api.translate_game("g", "de", project=root)
    assert "weise" in content.splitlines()[caught.value.problems[0].line - 1]
    assert file.read_text(encoding="utf-8") == content
    assert api.check_game("g", project=root).ok
    assert not api.check_game("g", project=root, lang="de").ok


def test_the_words_of_a_look_that_is_only_tried(root):
    file = api.translate_game("g", "de", project=root, look="modern").file
    edit(file, 'msgid "Level"\nmsgstr ""', 'msgid "Level"\nmsgstr "Stufe"')
    api.translate_game("g", "de", project=root)
    printed = api.print_cards(api.load_game("g", project=root, lang="de"), look="plain")
    assert "stufe" in page_texts(printed.file.read_bytes())[0].lower()


def test_the_rulebook(root):
    (root / "carddb/g/rulebook.de.md").write_text("# Moor\n\nSpielt reihum.\n")
    built = api.build_game("g", project=root, lang="de")
    book = next(file.path for file in built.files if file.path.name == "rulebook-de.pdf")
    assert "Spielt reihum." in page_texts(book.read_bytes())[0]
    edit(root / "carddb/g/rulebook.md", "Take turns", "Play at once")
    assert [one.file.rpartition("/")[2] for one in lapses(root, "stale")] == ["rulebook.de.md"]


def test_abilities_are_translated_by_their_sentences_and_played_in_the_source(tmp_path):
    api.new_project(root := tmp_path / "m", from_game="magnamund")
    (root / "carddb/magnamund/translations").mkdir()
    (root / "carddb/magnamund/translations/de.po").write_text(
        'msgctxt "ability"\nmsgid "**Goal.** Win 4 duels."\nmsgstr "**Ziel.** Gewinne 4 Duelle."\n'
        '\nmsgctxt "name"\nmsgid "Kai Lord"\nmsgstr "Kai-Meister"\n'
    )
    assert "Ziel. Gewinne 4 Duelle." in face(root, "the-road-to-durenor", game="magnamund")
    games = [api.load_game("magnamund", project=root, lang=lang) for lang in (None, "de")]
    (deck := tmp_path / "deck.txt").write_text("2 Kai-Meister")
    assert api.load_deck(games[0], deck).everything == {"kai-lord": 2}
    first, second = (api.playtest(one, ["sommerlund"], games=2, jobs=1).to_json() for one in games)
    assert first["matchups"] == second["matchups"]

"""A sheet's translations, from its headings to the printed page."""

import json

import pytest
from sheet_kit import Sheeted
from starter_kit import page_texts

from cardwright import api
from cardwright.cards.translations.figures import difference
from cardwright.layout import Designer

SHEET = (
    "Name,Name (de),Type,Type (de),Attack,Text,Text_de"
    " / Flask,Flasche,Item,Gegenstand,1,Gain 2 {coin}.,Erhalte 2 {coin}."
    " / Sword,Schwert,Item,,3,Draw a card.,Ziehe 1 Karte."
    " / Wolf,Wolf,Beast,Tier,4,Attack twice.,"
)


def german(sheeted, lang="de"):
    return api.load_game("g", project=sheeted.root, lang=lang)


def printed(game, **options):
    return " ".join(
        " ".join(page_texts(api.print_cards(game, **options).file.read_bytes())).split()
    )


def checked(sheeted, rule):
    problems = api.check_game("g", project=sheeted.root, lang="de").problems
    return [one.message for one in problems if one.rule == f"translation-{rule}"]


def with_schema(folder, content, properties):
    sheeted = Sheeted(folder, content)
    (sheeted.folder / "game.yaml").write_text("format: 1\ntitle: G\ntypes: {card: {}}\n")
    (sheeted.folder / "schema").mkdir()
    (sheeted.folder / "schema/card.json").write_text(json.dumps({"properties": properties}))
    return sheeted


@pytest.mark.parametrize("schema", [False, True])
@pytest.mark.parametrize(
    "heading",
    ["Text (de)", "Text_de", "Text [de]", "Text DE", "Text (German)", "de:Text", "text-Deutsch"],
)
def test_headings_of_a_translation(tmp_path, heading, schema):
    content = f"Name,Text,{heading} / Owl,Fly away.,Flieg fort."
    sheeted = with_schema(tmp_path, content, {}) if schema else Sheeted(tmp_path, content)
    assert "Flieg fort." not in sheeted.cards[0].fields.values()
    assert german(sheeted).cards["owl"].rules_text == "Flieg fort."


@pytest.mark.parametrize(
    "content",
    [
        "Name,Weight (kg),Weight (lb) / Owl,1,2",
        "Card,Card_id,Card No / Owl,owl_a,A1b",
        "Name,Cost,Cost (hp),Cost (EN) / Owl,1,2,3",
        "Name,Time,Time (hr),Size,Size (pt) / Owl,1,2,3,4",
        "Name,Motto (de) / Owl,Nur bei Nacht",
    ],
)
def test_headings_that_are_none(tmp_path, content):
    (card,) = Sheeted(tmp_path, content).cards
    assert not card.translations
    assert set(content.split(" / ")[1].split(",")) <= set(map(str, card.fields.values()))


@pytest.mark.parametrize(("stated", "source", "other"), [("", "Owl", "de"), ("de", "Eule", "en")])
def test_siblings_without_a_base(tmp_path, stated, source, other):
    sheeted = Sheeted(tmp_path, "Story_en,Name_de,Name_en / Who?,Eule,Owl")
    with (sheeted.folder / "game.yaml").open("a") as file:
        file.write(f"language: {stated}\n" * bool(stated))
    assert sheeted.names == [source]
    assert {source, *(c.name for c in german(sheeted, other).cards.values())} == {"Owl", "Eule"}
    assert stated or sheeted.cards[0].fields["story"] == "Who?"


def test_a_declared_field_stays_one(tmp_path):
    content, fields = "Name,Text,Text_de / Owl,Fly.,Flieg.", {"text_de": {"type": "string"}}
    (card,) = with_schema(tmp_path, content, fields).cards
    assert (card.fields["text_de"], card.translations) == ("Flieg.", {})


def test_the_table_names_them_and_spreadsheet_yaml_decides(tmp_path):
    sheeted = Sheeted(tmp_path, "Name,Name (de),Nom / Owl,Eule,Hibou", new=True)
    assert "Name (de) translation Name in German" in sheeted.told
    file = sheeted.folder / "spreadsheet.yaml"
    kept = file.read_text().partition("      Nom:")[0]
    file.write_text(kept + "      Nom: {role: translation, of: Name, language: fr}\n")
    assert german(sheeted, "fr").cards["owl"].name == "Hibou"
    assert not sheeted.game.warnings


def test_each_language_prints_its_own_words_to_its_own_file(tmp_path):
    sheeted = Sheeted(tmp_path, SHEET, new=True)
    english, translated = printed(sheeted.game), printed(german(sheeted, "de_at"))
    for word in ("Flasche", "Erhalte", "Schwert"):
        assert word in translated and word not in english
    assert translated.lower().count("gegenstand") == 2 and "Attack twice." in translated
    for game in (sheeted.game, german(sheeted)):
        api.export_cards(game, "png", dpi=20)
        api.export_cards(game, "csv")
        api.build_game("g", project=sheeted.root, lang=game.translation or None)
    output = sheeted.root / "output/g"
    for name in ("cards-fronts{}-a4.pdf", "png{}", "g{}.csv", "a4/cards-duplex{}.pdf"):
        assert (output / name.format("")).exists() and (output / name.format("-de")).exists()
    assert "Flasche" in (output / "g.csv").read_text(encoding="utf-8")
    assert [one.rule for one in german(sheeted).warnings] == ["translation-missing"]


def test_icons_and_colours_are_those_of_the_source(tmp_path):
    sheeted = Sheeted(tmp_path, SHEET)
    looks = [
        [
            (role["icon"], role["tone"])
            for role in map(Designer(game).roles.face, game.cards.values())
        ]
        for game in (sheeted.game, german(sheeted))
    ]
    assert looks[0] == looks[1] and all(icon for icon, _ in looks[0])


def test_an_unknown_language_lists_the_known(tmp_path):
    sheeted = Sheeted(tmp_path, SHEET)
    with pytest.raises(api.UsageError, match=r"en \(the source\), de \(German\)"):
        german(sheeted, "fr")
    assert german(sheeted, "en-GB") == sheeted.game


def test_a_heading_is_translated_in_the_gettext_file(tmp_path):
    sheeted = Sheeted(tmp_path, SHEET)
    file = api.translate_game("g", "de", project=sheeted.root).file
    text = file.read_text()
    assert "Flask" not in text
    file.write_text(text.replace('"Attack"\nmsgstr ""', '"Attack"\nmsgstr "Angriff"'))
    assert "angriff" in printed(german(sheeted)).lower()
    assert checked(sheeted, "missing") == ["Wolf, Text: There is no German translation."]


def test_a_script_without_a_font_can_be_translated(tmp_path):
    sheeted = Sheeted(tmp_path, "Name,Name (ja),Attack / Storm,嵐,2")
    file = api.translate_game("g", "ja", project=sheeted.root).file
    assert 'msgid "Attack"' in file.read_text(encoding="utf-8")


def test_a_stale_cell_is_not_printed_until_it_is_changed_or_accepted(tmp_path):
    sheeted = Sheeted(tmp_path, SHEET, new=True)
    changed = SHEET.replace("Draw a card", "Discard a card").replace("Sword", "Blade")
    content = sheeted.save(changed).sheet.read_bytes()
    for _ in range(2):
        assert [
            "'Sword'" in one or "'Draw a card.'" in one for one in checked(sheeted, "stale")
        ] == [True] * 2
    assert german(sheeted).cards["blade"].rules_text == "Discard a card."
    assert sheeted.sheet.read_bytes() == content
    sheeted.save(changed.replace("Ziehe 1 Karte", "Wirf 1 Karte ab"))
    assert german(sheeted).cards["blade"].rules_text == "Wirf 1 Karte ab."
    assert api.translate_game("g", "de", project=sheeted.root, accept=True).accepted == 1
    assert german(sheeted).cards["blade"].name == "Schwert"


def test_a_record_of_format_1_is_read_and_a_damaged_one_is_kept(tmp_path):
    sheeted = Sheeted(tmp_path, SHEET)
    (file := sheeted.folder / "translations/made-from.json").parent.mkdir()
    file.write_text('{"format": 1, "languages": {"de": {"flask/name": ["Jar", "Flasche"]}}}')
    assert german(sheeted).cards["flask"].name == "Flask"
    file.write_text("<<<<<<< HEAD")
    assert sheeted.names[0] == "Flask"
    with pytest.raises(api.InputError, match="damaged"):
        german(sheeted)
    assert file.read_text() == "<<<<<<< HEAD"


def test_other_numbers_are_not_printed(tmp_path):
    sheeted = Sheeted(tmp_path, SHEET.replace("Erhalte 2", "Erhalte 3"))
    assert german(sheeted).cards["flask"].rules_markup == "Gain 2 {coin}."
    (message,) = checked(sheeted, "figures")
    assert "has 3 in place of 2" in message


@pytest.mark.parametrize(
    ("source", "translation", "contradicts"),
    [
        ("Draw a card.", "カードを1枚引く。", None),
        ("Gain 12 {coin}.", "{coin}を１２得る", None),
        ("Gain 3.", "اربح ٣", None),
        ("Pay 1,000 or 1.5.", "Zahle 1.000 oder 1,5.", None),
        ("By 2.", "ב-2", None),
        ("Draw 2 cards.", "Ziehe zwei Karten.", False),
        ("Gain 2 {coin}.", "Erhalte 2.", False),
        ("Draw 2 cards.", "Ziehe 3 Karten.", True),
        ("Draw 2 cards.", "Ziehe 1 Karte.", False),
        ("Draw 1 card and discard two.", "Ziehe eine Karte und wirf 2 ab.", False),
        ("It gets -2 attack.", "対象の攻撃力-2。", None),
        ("It gets -2 attack.", "המטרה מקבלת 2- התקפה.", None),
        ("It gets -2 attack.", "Es erhält 2 Angriff.", False),
        ("It gets -2 attack.", "対象の攻撃力＋２。", True),
        ("It gets +2/-2.", "＋２／－２の修整を受ける。", None),
        ("Gets +2.", "Erhält −2.", True),
        ("Gain {coin}.", "Erhalte {münze}.", True),
    ],
)
def test_figures(source, translation, contradicts):
    found = difference(source, translation)
    assert (found and found.contradicts) is contradicts


def test_reprints_follow_the_language(tmp_path):
    sheeted = Sheeted(tmp_path, "Name,Text / Owl,Fly. / Fox,Run.")
    api.make_release(sheeted.game, "one")
    sheeted.save("Name,Text,Text (de) / Owl,Fly.,Flieg. / Fox,Run.,")
    assert set(api.print_cards(german(sheeted), since="one").cards) == {"owl", "fox"}
    api.make_release(german(sheeted), "two")
    assert not api.print_cards(german(sheeted), since="two").cards
    sheeted.save("Name,Text,Text (de) / Owl,Fly.,Flieg. / Fox,Run.,Lauf.")
    assert set(api.print_cards(german(sheeted), since="two").cards) == {"fox"}
    assert not api.print_cards(sheeted.game, since="two").cards
    assert not api.list_changes(german(sheeted), since="one").differences


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2 Bär\n1 ours\n1 Poison", {"bear": 3, "poison": 1}),
        ("1 Gift\n1 Bear", {"gift": 1, "bear": 1}),
        ("1 gift\n1 Bar", {"gift": 1, "bear": 1}),
        ("1 Gift\n1 Bär", "could be Gift, or Poison in German"),
        ("1 Hase", "could be Hare in German or Rabbit in German"),
        ("1 Geschnek", "Did you mean 'Geschenk'"),
    ],
)
def test_deck_lists(tmp_path, text, expected):
    rows = "Gift,Geschenk, / Poison,Gift, / Bear,Bär,Ours / Hare,Hase, / Rabbit,Hase,"
    game = Sheeted(tmp_path, f"Name,Name (de),Name (fr) / {rows}").game
    (file := tmp_path / "deck.txt").write_text(text, encoding="utf-8")
    report = api.check_deck(game, file)
    if isinstance(expected, str):
        assert not report.legal and expected in report.problems[0].sentence
    else:
        assert report.legal and report.deck.everything == expected


def test_a_search_finds_either_language(tmp_path):
    game = german(Sheeted(tmp_path, SHEET))
    for query in ("flasche", "name:Flask", "gegenstand name!=Sword"):
        assert [card.name for card in api.find_cards(game, query)] == ["Flasche"]

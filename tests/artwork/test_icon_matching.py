import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwright.artwork import fitting_icon, named_icon
from cardwright.artwork.icon_matching import guess_language
from cardwright.artwork.icon_search import search_icons
from cardwright.artwork.icon_words import word_table
from cardwright.project.bundled_icons import icon_authors


def test_the_table_names_only_icons_that_exist():
    icons = {one.icon for senses in word_table().meanings.values() for one in senses.values()}
    assert icons - icon_authors().keys() == {None}


@pytest.mark.parametrize(
    ("card", "shown"),
    [
        (["Flask"], "flask"),
        (["Healing Potions"], "potion"),
        (["Goblin Archer"], "archer"),
        (["Goblin Zapper"], "goblin"),
        (["WOLVES"], "wolf"),
        (["Wolf Pack"], "wolf"),
        (["Pile of Bones"], "bones"),
        (["Sword of the Dragon +1"], "sword"),
        (["Frostblade"], "sword"),
        (["Rose the Barbarian"], "barbarian"),
        (["Olga, Queen of Spiders"], "spider"),
        (["Out of Ammo"], "bullets"),
        (["Anvil (promo card)"], "anvil"),
        (["Plasma Pistol"], "ray-gun"),
        (["Bat", "Weapon"], "baseball"),
        (["Zorblax", "Creature — Elf"], "elf"),
        (["Zorblax", "Action", "Zombie"], "zombie"),
        (["Fire Sale"], "price"),
        (["Bull Market"], "chart"),
    ],
)
def test_the_icon_shows_what_the_card_is(card, shown):
    assert shown in fitting_icon(*card)


@pytest.mark.parametrize(
    "name",
    [
        *("", "???", "7", "Zorblax", "Red Herring", "Keep the Change", "Rates", "Elbow", "Tap"),
        *("Fire Drill", "Der Rat", "Le Chat", "This is what my aunt said when she first saw a dog"),
    ],
)
def test_nothing_rather_than_a_wrong_picture(name):
    assert fitting_icon(name, "Action") is None


@pytest.mark.parametrize("name", ["Gift", "Rat", "Chat"])
def test_other_languages_have_false_friends(name):
    assert fitting_icon(name, language="en-GB")
    assert fitting_icon(name, language="de") is None


def test_a_set_tells_its_language():
    assert guess_language(["Gift Draw two cards.", "Rat Steal a coin from a player."]) == "en"
    assert guess_language(["Gift Ziehe zwei Karten.", "Rat Nimm dir eine Münze."]) == "und"
    assert guess_language(["Gift"]) is None


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(["the", "of", "Fire", "pile", "up", ",", "(", "-"]) | st.text()),
    st.text(),
)
def test_any_name_gives_an_icon_or_none(words, hint):
    assert fitting_icon(" ".join(words), hint) in {None, *icon_authors()}


@pytest.mark.parametrize(
    "text",
    [
        *("Stone bust", " STONE_BUST.svg", "lorc/stone-bust", "StoneBust", "game-icons:stone-bust"),
        *("GiStoneBust", "https://game-icons.net/1x1/delapouite/stone-bust.html"),
    ],
)
def test_a_cell_names_an_icon_in_any_spelling(text):
    assert named_icon(text) == "stone-bust"


def test_a_cell_is_not_guessed_at():
    assert [named_icon(text) for text in ("", "stone busts", "Healing Potions")] == [None] * 3


def test_a_search_finds_by_name_meaning_and_near_spelling():
    assert search_icons("cat")[0] == "cat"
    assert {"round-bottom-flask", "fizzing-flask"} <= set(search_icons("Flasks"))
    assert {"round-potion", "magic-potion"} <= set(search_icons("elixir"))
    assert "wyvern" in search_icons("wyvren")
    assert search_icons("qqqq") == search_icons("?") == []

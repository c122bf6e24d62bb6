"""Rulebooks and charts say what game.yaml plays."""

import re
from dataclasses import replace

import pytest
from press_kit import text_of, tiny_project

from cardwright.cards.frozen import freeze, thaw
from cardwright.games.loading import chart_data, load_game
from cardwright.press import non_card_pages
from cardwright.press.card_sides import CardSides
from cardwright.press.imposition import SheetFormat
from cardwright.press.kit import Kit
from cardwright.press.pdf import pdf_bytes
from cardwright.problems import InputError

A4 = SheetFormat((595.28, 841.89))
# For each option: another value, and what the rulebook and the charts then say.
CHANGED = {
    "colossus": {
        "opening_hand": (9, "and draw 9.", "shuffle, and draw 9"),
        "first_mulligan": (1, "up to 1 card from hand", "put up to 1 "),
        "second_mulligan": (8, "with up to 8.", "player, up to 8"),
        "head_start": (2, "takes 2 cards from the top", "sets 2 from the Deck"),
        "first_draw": (0, "draws none instead", "draw 0 instead"),
        "hand_limit": (11, "more than 11 cards, discard down to 11.", "down to 11"),
        "complete": (5, "Hide five Gems|five or more|Choose five|of the five", "Reveal 5 face"),
        "forfeit": (3, "picks any three", "picks 3 of"),
        "lethal": ("exceeds", "damage exceeds its|most damage that it survives", "that exceeds"),
        "round_cap": (33, "after 33 turns", ""),
    },
    "magnamund": {
        "opening_hand": (1, "draw 1 card.", "Draw 1 card"),
        "hand_limit": (4, "hand limit is 4", "down to 4"),
        "backpack": (6, "up to 6 items|already holds 6", "holds 6"),
        "weapons": (3, "at most 3 weapons", "at most 3 weapons"),
        "grouping_bonus": (5, "+5 CS for each", "+5 CS"),
        "seat_gold": ([0, 2, 4], "take 0, 2 and 4 more gold", "add 0, 2, 4"),
        "ante": (12, "The total is 12.", ""),
        "round_cap": (33, "after 33 rounds", ""),
        # By hand, from the column -4/-3 of that table.
        "combat_table": (
            "even",
            "6 6 4 19 20 2 9 1 10 19 0 4 6 6 13 7 6 4 dead 9|Kai Lord is discarded",
            '"even"',
        ),
    },
    "pantheons": {
        "goal": (25, "give you 25|it reaches 25", "manifest at 25"),
        "opening_hand": (6, "draw 6 cards each", "Draw 6"),
        "draw": (1, "Draw 1 card.", "Draw 1."),
        "hand_limit": (9, "down to 9 cards", "down to 9"),
        "power_per_turn": (4, "gain 4 power", "gain 4"),
        "seat_power": ([0, 2], "take 0 and 2 more power", "Add 0 / 2"),
        "seat_cards": ([0, 3], "draw 0 and 3 more", "0 / 3 by seat"),
        "cities_per_turn": (2, "play two cities", "Cities. Up to 2"),
        "terrains_per_turn": (3, "three terrains in a turn", "Terrain. Up to 3"),
        "sack_divisor": (4, "divided by 4, rounded down|sacked, and you gain 0", ""),
        "round_cap": (33, "after 33 rounds", ""),
    },
    "warlords": {
        "talents": (["arms", "faith", "guile"], "are Arms, Faith and Guile.", "Guile"),
        "opening_hand": (7, "Draw seven cards.", "Draw 7 cards"),
        "seat_cards": ([0, 2], "draw 0 and 2 more", "draw 0, 2 more"),
        "battlefields": (
            2,
            "has two Battlefields|the three that|your three|of the two",
            "2 Battlefields",
        ),
        "level_cost": (6, "has 6 experience", "Every 6"),
        "minion_experience": (2, "Minion with an attack 2", "2 for killing a Minion"),
        "warrior_experience": (8, "Warlord with an attack 8", "8 for killing a Warrior"),
        "capture_experience": (12, "another force 12", "12 for your first"),
        "warlord_defense": (7, "Warlord's above 7", "defense above 7"),
        "warrior_defense": (6, "Warrior's defense above 6", "Warrior's defense above 6"),
        "most_corruption": (9, "from 0 to 9|never passes 9", "from 0 to 9"),
        "teams": ([1, 2, 1, 2], "are 1, 2, 1 and 2", ""),
        "round_cap": (33, "33 rounds pass", ""),
    },
}


def with_options(game, **options):
    return replace(game, options=freeze({**thaw(game.options), **options}))


def words_of(printout):
    text = text_of(pdf_bytes(printout.pages))
    return re.sub(r"(?<=\S) (?=[.,])", "", text.translate(str.maketrans("’“”", '\'""')))


def rulebook_of(game):
    return words_of(non_card_pages.rulebook(CardSides(game), Kit(), chart_data(game), A4, "", []))


@pytest.mark.parametrize("name", CHANGED)
def test_a_bundled_rulebook_and_its_charts_follow_every_option(name):
    game, changes = load_game(name), CHANGED[name]
    assert set(game.options) - {"combat_tables"} == set(changes)
    changed = with_options(game, **{option: value for option, (value, _, _) in changes.items()})
    book = rulebook_of(changed)
    charts = words_of(non_card_pages.charts(CardSides(changed), chart_data(changed), A4, ""))
    assert [
        one for _, said, _ in changes.values() for one in said.split("|") if one not in book
    ] == []
    assert [said for _, _, said in changes.values() if said not in charts] == []
    assert not re.search("[{}]|&#", book)


@pytest.fixture
def set_book(tmp_path):
    project = tiny_project(tmp_path)

    def typeset(text):
        project.write("carddb/tiny/rulebook.md", text)
        game = with_options(project.game, hand=7, side="*a* | <b>", seats=[1, 2, 3], short=False)
        return rulebook_of(game).removeprefix("Tiny Wars ").partition(" Credits")[0]

    return typeset


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Draw **{{ game.options.hand }}**, or {{ options.hand + 1 }}.", "Draw 7, or 8."),
        ("{{ options.hand }}. Then {{ options.side }}", "7. Then *a* | <b>"),
        ("| A |\n|---|\n| {{ options.hand | counted('card') | words }} |", "A seven cards"),
        ("{{ options.seats | listed }}; {{ options.seats }}", "1, 2 and 3; 1, 2, 3"),
        ("![Hold {{ options.hand }}](card:giak)", "Giak 12 Hold 7"),
        ("{% if options.short %}{{ 1 // 0 }}{% elif options.hand %}B{% else %}C{% endif %}", "B"),
        ("| A |\n|---|\n{% if options.short %}\n| x |\n{% endif %}\n| y |", "A y"),
        ("{{ hand }} {% if x %}{{ options.hand }}{% endif %}", "{{ hand }} {% if x %}7{% endif %}"),
        (
            "`{{ options.x }}` \\{{ options.x }} <!-- {{ options.x }} -->",
            "{{ options.x }} {{ options.x }}",
        ),
        ("```\n{{ options.x }}\n\n```\n\n{{ my options. }}", "{{ options.x }} {{ my options. }}"),
    ],
)
def test_an_expression_is_filled_in_and_other_braces_stay(set_book, text, words):
    assert set_book(text) == words


def test_every_mistake_is_told_at_its_line(set_book):
    with pytest.raises(InputError) as refusal:
        set_book(
            "{% if options.short %}\nHidden\n{% endif %}\n{{ options.hand\n + 1 }}\n"
            "{{ options.hnad }}\n\n![x](card:gaik)\n\n{{ options.hand + }}\n"
            "{{ options.hand }\n\n{% if options.hand %}\n"
        )
    found = {problem.line: f"{problem.message} {problem.fix}" for problem in refusal.value.problems}
    assert sorted(found) == [6, 8, 10, 11, 13]
    assert "has no field 'hnad'. Did you mean 'hand'?" in found[6]
    assert "'{{ options.hand + }}' cannot be read" in found[10]
    assert "not closed" in found[11]
    assert "no end" in found[13]

import pytest
from orchard import CARDS, GAME, examine_with_words, load, refusals

from cardwright.decks import read_deck
from cardwright.decks.files import check_deck, deck_problems

KEYS = """\
    Hero: {picks: {type: unit, rare: true}, required: false}
    Stats: {points: [health, attack], required: false}
    Talents: {points: true, required: false}
"""
NEEDY = "- {type: tale, name: Thaw, tale: Winter, wants: [spears, spears, old-mill]}\n"


def with_rule(rule):
    return f"{GAME}{KEYS}  rules:\n    - {{id: test, source: house, says: Be fair., {rule}}}\n"


def judged(game, text, players=2):
    deck, errors = read_deck(game, text.replace("; ", "\n"), file="list", name="list")
    assert not errors
    return deck_problems(game, deck, players)


# A rule, a list that just keeps it, a list that just breaks it, and what must then be said.
CASES = [
    (
        "every: {cards: {type: unit}, match: {side: [$side, neutral, null]}}",
        "Side: good; Pear Knight; King's Rat; Spears",
        "Side: good; Pear Knight; Ash Imp; 7th Legion",
        "Ash Imp (line 3), 7th Legion (line 4) have side evil",
    ),
    (
        "every: {cards: {type: tale}, match: {side: [$Side, null]}}",
        "Side: good; Tale: The Harvest",
        "Side: evil; Tale: The Harvest",
        "Sowing (line 2) has side good",
    ),
    (
        "every: {match: {side: $hero.side}}",
        "Hero: Elan Vital; Pear Knight",
        "Hero: elan vital; Ash Imp",
        "Use only cards with side good.",
    ),
    ("every: {match: {cs: {max: 10}}}", "100 Spears", "Pear Knight", "cs at most 10"),
    ("every: {match: {tags: fire}}", "Ash Imp", "Spears", "has tags none"),
    (
        "share: {cards: {pile: main}, match: {side: good}, over: 0.5}",
        "21 Pear Knight; 20 Spears; Old Mill",
        "20 Pear Knight; 20 Spears",
        "20 of these 40 cards have side good, and 21 must. The others are 20 Spears (line 2).",
    ),
    (
        "share: {match: {side: good}, min: 0.28}",
        "7 Pear Knight; 18 Spears",
        "6 Pear Knight; 19 Spears",
        "Swap 1",
    ),
    ("share: {match: {side: good}, max: 0.25}", "elan; 3 Spears", "elan; 2 Spears", "at most 0"),
    ("count: {cards: {pile: main}, min: 40}", "40 Spears", "39 Spears; Old Mill", "Add 1."),
    ("count: {max: 60}", "60 Spears", "62 Spears", "Remove 2."),
    ("count: {cards: {rare: yes}, exactly: 1}", "elan; Spears", "2 elan", "2 Élan Vital (line 1)"),
    ("count: {cards: {rare: true}, max: 0}", "Old Mill", "Old Mill; elan", "Élan Vital (line 2)"),
    ("count: {min: 2, distinct: true}", "Old Mill; Spears", "2 Old Mill", "1 different"),
    ("count: {exactly: 5, per_player: true}", "10 Spears", "5 Spears", "10 for 2 players"),
    ("count: {sum: cs, max: 20}", "10 Spears; Old Mill", "7 Ash Imp", "adds up to 21"),
    ("copies: {max: 4, unless: limit}", "9 King's Rat", "10 King's Rat", "Cut King’s Rat to 9."),
    ("copies: {cards: {rare: false}, max: 1}", "2 elan", "Old Mill; Old Mill", "2 Old Mill"),
    (
        "copies: {max: 3, except: {type: unit, rare: false}}",
        "9 Spears; 3 elan",
        "4 elan; 4 Old Mill",
        "4 Élan Vital (line 1), 4 Old Mill (line 2)",
    ),
    ("whole: {key: Tale}", "Sowing; Reaping", "Sowing", "not one whole tale"),
    ("whole: {key: Tale}", "Tale: Winter", "Tale: The Harvest; Sowing", "listed with Reaping"),
    ("whole: {key: Tale}", "Spears", "Tale: Winter; Sowing", "Sowing (line 2) is not of Winter"),
    ("whole: {key: Tale}", "Tale: Winter; Thaw; First Frost", "2 Sowing; Reaping", "only once"),
    (
        "needs: {cards: {type: tale}}",
        "Tale: Winter; 2 Spears; Old Mill",
        "Tale: Winter; Spears",
        "Add 1 Spears, 1 Old Mill.",
    ),
    (
        "same: {field: side}",
        "elan; Pear Knight; Spears",
        "elan; Ash Imp",
        "evil in Ash Imp (line 2)",
    ),
    (
        "points: {key: Stats, total: {exactly: 20}, of: {health: {min: 1}}}",
        "Stats: Health 13, 7 attack; Spears",
        "Stats: attack 21; Spears",
        "the total is 21, health is 0",
    ),
    (
        "points: {key: Talents, names: {max: 2}, each: {max: 5}}",
        "Talents: fire magic 5, luck=5; Spears",
        "Talents: a 6, b 1, c 1; Spears",
        "the number of names is 3, a is 6",
    ),
]


@pytest.mark.parametrize(("rule", "legal", "illegal", "words"), CASES)
def test_each_kind_of_rule(tmp_path, rule, legal, illegal, words):
    game = examine_with_words(tmp_path, game=with_rule(rule), cards=CARDS + NEEDY).game
    assert judged(game, legal) == []
    [problem] = judged(game, illegal)
    assert problem.rule == "test"
    assert problem.message.startswith("House rule 'test': Be fair. ")
    assert words in problem.sentence


def test_bounds_follow_the_number_of_players(tmp_path):
    game = load(tmp_path, game=with_rule("count: {exactly: 5, per_player: true}"))
    assert [len(judged(game, "15 Spears", players)) for players in (2, 3, 4)] == [1, 0, 1]


def test_a_missing_key_is_one_problem(tmp_path):
    text = with_rule("every: {match: {side: $side}}").replace(", required: false", "", 1)
    [problem] = judged(load(tmp_path, game=text), "Ash Imp; Pear Knight")
    assert (problem.rule, problem.fix) == ("deck-key", "Add 'Side: good' or 'Side: evil'.")


def test_a_misspelt_card_hides_only_what_it_could_mend(tmp_path):
    rules = with_rule("copies: {max: 4}") + "    - {id: size, says: Nine., count: {min: 9}}\n"
    game = load(tmp_path, {"decks/a.txt": "5 Spears\n4 Ash Ump"}, game=rules)
    assert [problem.rule for problem in check_deck(game, "a").problems] == ["unknown-card", "test"]


@pytest.mark.parametrize("typed", ["health", "helth 2", "health 1, health 2"])
def test_points_that_cannot_be_read(tmp_path, typed):
    game = load(tmp_path, game=GAME + KEYS)
    _, [error] = read_deck(game, f"Spears\nStats: {typed}", file="list", name="list")
    assert (error.line, "health" in error.sentence) == (2, True)


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("count: {cards: {sied: good}, max: 0}", "'side'"),
        ("count: {cards: {side: god}, max: 0}", "'good'"),
        ("count: {cards: {type: units}, max: 0}", "'unit'"),
        ("count: {cards: {pile: lands}, max: 0}", "'land'"),
        ("count: {cards: {side: $sides}, max: 0}", "'Side'"),
        ("count: {min: 2, max: 1}", "min is more than max"),
        ("count: {cards: {}}", "'min', 'max' or 'exactly'"),
        ("copies: {max: 1, unless: limits}", "'limit'"),
        ("cuont: {max: 1}", "'count'"),
        ("count: {max: 1}, copies: {max: 1}", "together"),
        ("whole: {key: Side}", "`picks`"),
        ("points: {key: Stats, of: {helth: {min: 1}}}", "'health'"),
    ],
)
def test_a_rule_that_could_not_work_is_refused(tmp_path, rule, words):
    [problem] = refusals(tmp_path, game=with_rule(rule))
    assert problem.line == 15
    assert words in problem.sentence

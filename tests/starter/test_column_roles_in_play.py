"""A column that a script names is played whatever its role, or `check` says why it is not."""

import json

import pytest
from starter_kit import write_csv

from cardwright import api
from cardwright.games.game_data import GameData
from cardwright.games.loading import load_game, load_rules
from cardwright.problems import InputError
from cardwright.script_loader.card_data import Faces
from cardwright.script_loader.columns import column_problems

ROWS = [
    ["Card", "Kind", "Oil", "Punch", "Hull", "What it does", "Quip", "How many"],
    ["Deckhand", "Crew", 1, 1, 2, "", "Mostly mops, and seldom well.", 4],
    ["Lamp Lighter", "Crew", 2, 1, 2, "When this enters play, draw a card.", "", 4],
    ["Albatross", "Crew", 3, 2, 5, "Flying", "Bad luck follows it about.", 4],
    ["Flare Gun", "Trick", 2, "", "", "Deal 3 damage to any target.", "", 4],
    ["Cocoa", "Trick", 1, "", "", "Gain 4 life.", "", 4],
]
NEW = "new g --kit duel --cards c.csv --column cost=Oil --column attack=Punch --column health=Hull"


class Made:
    def __init__(self, root, out):
        self.root, self.out, self.folder = root, out, root / "carddb/g"

    def edit(self, file, old, new):
        text = (self.folder / file).read_text(encoding="utf-8")
        assert old in text
        (self.folder / file).write_text(text.replace(old, new), encoding="utf-8")

    def role(self, heading, role):
        lines = (self.folder / "spreadsheet.yaml").read_text(encoding="utf-8").splitlines()
        (line,) = [each for each in lines if each.startswith(f"      {heading}: ")]
        self.edit("spreadsheet.yaml", line, f"      {heading}: {role}")

    def line(self, words):
        lines = (self.folder / "rules.py").read_text(encoding="utf-8").splitlines()
        return next(at for at, each in enumerate(lines, 1) if words in each)

    @property
    def game(self):
        return load_game("g", project=self.root)

    def problems(self):
        return column_problems(load_rules(game := self.game).vocabulary, game)

    def played(self):
        """As a worker or a replay has the game: from plain data alone."""
        game = self.game
        box = GameData(**json.loads(json.dumps(vars(GameData.of(game)))))
        faces = Faces(box.rules().vocabulary, game.cards).faces
        sentences = box.rules().sentences(game.cards).values()
        texts = [one.text for each in sentences for one in each if one.played]
        return len(texts), [face["numbers"][:3] for face in faces]


PLAYED = 4, [[cell or 0 for cell in row[2:5]] for row in ROWS[1:]]


@pytest.fixture
def made(cardwright, tmp_path):
    write_csv(tmp_path / "c.csv", ROWS)
    result = cardwright(*NEW.split(), "--type", "creature=Crew")
    assert result.code == 0, result.err
    return Made(tmp_path / "g", result.out)


def test_the_sentences_are_the_rules_text_and_the_summary_is_what_was_saved(made):
    assert made.game.cards["albatross"].rules_text == "Flying"
    assert made.played() == PLAYED and not made.problems()
    saved = api.list_columns("g", project=made.root)
    assert saved.guesses == 0 and "\n".join(saved.told) in made.out
    said = {line[:14].strip(): line[14:].split()[0] for line in saved.told[1:-1]}
    assert (said["Oil"], said["Kind"], said["What it does"]) == ("cost", "type", "text")


def test_a_column_is_found_by_its_heading_in_any_role(made):
    for name in ("What it does", "what_it_does"):
        made.edit("rules.py", 'SENTENCES = "What it does"', f'SENTENCES = "{name}"')
        for role in ("line", "flavour", "text"):
            made.role("What it does", role)
            assert made.played() == PLAYED and not made.problems()
            cards = made.game.cards["albatross"].fields
            assert "Flying" in map(cards.get, load_rules(made.game).sentence_fields)
    for role in ("number", "artist", "flavour", "tag"):
        made.role("Hull", role)
        assert made.played() == PLAYED and not made.problems()


def test_a_column_that_cannot_be_read_stops_check_and_playtest(made):
    made.role("What it does", "left out")
    made.role("Hull", "id")
    told = api.check_game("g", project=made.root).problems
    with pytest.raises(InputError) as refusal:
        api.playtest(made.game, games=1, bots=["random"], jobs=1)
    for problems in (told, refusal.value.problems):
        text, hull = [one for one in problems if one.rule == "script-column"]
        assert (text.line, hull.line) == (made.line("SENTENCES ="), made.line('stat("Hull")'))
        assert text.file.endswith("rules.py") and text.severity == hull.severity == "error"
        assert "“What it does”: its role is `left out`" in text.message and "`id`" in hull.message
        assert "spreadsheet.yaml" in text.fix


def test_sentences_that_name_the_wrong_column_are_told(made):
    made.edit("rules.py", '"What it does"', '"What it do"')
    (problem,) = made.problems()
    assert problem.severity == "error" and "Did you mean 'What it does'?" in problem.fix
    made.edit("rules.py", '"What it do"', '"text"')
    assert not made.problems()
    made.role("What it does", "line")
    for role in ("line", "text"):
        made.role("Quip", role)
        (problem,) = made.problems()
        assert (problem.severity, problem.line) == ("error", made.line("SENTENCES ="))
        assert problem.fix.endswith('SENTENCES = "What it does".')


@pytest.mark.parametrize(("face", "role"), [("", "text"), ("{{ card.what_it_does }}", "line")])
def test_a_kit_renames_no_field_that_a_layout_uses(cardwright, tmp_path, face, role):
    write_csv(tmp_path / "c.csv", ROWS)
    api.new_project(root := tmp_path / "g", cards=tmp_path / "c.csv")
    if face:
        (root / "layouts/g/face.yaml").write_text(f'elements: [{{text: "{face}"}}]\n')
    columns = {"cost": "Oil", "attack": "Punch", "health": "Hull"}
    api.add_kit("g", "duel", project=root, columns=columns, types={"creature": "Crew"})
    made = Made(root, "")
    assert f"What it does: {role}\n" in (made.folder / "spreadsheet.yaml").read_text("utf-8")
    assert made.played() == PLAYED

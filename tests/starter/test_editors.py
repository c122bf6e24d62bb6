import json
import re

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from cardwright.api.starting import new_project
from cardwright.press.settings import load_settings
from cardwright.project import find_project
from cardwright.starter.editors import write_schemas

SETTINGS = ".vscode/settings.json"


class Editor:
    """Picks a file's schema by the settings, and judges it with nothing of Cardwright's."""

    def __init__(self, root):
        self.root = root
        self.patterns = json.loads((root / SETTINGS).read_bytes())["yaml.schemas"]
        self.schemas = {name: json.loads((root / name).read_bytes()) for name in self.patterns}

    def mistakes(self, path, text):
        (name,) = [name for name, globs in self.patterns.items() if self.takes(path, globs)]
        errors = Draft202012Validator(self.schemas[name]).iter_errors(YAML(typ="safe").load(text))
        return [error.message for error in errors]

    def takes(self, path, globs):
        def matches(glob):
            pattern = re.escape(glob).replace(r"\*\*/", "(.+/)?").replace(r"\*", "[^/]*")
            return re.fullmatch(pattern, path)

        return any(map(matches, globs)) and not any(matches(g[1:]) for g in globs if g[0] == "!")


@pytest.fixture(scope="module")
def editor(tmp_path_factory):
    root = tmp_path_factory.mktemp("editors") / "g"
    new_project(root)
    new_project(root, from_game="magnamund")
    return Editor(root)


def test_schemas_are_valid_and_stand_alone(editor):
    for schema in editor.schemas.values():
        Draft202012Validator.check_schema(schema)
        text = json.dumps(schema)
        assert "urn:" not in text and not re.search(r'"\$ref": "[^#]', text)


def test_every_bundled_file_has_one_schema_and_passes(editor):
    files = [*editor.root.glob("carddb/**/*.yaml"), *editor.root.glob("layouts/**/*.yaml")]
    assert len(files) > 40
    for file in files:
        path = file.relative_to(editor.root).as_posix()
        assert editor.mistakes(path, file.read_text(encoding="utf-8")) == [], path


CHARM = "- {type: charm, name: A, text: B, cost: 1, %s}"
ITEM = "- {type: item, name: A, price: 1, use: equip, abilities: [%s]}"
SCENARIO = "scenarios: [{name: A, steps: [{do: done}], position: {step: %s}}]"


@pytest.mark.parametrize(
    ("path", "form", "right", "wrong"),
    [
        ("carddb/g/cards/a.yaml", CHARM, "lasting: true", "might: 2"),
        ("carddb/g/cards/more/a.yml", CHARM, "quantity: 2", "quantity: -1"),
        ("carddb/g/cards/a.yaml", CHARM, "art: {pose: fly}", "art: {pose: swim}"),
        ("carddb/g/cards/a.yaml", "- {type: %s, name: A, text: B, cost: 1}", "charm", "harm"),
        ("carddb/magnamund/cards/a.yaml", ITEM, "{boost: {cs: 2}}", "{boost: {cs: lots}}"),
        ("carddb/magnamund/cards/a.yaml", ITEM, "{boost: {cs: 2}}", "{bost: {cs: 2}}"),
        ("carddb/magnamund/checks/a.yaml", SCENARIO, "battle", "brawl"),
        ("carddb/magnamund/checks/a.yaml", "options: {%s: 5}", "hand_limit", "hand_limt"),
        ("carddb/g/game.yaml", "{format: 1, title: A, types: {a: {%s: b}}}", "pile", "pyle"),
        ("layouts/g/faces/a.yaml", "elements: [{shape: %s}]", "ellipse", "blob"),
        ("layouts/g/styles.yaml", "styles: {a: {%s: red}}", "colour", "colr"),
        ("layouts/g/print.yaml", "mode: %s", "duplex", "double"),
        ("layouts/g/kit/kit.yaml", "%s: [Me]", "credits", "credit"),
    ],
)
def test_mistakes_are_refused(editor, path, form, right, wrong):
    assert editor.mistakes(path, form % right) == []
    assert editor.mistakes(path, form % wrong)


def test_the_print_settings_that_are_offered_are_accepted(editor):
    for name, setting in editor.schemas["./.schemas/print.json"]["properties"].items():
        for value in setting.get("enum", setting.get("examples", ())):
            assert load_settings(find_project(editor.root), "g", {name: value})


def test_schemas_follow_a_change_and_take_in_the_files_beside_them(tmp_path):
    new_project(tmp_path / "g")
    folder = tmp_path / "g/carddb/g/schema"
    (folder / "shared parts.json").write_text('{"properties": {"cost": {"maximum": 3}}}')
    (folder / "charm.json").write_text(
        '{"$ref": "shared parts.json", "$defs": {"hue": {"enum": ["red"]}},'
        ' "properties": {"hue": {"$ref": "#/$defs/hue"}}}'
    )
    write_schemas(project=tmp_path / "g")
    editor, card = Editor(tmp_path / "g"), "- {type: charm, name: A, %s}"
    assert editor.mistakes("carddb/g/cards/a.yaml", card % "cost: 3, hue: red") == []
    for wrong in ("cost: 4", "hue: blue", "lasting: true"):
        assert editor.mistakes("carddb/g/cards/a.yaml", card % wrong)


def test_a_users_own_settings_and_files_are_kept(cardwright, tmp_path):
    cardwright("new", ".")
    own = {"editor.tabSize": 3, "yaml.schemas": {"./.schemas/print.json": "mine.yaml"}}
    (tmp_path / SETTINGS).write_text(json.dumps(own))
    (tmp_path / ".schemas/kit.json").write_text("{}")
    assert "kit.json" in cardwright("schemas").err
    settings = json.loads((tmp_path / SETTINGS).read_bytes())
    assert settings["editor.tabSize"] == 3
    assert settings["yaml.schemas"]["./.schemas/print.json"] == "mine.yaml"
    assert "./.schemas/layout.json" in settings["yaml.schemas"]
    assert (tmp_path / ".schemas/kit.json").read_text() == "{}"

    commented = '{\n  // Mine.\n  "editor.tabSize": 3,\n}'
    (tmp_path / SETTINGS).write_text(commented)
    assert '"yaml.schemas": {"./.schemas/layout.json"' in cardwright("schemas").err
    assert (tmp_path / SETTINGS).read_text() == commented


def test_outside_a_project_nothing_is_written(cardwright, tmp_path):
    assert cardwright("schemas").code == 2
    assert list(tmp_path.iterdir()) == []

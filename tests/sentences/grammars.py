"""The readers of the two kits that have sentences."""

from functools import cache

from cardwright.project.folders import BUNDLED
from cardwright.script_loader.rules import script_rules
from cardwright.script_loader.source import Script
from cardwright.sentences.yaml_form import to_data

CARDS = {
    "duel": {"Wolf": "creature", "Zap": "spell"},
    "deck-builder": {
        **dict.fromkeys(("Copper", "Silver", "Gold"), "treasure"),
        "Estate": "victory",
    },
}
TYPES = {"duel": ("creature", "spell"), "deck-builder": ("action", "victory")}


class Game:
    def __init__(self, kit, more):
        text = (BUNDLED / "kits" / kit / "rules.py").read_text(encoding="utf-8")
        self.rules = script_rules(Script((("rules.py", text + more),)))
        cards = {
            name.lower(): {"id": name.lower(), "name": name, "type": kind}
            for name, kind in CARDS[kit].items()
        }
        self.reader, self.problems = self.rules.vocabulary.reader_for(cards)
        self.types = TYPES[kit]

    def read(self, text, kind=None, name="Zed"):
        speaker = self.rules.vocabulary.speaker({"name": name, "type": kind or self.types[0]})
        return self.reader.read(text, speaker)

    def meaning(self, text, kind=None, name="Zed"):
        readings = self.read(text, kind, name)
        assert all(each.played for each in readings), [each.reason for each in readings]
        return [to_data(each.trees[0]) for each in readings]


@cache
def game(kit="duel", more=""):
    return Game(kit, more)

"""For `phrases`: what a script's structured abilities may say, and how a text is read."""

import re
from collections.abc import Iterator

from cardwright.cards import Game
from cardwright.markup import plain
from cardwright.script_loader.rules import ScriptRules
from cardwright.script_loader.structured_cards import StructuredVocabulary, parts_in
from cardwright.sentences.records import TEXT, Key, Record, given
from cardwright.sentences.structured_grammar import Context
from cardwright.sentences.structured_reading import Understood, choices, understand
from cardwright.sentences.structured_wording import ability_wording
from cardwright.sentences.templates import Group, Guard, Part, Several, Slot, Template

_COLUMN = "abilities"


def own_abilities(game: Game, rules: ScriptRules) -> "OwnAbilities | None":
    vocabulary, key = rules.vocabulary, rules.outline.structures.card.keys.get(_COLUMN)
    if isinstance(vocabulary, StructuredVocabulary) and key and key.shape.innermost.record:
        return OwnAbilities(game, vocabulary, key.shape.innermost.record)
    return None


class OwnAbilities:
    def __init__(self, game: Game, vocabulary: StructuredVocabulary, record: Record) -> None:
        self.vocabulary, self.record, self.options = vocabulary, record, game.options
        self.cards = {key: card.fields for key, card in game.cards.items()}
        self.types = list(dict.fromkeys(card.type for card in game.cards.values()))
        self.records = [record]
        for each in self.records:
            inner = (key.shape.innermost.record for key in each.keys.values())
            self.records += dict.fromkeys(one for one in inner if one and one not in self.records)

    def listed(self) -> Iterator[tuple[str, str, str, list[str], str, bool]]:
        """Each phrase's name, kind, heading, wordings and example, and that it is the game's."""
        examples = self._examples()
        for record in self.records:
            heading = record.about.partition("\n")[0] or record.name
            for key in record.keys.values():
                texts = self._readable(key.wordings)
                yield key.name, record.name, heading, texts, examples.get(key, ""), True
            for name, templates in record.wordings.items():
                if texts := self._readable(templates):
                    name = record.name.lower() if name == TEXT else name
                    yield name, record.name, heading, texts, "", True

    def _examples(self) -> dict[Key, str]:
        """For each key, the shortest ability of the game's cards that has it."""
        found: dict[Key, str] = {}
        for card in self.cards.values():
            worded = self.vocabulary.worded(card, self.cards, self.options)
            for path, key, _ in given(self.vocabulary.card, worded.columns):
                if path[0] == _COLUMN and path[2:] and (text := plain(worded.lines[path[:2]])):
                    found[key] = min(found.get(key, text), text, key=len)
        return found

    def nouns(self) -> dict[str, list[list[str]]]:
        context = Context({}, self.cards, self.options)
        keys = (key for record in self.records for key in record.keys.values())
        return {
            key.name: [[word] for word in choices(key, context)]
            for key in keys
            if key.settings["among"]
        }

    def read(self, text: str, type_: str) -> tuple[Understood, list[str]]:
        """On the card of that type that suits it best, with each meaning in the game's wording."""
        cards = [card for card in self.cards.values() if card["type"] == type_] or [{"type": type_}]
        # A wording may depend on a column, such as the card's colour.
        columns = sorted(self._columns_read())
        unlike = {repr([card.get(name) for name in columns]): card for card in cards}
        contexts = [self.vocabulary.context(c, self.cards, self.options) for c in unlike.values()]
        readings = [(understand(self.record, text, each), each) for each in contexts]
        read, context = max(readings, key=lambda each: (bool(each[0].meanings), each[0].reached))
        return read, [ability_wording(self.record, data, context) for data in read.meanings]

    def _columns_read(self) -> set[str]:
        paths = (part.path for part in parts_in(self.records) if isinstance(part, Slot | Guard))
        return {path[1] for path in paths if path[0] == "card" and path[1:]}

    def _readable(self, templates: tuple[Template, ...]) -> list[str]:
        """Without the marks and the wordings that print nothing."""
        named = (each for record in self.records for each in record.wordings.items())
        silent = [f"{{{name}}}" for name, some in named if not any(map(_text, some))]
        unprinted = re.compile("|".join(map(re.escape, ["*", *silent])))
        texts = (" ".join(unprinted.sub("", _text(each)).split()) for each in templates)
        return list(dict.fromkeys(filter(None, texts)))


def _text(template: Template) -> str:
    return "".join(map(_part, template))


def _part(part: Part) -> str:
    if isinstance(part, Group):
        inside = "|".join(dict.fromkeys(_text(branch).strip() for branch in part.branches))
        if not inside:
            return ""
        return f"({inside})" if part.bracket == "(" else f"[{inside}]"
    if isinstance(part, Slot):
        return f"{{{part.path[-1]}}}"
    if isinstance(part, Several):
        return "{" + (", ".join(part.names) or "any of the following") + "}"
    return part.replace("^", "").replace("~", "") if isinstance(part, str) else ""

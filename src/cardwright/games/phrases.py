"""What a game's cards may say, and how a text is read."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from cardwright.cards import Game
from cardwright.games.loading import examine_game, load_rules
from cardwright.problems import InputError, Problem, UsageError, either
from cardwright.project import Project, find_project
from cardwright.script_loader.hints import missing_life
from cardwright.script_loader.outline import CARD
from cardwright.script_loader.own_abilities import OwnAbilities, own_abilities
from cardwright.script_loader.rules import ScriptRules
from cardwright.sentences import advice, reader, yaml_form
from cardwright.sentences.grammar import NOUN, Tree
from cardwright.sentences.patterns import Choice, Part, Slot, parse_pattern
from cardwright.sentences.words import plural

MOST_CHARACTERS = 10_000
# The kinds of phrase under each heading. Any other kind is listed last.
_HEADINGS = {
    "Effects": "Effect CardEffect",
    "What a player does": "PlayerEffect",
    "Moments": "Moment",
    "Abilities that wait for a moment": "Triggered Timing Subject",
    "Abilities that last": "Lasting",
    "Changes to stats and keywords": "Boost Predicate",
    "How long a change lasts": "Duration",
    "Prices, and abilities that a player uses": "Activated Cost Requirement",
    "Conditions": "Condition",
    "Effects in a row, and choices": "Clause Effects Modes",
    "Which cards": "Cards Group Among",
    "Kinds of card": "Head Filter Adjective Qualifier",
    "Which players": "Who Players",
    "Cards or players as targets": "Targets",
    "Piles and places": "Zone Place",
    "Numbers": "Amount Tally Limit Gains",
    "Tokens": "Token",
}
_OTHER = "Other phrases"
_ABILITIES = {
    reader.KEYWORDS: "keywords",
    reader.REQUIREMENT: "requirement",
    reader.LASTING: "lasting",
    reader.TRIGGERED: "triggered",
    reader.ACTIVATED: "activated",
    reader.EFFECTS: "effect",
}


@dataclass(frozen=True)
class ListedPhrase:
    """`example` is "" unless it is played in this game. `own` ones come from the game's script."""

    name: str
    kind: str
    heading: str
    wordings: list[str]
    example: str
    own: bool


@dataclass(frozen=True)
class PhraseList:
    """A noun is a list of its names. `wordings` and `synonyms` give what each means."""

    phrases: list[ListedPhrase]
    nouns: dict[str, list[list[str]]]
    wordings: dict[str, str]
    synonyms: dict[str, str]
    problems: list[Problem]

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"problems": [each.to_json() for each in self.problems]}


@dataclass(frozen=True)
class Meaning:
    """`tree` can be typed under a card's `abilities`, and `words` is what would then be printed."""

    kind: str
    tree: Any
    words: str


@dataclass(frozen=True)
class ReadSentence:
    """It is played if it has one meaning. With none, it may have advice."""

    text: str
    played: bool
    meanings: list[Meaning]
    reason: str = ""
    nearest: list[str] = field(default_factory=list)
    phrase: str = ""


@dataclass(frozen=True)
class ReadText:
    """The `sentences` as they are read on a card of any of the `types`."""

    understood: bool
    types: list[str]
    sentences: list[ReadSentence]
    # Types on which it is played too, but as something else.
    other_types: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"problems": [each.to_json() for each in self.problems]}


def list_phrases(name: str, *, project: Project | Path | str | None = None) -> PhraseList:
    """The phrases and nouns that the game's sentences may use.

    Raises UsageError if the game reads no sentences, and InputError if its script is broken.
    """
    game, rules = _game(name, project)
    if designed := own_abilities(game, rules):
        listed = [ListedPhrase(*each) for each in designed.listed()]
        return PhraseList(listed, designed.nouns(), {}, dict(rules.book.synonyms), [])
    read, problems = _reader(game, rules)
    speakers, book = _speakers(rules, None), rules.book
    headings = {kind: heading for heading, kinds in _HEADINGS.items() for kind in kinds.split()}
    phrases = []
    for entry in book.entries:
        phrase = entry.phrase
        example = read.grammar.example(phrase)
        works = example and any(_all_played(read.read(example, s)) for s in speakers)
        wordings = list(dict.fromkeys(map(_readable, phrase.patterns)))
        heading, own = headings.get(phrase.kind, _OTHER), not entry.module.library
        # One that only passes another on has no words to show.
        if own or not all(re.fullmatch(r"\{\w+\}", each) for each in wordings):
            example = example if works else ""
            phrases.append(ListedPhrase(phrase.name, phrase.kind, heading, wordings, example, own))
    order = [*_HEADINGS, _OTHER]
    phrases.sort(key=lambda each: order.index(each.heading))
    added = {
        phrase.name
        for index in (read.grammar.by_word, read.grammar.by_kind)
        for starts in index.values()
        for phrase, _ in starts
        if phrase.means
    }
    broken = {(each.file, each.line) for each in problems}
    idioms = {
        _readable(parse_pattern(each.new)): each.means
        for each in book.wordings
        if (
            each.new in added
            if each.module.library
            else (each.module.file, each.line) not in broken
        )
    }
    return PhraseList(phrases, _nouns(rules, read), idioms, dict(book.synonyms), problems)


def read_text(
    name: str,
    text: str,
    *,
    type: str | None = None,
    project: Project | Path | str | None = None,
) -> ReadText:
    """How the text would be read on a card of that type, or else on the type that suits it best.

    Raises as `list_phrases` does, and UsageError for an unknown type.
    """
    if len(text) > MOST_CHARACTERS:
        raise UsageError(f"A card's text may have {MOST_CHARACTERS:,} characters at most.")
    game, rules = _game(name, project)
    if type is not None and rules.vocabulary.type_of({"type": type}) is None:
        raise UsageError(f"The game has no type '{type}'. Use {either(rules.card_types)}.")
    if own := own_abilities(game, rules):
        return _read_own(own, text, type)
    read, problems = _reader(game, rules)
    readings = {speaker: read.read(text, speaker) for speaker in _speakers(rules, type)}
    best = min(readings, key=lambda speaker: sum(not one.played for one in readings[speaker]))
    if not readings[best]:
        raise UsageError("The text holds no sentence. A reminder in brackets is not read.")
    alike = [each for each in readings if readings[each] == readings[best]]
    others = [each.type for each in readings if each not in alike and _all_played(readings[each])]
    sentences = [_sentence(read, each, best) for each in readings[best]]
    for at, each in enumerate(sentences):
        if not each.played and (lack := missing_life(rules.outline, each.text)):
            reason = f"{readings[best][at].reason} {lack}"
            sentences[at] = replace(each, reason=reason, nearest=[], phrase="")
    types = [each.type for each in alike]
    return ReadText(_all_played(readings[best]), types, sentences, others, problems)


def _read_own(own: OwnAbilities, text: str, type_: str | None) -> ReadText:
    """Each line is one ability."""
    if not (lines := [line.strip() for line in text.splitlines() if line.strip()]):
        raise UsageError("The text holds no sentence.")
    by_type: dict[str, list[ReadSentence]] = {}
    merits: dict[str, tuple[int, int]] = {}
    for each in [type_] if type_ else own.types:
        readings = [own.read(line, each) for line in lines]
        by_type[each] = [
            ReadSentence(line, len(words) == 1, [*map(_ability, read.meanings, words)], read.reason)
            for line, (read, words) in zip(lines, readings, strict=True)
        ]
        played = sum(sentence.played for sentence in by_type[each])
        merits[each] = played, sum(read.reached for read, _ in readings)
    best = by_type[max(merits, key=merits.__getitem__)]
    alike = [each for each, read in by_type.items() if read == best]
    others = [t for t, read in by_type.items() if t not in alike and all(s.played for s in read)]
    return ReadText(all(each.played for each in best), alike, best, others)


def _ability(data: Any, words: str) -> Meaning:
    return Meaning("ability", data, words)


def _game(name: str, project: Project | Path | str | None) -> tuple[Game, ScriptRules]:
    """Mistakes in cards are no obstacle, since the designer may be here to mend them."""
    findings = examine_game(find_project(project), name)
    if (game := findings.game) is None:
        raise InputError(findings.problems)
    rules = load_rules(game)
    if not isinstance(rules, ScriptRules):
        raise UsageError(
            f"{game.title} is played by the engine '{game.engine}', which reads no sentences."
            " Its own manual says how its cards list their abilities."
        )
    return replace(game, cards={**findings.unfinished, **game.cards}), rules


def _reader(game: Game, rules: ScriptRules) -> tuple[reader.Reader, list[Problem]]:
    if not rules.outline.sentences:
        raise UsageError(
            f"The script of {game.title} reads no sentences. To have the bots play the column Text,"
            f' add the line SENTENCES = "text" to {rules.outline.functions["play"][0].file}.'
        )
    read, problems = rules.vocabulary.reader_for({k: c.fields for k, c in game.cards.items()})
    return read, list(problems)


def _speakers(rules: ScriptRules, type_: str | None) -> list[reader.Speaker]:
    types = rules.card_types if type_ is None else [type_]
    return [rules.vocabulary.speaker({"type": each}) for each in types]


def _all_played(readings: Iterable[reader.Reading]) -> bool:
    return all(each.played for each in readings)


def _sentence(read: reader.Reader, reading: reader.Reading, card: reader.Speaker) -> ReadSentence:
    meanings = [_meaning(tree, grouped=not reading.played) for tree in reading.trees]
    sentence = ReadSentence(reading.text, reading.played, meanings, reading.reason)
    if len(meanings) > 1:
        return replace(sentence, reason=f"It has two meanings. {advice.two_meanings(reading)[1]}")
    if reading.played or not advice.advice(read, reading, card):
        return sentence
    lack = advice.missing_in_script(read, reading.text)
    return replace(
        sentence,
        reason=f"{reading.reason} {lack}".strip(),
        nearest=advice.nearest_sentences(read, reading.text, card, 3),
        phrase=advice.phrase_to_paste(reading.text),
    )


def _meaning(tree: Tree, *, grouped: bool) -> Meaning:
    return Meaning(
        _ABILITIES[tree.kind], yaml_form.to_data(tree), yaml_form.to_sentence(tree, grouped)
    )


def _nouns(rules: ScriptRules, read: reader.Reader) -> dict[str, list[list[str]]]:
    outline = rules.outline
    leaves = (leaf for entries in read.grammar.leaves.values() for _, leaf in entries)
    tags = {leaf.label for leaf in leaves if leaf.kind == NOUN} - set(rules.card_types)

    def names(role: str) -> Iterator[list[str]]:
        for each in outline.of(CARD, role):
            words = [*map(str.lower, each.values), each.words, *each.settings.get("means", ())]
            number = " N" if role == "keyword" and each.type == "int" else ""
            yield [word + number for word in dict.fromkeys(words)]

    return {
        "types": [list(each.names) for each in outline.types],
        "tags": [[tag] for tag in sorted(tags)],
        "stats": list(names("stat")),
        "keywords": list(names("keyword")),
        "counters": [[each.words] for each in outline.counters],
        "piles": [[words] for words in dict.fromkeys(each.words for each in outline.piles)],
    }


def _readable(parts: tuple[Part, ...]) -> str:
    """Without the marks that only guide the reader."""
    text = " ".join(" ".join(map(_piece, parts)).replace("~", "").split())
    text = re.sub(r"(\w+)\^", lambda verb: plural(verb[1]), text)
    text = re.sub(r" (?=[,.;:](?:\s|$))", "", text)
    return re.sub(r"\b(can|don)t\b", r"\1't", text)


def _piece(part: Part) -> str:
    if isinstance(part, Slot):
        return f"{{{part.name}}}"
    if not isinstance(part, Choice):
        return part
    branches = list(dict.fromkeys(map(_readable, part.branches)))
    said = "|".join(filter(None, branches))
    if said == ",":
        return said
    return f"[{said}]" if part.optional or "" in branches else f"({said})"

"""The bodies of the library's @generated functions, written from a script's declarations."""

import ast
from collections.abc import Container, Iterable, Iterator

from cardwright.compiler.source import Module
from cardwright.script.primitives import text_key
from cardwright.script_loader.features import NAMED_PILES
from cardwright.script_loader.modules import BLANKS, LIBRARY
from cardwright.script_loader.outline import CARD, GAME, SEAT, Field, Outline
from cardwright.script_loader.phrasebook import Entry, Parameter, Phrasebook, dispatchers

# The plain types, with the function of script/fields.py by which the learned bot notes each.
_NOTES = {"int": "number", "bool": "number", "str": "word", "Card": "card", "Seat": "seat"}


def item_type(each: Field) -> str:
    return each.type.removeprefix("list[").removesuffix("]").removesuffix("|None")


def shown_fields(outline: Outline, holder: str) -> list[Field]:
    """Those that facts show and that a scenario's position may set."""
    return [
        each
        for each in outline.of(holder, "", "secret")
        if each.name[0] != "_" and item_type(each) in (*_NOTES, *outline.enums)
        if not each.type.endswith("|None]")
    ]


def settable(outline: Outline) -> list[Field]:
    shown = [each for holder in (GAME, SEAT, CARD) for each in shown_fields(outline, holder)]
    return shown + outline.traits


class CodeWriter:
    """`imports` gathers the names that the bodies use, by the alias that each is given."""

    def __init__(self, outline: Outline, book: Phrasebook, verbs: Iterable[str]) -> None:
        self.outline, self.book, self.verbs = outline, book, set(verbs)
        self.imports: dict[str, tuple[str, str]] = {}
        # The line of the script that each alias stands for.
        self.origins: dict[str, tuple[Module, int]] = {}

    def use(self, module: str, name: str) -> str:
        alias = f"_{module.removeprefix(LIBRARY).replace('.', '_')}__{name}".lstrip("_")
        alias = "glued_" + "".join(c if c.isidentifier() or c.isdigit() else "_" for c in alias)
        self.imports[alias] = module, name
        return alias

    def library(self, path: str) -> str:
        module, _, name = path.rpartition(".")
        return self.use(f"{LIBRARY}.{module}", name)

    def own(self, module: Module, name: str, line: int) -> str:
        alias = self.use(module.name, name)
        self.origins[alias] = module, line
        return alias

    def classes(self) -> str:
        """The printed fields and the options, which are read from the host's data."""
        outline, game = self.outline, self.library("table.game")
        lines = ["class _Printed(Card):", "    pass"]

        def add(each: Field, value: str, fix: str) -> None:
            type_ = self._enum(each.type) if each.type in outline.enums else each.type
            if each.type in outline.enums:
                value = f"list({type_})[{value}]"
            value += " != 0" * (each.type == "bool")
            lines.extend(["    @property", f"    def {each.name}(self) -> {type_}:"])
            lines.extend([f"        {fix!r}", f"        return {value}"])

        for at, each in enumerate(outline.traits):
            add(each, f"{self.library('traits.trait_of')}(self, {at})", "")
            setter = f"{self.library('traits.set_trait')}(self, {at}, int(value))"
            lines += [f"    @{each.name}.setter", f"    def {each.name}(self, value: {each.type}):"]
            lines.append(f"        {setter}")
        fix = "It is printed on the card. Declare a number with stat() if it may change."
        for at, each in list(enumerate(outline.card_numbers))[len(outline.traits) :]:
            add(each, f"self._face.numbers[{at}]", fix)
        for at, each in enumerate(outline.card_words):
            add(each, f"self._face.words[{at}]", fix)
        lines.append(f"class _Set({self.library('table.Options')}):")
        for words in (False, True):
            for at, each in enumerate(outline.options(words)):
                value = f"{game}._setup.{'words' if words else 'numbers'}[{at}]"
                add(each, value, "An option stays the same all through a game.")
        return "\n".join(lines)

    def _enum(self, name: str) -> str:
        return self.use(self.outline.enums[name][0].name, name)

    def bodies(self) -> dict[str, list[str]]:
        """Of the functions in `declared`. One that the script lacks the means for is left out."""
        outline, game = self.outline, self.library("table.game")
        traits, counters = [each.name for each in outline.traits], outline.counters

        def at(each: Field) -> str:
            return f"{'player' if each.holder == SEAT else game}.{each.name}"

        def first(fields: Iterable[Field], setting: str) -> str:
            return next((at(each) for each in fields if each.settings[setting]), "None")

        def named(holder: str) -> list[str]:
            piles = outline.of(holder, "pile")
            names = [f"{at(each)}.name = {each.name!r}" for each in piles]
            return [*names, f"return [{', '.join(map(at, piles))}]"]

        plays = outline.plays or ("play",) * ("play" in self.verbs)
        stays = [each.names[0] for each in outline.types if each.stays_in_play]
        brief = [each.names[0] for each in outline.types if each.for_a_turn]
        hurts = "health" in traits and any(
            each.name == "damage" and each.type == "int" for each in outline.of(CARD, "")
        )
        hosts = any(getattr(node, "attr", "") == "host" for node in outline.nodes)
        pays = bool(outline.currency) and "cost" in traits
        words = [each for each in shown_fields(outline, GAME) if each.type == "str"]
        bodies = {
            "player_piles": named(SEAT),
            "table_piles": named(GAME),
            "starting_pile": [f"return {first(outline.of(SEAT, 'pile'), 'starts_full')}"],
            "shared_starting_pile": [f"return {first(outline.of(GAME, 'pile'), 'starts_full')}"],
            "pile_of": self._cases("which", [f"return {at(each)}" for each in outline.piles]),
            "counter_of": self._cases("which", [f"return {at(each)}" for each in counters]),
            "set_counter": self._cases("which", [self._set_counter(each) for each in counters]),
            "counter_names": [f"return {[each.name for each in counters]!r}"],
            "trait_names": [f"return {traits!r}"],
            "trait_count": [f"return {len(traits)}"],
            "stat_count": [f"return {len(outline.of(CARD, 'stat'))}"],
            "damage_against": [
                f"return card.damage if trait == {traits.index('health')} else 0"
                if hurts
                else "return 0"
            ],
            "funds_of": ["return counter_of(player, price_counter())" if pays else "return 0"],
            "price_of": ["return card.cost" if pays else "return -1"],
            "uses_hosts": [f"return {hosts}"],
            "blank_numbers": [f"return {[0] * len(outline.card_numbers)}"],
            "blank_words": [f"return {[''] * len(outline.card_words)}"],
            "stays_in_play": [f"return {_among('card.type', stays) if outline.types else True}"],
            "stays_for_a_turn": [f"return {_among('card.type', brief) if brief else False}"],
            "counts_as_playing": [f"return {_among('verb', plays) if plays else True}"],
            "reset_counters": [*self._resets()] or ["pass"],
            "guess_secrets": [*self._secrets()] or ["pass"],
            "card_facts": self._facts(CARD, "card"),
            "player_facts": self._facts(SEAT, "player"),
            "table_facts": self._facts(GAME, game),
            "card_numbers": self._numbers(CARD, "card"),
            "player_numbers": self._numbers(SEAT, "player"),
            "table_numbers": self._numbers(GAME, game),
            "table_words": [f"return [{', '.join(map(at, words))}]"],
            "set_field": self._set_field(),
            "check_invariants": [*self._invariants()] or ["pass"],
        }
        for each in reversed(outline.piles):
            if each.name in NAMED_PILES:
                bodies[f"{each.name}_of"] = [f"return {at(each)}"]
            if each.settings["in_play"]:
                bodies["play_area_of"] = [f"return {at(each)}"]
        if outline.currency:
            bodies["price_counter"] = [
                f"return {[c.name for c in counters].index(outline.currency)}"
            ]
        return bodies | ({"token_type": [f"return {stays[0]!r}"]} if stays else {})

    def _cases(self, subject: str, cases: Iterable[str | tuple[int, str]]) -> list[str]:
        lines = []
        for at, case in enumerate(cases):
            number, line = (at, case) if isinstance(case, str) else case
            lines += [f"    case {number}:", f"        {line}"]
            lines += ["        return"] * (not line.startswith("return"))
        fail = f"{self.library('primitives.fail')}('This is not part of the game.')"
        return [f"match {subject}:", *lines, fail] if lines else [fail]

    def _set_counter(self, each: Field) -> str:
        if each.name == "life":
            return f"{self.library('standard_actions.change_life')}(player, value - player.life)"
        return f"player.{each.name} = value"

    def _resets(self) -> Iterator[str]:
        for each in self.outline.of(CARD, ""):
            blank = "None" if each.type.endswith("|None") else BLANKS.get(each.type.split("[")[0])
            if each.type in self.outline.enums:
                blank = f"list({self._enum(each.type)})[0]"
            if each.node.value is not None:
                blank = self.own(each.module, default_function(each), each.node.lineno) + "()"
            if blank:
                yield f"card.{each.name} = {blank}"

    def _secrets(self) -> Iterator[str]:
        below, game = self.library("chance.below"), self.library("table.game")
        for each in self.outline.of(SEAT, "secret"):
            least, most = each.values
            yield f"player.{each.name} = {least} + {below}({game}._shuffles, {most - least + 1})"

    def _facts(self, holder: str, owner: str) -> list[str]:
        facts = []
        for each in self.outline.of(holder, "pile"):
            facts.append((each, f"{self.library('facts.pile_fact')}({owner}.{each.name}, viewer)"))
        for each in shown_fields(self.outline, holder):
            value = f"{owner}.{each.name}"
            if each.role == "secret":
                text = f"{self.library('facts.secret_fact')}(player, {value}, viewer)"
            elif each.type.startswith("list["):
                items = f"[{self._fact(item_type(each), 'item')} for item in {value}]"
                text = f"{self.library('facts.listed')}({items})"
            else:
                text = self._fact(item_type(each), value)
                if each.type.endswith("|None"):
                    text = f"('null' if {value} is None else {text})"
            facts.append((each, text))
        items = ", ".join(
            f"{f'{chr(34)}{each.name}{chr(34)}: '!r} + {text}" for each, text in facts
        )
        return [f"return [{items}]"]

    def _numbers(self, holder: str, owner: str) -> list[str]:
        lines = ["found: list[int] = []"]
        for each in shown_fields(self.outline, holder):
            type_, key, value = item_type(each), text_key(each.name), f"{owner}.{each.name}"
            function = self.library(f"fields.note_{_NOTES.get(type_, 'word')}")
            note = f"{function}(found, viewer, %s, %s{'' if type_ in _NOTES else '.name'})"
            if each.role == "secret":
                lines += ["if player is viewer or player._revealed:", f"    {note % (key, value)}"]
            elif each.type.startswith("list["):
                # The order of numbers matters, as in a row of bids. Of other things it seldom does.
                place = f"{key} + at" if type_ in ("int", "bool") else key
                lines += [
                    f"for at, item_{key} in enumerate({value}[:20]):",
                    f"    {note % (place, f'item_{key}')}",
                ]
            elif each.type.endswith("|None"):
                lines += [
                    f"if {value} is not None:",
                    f"    found.extend([{key + 1}, 1])",
                    f"    {note % (key, value)}",
                ]
            elif type_ in ("int", "bool"):
                lines += [f"if {value}:", f"    {note % (key, value)}"]
            else:
                lines.append(note % (key, value))
        return [*lines, "return found"]

    def _fact(self, type_: str, value: str) -> str:
        if type_ == "int":
            return f"str({value})"
        if type_ in self.outline.enums:
            return f"{self.library('facts.quoted')}({value}.name.lower())"
        name = {"bool": "flag", "str": "quoted", "Card": "card_fact", "Seat": "seat_fact"}[type_]
        return f"{self.library(f'facts.{name}')}({value}{', viewer' * (type_ == 'Card')})"

    def _set_field(self) -> list[str]:
        fields, game = settable(self.outline), self.library("table.game")
        first_trait = len(fields) - len(self.outline.traits)
        trait = f"{game}._cards[setting.holder], setting.field - {first_trait}, setting.numbers[0]"
        return [
            f"if setting.field >= {first_trait}:",
            f"    {self.library('traits.set_trait')}({trait})",
            "    return",
            *self._cases("setting.field", map(self._setter, fields[:first_trait])),
        ]

    def _setter(self, each: Field) -> str:
        game, players = self.library("table.game"), self.library("table.players")
        owner = {
            GAME: game,
            SEAT: f"{players}[setting.holder]",
            CARD: f"{game}._cards[setting.holder]",
        }
        type_ = item_type(each)
        forms = {
            "int": "{}",
            "bool": "{} != 0",
            "str": "{}",
            "Card": f"{game}._cards[{{}}]",
            "Seat": f"{players}[{{}}]",
        }
        item = forms.get(type_) or f"list({self._enum(type_)})[{{}}]"
        source = "setting.words" if type_ == "str" else "setting.numbers"
        if each.type.startswith("list["):
            value = f"[{item.format('n')} for n in {source}]"
        else:
            value = item.format(f"{source}[0]")
            value += f" if {source} else None" * each.type.endswith("|None")
        return f"{owner[each.holder]}.{each.name} = {value}"

    def _invariants(self) -> Iterator[str]:
        for name in self.outline.marked("invariant"):
            module, node = self.outline.functions[name]
            yield f"{self.own(module, name, node.lineno)}()"

    def lay_out(self) -> list[str]:
        if not self.outline.own_position:
            return ["pass"]
        module, node = self.outline.functions["lay_out"]
        return [f"{self.own(module, 'lay_out', node.lineno)}(written.position)"]

    def own_bots(self) -> list[str]:
        cases = []
        for name in self.outline.bots:
            module, node = self.outline.functions[name]
            cases.append(f"return {self.own(module, name, node.lineno)}(player, actions)")
        return self._cases("which", cases)

    def dispatch(self, used: Container[str] | None) -> dict[str, list[str]]:
        """Of the functions in `kinds`, with the script's phrases and those in `used`, or all."""
        bodies = {}
        for kind, function in dispatchers().items():
            node = function.args.args[0].arg
            gives = "" if ast.unparse(function.returns or function) == "None" else "return "
            cases = [
                (number, gives + (self._moment if entry.moment else self._call)(entry, node))
                for number, entry in enumerate(self.book.entries, 1)
                if entry.phrase.kind == kind
                if used is None or entry.phrase.name in used or not entry.module.library
            ]
            notes = [f"use._effect = {node}"] * (
                kind in ("Effect", "PlayerEffect", "Cost", "Clause")
            )
            bodies[function.name] = notes + self._cases(f"{node}.phrase", cases)
        return bodies

    def _moment(self, entry: Entry, node: str) -> str:
        slots = list(entry.phrase.slots)
        parts = [
            f"{node}.parts[{slots.index(name)}]" if name in slots else "None"
            for name in ("card", "player", "other")
        ]
        return f"{self.library('abilities.is_moment')}(use, {entry.moment}, {', '.join(parts)})"

    def _call(self, entry: Entry, node: str) -> str:
        slots = list(entry.phrase.slots)
        context = {"this": "use.this", "you": "use.you", "player": "use.actor"}
        values = [
            f"{each.name}={self._slot(each, f'{node}.parts[{slots.index(each.name)}]')}"
            if each.kind
            else f"{each.name}={context.get(each.name, each.name)}"
            for each in entry.parameters
        ]
        return f"{self.own(entry.module, entry.phrase.name, entry.line)}({', '.join(values)})"

    def _slot(self, each: Parameter, part: str) -> str:
        if each.kind not in dispatchers():
            value = f"{part}.word" if each.kind in ("Noun", "Name") else f"{part}.number"
        elif each.type.startswith(each.kind):
            value = part
        elif each.kind == "Cards":
            value = f"{self.library('phrases.references.targeted')}({part}, use)"
        elif each.kind == "Group":
            value = f"members({part}, use, {self.library('piles.cards_in_play')}())"
        else:
            value = f"{dispatchers()[each.kind].name}({part}, use)"
        return f"{value} if {part}.phrase else {each.default}" if each.default else value


def _among(value: str, words: Iterable[str]) -> str:
    return " or ".join(f"{value} == {word!r}" for word in words) or "False"


def default_function(each: Field) -> str:
    """One that linking adds to the script, to give this field of a card its first value."""
    return f"first value of {each.name}".replace(" ", "_") + "_"

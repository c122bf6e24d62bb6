"""Reads the tables in cases/, and plays them on the kits' own rules.

A line `== duel spell` names the kit and the type of the cards below it. Each line at the margin is
the text of a card, called `it`, and each indented line under that is one case:

    changes to the usual position | moves | facts [| more moves | more facts]

or the word `refused`, for a text that must not be played.

- `hand=elf,nap` is the first player's hand, `hand2=` the second's, and `hand=3` its size. A deck
  is listed from the top. `hand+elf` and `hand-elf` are changes to a pile.
- `ogre=4/5` is attack and health. `ogre.damage=2` is any other fact, or a keyword.
- `it` is played first, unless it is a creature or the case says where it is or when it is played.
  A card that a move plays, and that the position lacks, is put into its player's hand.
- `!target bat` must be refused. `pass` goes on to the next turn. A forced move may be left out.
- Life, hands, creatures, coins and so on must stay as they were, unless the facts name them.
"""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cardwright.cards import Card
from cardwright.engine.journal import Journal
from cardwright.playtest.scenarios.matching import mismatches
from cardwright.script_loader.rules import script_rules
from cardwright.script_loader.source import Script

HERE = Path(__file__).parent
KITS = HERE.parents[1] / "kits"
OWN_NAME = "Ember Sage"
# The other files of cases are among the slow tests.
QUICK = ("everyday.txt",)


def creature(cost, attack, health, text="", kind="creature"):
    return {"type": kind, "cost": cost, "attack": attack, "health": health, "text": text}


def spell(text, cost=0):
    return {"type": "spell", "cost": cost, "text": text}


def ware(kind, cost, text="", **numbers):
    return {"type": kind, "cost": cost, "text": text, **numbers}


CARDS = {
    "duel": {
        "pup": creature(1, 1, 1, kind="Creature - Beast"),
        "bear": creature(2, 2, 3, kind="Creature - Beast"),
        "bat": creature(3, 3, 2, "Flying"),
        "ogre": creature(4, 4, 5),
        "wall": creature(5, 0, 6),
        "elf": creature(1, 1, 2),
        "rat": creature(1, 1, 1),
        "ant": creature(1, 1, 1),
        "cow": creature(3, 2, 4),
        **dict.fromkeys(["doe", "eel", "fox", "gnu", "hen", "jay"], creature(2, 2, 2)),
        "sentry": creature(2, 2, 2, "Vigilance"),
        "gale": creature(2, 2, 2, "Windfury"),
        "ghost": creature(2, 2, 2, "Hexproof"),
        "martyr": creature(1, 1, 1, "When this dies, gain 3 life."),
        "herald": creature(1, 1, 1, "When this enters play, gain 3 life."),
        "captain": creature(3, 2, 2, "Other creatures you control get +1/+1."),
        "nap": spell("", 2),
        "hex": spell("", 3),
        "jinx": spell("", 3),
        "zap": spell("Deal 2 damage to target creature."),
        "jab": spell("Deal 2 damage to each opponent."),
        "doom": spell("Destroy target creature."),
        "flood": spell("Destroy all creatures."),
        "hush": spell("Silence target creature."),
        "salve": spell("Gain 2 life."),
        "mend": spell("Fully heal target creature."),
        "study": spell("Draw a card."),
        "toss": spell("Discard a card."),
        "gust": spell("Return target creature to its owner's hand."),
        "charm": spell("Gain control of target enemy creature."),
        "rite": spell("Sacrifice a creature."),
        "void": spell("Exile target creature."),
        "grow": spell("Target creature gets +2/+2."),
        "soar": spell("Target creature gains flying."),
        "muster": spell("Create a 1/1 Soldier token."),
    },
    "deck-builder": {
        "copper": ware("treasure", 0, coins=1),
        "silver": ware("treasure", 3, coins=2),
        "ingot": ware("treasure", 6, coins=3),
        "estate": ware("victory", 2, points=1),
        "duchy": ware("victory", 5, points=3),
        "blight": ware("victory", 0, points=-1),
        "curse": ware("victory", 0, points=-1),
        "plague": ware("curse", 1, points=-2),
        "charm": ware("treasure", 4, "+1 coin for each treasure you have in play."),
        "smith": ware("action", 4, "+2 cards."),
        "inn": ware("action", 3, "+2 actions."),
        "hall": ware("Action - Victory", 3, "+1 action.", points=1),
        "manor": ware("Treasure - Victory", 6, coins=2, points=2),
        "moat": ware("action", 2, "Protection"),
        "decoy": ware(
            "action",
            2,
            "When another player plays an Attack, you may discard this to be unaffected by it.",
        ),
        "tower": ware(
            "action",
            2,
            "When another player plays an Attack, you may reveal this from your hand to ignore it.",
        ),
        "gold": ware("treasure", 6, coins=3),
        "burn": ware("action", 2, "Trash a card from your hand."),
        "toss": ware("action", 2, "Discard a card."),
        "grant": ware("action", 2, "Gain a Silver."),
    },
}
SUBJECTS = {
    "spell": spell("", 3),
    "creature": creature(3, 2, 3),
    "action": ware("action", 4),
    "treasure": ware("treasure", 4, coins=1),
    "victory": ware("victory", 4),
}
USUAL = {
    "duel": "step=main mana=10 max_mana=10 max_mana2=9 field=pup,bear field2=bat,ogre"
    " hand=elf,nap hand2=rat deck=ant,hex,cow,doe,eel deck2=fox,gnu,hen,jay",
    "deck-builder": "step=act actions=3 buys=1 hand=copper,estate,smith"
    " deck=silver,estate,ingot,copper,duchy market="
    + ",".join(["copper", "silver", "ingot", "estate", "duchy", "blight", "smith", "inn"] * 4),
}
USUAL_RIVAL = "hand{0}=copper,estate,silver,duchy deck{0}=ingot,estate,copper,copper,copper"
PILES = ("hand", "deck", "field", "played", "discard", "trash", "market")
MAIN_VERBS = {"done", "play", "attack", "use", "buy"}
_TERM = re.compile(r"([a-z_#]+)(\d?)(?:\.(\w+))?([=+-])(.*)")


@dataclass(frozen=True)
class Case:
    place: str
    kit: str
    type: str
    text: str
    card: str
    line: str

    @property
    def is_quick(self):
        return self.place.startswith(QUICK)


@cache
def cases():
    found, ids = [], {}
    for path in sorted((HERE / "cases").glob("*.txt")):
        kit = kind = text = None
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            if line.startswith("=="):
                kit, kind = line.split()[1:]
            elif line.startswith(" "):
                card = ids.setdefault((kit, kind, text), f"subject-{len(ids)}")
                found.append(Case(f"{path.name}:{number}", kit, kind, text, card, line.strip()))
            elif line and not line.startswith("#"):
                text = line.replace("\\n", "\n")
    # So that a worker that gets a part of them need not compile both kits.
    return sorted(found, key=lambda case: case.kit)


@cache
def rules_of(name):
    text = (KITS / name / "rules.py").read_text(encoding="utf-8")
    return script_rules(Script((("rules.py", text),)))


class Kit:
    """A kit's rules, with the cards of its quick cases, or of the others, on one table."""

    def __init__(self, name, is_quick):
        self.rules = rules_of(name)
        fields = {key: each | {"name": key.title()} for key, each in CARDS[name].items()}
        for case in cases():
            if (case.kit, case.is_quick) == (name, is_quick):
                fields[case.card] = SUBJECTS[case.type] | {"name": OWN_NAME, "text": case.text}
        cards = {k: Card(k, f["type"], f["name"], f | {"id": k}) for k, f in fields.items()}
        self.table = self.rules.table(cards, {})
        self.readings = {
            key: [each.reading for each in self.rules.vocabulary.abilities(card, fields)]
            for key, card in fields.items()
        }


kit = cache(Kit)


def _value(text, name):
    if text in ("yes", "no"):
        return text == "yes"
    if re.fullmatch(r"-?\d+", text):
        return int(text)
    return [card for card in text.split(",") if card] if name in PILES else text


def _terms(text):
    """Each as its name, its seat, the fact of a card that it names, its sign and its value."""
    for term in text.split():
        name, seat, fact, sign, value = _TERM.fullmatch(term).groups()
        yield name, seat, fact, sign, _value(value, name)


def _changed(cards, sign, value):
    if sign == "=":
        return value
    if sign == "+":
        return cards + value
    cards = list(cards)
    for card in value:
        cards.remove(card)
    return cards


class Play:
    def __init__(self, case):
        self.case, self.kit = case, kit(case.kit, case.is_quick)
        self.shared = ("market", "trash") if case.kit == "deck-builder" else ()

    def run(self):
        setup, *parts = (part.strip() for part in self.case.line.split("|"))
        moves = [[move.strip() for move in part.split(",") if move] for part in parts[::2]]
        is_placed = re.search(r"[=+,]it\b", setup) or any("play it" in m for m in parts[::2])
        if not is_placed and self.case.type == "creature":
            setup = f"{setup} field+it"
        elif not is_placed:
            moves[0].insert(0, "play it")
        self._arrange(setup, [move for part in moves for move in part])
        for part, expected in zip(moves, parts[1::2], strict=True):
            before = self._facts()
            for move in part:
                self._move(move)
            self._settle()
            self._expect(before, part, expected)

    def _arrange(self, setup, moves):
        count = int(next(iter(re.findall(r"players=(\d)", setup)), 2))
        rivals = [USUAL_RIVAL.format(seat) for seat in range(2, count + 1) if self.shared]
        position, seats, details = {}, [{} for _ in range(count)], {}
        for name, seat, fact, sign, value in _terms(
            " ".join([USUAL[self.case.kit], *rivals, setup])
        ):
            if fact:
                details.setdefault(name, {})[fact] = value
            else:
                is_shared = name in ("step", "turn", "dice", "empty", "players", *self.shared)
                holder = position if is_shared else seats[int(seat or 1) - 1]
                holder[name] = _changed(holder.get(name, []), sign, value)
        holders = [position, *seats]
        turn = position.get("turn", 1) - 1
        placed = {card for holder in seats for pile in PILES for card in holder.get(pile, ())}
        for move in moves:
            turn += move == "pass"
            if (played := re.fullmatch(r"!?play (\w+)", move)) and played[1] not in placed:
                seats[turn % count]["hand"].append(played[1])
        for holder in holders:
            for pile in set(PILES) & set(holder):
                holder[pile] = [
                    {"card": self.case.card if card == "it" else card, "settled": pile == "field"}
                    | details.get(card, {})
                    for card in holder[pile]
                ]
        self.state = self.kit.table.arrange(position | {"players": seats}, Journal())
        if "dice" in position:
            self.state.dice.forced.append(position["dice"])

    def _legal(self):
        words = {self.state.words(action): action for action in self.state.actions()}
        return {move.replace(self.case.card, "it"): action for move, action in words.items()}

    def _is_forced(self):
        """A lone `done` is not, if it would end the step."""
        legal = self._legal()
        if list(legal) != ["done"]:
            return len(legal) == 1
        twin = self.state.clone()
        twin.apply(legal["done"])
        return (twin.turns, twin.facts()["step"]) == (self.state.turns, self.state.facts()["step"])

    def _force(self, unless=""):
        while unless not in self._legal() and self._is_forced():
            self.state.apply(self.state.actions()[0])

    def _move(self, move):
        if move == "pass":
            turn = self.state.turns
            while self.state.turns == turn and not self.state.outcome:
                self._move("done" if "done" in self._legal() else next(iter(self._legal())))
        elif move.startswith("!"):
            assert move[1:] not in self._legal(), f"`{move[1:]}` should be refused."
        else:
            self._force(move)
            legal = self._legal()
            assert move in legal, f"`{move}` is not among {list(legal)}."
            self.state.apply(legal[move])

    def _settle(self):
        self._force()
        assert not self.kit.table.auditor(self.state).broken()
        legal = self._legal()
        assert {move.split()[0] for move in legal} <= MAIN_VERBS, f"It still asks {list(legal)}."

    def _facts(self):
        """Flat: `life`, `life2`, `hand2`, `ogre`, `ogre.damage`."""
        facts = self.state.facts()
        seats = facts.pop("players")
        facts["winner"] = sum(facts["winners"])
        facts["score"] = self.state.gauges(0).get("Points")
        for seat, player in seats.items():
            facts |= {name + seat.strip("1"): value for name, value in player.items()}
        for name in [name for name in facts if name.rstrip("234") in PILES]:
            cards = [each if isinstance(each, dict) else {"card": each} for each in facts[name]]
            facts[name] = ["it" if c["card"] == self.case.card else c["card"] for c in cards]
            for key, card in zip(facts[name], cards, strict=True):
                if "attack" in card:
                    facts[key] = f"{card['attack']}/{card['health']}"
                facts |= {f"{key}.{fact}": value for fact, value in card.items()}
        return facts

    def _watched(self, before, after, moves):
        """The facts that should not have changed, as they were."""
        names = r"(life|points|field)\d?|\w+\.(damage|keywords)"
        if "pass" not in moves and all(before[key] == after[key] for key in ("step", "turn")):
            names += r"|hand\d?|coins|buys" + r"|discard\d?|trash" * bool(self.shared)
        for name, value in before.items():
            if name in after and (re.fullmatch(names, name) or f"{name}.attack" in before):
                yield name, value

    def _expect(self, before, moves, text):
        after = self._facts()
        for card in (move[5:] for move in moves if move.startswith("play ")):
            hands = [name for name in before if name.startswith("hand") and card in before[name]]
            for hand in hands[:1]:
                before[hand].remove(card)
                if card in after.get(field := hand.replace("hand", "field"), ()):
                    before[field].append(card)
        wanted = dict(self._watched(before, after, moves))
        keywords = {each.name for each in self.kit.rules.outline.of("Card", "keyword")}
        for name, seat, fact, sign, value in _terms(text):
            key = f"{name}.{fact}" if fact else name + seat
            if fact in keywords:
                wanted.pop(f"{name}.keywords", None)
                after[key] = fact in after.get(f"{name}.keywords", ())
            elif name in PILES and isinstance(value, int):
                after[key] = len(after[key])
            elif name in PILES:
                value = _changed(wanted.get(key, before[key]), sign, value)
                if name == "deck":
                    value, after[key] = ",".join(value), ",".join(after[key])
            wanted[key] = value
        wrong = [str(each) for each in mismatches(wanted, after)]
        assert not wrong, " ".join(wrong)


def check(case):
    readings = kit(case.kit, case.is_quick).readings[case.card]
    unplayed = [each for each in readings if not each.played]
    if case.line == "refused":
        assert unplayed, "It is played, but should be refused."
    else:
        assert not unplayed, f"Not played: {unplayed[0].reason or 'It has two meanings.'}"
        Play(case).run()

"""The words in a `do` list."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from cardwright.cards import Fields
from cardwright.engine.words import Schema, Word, by_key, list_of, number, record, switch
from cardwright.games.warlords.vocabulary.context import (
    ANSWER,
    BOOSTED,
    FOE,
    MINION,
    NOWHERE,
    SELF,
    TARGET,
    WARLORD,
    Cue,
    Voice,
)
from cardwright.games.warlords.vocabulary.selectors import PER, WHO, Per, Who
from cardwright.sentences.english import counted, joined, signed

if TYPE_CHECKING:
    from cardwright.games.warlords.pieces import Character
    from cardwright.games.warlords.play import Play

CHANGES = record({stat: number(f"Added to {stat}.", -9, 9) for stat in BOOSTED}, least=1)


def changes_wording(changes: Fields) -> str:
    return joined([f"{signed(amount)} {stat}" for stat, amount in changes.items()])


class Effect(Word):
    # The keys that may stand beside it.
    takes: tuple[str, ...] = ("roll",)

    def __init__(self, value: Any) -> None:
        self.value = value
        # The least face of a die on which it happens; 0 for no die.
        self.roll = 0
        self.per: Per | None = None

    def qualify(self, data: Fields, targeted: bool) -> None:
        self.roll = data.get("roll", 0)
        self.per = Per(data["per"]) if "per" in data else None

    def times(self, cue: Cue) -> int:
        return self.per.times(cue.me) if self.per else 1

    def scaling(self, voice: Voice) -> str:
        return self.per.wording(voice) if self.per else ""

    @abstractmethod
    def happen(self, game: Play, cue: Cue) -> None: ...

    @abstractmethod
    def wording(self, voice: Voice) -> str: ...


class Touch(Effect):
    """Happens to characters: the chosen one, or else the ability's own, unless `to` says."""

    takes: tuple[str, ...] = ("roll", "to", "each")

    def qualify(self, data: Fields, targeted: bool) -> None:
        super().qualify(data, targeted)
        self.each = Who(data["each"]) if "each" in data else None
        self.to: str = data.get("to", TARGET if targeted else SELF)

    def touched(self, cue: Cue) -> list[Character]:
        if self.each:
            return self.each.among(cue)
        character = cue.me if self.to == SELF else cue.foe if self.to == FOE else cue.target
        return [character] if character and self.can_touch(character) else []

    def can_touch(self, character: Character) -> bool:
        return not character.killed

    def whom(self, voice: Voice) -> str:
        if self.each:
            voice.last = ""
            return self.each.each()
        return voice.name(self.to)

    def happen(self, game: Play, cue: Cue) -> None:
        if times := self.times(cue):
            for character in self.touched(cue):
                self.touch(game, character, times)

    @abstractmethod
    def touch(self, game: Play, character: Character, times: int) -> None: ...


class Scaled(Touch):
    takes: tuple[str, ...] = ("roll", "to", "each", "per")


class Damage(Scaled):
    key = "damage"
    schema = number("Damage dealt, whatever the defense.")

    def touch(self, game: Play, character: Character, times: int) -> None:
        game.wound(character, self.value * times)

    def wording(self, voice: Voice) -> str:
        return f"deal {self.value} damage to {self.whom(voice)}{self.scaling(voice)}"


class Heal(Scaled):
    key = "heal"
    schema = number("Damage removed.")

    def touch(self, game: Play, character: Character, times: int) -> None:
        if healed := min(character.damage, self.value * times):
            character.damage -= healed
            game.note("heal", character, healed, character.health)

    def wording(self, voice: Voice) -> str:
        return f"{self.whom(voice)} heals {self.value} damage{self.scaling(voice)}"


class Gets(Scaled):
    key = "gets"
    schema = CHANGES

    def added_to(self, bonus: dict[str, int], times: int) -> dict[str, int]:
        return bonus | {stat: bonus.get(stat, 0) + n * times for stat, n in self.value.items()}

    def touch(self, game: Play, character: Character, times: int) -> None:
        character.bonus = self.added_to(character.bonus, times)
        for stat, amount in self.value.items():
            game.note("gets", character, amount * times, stat)

    def wording(self, voice: Voice) -> str:
        changes = changes_wording(self.value)
        return f"{self.whom(voice)} gets {changes} this turn{self.scaling(voice)}"


class Corruption(Touch):
    key = "corruption"
    schema = number("Corruption gained, or below 0 lost.", -10, 10)

    def touch(self, game: Play, character: Character, times: int) -> None:
        if (was := character.corruption) is not None:
            floor, top = min(was, 1), game.board.options.most_corruption
            character.corruption = max(floor, min(was + self.value, top))
            game.note("corruption", character, character.corruption)

    def wording(self, voice: Voice) -> str:
        verb = "gains" if self.value > 0 else "loses"
        return f"{self.whom(voice)} {verb} {abs(self.value)} corruption"


class Experience(Touch):
    key = "experience"
    schema = number("Experience gained. Minions gain none.")

    def touch(self, game: Play, character: Character, times: int) -> None:
        game.teach(character, self.value)

    def wording(self, voice: Voice) -> str:
        return f"{self.whom(voice)} gains {self.value} experience"


class Again(Touch):
    key = "again"
    schema = switch("A character that has attacked may attack once more.")

    def touch(self, game: Play, character: Character, times: int) -> None:
        if character.attacked:
            character.attacked = False
            game.note("again", character)

    def wording(self, voice: Voice) -> str:
        return f"{self.whom(voice)} may attack again this turn"


class SendHome(Touch):
    key = "send_home"
    schema = switch("Put in its own Home base. This is not a move.")

    def touch(self, game: Play, character: Character, times: int) -> None:
        home = game.board.players[character.seat].home
        if character.site not in (NOWHERE, home):
            game.board.put(character, home)
            game.note("sent-home", character, game.board.sites[home])

    def wording(self, voice: Voice) -> str:
        return f"put {self.whom(voice)} in its Home base"


class Disarm(Touch):
    key = "disarm"
    schema = switch("Its Items are discarded.")

    def touch(self, game: Play, character: Character, times: int) -> None:
        for item in character.items:
            game.unequip(character, item)

    def wording(self, voice: Voice) -> str:
        return f"discard the Items on {self.whom(voice)}"


class Banish(Touch):
    key = "banish"
    schema = switch("A Minion goes to its owner's Portal pile.")

    def touch(self, game: Play, character: Character, times: int) -> None:
        if character.card.type == MINION:
            game.note("banish", character)
            game.remove(character, game.board.players[character.seat].portal_pile)

    def wording(self, voice: Voice) -> str:
        return f"put {self.whom(voice)} in its owner's Portal pile"


class Revive(Touch):
    key = "revive"
    schema = switch("A killed Warrior returns, unhurt, in its Home base.")

    def can_touch(self, character: Character) -> bool:
        return character.killed and character.card.type not in (MINION, WARLORD)

    def touch(self, game: Play, character: Character, times: int) -> None:
        if self.can_touch(character):
            character.revive()
            game.board.put(character, game.board.players[character.seat].home)
            game.note("revive", character, game.board.sites[character.site])
            game.befall("arrives", character)

    def wording(self, voice: Voice) -> str:
        return f"return {self.whom(voice)} to play"


class Draw(Effect):
    key = "draw"
    schema = number("Cards that you draw.")

    def happen(self, game: Play, cue: Cue) -> None:
        game.draw(cue.seat, self.value)

    def wording(self, voice: Voice) -> str:
        return f"draw {counted(self.value, 'card')}"


class CastAway(Effect):
    key = "cast_away"
    schema = number("Cards that go from the top of your deck to your Portal pile.")

    def happen(self, game: Play, cue: Cue) -> None:
        player = game.board.players[cue.seat]
        for card in game.off_the_deck(player, self.value):
            player.portal_pile.append(card)
            game.note("cast-away", player, card)

    def wording(self, voice: Voice) -> str:
        cards = "card" if self.value == 1 else f"{self.value} cards"
        return f"put the top {cards} of your deck in your Portal pile"


class Recall(Effect):
    key = "recall"
    schema = number("Cards that you take from the top of your Portal pile.")

    def happen(self, game: Play, cue: Cue) -> None:
        player = game.board.players[cue.seat]
        for _ in range(min(self.value, len(player.portal_pile))):
            game.hands[cue.seat].append(card := player.portal_pile.pop())
            game.note("recall", player, card)

    def wording(self, voice: Voice) -> str:
        cards = "card" if self.value == 1 else f"{self.value} cards"
        return f"take the top {cards} of your Portal pile into your hand"


class Cancel(Effect):
    key = "cancel"
    schema = switch("The attack or Tactic that this card answers does nothing.")
    needs = (ANSWER,)

    def happen(self, game: Play, cue: Cue) -> None:
        game.cancel(cue.answering)

    def wording(self, voice: Voice) -> str:
        return f"cancel {voice.answered}"


class Foil(Effect):
    key = "foil"
    schema = switch("Every enemy's Plot is set aside.")

    def happen(self, game: Play, cue: Cue) -> None:
        for player in game.board.players:
            if player.plot and game.board.hostile(cue.seat, player.seat):
                game.note("foil", player, player.plot)
                game.set_plot_aside(player)

    def wording(self, voice: Voice) -> str:
        return "discard each enemy Plot"


_TOUCHES = (Damage, Heal, Gets, Corruption, Experience, Again, SendHome, Disarm, Banish, Revive)
EFFECTS: dict[str, type[Effect]] = by_key([*_TOUCHES, Draw, CastAway, Recall, Cancel, Foil])
QUALIFIERS: dict[str, Schema] = {
    "to": {"description": "Whom it happens to.", "enum": [SELF, FOE, TARGET]},
    "each": WHO,
    "per": PER,
    "roll": number("It happens only if a die shows this or more.", 2, 6),
}
DO = list_of(record({**{key: word.schema for key, word in EFFECTS.items()}, **QUALIFIERS}), 1)


def effects_of(entries: Iterable[Fields], targeted: bool) -> tuple[Effect, ...]:
    effects = []
    for data in entries:
        for key in filter(EFFECTS.__contains__, data):
            effects.append(EFFECTS[key](data[key]))
            effects[-1].qualify(data, targeted)
    return tuple(effects)


def effects_wording(effects: Sequence[Effect], voice: Voice) -> list[str]:
    """Sentences of one or two effects, without their capitals and stops. A roll has its own."""
    sentences: list[str] = []
    # The effect that stands alone in the last sentence.
    alone: Effect | None = None
    for effect in effects:
        clause = effect.wording(voice)
        if not isinstance(effect, Touch):
            voice.last = ""
        if effect.roll:
            faces = f"{effect.roll} or more" if effect.roll < 6 else "a 6"
            sentences.append(f"roll a die. On {faces}, {clause}")
            alone = None
        elif alone is None:
            sentences.append(clause)
            alone = effect
        else:
            sentences[-1] += _sequel(sentences[-1], alone, effect, clause)
            alone = None
    return sentences


def _sequel(said: str, first: Effect, second: Effect, clause: str) -> str:
    """An effect reads as a statement about a character, or as an order to the player."""
    statements = (Heal, Gets, Corruption, Experience, Again)
    if not isinstance(second, statements):
        return f", and you {clause}" if isinstance(first, statements) else f", then {clause}"
    if isinstance(first, statements) and clause.startswith("it "):
        return f"{',' * (' and ' in said)} and {clause.removeprefix('it ')}"
    return f", and {clause}"

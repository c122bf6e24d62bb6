"""The words after `do` and `reward`: things that happen once."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, ClassVar

from cardwright.cards import Fields
from cardwright.engine.words import Word, by_key, card_id, number, spoken, switch
from cardwright.games.magnamund.vocabulary.context import (
    DEATH,
    DUEL,
    PEACE,
    PLACE,
    QUEST,
    WOUNDS,
    Cue,
    Voice,
    gold,
)
from cardwright.games.magnamund.vocabulary.selectors import KIND, Kind
from cardwright.sentences.english import counted, joined, signed

if TYPE_CHECKING:
    from cardwright.games.magnamund.play import Play


class Effect(Word):
    # Roughly what one of it is worth in gold, so that a bot can value a card it has never seen.
    worth: ClassVar[float] = 1.0
    # Whether it is done to the character's foe.
    on_foe: ClassVar[bool] = False
    amount = 1

    def happen(self, game: Play, cue: Cue) -> None:
        raise NotImplementedError

    def wording(self, voice: Voice) -> str:
        raise NotImplementedError


class Measured(Effect):
    def __init__(self, value: int) -> None:
        self.amount = value


class Gain(Measured):
    key = "gain"
    schema = number("Gain this much gold.")

    def happen(self, game: Play, cue: Cue) -> None:
        game.gain(cue.seat, self.amount)

    def wording(self, voice: Voice) -> str:
        return f"gain {gold(self.amount)}"


class Steal(Measured):
    key = "steal"
    schema = number("Take up to this much gold from the richest rival.")
    worth = 1.5

    def happen(self, game: Play, cue: Cue) -> None:
        victim = max(game.board.rivals(cue.seat), key=lambda rival: rival.gold)
        taken = min(self.amount, victim.gold)
        if taken:
            game.spend(victim.seat, taken)
            game.gain(cue.seat, taken)

    def wording(self, voice: Voice) -> str:
        return f"take {gold(self.amount)} from the richest rival"


class Draw(Measured):
    key = "draw"
    schema = number("Draw this many cards.", most=9)
    worth = 1.5

    def happen(self, game: Play, cue: Cue) -> None:
        game.draw(cue.seat, self.amount)

    def wording(self, voice: Voice) -> str:
        return f"draw {counted(self.amount, 'card')}"


class Harry(Measured):
    key = "harry"
    schema = number("Each rival discards this many cards at random.", most=9)
    worth = 1.5

    def happen(self, game: Play, cue: Cue) -> None:
        for rival in game.board.rivals(cue.seat):
            hand = game.hands[rival.seat]
            for _ in range(min(self.amount, len(hand))):
                game.discard_from_hand(rival.seat, hand[game.dice.roll(len(hand))])

    def wording(self, voice: Voice) -> str:
        return f"each rival discards {counted(self.amount, 'card')} at random"


class Plunder(Measured):
    key = "plunder"
    schema = number("Each rival discards this many backpack items at random.", most=9)
    worth = 1.5

    def happen(self, game: Play, cue: Cue) -> None:
        for rival in game.board.rivals(cue.seat):
            for _ in range(min(self.amount, len(rival.backpack))):
                game.discard(rival.backpack[game.dice.roll(len(rival.backpack))])

    def wording(self, voice: Voice) -> str:
        return f"each rival discards {counted(self.amount, 'backpack item')} at random"


class Fetch(Effect):
    key = "fetch"
    schema = KIND
    worth = 2.0

    def __init__(self, value: Fields) -> None:
        self.kind = Kind(value)

    def happen(self, game: Play, cue: Cue) -> None:
        deck = game.decks[cue.seat]
        for index in reversed(range(len(deck))):
            if self.kind.matches(deck[index]) and not game.board.barred(cue.seat, deck[index]):
                game.take_into_hand(cue.seat, deck.pop(index), "deck")
                break
        game.shuffle(deck)

    def wording(self, voice: Voice) -> str:
        return f"search your deck for the topmost {self.kind.noun(voice)}, take it and shuffle"


class Recover(Effect):
    key = "recover"
    schema = KIND
    worth = 2.0

    def __init__(self, value: Fields) -> None:
        self.kind = Kind(value)

    def happen(self, game: Play, cue: Cue) -> None:
        pile = game.board.players[cue.seat].discard
        for index in reversed(range(len(pile))):
            if self.kind.matches(pile[index]):
                game.take_into_hand(cue.seat, pile.pop(index), "discard pile")
                break

    def wording(self, voice: Voice) -> str:
        return f"return the topmost {self.kind.noun(voice)} in your discard pile to your hand"


class Explore(Measured):
    key = "explore"
    schema = number("Reveal this many locations from the location deck.", most=9)

    def happen(self, game: Play, cue: Cue) -> None:
        for _ in range(self.amount):
            game.reveal_location(cue.seat)

    def wording(self, voice: Voice) -> str:
        return f"reveal {counted(self.amount, 'new location')}"


class Hasten(Measured):
    key = "hasten"
    schema = number("Add this much progress to your unfinished structures.", most=9)

    def happen(self, game: Play, cue: Cue) -> None:
        for site in game.board.friendly(cue.seat):
            works = site.structure
            if works is not None and works.seat == cue.seat and not works.face_up:
                works.progress += self.amount
                game.note("progress", site, works.progress)

    def wording(self, voice: Voice) -> str:
        return f"add {self.amount} progress to each unfinished structure you control"


class Slay(Measured):
    key = "slay"
    schema = number("Kill the cheapest face-up rival here, if it costs at most this.")
    needs = (PLACE, PEACE)

    def happen(self, game: Play, cue: Cue) -> None:
        victims = [
            other
            for other in game.board.sites[cue.site].characters
            if other.seat != cue.seat and other.face_up and other.card.price <= self.amount
        ]
        if victims:
            game.kill([(min(victims, key=lambda victim: victim.card.price), None, False)])

    def wording(self, voice: Voice) -> str:
        victim = "the cheapest face-up rival character here"
        return f"kill {victim} if its price is {self.amount} or less"


class Return(Effect):
    key = "return"
    schema = switch("The dead character goes from your discard pile to your hand.")
    needs = (DEATH,)
    worth = 2.0

    def happen(self, game: Play, cue: Cue) -> None:
        dead = cue.character
        if dead is not None and dead.owner == cue.seat:
            game.raise_dead(dead)

    def wording(self, voice: Voice) -> str:
        return f"return {voice.it} from your discard pile to your hand"


class Summon(Effect):
    key = "summon"
    schema = card_id(
        "Put this quest-only card into play.", "character", "item", "structure", "location"
    )
    needs = (QUEST,)
    worth = 6.0

    def __init__(self, value: str) -> None:
        self.card = value

    def happen(self, game: Play, cue: Cue) -> None:
        game.summon(cue.seat, game.catalogue[self.card])

    def wording(self, voice: Voice) -> str:
        home = "at your starting location (if you do not control it, your oldest)"
        where = {
            "location": "into play",
            "item": "into your backpack, face up",
            "character": f"into play {home}",
            "structure": f"into play, finished, {home}",
        }[voice.cards[self.card]["type"]]
        return f"put {voice.a(self.card)} {where}"


class Wound(Measured):
    key = "wound"
    schema = number("The foe loses this many EP.")
    on_foe = True
    needs = (DUEL,)
    worth = 0.4

    def happen(self, game: Play, cue: Cue) -> None:
        if cue.foe is not None:
            cue.foe.ep -= self.amount
            game.note("wound", cue.foe, self.amount, max(cue.foe.ep, 0))

    def wording(self, voice: Voice) -> str:
        return f"{voice.its} foe loses {self.amount} EP"


class Heal(Measured):
    key = "heal"
    schema = number("The character regains up to this many lost EP.")
    needs = (WOUNDS,)
    worth = 0.3

    def happen(self, game: Play, cue: Cue) -> None:
        fighter = cue.character
        if fighter is not None:
            fighter.ep = min(fighter.full_ep, fighter.ep + self.amount)
            game.note("heal", fighter, fighter.ep)

    def wording(self, voice: Voice) -> str:
        return f"{voice.it} regains up to {self.amount} lost EP"


class Surge(Measured):
    key = "surge"
    schema = number("The character gets this much CS for the rest of the duel.")
    needs = (DUEL,)
    worth = 0.6

    def happen(self, game: Play, cue: Cue) -> None:
        if cue.character is not None:
            cue.character.surge += self.amount
            game.note("surge", cue.character, self.amount)

    def wording(self, voice: Voice) -> str:
        return f"{voice.it} gets {signed(self.amount)} CS for the rest of the duel"


class Weaken(Measured):
    key = "weaken"
    schema = number("The foe loses this much CS for the rest of the duel.")
    on_foe = True
    needs = (DUEL,)
    worth = 0.6

    def happen(self, game: Play, cue: Cue) -> None:
        if cue.foe is not None:
            cue.foe.surge -= self.amount
            game.note("surge", cue.foe, -self.amount)

    def wording(self, voice: Voice) -> str:
        return f"{voice.its} foe gets {signed(-self.amount)} CS for the rest of the duel"


class Disarm(Effect):
    key = "disarm"
    schema = switch("The foe discards its cheapest weapon.")
    on_foe = True
    needs = (DUEL,)

    def happen(self, game: Play, cue: Cue) -> None:
        weapons = [item for item in cue.foe.items if item.card.weapon] if cue.foe else []
        if weapons:
            game.discard(min(weapons, key=lambda weapon: weapon.card.price))

    def wording(self, voice: Voice) -> str:
        return f"{voice.its} foe discards its cheapest weapon"


EFFECTS: dict[str, type[Effect]] = by_key(
    [
        *(Gain, Steal, Draw, Harry, Plunder, Fetch, Recover, Explore, Hasten),
        *(Slay, Return, Summon, Wound, Heal, Surge, Weaken, Disarm),
    ]
)


def effects_of(data: Iterable[Fields]) -> tuple[Effect, ...]:
    return tuple(effect for each in data for effect in spoken(EFFECTS, each))


def effects_wording(effects: Sequence[Effect], voice: Voice) -> str:
    parts = [effect.wording(voice) for effect in effects]
    # A part with an "and", an "if" or a comma of its own would run into the next.
    tangled = any(joint in part for part in parts for joint in (" and ", " if ", ","))
    for index in range(1, len(parts)):
        if not tangled and effects[index].on_foe and effects[index - 1].on_foe:
            parts[index] = parts[index].removeprefix(f"{voice.its} foe ")
    return "; then ".join(parts) if tangled else joined(parts)

"""The words after `do`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardwright.cards import Fields
from cardwright.engine.words import Word, by_key, choice, number, switch
from cardwright.games.colossus.vocabulary import targets
from cardwright.games.colossus.vocabulary.context import (
    CHANGE,
    OWN_TURN,
    SUBJECT,
    X_PLAY,
    Cue,
    Stats,
    Voice,
)
from cardwright.sentences.english import counted

if TYPE_CHECKING:
    from cardwright.games.colossus.pieces import Follower
    from cardwright.games.colossus.play import Play


class Effect(Word):
    # The target that it calls for by itself.
    aim: targets.Aim | None = None

    def wording(self, voice: Voice) -> str:
        """An order, without its capital or full stop."""
        raise NotImplementedError

    def happen(self, game: Play, cue: Cue) -> None:
        raise NotImplementedError


class Counted(Effect):
    def __init__(self, value: int) -> None:
        self.count = value

    @property
    def top(self) -> str:
        return "the top card" if self.count == 1 else f"the top {self.count} cards"


class Draw(Counted):
    key = "draw"
    schema = number("Draw this many cards.")

    def wording(self, voice: Voice) -> str:
        return f"draw {counted(self.count, 'card')}"

    def happen(self, game: Play, cue: Cue) -> None:
        game.draw(cue.seat, self.count)


class Seek(Counted):
    key = "seek"
    schema = number("Reveal this many of your cards, and take the first Gem.", 2)

    def wording(self, voice: Voice) -> str:
        return (
            f"reveal {self.top} of your Deck, "
            "take the first Gem into your hand and put the rest on the bottom"
        )

    def happen(self, game: Play, cue: Cue) -> None:
        deck = game.decks[cue.seat]
        shown = [deck.pop() for _ in range(min(self.count, len(deck)))]
        game.note("seek", game.names[cue.seat], "; ".join(card.name for card in shown))
        if gem := next((card for card in shown if card.is_gem), None):
            shown.remove(gem)
            game.to_hand(cue.seat, gem)
        deck[:0] = shown[::-1]
        game.check_decks()


class Crush(Counted):
    key = "crush"
    schema = number("The opposing Deck loses this many cards. None is captured.")

    def wording(self, voice: Voice) -> str:
        return f"crush {self.top} of the opposing Deck"

    def happen(self, game: Play, cue: Cue) -> None:
        game.crush(1 - cue.seat, self.count)
        game.check_decks()


class Quake(Counted):
    key = "quake"
    schema = number("Both Decks lose this many cards, at the same moment.")

    def wording(self, voice: Voice) -> str:
        return f"crush {self.top} of both Decks at once"

    def happen(self, game: Play, cue: Cue) -> None:
        game.crush(cue.seat, self.count)
        game.crush(1 - cue.seat, self.count)
        game.check_decks()


class Mend(Counted):
    key = "mend"
    schema = number("This many cards go from the top of your Discard Pile to under your Deck.")

    def wording(self, voice: Voice) -> str:
        return f"put {self.top} of your Discard Pile under your Deck"

    def happen(self, game: Play, cue: Cue) -> None:
        player = game.board.players[cue.seat]
        for _ in range(min(self.count, len(player.discard))):
            game.note("mend", player, player.discard[-1])
            game.decks[cue.seat].insert(0, player.discard.pop())


class Discard(Counted):
    key = "discard"
    schema = number("Your opponent discards this many cards of their choice.")

    def wording(self, voice: Voice) -> str:
        return f"make your opponent discard {counted(self.count, 'card')} of their choice"

    def happen(self, game: Play, cue: Cue) -> None:
        game.ask_to_discard(1 - cue.seat, self.count)


class Refresh(Counted):
    key = "refresh"
    schema = number("Recover this many spent Locus Points.")

    def wording(self, voice: Voice) -> str:
        return f"recover {counted(self.count, 'Locus Point')}"

    def happen(self, game: Play, cue: Cue) -> None:
        player = game.board.players[cue.seat]
        player.spent = max(min(player.spent, len(player.locus)) - self.count, 0)
        game.note("refresh", player, player.points)


class SetAgain(Effect):
    key = "set_again"
    schema = switch("You may set one more card in your Locus this turn.")
    needs = (OWN_TURN,)

    def wording(self, voice: Voice) -> str:
        return "you may set an extra card in your Locus this turn"

    def happen(self, game: Play, cue: Cue) -> None:
        game.board.players[cue.seat].sets += 1
        game.note("another-set", game.names[cue.seat])


class Deepen(Effect):
    key = "deepen"
    schema = switch("The top card of your Deck goes into your Locus, unseen.")

    def wording(self, voice: Voice) -> str:
        return "set the top card of your Deck in your Locus without looking at it"

    def happen(self, game: Play, cue: Cue) -> None:
        card = game.decks[cue.seat].pop()
        game.note("deepen", game.names[cue.seat], card)
        game.add_to_locus(cue.seat, card, blind=True)
        game.check_decks()


class Conceal(Effect):
    key = "conceal"
    schema = switch("A face-up card in your Locus turns face down.")
    aim: targets.Aim | None = targets.OwnFaceUp()

    def wording(self, voice: Voice) -> str:
        return "turn one of your face-up Locus cards face down"

    def happen(self, game: Play, cue: Cue) -> None:
        slot = game.show(cue.seat, cue.target, face_up=False)
        game.note("conceal", game.names[cue.seat], slot.seen)


class Expose(Effect):
    key = "expose"
    schema = switch("A face-down card in the opposing Locus turns face up. It is no attack.")
    aim: targets.Aim | None = targets.OpposingFaceDown()

    def wording(self, voice: Voice) -> str:
        return "turn a face-down card in the opposing Locus face up"

    def happen(self, game: Play, cue: Cue) -> None:
        game.expose(1 - cue.seat, cue.target)


class Recover(Effect):
    key = "recover"
    schema = choice("A card of this type goes from your Discard Pile to hand.", ["gem", "follower"])

    def __init__(self, value: str) -> None:
        self.kind = value
        self.aim = targets.Discarded(value)

    def wording(self, voice: Voice) -> str:
        return f"return a {self.kind.capitalize()} from your Discard Pile to your hand"

    def happen(self, game: Play, cue: Cue) -> None:
        card, pile = game.catalogue.numbered[cue.target], game.board.players[cue.seat].discard
        # An earlier effect of the same ability may have moved it.
        if card in pile:
            del pile[len(pile) - 1 - pile[::-1].index(card)]
            game.to_hand(cue.seat, card)


class Ransom(Effect):
    key = "ransom"
    schema = switch("The Gem that your opponent captured last comes to your hand.")

    def wording(self, voice: Voice) -> str:
        return "take back into your hand the last Gem captured from you"

    def happen(self, game: Play, cue: Cue) -> None:
        if captured := game.board.players[1 - cue.seat].captured:
            game.to_hand(cue.seat, captured.pop())


class Cancel(Effect):
    key = "cancel"
    schema = choice("An opposing card that waits in X-Play is discarded.", ["action", "follower"])
    needs = (X_PLAY,)

    def __init__(self, value: str) -> None:
        self.kind = "a Follower" if value == "follower" else "an Action or Snap Action"
        self.aim = targets.Waiting(follower=value == "follower")

    def wording(self, voice: Voice) -> str:
        return f"cancel {self.kind} that your opponent is playing"

    def happen(self, game: Play, cue: Cue) -> None:
        game.cancel(cue.target)


class OnFollowers(Effect):
    """It is about the ability's `target`, its `each`, or else the Follower that has it."""

    needs = (SUBJECT,)

    def happen(self, game: Play, cue: Cue) -> None:
        for follower in cue.followers:
            if follower.number in game.board.followers:
                self.befall(game, follower)

    def befall(self, game: Play, follower: Follower) -> None:
        raise NotImplementedError


class Damage(OnFollowers):
    key = "damage"
    schema = number("Deal this much damage.")

    def __init__(self, value: int) -> None:
        self.count = value

    def wording(self, voice: Voice) -> str:
        return f"deal {self.count} damage to {voice.them()}"

    def befall(self, game: Play, follower: Follower) -> None:
        follower.damage += self.count
        game.note("damage", follower, self.count)


class Destroy(OnFollowers):
    key = "destroy"
    schema = switch("Destroy the Follower.")

    def wording(self, voice: Voice) -> str:
        return f"destroy {voice.them()}"

    def befall(self, game: Play, follower: Follower) -> None:
        game.destroy(follower)


class Recall(OnFollowers):
    key = "recall"
    schema = switch("The Follower goes back to its owner's hand.")

    def wording(self, voice: Voice) -> str:
        return f"return {voice.them()} to its owner’s hand"

    def befall(self, game: Play, follower: Follower) -> None:
        game.to_hand(follower.seat, game.lift(follower))


class Turn(OnFollowers):
    key = "turn"
    schema = choice("Put the Follower in this position.", ["on", "off"])

    def __init__(self, value: str) -> None:
        self.on = value == "on"
        self.position = value.upper()

    def wording(self, voice: Voice) -> str:
        return f"turn {voice.them()} {self.position}"

    def befall(self, game: Play, follower: Follower) -> None:
        follower.on = self.on
        game.note("position", follower, self.position)


class Give(OnFollowers):
    key = "give"
    schema = CHANGE

    def __init__(self, value: Fields) -> None:
        self.change = Stats.of(value)

    def wording(self, voice: Voice) -> str:
        return f"give {voice.them()} {self.change.wording()} {voice.span}"

    def befall(self, game: Play, follower: Follower) -> None:
        follower.changes = follower.changes.plus(self.change)
        game.note("give", follower, *follower.stats.plus(self.change))


EFFECTS: dict[str, type[Effect]] = by_key(
    [
        *(Draw, Seek, Crush, Quake, Mend, Discard, Refresh, SetAgain, Deepen, Conceal, Expose),
        *(Recover, Ransom, Cancel, Damage, Destroy, Recall, Turn, Give),
    ]
)

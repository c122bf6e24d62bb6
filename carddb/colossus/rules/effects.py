"""What an ability can do: each effect's key, wording and behaviour."""

from board import *


@dataclass(eq=False)
class Cue:
    """An ability as it resolves: whose it is, its target, and the Followers that it is about."""

    you: Seat
    target: Card | None
    followers: list[Card]

    def standing(self) -> list[Card]:
        return [card for card in self.followers if on_field(card)]


class Effect(Phrases, least=1, most=1):
    """Effects"""

    def happen(self, cue: Cue) -> None: ...

    @says("draw {draw:card}")
    def draw(self, cue: Cue, draw: int) -> None:
        draw_cards(cue.you, draw)

    @says(
        "reveal the top {seek} cards of your Deck, take the first Gem into your hand"
        " and put the rest on the bottom",
        least=2,
    )
    def seek(self, cue: Cue, seek: int) -> None:
        shown = list(reversed(cue.you.deck))[:seek]
        reveal(shown)
        gem = next((card for card in shown if card.type == GEM), None)
        if gem:
            to_hand(gem)
        for card in [card for card in shown if card is not gem]:
            log(f"{card} goes under the Deck.")
            move(card, cue.you.deck, bottom=True)
        check_decks()

    @says("crush the top ({crush=1}card|{crush} cards) of the opposing Deck")
    def crush(self, cue: Cue, crush: int) -> None:
        """None of them is captured."""
        crush_deck(cue.you.next, crush, 0)
        check_decks()

    @says("crush the top ({quake=1}card|{quake} cards) of both Decks at once")
    def quake(self, cue: Cue, quake: int) -> None:
        crush_deck(cue.you, quake, 0)
        crush_deck(cue.you.next, quake, 0)
        check_decks()

    @says("put the top ({mend=1}card|{mend} cards) of your Discard Pile under your Deck")
    def mend(self, cue: Cue, mend: int) -> None:
        for card in list(reversed(cue.you.discard))[:mend]:
            log(f"{cue.you} puts {card} from the Discard Pile under the Deck.")
            move(card, cue.you.deck, bottom=True)

    @says("make your opponent discard {discard:card} of their choice")
    def discard(self, cue: Cue, discard: int) -> None:
        """They choose once the rest of the ability is done."""
        cue.you.next.to_discard += discard

    @says("recover {refresh:Locus Point}")
    def refresh(self, cue: Cue, refresh: int) -> None:
        cue.you.spent = max(min(cue.you.spent, len(cue.you.locus)) - refresh, 0)
        log(f"{cue.you} recovers Locus Points, and has {cue.you.points}.")

    @says("you may set an extra card in your Locus this turn")
    def set_again(self, cue: Cue) -> None:
        cue.you.sets += 1
        log(f"{cue.you} may set another card in the Locus.")

    @says("set the top card of your Deck in your Locus without looking at it")
    def deepen(self, cue: Cue) -> None:
        log(f"{cue.you} sets the top card of the Deck, {cue.you.deck.top}, in the Locus unseen.")
        move(cue.you.deck.top, cue.you.locus, face_down=True)
        check_decks()

    @says("turn one of your face-up Locus cards face down")
    def conceal(self, cue: Cue) -> None:
        log(f"{cue.you} turns {cue.target} face down again.")
        turn_face_down(cue.target)

    @says("turn a face-down card in the opposing Locus face up")
    def expose(self, cue: Cue) -> None:
        """This is no attack."""
        reveal(cue.target)

    @says(
        "return {recover:title a} from your Discard Pile to your hand", one_of=["gem", "follower"]
    )
    def recover(self, cue: Cue, recover: str) -> None:
        # An earlier effect of the same ability may have moved it.
        copies = [card for card in cue.you.discard if card.id == cue.target.id]
        if copies:
            to_hand(copies[-1])

    @says("take back into your hand the last Gem captured from you")
    def ransom(self, cue: Cue) -> None:
        if cue.you.next.captured:
            to_hand(cue.you.next.captured.top)

    @says(
        "cancel ({cancel=follower}a Follower|{cancel=action}an Action or Snap Action)"
        " that your opponent is playing",
        one_of=["action", "follower"],
    )
    def cancel(self, cue: Cue, cancel: str) -> None:
        log(f"{cue.target} is cancelled.")
        game.chain = [play for play in game.chain if not (play.whole and play.card is cue.target)]
        move(cue.target, cue.target.owner.discard)

    @says("deal {damage} damage to {them}")
    def damage(self, cue: Cue, damage: int) -> None:
        for card in cue.standing():
            card.damage += damage
            log(f"{card} takes {damage} damage.")

    @says("destroy {them}")
    def destroy(self, cue: Cue) -> None:
        for card in cue.standing():
            destroy_follower(card)

    @says("return {them} to its owner’s hand")
    def recall(self, cue: Cue) -> None:
        for card in cue.standing():
            leave_field(card)
            to_hand(card)

    @says("turn {them} {turn:upper}", one_of=["on", "off"])
    def turn(self, cue: Cue, turn: str) -> None:
        for card in cue.standing():
            card.on = turn == "on"
            log(f"{card} turns {turn.upper()}.")

    # Changes have been cleared by the End Phase's abilities, so those last through the next turn.
    @says("give {them} {give} ({if when=end_phase}until the next End Phase|{this_turn})")
    def give(self, cue: Cue, give: Change) -> None:
        for card in cue.standing():
            card.changes = card.changes.plus(give)
            log(f"{card} now has {card.stats.plus(give)}.")

    this_turn = wordings("{unless when=end_phase}this turn")

    def is_about_followers(self) -> bool:
        return bool(self.damage or self.destroy or self.recall or self.turn or self.give)

    def aims(self) -> bool:
        """Whether it calls for a target by itself."""
        return bool(self.conceal or self.expose or self.recover or self.cancel)

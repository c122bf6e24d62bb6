"""What an ability can do: each effect's key, wording and behaviour."""

from board import *


@dataclass(eq=False)
class Context:
    """An ability as it resolves: whose it is, its target, and the Followers that it is about."""

    you: Seat
    target: Card | None
    followers: list[Card]

    def standing(self) -> list[Card]:
        return [card for card in self.followers if on_field(card)]


class Effect(Phrases, least=1, most=1):
    """Effects"""

    def happen(self, ctx: Context) -> None: ...

    @says("draw {draw:card}")
    def draw(self, ctx: Context, draw: int) -> None:
        draw_cards(ctx.you, draw)

    @says(
        "reveal the top {seek} cards of your Deck, take the first Gem into your hand"
        " and put the rest on the bottom",
        least=2,
    )
    def seek(self, ctx: Context, seek: int) -> None:
        shown = list(reversed(ctx.you.deck))[:seek]
        reveal(shown)
        gem = next((card for card in shown if card.type == GEM), None)
        if gem:
            to_hand(gem)
        for card in [card for card in shown if card is not gem]:
            log(f"{card} goes under the Deck.")
            move(card, ctx.you.deck, bottom=True)
        check_decks()

    @says("crush the top ({crush=1}card|{crush} cards) of the opposing Deck")
    def crush(self, ctx: Context, crush: int) -> None:
        """None of them is captured."""
        crush_deck(ctx.you.next, crush, 0)
        check_decks()

    @says("crush the top ({quake=1}card|{quake} cards) of both Decks at once")
    def quake(self, ctx: Context, quake: int) -> None:
        crush_deck(ctx.you, quake, 0)
        crush_deck(ctx.you.next, quake, 0)
        check_decks()

    @says("put the top ({mend=1}card|{mend} cards) of your Discard Pile under your Deck")
    def mend(self, ctx: Context, mend: int) -> None:
        for card in list(reversed(ctx.you.discard))[:mend]:
            log(f"{ctx.you} puts {card} from the Discard Pile under the Deck.")
            move(card, ctx.you.deck, bottom=True)

    @says("make your opponent discard {discard:card} of their choice")
    def discard(self, ctx: Context, discard: int) -> None:
        """They choose once the rest of the ability is done."""
        ctx.you.next.to_discard += discard

    @says("recover {refresh:Locus Point}")
    def refresh(self, ctx: Context, refresh: int) -> None:
        ctx.you.spent = max(min(ctx.you.spent, len(ctx.you.locus)) - refresh, 0)
        log(f"{ctx.you} recovers Locus Points, and has {ctx.you.points}.")

    @says("you may set an extra card in your Locus this turn")
    def set_again(self, ctx: Context) -> None:
        ctx.you.sets += 1
        log(f"{ctx.you} may set another card in the Locus.")

    @says("set the top card of your Deck in your Locus without looking at it")
    def deepen(self, ctx: Context) -> None:
        log(f"{ctx.you} sets the top card of the Deck, {ctx.you.deck.top}, in the Locus unseen.")
        move(ctx.you.deck.top, ctx.you.locus, face_down=True)
        check_decks()

    @says("turn one of your face-up Locus cards face down")
    def conceal(self, ctx: Context) -> None:
        log(f"{ctx.you} turns {ctx.target} face down again.")
        turn_face_down(ctx.target)

    @says("turn a face-down card in the opposing Locus face up")
    def expose(self, ctx: Context) -> None:
        """This is no attack."""
        reveal(ctx.target)

    @says(
        "return {recover:title a} from your Discard Pile to your hand", one_of=["gem", "follower"]
    )
    def recover(self, ctx: Context, recover: str) -> None:
        # An earlier effect of the same ability may have moved it.
        copies = [card for card in ctx.you.discard if card.id == ctx.target.id]
        if copies:
            to_hand(copies[-1])

    @says("take back into your hand the last Gem captured from you")
    def ransom(self, ctx: Context) -> None:
        if ctx.you.next.captured:
            to_hand(ctx.you.next.captured.top)

    @says(
        "cancel ({cancel=follower}a Follower|{cancel=action}an Action or Snap Action)"
        " that your opponent is playing",
        one_of=["action", "follower"],
    )
    def cancel(self, ctx: Context, cancel: str) -> None:
        log(f"{ctx.target} is cancelled.")
        game.chain = [play for play in game.chain if not (play.whole and play.card is ctx.target)]
        move(ctx.target, ctx.target.owner.discard)

    @says("deal {damage} damage to {them}")
    def damage(self, ctx: Context, damage: int) -> None:
        for card in ctx.standing():
            card.damage += damage
            log(f"{card} takes {damage} damage.")

    @says("destroy {them}")
    def destroy(self, ctx: Context) -> None:
        for card in ctx.standing():
            destroy_follower(card)

    @says("return {them} to its owner’s hand")
    def recall(self, ctx: Context) -> None:
        for card in ctx.standing():
            leave_field(card)
            to_hand(card)

    @says("turn {them} {turn:upper}", one_of=["on", "off"])
    def turn(self, ctx: Context, turn: str) -> None:
        for card in ctx.standing():
            card.on = turn == "on"
            log(f"{card} turns {turn.upper()}.")

    # Changes have been cleared by the End Phase's abilities, so those last through the next turn.
    @says("give {them} {give} ({if when=end_phase}until the next End Phase|{this_turn})")
    def give(self, ctx: Context, give: Change) -> None:
        for card in ctx.standing():
            card.changes = card.changes.plus(give)
            log(f"{card} now has {card.stats.plus(give)}.")

    this_turn = wordings("{unless when=end_phase}this turn")

    def is_about_followers(self) -> bool:
        return bool(self.damage or self.destroy or self.recall or self.turn or self.give)

    def aims(self) -> bool:
        """Whether it calls for a target by itself."""
        return bool(self.conceal or self.expose or self.recover or self.cancel)

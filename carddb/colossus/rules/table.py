"""What is on the table in Colossus Order. turn.py has the order of play."""

from abilities import *

PLAYERS = 2
PLAYS = "play", "gem", "trick"


class Rules(Options):
    opening_hand: int = option(7, most=99)
    first_mulligan: int = option(3, most=99)  # the cards that the starting player may change
    second_mulligan: int = option(5, most=99)
    head_start: int = option(
        0, most=9
    )  # the face-up Locus cards that the second player starts with
    first_draw: int = option(1, most=99)  # on the starting player's first turn
    hand_limit: int = option(7, most=99)
    complete: int = option(6, least=1, most=99)  # the face-down Gems that win
    forfeit: int = option(2, most=99)  # the cards that a failed Complete Declaration costs
    lethal: str = option("reaches", one_of=["reaches", "exceeds"])  # damage, against Defence
    round_cap: int = option(60, least=1, most=999)


def check_options() -> None:
    if options.forfeit > options.complete:
        message = "A failed declaration cannot cost more cards than it reveals."
        refuse("forfeit", message, f"Make it {options.complete} or less.")


class ColossusCard(Card):
    colour: str = says(one_of=COLOURS)
    abilities: list[Ability] = says()
    attack: int = printed()
    defence: int = printed()
    crush: int = printed()
    capture: int = printed()
    cost: int = printed()
    level: int = printed()
    race: str = says()
    unique: bool = printed()

    on: bool
    # These last until the End Phase.
    new: bool
    attacked: bool
    damage: int
    changes: Change = NO_CHANGE
    # With its changes and all boosts. `review` keeps them up to date.
    stats: Change = NO_CHANGE

    @property
    def own_stats(self) -> Change:
        """With its changes, but no boosts."""
        more = self.changes
        return Change(
            attack=self.attack + more.attack,
            defence=self.defence + more.defence,
            crush=self.crush + more.crush,
            capture=self.capture + more.capture,
        )

    @property
    def soars(self) -> bool:
        return any(ability.soar for ability in self.abilities)

    @property
    def is_trick(self) -> bool:
        return any(ability.locus_trick for ability in self.abilities)

    @property
    def is_settled(self) -> bool:
        """Whether it may attack, or turn OFF to pay for an ability."""
        return not self.new or any(ability.fleet for ability in self.abilities)

    @property
    def may_attack(self) -> bool:
        return self.on and not self.attacked and self.is_settled

    @property
    def on_play(self) -> Ability | None:
        """What an Action does."""
        return next((ability for ability in self.abilities if ability.when == "played"), None)

    @property
    def activated(self) -> list[Ability]:
        return [ability for ability in self.abilities if ability.activate]


class Player(Seat):
    deck: Pile = pile(seen_by=NOBODY, starts_full=True)
    hand: Pile = pile(seen_by=OWNER)
    colossus: Pile = pile(seen_by=ALL, in_play=True)
    gems: Pile = pile(seen_by=ALL, in_play=True)
    locus: Pile = pile(seen_by=ALL, in_play=True)  # its cards arrive face down
    field: Pile = pile(seen_by=ALL, in_play=True)
    captured: Pile = pile(seen_by=ALL)  # the opponent's Gems
    discard: Pile = pile(seen_by=ALL)
    spent: int  # how far the Locus Counter has moved
    # What is left of this turn's once-only moves.
    may_gem: bool
    may_activate: bool
    sets: int
    to_discard: int
    # What the deck list has, which is no secret: its Gems, and ten times its Followers' mean Crush.
    gems_brought: int
    crush_brought: int

    @property
    def points(self) -> int:
        return max(len(self.locus) - self.spent, 0)

    def note_deck_list(self, cards: list[Card]) -> None:
        crushes = [card.crush for card in cards if card.type == FOLLOWER]
        self.gems_brought = sum(card.type == GEM for card in cards)
        self.crush_brought = 10 * sum(crushes) // max(len(crushes), 1)

    def level(self, colour: str) -> int:
        return sum(gem.colour == colour for gem in self.gems)


class Table(Game):
    waiting: Pile = pile(seen_by=ALL)  # the cards that have been played, until they resolve
    followers: list[Card]  # both players', in the order of their arrival
    boosters: list[Card]  # the cards at work that have a boost
    chain: list[Play]  # X-Play: the last is the first to resolve
    triggered: list[Play]
    aiming: Play | None
    asking: str  # the step that the decision belongs to
    # The attack. Its `kind` is "deck", "locus" or "target", or "" while there is none.
    attacker: Card | None
    kind: str
    victim: Card | None
    blocker: Card | None
    answered: bool  # the chance to block has gone by
    chosen: Card | None  # the Follower that is about to attack, or the Locus Trick on offer

    @property
    def foe(self) -> Card | None:
        """The Follower that the attacker is to battle."""
        return self.blocker or (self.victim if self.kind == "target" else None)


def gauges(player: Player) -> dict[str, int]:
    return {
        "Cards in the deck": len(player.deck),
        "Gems": len(player.gems),
        "Captured Gems": len(player.captured),
        "Face-down Locus cards": len(hidden_locus(player)),
        "Followers": len(player.field),
    }

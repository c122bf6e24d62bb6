"""What is on the table in Pantheons. turn.py has the order of play."""

from abilities import *

PLAYERS = 2, 4
PLAYS = "play", "invoke", "found"


class Rules(Options):
    goal: int = option(20, least=1, most=99)  # the influence that wins
    opening_hand: int = option(7, most=99)
    draw: int = option(2, most=99)
    hand_limit: int = option(7, most=99)
    power_per_turn: int = option(1, most=99)
    seat_power: list[int] = says(about="Extra starting power, by seat.", least=0)
    seat_cards: list[int] = says(about="Extra opening cards, by seat.", least=0)
    cities_per_turn: int = option(1, least=1, most=99)
    terrains_per_turn: int = option(1, least=1, most=99)
    sack_divisor: int = option(2, least=1, most=99)  # a sacking gains the power cost divided by it
    round_cap: int = option(40, least=1, most=999)


class PantheonsCard(Card):
    abilities: list[Ability] = says()
    cost: Stock = says()
    upkeep: Stock = says()
    yields: Stock = says()
    region: str = says()
    pantheon: str = says()
    power: int = printed()
    starting_power: int = printed()
    influence: int = printed()
    combat: int = printed()
    defence: int = printed()
    sea_only: bool = printed()
    port: bool = printed()
    catchment: int = printed()
    multiplier: int = printed()
    capacity: int = printed()

    text = wordings(
        "[{if card.defence>0}**Voyage.** To play this, exploit a ship carrying an army or a hero"
        " of {card.defence:+1} or more {{combat}}.]\n"
        "[{abilities/\n}]\n"
        "[**Upkeep.** In the field it costs {upkeep} a turn.]"
    )

    exploited: bool
    leader: Card | None
    # A city's terrains, and what exploiting it gives.
    terrains: int
    income: Stock = NOTHING
    # A unit garrisons its `post`. Without one it is in the field.
    is_unit: bool
    post: Card | None
    ship: Card | None
    damage: int
    marching: bool
    # Worked out as cards enter play. Its `helpers` are those that may give it a bonus in battle.
    is_afloat: bool
    is_swift: bool
    helpers: list[Card]
    full_upkeep: Stock = NOTHING
    # These hold until its owner's next turn.
    new: bool
    maintained: bool
    moved: bool
    ferried: bool

    @property
    def is_place(self) -> bool:
        return self.type == CITY or self.type == LOCATION

    @property
    def can_stand_alone(self) -> bool:
        return self.type == ARMY or self.type == SHIP or self.type == MONSTER or self.type == HERO

    @property
    def can_fight(self) -> bool:
        return self.can_stand_alone or self.type == LEADER

    @property
    def is_unique(self) -> bool:
        return self.is_place or self.type == ARTIFACT or self.type == HERO

    @property
    def in_field(self) -> bool:
        return self.is_unit and self.post is None

    @property
    def is_on_watch(self) -> bool:
        """Whether a unit has been in the field since before this turn."""
        return self.post is None and not self.moved

    @property
    def home(self) -> str:
        """The region of a unit's garrison."""
        return self.post.region if self.post else ""

    @property
    def life(self) -> int:
        """A unit's combat value less its damage, or a special location's own defence."""
        return self.combat + self.defence - self.damage

    @property
    def due(self) -> Stock:
        """What it must still be paid, to be in the field this turn."""
        return NOTHING if self.maintained else self.full_upkeep

    @property
    def led(self) -> int:
        """What its leader adds."""
        return self.leader.combat if self.leader else 0

    @property
    def on_play(self) -> Ability | None:
        """What an event or a Power would do now. One with free text alone is never played."""
        return next((a for a in self.abilities if (a.battle if game.defender else a.act)), None)

    def has(self, trait: str) -> bool:
        return any(ability.trait == trait for ability in self.abilities)


class Player(Seat):
    deck: Pile = pile(seen_by=NOBODY, starts_full=True)
    hand: Pile = pile(seen_by=OWNER)
    realm: Pile = pile(seen_by=ALL, in_play=True)  # the god, and all that has been built
    powers: Pile = pile(seen_by=ALL)
    spent: Pile = pile(seen_by=ALL)  # the Powers that have been used
    laid: Pile = pile(seen_by=ALL)  # the card that is being played, until it is paid for
    events: Pile = pile(seen_by=ALL)  # discarded only as the turn ends, so that none can loop
    discard: Pile = pile(seen_by=ALL)
    power: int
    influence: int
    # The pool.
    provisions: int
    materials: int
    money: int
    magic: int
    cities_played: int
    terrains_played: int
    rallied: int  # what cards have added to their side in this battle
    # Parts of the realm, which board.py keeps up to date.
    units: list[Card]
    places: list[Card]
    cities: list[Card]
    boosters: list[Card]
    discounters: list[Card]

    @property
    def pool(self) -> Stock:
        return Stock(
            provisions=self.provisions, materials=self.materials, money=self.money, magic=self.magic
        )

    def add_to_pool(self, stock: Stock, times: int) -> None:
        self.provisions += stock.provisions * times
        self.materials += stock.materials * times
        self.money += stock.money * times
        self.magic += stock.magic * times

    def means(self) -> Stock:
        """The pool, and all that ready cities can add to it."""
        total = self.pool
        for city in self.cities:
            if city.terrains and not city.exploited:
                total = total.plus(city.income)
        return total

    def has_one(self, card: Card) -> bool:
        """A player has at most one place, hero or artifact of each name in play."""
        if card.is_place:
            return any(other.id == card.id for other in self.places)
        return card.is_unique and any(other.id == card.id for other in self.realm)


class Table(Game):
    asking: str  # the step that the decision belongs to
    decider: Player | None
    triggered: list[Trigger]
    effect: Effect | None  # the last that called for a choice of target
    # The battle, while there is a `defender`. Its cards are left out once they are destroyed.
    defender: Player | None
    target: Card | None
    attackers: list[Card]
    defenders: list[Card]
    intercepted: bool
    called_off: bool

    def wait_for(self, card: Card, ability: Ability) -> None:
        self.triggered.append(Trigger(card.controller, card, ability))


def gauges(player: Player) -> dict[str, int]:
    return {
        "Influence": player.influence,
        "Power": player.power,
        "Cities": len(player.cities),
        "Units": len(player.units),
    }

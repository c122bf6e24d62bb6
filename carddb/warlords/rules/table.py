"""What is on the table in Warlords. turn.py has the order of play."""

from abilities import *

PLAYERS = 2, 4
PLAYS = "play", "battlefield", "base", "start"

# Those that a level can raise.
STATS = ["health", "attack", "defense", "command"]


class Rules(Options):
    talents: list[str] = says(about="Those that a level can teach.", fewest=1)
    opening_hand: int = option(5, most=99)
    seat_cards: list[int] = says(about="Extra opening cards for each seat.", least=0)
    battlefields: int = option(4, least=1, most=4)  # that each player places
    level_cost: int = option(5, least=1, most=99)
    minion_experience: int = option(1, most=99)  # for a kill with an attack
    warrior_experience: int = option(5, most=99)  # a Warlord counts too
    capture_experience: int = option(10, most=99)  # for a force's first capture of a Battlefield
    warlord_defense: int = option(5, most=99)  # no level raises defense above these two
    warrior_defense: int = option(5, most=99)
    most_corruption: int = option(10, least=1, most=99)
    teams: list[int] = says(about="Seats with the same number are allies.")
    round_cap: int = option(40, least=1, most=999)


def check_options() -> None:
    if len(set(options.teams)) == 1:
        fix = "Give a number for each seat, such as [1, 2, 1, 2]."
        refuse("teams", "With one team there is nobody to fight.", fix)
    if not options.talents:
        refuse("", "A level has no talent to teach.", "List some, as in 'talents: [arms, faith]'.")
    if len(set(options.talents)) < len(options.talents):
        refuse("talents", "A talent is listed twice.", "Remove one.")
    for talent in options.talents:
        check_talent(talent)


class WarlordsCard(Card):
    abilities: list[Ability] = says()
    requires: Muster = says()
    limit: int = says("{limit=1}One per deck.", "Up to {limit} per deck.", most=60)
    race: str = says()
    health: int = printed()
    attack: int = printed()
    defense: int = printed()
    command: int = printed()
    corruption: int | None = says(least=0, most=10)
    talents: dict[str, int] = says(about="Talents with their ranks.")
    part: str = says()
    world: str = says()
    role: str = says()

    # A Tactic has to say something.
    text = wordings("[*{terms}*]\n({abilities/\n}|{unless card.type=tactic}|{if card.text})")
    terms = wordings("Requires {requires}. {limit}", "Requires {requires}.", "{limit}")

    # Its owner's side, as a character or a location.
    team: int

    # A character. A Warrior or a Warlord is a leader: it plays cards and gains experience.
    alive: bool
    is_leader: bool
    site: Card | None  # None while it is out of battle
    full_health: int
    stats: list[int]  # with its levels: attack, defense, command and damage
    ranks: dict[str, int]
    taint: int | None  # its corruption as it stands
    wounds: int
    experience: int
    levels: int
    items: list[Card]
    # `review` keeps these up to date. A tool is a card with an ability to use.
    boosts: list[Boost]
    guards: bool
    tools: list[Card]
    # These last for a turn.
    bonus: Change = NO_CHANGE
    attacked: bool
    moved: bool  # it has no move left, unless it takes the portal
    travelled: bool
    portalled: bool
    rooted: bool  # it travelled and then attacked, so it travels no more
    used: list[str]
    # For the invariants.
    earned: int
    first_defense: int
    was_corrupt: bool

    # A location. Those of one world have the same `realm`.
    number: int
    realm: int
    neighbours: list[Card]
    is_home: bool
    is_locked: bool
    ruler: "Player | None"
    characters: list[Card]
    plundered_by: list[int]  # the forces that have had experience for capturing it

    @property
    def on_use(self) -> Ability | None:
        """What it does when it is played as a Tactic, or used."""
        return next((ability for ability in self.abilities if ability.play or ability.use), None)

    @property
    def tactic(self) -> Ability | None:
        """As `on_use`, for a Tactic alone, which has no other ability."""
        return self.abilities[0] if self.abilities and self.type == TACTIC else None

    @property
    def limb(self) -> str:
        return "hands" if self.part in ("hand", "two-hands") else self.part

    @property
    def bulk(self) -> int:
        return 2 if self.part == "two-hands" else 1


def room_on(limb: str) -> int:
    return 2 if limb == "hands" else 1


class Player(Seat):
    deck: Pile = pile(seen_by=NOBODY, starts_full=True)
    hand: Pile = pile(seen_by=OWNER)
    # The Warlord, then the Warriors, killed or not, then the Minions.
    force: Pile = pile(seen_by=ALL, in_play=True)
    equipment: Pile = pile(seen_by=ALL, in_play=True)
    plot: Pile = pile(seen_by=ALL, in_play=True)
    locations: Pile = pile(seen_by=ALL)  # those that have not been placed
    declared: Pile = pile(seen_by=ALL)  # the cards that have been played, until they resolve
    discard: Pile = pile(seen_by=ALL)
    portal_pile: Pile = pile(seen_by=ALL)
    aside: Pile = pile(seen_by=ALL)
    team: int
    home: Card | None
    auras: list[Boost]  # the boosts of other cards that may reach this force
    reshuffled: int = -1  # the turn in which the discard pile last became the deck

    @property
    def warlord(self) -> Card:
        return self.force[0]


class Table(Game):
    sites: Pile = pile(seen_by=ALL, in_play=True)
    characters: list[Card]  # in the order of entering play
    chain: list[Link]  # the last is the first to resolve
    triggered: list[Trigger]
    # Someone has been wounded, or has gained experience, since that was last seen to.
    may_bury: bool = True
    may_level: bool = True
    attack_card: bool  # the attack in the chain has had its attack card
    portal_used: bool
    last_verb: str  # of this turn's latest move
    undoing: str  # the move that would only undo that one
    # The decision in hand: its step, and the character, card and travellers that it is about.
    asking: str
    chosen: Card | None
    playing: Card | None
    travellers: list[Card]


def defense_cap(character: Card) -> int:
    return options.warlord_defense if character.type == WARLORD else options.warrior_defense


def gauges(player: Player) -> dict[str, int]:
    return {
        "Characters in battle": sum(each.site is not None for each in player.force),
        "Locations": sum(site.ruler is player for site in game.sites),
        "Levels gained": sum(each.levels for each in player.force),
        "Damage to the Warlord": player.warlord.wounds,
    }


def chart_data() -> Facts:
    limbs = {limb: room_on(limb) for limb in ["head", "body", "hands", "feet"]}
    return Facts(stats=STATS, limbs=limbs)

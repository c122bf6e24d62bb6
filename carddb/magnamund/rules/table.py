"""What is on the table in Ages of Magnamund. turn.py has the order of play."""

from combat_table import *
from moments import *

PLAYERS = 2, 4
PLAYS = "play"


class Rules(Options):
    opening_hand: int = option(3, most=99)
    hand_limit: int = option(3, most=99)  # before locations add to it
    backpack: int = option(8, least=1, most=99)
    weapons: int = option(2, most=99)  # for one character
    grouping_bonus: int = option(2, most=99)  # CS for each helper
    seat_gold: list[int] = says(about="Extra starting gold, by seat.", least=0)
    ante: int = option(0, most=999)  # the total of ante numbers that each player stakes
    round_cap: int = option(40, least=1, most=999)
    combat_table: str = says(about="Which of the tables is played.")
    combat_tables: dict[str, WrittenTable] = says(about="The tables, by name.")


class MagnamundCard(Card):
    price: int = printed()
    cs: int = printed()
    ep: int = printed()
    income: int = printed()
    army: int = printed()
    ante: int = says(least=0)
    construction: int = says()
    class_: str = says()
    alignment: str = says(one_of=ALIGNMENTS)
    terrain: str = says(one_of=TERRAINS)
    legendary: bool = says()
    quest_only: bool = says()
    use: str = says()
    weapon: bool = says()
    bearer: Kind = says()
    abilities: list[Ability] = says()
    quest: str = says()
    stage: int = says(least=0)
    letter: str = says()
    side: bool = says()
    setup: Opening | None = says()
    goals: list[Goal] = says(fewest=1)
    reward: list[Effect] = says(fewest=1, known_as="effects")

    text = wordings(
        "[*{usage}*]\n"
        "[{if card.type=structure}{if abilities}"
        "*Works while you have a character here and no rival is in control.*]\n"
        "[**Set-up.** {setup}]\n"
        "[**({if side}Optional goal|Goal).** ^{all_goals}.\n{again goals:stand_in/\n}]\n"
        "[{abilities/\n}]\n"
        "[**Reward.** ^{rewards}.]\n"
        "[{if goals}{unless side}{if stage highest by quest}"
        "**Victory.** Collect this card to win the game.]\n"
        "[*A deck may hold up to {card.limit} of this card.*]\n"
        "[{if quest_only}*Only a quest can bring this card into the game.*]"
    )
    usage = wordings(
        "{if use=equip}Equip to ({bearer:some}|a character).",
        "{if use=location}Place on a location you control.",
        "{if use=deploy}Use when you move items. Then discard.",
        "{if use=battle}Use in (your {bearer:noun}’s|a) duel, before a roll. Then discard.",
    )
    # After an "and", the words of one would seem to reach into the next.
    all_goals = wordings(
        "{unless goals.hold}"
        "{unless goals.gather.location}{unless goals.gather.home}{unless goals.gather.terrain}"
        "{unless goals.carry.location}{unless goals.carry.home}{unless goals.carry.terrain}{goals}",
        "{goals/. Also }",
    )
    rewards = wordings(
        "{unless reward.fetch}{unless reward.summon.type=character|item|structure}{reward}",
        "{reward/; then }",
    )

    # Its type, which all can tell even while it is face down, and its number in order of arrival.
    kind: str
    arrival: int
    # Whom it serves: a location its controller, a structure its keeper.
    holder: Seat | None
    site: Card | None
    # The character that it is, or that carries it.
    character: Card | None
    # The items that a character carries, or that lie on a location.
    gear: list[Card]
    stake: int
    progress: int
    worked: int  # its progress at the last End of Turn
    # An item that a quest gave is face up, but has yet to arrive.
    unworn: bool

    # For one turn. `last_bearer` is a character's `arrival`.
    moved: bool
    bluffed: bool
    last_bearer: int
    # For one duel.
    endurance: int
    full_endurance: int
    extra_skill: int

    # Of a location. Its status changes only after a Combat phase.
    place: int
    characters: list[Card]
    structure: Card | None
    contested: bool
    last_holder: Seat | None

    # Of a quest card: what a guess must keep of it, and its tallies since it was revealed.
    slot: int
    turns_held: int
    duels_won: int
    captures: int

    listening: bool

    def listen(self) -> None:
        for ability in self.abilities:
            if list_for(ability) != UNLISTED:
                LISTENERS[list_for(ability)].append(Listener(self, ability))
                self.listening = True

    def stop_listening(self) -> None:
        if self.listening:
            self.listening = False
            for which in [list_for(ability) for ability in self.abilities]:
                if which != UNLISTED:
                    LISTENERS[which] = [one for one in LISTENERS[which] if one.source is not self]

    def arrive(self) -> None:
        arrive_together([self])

    def die(self) -> None:
        """Outside a duel."""
        bury([self], to_death(self, None, ""))


class Player(Seat):
    deck: Pile = pile(seen_by=NOBODY, starts_full=True)
    hand: Pile = pile(seen_by=OWNER)
    backpack: Pile = pile(seen_by=ALL, in_play=True)  # its cards arrive face down
    forces: Pile = pile(seen_by=ALL, in_play=True)  # their own cards at the locations
    discard: Pile = pile(seen_by=ALL)
    removed: Pile = pile(seen_by=ALL)
    aside: Pile = pile(seen_by=ALL)  # quest-only cards, until a quest calls for them
    locations: Pile = pile(seen_by=ALL)  # those of their twelve that are not in use
    quest_deck: Pile = pile(seen_by=OWNER)
    quests: Pile = pile(seen_by=ALL, in_play=True)
    collected: Pile = pile(seen_by=ALL)

    gold: int
    home: Card | None
    played_character: bool
    # These are ids. A replayable legendary has left the table, and may be played again.
    staked: list[str]
    claims: list[str]
    replayable: list[str]


@dataclass(eq=False)
class Match:
    """The first attacker leads, and any others are its group."""

    attackers: list[Card]
    defender: Card

    def attack(self, note: bool = False) -> Scores:
        """The leader's scores as they stand, but with its EP unwounded."""
        leader = self.attackers[0]
        scores = scores_of(leader, self.defender, "attacking", note)
        scores.skill += leader.extra_skill + options.grouping_bonus * (len(self.attackers) - 1)
        return scores

    def defence(self, note: bool = False) -> Scores:
        scores = scores_of(self.defender, self.attackers[0], "defending", note)
        scores.skill += self.defender.extra_skill
        return scores


class Table(Game):
    sites: Pile = pile(seen_by=ALL, in_play=True)
    location_deck: Pile = pile(seen_by=NOBODY)
    other_quests: Pile = pile(seen_by=NOBODY)  # those that nobody plays
    box: Pile = pile(seen_by=ALL)

    current: Seat | None  # nobody during the set-up and End of Turn
    asking: str  # the step that the decision belongs to
    chosen: Card | None  # the card or the location that it is about
    claimed: list[str]  # the legendaries that have been shown
    gold: int  # in all pouches and stakes
    arrivals: int
    victor: Seat | None
    combat: CombatTable | None
    matches: list[Match]  # of the battle, as they are chosen
    duel: Match | None


def slot_of(quest: Card) -> int:
    return 1 + 2 * quest.stage + quest.side


def could_be(card: Card) -> bool:
    """A hidden card fits the way it was played, and a quest card its number."""
    if card.slot:
        return card.slot == slot_of(card)
    if card.kind and card.type != card.kind:
        return False
    if card.site and card.price > card.stake:
        return False
    # Works that End of Turn has left unfinished need more, unless they were hastened since.
    if card.kind == STRUCTURE and card.site and card.construction <= card.worked:
        return False
    is_held = card.face_down or (card.pile.owner is not None and card.pile is card.owner.hand)
    return not (is_held and is_barred(card.owner, card))


def gauges(player: Player) -> dict[str, int]:
    return {
        "Gold in hand": player.gold,
        "Income": income_of(player),
        "Locations": land_count(player),
        "Characters": army_size(player),
        "Quest stage": max([0] + [card.stage for card in player.collected]),
    }

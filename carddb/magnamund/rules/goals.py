"""What a quest card sets up, and what a player must do to collect it."""

from abilities import *


class Opening(Phrases, needs=True, brings=True, outside="quest_only"):
    """Set-up"""

    location: str = says(about="Your starting location.", card=["location"], required=True)
    second: str = says(about="Your starting location if that is taken.", card=["location"])
    characters: list[str] = says(
        about="Those that start there. Name one once for each copy.",
        card=["character"],
        fewest=1,
        required=True,
        proper="legendary",
    )
    in_play: list[str] = says(
        about="Locations that start in play, uncontrolled.", card=["location"]
    )

    text = wordings(
        "Start at {location:inline} with {characters:counted}."
        " [If that location is taken, start at {second:inline}.] [Put {in_play:inline} into play.]"
    )


class Aim(Phrases, least=1, needs=True, outside="quest_only"):
    """What a goal is about"""

    count: int = says(about="How many.", default=1)
    location: str = says(about="This one.", card=["location"])
    home: bool = says("your starting location")
    terrain: str = says(about="Locations of this terrain.", one_of=TERRAINS)
    turns: int = says(about="For `hold`: turns in a row.", default=1, most=9)
    class_: str = says(about="Characters of this class.", among="class")
    card: str = says(about="Copies of this card.", card=MAIN_TYPES, copies="count")
    alignment: str = says(about="Characters of this alignment.", one_of=ALIGNMENTS)
    legendary: bool | None = says(about="Legendary characters, or the others.")
    against: Kind | None = says()

    adjectives = wordings(ADJECTIVES)
    noun = wordings(NOUN)
    nouns = wordings(NOUNS)
    named = wordings(
        "{card:a}{unless card.legendary}", "{card:the}{if card.type=item}", "{card:inline}"
    )
    place = wordings("{location:inline}", "{home}", "{terrain:a}")
    lands = wordings("{count=1}({place}|a location)", "{count} ({terrain:s}|locations)")
    held = wordings("{lands} at the start of ({turns=1}your turn|{turns} of your turns in a row)")
    party = wordings("{count=1}({card:inline}{if card.legendary}|a~ {noun})", "{count} {nouns}")
    gathered = wordings(
        "{unless card.type=item|structure}"
        "(have {party} face up|control {place} with {party} face up there)"
    )
    built = wordings(
        "{if card.type=structure}have ({count=1}{named} finished at a location"
        "|{count} {card:s} finished at locations) you control",
        "control ({count=1}a finished structure|{count} finished structures)",
    )
    carried = wordings(
        "{if card.type=item}(have a character carrying {named}"
        "|control {place} with a character carrying {named} there)"
    )
    duels = wordings(
        "{count=1}a duel [against {against:some}]", "{count} duels [against {against:nouns}]"
    )
    stand_in = wordings(
        "[{if card.legendary}*If a rival has claimed {named}, any {card.type} stands in,"
        " for {card.price} {{gold}}.*]"
    )

    def is_anywhere(self) -> bool:
        return not (self.location or self.home or self.terrain)

    def names(self, site: Card, player: Seat) -> bool:
        if self.location:
            return site.id == self.location
        if self.home:
            return site is player.home
        return not self.terrain or site.terrain == self.terrain

    def controls(self, site: Card, player: Seat) -> bool:
        return site.holder is player and self.names(site, player)

    def controlled(self, player: Seat) -> int:
        return sum(self.controls(site, player) for site in game.sites)

    def accepts(self, card: Card, player: Seat) -> bool:
        return not self.card or card.id == self.card or is_lost(player, self.card)

    def gathers(self, card: Card, player: Seat) -> bool:
        if is_lost(player, self.card):
            return is_kind(card, "", "", "", None)
        return is_kind(card, self.class_, self.card, self.alignment, self.legendary)


NO_AIM = Aim()


class Goal(Phrases, least=1, most=1):
    """Goals"""

    def is_met(self, quest: Card) -> bool: ...

    @says("control {control:lands}")
    def control(self, quest: Card, control: Aim) -> bool:
        return control.controlled(quest.holder) >= control.count

    @says("hold {hold:held}")
    def hold(self, quest: Card, hold: Aim) -> bool:
        return quest.turns_held >= hold.turns and hold.controlled(quest.holder) >= hold.count

    @says("{gather:gathered}")
    def gather(self, quest: Card, gather: Aim) -> bool:
        player, anywhere, gathered = quest.holder, gather.is_anywhere(), 0
        for site in game.sites:
            if anywhere or gather.controls(site, player):
                here = sum(gather.gathers(c, player) for c in site.characters if c.holder is player)
                gathered = gathered + here if anywhere else max(gathered, here)
        return gathered >= gather.count

    @says("{build:built}")
    def build(self, quest: Card, build: Aim) -> bool:
        player = quest.holder
        return build.count <= sum(
            site.holder is player and is_built(site) and build.accepts(site.structure, player)
            for site in game.sites
        )

    @says("{carry:carried}")
    def carry(self, quest: Card, carry: Aim) -> bool:
        player = quest.holder
        return any(
            carry.accepts(item, player)
            for item in player.forces
            if item.kind == ITEM and item.character is not None
            if carry.is_anywhere() or carry.controls(item.site, player)
        )

    @says("win {win_duels:duels}")
    def win_duels(self, quest: Card, win_duels: Aim) -> bool:
        return quest.duels_won >= win_duels.count

    @says("capture ({capture=1}a location from a rival|{capture} locations from rivals)")
    def capture(self, quest: Card, capture: int) -> bool:
        """Take control of this many locations that a rival was the last to control."""
        return quest.captures >= capture

    pay: int = says("pay {pay} {{gold}}", about="Paid as soon as the other goals are met.")

    stand_in = wordings("[{gather:stand_in}|{build:stand_in}|{carry:stand_in}]")

    @property
    def aim(self) -> Aim:
        land = self.control or self.hold
        return land or self.gather or self.build or self.carry or self.win_duels or NO_AIM

    def is_about_land(self) -> bool:
        return self.control is not None or self.hold is not None


def price_of_quest(quest: Card) -> int:
    """The gold that is paid when it is collected, with that for any stand-in."""
    price = 0
    for goal in quest.goals:
        named = goal.aim.card
        price += look_up(named).price if is_lost(quest.holder, named) else goal.pay
    return price

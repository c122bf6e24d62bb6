"""The words that abilities share: types, changes to stats, conditions and kinds of Follower."""

from cardwright.script import *

COLOSSUS = card_type("colossus")
GEM = card_type("gem")
FOLLOWER = card_type("follower")
ACTION = card_type("action")
SNAP = card_type("snap")
COLOURS = ["white", "blue", "red", "black"]
SIDES = ["yours", "opposing"]

synonyms("opposing", "enemy", "rival")
synonyms("Defence", "defense")
synonyms("have", "get")


class Change(Amounts, least=1):
    """Changes to stats"""

    attack: int = says("{attack:+} Attack", least=-99)
    defence: int = says("{defence:+} Defence", least=-99)
    crush: int = says("{crush:+} Crush", least=-99)
    capture: int = says("{capture:+} Capture", least=-99)

    def __str__(self) -> str:
        fighting = f"Attack {self.attack}, Defence {self.defence}"
        return f"{fighting}, Crush {self.crush} and Capture {self.capture}"


NO_CHANGE = Change()


class Condition(Phrases, least=1, as_written=True):
    """Conditions"""

    def holds(self, player: Seat) -> bool: ...

    @says("you have ({gems=1}a Set Gem|{gems} or more Set Gems)")
    def gems(self, player: Seat, gems: int) -> bool:
        """You have set at least this many Gems on your Colossus, of any colours."""
        return len(player.gems) >= gems

    @says("you hold ({captured=1}a captured Gem|{captured} or more captured Gems)")
    def captured(self, player: Seat, captured: int) -> bool:
        """You hold at least this many captured Gems."""
        return len(player.captured) >= captured

    @says("your Locus has ({face_down=1}a face-down card|{face_down} or more face-down cards)")
    def face_down(self, player: Seat, face_down: int) -> bool:
        """Your Locus has at least this many face-down cards."""
        return len(hidden_locus(player)) >= face_down

    @says("your opponent has more Followers than you")
    def outnumbered(self, player: Seat) -> bool:
        return len(player.next.field) > len(player.field)

    @says("it is your ({turn=yours}|{turn=opposing}opponent’s) turn", one_of=SIDES)
    def turn(self, player: Seat, turn: str) -> bool:
        return (game.player is player) == (turn == "yours")


class Followers(Phrases):
    """Which Followers"""

    side: str = says(about="Whose Followers; either player's unless stated.", one_of=SIDES)
    position: str = says(about="Only those in this position.", one_of=["on", "off"])
    race: str = says(about="Only those of this race.", among="race")
    cost: int | None = says(about="Only those whose Locus Cost is at most this.", least=0)
    attacking: bool = says("attacking", about="Only the one that is attacking.")
    other: bool = says("other", about="Not the Follower that has the ability.")

    kind = wordings("[{other}] [{side=opposing}opposing] [{attacking}] [{position:upper}]")
    limit = wordings("[of cost {cost} or less]")
    noun = wordings("{kind} ({race}|Follower) {limit}")
    nouns = wordings("{kind} ({race:s}|Followers) {limit}")
    one = wordings("one of your {side=yours}{nouns}", "a~ {noun}")
    all = wordings("your {side=yours}{nouns}", "all {nouns}")
    each = wordings("each of your {side=yours}{nouns}", "each {noun}")

    def among(self, player: Seat, source: Card | None) -> list[Card]:
        """In the order of their arrival."""
        return [
            card
            for card in game.followers
            if not self.side or (card.controller is player) == (self.side == "yours")
            if not self.position or card.on == (self.position == "on")
            if not self.race or card.race == self.race
            if self.cost is None or card.cost <= self.cost
            if not self.attacking or card is game.attacker
            if not self.other or card is not source
        ]


def hidden_locus(player: Seat) -> list[Card]:
    return [card for card in player.locus if card.face_down]

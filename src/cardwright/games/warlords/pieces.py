"""What lies on the table for all to see."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from cardwright.engine.copying import shallow
from cardwright.games.warlords.catalogue import Card
from cardwright.games.warlords.vocabulary.context import NOWHERE
from cardwright.sentences.english import possessive


@mypyc_attr(serializable=True)
class Character:
    """A Warlord, Warrior or Minion. A killed Warrior keeps its levels, in case it returns."""

    def __init__(self, number: int, card: Card, player: Player) -> None:
        self.number = number
        self.card = card
        self.seat = player.seat
        self.title = f"{possessive(player.name)} {card}"
        self.site = NOWHERE
        self.killed = False
        # As printed, with its levels.
        self.stats = card.stats.copy()
        self.talents = card.talents.copy()
        self.corruption = card.corruption
        self.damage = 0
        self.experience = 0
        self.levels = 0
        # Its own card, then its Items.
        self.cards: tuple[Card, ...] = (card,)
        self.rest()

    def rest(self) -> None:
        """Forget the turn."""
        self.bonus: dict[str, int] = {}
        self.attacked = False
        # A move within its world is left to it.
        self.stride = True
        self.travelled = False
        self.portalled = False
        # It moved and then attacked, so it moves no more.
        self.rooted = False
        self.used: tuple[Card, ...] = ()

    def revive(self) -> None:
        """It starts the turn afresh, but for its abilities: one that revives could then loop."""
        used = self.used
        self.rest()
        self.killed, self.damage, self.used = False, 0, used

    @property
    def health(self) -> int:
        return self.stats["health"] - self.damage

    @property
    def items(self) -> tuple[Card, ...]:
        return self.cards[1:]

    @property
    def guards(self) -> bool:
        return any(card.guard for card in self.cards)

    def clone(self) -> Character:
        twin = shallow(self)
        twin.stats, twin.talents = self.stats.copy(), self.talents.copy()
        twin.bonus = self.bonus.copy()
        return twin

    def __str__(self) -> str:
        return self.title


@mypyc_attr(serializable=True)
class Site:
    """A location in play. `owner` placed it."""

    def __init__(self, index: int, card: Card, owner: int, home: bool) -> None:
        self.index = index
        self.card = card
        self.world = card.world
        # The others in its world.
        self.near: tuple[int, ...] = ()
        self.owner = owner
        self.home = home
        self.controller = owner
        self.characters: list[Character] = []
        # The forces that have had experience for capturing it.
        self.plundered: tuple[int, ...] = ()

    def clone(self, characters: dict[int, Character]) -> Site:
        twin = shallow(self)
        twin.characters = [characters[each.number] for each in self.characters]
        return twin

    def __str__(self) -> str:
        return self.card.name


@mypyc_attr(serializable=True)
class Player:
    def __init__(self, seat: int, name: str, team: int) -> None:
        self.seat = seat
        self.name = name
        self.team = team
        self.out = False
        self.home = NOWHERE
        self.plot: Card | None = None
        # The Warlord, then the Warriors, killed or not, then the Minions in play.
        self.force: list[Character] = []
        self.locations: list[Card] = []
        # Cards that have left the hand and not yet resolved.
        self.declared: list[Card] = []
        self.discard: list[Card] = []
        self.portal_pile: list[Card] = []
        self.aside: list[Card] = []
        # The turn in which the discard pile last became the deck.
        self.reshuffled = -1

    @property
    def warlord(self) -> Character:
        return self.force[0]

    def clone(self, characters: dict[int, Character]) -> Player:
        twin = shallow(self)
        twin.force = [characters[each.number] for each in self.force]
        twin.locations, twin.declared = self.locations.copy(), self.declared.copy()
        twin.discard, twin.aside = self.discard.copy(), self.aside.copy()
        twin.portal_pile = self.portal_pile.copy()
        return twin

    def __str__(self) -> str:
        return self.name

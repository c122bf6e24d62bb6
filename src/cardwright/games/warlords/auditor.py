"""What must be true of every game after every action.

It keeps its own account of each turn, rather than asking the code that it watches.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from cardwright.engine.auditing import Breach, CardAuditor
from cardwright.engine.seats import NOBODY
from cardwright.games.warlords.catalogue import LIMBS, Card
from cardwright.games.warlords.pieces import Character, Site
from cardwright.games.warlords.play import Play
from cardwright.games.warlords.vocabulary.context import MINION, NOWHERE, WARRIOR


class Invariants(CardAuditor):
    def __init__(self, game: Play) -> None:
        self.game = game
        self.board = game.board
        # What each character has done this turn: m a move, p the portal, a an attack.
        self.deeds: dict[Character, str] = {}
        self.extra_attacks: Counter[Character] = Counter()
        self.portals = 0
        self.tainted: set[Character] = set()
        self.earned = Counter({each: each.experience for each in self.board.characters.values()})
        options = self.board.options
        self.most_defense = {
            each: max(
                each.stats["defense"],
                options.warrior_defense if each.card.type == WARRIOR else options.warlord_defense,
            )
            for each in self.board.characters.values()
        }
        # Sets of Items that have been checked already.
        self.wearable: set[tuple[Card, ...]] = set()
        super().__init__(game)

    def owned(self) -> list[list[Card]]:
        game, owned = self.game, []
        for player, hand, deck in zip(self.board.players, game.hands, game.decks, strict=True):
            cards = hand + deck + player.declared + player.discard + player.portal_pile
            cards += player.aside + player.locations + ([player.plot] if player.plot else [])
            for character in player.force:
                cards += character.cards
            owned.append(cards)
        for site in self.board.sites:
            owned[site.owner].append(site.card)
        return owned

    def see(self, kind: str, details: tuple[Any, ...]) -> Iterator[Breach]:
        if kind == "turn":
            self.deeds, self.extra_attacks, self.portals = {}, Counter(), 0
        elif kind == "experience":
            self.earned[details[0]] += details[1]
        elif kind == "revive":
            self.deeds[details[0]], self.extra_attacks[details[0]] = "", 0
        elif kind == "again":
            self.extra_attacks[details[0]] += 1
        elif kind == "move":
            if details[1].world != details[2].world:
                yield "movement", f"{details[0]} walked from one world to another."
            yield from self._check_entry(details[0].seat, details[2])
            yield from self._check_deed(details[0], "m")
        elif kind == "portal":
            self.portals += 1
            if self.portals > 1:
                yield "portal", f"{details[0]} opened a second portal."
            yield from self._check_entry(details[0].seat, details[2])
        elif kind == "through":
            yield from self._check_deed(details[0], "p")
        elif kind == "attack":
            attacker, defender = details
            if attacker.site != defender.site or not self._enemies(attacker.seat, defender.seat):
                yield "attack", f"{attacker} attacked {defender}, which is no enemy beside it."
            yield from self._check_deed(attacker, "a")
        elif kind in ("hit", "miss") and (details[0] > details[1]) != (kind == "hit"):
            yield "attack", f"Attack {details[0]} against defense {details[1]} was a {kind}."

    def _enemies(self, seat: int, other: int) -> bool:
        return self.board.players[seat].team != self.board.players[other].team

    def _check_entry(self, seat: int, site: Site) -> Iterator[Breach]:
        if site.home and self._enemies(seat, site.owner):
            for each in self.board.sites:
                if not each.home and each.owner == site.owner and each.controller == site.owner:
                    yield "home-base", f"{site} was entered while its owner held {each}."

    def _check_deed(self, character: Character, deed: str) -> Iterator[Breach]:
        deeds = self.deeds[character] = self.deeds.get(character, "") + deed
        if character.seat != self.board.turn:
            yield "turn", f"{character} acted in another player's turn."
        if deeds.count("a") > 1 + self.extra_attacks[character]:
            yield "attack", f"{character} attacked twice."
        if "a" in deeds.strip("a") or "mm" in deeds:
            yield "movement", f"{character} moved twice running, or on both sides of its attack."

    def check(self) -> list[Breach]:
        found: list[Breach] = []
        if self.game.outcome is None:
            self._check_sites(found)
            self._check_forces(found)
        return found

    def _check_sites(self, found: list[Breach]) -> None:
        players, sites = self.board.players, self.board.sites
        if len({site.card for site in sites}) != len(sites):
            found.append(("locations", "A location is in play twice."))
        for site in sites:
            holder = site.controller
            if site.home:
                if holder != (NOBODY if players[site.owner].out else site.owner):
                    found.append(("control", f"The Home base {site} has changed hands."))
            elif site.characters:
                teams = {players[each.seat].team for each in site.characters}
                if len(teams) == 1 and (holder == NOBODY or players[holder].team not in teams):
                    found.append(("control", f"The only force at {site} does not control it."))

    def _check_forces(self, found: list[Breach]) -> None:
        board, standing = self.board, 0
        for player in board.players:
            warriors = 0
            for each in player.force:
                if each.site != NOWHERE:
                    standing += 1
                    if each.killed or player.out or each not in board.sites[each.site].characters:
                        found.append(("presence", f"{each} should not be in battle there."))
                if not each.killed:
                    warriors += each.card.type == WARRIOR
                    self._check_character(each, found)
            warlord = player.warlord
            if not (warriors or player.out or board.turn == NOBODY) and warlord.site == NOWHERE:
                found.append(("warlord", f"{warlord} is out of battle with no Warrior left."))
        if standing != sum([len(site.characters) for site in board.sites]):
            found.append(("presence", "A character is at two locations, or in no force."))

    def _check_character(self, each: Character, found: list[Breach]) -> None:
        options, stats = self.board.options, each.stats
        if not 0 <= each.damage < stats["health"]:
            found.append(("health", f"{each} is alive with {each.health} health."))
        if each.corruption:
            self.tainted.add(each)
            if not 0 < each.corruption <= options.most_corruption:
                found.append(("corruption", f"{each} has corruption {each.corruption}."))
        elif each in self.tainted:
            found.append(("corruption", f"{each} has become pure again."))
        if each.card.type == MINION:
            if each.experience or each.levels or len(each.cards) > 1:
                found.append(("minion", f"{each} has experience or an Item."))
            return
        if each.levels * options.level_cost + each.experience != self.earned[each]:
            found.append(("experience", f"The levels of {each} do not match its deeds."))
        if stats["defense"] > self.most_defense[each]:
            found.append(("experience", f"{each} has levelled past the cap on defense."))
        if each.cards not in self.wearable:
            self.wearable.add(each.cards)
            for limb, room in LIMBS.items():
                if sum(item.takes_up for item in each.cards if item.limb == limb) > room:
                    found.append(("items", f"{each} has too many Items for its {limb}."))

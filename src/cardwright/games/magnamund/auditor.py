"""What must be true of every game after every action.

It counts cards and gold for itself, rather than asking the code that it watches.
"""

from collections.abc import Iterable, Iterator
from typing import Any, cast

from cardwright.engine.auditing import Breach, CardAuditor
from cardwright.engine.seats import NOBODY
from cardwright.games.magnamund.catalogue import Card
from cardwright.games.magnamund.pieces import NOWHERE, Piece, Player
from cardwright.games.magnamund.play import Play
from cardwright.games.magnamund.vocabulary.abilities import Army, Hand, Standing


class Invariants(CardAuditor):
    def __init__(self, game: Play) -> None:
        self.game = game
        self.board = game.board
        super().__init__(game)
        pieces = self._pieces()
        self.locations = set(self._locations())
        self.gold = self._gold(pieces)
        self.statuses = self._statuses()
        # The one player who may show each legendary.
        self.legends = {piece.card: piece.owner for piece in pieces if piece.card.legendary}

    def check(self) -> list[Breach]:
        pieces = self._pieces()
        found = [*self._check_places(), *self._check_gold(pieces)]
        found += self._check_limits(pieces)
        found += self._check_unique(pieces)
        statuses = self._statuses()
        if statuses != self.statuses:
            self.statuses = statuses
            found.append(("status", "A location's status changed outside a status update."))
        return found

    def see(self, kind: str, details: tuple[Any, ...]) -> Iterable[Breach]:
        if kind == "gain":
            self.gold += details[1]
        elif kind == "spend":
            self.gold -= details[1]
        elif kind == "stake-spent":
            self.gold -= details[0]
        elif kind == "character-played":
            return self._check_army(details[0])
        elif kind == "remove":
            return self._check_removal(details[0], details[1])
        elif kind == "collect":
            return self._check_goals(details[0], details[3])
        elif kind == "discard-ended":
            return self._check_hand(details[0])
        elif kind == "status-updated":
            self.statuses = self._statuses()
            return self._check_update()
        return ()

    def _pieces(self) -> list[Piece]:
        """Found by walking the table, so one that lies in two places shows twice."""
        pieces: list[Piece] = []
        for player in self.board.players:
            pieces += player.backpack
        for site in self.board.sites:
            pieces += site.items
            for character in site.characters:
                pieces.append(character)
                pieces += character.items
            if site.structure is not None:
                pieces.append(site.structure)
        return pieces

    def owned(self) -> list[list[Card]]:
        game = self.game
        owned = [
            [
                card
                for pile in (hand, deck, player.discard, player.removed, player.aside)
                for card in pile
                if not card.quest
            ]
            for player, hand, deck in zip(self.board.players, game.hands, game.decks, strict=True)
        ]
        for piece in self._pieces():
            owned[piece.owner].append(game.face_down.get(piece.number, piece.card))
        return owned

    def _locations(self) -> list[Card]:
        return [site.card for site in self.board.sites] + self.game.location_deck

    def _gold(self, pieces: list[Piece]) -> int:
        return sum(each.gold for each in self.board.players) + sum(each.stake for each in pieces)

    def _statuses(self) -> dict[int, tuple[int, bool]]:
        return {
            site.index: (site.controller, site.contested)
            for site in self.board.sites
            if site.contested or site.controller != NOBODY
        }

    def _check_places(self) -> Iterator[Breach]:
        for site in self.board.sites:
            for character in site.characters:
                if character.site != site.index:
                    yield "cards", f"{character} is at {site} but counts as being elsewhere."

    def _check_gold(self, pieces: list[Piece]) -> Iterator[Breach]:
        gold = self._gold(pieces)
        if gold != self.gold:
            yield "gold", f"Pouches and stakes hold {gold}; gains and payments leave {self.gold}."
            self.gold = gold
        for player in self.board.players:
            if player.gold < 0:
                yield "gold", f"{player} has {player.gold} gold."
        for piece in pieces:
            card = self.game.face_down.get(piece.number)
            if card is None and piece.stake:
                yield "gold", f"{piece} is face up with gold on it."
            if card is not None and piece.site != NOWHERE and piece.stake < card.price:
                yield "gold", f"{card} is face down with less than its price on it."

    def _check_limits(self, pieces: list[Piece]) -> Iterator[Breach]:
        options = self.board.options
        for player in self.board.players:
            if len(player.backpack) > options.backpack:
                yield "backpack", f"{player}'s backpack holds {len(player.backpack)} items."
        for piece in pieces:
            if piece.items and sum(item.card.weapon for item in piece.items) > options.weapons:
                yield "weapons", f"{piece} carries more than {options.weapons} weapons."

    def _check_unique(self, pieces: list[Piece]) -> Iterator[Breach]:
        shown = [piece for piece in pieces if piece.card.legendary]
        for card, owner in {piece.card: piece.owner for piece in shown}.items():
            twice = sum(other.card is card for other in shown) > 1
            if twice or self.legends.setdefault(card, owner) != owner:
                yield "legendary", f"A second {card} has been played."
        locations = self._locations()
        distinct = set(locations)
        if len(distinct) != len(locations):
            yield "locations", "A location is in the game twice."
        for card in sorted(self.locations - distinct, key=lambda card: card.index):
            yield "locations", f"{card} has left the game."
        self.locations = distinct

    def _claimed_by_rival(self, player: Player, card: str) -> bool:
        return self.board.claimed.get(card, player.seat) != player.seat

    def _check_removal(self, player: Player, card: Card) -> Iterator[Breach]:
        if player.out or self._claimed_by_rival(player, card.id):
            return
        for quest in self.game.quest_decks[player.seat]:
            ahead = quest not in player.collected and quest not in player.removed
            if ahead and any(goal.card == card.id for goal in quest.goals):
                yield "quest", f"{card} left the game, though {player} needs it for {quest}."

    def _check_goals(self, player: Player, quest: Card) -> Iterator[Breach]:
        held = {
            piece.card.id
            for piece in self._pieces()
            if piece.seat == player.seat and piece.site != NOWHERE
        }
        for card in [goal.card for goal in quest.goals if goal.card]:
            if card not in held and not self._claimed_by_rival(player, card):
                yield "quest", f"{player} collected {quest} without {self.game.catalogue[card]}."

    def _extra(self, player: Player, key: str) -> int:
        board = self.board
        return sum(
            cast(Standing, ability).amount * ability.times(board, board.cue(piece))
            for piece in board.pieces.values()
            if piece.seat == player.seat
            and (piece.site != NOWHERE or piece.card.quest)
            and board.at_work(piece)
            for ability in piece.card.occasions.get(key, ())
        )

    def _check_army(self, player: Player) -> Iterator[Breach]:
        sites = self.board.sites
        lands = [site for site in sites if site.controller == player.seat]
        army = sum(each.seat == player.seat for site in sites for each in site.characters)
        limit = sum(site.card.army for site in lands) + self._extra(player, Army.key)
        last_chance = not lands and self.board.turn == player.seat and not player.played_character
        if army >= limit and not last_chance:
            yield "army", f"{player} played a character with {army} in play and a limit of {limit}."

    def _check_hand(self, player: Player) -> Iterator[Breach]:
        lands = sum(site.controller == player.seat for site in self.board.sites)
        limit = self.board.options.hand_limit + lands + self._extra(player, Hand.key)
        if (held := len(self.game.hands[player.seat])) > limit:
            yield "hand", f"{player} kept {held} cards with a hand limit of {limit}."

    def _check_update(self) -> Iterator[Breach]:
        if self.board.turn == NOBODY:
            return
        for site in self.board.sites:
            present = {character.seat for character in site.characters}
            standing = {character.seat for character in site.characters if character.face_up}
            holder = min(standing) if len(present) == 1 and standing else NOBODY
            if (site.controller, site.contested) != (holder, len(present) > 1):
                yield "status", f"The status of {site} does not follow from who is there."

"""The changes that steps and effects make to a game."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from cardwright.engine.card_state import CardState
from cardwright.engine.journal import Journal
from cardwright.engine.stack import Step
from cardwright.games.pantheons.board import Board
from cardwright.games.pantheons.catalogue import Card
from cardwright.games.pantheons.pieces import FIELD, NONE, Piece, Player
from cardwright.games.pantheons.resources import NOTHING, Stock, covers, less, plus, told
from cardwright.games.pantheons.telling import SENTENCES
from cardwright.games.pantheons.verbs import VERBS
from cardwright.games.pantheons.vocabulary.abilities import DESTROYED, FIGHTERS, PLAYED, Influence
from cardwright.sentences.english import counted

if TYPE_CHECKING:
    from cardwright.games.pantheons.vocabulary.abilities import Ability


class Play(CardState[Card]):
    sentences = SENTENCES
    verbs = VERBS

    def __init__(self, board: Board, seed: int, journal: Journal | None) -> None:
        super().__init__(board.catalogue, [each.name for each in board.players], seed, journal)
        self.board = board
        # Abilities that have been set off, with their seats and cards, and wait to happen.
        self.triggered: tuple[tuple[int, Card, Ability], ...] = ()
        # Whether amounts need putting into words.
        self.telling = journal is not None and journal.telling

    def told(self, amounts: Sequence[int]) -> str:
        return told(amounts) if self.telling else ""

    def draw(self, seat: int, count: int, event: str = "draw") -> None:
        player, hand = self.board.players[seat], self.hands[seat]
        before = len(hand)
        for _ in range(count):
            if card := self.top_card(seat, player.discard):
                hand.append(card)
        if self.telling and len(hand) > before:
            self.note(event, player, counted(len(hand) - before, "card"))

    # Resources and power

    def add_to_pool(self, player: Player, amounts: Stock) -> None:
        player.pool = plus(player.pool, amounts)
        self.note("income", player, amounts)

    def gain(self, seat: int, amounts: Stock) -> None:
        self.add_to_pool(self.board.players[seat], amounts)
        self.note("gain", self.board.players[seat], self.told(amounts))

    def empower(self, seat: int, amount: int) -> None:
        if amount:
            self.board.players[seat].power += amount
            self.note("empower", self.board.players[seat], amount)

    def exploit(self, city: Piece) -> None:
        player = self.board.players[city.seat]
        city.exploited = True
        self.add_to_pool(player, city.yields)
        self.note("exploit", player, city, self.told(city.yields))

    def pay(self, player: Player, cost: Stock, power: int = 0) -> None:
        """While the pool is short, the city that makes up most of the lack is exploited."""
        while not covers(player.pool, cost):
            lack = less(cost, player.pool)
            ready = (city for city in player.cities if not city.exploited)
            self.exploit(min(ready, key=lambda c: (sum(less(lack, c.yields)), sum(c.yields))))
        player.pool = plus(player.pool, cost, -1)
        player.power -= power
        self.note("spend", player, cost, power)

    def maintain(self, unit: Piece) -> None:
        player = self.board.players[unit.seat]
        if (due := unit.due) != NOTHING:
            self.pay(player, due)
            self.note("upkeep", player, unit, self.told(due))
        elif not unit.maintained:
            self.excuse(unit, "forager")
        unit.maintained = True

    # Pieces

    def enter(self, card: Card, seat: int, post: int = NONE, host: Piece | None = None) -> Piece:
        board, player = self.board, self.board.players[seat]
        before = player.influence
        piece = board.add(card, seat, post, host)
        piece.new = piece.maintained = True
        self.mark("played", card)
        self.note("entered", piece)
        self.trigger_own(piece, PLAYED)
        if player.influence != before:
            for source, ability in player.abilities.get(Influence.key, ()):
                if ability.times(board, seat):
                    self.mark("fired", source.card, ability.index)
            self.note("influence", player, player.influence)
            if player.influence >= board.options.goal:
                self.end([seat], "influence")
        return piece

    def excuse(self, unit: Piece, trait: str) -> None:
        """Record that a unit's trait, if it has it, has spared it a rule."""
        if trait in unit.card.traits:
            self.mark("fired", unit.card, unit.card.traits[trait].index)

    def take_the_field(self, unit: Piece) -> None:
        self.maintain(unit)
        if unit.post != FIELD:
            if self.board.pieces[unit.post].card.sea_only:
                self.excuse(unit, "seafaring")
            unit.post, unit.moved = FIELD, True

    def garrison(self, unit: Piece, city: Piece) -> None:
        player = self.board.players[unit.seat]
        if city.card.sea_only and unit.ship == NONE:
            self.excuse(unit, "seafaring")
        for each in player.party(unit):
            each.post, each.ship, each.moved, each.marching = city.number, NONE, True, False
            self.note("garrison", player, each, city)

    def wound(self, unit: Piece, amount: int) -> None:
        amount = min(amount, unit.life)
        unit.damage += amount
        self.note("wound", unit, amount)
        if unit.life == 0:
            self.destroy(unit)

    def destroy(self, piece: Piece) -> None:
        """Its terrain, leader and passengers go with it; its garrison takes the field."""
        player = self.board.players[piece.seat]
        self.trigger_own(piece, DESTROYED)
        self.note("destroy", player, piece)
        self.board.remove(piece)
        player.discard.append(piece.card)
        for other in player.pieces.copy():
            if piece.number in (other.host, other.ship):
                self.destroy(other)
            elif other.post == piece.number:
                other.post = FIELD
                self.note("flee", other)

    # Triggers

    def trigger_own(self, piece: Piece, moment: str) -> None:
        self._trigger((piece, each) for each in piece.card.triggers if each.moment == moment)

    def trigger(self, player: Player, moment: str, fighters: Sequence[Piece] | None = None) -> None:
        """In a battle, a card that can fight counts only if it is among `fighters` or leads one."""
        numbers = {piece.number for piece in fighters or ()}
        self._trigger(
            (source, ability)
            for source, ability in player.abilities.get(moment, ())
            if fighters is None
            or source.card.type not in FIGHTERS
            or source.number in numbers
            or source.host in numbers
        )

    def _trigger(self, found: Iterable[tuple[Piece, Ability]]) -> None:
        for source, ability in found:
            if ability.times(self.board, source.seat):
                self.triggered += ((source.seat, source.card, ability),)


PlayStep = Step[Play]

"""The things that rules and abilities do to cards and gold."""

from __future__ import annotations

from collections.abc import Sequence

from cardwright.engine.card_state import CardState
from cardwright.engine.journal import Journal
from cardwright.engine.seats import NOBODY
from cardwright.engine.stack import Step
from cardwright.games.magnamund import reactions
from cardwright.games.magnamund.board import Board
from cardwright.games.magnamund.catalogue import BACK, Card
from cardwright.games.magnamund.pieces import NOWHERE, Piece, Site
from cardwright.games.magnamund.telling import SENTENCES
from cardwright.games.magnamund.verbs import VERBS


class Play(CardState[Card]):
    """The board, and the secrets that lie face down around it."""

    sentences = SENTENCES
    verbs = VERBS

    def __init__(self, board: Board, seed: int, journal: Journal | None) -> None:
        super().__init__(board.catalogue, [each.name for each in board.players], seed, journal)
        self.board = board
        self.quest_decks: list[list[Card]] = [[] for _ in board.players]
        self.location_deck: list[Card] = []
        # What each face-down piece is, by its number.
        self.face_down: dict[int, Card] = {}

    def true_card(self, piece: Piece) -> Card:
        return piece.card if piece.face_up else self.face_down[piece.number]

    def end(self, winners: Sequence[int], ending: str, *, allied: bool = False) -> None:
        super().end(winners, ending, allied=allied)
        players = self.board.players
        if won := self.winnings():
            self.note("ante-won", players[winners[0]], ", ".join(card.name for card in won))

    def winnings(self) -> list[Card]:
        """The rivals' ante, which a lone winner takes."""
        if self.outcome is None or len(self.outcome.winners) != 1:
            return []
        losers = [each for each in self.board.players if each.seat not in self.outcome.winners]
        return [card for loser in losers for card in loser.ante]

    # Gold

    def gain(self, seat: int, amount: int) -> None:
        player = self.board.players[seat]
        player.gold += amount
        self.note("gain", player, amount, player.gold)

    def spend(self, seat: int, amount: int) -> None:
        player = self.board.players[seat]
        player.gold -= amount
        self.note("spend", player, amount, player.gold)

    def stake(self, piece: Piece, amount: int) -> None:
        """Make the gold on a face-down card up to `amount`."""
        self.board.players[piece.seat].gold -= amount - piece.stake
        piece.stake = amount

    def forfeit_stake(self, piece: Piece) -> None:
        if piece.stake:
            self.note("stake-spent", piece.stake)
            piece.stake = 0

    # Hands and decks

    def draw(self, seat: int, count: int) -> None:
        player = self.board.players[seat]
        while count > 0 and (card := self.top_card(seat, player.discard)) is not None:
            if self.board.barred(seat, card):
                player.removed.append(card)
                self.note("claimed", player, card)
            else:
                self.hands[seat].append(card)
                self.note("draw", player, card)
                count -= 1

    def take_into_hand(self, seat: int, card: Card, source: str) -> None:
        self.hands[seat].append(card)
        self.note("take", self.board.players[seat], card, source)

    def discard_from_hand(self, seat: int, card: Card) -> None:
        self.hands[seat].remove(card)
        self._bury(seat, card, from_location=False)

    def _bury(self, owner: int, card: Card, from_location: bool) -> None:
        player = self.board.players[owner]
        if not (card.legendary or card.quest_only or player.out):
            player.discard.append(card)
            self.note("discard", player, card)
        elif not self.quest_needs(owner, card):
            player.removed.append(card)
            self.note("remove", player, card)
        elif from_location:
            self.return_to_hand(owner, card)
            self.note("needed-hand", player, card)
        else:
            # In the hand it could be discarded, or packed and dropped, for ever.
            self._allow_replay(owner, card)
            self.decks[owner].append(card)
            self.shuffle(self.decks[owner])
            self.note("needed-deck", player, card)

    def quest_needs(self, seat: int, card: Card) -> bool:
        """Whether a goal that is face up or still to come names it, and no rival has claimed it."""
        player = self.board.players[seat]
        if player.out or self.board.claimed.get(card.id, seat) != seat:
            return False
        return any(
            goal.card == card.id
            for quest in self.quest_decks[seat]
            if quest not in player.collected and quest not in player.removed
            for goal in quest.goals
        )

    def return_to_hand(self, seat: int, card: Card) -> None:
        self._allow_replay(seat, card)
        self.hands[seat].append(card)

    def _allow_replay(self, seat: int, card: Card) -> None:
        if self.board.barred(seat, card):
            self.board.players[seat].replayable += (card,)

    # Into play

    def new_piece(self, card: Card, owner: int, face_up: bool) -> Piece:
        board = self.board
        piece = Piece(board.next_number, card if face_up else BACK, owner)
        board.next_number += 1
        board.pieces[piece.number] = piece
        if not face_up:
            self.face_down[piece.number] = card
        return piece

    def put(self, card: Card, seat: int, site: Site, face_up: bool) -> Piece:
        """Put a character or structure on a location. If it is face up, `show` it next."""
        piece = self.new_piece(card, seat, face_up)
        piece.site = site.index
        if card.type == "character":
            piece.character = piece.number
            site.characters.append(piece)
        else:
            if site.structure is not None:
                self.discard(site.structure)
            site.structure = piece
        return piece

    def show(self, piece: Piece) -> None:
        """Turn a piece face up, if it is not. Its abilities start, unless it is in a backpack."""
        if not piece.face_up:
            piece.turn_up(self.face_down.pop(piece.number))
        card = piece.card
        self.forfeit_stake(piece)
        self.mark("played", card)
        if piece.site != NOWHERE:
            self.board.listen(piece)
        if card.legendary and not self.board.barred(piece.owner, card):
            self._claim(card, piece.owner)

    def _claim(self, card: Card, seat: int) -> None:
        board = self.board
        board.claimed[card.id] = seat
        owner = board.players[seat]
        owner.replayable = tuple(each for each in owner.replayable if each is not card)
        for number in [number for number, other in self.face_down.items() if other is card]:
            double = board.pieces[number]
            self.note("claimed", board.players[double.owner], card)
            if double.stake and double.seat == double.owner:
                self.note("refund", board.players[double.owner], double.stake)
                self.stake(double, 0)
            board.players[double.owner].removed.append(self.lift(double))
        for player in board.in_order():
            while card in self.hands[player.seat]:
                self.hands[player.seat].remove(card)
                player.removed.append(card)
                self.note("claimed", player, card)
                self.draw(player.seat, 1)

    def add_location(self, card: Card) -> Site:
        board = self.board
        site = Site(len(board.sites), self.new_piece(card, NOBODY, face_up=True))
        site.piece.site = site.index
        board.sites.append(site)
        board.listen(site.piece)
        return site

    def reveal_location(self, seat: int) -> None:
        if self.location_deck:
            site = self.add_location(self.location_deck.pop())
            self.note("location", self.board.players[seat], site)

    def summon(self, seat: int, card: Card) -> None:
        """Put a quest-only card into play."""
        board, player = self.board, self.board.players[seat]
        if card.type == "location":
            if board.site_of(card.id) is None:
                self.note("location", player, self.add_location(card))
            return
        if card not in player.aside:
            return
        player.aside.remove(card)
        lands = sorted(board.friendly(seat), key=lambda site: site.index != player.home)
        if card.id in board.claimed:
            player.removed.append(card)
            self.note("claimed", player, card)
        elif not (lands or card.type == "item"):
            self._bury(seat, card, from_location=True)
        elif card.type == "item":
            if len(player.backpack) >= board.options.backpack:
                self.discard(player.backpack[0])
            player.backpack.append(self.new_piece(card, seat, face_up=True))
            player.backpack[-1].unworn = True
            self.note("summon-item", player, card)
            self.show(player.backpack[-1])
        else:
            piece = self.put(card, seat, lands[0], face_up=True)
            self.note("summon", player, card, lands[0])
            self.show(piece)
            reactions.arrive(self, [piece])

    # Within play, and out of it

    def move(self, character: Piece, site: Site) -> None:
        self.board.sites[character.site].characters.remove(character)
        site.characters.append(character)
        character.moved = True
        for piece in (character, *character.items):
            piece.site = site.index

    def detach(self, piece: Piece) -> None:
        """Take a piece off whatever holds it, and stop its abilities."""
        board = self.board
        board.stop_listening(piece)
        if piece.site == NOWHERE:
            player = board.players[piece.seat]
            (player.quests if piece.card.type == "quest" else player.backpack).remove(piece)
        elif piece.character == piece.number:
            board.sites[piece.site].characters.remove(piece)
        elif piece.character != NOBODY:
            board.pieces[piece.character].items.remove(piece)
        elif board.sites[piece.site].structure is piece:
            board.sites[piece.site].structure = None
        else:
            board.sites[piece.site].items.remove(piece)

    def lift(self, piece: Piece) -> Card:
        """Take a piece out of play; the caller puts its card somewhere."""
        self.detach(piece)
        self.forfeit_stake(piece)
        del self.board.pieces[piece.number]
        return piece.card if piece.face_up else self.face_down.pop(piece.number)

    def discard(self, piece: Piece) -> None:
        for item in piece.items.copy():
            self.discard(item)
        self._bury(piece.owner, self.lift(piece), from_location=piece.site != NOWHERE)

    def kill(self, deaths: list[reactions.Death]) -> None:
        reactions.die(self, deaths)

    def raise_dead(self, dead: Piece) -> None:
        pile = self.board.players[dead.owner].discard
        if not dead.returned and dead.card in pile:
            dead.returned = True
            del pile[len(pile) - 1 - pile[::-1].index(dead.card)]
            self.take_into_hand(dead.owner, dead.card, "discard pile")


PlayStep = Step[Play]

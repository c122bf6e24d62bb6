"""Deal afresh all that one seat cannot see, in a way that agrees with all that it can.

Quest decks stay: a quest is played whole and in order, so its face-up card 0 tells the rest.
"""

from functools import partial
from random import Random

from cardwright.engine.guessing import mix, redeal
from cardwright.games.magnamund.catalogue import Card
from cardwright.games.magnamund.phases.deploy import ChooseLocation
from cardwright.games.magnamund.pieces import NOWHERE, Piece
from cardwright.games.magnamund.play import Play
from cardwright.games.magnamund.view import SeatView


def redeal_secrets(game: Play, seat: int, stream: Random) -> None:
    view = SeatView(game, seat)
    hidden = [game.board.pieces[number] for number in game.face_down]
    for rival in game.board.rivals(seat):
        pieces = [piece for piece in hidden if piece.owner == rival.seat and not view.knows(piece)]
        _redeal(game, rival.seat, pieces, stream)
    for pile in (*game.decks, game.location_deck):
        mix(pile, stream)


def _redeal(game: Play, owner: int, pieces: list[Piece], stream: Random) -> None:
    board, hand, deck = game.board, game.hands[owner], game.decks[owner]
    # A barred legendary cannot have been drawn, and a card that is being played must stay.
    kept: list[Card] = []
    step = game.stack[-1] if game.stack else None
    if isinstance(step, ChooseLocation) and step.seat == owner:
        kept.append(step.card)
    dead = [card for card in deck if board.barred(owner, card)]
    # The smallest stake leaves the least choice, so it chooses first.
    pieces.sort(key=lambda piece: piece.stake)
    slots = [(game.true_card(piece), partial(_fits, game, piece)) for piece in pieces]
    for piece, card in zip(pieces, redeal(hand, deck, stream, slots, kept, dead), strict=True):
        game.face_down[piece.number] = card


def _fits(game: Play, piece: Piece, card: Card) -> bool:
    if piece.site == NOWHERE:
        return card.type == "item"
    if card.price > piece.stake:
        return False
    if piece.character == piece.number:
        return card.type == "character"
    # Hastened works can stand at their full progress until End of Turn.
    unfinished = card.construction > piece.progress or card is game.true_card(piece)
    return card.type == "structure" and unfinished

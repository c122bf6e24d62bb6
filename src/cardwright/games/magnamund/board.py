"""All that is public in a game. It holds no secret, so a bot may read any of it."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy

from mypy_extensions import mypyc_attr

from cardwright.engine.catalogue import Catalogue
from cardwright.engine.seats import NOBODY, after, starting_with
from cardwright.games.magnamund.catalogue import OCCASIONS, Card
from cardwright.games.magnamund.options import Options
from cardwright.games.magnamund.pieces import Piece, Player, Site
from cardwright.games.magnamund.vocabulary.abilities import Ability
from cardwright.games.magnamund.vocabulary.context import Cue


@mypyc_attr(serializable=True)
class Board:
    def __init__(self, catalogue: Catalogue[Card], options: Options, names: Sequence[str]) -> None:
        self.catalogue = catalogue
        self.options = options
        self.players = [Player(seat, name) for seat, name in enumerate(names)]
        self.sites: list[Site] = []
        self.pieces: dict[int, Piece] = {}
        self.next_number = 0
        # Whose copy of each legendary card was shown first.
        self.claimed: dict[str, int] = {}
        # Nobody's during set-up and End of Turn.
        self.turn = NOBODY
        # The face-up pieces in play that have abilities for each occasion.
        self.listening: dict[str, list[Piece]] = {occasion: [] for occasion in OCCASIONS}

    def in_order(self) -> list[Player]:
        """Those still in the game, starting with the current player."""
        return [each for each in starting_with(self.turn, self.players) if not each.out]

    def rivals(self, seat: int) -> list[Player]:
        """Starting on that seat's left."""
        return [each for each in after(seat, self.players) if not each.out]

    def friendly(self, seat: int) -> list[Site]:
        return [site for site in self.sites if site.controller == seat]

    def army(self, seat: int) -> list[Piece]:
        return [each for site in self.sites for each in site.characters if each.seat == seat]

    def site_of(self, location: str) -> Site | None:
        return next((site for site in self.sites if site.card.id == location), None)

    def structures(self, seat: int) -> list[Piece]:
        """The finished ones that it holds at locations it controls."""
        held = [site.structure for site in self.sites if site.controller == seat]
        return [each for each in held if each is not None and each.face_up and each.seat == seat]

    def lost(self, seat: int, card: str) -> bool:
        """Whether a rival has claimed a legendary, so that this seat's goal takes a stand-in."""
        if self.claimed.get(card, seat) == seat:
            return False
        return not any(each.card.id == card for each in self.structures(seat))

    def barred(self, seat: int, card: Card) -> bool:
        """Whether that seat's copy of a legendary can never be played."""
        return card.id in self.claimed and card not in self.players[seat].replayable

    def listen(self, piece: Piece) -> None:
        for occasion in piece.card.occasions:
            self.listening[occasion].append(piece)

    def stop_listening(self, piece: Piece) -> None:
        for occasion in piece.card.occasions:
            if piece in self.listening[occasion]:
                self.listening[occasion].remove(piece)

    def at_work(self, piece: Piece) -> bool:
        """A structure needs its holder's characters, and stops when a rival takes its location."""
        if piece.card.type != "structure":
            return True
        site = self.sites[piece.site]
        return site.controller in (piece.seat, NOBODY) and site.occupied_by(piece.seat)

    def cue(self, source: Piece) -> Cue:
        """For an ability that is about no character but its card's own, if it has one."""
        return Cue(source, self.pieces.get(source.character))

    def abilities(self, occasion: str, seat: int | None = None) -> list[tuple[Piece, Ability]]:
        """Those at work, of all cards or of one seat's."""
        found = []
        for piece in self.listening[occasion]:
            if (seat is None or piece.seat == seat) and self.at_work(piece):
                for ability in piece.card.occasions[occasion]:
                    found.append((piece, ability))
        return found

    def abilities_about(self, occasion: str, character: Piece) -> list[tuple[Piece, Ability]]:
        found = []
        for piece in self.listening[occasion]:
            if piece.site == character.site or piece.card.far_reaching:
                for ability in piece.card.occasions[occasion]:
                    if ability.about(piece, character) and self.at_work(piece):
                        found.append((piece, ability))
        return found

    def clone(self) -> Board:
        twin = copy(self)
        twins = twin.pieces = {number: copy(piece) for number, piece in self.pieces.items()}
        for piece in twins.values():
            piece.items = [twins[item.number] for item in piece.items]
        twin.players = [player.clone(twins) for player in self.players]
        twin.sites = [site.clone(twins) for site in self.sites]
        twin.claimed = self.claimed.copy()
        twin.listening = {
            occasion: [twins[piece.number] for piece in pieces] if pieces else []
            for occasion, pieces in self.listening.items()
        }
        return twin

"""Which characters and which locations a word is about."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardwright.cards import Fields
from cardwright.engine.seats import NOBODY
from cardwright.engine.words import card_id, choice, flag, record, switch
from cardwright.games.magnamund.vocabulary.context import TERRAINS, Voice
from cardwright.markup import escape
from cardwright.sentences.english import counted, one, plural

if TYPE_CHECKING:
    from cardwright.games.magnamund.board import Board
    from cardwright.games.magnamund.catalogue import Card
    from cardwright.games.magnamund.pieces import Piece, Site

KIND_KEYS = {
    "class": {"description": "Characters of this class.", "type": "string", "minLength": 1},
    "card": card_id("Copies of this card.", "character"),
    "alignment": choice("Characters of this alignment.", ("good", "evil", "neutral")),
    "legendary": flag("Legendary characters, or the others."),
}
KIND = record(KIND_KEYS)
WHO = record(
    {
        "whose": choice("Yours unless stated.", ("yours", "rival", "any")),
        "where": choice("Here unless stated.", ("here", "anywhere")),
        "other": flag("Leave out the character that has the ability."),
        **KIND_KEYS,
    }
)
PLACE_KEYS = {
    "location": card_id("This location.", "location"),
    "home": switch("Your starting location."),
    "terrain": choice("Locations of this terrain.", TERRAINS),
}


class Kind:
    """Characters, by what is printed on them. With no keys, all of them."""

    def __init__(self, data: Fields) -> None:
        self.calling: str = data.get("class", "")
        self.card: str = data.get("card", "")
        self.alignment: str = data.get("alignment", "")
        self.legendary: bool | None = data.get("legendary")

    def matches(self, card: Card) -> bool:
        return (
            card.type == "character"
            and (not self.calling or card.calling == self.calling)
            and (not self.card or card.id == self.card)
            and (not self.alignment or card.alignment == self.alignment)
            and (self.legendary is None or card.legendary == self.legendary)
        )

    def unique(self, voice: Voice) -> bool:
        return bool(self.card and voice.cards[self.card].get("legendary"))

    def noun(self, voice: Voice, many: bool = False) -> str:
        legend = {None: "", True: "legendary", False: "non-legendary"}[self.legendary]
        if self.card:
            many = many and not self.unique(voice)
            noun = voice.names(self.card) if many else voice.name(self.card)
            # A bare name that is also a class would be read as the class.
            name = voice.cards[self.card]["name"]
            if any(other.get("class") == name for other in voice.cards.values()):
                noun = f"character{'s' * many} named {voice.name(self.card)}"
            noun += f" of class {escape(self.calling)}" if self.calling else ""
        else:
            noun = self.calling or "character"
            noun = escape(plural(noun) if many else noun)
        return " ".join(part for part in (legend, self.alignment, noun) if part)

    def some(self, voice: Voice, count: int = 1) -> str:
        if count == 1 and self.unique(voice):
            return voice.a(self.card)
        return counted(count, self.noun(voice), self.noun(voice, many=True))


class Who:
    """Face-up characters, as seen from the card that has the ability."""

    def __init__(self, data: Fields) -> None:
        self.whose: str = data.get("whose", "yours")
        self.anywhere: bool = data.get("where") == "anywhere"
        self.other: bool = data.get("other", False)
        self.kind = Kind(data)

    def covers(self, source: Piece, character: Piece) -> bool:
        if not self.anywhere and character.site != source.site:
            return False
        if self.whose == "yours":
            if character.seat != source.seat:
                return False
        elif self.whose == "rival" and (source.seat == NOBODY or character.seat == source.seat):
            return False
        if self.other and source.character == character.number:
            return False
        return self.kind.matches(character.card)

    def count(self, board: Board, source: Piece) -> int:
        sites = board.sites if self.anywhere else [board.sites[source.site]]
        return len(
            [each for site in sites for each in site.characters if self.covers(source, each)]
        )

    def all(self, voice: Voice) -> str:
        """Such as "your other Giaks here"."""
        if self.kind.unique(voice):
            whose = {"yours": "your", "rival": "a rival’s", "any": ""}[self.whose]
            return self._phrase(whose, self.kind.noun(voice))
        whose = {"yours": "your", "rival": "rival", "any": "all"}[self.whose]
        if self.whose == "rival" and self.other:
            return self._phrase("other", whose, self.kind.noun(voice, many=True))
        return self._phrase(whose, "other" * self.other, self.kind.noun(voice, many=True))

    def one(self, voice: Voice) -> str:
        """Such as "another of your Giaks here"."""
        if self.kind.unique(voice):
            return self.all(voice)
        if self.whose == "yours":
            start = "another of your" if self.other else "one of your"
            return self._phrase(start, self.kind.noun(voice, many=True))
        noun = self._phrase("rival" * (self.whose == "rival"), self.kind.noun(voice))
        return f"another {noun}" if self.other else one(noun)

    def each(self, voice: Voice) -> str:
        if self.kind.unique(voice):
            return self.all(voice)
        if self.whose == "yours":
            return f"each of {self.all(voice)}"
        rival = "rival" * (self.whose == "rival")
        return self._phrase("each", "other" * self.other, rival, self.kind.noun(voice))

    def _phrase(self, *parts: str) -> str:
        return " ".join(part for part in (*parts, "" if self.anywhere else "here") if part)


class Place:
    """Locations. With no keys, all of them."""

    def __init__(self, data: Fields) -> None:
        self.location: str = data.get("location", "")
        self.home: bool = data.get("home", False)
        self.terrain: str = data.get("terrain", "")
        self.anywhere = not (self.location or self.home or self.terrain)

    def matches(self, board: Board, seat: int, site: Site) -> bool:
        if self.location:
            return site.card.id == self.location
        if self.home:
            return site.index == board.players[seat].home
        return not self.terrain or site.card.terrain == self.terrain

    def controlled(self, board: Board, seat: int) -> list[Site]:
        return [
            site
            for site in board.sites
            if site.controller == seat and self.matches(board, seat, site)
        ]

    def some(self, voice: Voice, count: int = 1) -> str:
        if self.location:
            return voice.a(self.location)
        return "your starting location" if self.home else counted(count, self.terrain or "location")

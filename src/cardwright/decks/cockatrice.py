"""Read a deck that Cockatrice saved (.cod). Its comments may hold `Key: value` lines."""

import re
from collections import Counter
from xml.parsers import expat

from cardwright.cards import Card, Game
from cardwright.decks.listing import Listing
from cardwright.decks.typed_list import TypedList

# Cockatrice shuffles all of `main` together, so an export keeps the other piles in `side`.
OTHER_PILES = "The sideboard holds this deck's other piles."


class _DoctypeError(Exception):
    """A document type can define entities, which could repeat without end."""


def is_cockatrice(text: str) -> bool:
    return text.lstrip().startswith(("<?xml", "<cockatrice_deck", "<!DOCTYPE"))


class CockatriceList:
    def __init__(self, game: Game, listing: Listing, typed: TypedList) -> None:
        self._game = game
        self._listing = listing
        self._typed = typed
        self._parser = expat.ParserCreate()
        self._root = ""
        self._zone = "main"
        self._other_piles = False
        # Each with its zone, copies and line.
        self._cards: list[tuple[Card, str, int, int]] = []
        self._text: list[str] = []
        self._start = 0

    def read(self, text: str) -> None:
        self._parser.StartDoctypeDeclHandler = self._refuse
        self._parser.StartElementHandler = self._open
        self._parser.EndElementHandler = self._close
        self._parser.CharacterDataHandler = self._text.append
        fix = "Save it again from Cockatrice."
        try:
            # The declaration must come first, and the text is decoded already.
            self._parser.Parse(re.sub(r"<\?xml[^>\n]*>", "", text, count=1), True)
        except expat.ExpatError as error:
            message = f"This is not a whole Cockatrice deck: {expat.ErrorString(error.code)}."
            self._listing.report(error.lineno, "syntax", message, fix)
        except _DoctypeError:
            line = self._parser.CurrentLineNumber
            self._listing.report(line, "syntax", "A Cockatrice deck has no DOCTYPE.", fix)
        else:
            if self._root != "cockatrice_deck":
                fix = "Export the deck as text, or save it from Cockatrice."
                self._listing.report(1, "syntax", "This XML is not a Cockatrice deck.", fix)
        self._add_cards()

    def _add_cards(self) -> None:
        piles: Counter[str] = Counter()
        for card, zone, copies, _ in self._cards:
            piles[self._game.pile_of(card)] += copies * (zone == "main")
        shuffled = "main" if piles["main"] or not +piles else piles.most_common(1)[0][0]
        for card, zone, copies, line in self._cards:
            if zone == "tokens":
                self._listing.tokens.append((card, copies, line))
            else:
                # An export puts no card of the shuffled pile in `side`, so the player has.
                other_pile = self._other_piles and self._game.pile_of(card) != shuffled
                self._listing.add(card, copies, line, aside=zone != "main" and not other_pile)

    def _refuse(self, *declaration: object) -> None:
        raise _DoctypeError

    def _open(self, tag: str, attributes: dict[str, str]) -> None:
        self._root = self._root or tag
        self._text.clear()
        self._start = self._parser.CurrentLineNumber
        if tag == "zone":
            self._zone = attributes.get("name", "main")
        elif tag == "card" and self._root == "cockatrice_deck":
            self._card(attributes.get("name", ""), attributes.get("number", "1").strip())

    def _close(self, tag: str) -> None:
        text = "".join(self._text)
        if tag == "deckname" and text.strip():
            self._listing.set_key("Name", text.strip(), self._start)
        elif tag == "comments":
            self._typed.read_keys(text, self._start)
            self._other_piles = OTHER_PILES in text

    def _card(self, name: str, copies: str) -> None:
        card = self._listing.index.find(name)
        if not re.fullmatch("[0-9]{1,18}", copies):
            message = f"'{copies}' is not a number of copies."
            self._listing.report(self._start, "count", message, "Give a whole number.")
        elif card is None:
            self._listing.unknown_card(name, self._start)
        else:
            self._cards.append((card, self._zone, int(copies), self._start))

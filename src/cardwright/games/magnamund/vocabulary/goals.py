"""The words after `goals`: what a player must do to collect a quest card."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from cardwright.cards import Fields
from cardwright.engine.words import Word, by_key, card_id, number, record, spoken
from cardwright.games.magnamund.vocabulary.context import Voice, gold
from cardwright.games.magnamund.vocabulary.selectors import (
    KIND,
    KIND_KEYS,
    PLACE_KEYS,
    Kind,
    Place,
)
from cardwright.sentences.english import counted

if TYPE_CHECKING:
    from cardwright.games.magnamund.board import Board
    from cardwright.games.magnamund.catalogue import Card
    from cardwright.games.magnamund.pieces import Piece, Site

_COUNT = {"count": number("How many; one unless stated.")}


class Goal(Word):
    """`quest` is the face-up quest card, which keeps the tallies of goals that take time."""

    count = 1
    place = Place({})
    # Whether `count` is a number of locations.
    about_land: ClassVar[bool] = False
    # The card that it names, if any. A legendary that a rival has claimed takes a stand-in.
    card = ""

    def met(self, board: Board, quest: Piece) -> bool:
        raise NotImplementedError

    def wording(self, voice: Voice) -> str:
        raise NotImplementedError

    def price(self, board: Board, quest: Piece) -> int:
        """Gold that is paid when the card is collected."""
        if self.card and board.lost(quest.seat, self.card):
            return board.catalogue[self.card].price
        return 0

    def accepts(self, board: Board, seat: int, card: Card) -> bool:
        return not self.card or card.id == self.card or board.lost(seat, self.card)

    def sites(self, board: Board, seat: int) -> list[Site]:
        """Where characters count toward it: a place that it names must be controlled."""
        return board.sites if self.place.anywhere else self.place.controlled(board, seat)

    def read(self, value: Fields) -> None:
        self.count = value.get("count", 1)
        self.place = Place(value)
        self.card = value.get("card", "")

    def having(self, voice: Voice, who: str, doing: str) -> str:
        if self.place.anywhere:
            return f"have {who} {doing}"
        return f"control {self.place.some(voice)} with {who} {doing} there"


class Control(Goal):
    key = "control"
    about_land = True
    schema = record({**_COUNT, **PLACE_KEYS}, least=1)

    def __init__(self, value: Fields) -> None:
        self.read(value)

    def met(self, board: Board, quest: Piece) -> bool:
        return len(self.place.controlled(board, quest.seat)) >= self.count

    def wording(self, voice: Voice) -> str:
        return f"control {self.place.some(voice, self.count)}"


class Hold(Goal):
    key = "hold"
    about_land = True
    schema = record({**_COUNT, **PLACE_KEYS, "turns": number("Turns in a row.", most=9)}, least=1)

    def __init__(self, value: Fields) -> None:
        self.read(value)
        self.turns: int = value.get("turns", 1)

    def holding(self, board: Board, seat: int) -> bool:
        return len(self.place.controlled(board, seat)) >= self.count

    def met(self, board: Board, quest: Piece) -> bool:
        return quest.held >= self.turns and self.holding(board, quest.seat)

    def wording(self, voice: Voice) -> str:
        turns = "your turn" if self.turns == 1 else f"{self.turns} of your turns in a row"
        return f"hold {self.place.some(voice, self.count)} at the start of {turns}"


class Gather(Goal):
    key = "gather"
    schema = record({**_COUNT, **KIND_KEYS, **PLACE_KEYS}, least=1)

    def __init__(self, value: Fields) -> None:
        self.read(value)
        self.kind = Kind(value)

    def joins(self, board: Board, seat: int, card: Card) -> bool:
        if self.card and board.lost(seat, self.card):
            return card.type == "character"
        return self.kind.matches(card)

    def met(self, board: Board, quest: Piece) -> bool:
        seat, anywhere = quest.seat, self.place.anywhere
        gathered = 0
        for site in self.sites(board, seat):
            if not anywhere:
                gathered = 0
            for each in site.characters:
                if each.seat == seat and self.joins(board, seat, each.card):
                    gathered += 1
                    if gathered >= self.count:
                        return True
        return False

    def wording(self, voice: Voice) -> str:
        return self.having(voice, self.kind.some(voice, self.count), "face up")


class Build(Goal):
    key = "build"
    schema = record({**_COUNT, "card": card_id("This structure.", "structure")}, least=1)

    def __init__(self, value: Fields) -> None:
        self.read(value)

    def met(self, board: Board, quest: Piece) -> bool:
        built = board.structures(quest.seat)
        return sum(self.accepts(board, quest.seat, each.card) for each in built) >= self.count

    def wording(self, voice: Voice) -> str:
        if self.card:
            where = "a location" if self.count == 1 else "locations"
            return f"have {voice.copies(self.count, self.card)} finished at {where} you control"
        return f"control {counted(self.count, 'finished structure')}"


class Carry(Goal):
    key = "carry"
    schema = record({"card": card_id("This item.", "item"), **PLACE_KEYS}, "card")

    def __init__(self, value: Fields) -> None:
        self.read(value)

    def met(self, board: Board, quest: Piece) -> bool:
        seat = quest.seat
        any_item = board.lost(seat, self.card)
        for site in self.sites(board, seat):
            for bearer in site.characters:
                for item in bearer.items:
                    if item.seat == seat and (any_item or item.card.id == self.card):
                        return True
        return False

    def wording(self, voice: Voice) -> str:
        return self.having(voice, "a character", f"carrying {voice.a(self.card)}")


class WinDuels(Goal):
    key = "win_duels"
    schema = record({**_COUNT, "against": KIND}, least=1)

    def __init__(self, value: Fields) -> None:
        self.read(value)
        self.against = Kind(value["against"]) if "against" in value else None

    def counts(self, loser: Card) -> bool:
        return self.against is None or self.against.matches(loser)

    def met(self, board: Board, quest: Piece) -> bool:
        return quest.duels_won >= self.count

    def wording(self, voice: Voice) -> str:
        against = ""
        if self.against is not None:
            one_foe, foes = self.against.some(voice), self.against.noun(voice, many=True)
            against = f" against {one_foe if self.count == 1 else foes}"
        return f"win {counted(self.count, 'duel')}{against}"


class Capture(Goal):
    key = "capture"
    schema = number("Take control of this many locations that a rival was the last to control.")

    def __init__(self, value: int) -> None:
        self.count = value

    def met(self, board: Board, quest: Piece) -> bool:
        return quest.captures >= self.count

    def wording(self, voice: Voice) -> str:
        rivals = "a rival" if self.count == 1 else "rivals"
        return f"capture {counted(self.count, 'location')} from {rivals}"


class Pay(Goal):
    key = "pay"
    schema = number("Pay this much gold, as soon as the other goals are met.")

    def __init__(self, value: int) -> None:
        self.amount = value

    def met(self, board: Board, quest: Piece) -> bool:
        return True

    def price(self, board: Board, quest: Piece) -> int:
        return self.amount

    def wording(self, voice: Voice) -> str:
        return f"pay {gold(self.amount)}"


GOALS: dict[str, type[Goal]] = by_key([Control, Hold, Gather, Build, Carry, WinDuels, Capture, Pay])


def goals_of(card: Fields) -> tuple[Goal, ...]:
    return tuple(goal for each in card.get("goals", ()) for goal in spoken(GOALS, each))

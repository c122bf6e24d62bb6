"""Lay out the position that a scenario starts from."""

import re
from collections import Counter

from cardwright.cards import Fields
from cardwright.documents import KeyPath
from cardwright.engine.catalogue import Catalogue
from cardwright.engine.journal import Journal
from cardwright.engine.positions import PositionReader, turn_and_round
from cardwright.engine.rules import PositionError
from cardwright.engine.seats import NOBODY, SEATS, seats_named
from cardwright.engine.words import choice, flag, number, record, text, texts
from cardwright.games.magnamund.auditor import Invariants
from cardwright.games.magnamund.board import Board
from cardwright.games.magnamund.catalogue import Card, quest_deck
from cardwright.games.magnamund.options import Options
from cardwright.games.magnamund.phases.order import end_of_turn_steps, turn_steps
from cardwright.games.magnamund.phases.setting_up import opening_steps
from cardwright.games.magnamund.phases.status import give_control, status_of
from cardwright.games.magnamund.pieces import NOWHERE, Piece, Player, Site
from cardwright.games.magnamund.quests import reveal_stage
from cardwright.games.magnamund.state import Game

_MAIN = ("character", "item", "structure")


_PLAYER = record(
    {
        "gold": number("In the belt pouch.", 0, 999),
        "hand": texts("Card ids."),
        "deck": texts("Card ids, from the top down."),
        "discard": texts("Card ids, from the bottom up."),
        "removed": texts("Card ids that have left the game."),
        "backpack": texts("Item ids; 'shield up' is face up."),
        "quest": text("The id of the quest card that the player has reached."),
        "home": text("The starting location."),
        "locations": texts("For set-up: the player's own choice of locations."),
    }
)
_STRUCTURE = record(
    {
        "card": text("A structure's id."),
        "owner": choice("Whose deck it came from.", SEATS),
        "holder": choice("Whom it serves; its owner unless stated.", SEATS),
        "finished": flag("True unless it has a stake."),
        "stake": number("The gold on it while it is face down.", 0),
        "progress": number("Rounds of work so far.", 0),
    },
    "card",
    "owner",
)
_LOCATION = record(
    {
        "status": choice("By who is there, unless stated.", (*SEATS, "contested", "uncontrolled")),
        **dict.fromkeys(SEATS, texts("Characters: 'giak', 'giak+shield' or, face down, 'giak@3'.")),
        "structure": _STRUCTURE,
        "items": texts("Its controller's items."),
    }
)
POSITION = record(
    {
        "step": choice(
            "Where play starts.",
            ["set-up", *(step.name for step in turn_steps(0) + end_of_turn_steps(0))],
        ),
        **turn_and_round(),
        **dict.fromkeys(SEATS, _PLAYER),
        "locations": {"type": "object", "additionalProperties": _LOCATION},
        "location_deck": texts("Location ids, from the top down."),
        "claimed": texts("Legendary cards that a rival has played and lost."),
    },
    "step",
)


def arrange(
    catalogue: Catalogue[Card], options: Options, position: Fields, journal: Journal
) -> Game:
    named = {*position, position.get("turn")}
    for location in position.get("locations", {}).values():
        named.update(location, [location.get("status")])
        named.update(map(location.get("structure", {}).get, ("owner", "holder")))
    game = Game(Board(catalogue, options, seats_named(named)), 0, journal)
    _Arranger(game, position).arrange()
    _audit(game.clone())
    return game


def _audit(game: Game) -> None:
    """Or the first move would be blamed for a mistake in the position."""
    game.journal = Journal()
    if breaches := Invariants(game).check():
        raise PositionError((), f"This position breaks the rules. {breaches[0][1]}")


class _Arranger(PositionReader[Card]):
    def __init__(self, game: Game, position: Fields) -> None:
        super().__init__(game.catalogue)
        self.game = game
        self.board = game.board
        self.position = position

    def arrange(self) -> None:
        game, position = self.game, self.position
        for name, data in position.get("locations", {}).items():
            self.location(name, data)
        game.location_deck = self.cards(position, ("location_deck",), "location")[::-1]
        for index, card in enumerate(self.cards(position, ("claimed",), *_MAIN)):
            if not card.legendary:
                message = f"Only a legendary is ever claimed, and {card} is not one."
                raise PositionError(("claimed", index), message)
            self.board.claimed[card.id] = NOBODY
        for player in self.board.players:
            self.player(player, position.get(SEATS[player.seat], {}))
        game.round = position.get("round", 1)
        self.steps(position["step"], SEATS.index(position.get("turn", "p1")))
        game.settle()

    def shown(self, piece: Piece) -> None:
        """Like `Play.show`, but a copy in a hand is left for the scenario to deal with."""
        if piece.card.legendary:
            self.board.claimed[piece.card.id] = piece.owner
        if piece.site != NOWHERE:
            self.board.listen(piece)

    def location(self, name: str, data: Fields) -> None:
        path = ("locations", name)
        site = self.game.add_location(self.card(name, path, "location"))
        for seat, key in enumerate(SEATS):
            for index, typed in enumerate(data.get(key, ())):
                self.character(typed, seat, site, (*path, key, index))
        seat, site.contested = status_of(site)
        if "status" in data:
            seat = SEATS.index(data["status"]) if data["status"] in SEATS else NOBODY
            site.contested = data["status"] == "contested"
        give_control(self.game, site, seat)
        for card in self.cards(data, (*path, "items"), "item"):
            if seat == NOBODY:
                raise PositionError((*path, "items"), "Only a controlled location can hold items.")
            site.items.append(self.item(card, "location", seat, site, (*path, "items")))
        if "structure" in data:
            self.structure(data["structure"], site, (*path, "structure"))

    def item(self, card: Card, use: str, seat: int, site: Site, path: KeyPath) -> Piece:
        if card.use != use:
            message = f"{card} has 'use: {card.use}', and only items with 'use: {use}' go here."
            raise PositionError(path, message)
        item = self.game.new_piece(card, seat, face_up=True)
        item.site = site.index
        self.shown(item)
        return item

    def character(self, typed: str, seat: int, site: Site, path: KeyPath) -> None:
        staked = re.fullmatch(r"\s*([^\s+]+?)\s*@\s*(\d{1,3})\s*", typed)
        if "@" in typed and not staked:
            message = f"Write a face-down character as ID@GOLD, with no items, not '{typed}'."
            raise PositionError(path, message)
        name, *items = [staked[1]] if staked else [part.strip() for part in typed.split("+")]
        piece = self.game.put(self.card(name, path, "character"), seat, site, face_up=not staked)
        piece.stake = int(staked[2]) if staked else 0
        self.shown(piece)
        for each in items:
            piece.items.append(self.item(self.card(each, path, "item"), "equip", seat, site, path))
            piece.items[-1].character = piece.number

    def structure(self, data: Fields, site: Site, path: KeyPath) -> None:
        card = self.card(data["card"], (*path, "card"), "structure")
        finished = data.get("finished", "stake" not in data)
        if finished and data.get("stake"):
            raise PositionError((*path, "stake"), "A finished structure has no stake. Remove one.")
        works = self.game.put(card, SEATS.index(data["owner"]), site, face_up=finished)
        works.seat = SEATS.index(data.get("holder", data["owner"]))
        works.stake = 0 if finished else data.get("stake", card.price)
        works.progress = data.get("progress", 0)
        self.shown(works)

    def player(self, player: Player, data: Fields) -> None:
        game, seat, key = self.game, player.seat, SEATS[player.seat]
        player.gold = data.get("gold", 0)
        game.hands[seat] = self.cards(data, (key, "hand"), *_MAIN)
        game.decks[seat] = self.cards(data, (key, "deck"), *_MAIN)[::-1]
        player.discard = self.cards(data, (key, "discard"), *_MAIN)
        player.removed = self.cards(data, (key, "removed"), *_MAIN)
        for index, typed in enumerate(data.get("backpack", ())):
            card = self.card(typed.removesuffix(" up"), (key, "backpack", index), "item")
            player.backpack.append(game.new_piece(card, seat, face_up=typed.endswith(" up")))
            self.shown(player.backpack[-1])
        if "home" in data:
            home = self.board.site_of(data["home"])
            if home is None:
                raise PositionError((key, "home"), f"'{data['home']}' is not among the locations.")
            player.home = home.index
        if "quest" in data:
            self.quest(player, self.card(data["quest"], (key, "quest"), "quest"))

    def quest(self, player: Player, reached: Card) -> None:
        game = self.game
        if (reached.stage == 0) != (self.position["step"] == "set-up"):
            message = "A quest's card 0 goes with 'step: set-up', and later cards with later steps."
            raise PositionError((SEATS[player.seat], "quest"), message)
        deck = game.quest_decks[player.seat] = quest_deck(game.catalogue, reached.quest)
        player.collected = [card for card in deck if card.stage < reached.stage]
        brought: Counter[str] = Counter()
        for card in deck:
            if card.stage >= reached.stage:
                brought.update(card.brings)
        cards = [game.catalogue[name] for name in brought.elements()]
        player.aside = [card for card in cards if card.type != "location"]
        if reached.stage:
            reveal_stage(game, player, reached.stage)

    def nobody_hides(self, seat: int) -> None:
        for site in self.board.sites:
            if site.has_battle(seat) and not all(each.face_up for each in site.characters):
                message = "Nobody is still face down in a battle. Start at 'step: reveal'."
                raise PositionError(("locations", site.card.id), message)

    def steps(self, first: str, seat: int) -> None:
        game = self.game
        if first == "set-up":
            twelves = [
                self.cards(self.position.get(key, {}), (key, "locations"), "location")
                for key in SEATS[: len(self.board.players)]
            ]
            game.push(*opening_steps(game, twelves))
        if first == "battle":
            self.nobody_hides(seat)
        for steps, turn in ((turn_steps(seat), seat), (end_of_turn_steps(0), NOBODY)):
            names = [step.name for step in steps]
            if first in names:
                self.board.turn = turn
                game.push(*steps[names.index(first) :])

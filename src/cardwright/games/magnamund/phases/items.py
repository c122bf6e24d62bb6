"""Deployment steps 1 and 2: items out of the backpack, then into it."""

from cardwright.engine.seats import NOBODY
from cardwright.engine.state import DONE, Action
from cardwright.games.magnamund import reactions
from cardwright.games.magnamund.catalogue import card_actions
from cardwright.games.magnamund.pieces import NOWHERE, Piece
from cardwright.games.magnamund.play import Play, PlayStep


def _price(game: Play, item: Piece) -> int:
    """An item that is face up has been paid for."""
    return 0 if item.face_up else game.true_card(item).price


def affordable(game: Play, seat: int) -> list[Piece]:
    player = game.board.players[seat]
    return [item for item in player.backpack if _price(game, item) <= player.gold]


def equip_actions(game: Play, items: list[Piece], characters: list[Piece]) -> list[Action]:
    actions: list[Action] = []
    for item in items:
        card = game.true_card(item)
        if card.use != "equip":
            continue
        for character in characters:
            if (
                card.bearer.matches(character.card)
                and character.number != item.last_bearer
                and not (card.weapon and character.weapons >= game.board.options.weapons)
            ):
                actions.append(("equip", item.number, character.number))
    return actions


def equip(game: Play, item: Piece, character: Piece) -> None:
    site = game.board.sites[character.site]
    game.note("equip", game.board.players[item.seat], game.true_card(item), character, site)
    game.detach(item)
    item.character = character.number
    character.items.append(item)
    _bring_out(game, item, site.index)


def _bring_out(game: Play, item: Piece, site: int) -> None:
    item.site = site
    item.moved = True
    arriving, item.unworn = item.unworn or not item.face_up, False
    _pay(game, item)
    game.show(item)
    if arriving:
        reactions.arrive(game, [item])


def _pay(game: Play, item: Piece) -> None:
    if price := _price(game, item):
        game.spend(item.seat, price)


def _drop(game: Play, item: Piece) -> None:
    game.note("drop", game.board.players[item.seat])
    game.discard(item)


class MoveItems(PlayStep):
    name = "move-items"

    def actions(self, game: Play) -> list[Action]:
        board, seat = game.board, self.seat
        backpack = board.players[seat].backpack
        characters = [
            character
            for character in board.army(seat)
            if character.face_up and not board.sites[character.site].contested
        ]
        items = affordable(game, seat)
        actions = [DONE, *equip_actions(game, items, characters)]
        for item in items:
            use = game.true_card(item).use
            if use == "location":
                actions += [("place", item.number, site.index) for site in board.friendly(seat)]
            elif use == "deploy":
                actions.append(("use", item.number, 0))
        if len(backpack) < board.options.backpack:
            for character in characters:
                for item in character.items:
                    if not item.moved:
                        actions.append(("stow", item.number, 0))
        for item in backpack:
            actions.append(("drop", item.number, 0))
        return actions

    def apply(self, game: Play, action: Action) -> None:
        verb, number, target = action
        board, player = game.board, game.board.players[self.seat]
        item = board.pieces[number]
        if verb == "equip":
            equip(game, item, board.pieces[target])
        elif verb == "place":
            game.note("place", player, game.true_card(item), board.sites[target])
            game.detach(item)
            board.sites[target].items.append(item)
            _bring_out(game, item, target)
        elif verb == "use":
            game.note("use", player, game.true_card(item))
            _pay(game, item)
            reactions.use(game, item, None, None)
        elif verb == "stow":
            game.note("stow", player, item, board.pieces[item.character])
            game.detach(item)
            item.last_bearer, item.character, item.site = item.character, NOBODY, NOWHERE
            player.backpack.append(item)
        else:
            _drop(game, item)


class PrepareItems(PlayStep):
    name = "prepare-items"

    def actions(self, game: Play) -> list[Action]:
        player = game.board.players[self.seat]
        held = [card for card in game.hands[self.seat] if card.type == "item"]
        actions = [DONE]
        if len(player.backpack) < game.board.options.backpack:
            actions += card_actions("pack", held)
        elif held:
            actions += [("drop", item.number, 0) for item in player.backpack]
        for item in player.backpack:
            if item.face_up and item.card.price <= player.gold:
                actions.append(("recall", item.number, 0))
        return actions

    def apply(self, game: Play, action: Action) -> None:
        verb, number, _ = action
        player = game.board.players[self.seat]
        if verb == "pack":
            card = game.catalogue.numbered[number]
            game.hands[self.seat].remove(card)
            player.backpack.append(game.new_piece(card, self.seat, face_up=False))
            game.note("pack", player, card)
        elif verb == "recall":
            item = game.board.pieces[number]
            game.note("recall", player, item)
            game.spend(self.seat, item.card.price)
            game.return_to_hand(self.seat, game.lift(item))
        else:
            _drop(game, game.board.pieces[number])

"""The order of play: the set-up, and the Start, Main and End Phases."""

from attacks import *


def set_up() -> None:
    for player in players:
        for card in [card for card in player.deck if card.type == COLOSSUS]:
            log(f"{player} wakes {card}.")
            set_to_work(card, player.colossus)
            played(card)
        player.note_deck_list(list(player.deck))
        shuffle(player.deck)
    for player in players:
        draw_cards(player, options.opening_hand)


def play() -> None:
    mulligan()
    for player in turns():
        hidden, size = len(hidden_locus(player)), len(player.locus)
        log(f"In the Deck: {len(player.deck)}. Face down in the Locus: {hidden} of {size}.")
        player.may_gem = player.may_activate = True
        player.sets = 1
        review()
        settle()
        declaration(player)
        recovery(player)
        main(player)
        end(player)


@step
def mulligan() -> None:
    review()
    for player in players:
        returned = 0
        most = options.first_mulligan if player.number == 1 else options.second_mulligan
        game.asking = "mulligan"
        while card := may_choose(player, "return", one_of_each(player.hand) * (returned < most)):
            move(card, player.deck, bottom=True)
            returned += 1
        draw_cards(player, returned)
    head_start(players[1])


def head_start(player: Player) -> None:
    """House rule. The cards lie face up, so they give points and cannot be declared."""
    for _ in range(options.head_start):
        card = player.deck.top
        log(f"{player} goes second, and starts with {card} in the Locus.")
        move(card, player.locus, face_down=True)
        reveal(card)
        check_decks()


@step
def declaration(player: Player) -> None:
    """Show enough face-down cards. If all are Gems you win, and if not your opponent takes some."""
    game.asking = "declaration"
    may_declare = len(hidden_locus(player)) >= options.complete
    if not may_decide(player, [Action("complete")] if may_declare else []):
        return
    shown = hidden_locus(player) if len(hidden_locus(player)) == options.complete else []
    game.asking = "selection"
    while len(shown) < options.complete:
        shown.append(choose(player, "locus", [c for c in hidden_locus(player) if c not in shown]))
    for each in players:
        reveal(shown, to=each)
    if all(card.type == GEM for card in shown):
        log("Gem Complete.")
        win(player, "gem_complete")
    log("The declaration fails.")
    for _ in range(min(options.forfeit, len(shown))):
        game.asking = "forfeit"
        lost = choose(player.next, "locus", [card for card in player.locus if card in shown])
        move(lost, player.discard)
        review()
        settle()


@step
def recovery(player: Player) -> None:
    player.spent = 0
    for card in player.field:
        card.on = True
    review()
    draw_cards(player, options.first_draw if game.round == 1 and player.number == 1 else 1)
    settle()


@step
def main(player: Player) -> None:
    game.asking = "main"
    while action := may_decide(player, main_moves(player)):
        match action.verb:
            case "gem":
                player.may_gem = False
                set_to_work(action.card, player.gems)
                set_off("arrives", action.card)
                review()
            case "set":
                player.sets -= 1
                move(action.card, player.locus, face_down=True)
                review()
            case "attack":
                attack(action.card)
            case _:
                player.may_activate = player.may_activate and action.verb != "colossus"
                declare(player, action)
        settle()
        game.asking = "main"
    game.chain.append(Play(player, None, occasion="end"))
    settle()


def main_moves(player: Player) -> list[Action]:
    actions: list[Action] = []
    for card in one_of_each(player.hand) if player.may_gem or player.sets else []:
        is_second = card.unique and any(gem.id == card.id for gem in player.gems)
        if player.may_gem and card.type == GEM and not is_second:
            actions.append(Action("gem", card))
        if player.sets:
            actions.append(Action("set", card))
    for card in player.colossus:
        for number, ability in enumerate(card.activated, 1):
            if player.may_activate and may_activate(card, ability):
                actions.append(Action("colossus", card, number=number))
    attacks = [Action("attack", card) for card in player.field if card.may_attack]
    return actions + plays(player, False) + attacks


@step
def end(player: Player) -> None:
    """Changes and damage go together, so that losing a change destroys nobody."""
    for card in game.followers:
        card.changes, card.damage = NO_CHANGE, 0
        card.new = card.attacked = False
    review()
    settle()
    player.to_discard = len(player.hand) - options.hand_limit
    discard_down(player)
    set_off_all("end_phase", player)
    settle()

"""After Magnamund: characters go face down to locations under a stake, and rivals answer there."""

from cardwright.script import *

PLAYERS = 2, 3
LOCATION = card_type("location", stays_in_play=True)
CHARACTER = card_type("character", stays_in_play=True)


class Piece(Card):
    price: int = printed()
    skill: int = printed()
    stake: int
    ruler: Seat | None  # of a location


class Player(Seat):
    gold: int = 6
    deck: Pile = pile(seen_by=NOBODY, starts_full=True)
    hand: Pile = pile(seen_by=OWNER)
    army: Pile = pile(seen_by=ALL, in_play=True)
    discard: Pile = pile(seen_by=ALL)


class Table(Game):
    locations: Pile = pile(seen_by=ALL, in_play=True)


def set_up() -> None:
    for player in players:
        move([card for card in player.deck if card.type == LOCATION], game.locations)
        shuffle(player.deck)
        draw(player, 4)


def play() -> None:
    for player in turns():
        income(player)
        deploy(player)
        battles(player)
        if game.round == 8 and player is players[-1]:
            highest_wins([len(realm(each)) for each in players], "realm")


def realm(player: Player) -> list[Card]:
    return [site for site in game.locations if site.ruler is player]


def force(player: Player, site: Card) -> list[Card]:
    return [card for card in attached_to(site) if card.controller is player]


@step
def income(player: Player) -> None:
    player.gold += 2 + len(realm(player))
    draw(player)


@step
def deploy(player: Player) -> None:
    """Rivals answer wherever the player has played, and any answer lets the player go on."""
    answered = True
    while answered:
        sites: list[Card] = []
        while card := may_choose(player, "play", affordable(player)):
            site = choose(player, "at", game.locations)
            place(player, card, site)
            if site not in sites:
                sites.append(site)
        answered = False
        for site in sites:
            for rival in [each for each in player.rivals if force(each, site)]:
                while card := may_choose(rival, "play", affordable(rival)):
                    place(rival, card, site)
                    answered = True


def affordable(player: Player) -> list[Card]:
    return [card for card in one_of_each(player.hand) if card.price <= player.gold]


def place(player: Player, card: Card, site: Card) -> None:
    if site.ruler is player:
        player.gold -= card.price
        move(card, player.army)
    else:
        stake = choose(player, "stake", range(card.price, player.gold + 1))
        player.gold -= stake
        move(card, player.army, face_down=True)
        card.stake = stake
    card.host = site


@step
def battles(player: Player) -> None:
    for site in game.locations:
        present = [each for each in players if force(each, site)]
        is_open = player in present and (len(present) > 1 or site.ruler is not player)
        if is_open and agrees(player, "battle"):
            battle(site, present)


def battle(site: Card, present: list[Player]) -> None:
    for card in attached_to(site):
        if card.face_down:
            reveal(card)
            card.controller.gold += card.stake - card.price
            card.stake = 0
    site.ruler = max(present, key=lambda each: sum(card.skill for card in force(each, site)))
    for card in attached_to(site):
        if card.controller is not site.ruler:
            destroy(card)


def could_be(card: Card) -> bool:
    return not card.face_down or card.price <= card.stake


@invariant
def stakes_cover_prices() -> None:
    for player in players:
        assert player.gold >= 0
        for card in player.army:
            assert could_be(card) and card.host in game.locations
            assert card.face_down or card.stake == 0

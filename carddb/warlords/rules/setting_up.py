"""Locations, Warriors, Plots and opening hands. The seats are in the order that the roll gave."""

from table import *


def set_up() -> None:
    # A scenario has laid out its own forces.
    if not game.characters:
        add_warlords()
        for player in players:
            unpack(player)
    for _ in range(options.battlefields + 1):
        for player in players:
            place(player)
    game.asking = "start"
    for player in players:
        for warrior in player.force[1:]:
            own = [site for site in game.sites if site.owner is player]
            put(warrior, decide(player, [Action("start", warrior, site) for site in own]).target)
    for player in players:
        for plot in player.plot:
            if sum(plot.requires.fits(each) for each in player.force[1:]) < plot.requires.warriors:
                log(f"{player} does not meet the requirements of {plot}.")
                set_plot_aside(player)
            else:
                log(f"{player} lays the Plot {plot}.")
                played(plot)
        lay_plot(player)
        extra = for_seat(options.seat_cards, player)
        take_from_deck(player, player.hand, options.opening_hand + extra)


def add_warlords() -> None:
    has_teams = len(options.teams) == len(players)
    for player in players:
        player.team = options.teams[player.number - 1] if has_teams else player.number
        enlist(create_blank("Warlord", player.force))
        player.warlord.taint = 0


def learn_talents(player: Player, talents: list[str]) -> None:
    for talent in talents:
        if rank := player.deck_points("talents", talent):
            player.warlord.ranks[talent] = rank


def unpack(player: Player) -> None:
    """The deck list holds the whole force, and says what the Warlord is."""
    warlord = player.warlord
    warlord.full_health = player.deck_points("stats", "health")
    for which in [ATTACK, DEFENSE, COMMAND]:
        warlord.stats[which] = player.deck_points("stats", CHANGEABLE[which])
    warlord.first_defense = warlord.stats[DEFENSE]
    learn_talents(player, options.talents)
    # It may start with a talent that no level teaches.
    if sum(warlord.ranks.values()) < player.deck_points("talents"):
        learn_talents(player, [talent for card in every_card() for talent in card.talents])
    move([card for card in player.deck if card.type == LOCATION], player.locations)
    move([card for card in player.deck if card.type == PLOT], player.plot)
    for card in [card for card in player.deck if card.type == WARRIOR]:
        enlist(card)
    shuffle(player.deck)


def place(player: Player) -> None:
    game.asking = "place"
    action = decide(player, placings(player, True) or placings(player, False))
    add_site(action.card, action.verb == "base")


def placings(player: Player, must_fit: bool) -> list[Action]:
    """Rivals may have taken all that fit a role, and then any will do."""
    fields = sum(site.owner is player and not site.is_home for site in game.sites)
    actions: list[Action] = []
    for card in one_of_each(player.locations):
        if not any(site.id == card.id for site in game.sites):
            if player.home is None and not (must_fit and card.role == "battlefield"):
                actions.append(Action("base", card))
            if fields < options.battlefields and not (must_fit and card.role == "home"):
                actions.append(Action("battlefield", card))
    return actions

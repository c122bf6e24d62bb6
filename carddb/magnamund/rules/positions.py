"""How scenarios write the position that they start from."""

from turn import *

SEATS = ["p1", "p2", "p3", "p4"]
STATUSES = SEATS + ["contested", "uncontrolled"]
DRAW_PHASE = ["draw", "income", "upkeep", "reveal-location"]
DEPLOYMENT_PHASE = ["move-items", "prepare-items", "structures", "characters", "move"]
COMBAT_PHASE = ["reveal", "reveal-own", "battle", "status"]
END_OF_TURN = ["end-of-turn", "construction", "round-effects"]
STEPS = ["set-up"] + DRAW_PHASE + DEPLOYMENT_PHASE + COMBAT_PHASE + ["discard"] + END_OF_TURN


class Side(Phrases):
    gold: int = says(about="In the belt pouch.", least=0, most=999)
    hand: list[str] = says()
    deck: list[str] = says(about="From the top down.")
    discard: list[str] = says(about="From the bottom up.")
    removed: list[str] = says(about="Those that have left the game.")
    backpack: list[str] = says(about="Item ids; 'shield up' is face up.")
    quest: str = says(about="The id of the quest card that the player has reached.")
    home: str = says(about="The starting location.")
    locations: list[str] = says(about="For set-up: the player's own choice of locations.")


class Works(Phrases):
    card: str = says(about="A structure's id.", required=True)
    owner: str = says(about="Whose deck it came from.", one_of=SEATS, required=True)
    holder: str = says(about="Whom it serves; its owner unless stated.", one_of=SEATS)
    finished: bool | None = says(about="True unless it has a stake.")
    stake: int | None = says(about="The gold on it while it is face down.", least=0)
    progress: int = says(about="Rounds of work so far.", least=0)


class Site(Phrases):
    status: str = says(about="By who is there, unless stated.", one_of=STATUSES)
    forces: list[list[str]] = per_seat(about="'giak', 'giak+shield' or, face down, 'giak@3'.")
    structure: Works | None = says()
    items: list[str] = says(about="Its controller's items.")


class Position(Phrases):
    step: str = says(about="Where play starts.", one_of=STEPS, required=True)
    turn: str = says(default="p1", one_of=SEATS)
    round: int = says(default=1, most=999)
    sides: list[Side] = per_seat()
    locations: dict[str, Site] = says()
    location_deck: list[str] = says(about="From the top down.")
    claimed: list[str] = says(about="Legendary cards that a rival has played and lost.")


def lay_out(position: Position) -> None:
    current, is_set_up = seat_called(position.turn), position.step == "set-up"
    game.current = None if is_set_up or position.step in END_OF_TURN else current
    for id, site in position.locations.items():
        lay_out_site(id, site, f"locations.{id}")
    put_cards(position.location_deck, game.location_deck, "location_deck", [LOCATION])
    for at, card in enumerate(put_cards(position.claimed, game.box, "claimed", MAIN_TYPES)):
        if not card.legendary:
            refuse(f"claimed.{at}", f"Only a legendary is ever claimed, and {card} is not one.")
        game.claimed += [] if card.id in game.claimed else [card.id]
    take_quests([quest_of(side, SEATS[at], is_set_up) for at, side in enumerate(position.sides)])
    for at, side in enumerate(position.sides):
        lay_out_side(side, players[at], SEATS[at])
    for site in list(game.sites) if position.step == "battle" else []:
        if has_battle(site, current) and any(each.face_down for each in site.characters):
            fix = "Start at 'step: reveal'."
            refuse(f"locations.{site.id}", "Nobody is still face down in a battle.", fix)
    first = game.current or players[0 if is_set_up else -1]
    start_at(position.step.replace("-", "_") + "_step", first, position.round)


def start_working(card: Card) -> None:
    """Like `show`, but a copy in a hand is left for the scenario to deal with."""
    game.gold += card.stake
    if not card.face_down:
        if card.legendary:
            note_claim(card)
        if card.site:
            card.listen()


def lay_out_site(id: str, written: Site, place: str) -> None:
    site = add_site(put_card(id, game.box, place, [LOCATION]))
    for seat, characters in enumerate(written.forces):
        for at, typed in enumerate(characters):
            lay_out_character(typed, players[seat], site, f"{place}.{SEATS[seat]}.{at}")
    holder, status = rightful_holder(site), written.status
    if status:
        holder = seat_called(status) if status in SEATS else None
    site.contested = status == "contested" if status else is_disputed(site)
    give_control(site, holder)
    for item in written.items:
        if holder is None:
            refuse(f"{place}.items", "Only a controlled location can hold items.")
        lay_out_item(item, "location", site, f"{place}.items")
    if written.structure:
        lay_out_structure(written.structure, site, f"{place}.structure")


def lay_out_item(id: str, use: str, bearer: Card, place: str) -> None:
    item = put_card(id, bearer.holder.hand, place, [ITEM])
    if item.use != use:
        refuse(place, f"{item} has 'use: {item.use}', and only items with 'use: {use}' go here.")
    enter(item, item.owner.forces, False)
    attach(item, bearer)
    start_working(item)


def lay_out_character(typed: str, player: Player, site: Card, place: str) -> None:
    is_staked = "@" in typed
    parts = [part.strip() for part in typed.split("@" if is_staked else "+")]
    if is_staked and (len(parts) != 2 or "+" in typed or as_number(parts[1]) < 0):
        refuse(place, f"Write a face-down character as ID@GOLD, with no items, not '{typed}'.")
    character = put_card(parts[0], player.hand, place, [CHARACTER])
    stand(character, site, is_staked)
    character.stake = as_number(parts[1]) if is_staked else 0
    start_working(character)
    for item in [] if is_staked else parts[1:]:
        lay_out_item(item, "equip", character, place)


def lay_out_structure(written: Works, site: Card, place: str) -> None:
    works = put_card(written.card, seat_called(written.owner).hand, f"{place}.card", [STRUCTURE])
    finished: bool = written.stake is None if written.finished is None else written.finished
    if finished and written.stake:
        refuse(f"{place}.stake", "A finished structure has no stake.", "Remove one.")
    stand(works, site, not finished)
    works.holder = seat_called(written.holder or written.owner)
    works.progress = written.progress
    if not finished:
        works.stake = works.price if written.stake is None else written.stake
        reveal(works, to=works.holder)
    start_working(works)


def quest_of(side: Side, key: str, is_set_up: bool) -> str:
    if not side.quest:
        return ""
    reached = put_card(side.quest, game.box, f"{key}.quest", [QUEST])
    if (reached.stage == 0) != is_set_up:
        message = "A quest's card 0 goes with 'step: set-up', and later cards with later steps."
        refuse(f"{key}.quest", message)
    return reached.quest


def lay_out_side(side: Side, player: Player, key: str) -> None:
    player.gold += side.gold
    game.gold += side.gold
    for at, typed in enumerate(side.backpack):
        is_up = typed.endswith(" up")
        item = put_card(typed[:-3] if is_up else typed, player.hand, f"{key}.backpack.{at}", [ITEM])
        enter(item, player.backpack, not is_up)
        start_working(item)
    put_cards(side.hand, player.hand, f"{key}.hand", MAIN_TYPES)
    put_cards(side.deck, player.deck, f"{key}.deck", MAIN_TYPES)
    put_cards(side.discard, player.discard, f"{key}.discard", MAIN_TYPES)
    put_cards(side.removed, player.removed, f"{key}.removed", MAIN_TYPES)
    put_cards(side.locations, player.locations, f"{key}.locations", [LOCATION])
    player.home = site_named(side.home)
    if side.home and player.home is None:
        refuse(f"{key}.home", f"'{side.home}' is not among the locations.")
    if side.quest:
        stage = look_up(side.quest).stage
        move([card for card in player.quest_deck if card.stage < stage], player.collected)
        set_aside(player)
        if stage:
            reveal_stage(player, stage)

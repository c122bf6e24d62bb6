"""How scenarios write positions, moves and facts, and how replays tell moves."""

from turn import *

STEPS = ["set-up", "ready", "upkeep", "draw", "build", "attack", "discard"]
MAIN = UNITS + PLACES + ["terrain", "leader", "artifact", "event"]


class City(Phrases):
    terrains: list[str] = says()
    garrison: list[str] = says(about="Units, written as in `field`.")
    leader: str = says(about="A leader's or a hero's id.")
    exploited: bool = says()


class Side(Phrases):
    god: str = says()
    power: int | None = says(about="The god's starting power unless stated, or 0.", least=0)
    pool: Stock = says()
    hand: list[str] = says()
    deck: list[str] = says(about="From the top down.")
    discard: list[str] = says()
    powers: list[str] = says(about="Those that are unspent.")
    cities: dict[str, City] = says()
    field: list[str] = says(about="'levy', 'levy+captain', 'levy 1 exploited marching aboard'.")
    locations: list[str] = says()
    artifacts: list[str] = says()


class Position(Phrases):
    step: str = says(about="Where play starts.", one_of=STEPS, required=True)
    turn: str = says(default="p1", one_of=["p1", "p2", "p3", "p4"])
    round: int = says(default=1, most=999)
    sides: list[Side] = per_seat()


def lay_out(position: Position) -> None:
    for player, side in zip(players, position.sides, strict=False):
        lay_out_side(side, player, f"p{player.number}")
    at = STEPS.index(position.step)
    first = seat_called(position.turn) if at else players[0]
    for unit in first.units:
        unit.maintained = unit.in_field and at > STEPS.index("upkeep")
    names = ["first_cities", "ready", "upkeep", "draw_step", "build", "attack", "discard_step"]
    start_at(names[at], first, position.round)


def lay_out_side(side: Side, player: Player, key: str) -> None:
    if side.god:
        enthrone(player, put_card(side.god, player.laid, f"{key}.god", [GOD]))
    if side.power is not None:
        player.power = side.power
    player.add_to_pool(side.pool, 1)
    put_cards(side.hand, player.hand, f"{key}.hand", MAIN)
    put_cards(side.deck, player.deck, f"{key}.deck", MAIN)
    put_cards(side.discard, player.discard, f"{key}.discard", MAIN)
    put_cards(side.powers, player.powers, f"{key}.powers", [POWER])
    for name, written in side.cities.items():
        place = f"{key}.cities.{name}"
        city = put_in_play(name, player, place, [CITY], None)
        city.exploited = written.exploited
        for terrain in put_cards(written.terrains, player.laid, f"{place}.terrains", [TERRAIN]):
            add_to_realm(terrain, player, city)
        if written.leader:
            put_in_play(written.leader, player, f"{place}.leader", [LEADER, HERO], city)
        put_units(written.garrison, player, f"{place}.garrison", city)
    put_units(side.field, player, f"{key}.field", None)
    locations = put_cards(side.locations, player.laid, f"{key}.locations", [LOCATION])
    for card in locations + put_cards(side.artifacts, player.laid, f"{key}.artifacts", [ARTIFACT]):
        add_to_realm(card, player)


def put_in_play(name: str, player: Player, place: str, types: list[str], host: Card | None) -> Card:
    card = put_card(name, player.laid, place, types)
    add_to_realm(card, player, host)
    return card


def put_units(entries: list[str], player: Player, key: str, post: Card | None) -> None:
    ship: Card | None = None
    for at, entry in enumerate(entries):
        place, words = f"{key}.{at}", words_in(entry) or [""]
        names, states = words[0].split("+"), words[1:]
        unit = put_in_play(names[0], player, place, UNITS, None)
        if leader := "+".join(names[1:]):
            put_in_play(leader, player, place, [LEADER, HERO], unit)
        for state in states:
            if as_number(state) >= 0:
                unit.damage = as_number(state)
            elif state not in ("exploited", "marching", "aboard"):
                fix = "Use its damage, 'exploited', 'marching' or 'aboard'."
                refuse(place, f"A unit cannot be '{state}'.", fix)
        unit.post, unit.exploited, unit.marching = post, "exploited" in states, "marching" in states
        if "aboard" in states:
            if ship is None:
                refuse(place, "List its ship before it, in `field`.")
            unit.ship = ship
        elif unit.type == SHIP and post is None:
            ship = unit


def name_for(player: Player, card: Card | None) -> str:
    """Copies are counted among the player's own cards, or else among the rivals' from the left."""
    if card is None:
        return "none"
    owners = [player] if card in player.realm else player.rivals
    return copy_name(card, [each for owner in owners for each in owner.realm])


def move_words(action: Action) -> str:
    if action.card is None:
        return ""
    names = [name_for(game.decider, card) for card in [action.card, action.target] if card]
    return f"{action.verb} {' '.join(names)} {action.word}".strip()


def move_story(player: Player, action: Action) -> str:
    """The rules log the other moves."""
    card = action.card
    match action.verb:
        case "play" | "found":
            return f"{player} plays {card}."
        case "at" if game.asking == "place":
            return f"It {'is won by' if card.type == SHIP else 'goes to'} {card}."
        case "lead":
            return f"It leads {card}."
        case "patrol":
            return f"{player} sends {card} on patrol."
        case "deploy" | "discard" | "invoke" | "take":
            return f"{player} {action.verb}s {card}."
        case "board":
            return f"{player} puts {card} aboard {action.target}."
        case "land":
            return f"{player} puts {card} ashore."
        case "repair":
            return f"{player} repairs 1 damage to {card}, for {NOTHING.raised(action.word, 1)}."
    return ""


def scenario_facts() -> Facts:
    battle = Facts()
    if game.defender:
        totals = Facts(attack=battle_total(game.player), defence=battle_total(game.defender))
        battle = Facts(totals, attackers=game.attackers, defenders=game.defenders)
    return Facts(progress(game.asking), by_seat([side_facts(p) for p in players]), battle=battle)


def side_facts(player: Player) -> Facts:
    return Facts(
        pile_facts([player.hand, player.deck, player.discard]),
        pile_facts([player.powers, player.spent, player.events]),
        power=player.power,
        influence=player.influence,
        pool={name: player.pool.amount(name) for name in player.pool.keys_given},
        resources=player.pool.total,
        cities={city.id: city_facts(player, city) for city in player.cities},
        field=[unit for unit in player.units if unit.in_field],
        units={name_for(player, unit): unit_facts(player, unit) for unit in player.units},
        locations=[card for card in player.realm if card.type == LOCATION],
        artifacts=[card for card in player.realm if card.type == ARTIFACT],
    )


def city_facts(player: Player, city: Card) -> Facts:
    return Facts(
        terrains=[card for card in player.realm if card.host is city and card.type == TERRAIN],
        garrison=[unit for unit in player.units if unit.post is city],
        leader=name_for(player, city.leader),
        exploited=city.exploited,
    )


def unit_facts(player: Player, unit: Card) -> Facts:
    return Facts(
        at=name_for(player, unit.post) if unit.post else "field",
        aboard=name_for(player, unit.ship),
        leader=name_for(player, unit.leader),
        damage=unit.damage,
        exploited=unit.exploited,
        marching=unit.marching,
    )

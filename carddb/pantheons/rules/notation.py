"""How scenarios write positions, moves and facts, and how replays tell moves."""

from turn import *

STEPS = ["set-up", "ready", "upkeep", "draw", "build", "attack", "discard"]
SEATS = ["p1", "p2", "p3", "p4"]
MAIN = UNITS + ["city", "location", "terrain", "leader", "artifact", "event"]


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
    turn: str = says(default="p1", one_of=SEATS)
    round: int = says(default=1, most=999)
    p1: Side = says()
    p2: Side = says()
    p3: Side = says()
    p4: Side = says()


def lay_out(position: Position) -> None:
    for player, side in zip(
        players, [position.p1, position.p2, position.p3, position.p4], strict=False
    ):
        lay_out_side(side, player, f"p{player.number}")
    at = STEPS.index(position.step)
    first = players[SEATS.index(position.turn) if at else 0]
    for unit in first.units:
        unit.maintained = unit.in_field and at > STEPS.index("upkeep")
    names = ["first_cities", "ready", "upkeep", "draw_step", "build", "attack", "discard_step"]
    start_at(names[at], first, position.round)


def lay_out_side(side: Side, player: Player, key: str) -> None:
    if side.god:
        enthrone(player, put_typed(side.god, player.laid, f"{key}.god", [GOD]))
    if side.power is not None:
        player.power = side.power
    player.add_to_pool(side.pool, 1)
    put_all(side.hand, player.hand, f"{key}.hand", MAIN)
    put_all(side.deck, player.deck, f"{key}.deck", MAIN)
    arrange(player.deck, list(reversed(player.deck)))
    put_all(side.discard, player.discard, f"{key}.discard", MAIN)
    put_all(side.powers, player.powers, f"{key}.powers", [POWER])
    for name, written in side.cities.items():
        place = f"{key}.cities.{name}"
        city = put_in_play(name, player, place, [CITY], None)
        city.exploited = written.exploited
        for at, terrain in enumerate(written.terrains):
            put_in_play(terrain, player, f"{place}.terrains.{at}", [TERRAIN], city)
        if written.leader:
            put_in_play(written.leader, player, f"{place}.leader", [LEADER, HERO], city)
        put_units(written.garrison, player, f"{place}.garrison", city)
    put_units(side.field, player, f"{key}.field", None)
    for at, name in enumerate(side.locations):
        put_in_play(name, player, f"{key}.locations.{at}", [LOCATION], None)
    for at, name in enumerate(side.artifacts):
        put_in_play(name, player, f"{key}.artifacts.{at}", [ARTIFACT], None)


def put_typed(name: str, pile: Pile, place: str, types: list[str]) -> Card:
    card = put_card(name, pile, place)
    if card.type not in types:
        refuse(place, f"'{name}' is of type {card.type}.", f"Use one of: {', '.join(types)}.")
    return card


def put_all(names: list[str], pile: Pile, place: str, types: list[str]) -> None:
    for at, name in enumerate(names):
        put_typed(name, pile, f"{place}.{at}", types)


def put_in_play(name: str, player: Player, place: str, types: list[str], host: Card | None) -> Card:
    card = put_typed(name, player.laid, place, types)
    add_to_realm(card, player, host)
    return card


def put_units(entries: list[str], player: Player, key: str, post: Card | None) -> None:
    ship: Card | None = None
    for at, entry in enumerate(entries):
        place, words = f"{key}.{at}", [word for word in entry.split(" ") if word] or [""]
        names, states = words[0].split("+"), words[1:]
        unit = put_in_play(names[0], player, place, UNITS, None)
        if leader := "+".join(names[1:]):
            put_in_play(leader, player, place, [LEADER, HERO], unit)
        for state in states:
            if len(state) < 5 and all(letter in "0123456789" for letter in state):
                unit.damage = int(state)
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
    if not card.in_play:
        return card.id
    owners = [player] if card.controller is player else player.rivals
    copies = [each for owner in owners for each in owner.realm if each.id == card.id]
    return card.id if copies[0] is card else f"{card.id}#{copies.index(card) + 1}"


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
            return f"{player} repairs 1 damage to {card}, for {one_resource(action.word)}."
    return ""


def scenario_facts() -> Facts:
    facts, battle = progress(game.asking), Facts()
    if game.defender:
        battle.add("attackers", game.attackers)
        battle.add("defenders", game.defenders)
        battle.add("attack", battle_total(game.player))
        battle.add("defence", battle_total(game.defender))
    facts.add("battle", battle)
    for player in players:
        facts.add(f"p{player.number}", side_facts(player))
    return facts


def side_facts(player: Player) -> Facts:
    facts, pool, cities, units = Facts(), Facts(), Facts(), Facts()
    for resource in RESOURCES:
        if player.pool.amount(resource):
            pool.add(resource, player.pool.amount(resource))
    for city in player.cities:
        cities.add(city.id, city_facts(player, city))
    for unit in player.units:
        units.add(name_for(player, unit), unit_facts(player, unit))
    facts.add("power", player.power)
    facts.add("influence", player.influence)
    facts.add("pool", pool)
    facts.add("resources", player.pool.total)
    facts.add("cities", cities)
    facts.add("field", [unit for unit in player.units if unit.in_field])
    facts.add("units", units)
    facts.add("locations", [card for card in player.realm if card.type == LOCATION])
    facts.add("artifacts", [card for card in player.realm if card.type == ARTIFACT])
    facts.add("powers", player.powers)
    facts.add("spent", player.spent)
    facts.add("events", player.events)
    facts.add("discard", player.discard)
    facts.add("hand", player.hand)
    facts.add("hand_size", len(player.hand))
    facts.add("deck", list(reversed(player.deck)))
    facts.add("deck_size", len(player.deck))
    return facts


def city_facts(player: Player, city: Card) -> Facts:
    facts = Facts()
    facts.add("terrains", [c for c in player.realm if c.host is city and c.type == TERRAIN])
    facts.add("garrison", [unit for unit in player.units if unit.post is city])
    facts.add("leader", name_for(player, city.leader))
    facts.add("exploited", city.exploited)
    return facts


def unit_facts(player: Player, unit: Card) -> Facts:
    facts = Facts()
    facts.add("at", name_for(player, unit.post) if unit.post else "field")
    facts.add("aboard", name_for(player, unit.ship))
    facts.add("leader", name_for(player, unit.leader))
    facts.add("damage", unit.damage)
    facts.add("exploited", unit.exploited)
    facts.add("marching", unit.marching)
    return facts

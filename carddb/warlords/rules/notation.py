"""How scenarios write positions, moves and facts, and how replays tell moves."""

from setting_up import *

DECK_TYPES = ["minion", "tactic", "item"]


class Standing(Phrases):
    health: int | None = says(about="In place of the printed stat.", least=0)
    attack: int | None = says(about="In place of the printed stat.", least=0)
    defense: int | None = says(about="In place of the printed stat.", least=0)
    command: int | None = says(about="In place of the printed stat.", least=0)
    talents: dict[str, int] = says(about="Talents with their ranks.")
    corruption: int | None = says(about="In place of the printed one.", least=0)
    damage: int = says(about="Taken so far.", least=0)
    experience: int = says(about="Toward its next level.", least=0)
    items: list[str] = says()
    at: str = says(about="A location's id, or 'killed'.")

    def apply_to(self, character: Card, place: str) -> None:
        if self.health is not None:
            character.full_health = self.health
        for which, value in enumerate([self.attack, self.defense, self.command]):
            if value is not None:
                character.stats[which] = value
        character.first_defense = character.stats[DEFENSE]
        for talent, rank in self.talents.items():
            character.ranks[talent] = rank
        if self.corruption is not None:
            character.taint, character.was_corrupt = self.corruption, self.corruption > 0
        character.wounds = self.damage
        character.experience = character.earned = self.experience
        for item in put_all(self.items, character.owner.equipment, f"{place}.items", [ITEM]):
            attach(item, character)
        if self.at == "killed" and character.type == WARRIOR:
            take_out(character, character.owner.discard)
        elif self.at:
            put(character, site_called(self.at, f"{place}.at"))


class Member(Standing):
    card: str = says(about="A Warrior's or Minion's id.", required=True)


class Side(Phrases):
    home: str = says(about="The Home base's id.")
    battlefields: list[str] = says(about="Those that this player placed.")
    holds: list[str] = says(about="Other players' Battlefields that this player controls.")
    warlord: Standing = says()
    force: list[Member] = says()
    plot: str = says()
    hand: list[str] = says()
    deck: list[str] = says(about="From the top down.")
    discard: list[str] = says()
    portal_pile: list[str] = says(about="From the bottom up.")
    locations: list[str] = says(about="For set-up: the player's pile.")


class Position(Phrases):
    step: str = says(default="act", one_of=["set-up", "draw", "act"])
    turn: str = says(default="p1", one_of=["p1", "p2", "p3", "p4"])
    round: int = says(default=1, most=999)
    p1: Side = says(required=True)
    p2: Side = says(required=True)
    p3: Side = says()
    p4: Side = says()


def lay_out(position: Position) -> None:
    sides, is_set_up = (
        [position.p1, position.p2, position.p3, position.p4],
        position.step != "set-up",
    )
    add_warlords()
    for player in players:
        side = sides[player.number - 1]
        put_all(side.locations, player.locations, f"p{player.number}.locations", [LOCATION])
        if is_set_up:
            lay_out_sites(side, player, f"p{player.number}")
    for player in players:
        side = sides[player.number - 1]
        lay_out_side(side, player, f"p{player.number}")
        if is_set_up:
            lay_plot(player)
            if player.warlord.site is None and not has_warrior(player):
                put(player.warlord, player.home)
    review_locks()
    if is_set_up:
        player = next(each for each in players if position.turn == f"p{each.number}")
        start_at("act" if position.step == "act" else "start_of_turn", player, position.round)
    else:
        start_at("set_up", players[0], position.round)


def lay_out_sites(side: Side, player: Player, key: str) -> None:
    if not side.home:
        refuse(key, f"{key} needs a 'home'.")
    home = put_one(side.home, player.locations, f"{key}.home", [LOCATION])
    fields = put_all(side.battlefields, player.locations, f"{key}.battlefields", [LOCATION])
    for card in [home] + fields:
        if any(site.id == card.id for site in game.sites):
            refuse(key, f"'{card.id}' is in play twice.")
        add_site(card, card is home)


def lay_out_side(side: Side, player: Player, key: str) -> None:
    put_all(side.hand, player.hand, f"{key}.hand", DECK_TYPES)
    arrange(player.deck, put_all(side.deck, player.deck, f"{key}.deck", DECK_TYPES)[::-1])
    put_all(side.discard, player.discard, f"{key}.discard", DECK_TYPES)
    put_all(side.portal_pile, player.portal_pile, f"{key}.portal_pile", DECK_TYPES)
    if side.plot:
        put_one(side.plot, player.plot, f"{key}.plot", [PLOT])
    for name in side.holds:
        site_called(name, f"{key}.holds").ruler = player
    player.warlord.full_health, player.warlord.stats = 8, [5, 4, 3, 1]
    side.warlord.apply_to(player.warlord, f"{key}.warlord")
    for member in side.force:
        place = f"{key}.force.{member.nth}"
        card = put_one(member.card, player.force, f"{place}.card", [WARRIOR, MINION])
        enlist(card)
        put(card, player.home)
        member.apply_to(card, place)


def put_all(ids: list[str], pile: Pile, place: str, types: list[str]) -> list[Card]:
    return [put_one(name, pile, f"{place}.{at}", types) for at, name in enumerate(ids)]


def put_one(name: str, pile: Pile, place: str, types: list[str]) -> Card:
    card = put_card(name, pile, place)
    if card.type not in types:
        refuse(place, f"There is no {' or '.join(types)} '{name}'.", f"Its type is {card.type}.")
    return card


def site_called(name: str, place: str) -> Card:
    found = [site for site in game.sites if site.id == name]
    if not found:
        refuse(place, f"'{name}' is not among the players' locations.")
    return found[0]


def name_of(card: Card) -> str:
    """Like characters count on from the first to enter play: p2's Warlord is warlord#2."""
    earlier = game.characters[: game.characters.index(card)] if card in game.characters else []
    copy = 1 + sum(each.id == card.id for each in earlier)
    return card.id if copy == 1 else f"{card.id}#{copy}"


def move_words(action: Action) -> str:
    if action.card is None:
        return ""
    more = f" {action.target.id}" if action.target else f" {action.number}" if action.number else ""
    return f"{action.verb} {name_of(action.card)}{more}"


def move_story(player: Player, action: Action) -> str:
    card, chosen = action.card, game.chosen
    match action.verb:
        case "base" | "battlefield":
            role = "Home base" if action.verb == "base" else "a Battlefield"
            return f"{player} places {card} ({card.world}) as {role}."
        case "start":
            return f"{title(card)} starts at {action.target}."
        case "enter":
            return f"{title(player.warlord)} enters battle at {player.home}."
        case "exit":
            return f"{title(player.warlord)} leaves battle."
        case "by":
            return f"{title(card)} plays {game.playing}."
        case "use":
            tool = "its ability" if action.target is card else action.target.name
            return f"{title(card)} uses {tool}."
        case "target":
            if game.asking == "defender":
                return f"{title(chosen)} attacks {title(card)}."
            return f"It is aimed at {title(card)}."
        case "to":
            if game.asking == "move":
                return f"{title(chosen)} moves from {chosen.site} to {card}."
            travellers = ", ".join([each.name for each in game.travellers])
            return f"{player} opens a portal from {chosen} to {card}, for {travellers}."
        case "raise":
            return f"{title(chosen)} raises {action.word} by 1."
        case "learn":
            return f"{title(chosen)} learns {action.word} {chosen.ranks.get(action.word, 0) + 1}."
    return ""


def scenario_facts() -> Facts:
    facts, sites, characters = progress(game.asking), Facts(), Facts()
    waiting = [link for link in game.chain if not link.is_cancelled]
    facts.add("chain", [link.card.id if link.card else "attack" for link in waiting])
    facts.add("portal_used", game.portal_used)
    for site in game.sites:
        sites.add(site.id, site_facts(site))
    for each in game.characters:
        characters.add(name_of(each), character_facts(each))
    facts.add("locations", sites)
    facts.add("characters", characters)
    for player in players:
        facts.add(seat_of(player), player_facts(player))
    return facts


def seat_of(player: Player | None) -> str:
    return f"p{player.number}" if player else "none"


def site_facts(site: Card) -> Facts:
    facts = Facts()
    facts.add("owner", site.owner)
    facts.add("home", site.is_home)
    facts.add("controller", seat_of(site.ruler))
    facts.add("command", seat_of(commander(site)))
    facts.add("characters", [name_of(each) for each in site.characters])
    return facts


def character_facts(character: Card) -> Facts:
    facts, talents = Facts(), Facts()
    facts.add("seat", character.owner)
    facts.add(
        "at", character.site.id if character.site else "away" if character.alive else "killed"
    )
    facts.add("health", max(health_of(character), 0))
    facts.add("full_health", character.full_health)
    for which, name in enumerate(["attack", "defense", "command", "damage"]):
        facts.add(name, stat_of(character, which))
    facts.add("corruption", character.taint or 0)
    if character.taint is None:
        facts.add("corruption", "none")
    for talent, rank in character.ranks.items():
        talents.add(talent, rank)
    facts.add("talents", talents)
    facts.add("experience", character.experience)
    facts.add("levels", character.levels)
    facts.add("items", character.items)
    return facts


def player_facts(player: Player) -> Facts:
    facts = Facts()
    facts.add("out", not player.warlord.alive)
    facts.add("plot", player.plot.top.id if player.plot else "none")
    facts.add("force", [name_of(each) for each in player.force if each.site])
    facts.add("declared", player.declared)
    facts.add("discard", player.discard)
    facts.add("portal_pile", player.portal_pile)
    facts.add("aside", player.aside)
    facts.add("hand", player.hand)
    facts.add("hand_size", len(player.hand))
    facts.add("deck", list(reversed(player.deck)))
    facts.add("deck_size", len(player.deck))
    return facts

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
        for item in put_cards(self.items, character.owner.equipment, f"{place}.items", [ITEM]):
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
    sides: list[Side] = per_seat(required=True)


def lay_out(position: Position) -> None:
    is_set_up = position.step != "set-up"
    add_warlords()
    for at, side in enumerate(position.sides):
        put_cards(side.locations, players[at].locations, f"p{at + 1}.locations", [LOCATION])
        if is_set_up:
            lay_out_sites(side, players[at], f"p{at + 1}")
    for player in players:
        lay_out_side(position.sides[player.number - 1], player, f"p{player.number}")
        if is_set_up:
            lay_plot(player)
            if player.warlord.site is None and not has_warrior(player):
                put(player.warlord, player.home)
    review_locks()
    first = {"set-up": "set_up", "draw": "start_of_turn", "act": "act"}[position.step]
    start_at(first, seat_called(position.turn if is_set_up else "p1"), position.round)


def lay_out_sites(side: Side, player: Player, key: str) -> None:
    if not side.home:
        refuse(key, f"{key} needs a 'home'.")
    home = put_card(side.home, player.locations, f"{key}.home", [LOCATION])
    fields = put_cards(side.battlefields, player.locations, f"{key}.battlefields", [LOCATION])
    for card in [home] + fields:
        if any(site.id == card.id for site in game.sites):
            refuse(key, f"'{card.id}' is in play twice.")
        add_site(card, card is home)


def lay_out_side(side: Side, player: Player, key: str) -> None:
    put_cards(side.hand, player.hand, f"{key}.hand", DECK_TYPES)
    put_cards(side.deck, player.deck, f"{key}.deck", DECK_TYPES)
    put_cards(side.discard, player.discard, f"{key}.discard", DECK_TYPES)
    put_cards(side.portal_pile, player.portal_pile, f"{key}.portal_pile", DECK_TYPES)
    if side.plot:
        put_card(side.plot, player.plot, f"{key}.plot", [PLOT])
    for name in side.holds:
        site_called(name, f"{key}.holds").ruler = player
    player.warlord.full_health, player.warlord.stats = 8, [5, 4, 3, 1]
    side.warlord.apply_to(player.warlord, f"{key}.warlord")
    for member in side.force:
        place = f"{key}.force.{member.nth}"
        card = put_card(member.card, player.force, f"{place}.card", [WARRIOR, MINION])
        enlist(card)
        put(card, player.home)
        member.apply_to(card, place)


def site_called(name: str, place: str) -> Card:
    found = [site for site in game.sites if site.id == name]
    if not found:
        refuse(place, f"'{name}' is not among the players' locations.")
    return found[0]


def name_of(card: Card) -> str:
    """Like characters count on from the first to enter play: p2's Warlord is warlord#2."""
    return copy_name(card, game.characters)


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
    waiting = [link for link in game.chain if not link.is_cancelled]
    return Facts(
        progress(game.asking),
        by_seat([player_facts(player) for player in players]),
        chain=[link.card.id if link.card else "attack" for link in waiting],
        portal_used=game.portal_used,
        locations={site.id: site_facts(site) for site in game.sites},
        characters={name_of(each): character_facts(each) for each in game.characters},
    )


def site_facts(site: Card) -> Facts:
    seats = Facts(owner=site.owner, controller=site.ruler, command=commander(site))
    return Facts(seats, home=site.is_home, characters=[name_of(each) for each in site.characters])


def character_facts(character: Card) -> Facts:
    return Facts(
        {name: stat_of(character, which) for which, name in enumerate(CHANGEABLE)},
        seat=character.owner,
        at=character.site.id if character.site else "away" if character.alive else "killed",
        health=max(health_of(character), 0),
        full_health=character.full_health,
        corruption=character.taint,
        talents=character.ranks,
        experience=character.experience,
        levels=character.levels,
        items=character.items,
    )


def player_facts(player: Player) -> Facts:
    return Facts(
        pile_facts([player.hand, player.deck, player.discard]),
        pile_facts([player.declared, player.portal_pile, player.aside]),
        out=not player.warlord.alive,
        plot=player.plot.top if player.plot else None,
        force=[name_of(each) for each in player.force if each.site],
    )

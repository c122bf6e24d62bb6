"""How scenarios write positions, moves and facts, and how replays tell moves."""

from table import *

# An empty Deck loses at once, so a position that gives none gets this many Gems.
STOCK = 10
DECK_TYPES = [GEM, FOLLOWER, ACTION, SNAP]


class Side(Phrases):
    colossus: str = says(about="Its id. Without one, the player has no Colossus abilities.")
    gems: list[str] = says(about="Set on the Colossus.")
    captured: list[str] = says(about="The opponent's Gems that this player holds.")
    locus: list[str] = says(about="From the left, face down; 'opal up' is face up.")
    spent: int = says(about="Locus Points already used.", least=0)
    field: list[str] = says(about="'guard off' is OFF, and 'guard new' arrived this turn.")
    hand: list[str] = says()
    deck: list[str] = says(about="From the top down.", fewest=1)
    discard: list[str] = says(about="From the bottom up.")


class Position(Phrases):
    step: str = says(default="main", one_of=["mulligan", "declaration", "main"])
    turn: str = says(default="p1", one_of=["p1", "p2"])
    round: int = says(default=1, most=999)
    sides: list[Side] = per_seat()


def lay_out(position: Position) -> None:
    for at, side in enumerate(position.sides):
        lay_out_side(side, players[at], f"p{at + 1}")
    for player in players:
        own = player.deck + player.hand + player.gems + player.locus + player.field
        player.note_deck_list(own + player.discard + player.next.captured)
    start_at(position.step, seat_called(position.turn), position.round)


def lay_out_side(side: Side, player: Player, key: str) -> None:
    player.spent = side.spent
    if side.colossus:
        card = put_card(side.colossus, player.hand, f"{key}.colossus", [COLOSSUS])
        set_to_work(card, player.colossus)
    for gem in put_cards(side.gems, player.hand, f"{key}.gems", [GEM]):
        set_to_work(gem, player.gems)
    move(put_cards(side.captured, player.next.gems, f"{key}.captured", [GEM]), player.captured)
    for at, written in enumerate(side.locus):
        card = put_marked(written, player.hand, f"{key}.locus.{at}", DECK_TYPES, ["up"])
        move(card, player.locus, face_down="up" not in words_in(written))
    for at, written in enumerate(side.field):
        card = put_marked(written, player.hand, f"{key}.field.{at}", [FOLLOWER], ["off", "new"])
        enter_field(card, player)
        card.on, card.new = "off" not in words_in(written), "new" in words_in(written)
    put_cards(side.hand, player.hand, f"{key}.hand", DECK_TYPES)
    put_cards(side.discard, player.discard, f"{key}.discard", DECK_TYPES)
    plain = [card.id for card in every_card() if card.type == GEM and not card.unique][:1]
    if not put_cards(side.deck or plain * STOCK, player.deck, f"{key}.deck", DECK_TYPES):
        refuse("", "There is no plain Gem to stock a Deck with.", f"Give {key} a 'deck'.")


def put_marked(written: str, pile: Pile, place: str, types: list[str], marks: list[str]) -> Card:
    words = words_in(written) or [""]
    for mark in words[1:]:
        if mark not in marks:
            refuse(place, f"'{mark}' means nothing here.", f"Use: {', '.join(marks)}.")
    return put_card(words[0], pile, place, types)


def move_words(action: Action) -> str:
    """A second Pawn on the table is pawn#2, whoever has it."""
    verb, card = action.verb, action.card
    if card is None or verb == "trick":
        return verb
    if verb == "locus":
        return f"locus {locus_place(card)}"
    if verb == "colossus":
        return f"colossus {action.number}"
    which = f" {action.number}" if action.number else ""
    return f"{verb} {copy_name(card, game.followers)}{which}"


def move_story(player: Player, action: Action) -> str:
    card = action.card
    if game.asking == "attack":
        aim = f"Locus card {locus_place(card)}" if action.verb == "locus" else f"{card}"
        return f"{player} attacks {aim if card else 'the Deck'} with {game.chosen}."
    match action.verb:
        case "done":
            return f"{player} ends the Main Phase." if game.asking == "main" else ""
        case "return":
            return f"{player} puts {card} under the Deck."
        case "complete":
            return f"{player} makes a Complete Declaration."
        case "gem":
            return f"{player} sets {card} on the Colossus."
        case "set":
            return f"{player} sets {card} face down in the Locus."
        case "play" | "discard":
            return f"{player} {action.verb}s {card}."
        case "use" | "colossus":
            return f"{player} uses {card}."
        case "trick":
            return f"Locus Trick! {player} plays {card} from the Locus."
        case "block":
            return f"{player} blocks with {card}."
        case "attack":
            return ""
    return f"{player} picks {card}."


def scenario_facts() -> Facts:
    waiting = [play.card.id if play.card else play.occasion for play in game.chain]
    target = id_on_field(game.victim) if game.kind == "target" else game.kind
    fighters = Facts(attacker=id_on_field(game.attacker), blocker=id_on_field(game.blocker))
    return Facts(
        progress(game.asking),
        by_seat([side_facts(player) for player in players]),
        x_play=" ".join(waiting) or "none",
        attack=Facts(fighters, target=target) if game.attacker else None,
    )


def id_on_field(card: Card | None) -> str:
    return card.id if on_field(card) else "none"


def side_facts(player: Player) -> Facts:
    locus = [card.id + ("" if card.face_down else " up") for card in player.locus]
    return Facts(
        pile_facts([player.gems, player.captured, player.discard, player.hand, player.deck]),
        colossus=player.colossus.top if player.colossus else None,
        level={colour: player.level(colour) for colour in COLOURS},
        locus=locus,
        face_down=len(hidden_locus(player)),
        points=player.points,
        field=[card.id + ("" if card.on else " off") for card in player.field],
        followers={card.id: follower_facts(card) for card in reversed(player.field)},
        # Lists match in any order, so these give the order as a text.
        row=", ".join(locus),
        deck_order=", ".join([card.id for card in reversed(player.deck)]),
    )


def follower_facts(card: Card) -> Facts:
    now = card.stats
    stats = Facts(attack=now.attack, defence=now.defence, crush=now.crush, capture=now.capture)
    return Facts(stats, damage=card.damage, new=card.new)

"""How scenarios write positions, moves and facts, and how replays tell moves."""

from table import *

# An empty Deck loses at once, so a position that gives none gets this many Gems.
STOCK = 10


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
    p1: Side = says()
    p2: Side = says()


def lay_out(position: Position) -> None:
    lay_out_side(position.p1, players[0])
    lay_out_side(position.p2, players[1])
    for player in players:
        own = player.deck + player.hand + player.gems + player.locus + player.field
        player.note_deck_list(own + player.discard + player.next.captured)
    start_at(position.step, players[position.turn == "p2"], position.round)


def lay_out_side(side: Side, player: Player) -> None:
    key = f"p{player.number}"
    player.spent = side.spent
    if side.colossus:
        card = put_written(side.colossus, player.hand, f"{key}.colossus", COLOSSUS, [])
        set_to_work(card, player.colossus)
    for at, written in enumerate(side.gems):
        set_to_work(put_written(written, player.hand, f"{key}.gems.{at}", GEM, []), player.gems)
    for at, written in enumerate(side.captured):
        gem = put_written(written, player.next.gems, f"{key}.captured.{at}", GEM, [])
        move(gem, player.captured)
    for at, written in enumerate(side.locus):
        card = put_written(written, player.hand, f"{key}.locus.{at}", "", ["up"])
        move(card, player.locus, face_down="up" not in written.split(" "))
    for at, written in enumerate(side.field):
        card = put_written(written, player.hand, f"{key}.field.{at}", FOLLOWER, ["off", "new"])
        enter_field(card, player)
        card.on, card.new = "off" not in written.split(" "), "new" in written.split(" ")
    for at, written in enumerate(side.hand):
        put_written(written, player.hand, f"{key}.hand.{at}", "", [])
    for at, written in enumerate(side.discard):
        put_written(written, player.discard, f"{key}.discard.{at}", "", [])
    plain = [card.id for card in every_card() if card.type == GEM and not card.unique][:1]
    for at, written in reversed(list(enumerate(side.deck or plain * STOCK))):
        put_written(written, player.deck, f"{key}.deck.{at}", "", [])
    if not player.deck:
        refuse("", "There is no plain Gem to stock a Deck with.", f"Give {key} a 'deck'.")


def put_written(written: str, pile: Pile, place: str, type: str, marks: list[str]) -> Card:
    """With no `type` it may be any card but a Colossus."""
    words = [word for word in written.split(" ") if word] or [""]
    for mark in words[1:]:
        if mark not in marks:
            refuse(place, f"'{mark}' means nothing here.", f"Use: {', '.join(marks) or 'the id'}.")
    card = put_card(words[0], pile, place)
    if card.type != type and (type or card.type == COLOSSUS):
        refuse(place, f"'{card.id}' is of type {card.type}, which cannot go here.")
    return card


def move_words(action: Action) -> str:
    """A second Pawn on the table is pawn#2, whoever has it."""
    verb, card = action.verb, action.card
    if card is None or verb == "trick":
        return verb
    if verb == "locus":
        return f"locus {locus_place(card)}"
    if verb == "colossus":
        return f"colossus {action.number}"
    earlier = game.followers[: game.followers.index(card)] if on_field(card) else []
    copy = 1 + sum(other.id == card.id for other in earlier)
    which = f" {action.number}" if action.number else ""
    return f"{verb} {card.id}{f'#{copy}' if copy > 1 else ''}{which}"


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
    facts = progress(game.asking)
    waiting = [play.card.id if play.card else play.occasion for play in game.chain]
    facts.add("x_play", " ".join(waiting) or "none")
    facts.add("attack", "none")
    if game.attacker:
        attack = Facts()
        attack.add("attacker", id_on_field(game.attacker))
        attack.add("target", id_on_field(game.victim) if game.kind == "target" else game.kind)
        attack.add("blocker", id_on_field(game.blocker))
        facts.add("attack", attack)
    for player in players:
        facts.add(f"p{player.number}", side_facts(player))
    return facts


def id_on_field(card: Card | None) -> str:
    return card.id if on_field(card) else "none"


def side_facts(player: Player) -> Facts:
    facts, levels, followers = Facts(), Facts(), Facts()
    locus = [card.id + ("" if card.face_down else " up") for card in player.locus]
    deck = [card.id for card in reversed(player.deck)]
    for colour in COLOURS:
        levels.add(colour, player.level(colour))
    for card in reversed(player.field):
        followers.add(card.id, follower_facts(card))
    facts.add("colossus", player.colossus.top.id if player.colossus else "none")
    facts.add("gems", player.gems)
    facts.add("level", levels)
    facts.add("captured", player.captured)
    facts.add("locus", locus)
    facts.add("face_down", len(hidden_locus(player)))
    facts.add("points", player.points)
    facts.add("field", [card.id + ("" if card.on else " off") for card in player.field])
    facts.add("followers", followers)
    facts.add("discard", player.discard)
    facts.add("hand", player.hand)
    facts.add("hand_size", len(player.hand))
    facts.add("deck", deck)
    facts.add("deck_size", len(deck))
    # Lists match in any order, so these give the order as a text.
    facts.add("row", ", ".join(locus))
    facts.add("deck_order", ", ".join(deck))
    return facts


def follower_facts(card: Card) -> Facts:
    facts = Facts()
    facts.add("attack", card.stats.attack)
    facts.add("defence", card.stats.defence)
    facts.add("crush", card.stats.crush)
    facts.add("capture", card.stats.capture)
    facts.add("damage", card.damage)
    facts.add("new", card.new)
    return facts

"""Two small scripted games whose right answers can be worked out: the greater sum wins."""

from cardwright import api

_CARDS = """\
from cardwright.script import *

PLAYERS = 2, 3


class SumCard(Card):
    cost: int = printed()
    power: int = printed()


def total(player: Player) -> int:
    return sum(card.power - card.cost for card in player.hand) + player.bonus + roll(12)
"""
# Each player draws half of their deck, and may then boast for 2 points more.
DECKS = """

class Player(Seat):
    bonus: int
    deck: Pile = pile(seen_by=NOBODY, starts_full=True)
    hand: Pile = pile(seen_by=OWNER)


def play() -> None:
    for player in players:
        shuffle(player.deck)
        draw(player, 6)
        claims = [Action("claim", number=n, tag="boast" if n else "") for n in (0, 2)]
        player.bonus = decide(player, claims).number or 0
    highest_wins([total(player) for player in players])


@bot
def heuristic(player: Player, actions: list[Action]) -> Action:
    return actions[-1]
"""
# Each player takes two cards from a market that never runs out.
MARKET = """

class Player(Seat):
    bonus: int
    hand: Pile = pile(seen_by=OWNER)


class Table(Game):
    stall: Pile = pile(seen_by=ALL, starts_full=True)


def play() -> None:
    for player in players + players:
        move(choose(player, "take", one_of_each(game.stall)), player.hand)
    highest_wins([total(player) for player in players])


@bot
def heuristic(player: Player, actions: list[Action]) -> Action:
    return max(actions, key=lambda action: action.card.power - action.card.cost)
"""
_DECK_RULES = """\
deck:
  rules:
    - {id: size, says: Twelve cards., count: {exactly: 12}}
    - {id: copies, says: Three copies., copies: {max: 3}}
"""
NAMES = ["Ant", "Bee", "Cat", "Dog", "Eel", "Fox", "Gnu", "Hen", "Imp", "Jay"]


def sums(root, script=DECKS, **surplus):
    """Every card has 2 more power than it costs, but for those that are named."""
    folder = root / "carddb" / "sums"
    (folder / "cards").mkdir(parents=True)
    rows = [
        f"{name},{2 + at % 3},{2 + at % 3 + surplus.get(name.lower(), 2)},9\n"
        for at, name in enumerate(NAMES)
    ]
    (folder / "cards" / "cards.csv").write_text("Name,Cost,Power,Qty\n" + "".join(rows))
    (folder / "rules.py").write_text(_CARDS + script)
    manifest = "format: 1\ntitle: Sums\n" + _DECK_RULES * (script == DECKS)
    (folder / "game.yaml").write_text(manifest)
    if script == DECKS:
        (folder / "decks").mkdir()
        for name, cards in (
            ("early", NAMES[:6]),
            ("late", NAMES[3:9]),
            ("ends", NAMES[6:9] + NAMES[:3]),
        ):
            (folder / "decks" / f"{name}.txt").write_text("".join(f"2 {card}\n" for card in cards))
    return api.load_game("sums", project=root)

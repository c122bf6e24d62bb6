"""The bot's items and structures, and the cards that it lets go."""

from cardwright.engine.state import DONE, Action
from cardwright.games.magnamund.board import Board
from cardwright.games.magnamund.bot.aims import Aims, Wants
from cardwright.games.magnamund.catalogue import Card
from cardwright.games.magnamund.pieces import Piece, Site
from cardwright.games.magnamund.quests import price_of
from cardwright.games.magnamund.vocabulary.goals import Carry


def move_item(aims: Aims, actions: list[Action], spare: int) -> Action:
    """`spare` is the gold that the turn's characters do not need."""
    board, view = aims.board, aims.view
    best, best_gain = DONE, 0.0
    goals: dict[int, Carry | None] = {}
    for action in actions:
        verb, number, target = action
        if verb in ("done", "drop"):
            continue
        item = board.pieces[number]
        card = view.card(item)
        rating = aims.values.ratings[card]
        if number not in goals:
            goals[number] = _goal_for(aims, card)
        goal = goals[number]
        if goal is not None and verb in ("equip", "stow"):
            gain = _for_quest(aims, goal, item, board.pieces[target] if verb == "equip" else None)
        elif verb == "stow" or (not item.face_up and card.price > spare and verb != "use"):
            continue
        elif verb == "use":
            gain = rating.worth + 1 - card.price * (0.5 if card.price <= spare else 1.0)
        elif verb == "place":
            gain = rating.worth * _exposure(aims, board.sites[target])
        else:
            bearer = board.pieces[target]
            # What only helps an attack waits for a character that is revealed in battle.
            waits = rating.might[False] < rating.might[True] / 2 and len(aims.view.hand) > 1
            site = board.sites[bearer.site]
            gain = 0 if waits else rating.worth * _exposure(aims, site) + 0.1 * bearer.card.cs
        if gain > best_gain:
            best, best_gain = action, gain
    return best


def _goal_for(aims: Aims, card: Card) -> Carry | None:
    return next((goal for goal in aims.carry if goal.accepts(aims.board, aims.seat, card)), None)


def _exposure(aims: Aims, site: Site) -> float:
    return aims.worth(site) / (10 + 5 * len(site.items))


def _for_quest(aims: Aims, goal: Carry, item: Piece, bearer: Piece | None) -> float:
    """The gain from giving the item to `bearer` or, without one, from stowing it."""
    board, seat = aims.board, aims.seat
    posts = [site.index for site in goal.place.controlled(board, seat)]
    if any(goal.met(board, quest) for quest in board.players[seat].quests):
        return 0.0
    if bearer is None:
        return 50.0 if posts and item.site not in posts else 0.0
    return 50.0 + bearer.card.cs + 50 * (bearer.site in posts)


def arm(aims: Aims, actions: list[Action]) -> Action:
    board = aims.board
    spare = board.players[aims.seat].gold - aims.savings

    def gain(action: Action) -> float:
        if action == DONE:
            return 0.0
        item, site = board.pieces[action[1]], board.sites[board.pieces[action[2]].site]
        card = aims.view.card(item)
        if not site.has_foes(aims.seat) or (not item.face_up and card.price > spare):
            return -1.0
        return aims.values.ratings[card].might[board.turn == aims.seat]

    return max(actions, key=gain)


def prepare_item(wants: Wants, actions: list[Action]) -> Action:
    numbered, ratings = wants.board.catalogue.numbered, wants.values.ratings
    packs = [action for action in actions if action[0] == "pack"]
    if packs:
        return max(packs, key=lambda action: keepsake(wants, numbered[action[1]]))
    drops = [action for action in actions if action[0] == "drop"]
    held = [keepsake(wants, card) for card in wants.view.hand if card.type == "item"]

    def loss(action: Action) -> float:
        card = wants.view.card(wants.board.pieces[action[1]])
        return 100.0 if wants.keeps(card) else ratings[card].worth

    worst = min(drops, key=loss, default=None)
    return worst if worst is not None and loss(worst) + 1 < max(held) else DONE


def build(aims: Aims, actions: list[Action], spare: int) -> Action:
    board, seat = aims.board, aims.seat
    lands = board.friendly(seat)
    works = [site.structure for site in lands if site.structure is not None]
    best, best_gain = DONE, 0.0
    for action in actions[1:]:
        card = board.catalogue.numbered[action[1]]
        wanted = any(
            goal.accepts(board, seat, card)
            and goal.count > sum(goal.accepts(board, seat, aims.view.card(each)) for each in works)
            for goal in aims.build
        )
        free = any(site.structure is None for site in lands)
        if wanted and (free or aims.keeps(card)):
            gain = 100.0 - card.price - 2 * card.construction
        elif free and card.price <= spare:
            gain = aims.values.ratings[card].worth + 3 - 0.5 * card.price
        else:
            continue
        if gain > best_gain:
            best, best_gain = action, gain
    return best


def building_site(aims: Aims, actions: list[Action]) -> Action:
    def safety(action: Action) -> tuple[bool, float]:
        site = aims.board.sites[action[1]]
        return site.structure is None, aims.worth(site) + 4 * len(site.force(aims.seat))

    return max(actions, key=safety)


def keep_or_raze(aims: Aims, actions: list[Action]) -> Action:
    """Raze what is of no use, and a prize that one guard could not keep from its builder."""
    keep, raze = actions
    site = aims.board.sites[keep[1]]
    assert site.structure is not None
    card = aims.view.card(site.structure)
    worth = aims.values.ratings[card].worth
    unguarded = len(site.characters) < 2 and worth > 8 and not aims.keeps(card)
    return raze if worth <= 0 or unguarded else keep


def optional_goal(board: Board, actions: list[Action]) -> Action:
    collect = actions[-1]
    quest = board.pieces[collect[1]]
    worth = sum([effect.worth * effect.amount for effect in quest.card.reward], 0.0)
    return collect if worth >= price_of(board, quest) else DONE


def keepsake(wants: Wants, card: Card) -> float:
    """How much the bot would like to keep a card in hand."""
    if wants.keeps(card):
        return 100.0
    worth = wants.values.ratings[card].worth - 0.6 * card.price + 2 * card.legendary
    return worth + 2 * (card.type == "character")

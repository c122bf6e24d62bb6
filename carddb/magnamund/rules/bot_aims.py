"""What the quests on the table make worth doing: the bot's own, and spoiling its rivals'."""

from bot_values import *

# What it costs to tie a character to a location.
GUARD = 6
# Beyond this, gold is better spent than kept.
RICHES = 25
# From this round on, the bot grows impatient.
LATE = 14


@dataclass(eq=False)
class Aims:
    """Made for one decision. The lists have a number for each location."""

    me: Player
    # Of holding it, or of taking it from whoever does, and the part of that which spoils a quest.
    worths: list[float]
    spoils: list[float]
    kill_bonus: float = 0.0
    savings: int = 0
    # Goals that are not yet met, but every goal of carrying.
    gathers: list[Aim] = field(default_factory=list)
    builds: list[Aim] = field(default_factory=list)
    carries: list[Aim] = field(default_factory=list)

    def of(self, site: Card) -> float:
        return self.worths[site.place]

    def guards_wanted(self, site: Card) -> int:
        """A lone guard falls to any lone attacker, so what matters gets more. Home has walls."""
        is_building = site.structure is not None and site.structure.face_down
        spare = int(max(self.of(site) / 27 - 0.85 * (site is self.me.home), 0.0))
        return min(3, 1 + spare + is_building)

    def save_for(self, price: int) -> None:
        if price > self.savings:
            self.savings = max(self.savings, price - income_of(self.me))

    def pursue(self, quest: Card) -> None:
        me, is_ready = self.me, True
        # Until the last card, a whole army and a full pouch do more than haste.
        weight = 0.25 if quest.side or me.quest_deck else 0.9
        if not quest.side:
            weight += min(max(me.gold - RICHES, 0) / 10 + max(game.round - LATE, 0) / 6, 5)
        for goal in quest.goals:
            aim = goal.aim
            if need := need_of(goal, me) * weight:
                for site in game.sites:
                    if aim.names(site, me):
                        self.worths[site.place] += need
            if goal.carry:
                self.carries.append(aim)
            if not goal.is_met(quest):
                is_ready = is_ready and goal.hold is not None and aim.controlled(me) >= aim.count
                self.work_for(goal, weight)
        # The next income comes before the next check, so only the rest must be put by.
        if is_ready:
            self.save_for(price_of_quest(quest))

    def work_for(self, goal: Goal, weight: float) -> None:
        me, aim = self.me, goal.aim
        if goal.win_duels:
            self.kill_bonus += 8 * weight
        elif goal.capture:
            for site in game.sites:
                if site.last_holder and site.last_holder is not me:
                    self.worths[site.place] += 5 * weight
        elif goal.gather:
            self.gathers.append(aim)
        elif goal.build:
            self.builds.append(aim)
        if not aim.card:
            return
        for site in game.sites:
            # Its own structure cannot be built twice, so it must be guarded or won back.
            if site.structure and knows(me, site.structure) and site.structure.id == aim.card:
                self.worths[site.place] += 28 * weight
        for card in me.hand + me.backpack:
            is_unpaid = card.face_down or not card.in_play
            if card.price > me.gold and is_unpaid and card.id == aim.card:
                self.save_for(card.price)

    def spoil(self, quest: Card, rival: Player) -> None:
        weight = 0.1 if rival.quest_deck else 0.3
        for goal in quest.goals:
            aim, need = goal.aim, need_of(goal, rival) * weight
            if need == 0.0 and goal.build is None:
                continue
            for site in game.sites:
                if (site.holder is rival or aim.location) and aim.names(site, rival):
                    self.spoils[site.place] += need
                if goal.build and site.holder is rival and site.structure:
                    self.spoils[site.place] += (12 if aim.card else 8) * weight


def need_of(goal: Goal, player: Player) -> float:
    """How much each location that counts toward it matters."""
    aim = goal.aim
    need = 10.0 if aim.location or aim.home or aim.terrain else 5.0
    if goal.is_about_land():
        return need + 3 * (abs(aim.controlled(player) - aim.count) <= 1)
    return 0.0 if aim.is_anywhere() else need


def aims_of(me: Player) -> Aims:
    aims = Aims(me, [0.0] * len(game.sites), [0.0] * len(game.sites))
    for quest in me.quests:
        aims.pursue(quest)
    for rival in players:
        for quest in rival.quests:
            if rival is not me and not quest.side:
                aims.spoil(quest, rival)
    spite = 1 + 0.85 / (len(players) - 1)
    for site in game.sites:
        worth = 2.2 * site.income + 2.4 * site.army + 1.2 * worth_of(site) - GUARD
        if works := site.structure:
            worth += float(works.stake) if works.face_down else worth_of(works)
        if site.holder and site.holder is not me:
            worth *= spite
        aims.worths[site.place] += worth + aims.spoils[site.place]
    return aims


def keepsake(me: Player, card: Card) -> float:
    """How much the bot would like to keep a card in hand."""
    if quest_names(me, card.id):
        return 100.0
    return worth_of(card) - 0.6 * card.price + 4 * (card.legendary + (card.type == CHARACTER))

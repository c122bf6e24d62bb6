"""The bot's plan for the rest of its turn: which characters to play and to move, and where."""

from bot_aims import *

# What a coin costs the plan. One spent on playing buys a character; one spent on moving is gone.
PLAY_COIN = 0.45
MOVE_COIN = 0.8
IDLE_GOLD = 12


@dataclass(eq=False)
class Recruit:
    """A card in hand, or a character that can be spared from where it stands."""

    who: Card
    unit: Unit
    swiftness: int = 0
    # What is given up at the location that it leaves.
    loss: float = 0.0
    # For the location that was last looked at: its gold, and how much the plan minds sending it.
    cost: int = 0
    burden: float = 0.0
    heading: Card | None = None


@dataclass(eq=False)
class Raid:
    goal: Card
    party: list[Recruit]
    promise: float


def keenness(card: Card) -> float:
    return rating(card).attacker.might - rating(card).defender.might


@dataclass(eq=False)
class Plan:
    aims: Aims
    purse: int
    room: int
    # Gold matters less the more there is.
    thrift: float
    # With this, planning stops at the first card to be played, or the first character to be moved.
    wants: str
    first: Recruit | None = None
    recruits: list[Recruit] = field(default_factory=list)
    sent: list[Recruit] = field(default_factory=list)

    def enlist(self) -> None:
        me = self.aims.me
        for card in me.hand:
            if self.room and card.type == CHARACTER:
                self.recruits.append(Recruit(card, card_unit(card, True)))
        for site in game.sites:
            if site.holder is me and len(site.characters) > 1 and not has_foes(site, me):
                spare = len(site.characters) - self.aims.guards_wanted(site)
                if spare > 0:
                    # Those who are better at attack than at defence go first.
                    for each in sorted(self.free(site), key=lambda one: -keenness(one))[:spare]:
                        self.recruits.append(
                            Recruit(each, unit_of(me, each, True), swiftness(each))
                        )
        if self.purse >= IDLE_GOLD and not room_of(me):
            self.uproot()

    def uproot(self) -> None:
        """With a full army and gold to burn, even a guard may leave for something better."""
        me, spared = self.aims.me, [each.who for each in self.recruits]
        found: list[Recruit] = []
        for site in lands_of(me):
            free = [each for each in self.free(site) if each not in spared]
            if free and not has_foes(site, me):
                guards = sum(each not in spared for each in site.characters)
                loss = self.aims.of(site) * (0.7 if guards == 1 else 0.2)
                found.append(Recruit(free[0], unit_of(me, free[0], True), swiftness(free[0]), loss))
        self.recruits.extend(sorted(found, key=lambda each: each.loss - each.unit.might)[:3])

    def free(self, site: Card) -> list[Card]:
        own = force_at(site, self.aims.me)
        return [each for each in own if not (each.face_down or each.moved or self.is_posted(each))]

    def is_posted(self, character: Card) -> bool:
        """Whether a goal needs it to stay."""
        me = self.aims.me
        for aim in self.aims.gathers:
            if not aim.is_anywhere() and aim.names(character.site, me):
                return aim.gathers(character, me)
        return any(item.id == aim.card for item in character.gear for aim in self.aims.carries)

    def can_send(self, recruit: Recruit, site: Card) -> bool:
        """It notes the cost in the recruit too."""
        card = recruit.who
        if card.site:
            recruit.cost = max(fare(card, site) - recruit.swiftness, 0)
        else:
            recruit.cost = play_cost(self.aims.me, card, site)
        coin = MOVE_COIN if card.site else PLAY_COIN
        recruit.burden = recruit.cost * coin * self.thrift + 0.7 + recruit.loss
        return recruit.cost <= self.purse and (
            card.site is not site if card.site else self.room > 0
        )

    def send(self, recruit: Recruit, site: Card) -> None:
        self.can_send(recruit, site)
        self.purse -= recruit.cost
        self.room -= recruit.who.site is None
        self.recruits.remove(recruit)
        self.sent.append(recruit)
        recruit.heading = site
        if self.first is None and self.wants == ("move" if recruit.who.site else "play"):
            self.first = recruit

    def assemble(self, aim: Aim) -> None:
        me = self.aims.me
        sites = [site for site in game.sites if aim.controls(site, me)]
        if not sites:
            return
        site = max(sites, key=lambda each: len(each.characters))
        here = sum(aim.gathers(each, me) for each in force_at(site, me))
        able = [
            one for one in self.recruits if aim.gathers(one.who, me) and self.can_send(one, site)
        ]
        for recruit in sorted(able, key=lambda each: each.cost):
            if here < aim.count and self.can_send(recruit, site):
                self.send(recruit, site)
                here += 1

    def raid(self) -> None:
        me = self.aims.me
        raids: list[Raid] = []
        for site in game.sites:
            if self.recruits and (not site.characters or has_foes(site, me)):
                if raid := self.best_raid(site):
                    raids.append(raid)
        while raids and self.recruits and self.first is None:
            first_look = max(raids, key=lambda each: each.promise)
            raids.remove(first_look)
            if raid := self.best_raid(first_look.goal) if self.sent else first_look:
                for recruit in raid.party:
                    self.send(recruit, raid.goal)

    def best_raid(self, site: Card) -> Raid | None:
        if site.characters:
            able = [each for each in self.recruits if self.can_send(each, site)]
            return self.best_attack(site, able) if able else None
        # An empty location falls to anyone.
        best: Recruit | None = None
        for each in self.recruits:
            if self.can_send(each, site) and (best is None or each.burden < best.burden):
                best = each
        if best is None or best.burden >= self.aims.of(site):
            return None
        return Raid(site, [best], (self.aims.of(site) - best.burden) / (best.cost + 4))

    def best_attack(self, site: Card, able: list[Recruit]) -> Raid | None:
        """Of each recruit alone, and of the strongest and the cheapest parties of each size."""
        me = self.aims.me
        mine, foes = units_at(me, site, me, True), units_at(me, site, None, False)
        unaided = self.outcome(site, mine, foes) if mine else 0.0
        parties = [[each] for each in able]
        if len(able) > 1:
            strong = sorted(able, key=lambda each: -each.unit.might)
            cheap = sorted(strong, key=lambda each: each.cost)
            for size in range(2, min(len(foes) + 2 - len(mine), len(able)) + 1):
                parties.append(strong[:size])
                parties.append(cheap[:size])
        best: Raid | None = None
        most = 0.0
        for party in parties:
            cost = sum(each.cost for each in party)
            if cost <= self.purse and sum(each.who.site is None for each in party) <= self.room:
                force = mine.copy()
                for each in party:
                    insert_unit(force, each.unit)
                gain = (
                    self.outcome(site, force, foes) - unaided - sum(each.burden for each in party)
                )
                if gain > most:
                    best, most = Raid(site, party, gain / (cost + 4)), gain
        return best

    def outcome(self, site: Card, force: list[Unit], foes: list[Unit]) -> float:
        battle, worth = forecast(force, foes), self.aims.of(site)
        # Defenders can answer, so a win on paper is not yet a win.
        takes = battle.takes * 0.8
        # Even a contested location gives its rival nothing.
        spoiling = 0.15 * worth + 0.6 * self.aims.spoils[site.place]
        fighting = battle.trade + battle.kills * self.aims.kill_bonus
        return takes * worth + (battle.stays - takes) * spoiling + fighting

    def guards_at(self, site: Card) -> int:
        coming = sum((each.heading is site) - (each.who.site is site) for each in self.sent)
        return len(site.characters) + coming

    def garrison(self) -> None:
        """Spend what is left on a guard, keeping a card and a place in the army for an answer."""
        me = self.aims.me
        cards = [each for each in self.recruits if each.who.site is None]
        held = [site for site in lands_of(me) if not has_foes(site, me)]
        if not cards or not held or not self.room:
            return
        cards.sort(key=lambda each: -self.use_at_home(each.who))
        site = max(held, key=lambda each: self.aims.of(each) / (self.guards_at(each) + 0.5))
        is_exposed = self.guards_at(site) < self.aims.guards_wanted(site)
        for recruit in cards:
            card = recruit.who
            plenty = recruit is not cards[-1] and self.room > 1 and self.purse >= card.price + 2
            if self.can_send(recruit, site) and (is_exposed or plenty or self.is_gathered(card)):
                self.send(recruit, site)
                return

    def is_gathered(self, card: Card) -> bool:
        return any(
            aim.is_anywhere() and aim.gathers(card, self.aims.me) for aim in self.aims.gathers
        )

    def use_at_home(self, card: Card) -> float:
        return worth_of(card) - keenness(card) + (20 - 2 * card.price) * self.is_gathered(card)

    def survive(self) -> None:
        """A player without land must play a character."""
        me = self.aims.me
        site = min(game.sites, key=lambda each: len(foes_at(each, me)))
        able = [one for one in self.recruits if one.who.site is None and self.can_send(one, site)]
        if able:
            self.send(min(able, key=lambda each: each.cost), site)


def plan_for(aims: Aims, wants: str) -> Plan:
    """`wants` is "play", "move", or "" for the whole of it but the guards."""
    me, has_land = aims.me, land_count(aims.me) > 0
    purse = max(me.gold - aims.savings, 0) if has_land else me.gold
    room = 0 if wants == "move" else room_of(me)
    plan = Plan(aims, purse, room, 1.0 if purse < IDLE_GOLD else 0.6, wants)
    plan.enlist()
    for aim in aims.gathers:
        if not aim.is_anywhere():
            plan.assemble(aim)
    plan.raid()
    if wants == "play" and plan.first is None:
        plan.garrison()
        if not has_land and not me.played_character:
            plan.survive()
    return plan

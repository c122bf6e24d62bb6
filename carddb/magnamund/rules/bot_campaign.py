"""The bot's plan for the rest of its turn: which characters to play and to move, and where."""

from bot_aims import *

# What a coin costs the plan. One spent on playing buys a character; one spent on moving is gone.
PLAY_COIN = 0.85
MOVE_COIN = 1.3
IDLE_GOLD = 10


@dataclass(eq=False)
class Recruit:
    """A card in hand, or a character that can be spared from where it stands."""

    who: Card
    unit: Unit
    swiftness: int = 0
    # What is given up at the location that it leaves.
    loss: float = 0.0
    # For the location that was last looked at.
    cost: int = 0
    heading: Card | None = None


@dataclass(eq=False)
class Party:
    """Recruits that go together: their gold, and how much the plan minds sending them."""

    members: list[Recruit]
    units: list[Unit]
    cost: int
    burden: float


@dataclass(eq=False)
class Raid:
    goal: Card
    party: Party
    promise: float


def keenness(card: Card) -> float:
    return rating(card).attacker.might - rating(card).defender.might


@dataclass(eq=False)
class Campaign:
    aims: Aims
    purse: int
    room: int
    # Gold matters less the more there is.
    thrift: float
    recruits: list[Recruit] = field(default_factory=list)
    sent: list[Recruit] = field(default_factory=list)
    # Most locations cost the same to reach, so the parties are kept until the `tariff` differs.
    tariff: int = -1
    parties: list[Party] = field(default_factory=list)

    def enlist(self) -> None:
        me = self.aims.me
        for card in me.hand:
            if self.room and card.type == CHARACTER:
                self.recruit(Recruit(card, card_unit(card, True)))
        for site in game.sites:
            if site.holder is me and len(site.characters) > 1 and not has_foes(site, me):
                spare = len(site.characters) - self.aims.guards_wanted(site)
                if spare > 0:
                    # Those who are better at attack than at defence go first.
                    for each in sorted(self.free(site), key=lambda one: -keenness(one))[:spare]:
                        self.recruit(Recruit(each, unit_of(me, each, True), swiftness(each)))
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
                loss = self.aims.of(site) * (0.9 if guards == 1 else 0.07)
                found.append(Recruit(free[0], unit_of(me, free[0], True), swiftness(free[0]), loss))
        for recruit in sorted(found, key=lambda each: each.loss - each.unit.might)[:3]:
            self.recruit(recruit)

    def recruit(self, recruit: Recruit) -> None:
        """The strongest stays first."""
        might = recruit.unit.might
        self.recruits.insert(sum(each.unit.might >= might for each in self.recruits), recruit)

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
            is_ambush = site.holder is not self.aims.me and len(site.characters) > 0
            recruit.cost = play_cost(self.aims.me, card, site) + (is_ambush and rating(card).bluffs)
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
        self.tariff = -1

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
        raids: list[Raid] = []
        for site in game.sites:
            if not site.characters and (raid := self.best_raid(site)):
                raids.append(raid)
        for site in game.sites:
            if has_foes(site, self.aims.me) and (raid := self.best_raid(site)):
                raids.append(raid)
        while raids and self.recruits:
            first_look = max(raids, key=lambda each: each.promise)
            raids.remove(first_look)
            if raid := self.best_raid(first_look.goal) if self.sent else first_look:
                for recruit in raid.party.members:
                    self.send(recruit, raid.goal)

    def burden(self, recruit: Recruit) -> float:
        coin = MOVE_COIN if recruit.who.site else PLAY_COIN
        return recruit.cost * coin * self.thrift + recruit.loss

    def muster(self, site: Card) -> None:
        """For an empty location, whoever is missed least. For any other, smaller parties first."""
        me, is_empty = self.aims.me, not site.characters
        tariff = 4 * toll_at(site, me) + 2 * is_hostile(site, me) + is_empty
        if tariff == self.tariff and site.holder is not me:
            return
        self.tariff = -1 if site.holder is me else tariff
        self.parties.clear()
        able = [each for each in self.recruits if self.can_send(each, site)]
        if is_empty and able:
            self.add_party([min(able, key=lambda each: self.burden(each))])
            return
        # One that is no stronger than an earlier one, and no cheaper, need not go alone.
        cheap: list[Recruit] = []
        for each in able:
            at = sum(other.cost <= each.cost for other in cheap)
            if at == 0 or self.burden(each) < self.burden(cheap[0]):
                self.add_party([each])
            cheap.insert(at, each)
        for size in range(2, len(able) + 1):
            self.add_party(able[:size])
            if not self.add_party(cheap[:size]) and len(self.parties[-1].members) < size:
                return

    def add_party(self, members: list[Recruit]) -> bool:
        cost = sum(each.cost for each in members)
        if cost > self.purse or sum(each.who.site is None for each in members) > self.room:
            return False
        party = Party(members, [], cost, sum(self.burden(each) for each in members))
        for each in members:
            insert_unit(party.units, each.unit)
        self.parties.append(party)
        return True

    def best_raid(self, site: Card) -> Raid | None:
        self.muster(site)
        if not self.parties:
            return None
        me, worth, best = self.aims.me, self.aims.of(site), self.parties[0]
        if not site.characters:
            # It can be taken back as easily.
            gain = 0.45 * worth - best.burden
            return Raid(site, best, gain / (best.cost + 6.5)) if gain > 0 else None
        mine, foes = units_at(me, site, me, True), units_at(me, site, None, False)
        # Even a contested location gives its rival nothing, and a win on paper is not yet a win.
        staying = 0.15 * worth + 0.75 * self.aims.spoils[site.place]
        taking, killing = 0.95 * (worth - staying), self.aims.kill_bonus + 2
        unaided, most = forecast(mine, foes, taking, staying, killing) if mine else 0.0, 0.0
        for party in self.parties:
            if len(party.members) > max(len(foes) + 2 - len(mine), 1):
                break
            force = party.units.copy() if mine else party.units
            for unit in mine:
                insert_unit(force, unit)
            gain = forecast(force, foes, taking, staying, killing) - unaided - party.burden
            if gain > most:
                best, most = party, gain
        return Raid(site, best, most / (best.cost + 2)) if most > 0 else None

    def guards_at(self, site: Card) -> int:
        coming = sum((each.heading is site) - (each.who.site is site) for each in self.sent)
        return len(site.characters) + coming

    def garrison(self) -> None:
        """Spend what is left on guards, keeping a card and a place in the army for an answer."""
        me = self.aims.me
        cards = [each for each in self.recruits if each.who.site is None]
        held = [site for site in lands_of(me) if not has_foes(site, me)]
        if not cards or not held or not self.room:
            return
        cards.sort(key=lambda each: -self.use_at_home(each.who))
        site = self.neediest(held)
        for recruit in cards:
            card = recruit.who
            is_exposed = self.guards_at(site) < self.aims.guards_wanted(site)
            plenty = recruit is not cards[-1] and self.room > 2 and self.purse >= card.price + 13
            if self.can_send(recruit, site) and (is_exposed or plenty or self.is_gathered(card)):
                self.send(recruit, site)
                site = self.neediest(held)

    def neediest(self, held: list[Card]) -> Card:
        return max(held, key=lambda each: self.aims.of(each) / (self.guards_at(each) + 0.5))

    def is_gathered(self, card: Card) -> bool:
        return any(
            aim.is_anywhere() and aim.gathers(card, self.aims.me) for aim in self.aims.gathers
        )

    def use_at_home(self, card: Card) -> float:
        for_quest = (20 - 2 * card.price) * self.is_gathered(card)
        return worth_of(card) - 0.3 * keenness(card) + for_quest

    def survive(self) -> None:
        """A player without land must play a character."""
        me = self.aims.me
        site = min(game.sites, key=lambda each: len(foes_at(each, me)))
        able = [one for one in self.recruits if one.who.site is None and self.can_send(one, site)]
        if able:
            self.send(min(able, key=lambda each: each.cost), site)


def purse_of(aims: Aims) -> int:
    return max(aims.me.gold - aims.savings, 0) if land_count(aims.me) else aims.me.gold


def campaign_for(aims: Aims, may_play: bool) -> Campaign:
    """Its raids and its quest's needs, but no guards."""
    me, purse = aims.me, purse_of(aims)
    thrift = 1.0 if purse < RICHES else 0.45
    campaign = Campaign(aims, purse, room_of(me) if may_play else 0, thrift)
    campaign.enlist()
    for aim in aims.gathers:
        if not aim.is_anywhere():
            campaign.assemble(aim)
    # Nobody moves for less than their price, and only a discount at home plays them for less.
    if any(each.who.price - each.swiftness <= campaign.purse for each in campaign.recruits):
        campaign.raid()
    return campaign

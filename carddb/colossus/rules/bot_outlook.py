"""For the bot: what cards are worth, how the two races stand, and what an attack would gain.

One point is about one Locus Point. Worths are to the bot's own player unless it says otherwise.
"""

from attacks import *

WIN = 40.0
# The worth of a face-down Gem to its owner, by how many more they need.
GEM_WORTH = [9.0, 3.6, 2.4, 1.6, 1.1, 0.8]


def stats_worth(stats: Change) -> float:
    return 0.4 * stats.attack + 0.42 * stats.defence + 0.4 * stats.crush + 0.1 * stats.capture


def effect_worth(effect: Effect) -> float:
    if effect.give:
        return abs(stats_worth(effect.give))
    cards = 1.3 * effect.draw + 0.45 * effect.seek + effect.discard + 0.5 * effect.refresh
    decks = 0.5 * effect.crush + 0.3 * (effect.quake + effect.mend) + 2.5 * effect.conceal
    return cards + decks + 0.9 * effect.damage + 3.8 * effect.destroy + 2.4 * effect.recall or 1.6


def worth(card: Card) -> float:
    """Whatever the position."""
    total = 0.4 * (card.attack + card.crush) + 0.42 * card.defence + 0.1 * card.capture
    for ability in card.abilities:
        if ability.soar or ability.fleet or ability.locus_trick:
            total += 0.7 * ability.soar + 0.3 * ability.fleet
            continue
        gain = sum(effect_worth(effect) for effect in ability.do) * (2.0 if ability.each else 1.0)
        if ability.boost:
            gain = abs(stats_worth(ability.boost)) * (2.5 if ability.each else 1.0)
        elif ability.activate:
            gain = max(gain - 0.5 * ability.activate.cost, 0.3) * 0.7
        else:
            gain *= how_often(ability.when) * (0.6 if card.type == FOLLOWER else 1.0)
        total += gain * (0.6 if ability.if_ else 1.0)
    return total


def how_often(moment: str) -> float:
    if moment == "attacks" or moment == "blocks":
        return 1.5
    return 0.6 if moment == "destroyed" else 2.5 if moment == "end_phase" else 1.0


def gems_in(cards: Sequence[Card]) -> int:
    return sum(card.type == GEM for card in cards)


def crushing(player: Player, count: int) -> float:
    """What that player loses with this many cards of their Deck."""
    left = len(player.deck) - count
    if count <= 0:
        return 0.0
    # Their own draw takes the last card.
    return WIN if left <= 1 else count * (0.3 + 5 / (left + 3))


def battle(one: Card, stats: Change, other: Card) -> float:
    """To the owner of `one`, if it has those stats."""
    kills = is_lethal(other.damage + stats.attack, other.stats.defence)
    dies = is_lethal(one.damage + other.stats.attack, stats.defence)
    return (worth(other) if kills else 0.0) - (worth(one) if dies else 0.0)


@dataclass(eq=False)
class Outlook:
    me: Player
    rival: Player
    # Of the player's own cards that they have not seen, and a guess for the opposing Locus.
    gem_share: float = 0.0
    rival_share: float = 0.0
    # The face-down Gems that are still needed, and whether that is nearer than Deck Out.
    needed: int = 0
    racing: bool = False
    # Of one Gem more or fewer face down in each Locus.
    own_gem: float = 0.0
    rival_gem: float = 0.0

    def gem_chance(self, card: Card) -> float:
        if knows(self.me, card):
            return 1.0 if card.type == GEM else 0.0
        return self.gem_share if card.controller is self.me else self.rival_share

    def exposure(self, card: Card) -> float:
        """What its owner loses if that Locus card turns face up."""
        is_own = card.controller is self.me
        return (self.own_gem if is_own else self.rival_gem) * self.gem_chance(card)

    def blow(self, attacker: Card, stats: Change, kind: str, target: Card | None) -> float:
        """The worth of an unblocked attack to the attacker."""
        if target is None:
            more = 0.6 * any(ability.when == "crushes" for ability in attacker.abilities)
            return crushing(attacker.controller.next, stats.crush) + 0.15 * stats.capture + more
        if kind != "locus":
            return battle(attacker, stats, target) if on_field(target) else 0.0
        if not target.face_down:
            return 0.0
        return -1.5 if knows(self.me, target) and target.is_trick else self.exposure(target)

    def outcome(self) -> float:
        """The worth to the attacker of the attack as it stands."""
        attacker = game.attacker
        if attacker is None or not on_field(attacker):
            return 0.0
        kind = "target" if game.blocker else game.kind
        return self.blow(attacker, attacker.stats, kind, game.blocker or game.victim)

    def guard(self, card: Card) -> float:
        """The worth of having this Follower ON in the opponent's turn."""
        threats, own = self.rival.field, self.me.field
        if not threats or sum(each.on and each is not card for each in own) > len(threats):
            return 0.0
        hardest = max(each.stats.crush for each in threats)
        at_stake = max(crushing(self.me, hardest), self.own_gem * self.racing)
        prey = max(max(battle(each, each.stats, card) for each in threats), 0.0)
        return min(at_stake, WIN / 4) * (0.6 if self.racing else 0.1) + 0.4 * prey

    def charging(self, card: Card, change: Change) -> Change:
        """The stats that it will have once it attacks."""
        stats = card.stats.plus(change)
        for ability in card.abilities:
            if ability.when == "attacks" and boosts_itself(ability) and ability.holds(self.me):
                for effect in ability.do:
                    stats = stats.plus(effect.give or NO_CHANGE)
        for source in game.boosters:
            for ability in source.abilities:
                each = ability.each
                is_charge = each is not None and each.attacking and each.side != "opposing"
                is_own = ability.boost is not None and source.controller is self.me
                if is_own and is_charge and ability.holds(self.me):
                    stats = stats.plus(ability.boost)
        return stats

    def attack_worth(self, card: Card, change: Change) -> float:
        """Against keeping it ON, if the defender answers as well as they can."""
        stats = self.charging(card, change)
        best = max(self.blow(card, stats, "deck", None), 0.0)
        for other in self.rival.locus:
            best = max(best, self.exposure(other)) if other.face_down else best
        for other in self.rival.field:
            best = best if other.on else max(best, battle(card, stats, other))
        if able := blockers(card):
            waiting = sum(each.may_attack for each in self.me.field) - 1
            # Each blocker turns OFF, so with more attackers than blockers one gets through.
            opening = best * min(waiting / len(able), 1.0) * (0.7 if waiting >= len(able) else 0.2)
            best = min(best, min(battle(card, stats, each) for each in able) + opening + 0.8)
        return min(best, WIN) - self.guard(card)


def boosts_itself(ability: Ability) -> bool:
    return not (ability.target or ability.each) and all(each.give for each in ability.do)


def outlook_of(me: Player) -> Outlook:
    look, goal, in_hand = Outlook(me, me.next), options.complete, gems_in(me.hand)
    unseen, look.needed = len(me.deck), goal
    gems = me.gems_brought - in_hand - len(me.gems) - len(look.rival.captured) - gems_in(me.discard)
    for card in me.locus:
        if not knows(me, card):
            unseen += 1
        elif card.type == GEM:
            gems, look.needed = gems - 1, look.needed - card.face_down
    look.gem_share = min(max(gems, 0) / max(unseen, 1), 1.0)

    missing = look.needed + max(2 - len(me.gems), 0) - in_hand
    to_complete = max(float(look.needed), missing / max(1.5 * look.gem_share, 0.01))
    # By about how many cards of the opposing Deck go in a round.
    look.racing = to_complete < len(look.rival.deck) / (1 + 0.17 * me.crush_brought)
    look.own_gem = WIN / 2 if look.needed == 0 else 5.0
    if look.needed > 0:
        look.own_gem = GEM_WORTH[min(look.needed, 5)] * (1.0 if look.racing else 0.2)
    judge_rival_locus(look)
    return look


def judge_rival_locus(look: Outlook) -> None:
    shown = shown_gems = sure = doubtful = 0
    for card in look.rival.locus:
        if not knows(look.me, card):
            doubtful += 1
        else:
            shown, shown_gems = shown + 1, shown_gems + (card.type == GEM)
            sure += card.face_down and card.type == GEM
    # Someone who heaps Gems on the Colossus is not saving them for the Locus.
    hunch = 0.75 if len(look.rival.gems) * 2 <= len(look.rival.locus) + 1 else 0.45
    share = look.rival_share = (shown_gems + 4 * hunch) / (shown + 4)
    # The chance that just none, one, two... of the doubtful cards are Gems.
    chance = 1.0
    for _ in range(doubtful):
        chance *= 1 - share
    for gems in range(doubtful + 1):
        needed = options.complete - sure - gems
        # Doubled, because turning up a Gem also costs its owner the turn that set it.
        gain = 2 * GEM_WORTH[max(needed, 0)] if needed < len(GEM_WORTH) else 0.0
        look.rival_gem += chance * (gain + WIN / 3 * (needed <= 0))
        chance *= (doubtful - gems) / (gems + 1) * share / (1 - share)

"""What an ability or a reward can do: each effect's key, wording and behaviour."""

from board import *


def discard_at_random(cards: Pile, count: int) -> None:
    for _ in range(min(count, len(cards))):
        discard_card(cards[roll(len(cards)) % len(cards)])


class Effect(Phrases, least=1, most=1):
    """Effects"""

    def happen(self, ctx: Context) -> None: ...

    text = wordings(
        "{gain,steal,draw,harry,plunder,fetch,recover,explore,hasten,slay,return,summon}",
        "{it} {heal,surge}",
        "{its} foe {harm}",
    )
    harm = wordings("{wound,weaken,disarm}")

    @says("gain {gain} {{gold}}")
    def gain(self, ctx: Context, gain: int) -> None:
        earn(ctx.you, gain)

    @says("take {steal} {{gold}} from the richest rival")
    def steal(self, ctx: Context, steal: int) -> None:
        victim = max(ctx.you.rivals, key=lambda rival: rival.gold)
        if taken := min(steal, victim.gold):
            spend(victim, taken)
            earn(ctx.you, taken)

    @says("draw {draw:card}", most=9)
    def draw(self, ctx: Context, draw: int) -> None:
        draw_cards(ctx.you, draw)

    @says("each rival discards {harry:card} at random", most=9)
    def harry(self, ctx: Context, harry: int) -> None:
        for rival in ctx.you.rivals:
            discard_at_random(rival.hand, harry)

    @says("each rival discards {plunder:backpack item} at random", most=9)
    def plunder(self, ctx: Context, plunder: int) -> None:
        for rival in ctx.you.rivals:
            discard_at_random(rival.backpack, plunder)

    @says("search your deck for the topmost {fetch:noun}, take it and shuffle")
    def fetch(self, ctx: Context, fetch: Kind) -> None:
        found = [card for card in ctx.you.deck if fetch.matches(card)]
        if found := [card for card in found if not is_barred(ctx.you, card)]:
            take_into_hand(found[-1], "deck")
        shuffle(ctx.you.deck)

    @says("return the topmost {recover:noun} in your discard pile to your hand")
    def recover(self, ctx: Context, recover: Kind) -> None:
        if found := [card for card in ctx.you.discard if recover.matches(card)]:
            take_into_hand(found[-1], "discard pile")

    @says("reveal {explore:new location}", most=9)
    def explore(self, ctx: Context, explore: int) -> None:
        for _ in range(explore):
            reveal_location(ctx.you)

    @says("add {hasten} progress to each unfinished structure you control", most=9)
    def hasten(self, ctx: Context, hasten: int) -> None:
        for site in lands_of(ctx.you):
            works = site.structure
            if works and works.holder is ctx.you and works.face_down:
                works.progress += hasten
                log(f"The works at {site} have {works.progress} progress.")

    @says("kill the cheapest face-up rival character here if its price is {slay} or less")
    def slay(self, ctx: Context, slay: int) -> None:
        shown = [each for each in foes_at(ctx.site, ctx.you) if not each.face_down]
        if victims := [each for each in shown if each.price <= slay]:
            min(victims, key=lambda victim: victim.price).die()

    @says("return {it} from your discard pile to your hand")
    def return_(self, ctx: Context) -> None:
        if ctx.character.pile is ctx.you.discard:
            take_into_hand(ctx.character, "discard pile")

    @says(
        "put {summon:inline}{if summon.type=location} into play",
        "put {summoned}{if summon.type=item} into your backpack, face up",
        "put {summoned} into play({if summon.type=character}|{if summon.type=structure}, finished,)"
        " at your starting location (if you do not control it, your oldest)",
        card=["character", "item", "structure", "location"],
        needs=True,
        brings=True,
        outside="quest_only",
    )
    def summon(self, ctx: Context, summon: str) -> None:
        """Put this quest-only card into play."""
        bring_in(ctx.you, summon)

    summoned = wordings(
        "{summon:a}{unless summon.legendary}",
        "{summon:the}{if summon.type=item}",
        "{summon:inline}",
    )

    @says("loses {wound} EP")
    def wound(self, ctx: Context, wound: int) -> None:
        ctx.foe.endurance -= wound
        log(f"{ctx.foe} loses {wound} EP and has {max(ctx.foe.endurance, 0)}.")

    @says("regains up to {heal} lost EP")
    def heal(self, ctx: Context, heal: int) -> None:
        fighter = ctx.character
        fighter.endurance = min(fighter.full_endurance, fighter.endurance + heal)
        log(f"{fighter} is healed to {fighter.endurance} EP.")

    @says("gets +{surge} CS for the rest of the duel")
    def surge(self, ctx: Context, surge: int) -> None:
        ctx.character.extra_skill += surge
        log(f"{ctx.character} gets +{surge} CS.")

    @says("gets −{weaken} CS for the rest of the duel")
    def weaken(self, ctx: Context, weaken: int) -> None:
        ctx.foe.extra_skill -= weaken
        log(f"{ctx.foe} gets -{weaken} CS.")

    @says("discards its cheapest weapon")
    def disarm(self, ctx: Context) -> None:
        if weapons := [item for item in ctx.foe.gear if item.weapon]:
            discard_card(min(weapons, key=lambda weapon: weapon.price))

    def is_for_duels(self) -> bool:
        return self.wound > 0 or self.surge > 0 or self.weaken > 0 or self.disarm

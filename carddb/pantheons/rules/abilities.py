"""An ability: what it gives or when it happens, with its conditions."""

from effects import *

ATTACKING = "attacking"
DEFENDING = "defending"
INTERCEPTING = "intercepting"
SEAFARING = "It needs no ship to cross the sea, and can attack ships."
SWIFT = "It attacks as if it always had a march token."
FORAGER = "It needs no upkeep."
ELUSIVE = "An attack by elusive units alone cannot be intercepted."


class Ability(Phrases):
    """Abilities"""

    name: str = says(about="A title, printed in bold.")
    produce: Stock | None = says("gain {produce} at the start of your turn")
    influence: int = says("you have +{influence} {{influence}}")
    combat: int = says("{helped} +{combat} {{combat}}", about="Combat value added in battle.")
    discount: Discount | None = says("your ({for:many}|cards) cost {discount} less to play")
    summon: Kind | None = says(
        "exploit this artifact to play {summon:one} without paying its {{power}}"
    )
    trait: str = says(
        "{trait=seafaring}**Seafaring.** <" + SEAFARING + ">",
        "{trait=swift}**Swift.** <" + SWIFT + ">",
        "{trait=forager}**Forager.** <" + FORAGER + ">",
        "{trait=elusive}**Elusive.** <" + ELUSIVE + ">",
        about="A rule that this unit is excused.",
        one_of=["seafaring", "swift", "forager", "elusive"],
    )
    when: str = says(
        "{when=played}when you play {this}",
        "{when=turn}at the start of your turn",
        "{fighter}whenever {this} ({when=wins}wins a battle|{when=sacks}helps to sack a place)",
        "{bystander}whenever you ({when=wins}win a battle|{when=sacks}sack a place)",
        "{when=destroyed}when {this} is ({if card.type=city|location}sacked"
        "|{unless card.type=city|location}destroyed)",
        about="The moment at which `do` happens.",
        one_of=["played", "turn", "wins", "sacks", "destroyed"],
    )
    act: list[Effect] = says(about="Played while you build and move.", fewest=1)
    battle: list[Effect] = says(about="Played in a battle of yours.", fewest=1)
    do: list[Effect] = says(fewest=1)
    to: Kind | None = says(about="Your cards that it helps in battle.")
    against: Kind | None = says(about="Only if one is on the other side.")
    for_: Kind | None = says(about="Your cards that are cheaper.")
    per: Kind | None = says("for each of your {per:many}")
    if_: Kind | None = says("you have ({if:one}|{if.count} or more {if:many})")
    behind: int = says("a rival leads you in {{influence}} ({behind=1}|by {behind} or more)")
    while_: str = says(
        about="Only in this part. Intercepting is defending too.",
        one_of=[ATTACKING, DEFENDING, INTERCEPTING],
    )

    text = wordings(
        "^{produce} [if {if,behind}].",
        "^{influence} [{per}] [while {if}].",
        "^{combat} [{per}] {occasion} [while {if,behind}].",
        "^({discount}|{summon}).",
        "{trait}",
        "^{when}[, if {if,behind}][, {do}].",
        "^{act/. ^}.",
        "**In battle:** ^{battle/. ^}.",
    )
    this = wordings(
        "this ({if card.type=location}special location|{unless card.type=location}{card.type})"
    )
    fighter = wordings("{if card.type=army|ship|monster|hero|leader}")
    bystander = wordings("{unless card.type=army|ship|monster|hero|leader}")
    helped = wordings(
        "your {other} {to:many} get",
        "{if card.type=leader}the card it leads gets",
        "{if card.type=terrain}its city gets",
        "{unless card.type=leader|terrain}{this} gets",
    )
    # A card does not help itself, and says so if it is of the kind that it helps.
    other = wordings(
        "{if card.type=army}({if to.type=army|unit}other|{unless to.type=army|unit})",
        "{if card.type=ship}({if to.type=ship|unit}other|{unless to.type=ship|unit})",
        "{if card.type=monster}({if to.type=monster|unit}other|{unless to.type=monster|unit})",
        "{if card.type=hero}({if to.type=hero|unit}other|{unless to.type=hero|unit})",
        "{if card.type=city}({if to.type=city}other|{unless to.type=city})",
        "{if card.type=location}({if to.type=location}other|{unless to.type=location})",
        "{unless card.type=army|ship|monster|hero|city|location}",
    )
    # A place only ever defends.
    occasion = wordings(
        "({if to.type=city|location}|{unless to}{if card.type=city|location|terrain})"
        "when attacked [by {against:many}]",
        "({if to}{unless to.type=city|location}"
        "|{unless to}{unless card.type=city|location|terrain})"
        "([when {while=defending}defending] [against {against:many}]"
        "|when {unless while=defending}{while} [{against:many}])",
    )

    def times(self, player: Seat) -> int:
        """How often it counts: never if a condition fails, and once for each of its `per`."""
        if self.if_ and self.if_.held_by(player) < self.if_.count:
            return 0
        if self.behind and max(each.influence for each in players) < player.influence + self.behind:
            return 0
        return self.per.held_by(player) if self.per else 1

    def bonus(self, source: Card, card: Card, role: str, foes: list[Card]) -> int:
        """What it adds to that card's combat value."""
        if self.to is None:
            if source is not card and source.host is not card:
                return 0
        elif source is card or not self.to.holds(card):
            return 0
        if self.while_ and role != self.while_ and (self.while_ != DEFENDING or role == ATTACKING):
            return 0
        if self.against and not any(self.against.holds(foe) for foe in foes):
            return 0
        return self.combat * self.times(source.controller)

    @property
    def effects(self) -> list[Effect]:
        return self.do or self.act or self.battle

    def is_possible(self, player: Seat) -> bool:
        return any(effect.is_possible(player) for effect in self.effects)


@dataclass(eq=False)
class Trigger:
    """An ability that has been set off, and waits to happen."""

    player: Seat
    card: Card
    ability: Ability


def react() -> None:
    """The abilities that have been set off happen: the current player's first."""
    if not game.triggered:
        return
    waiting = [t for each in starting_with(game.player) for t in game.triggered if t.player is each]
    game.triggered = []
    for trigger in waiting:
        if trigger.ability.is_possible(trigger.player):
            log(f"{trigger.player}'s {trigger.card} takes effect.")
            carry_out(trigger.player, trigger.card, trigger.ability)


def carry_out(player: Seat, card: Card, ability: Ability) -> None:
    """As much as can be done, in the order printed."""
    fired(card, ability.nth)
    for effect in ability.effects:
        if not effect.is_possible(player):
            continue
        aim = effect.aim
        if aim is None:
            effect.happen(player, None)
        elif aim.each:
            for target in effect.targets(player):
                # It may have gone down with its ship.
                if target.in_play:
                    effect.happen(player, target)
        else:
            ask(player, "choose")
            game.effect = effect
            effect.happen(player, choose(player, "choose", effect.targets(player)))
        react()

"""An ability: a boost, Guard, an event, a use or a Tactic's play. And the mistakes in one."""

from effects import *

EVENTS = ["turn", "captures", "arrives", "hits", "is-hit", "kills", "dies"]
TALENT_POINTS = 5


class Ability(Phrases):
    """Abilities"""

    name: str = says(about="A title, printed in bold.")
    boost: Change | None = says()
    guard: bool = says("**Guard.** <Your characters here without Guard cannot be attacked.>")
    when: str = says(
        "{when=turn}at the start of your turn",
        "{when=captures}when you capture ({if card.type=location}this Battlefield"
        "|{if card.type=plot}a Battlefield|a Battlefield with {carrier} there)",
        "{if card.type=item}{when=arrives}when you attach this Item",
        "when {anyone} ({when=arrives}enters play|{when=hits}hits|{when=is-hit}is hit"
        "|{when=kills}kills with an attack|{when=dies}is killed){set last=self}",
        about="The event that sets it off.",
        one_of=EVENTS,
    )
    use: bool = says("*Once on your turn:*")
    play: str = says(
        "{play=any-time}",
        "{play=attack}**Attack card.**",
        "{play=defense}Play when the user is attacked.",
        "{play=counter}Play in answer to an enemy Tactic.",
        about="When the Tactic may be played.",
        one_of=["any-time", "attack", "defense", "counter"],
    )
    who: Who | None = says()
    if_: Condition | None = says()
    per: Per | None = says()
    target: Who | None = says()
    do: list[Effect] = says(fewest=1)

    text = wordings(
        "{if card.type=tactic}{play} ^{choice}",
        "{if card.type=warrior|minion|item}({guard}|{use} ^{choice})",
        "{unless card.type=tactic}^{when}, [if {if}, ]{do/}.",
        "{unless card.type=tactic}^({who:get}|{itself} gets) {boost} [{per}]"
        " [against {if.against:one}] [{if:lasting}].",
    )
    choice = wordings("[if {if}, ][choose {target:one}{set chosen=yes}{set last=target}. ^]{do/}.")
    # The ability's own character, and the other side of the attack.
    carrier = wordings(
        "{if card.type=warrior}this Warrior",
        "{if card.type=minion}this Minion",
        "{if card.type=item}the bearer",
    )
    anyone = wordings(
        "{carrier}",
        "{if card.type=plot}one of your characters",
        "{if card.type=location}one of your characters here",
    )
    me = wordings(
        "{carrier}",
        "{after play=attack}the attacker",
        "{after play}the user",
        "{after when=arrives|hits|is-hit|kills|dies}that character",
    )
    whose = wordings(
        "{if last=self}its",
        "{if card.type=warrior}this Warrior's",
        "{if card.type=minion}this Minion's",
        "{if card.type=item}the bearer's",
        "{after play=attack}the attacker's",
        "{after play}the user's",
        "{after when=arrives|hits|is-hit|kills|dies}that character's",
    )
    itself = wordings("({if last=self}it|{me}){set last=self}")
    foe = wordings(
        "({after when=hits|kills}|{after play=attack})the defender",
        "({after when=is-hit}|{after play=defense})the attacker",
    )
    # A Plot lies at no location.
    here = wordings("{if card.type=plot}{after when}there", "here")

    def holds(self, ctx: Context) -> bool:
        return self.if_ is None or self.if_.holds(ctx)

    def is_usable(self, ctx: Context) -> bool:
        return self.holds(ctx) and (self.target is None or self.target.finds(ctx))

    def carry_out(self, source: Card, ctx: Context) -> None:
        fired(source, self.nth)
        for each in self.do:
            each.carry_out(ctx)


# ---- Cards that can be worded, but could never work as written ----


def check_card(card: Card) -> None:
    if card.type == WARRIOR and (total := sum(card.talents.values())) != TALENT_POINTS:
        message = f"A Warrior's talents add up to {TALENT_POINTS}, and these add up to {total}."
        refuse("talents", message, "Change a rank.")
    for talent in card.talents:
        check_talent(talent)
    if sum(ability.use or ability.play != "" for ability in card.abilities) > 1:
        refuse("abilities", "A card has one 'play' or 'use' at most.", "Join their 'do' lists.")
    if card.requires.warriors and card.requires.is_ not in ("", WARRIOR):
        refuse("requires", "Only Warriors can meet a Plot's requirement.", "Remove 'is'.")
    check_bounds(card.requires.corruption, "requires")
    for ability in card.abilities:
        check_ability(card, ability, f"abilities.{ability.nth}")


def check_talent(talent: str) -> None:
    if talent != talent.lower() or " " in talent or not talent:
        message = f"A talent is one word in lower case, and '{talent}' is not."
        refuse("talents", message, "Write it as you would write sorcery.")


def check_bounds(bounds: Bounds | None, place: str) -> None:
    if bounds and bounds.min is not None and not bounds.hold(bounds.min):
        refuse(place, "No corruption lies in this range.", "Swap 'min' and 'max'.")


def check_ability(card: Card, ability: Ability, place: str) -> None:
    has_self = card.type not in (PLOT, LOCATION) or ability.when not in ("", "turn", "captures")
    has_place = card.type != PLOT or ability.when not in ("", "turn")
    for who in [ability.who, ability.target] + [each.each for each in ability.do]:
        if who:
            check_bounds(who.corruption, place)
            if who.other and not has_self:
                message = "'other' cannot work here, since the ability has no character of its own."
                refuse(place, message, "Remove it.")
            if who.is_local and not has_place:
                refuse(place, "A Plot lies at no location.", "Say 'where: anywhere'.")
    if test := ability.if_:
        for kind in [test.self_, test.against]:
            check_bounds(kind.corruption if kind else None, place)
        if (test.command or test.invading) and not has_place:
            refuse(place, "A Plot lies at no location.", "Remove the condition.")
        if test.command and ability.boost and ability.boost.command:
            refuse(place, "Command cannot depend on Command.", "Boost another stat.")
    if card.type == LOCATION and ability.who and not ability.who.is_here:
        refuse(place, "A Location boosts only those who are here.", "Remove 'where'.")
    if card.type == WARRIOR and ability.when == "arrives":
        refuse(place, "A Warrior is in play from the start.", "Use another event, such as turn.")
    if ability.name.lower() == "attack card" and ability.play != "attack":
        refuse(place, "This would be printed as an attack card, but is none.", "Change its title.")
    for each in ability.do:
        if each.is_about_characters:
            check_effect(ability, each, f"{place}.do.{each.nth}")


def check_effect(ability: Ability, effect: Effect, place: str) -> None:
    who = effect.each or (ability.target if effect.to in ("", "target") else None)
    if effect.revive and not (who and who.killed and who.is_ == WARRIOR):
        fix = "Aim it at {is: warrior, killed: true}."
        refuse(place, "Only a killed Warrior can be revived.", fix)
    if who and who.killed and not effect.revive:
        refuse(place, "Nothing but 'revive' reaches a killed Warrior.", "Remove 'killed'.")
    if effect.banish and not (who and who.is_ == MINION):
        refuse(place, "Only a Minion can be banished.", "Aim it at {is: minion}.")
    if not effect.each and ability.when == ("kills" if effect.to == "foe" else "dies"):
        refuse(place, "That character is dead by then.", "Say whom, with 'each'.")

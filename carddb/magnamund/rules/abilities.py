"""An ability: one head word, which `who`, `for`, `if`, `per` and `do` may qualify."""

from effects import *

MOMENTS = ["arrives", "duel", "wins", "dies", "captures", "turn", "round_end", "used"]


class Boost(Phrases, least=1):
    """Boosts"""

    cs: int = says("{cs:+} CS", about="More Combat Skill.", least=-99)
    ep: int = says("{ep:+} EP", about="More Endurance Points.", least=-99)
    damage: int = says("({many}deal|deals) {damage} extra damage per hit")
    armour: int = says("({many}take|takes) {armour} less damage per hit (minimum 1)")

    scores = wordings("({many}get|gets) {cs,ep}")
    single = wordings("{scores}", "{damage}", "{armour}", "({many}get|gets) +0 CS{cs=0}{ep=0}")
    text = wordings(
        "{scores}, {damage} and {armour}", "{scores} and {damage,armour}", "{damage} and {armour}"
    )


class Hinder(Phrases, least=1):
    """Hindrances"""

    cs: int = says("−{cs} CS", about="Less Combat Skill for the foe.")
    ep: int = says("−{ep} EP", about="Less EP for the foe.")


class Ability(Phrases):
    """Abilities"""

    name: str = says(about="A title, printed in bold.")
    boost: Boost | None = says()
    hinder: Hinder | None = says()
    grouping: int = says(
        "**Grouping {grouping}.** <Up to {again grouping} copies may attack one target."
        " The leader gets {options.grouping_bonus:+} CS per helper.>",
        least=2,
        most=9,
    )
    income: int = says("+{income} {{gold}} income")
    upkeep: int = says(
        "**Upkeep.** In your Draw phase, pay {upkeep} {{gold}} or discard this card."
    )
    army: int = says("+{army} army limit")
    hand: int = says("+{hand} hand limit")
    swift: int = says("({many}cost|costs) {swift} {{gold}} less to move")
    toll: int = says("rivals pay {toll} {{gold}} more for each character they move here")
    discount: int = says("you pay {discount} {{gold}} less to play {pupils} face up here")
    when: str = says(about="The moment at which `do` happens.", one_of=MOMENTS)
    who: Who | None = says()
    for_: Kind = says()
    if_: Condition | None = says()
    per: Per | None = says()
    do: list[Effect] = says(fewest=1)

    text = wordings(
        "{unless card.type=location}{rule}",
        "{if card.type=location}<*If you control this:* >{rule}{needs_you}",
        "{if card.type=location}{rule}{needs_nobody}",
    )
    rule = wordings(
        "^{subject} ({boost:single} [{limits}]|{boost}|{hinders}|{swift}).",
        # At the end, the limits would seem to apply to the last change alone.
        "^{limits}, {subject} ({boost:single}|{boost}|{hinders}).",
        "You get ({income}|{army}|{hand}) [{per}] [while {if:state}].",
        "^({toll}|{discount}).",
        "{grouping}",
        "{upkeep}",
        "{if card.use=battle|deploy}{when=used}^[if {if:state},] {orders}.",
        "^{moment}[, if {if:state}], {orders}.",
        "When ({who:one}|{unless who}{own})"
        " ({when=duel}enters a duel|{when=wins}wins a duel|{when=dies}dies) [{if}], {orders}.",
    )
    moment = wordings(
        "{when=arrives}when {arrival}",
        "{when=captures}when you take control of"
        " ({if card.type=location}this|{if card.use=equip}its bearer’s"
        "|{if card.type=character}this character’s|{if card.type=structure}this structure’s"
        "|{unless card.use=equip}{if card.type=item|quest}this card’s) location",
        "{unless card.use=battle|deploy}{when=used}when this card is used",
        "{when=turn}at the start of your turn",
        "{when=round_end}at the end of each round",
    )
    arrival = wordings(
        "{if card.use=equip}this item is first equipped",
        "{if card.use=location}this item is placed",
        "{if card.type=structure}this structure is finished",
        "{if card.type=quest|location}this card is revealed",
        "{if card.type=character}({if card.quest_only}you gain this character as a reward, play it"
        "|{unless card.quest_only}you play this character) face up or reveal it",
    )
    orders = wordings(
        "{its} foe {do:harm}",
        # An effect with an "and", an "if" or a comma of its own would run into the next.
        "{unless do.fetch}{unless do.slay}{do}",
        "{do/; then }",
    )
    hinders = wordings("({many}give their foes|gives its foe) {hinder}")
    limits = wordings("{per} [{if}]", "{if}")
    pupils = wordings("{for:nouns}", "{unless for}characters")

    own = wordings("{if card.type=item}its bearer", "{unless card.type=item}this {card.type}")
    subject = wordings("{who:all}", "{unless who}{own}")
    many = wordings("{if who}{unless who.card.legendary}")
    bearer = wordings(
        "{if card.use=battle|deploy}your character",
        "{if card.use=equip}its bearer",
        "{unless card.use=battle|deploy|equip}this {card.type}",
    )
    # A plain "it", unless that could be taken for the item or for the foe.
    it = wordings(
        "{if card.use=battle}your character",
        "{unless card.type=item}{unless if.against}"
        "{unless do.wound}{unless do.weaken}{unless do.disarm}it",
        "{if who}that character",
        "{unless who}{own}",
    )
    its = wordings("{if card.use=battle}your character’s", "its")

    # Whether, on a location, it does nothing while that is contested or uncontrolled.
    needs_you = wordings(
        "{unless when=captures}({unless who.whose=any}|{if if.friendly}|{if if.rich}"
        "|{if per}{unless per.character.whose=any}"
        "|{if when}{unless do.wound}{unless do.surge}{unless do.weaken}{unless do.disarm})"
    )
    needs_nobody = wordings(
        "{if when=captures}",
        "{if who.whose=any}{unless if.friendly}{unless if.rich}"
        "({unless per}|{if per.character.whose=any})"
        "({unless when}|{if do.wound}|{if do.surge}|{if do.weaken}|{if do.disarm})",
    )

    def is_about(self, source: Card, character: Card) -> bool:
        return self.who.covers(source, character) if self.who else source.character is character

    def times(
        self, source: Card, character: Card | None, foe: Card | None = None, side: str = ""
    ) -> int:
        """How many times it counts just now: 0 when a condition fails."""
        if self.if_ is None and self.per is None:
            return 1
        ctx = ctx_for(source, character, foe, side)
        if self.if_ and not self.if_.holds(ctx):
            return 0
        return self.per.total(ctx) if self.per else 1

    def amount(self) -> int:
        """The number after its head word."""
        limits = self.army + self.hand
        return limits + self.income + self.upkeep + self.swift + self.toll + self.discount

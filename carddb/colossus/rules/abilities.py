"""An ability: a keyword, a boost, a moment or a price, with its conditions, targets and effects."""

from effects import *

MOMENTS = ["played", "arrives", "attacks", "blocks", "crushes", "destroyed", "exposed", "end_phase"]


class Price(Phrases):
    """Prices"""

    level: int = says("Level {level} {card.colour:icon}", about="The Gem Level.", least=0)
    cost: int = says("pay {cost} {{locus}}", about="Locus Points to pay.", least=0)
    off: bool = says("turn OFF{if card.type=follower}")
    sacrifice: bool = says("destroy this Follower{if card.type=follower}")

    text = wordings("{*/, }", "free")


class Ability(Phrases):
    """Abilities"""

    name: str = says(about="A title, printed in bold.")
    soar: bool = says("**Soar** <*(Only Followers with Soar can block it.)*>")
    fleet: bool = says("**Fleet** <*(It may attack or pay “turn OFF” on the turn it arrives.)*>")
    locus_trick: bool = says(
        "**Locus Trick** <*(If an attack turns it face up in your Locus, you may play it for 0"
        " {{locus}}.)*>"
    )
    boost: Change | None = says()
    when: str = says(
        "{if card.type=follower}when this Follower ({when=arrives}arrives|{when=attacks}attacks"
        "|{when=blocks}blocks|{when=crushes}hits the opposing Deck|{when=destroyed}is destroyed)",
        "{if card.type=gem}{when=arrives}when you set this Gem on your Colossus",
        "{lasts}{when=exposed}when an attack turns one of your Locus cards face up",
        "{lasts}{when=end_phase}in your End Phase",
        about="The moment at which `do` happens.",
        one_of=MOMENTS,
    )
    activate: Price | None = says()
    if_: Condition | None = says()
    target: Followers | None = says()
    each: Followers | None = says()
    do: list[Effect] = says(fewest=1)

    text = wordings(
        "{if card.type=follower}({soar}|{fleet})",
        "{if card.type=follower|action|snap}{locus_trick}",
        "^{lasts}({each:all} have|{unless each}{this} has) {boost} [while {if}].",
        "{if card.type=action|snap}{when=played}[*Play only if {if}.*] ^{orders}",
        "^{when}[, if {if}], {orders}",
        "{if card.type=colossus|follower}**^{activate}:** ^{orders} [*Use only if {if}.*]",
    )
    lasts = wordings("{if card.type=colossus|gem|follower}")
    this = wordings("{if card.type=follower}this Follower")
    orders = wordings("{do/, then }.")
    # The first effect names the Followers that all of them are about.
    them = wordings(
        "{unless each}{target:one}",
        "{unless target}{each:each}",
        "{after target}it",
        "{after each}each of them",
        "{itself}{after this}it",
        "{itself}{if card.type=follower}{if when=arrives|attacks|blocks|crushes}it",
        "{itself}{this}",
    )
    itself = wordings(
        "{unless target}{unless each}{unless when=destroyed}{unless activate.sacrifice}"
    )

    def holds(self, player: Seat) -> bool:
        return self.if_ is None or self.if_.holds(player)

    def reaches(self, source: Card) -> list[Card]:
        """Its `each`, or else the Follower that has it."""
        if self.each:
            return self.each.among(source.controller, source)
        return [source] if on_field(source) else []

    def subjects(self, source: Card, target: Card | None) -> list[Card]:
        return [target] if self.target and target else self.reaches(source)

    def aims(self) -> bool:
        return self.target is not None or any(effect.aims() for effect in self.do)

    def aims_at(self, source: Card) -> list[Action]:
        """A target is chosen on declaring, and must last to resolve. No secret decides one."""
        you = source.controller
        if self.target:
            return [Action("target", card) for card in self.target.among(you, source)]
        for effect in self.do:
            if effect.conceal:
                return [Action("locus", card) for card in you.locus if not card.face_down]
            if effect.expose:
                return [Action("locus", card) for card in hidden_locus(you.next)]
            if effect.recover:
                cards = [card for card in one_of_each(you.discard) if card.type == effect.recover]
                return [Action("take", card) for card in cards]
            if effect.cancel:
                cards = [play.card for play in game.chain if play.whole and play.you is not you]
                wanted = effect.cancel == FOLLOWER
                return [Action("cancel", c) for c in cards if (c.type == FOLLOWER) == wanted]
        return []

    def is_usable(self, source: Card) -> bool:
        return self.holds(source.controller) and (not self.aims() or len(self.aims_at(source)) > 0)


def check_card(card: Card) -> None:
    """Abilities that can be worded, but could never work as written."""
    if sum(ability.when == "played" for ability in card.abilities) > 1:
        refuse("abilities", "A card has one 'when: played'.", "Put all its effects in one 'do'.")
    for ability in card.abilities:
        place = f"abilities.{ability.nth}"
        if (ability.target is not None) + sum(effect.aims() for effect in ability.do) > 1:
            refuse(place, "An ability has at most one target.", "Split it, or remove an effect.")
        in_x_play = card.type == SNAP or (card.type == FOLLOWER and ability.activate is not None)
        if not in_x_play and any(effect.cancel for effect in ability.do):
            fix = "Use it in X-Play: on a Snap Action, or with a Follower's 'activate'."
            refuse(place, "'cancel' cannot work here.", fix)
        in_main = ability.when in ("", "played", "arrives") and not (in_x_play or card.is_trick)
        if not in_main and any(effect.set_again for effect in ability.do):
            fix = "Use it where it happens only in your Main Phase."
            refuse(place, "'set_again' cannot work here.", fix)
        if ability.activate and card.type == FOLLOWER and is_endless(ability, ability.activate):
            fix = "Give it a 'cost' greater than it recovers, or make it turn OFF and stay so."
            refuse(place, "This ability could be used without end.", fix)


def is_endless(ability: Ability, price: Price) -> bool:
    reach = ability.target or ability.each
    itself = reach is None or not (reach.other or reach.side == "opposing")
    readies = itself and any(effect.turn == "on" for effect in ability.do)
    is_free = price.cost <= sum(effect.refresh for effect in ability.do)
    return is_free and not price.sacrifice and (readies or not price.off)

"""What an event, a Power or an ability can do: each effect's key, wording and behaviour."""

from board import *


class Effect(Phrases, least=1, most=1):
    """Effects"""

    def happen(self, player: Seat, target: Card | None) -> None: ...

    text = wordings("{*}", "gain {gain:commas} and {power:abs} {{power}}")

    @says("gain {power} {{power}}", adds_up=True)
    def power(self, player: Seat, power: int) -> None:
        gain_power(player, power)

    @says("gain {gain}", adds_up=True)
    def gain(self, player: Seat, gain: Stock) -> None:
        gain_resources(player, gain)

    @says("gain 1 {harvest:icon} for each of your terrains", one_of=RESOURCES)
    def harvest(self, player: Seat, harvest: str) -> None:
        gain_resources(player, crop(player, harvest))

    @says("each rival loses {drain} {{power}}")
    def drain(self, player: Seat, drain: int) -> None:
        for rival in player.rivals:
            if lost := min(drain, rival.power):
                rival.power -= lost
                log(f"{rival} loses {lost} power.")

    @says("draw {draw:card}")
    def draw(self, player: Seat, draw: int) -> None:
        draw_cards(player, draw)

    @says("your side gets +{rally} {{combat}}")
    def rally(self, player: Seat, rally: int) -> None:
        """In this battle."""
        player.rallied += rally

    @says("the attack ends, and nobody wins")
    def call_off(self) -> None:
        game.called_off = True

    @says("put up to one {seek} from your deck into your hand")
    def seek(self, player: Seat, seek: Kind) -> None:
        reveal(player.deck, to=player)
        take_from(player.deck, player, seek)
        shuffle(player.deck)

    @says("put up to one {recover} from your discard pile into your hand")
    def recover(self, player: Seat, recover: Kind) -> None:
        take_from(player.discard, player, recover)

    @says("deal {damage.amount} damage to {damage:enemy}")
    def damage(self, target: Card, damage: Kind) -> None:
        wound(target, damage.amount)

    @says("destroy {destroy:enemy}")
    def destroy(self, target: Card, destroy: Kind) -> None:
        """Cities and special locations fall only to a sacking."""
        destroy_card(target)

    @says("exploit {exhaust:enemy}")
    def exhaust(self, target: Card, exhaust: Kind) -> None:
        log(f"{target} is exploited.")
        for unit in party(target):
            unit.exploited = True

    @says("remove all damage from {heal:own}")
    def heal(self, target: Card, heal: Kind) -> None:
        log(f"{target} is healed of {target.damage} damage.")
        target.damage = 0

    @says("{march:own} may attack this turn as if it had a march token")
    def march(self, target: Card, march: Kind) -> None:
        log(f"{target} is on the march.")
        for unit in party(target):
            unit.marching = True

    @property
    def aim(self) -> Kind | None:
        """The cards in play that it acts on, if any."""
        return self.damage or self.destroy or self.exhaust or self.heal or self.march

    @property
    def is_hostile(self) -> bool:
        return self.heal is None and self.march is None

    def changes(self, card: Card) -> bool:
        if self.destroy or not card.is_unit:
            return self.destroy is not None
        if self.damage or self.heal:
            return self.heal is None or card.damage > 0
        return not (card.exploited or card.ship or (self.march and card.marching))

    def targets(self, player: Seat) -> list[Card]:
        aim, owners = self.aim, player.rivals if self.is_hostile else [player]
        return [c for owner in owners for c in owner.realm if self.changes(c) and aim.holds(c)]

    def is_possible(self, player: Seat) -> bool:
        if self.recover:
            return any(self.recover.fits(card) for card in player.discard)
        aim = self.aim
        if aim is None:
            return True
        owners = player.rivals if self.is_hostile else [player]
        return any(self.changes(c) and aim.holds(c) for owner in owners for c in owner.realm)


def crop(player: Seat, resource: str) -> Stock:
    return NOTHING.raised(resource, sum(city.terrains for city in player.cities))


def take_from(pile: Pile, player: Seat, kind: Kind) -> None:
    ask(player, "take")
    if card := may_choose(player, "take", one_of_each([card for card in pile if kind.fits(card)])):
        # Everybody sees it on the way.
        move(card, player.laid)
        move(card, player.hand)

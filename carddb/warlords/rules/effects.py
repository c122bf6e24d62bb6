"""What an ability can do: each effect's key, wording and behaviour."""

from board import *


class Effect(Phrases, least=1):
    """Effects"""

    to: str = says(about="Whom it happens to.", one_of=["self", "foe", "target"])
    each: Who | None = says()
    per: Per | None = says()
    roll: int = says(about="It happens only if a die shows this or more.", least=2, most=6)

    def happen(self, ctx: Context, one: Card | None, times: int) -> None: ...

    # ---- Those that happen to a character ----

    @says("deal {damage} damage to {whom} [{per}]")
    def damage(self, one: Card, times: int, damage: int) -> None:
        """Damage dealt, whatever the defense."""
        wound(one, damage * times)

    @says("heals {heal} damage [{per}]")
    def heal(self, one: Card, times: int, heal: int) -> None:
        if healed := min(one.wounds, heal * times):
            one.wounds -= healed
            log(f"{title(one)} heals {healed} damage and has {health_of(one)} health.")

    @says("gets ({gets:single}|{gets}{set long=yes}) this turn [{per}]")
    def gets(self, one: Card, times: int, gets: Change) -> None:
        one.bonus = one.bonus.plus(gets, times)
        log(f"{title(one)} gets {told_change(gets, times)} this turn.")

    @says(
        "({if corruption>0}gains|{if corruption<0}loses) {corruption:abs} corruption",
        least=-10,
        most=10,
    )
    def corruption(self, one: Card, corruption: int) -> None:
        """Corruption gained, or below 0 lost."""
        was = one.taint
        if was is not None:
            set_corruption(one, max(min(was, 1), min(was + corruption, options.most_corruption)))
            log(f"{title(one)} has corruption {one.taint}.")

    @says("gains {experience} experience")
    def experience(self, one: Card, experience: int) -> None:
        """Minions gain none."""
        teach(one, experience)

    @says("may attack again this turn")
    def again(self, one: Card) -> None:
        """It helps only a character that has attacked."""
        if one.attacked:
            one.attacked = False
            log(f"{title(one)} may attack again.")

    @says("put {whom} in its Home base")
    def send_home(self, one: Card) -> None:
        """This is not a move."""
        if one.site and one.site is not one.owner.home:
            put(one, one.owner.home)
            log(f"{title(one)} is put in {one.site}.")

    @says("discard the Items on {whom}")
    def disarm(self, one: Card) -> None:
        while one.items:
            detach(one.items[0], one)

    @says("put {whom} in its owner's Portal pile")
    def banish(self, one: Card) -> None:
        """For a Minion, which is not killed by it."""
        if one.type == MINION:
            log(f"{title(one)} goes to the Portal pile.")
            take_out(one, one.owner.portal_pile)

    @says("return {whom} to play")
    def revive(self, one: Card) -> None:
        """A killed Warrior returns, unhurt, in its Home base."""
        if one.type == WARRIOR and not one.alive:
            # What it has used stays used, or an ability that revives could loop.
            one.alive, one.wounds = True, 0
            rest(one)
            review(one)
            put(one, one.owner.home)
            log(f"{title(one)} returns to play at {one.site}.")
            happen_to("arrives", one)

    # ---- The others ----

    @says("draw {draw:card}")
    def draw(self, ctx: Context, draw: int) -> None:
        take_from_deck(ctx.you, ctx.you.hand, draw)

    @says("put the top ({cast_away=1}card|{cast_away} cards) of your deck in your Portal pile")
    def cast_away(self, ctx: Context, cast_away: int) -> None:
        take_from_deck(ctx.you, ctx.you.portal_pile, cast_away)

    @says("take the top ({recall=1}card|{recall} cards) of your Portal pile into your hand")
    def recall(self, ctx: Context, recall: int) -> None:
        deal(ctx.you.portal_pile, ctx.you.hand, recall)

    @says("cancel ({after play=attack|defense}the attack|{after play=counter}that Tactic)")
    def cancel(self, ctx: Context) -> None:
        link = game.chain[ctx.answers]
        if not link.is_cancelled:
            link.is_cancelled = True
            log(f"{link.card.name if link.card else 'The attack'} is cancelled.")
            if link.card:
                move(link.card, link.card.owner.discard)

    @says("discard each enemy Plot")
    def foil(self, ctx: Context) -> None:
        for player in players:
            if is_enemy(ctx.you, player):
                set_plot_aside(player)

    # An effect is a statement about a character, or an order to the player. A sentence holds two,
    # and the note `before` is the kind of its first. A roll has a sentence to itself.
    text = wordings(
        "{stop}roll a die. On ({roll=6}a 6|{roll} or more), ({order}|{statement}){set before=full}",
        "{if before=statement}{role}{same}{comma} and {predicate}{set before=full}",
        "{if before=order|statement}, and {statement}{set before=full}",
        "{if before=statement}, and you {order}{set before=full}",
        "{if before=order}, then {order}{set before=full}",
        "{stop}({order}{set before=order}|{statement}{set before=statement})",
        "{if before=order|statement} and {order}{set before=full}",
    )
    stop = wordings("{if before}. ^", "{unless before}")
    comma = wordings("{if long=yes},", "{unless long=yes}")
    order = wordings(
        "({damage}|{send_home}|{disarm}|{banish}|{revive})",
        "({draw}|{cast_away}|{recall}|{cancel}|{foil}){set last=nobody}",
    )
    statement = wordings("{unless damage}{whom} {set long=no}{predicate}")
    predicate = wordings("{heal}", "{gets}", "{corruption}", "{experience}", "{again}")
    # It happens to the chosen character, or else to the ability's own, unless `to` says otherwise.
    role = wordings(
        "{to=foe}{set about=foe}",
        "{if chosen}{to=self}{set about=self}",
        "{if chosen}{unless to=self|foe}{unless each}{implied to=target}{set about=target}",
        "{unless chosen}{unless to=foe}{unless each}{implied to=self}{set about=self}",
    )
    same = wordings(
        "{if about=self}{if last=self}",
        "{if about=foe}{if last=foe}",
        "{if about=target}{if last=target}",
    )
    whom = wordings("{each:each}{set last=nobody}", "{role}({same}it|{named})")
    named = wordings(
        "{if about=self}{me}{set last=self}",
        "{if about=foe}{foe}{set last=foe}",
        "{if about=target}the chosen character{set last=target}",
    )

    @property
    def is_about_characters(self) -> bool:
        return not (self.draw or self.cast_away or self.recall or self.cancel or self.foil)

    def times(self, ctx: Context) -> int:
        return self.per.times(ctx.me) if self.per else 1

    def subject(self, ctx: Context) -> Card | None:
        """Without `each`. Only `revive` reaches the dead."""
        one = ctx.me if self.to == "self" else ctx.foe if self.to == "foe" else ctx.target or ctx.me
        return one if one and one.alive != self.revive else None

    def carry_out(self, ctx: Context) -> None:
        if self.roll:
            face = roll()
            log(f"The die shows {face}.")
            if face < self.roll:
                return
        times = self.times(ctx)
        if not self.is_about_characters:
            self.happen(ctx, None, times)
        elif times and self.each:
            for each in self.each.among(ctx):
                self.happen(ctx, each, times)
        elif times and (one := self.subject(ctx)):
            self.happen(ctx, one, times)


def told_change(change: Change, times: int) -> str:
    changed = [name for name in CHANGEABLE if change.amount(name)]
    return ", ".join([f"{change.amount(name) * times:+} {name}" for name in changed])

"""The words that abilities share: changes to stats, kinds of character, and conditions.

In the wordings, the note `last` is the character that was named last, and so may be called "it".
"""

from cardwright.script import *

WARRIOR = card_type("warrior")
MINION = card_type("minion")
TACTIC = card_type("tactic")
ITEM = card_type("item")
PLOT = card_type("plot")
LOCATION = card_type("location")
# A Warlord is the player, and is in no sheet.
WARLORD = "warlord"

# The stats that a card can change. A hit deals 1 damage, and DAMAGE adds to that.
ATTACK, DEFENSE, COMMAND, DAMAGE = range(4)
CHANGEABLE = ["attack", "defense", "command", "damage"]


@dataclass(eq=False)
class Context:
    """An ability at work: whose it is, where, and the characters that it is about."""

    you: Seat | None
    site: Card | None
    me: Card | None = None
    foe: Card | None = None
    target: Card | None = None
    # The place in the chain of what it answers.
    answers: int = -1


def is_enemy(player: Seat | None, other: Seat | None) -> bool:
    return player is not None and other is not None and player.team != other.team


class Change(Amounts, least=1, as_written=True):
    """Changes to stats"""

    attack: int = says("{attack:+} attack", least=-9, most=9)
    defense: int = says("{defense:+} defense", least=-9, most=9)
    command: int = says("{command:+} command", least=-9, most=9)
    damage: int = says("{damage:+} damage", least=-9, most=9)

    single = wordings(
        "{unless command}{unless damage}({unless defense}{attack}|{unless attack}{defense})",
        "{unless attack}{unless defense}({unless damage}{command}|{unless command}{damage})",
    )


NO_CHANGE = Change()


class Bounds(Phrases, least=1):
    """Corruption"""

    min: int | None = says(about="At least.", least=0)
    max: int | None = says(about="At most.", least=0)

    text = wordings("corruption ({min} to {max}|{min} or more|{max=0}0|{max} or less)")

    def hold(self, value: int | None) -> bool:
        """A character without corruption fails every test of it."""
        if value is None:
            return False
        return (self.min is None or value >= self.min) and (self.max is None or value <= self.max)


class Kind(Phrases, least=1):
    """Kinds of character"""

    is_: str = says(about="Its type.", one_of=["warrior", "minion", "warlord"])
    race: str = says(about="Its race.", among="race")
    talents: dict[str, int] = says("{key:title} {talents}", about="Least ranks.", among="talents")
    corruption: Bounds | None = says()
    wounded: bool = says("wounded", about="It has taken damage.")

    sort = wordings("[{race}] {is:title}", "{race}")
    scores = wordings("{talents/, } and {corruption}", "{talents}", "{corruption}")
    having = wordings("[with {scores}]")
    one = wordings("a~ [{wounded}] ({sort}|character) {having}")
    being = wordings(
        "{unless is}{unless race}({unless wounded}has {scores}|is {wounded} {having})", "is {one}"
    )

    def fits(self, character: Card) -> bool:
        if self.talents:
            for talent, rank in self.talents.items():
                if character.ranks.get(talent, 0) < rank:
                    return False
        if self.corruption and not self.corruption.hold(character.taint):
            return False
        if self.is_ and character.type != self.is_:
            return False
        if self.race and character.race != self.race:
            return False
        return not self.wounded or character.wounds > 0


class Muster(Kind, least=2):
    """Requirements"""

    warriors: int = says(about="How many must fit.", most=5, required=True)

    text = wordings(
        "{any_type}{warriors=1}a~ [{wounded}] [{race}] Warrior {having}",
        "{any_type}{warriors} [{wounded}] [{race}] Warriors {having}",
        "{scores}",
        "{one}",
    )
    # `check_card` refuses all but the first.
    any_type = wordings("{implied is=warrior}{implied is=minion}{implied is=warlord}")


class Who(Kind):
    """Which characters"""

    side: str = says(about="Whose it is; anyone's unless stated.", one_of=["yours", "enemy"])
    where: str = says(about="Here unless stated.", one_of=["here", "world", "anywhere"])
    other: bool = says("other", about="Not the ability's own character.")
    killed: bool = says("killed", about="A killed Warrior, in place of a character in battle.")

    state = wordings("[{other}] [{killed}] [{wounded}]")
    place = wordings(
        "{where=world}in this world",
        "{after killed}{where=here}{here}",
        "{after killed}{implied where=anywhere}",
        "{unless killed}{where=anywhere}",
        "{unless killed}{implied where=here}{here}",
    )
    noun = wordings("{state} ({side=enemy}enemy [{sort}]|{sort}|character) {place} {having}")
    sorts = wordings("[{race}] {is:title s}", "{race:s}")
    nouns = wordings(
        "{state} ([{side=enemy}enemy] {sorts}|{side=enemy}enemies|characters) {place} {having}"
    )
    # A force has only one Warlord.
    yours = wordings("{if is=warlord}your {side=yours}{noun}")
    one = wordings("{yours}", "one of your {side=yours}{nouns}", "a~ {noun}")
    each = wordings("{yours}", "each of your {side=yours}{nouns}", "each {noun}")
    get = wordings("{yours} gets", "[your {side=yours}]{nouns} get")

    @property
    def is_here(self) -> bool:
        return self.where == "here" if self.where else not self.killed

    @property
    def is_local(self) -> bool:
        return self.is_here or self.where == "world"

    def reaches(self, ctx: Context, character: Card) -> bool:
        """Only a card that names a Warlord, and no place, reaches one out of battle."""
        site = character.site
        if self.is_here:
            if site is None or site is not ctx.site:
                return False
        elif character.alive == self.killed:
            return False
        elif site is None:
            if self.where == "world" or not (self.killed or self.is_ == WARLORD):
                return False
            if character.owner.is_out:
                return False
        elif self.where == "world" and site.realm != ctx.site.realm:
            return False
        if self.side == "yours":
            if character.owner is not ctx.you:
                return False
        elif self.side and not is_enemy(ctx.you, character.owner):
            return False
        return not (self.other and character is ctx.me) and self.fits(character)

    def near(self, ctx: Context) -> list[Card]:
        return ctx.site.characters if self.is_here else game.characters

    def among(self, ctx: Context) -> list[Card]:
        return [each for each in self.near(ctx) if self.reaches(ctx, each)]

    def finds(self, ctx: Context) -> bool:
        return any(self.reaches(ctx, each) for each in self.near(ctx))


class Per(Phrases):
    """Amounts that grow"""

    score: str = says(
        about="A talent, or corruption.", one_of=["corruption"], among="talents", required=True
    )
    every: int = says(about="The ranks or points that count once.", default=1)

    text = wordings(
        "for (every {every} points|each point) of {whose} {score=corruption}corruption",
        "for (every {every} ranks|each rank) of {whose} {score:title}",
    )

    def times(self, character: Card | None) -> int:
        if character is None:
            return 0
        if self.score == "corruption":
            return (character.taint or 0) // self.every
        return character.ranks.get(self.score, 0) // self.every


class Condition(Phrases, least=1, as_written=True):
    """Conditions"""

    def holds(self, ctx: Context) -> bool: ...

    @says("you have Command {here}")
    def command(self, ctx: Context) -> bool:
        return ctx.you is not None and commander(ctx.site) is ctx.you

    @says("an enemy controls this location")
    def invading(self, ctx: Context) -> bool:
        return is_enemy(ctx.you, ctx.site.ruler)

    @says("{itself} is in {world}", among="world")
    def world(self, ctx: Context, world: str) -> bool:
        return ctx.site.world == world

    @says("{itself} has used a portal this turn")
    def portal(self, ctx: Context) -> bool:
        return ctx.me is not None and ctx.me.portalled

    @says("{itself} {self:being}")
    def self_(self, ctx: Context, self_: Kind) -> bool:
        """The ability's own character passes this test."""
        return ctx.me is not None and self_.fits(ctx.me)

    @says("({if last=foe}it|{foe}){set last=foe} {against:being}")
    def against(self, ctx: Context, against: Kind) -> bool:
        """The other side of the attack passes this test."""
        return ctx.foe is not None and against.fits(ctx.foe)

    lasting = wordings("({if portal}if|while) {command,invading,world,portal,self}")


# ---- Stats, which conditions both decide and depend on ----


@dataclass(eq=False)
class Boost:
    """What an ability in play adds to one stat. `origin` is its character, if it has one."""

    which: int
    amount: int
    who: Who | None
    when: Condition | None
    per: Per | None
    source: Card
    nth: int
    origin: Card | None

    def given(self, ctx: Context, character: Card, is_used: bool) -> int:
        if self.who and not self.who.reaches(ctx, character):
            return 0
        if self.when and not self.when.holds(ctx):
            return 0
        times = self.per.times(self.origin) if self.per else 1
        if is_used and times:
            fired(self.source, self.nth)
        return self.amount * times


def stat_of(
    character: Card, which: int, foe: Card | None = None, more: int = 0, is_used: bool = False
) -> int:
    """With all its modifiers and `more`. No stat falls below 0."""
    total, site = character.stats[which] + more, character.site
    if character.bonus is not NO_CHANGE:
        total += character.bonus.at(which)
    if site is None:
        return max(total, 0)
    for boost in character.boosts:
        if boost.which != which:
            continue
        if boost.when or boost.per or is_used:
            total += boost.given(Context(character.owner, site, character, foe), character, is_used)
        else:
            total += boost.amount
    for boost in site.boosts:
        if boost.which == which:
            total += boost.given(Context(site.ruler, site, None, foe), character, is_used)
    for boost in character.owner.auras:
        if boost.which == which:
            origin = boost.origin.site if boost.origin else site
            if origin is site or (origin and not boost.who.is_here):
                ctx = Context(boost.source.owner, origin, boost.origin, foe)
                total += boost.given(ctx, character, is_used)
    return max(total, 0)


def leaders_at(player: Seat | None, site: Card) -> list[Card]:
    return [each for each in site.characters if each.is_leader and each.owner is player]


def commander(site: Card) -> Seat | None:
    """The force with the highest command there. A tie gives Command to nobody."""
    best: Seat | None = None
    highest = 0
    for player in players:
        total = sum(stat_of(each, COMMAND) for each in leaders_at(player, site))
        if total >= highest:
            best, highest = player if total > highest else None, total
    return best

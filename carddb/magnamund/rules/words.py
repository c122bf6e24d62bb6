"""The words that abilities share: kinds of character, conditions and counts."""

from cardwright.script import *

CHARACTER = card_type("character")
ITEM = card_type("item")
STRUCTURE = card_type("structure")
LOCATION = card_type("location")
QUEST = card_type("quest")
MAIN_TYPES = ["character", "item", "structure"]

ALIGNMENTS = ["good", "evil", "neutral"]
TERRAINS = [
    "city",
    "fortress",
    "village",
    "port",
    "forest",
    "mountain",
    "plain",
    "marsh",
    "wasteland",
    "ruin",
]

# How a kind of character is worded. A bare name that is also a class would be read as the class.
ADJECTIVES = "[{legendary=true}legendary|{legendary=false}non-legendary] [{alignment}]"
NOUN = (
    "{adjectives} (({card}{unless card.name in class}|character named {card}) [of class {class}]"
    "|{class}|character)"
)
NOUNS = (
    "({adjectives} (({card:s}{unless card.name in class}|characters named {card})"
    "{unless card.legendary} [of class {class}]|{class:s}|characters)|{if card.legendary}{noun})"
)


@dataclass(eq=False)
class Context:
    """An ability at work: its card, the character that it is about, and that character's duel."""

    source: Card
    you: Seat | None
    site: Card | None
    character: Card | None
    foe: Card | None
    # In a duel, "attacking" or "defending".
    side: str


def ctx_for(
    source: Card, character: Card | None, foe: Card | None = None, side: str = ""
) -> Context:
    site = character.site if character else source.site
    return Context(source, source.holder, site, character, foe, side)


def other_side(side: str) -> str:
    return "defending" if side == "attacking" else "attacking"


def is_kind(card: Card, class_: str, id: str, alignment: str, legendary: bool | None) -> bool:
    return (
        not card.face_down
        and card.type == CHARACTER
        and (not class_ or card.class_ == class_)
        and (not id or card.id == id)
        and (not alignment or card.alignment == alignment)
        and (legendary is None or card.legendary == legendary)
    )


class Kind(Phrases):
    """Kinds of character"""

    class_: str = says(about="Characters of this class.", among="class")
    card: str = says(about="Copies of this card.", card=["character"])
    alignment: str = says(about="Characters of this alignment.", one_of=ALIGNMENTS)
    legendary: bool | None = says(about="Legendary characters, or the others.")

    adjectives = wordings(ADJECTIVES)
    noun = wordings(NOUN)
    nouns = wordings(NOUNS)
    some = wordings("{card:inline}{if card.legendary}", "a~ {noun}")

    def matches(self, card: Card) -> bool:
        return is_kind(card, self.class_, self.card, self.alignment, self.legendary)


class Who(Kind):
    """Picking characters"""

    whose: str = says(default="yours", one_of=["yours", "rival", "any"])
    where: str = says(default="here", one_of=["here", "anywhere"])
    other: bool = says("other", about="Leave out the character that has the ability.")

    here = wordings("{where=here}here", "{where=anywhere}")
    named = wordings(
        "({whose=yours}your|{whose=rival}a rival’s|{whose=any}) {adjectives}"
        " ({card}{unless card.name in class}|character named {card}){if card.legendary}"
        " [of class {class}] {here}"
    )
    all = wordings(
        "{named}",
        "({whose=yours}your [{other}]|{whose=rival}[{other}] rival|{whose=any}all [{other}])"
        " {nouns} {here}",
    )
    one = wordings(
        "{named}",
        "{whose=yours}({other=true}another|one) of your {nouns} {here}",
        "a~ [{other}] ({whose=rival}rival|{whose=any}) {noun} {here}",
    )
    each = wordings(
        "{named}",
        "{whose=yours}each of your [{other}] {nouns} {here}",
        "each [{other}] ({whose=rival}rival|{whose=any}) {noun} {here}",
    )

    def covers(self, source: Card, character: Card) -> bool:
        """Only a face-up character is ever covered."""
        if character.site is not source.site and self.where == "here":
            return False
        if character.holder is source.holder:
            if self.whose == "rival" or (self.other and source.character is character):
                return False
        elif self.whose == "yours" or (source.holder is None and self.whose == "rival"):
            return False
        return self.matches(character)


class Condition(Phrases, least=1, as_written=True):
    """Conditions"""

    def holds(self, ctx: Context) -> bool: ...

    # After "its bearer is" they are states: "attacking and alone". Elsewhere they limit a verb:
    # "while attacking and alone", but "while attacking in a forest".
    text = wordings("{*/ }")
    state = wordings(
        "{stated}{bearer} is {fighting,against,terrain,friendly,alone,beside,armed,bluffing}"
        " [and {rich}]",
        "{stated}{rich}",
    )
    stated = wordings("")
    parted = wordings("")
    lead = wordings(
        "{after stated}", "{after lead}{unless stated}{unless parted}and", "{unless stated}while"
    )
    part = wordings("{after lead}{parted}", "{unless lead}")

    @says("{lead} {fighting}", one_of=["attacking", "defending"])
    def fighting(self, ctx: Context, fighting: str) -> bool:
        """On this side of a duel."""
        return ctx.side == fighting

    @says(
        "{after stated}fighting {against:some}",
        "{unless stated}{part}against ({unless when}{against:nouns}|{if when}{against:some})",
    )
    def against(self, ctx: Context, against: Kind) -> bool:
        """In a duel with such a character."""
        return ctx.foe is not None and against.matches(ctx.foe)

    @says("{part}({if terrain=mountain|plain}on|in) {terrain:a}", one_of=TERRAINS)
    def terrain(self, ctx: Context, terrain: str) -> bool:
        """At a location of this terrain."""
        return ctx.site.terrain == terrain

    @says("{part}at a location you control")
    def friendly(self, ctx: Context) -> bool:
        return ctx.you is not None and ctx.site.holder is ctx.you

    @says("{lead} alone")
    def alone(self, ctx: Context) -> bool:
        """Its player has no other character there, face up or down."""
        return not any(is_comrade(other, ctx.character) for other in ctx.site.characters)

    @says("{lead} beside {beside:some}")
    def beside(self, ctx: Context, beside: Kind) -> bool:
        """Its player has another such character there."""
        others = ctx.site.characters
        return any(is_comrade(other, ctx.character) and beside.matches(other) for other in others)

    @says("{lead} carrying a weapon")
    def armed(self, ctx: Context) -> bool:
        return weapons_of(ctx.character) > 0

    @says("{lead} bluffing")
    def bluffing(self, ctx: Context) -> bool:
        """It was turned up in this turn, with more gold on it than its price."""
        return ctx.character.bluffed

    @says(
        "({after stated}|{unless stated}[{after lead}{unless parted}and] while)"
        " you have at least {rich} {{gold}}"
    )
    def rich(self, ctx: Context, rich: int) -> bool:
        """You have at least this much gold in your belt pouch."""
        return ctx.you is not None and ctx.you.gold >= rich


class Per(Phrases, least=1, most=1):
    """Counts"""

    character: Who | None = says("for {character:each}")
    terrain: str = says("for each {terrain} you control", one_of=TERRAINS)
    structure: bool = says("for each finished structure you control")
    behind: bool = says(
        "for each location that you are behind", about="Behind the rival who controls the most."
    )

    def total(self, ctx: Context) -> int:
        if self.behind:
            return max(land_count(each) for each in players) - land_count(ctx.you) if ctx.you else 0
        total = 0
        for site in game.sites:
            if who := self.character:
                total += sum(who.covers(ctx.source, each) for each in site.characters)
            elif ctx.you is not None and site.holder is ctx.you:
                total += site.terrain == self.terrain if self.terrain else is_built(site)
        return total


def land_count(player: Seat) -> int:
    return sum(site.holder is player for site in game.sites)


def is_comrade(other: Card, character: Card) -> bool:
    return other is not character and other.holder is character.holder


def weapons_of(character: Card) -> int:
    return sum(item.weapon for item in character.gear)


def is_built(site: Card) -> bool:
    """Whether the player who controls it holds a finished structure there."""
    works = site.structure
    return works is not None and not works.face_down and works.holder is site.holder

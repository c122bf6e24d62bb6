"""The words that abilities share: types, amounts of resources, and kinds of card."""

from cardwright.script import *

GOD = card_type("god")
POWER = card_type("power")
CITY = card_type("city")
TERRAIN = card_type("terrain")
ARMY = card_type("army")
SHIP = card_type("ship")
MONSTER = card_type("monster")
LEADER = card_type("leader")
HERO = card_type("hero")
ARTIFACT = card_type("artifact")
LOCATION = card_type("location")
EVENT = card_type("event")
UNITS = ["army", "monster", "hero", "ship"]
PLACES = ["city", "location"]
KINDS = UNITS + PLACES + ["terrain", "leader", "artifact", "unit"]
RESOURCES = ["provisions", "materials", "money", "magic"]


class Stock(Amounts, least=1):
    """Resources"""

    provisions: int = says("{provisions} {{provisions}}")
    materials: int = says("{materials} {{materials}}")
    money: int = says("{money} {{money}}")
    magic: int = says("{magic} {{magic}}")

    commas = wordings("{*/, }")

    def __str__(self) -> str:
        return told(self, 0)


NOTHING = Stock()


def told(stock: Stock, power: int) -> str:
    amounts = [(stock.amount(name), name) for name in RESOURCES] + [(power, "power")]
    words = [f"{n} {name[:-1] if n == 1 and name[-1] == 's' else name}" for n, name in amounts if n]
    return in_words(words) or "nothing"


class Discount(Phrases, least=1):
    """Discounts"""

    provisions: int = says("{provisions} {{provisions}}")
    materials: int = says("{materials} {{materials}}")
    money: int = says("{money} {{money}}")
    magic: int = says("{magic} {{magic}}")
    power: int = says("{power} {{power}}")

    @property
    def stock(self) -> Stock:
        return Stock(
            provisions=self.provisions, materials=self.materials, money=self.money, magic=self.magic
        )


class Kind(Phrases):
    """Which cards"""

    type: str = says(about="A type, or 'unit' for any that fights.", one_of=KINDS, required=True)
    region: str = says(about="Only those that print this region.", among="region")
    port: bool = says(about="Only ports.")
    in_: str = says(
        "in ({in=field}the field|{in=garrison}a garrison|{in=battle}this battle)",
        about="Only units that stand there.",
        one_of=["field", "garrison", "battle"],
    )
    up_to: int = says(
        "of {up_to} or less printed {{combat}}",
        about="Only those of this printed combat value or less.",
    )
    count: int = says(about="Under 'if': how many you must have.", default=1)
    each: bool = says("each", about="In an effect: all of them, and not one of your choice.")
    amount: int = says(about="Under 'damage': the damage to deal.")

    # The limit comes first, or it would seem to be that of the garrison.
    text = wordings(
        "[{region}] ({port=true}{type=city}port|{type=location}special location"
        "|{unless type=location}{type}) [{up_to}] [{in}]"
    )
    many = wordings(
        "[{region}] ({port=true}{type=city}ports|{type=location}special locations"
        "|{unless type=location}{type:s}) [{up_to}] [{in}]"
    )
    one = wordings("a~ {text}")
    enemy = wordings("({each}|an) enemy {text}")
    own = wordings("({each}|one) of your {many}")

    def fits(self, card: Card) -> bool:
        """By what is printed on it."""
        return (
            (card.can_stand_alone if self.type == "unit" else card.type == self.type)
            and (not self.region or self.region == card.region)
            and (card.port or not self.port)
            and (self.up_to == 0 or card.combat <= self.up_to)
        )

    def holds(self, card: Card) -> bool:
        """Of a card in play. A hero who leads another card is not a unit."""
        if not self.fits(card):
            return False
        if self.in_ == "field":
            return card.in_field
        if self.in_ == "garrison":
            return card.post is not None
        if self.in_ == "battle":
            return card in game.attackers or card in game.defenders
        return card.is_unit or self.type != "unit"

    def held_by(self, player: Seat) -> int:
        return sum(self.holds(card) for card in player.realm)

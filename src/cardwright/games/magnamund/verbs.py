"""Each action's verb, and what its two numbers stand for."""

from cardwright.engine.verbs import CARD, NUMBER, Verbs

# A piece's number, and a location's place on the table.
PIECE, SITE = "piece", "site"

VERBS: Verbs = {
    "done": (),
    "ante": (CARD,),
    "pay": (PIECE,),
    "dismiss": (PIECE,),
    "equip": (PIECE, PIECE),
    "stow": (PIECE,),
    "place": (PIECE, SITE),
    "use": (PIECE,),
    "drop": (PIECE,),
    "pack": (CARD,),
    "recall": (PIECE,),
    "build": (CARD,),
    "play": (CARD,),
    "at": (SITE,),
    "stake": (NUMBER,),
    "move": (PIECE,),
    "abandon": (SITE,),
    "to": (SITE,),
    "reveal": (PIECE,),
    "battle": (SITE,),
    "attack": (PIECE, PIECE),
    "join": (PIECE, PIECE),
    "roll": (),
    "discard": (CARD,),
    "collect": (PIECE,),
    "keep": (SITE,),
    "raze": (SITE,),
}

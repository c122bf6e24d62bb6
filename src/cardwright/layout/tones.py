"""A frame colour for each value of a field."""

from collections.abc import Sequence
from itertools import cycle

from cardwright.cards.names import slug

# The colours that every look defines, in the order that they are handed out.
_SUGGESTED_BY = {
    "blue": "water sea ocean ice blau wasser bleu eau azul agua spades",
    "red": "fire blood rot feuer rouge feu rojo fuego hearts",
    "green": "nature forest wood grass grun wald vert verde clubs",
    "purple": "violet arcane magic lila",
    "orange": "diamonds",
    "teal": "air wind cyan luft",
    "pink": "rosa rose",
    "brown": "earth stone erde terre tierra",
    "yellow": "gold light sun gelb jaune",
    "grey": "gray neutral none colorless colourless grau gris",
    "charcoal": "black dark darkness shadow death schwarz noir negro",
    "pearl": "white weiss blanc blanco",
}


def tones(values: Sequence[str]) -> dict[str, str]:
    """A value that suggests a colour gets it, and the others share out the rest."""
    named = {word: tone for tone, words in _SUGGESTED_BY.items() for word in (tone, *words.split())}
    own = {value: named.get(slug(value)) for value in values}
    spare = cycle([tone for tone in _SUGGESTED_BY if tone not in own.values()] or _SUGGESTED_BY)
    return {value: tone or next(spare) for value, tone in own.items()}

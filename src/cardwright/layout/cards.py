"""A card and its game as templates see them, and mistakes told by the card that caused them."""

from cardwright.cards.card import Card
from cardwright.cards.game import Game
from cardwright.layout.expressions import Fields, shown_number
from cardwright.layout.fixed_words import CHOICES, translated_fields
from cardwright.layout.sources import Mistake
from cardwright.problems import Problem

_RULES = ("rules_markup", "rules_text")


def game_fields(game: Game) -> Fields:
    own = {"name": game.name, "options": game.options}
    return Fields("The game", {"credit": None, **game.manifest, **own})


def card_fields(game: Game, card: Card) -> Fields:
    """Every field that the card's type allows. One that the card leaves out is None."""
    fields = Fields(f"A card of type {card.type}", dict.fromkeys(game.fields.get(card.type, ())))
    fields.update(card.fields, id=card.id, type=card.type, name=card.name)
    for name, text in card.shown.items():
        if type(value := fields[name]) in (int, float):
            fields[name] = shown_number(value, text)
    fields.update(rules_markup=card.rules_markup, rules_text=card.rules_text)
    if card.original:
        fields[CHOICES] = translated_fields(card)
    fields.setdefault("pile", game.pile_of(card))
    return fields


def card_problem(mistake: Mistake, card: Card) -> Problem:
    """A mistake for which some of the card's fields are to blame."""
    problem = mistake.problem()
    written = [name for name in mistake.fields if name in card.fields]
    # A field that the card leaves out took no room.
    used = [name for name in mistake.fields if name in written or name in _RULES] or mistake.fields
    fields = dict.fromkeys("rules text" if name in _RULES else name for name in used)
    return Problem(
        card.file,
        card.line_of(written[0]) if len(fields) == 1 and written else card.line,
        mistake.rule,
        f"{card.name or 'A blank card'}, {' and '.join(fields)}: {mistake.message}",
        f"{mistake.fix} (Drawn by {problem.file}:{problem.line}.)".strip(),
        mistake.severity,
    )

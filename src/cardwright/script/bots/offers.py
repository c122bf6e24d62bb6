"""Which cards and kinds of move a game's bots were offered, and which they took."""

from dataclasses import dataclass, field

from cardwright.script.decisions import question
from cardwright.script.generated_stubs import counts_as_playing


@dataclass(eq=False)
class Offers:
    """A card is its face's index, and counts only in a move that plays it."""

    watched: bool = False
    verbs: list[str] = field(default_factory=list)
    verbs_taken: list[str] = field(default_factory=list)
    cards: list[int] = field(default_factory=list)
    cards_taken: list[int] = field(default_factory=list)


offers: Offers = Offers()


def note_offers(answer: int) -> None:
    for at, action in enumerate(question.actions):
        if action.verb not in offers.verbs:
            offers.verbs.append(action.verb)
        if at == answer and action.verb not in offers.verbs_taken:
            offers.verbs_taken.append(action.verb)
        card = action.card
        if card is not None and card._face.index >= 0 and counts_as_playing(action.verb):
            if card._face.index not in offers.cards:
                offers.cards.append(card._face.index)
            if at == answer and card._face.index not in offers.cards_taken:
                offers.cards_taken.append(card._face.index)

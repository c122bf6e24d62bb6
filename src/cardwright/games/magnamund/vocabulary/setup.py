"""What card 0 of a quest puts into play."""

from cardwright.cards import Fields
from cardwright.engine.words import card_id, list_of, record
from cardwright.games.magnamund.vocabulary.context import Voice
from cardwright.sentences.english import joined, sentence

SETUP = record(
    {
        "location": card_id("Your starting location.", "location"),
        "characters": list_of(card_id("Starts there; name it once for each copy.", "character"), 1),
        "in_play": list_of(card_id("Starts in play, uncontrolled.", "location")),
    },
    "location",
    "characters",
)


class Setup:
    def __init__(self, data: Fields) -> None:
        self.location: str = data["location"]
        self.characters: tuple[str, ...] = tuple(data["characters"])
        self.in_play: tuple[str, ...] = tuple(data.get("in_play", ()))

    def wording(self, voice: Voice) -> str:
        party = [
            voice.copies(self.characters.count(card), card)
            for card in dict.fromkeys(self.characters)
        ]
        start = sentence(f"start at {voice.a(self.location)} with {joined(party)}")
        if not self.in_play:
            return start
        return f"{start} Put {joined([voice.a(card) for card in self.in_play])} into play."

"""A whole card's printed rules, and the other cards that it calls for."""

from collections import Counter
from collections.abc import Iterator, Mapping

from cardwright.cards import Fields, Reading
from cardwright.games.magnamund.vocabulary.abilities import GRAMMAR
from cardwright.games.magnamund.vocabulary.context import Voice, gold
from cardwright.games.magnamund.vocabulary.effects import Summon, effects_of, effects_wording
from cardwright.games.magnamund.vocabulary.goals import goals_of
from cardwright.games.magnamund.vocabulary.selectors import Kind
from cardwright.games.magnamund.vocabulary.setup import Setup
from cardwright.sentences.english import joined, sentence

_USES = {
    "equip": "Equip to {bearer}.",
    "location": "Place on a location you control.",
    "deploy": "Use when you move items. Then discard.",
    "battle": "Use in {owner} duel, before a roll. Then discard.",
}


def read(card: Fields, cards: Mapping[str, Fields], options: Fields) -> Reading:
    voice = Voice(card, cards, options)
    called = _called_for(card, cards)
    apart = {each for each in called if cards[each].get("quest_only")}
    return Reading(
        "\n".join(_paragraphs(voice)),
        needs={each: copies for each, copies in called.items() if each not in apart},
        brings={each: called[each] for each in _brought(card) if each in apart},
    )


def is_final(card: Fields, cards: Mapping[str, Fields]) -> bool:
    return not card.get("side") and not any(
        other.get("quest") == card["quest"] and other["stage"] > card["stage"]
        for other in cards.values()
    )


def _paragraphs(voice: Voice) -> Iterator[str]:
    card = voice.card
    if "use" in card:
        kind = Kind(card.get("bearer", {}))
        bearer = kind.some(voice)
        owner = f"your {kind.noun(voice)}’s" if card.get("bearer") else "a"
        yield f"*{_USES[card['use']].format(bearer=bearer, owner=owner)}*"
    if card["type"] == "structure" and card.get("abilities"):
        yield "*Works while you have a character here and no rival is in control.*"
    if "setup" in card:
        yield f"**Set-up.** {Setup(card['setup']).wording(voice)}"
    if goals := [goal.wording(voice) for goal in goals_of(card)]:
        # After an "and", these would seem to reach from one goal into the other.
        tangled = any(" with " in goal or " at the start " in goal for goal in goals)
        listed = ". Also ".join(goals) if tangled else joined(goals)
        yield f"**{'Optional goal' if card.get('side') else 'Goal'}.** {sentence(listed)}"
        yield from _stand_ins(voice)
    for ability in GRAMMAR.read(card):
        yield ability.paragraph(voice)
    if "reward" in card:
        yield f"**Reward.** {sentence(effects_wording(effects_of(card['reward']), voice))}"
    if goals and is_final(card, voice.cards):
        yield "**Victory.** Collect this card to win the game."
    if "limit" in card:
        yield f"*A deck may hold up to {card['limit']} of this card.*"
    if card.get("quest_only"):
        yield "*Only a quest can bring this card into the game.*"


def _stand_ins(voice: Voice) -> Iterator[str]:
    for named in dict.fromkeys(goal.card for goal in goals_of(voice.card) if goal.card):
        legend = voice.cards[named]
        if legend.get("legendary"):
            instead = f"any {legend['type']} stands in, for {gold(legend['price'])}"
            yield f"*If a rival has claimed {voice.a(named)}, {instead}.*"


def _brought(card: Fields) -> list[str]:
    """The cards that it puts into play, a name for each copy."""
    rewards = effects_of(card.get("reward", ()))
    named = [effect.card for effect in rewards if isinstance(effect, Summon)]
    if "setup" in card:
        setup = Setup(card["setup"])
        named += [setup.location, *setup.characters, *setup.in_play]
    return named


def _called_for(card: Fields, cards: Mapping[str, Fields]) -> Counter[str]:
    called = Counter(_brought(card))
    for goal in goals_of(card):
        if goal.card:
            called |= Counter({goal.card: goal.count})
        if goal.place.location:
            called |= Counter([goal.place.location])
    return called

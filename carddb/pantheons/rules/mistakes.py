"""Mistakes in cards that can be worded, but could never work as written."""

from table import *

LASTING = UNITS + PLACES + ["terrain", "leader", "artifact", "god"]
IN_BATTLE = UNITS + ["unit"] + PLACES
# An ability has one of these words, and these are the types that may have it.
HEADS = {
    "produce": [each for each in LASTING if each != TERRAIN],
    "influence": PLACES + [HERO, ARTIFACT, GOD],
    "combat": LASTING,
    "discount": LASTING,
    "summon": [ARTIFACT],
    "trait": UNITS,
    "when": LASTING,
    "act": [EVENT, POWER],
    "battle": [EVENT, POWER],
}


def check_card(card: Card) -> None:
    if card.yields.magic:
        refuse("yields.magic", "The land gives no magic.", "Remove 'magic'.")
    check_region(card)
    pantheons = [god.pantheon for god in every_card() if god.type == GOD]
    if card.type == POWER and card.pantheon not in pantheons:
        message = f"No god heads the pantheon '{card.pantheon}'."
        refuse("pantheon", message, f"Add its god, or use one of: {quoted(pantheons)}.")
    heads: list[str] = []
    for ability in card.abilities:
        place = f"abilities.{ability.nth}"
        head = next((word for word in ability.keys_given if word in HEADS), "when")
        if head in heads and (head == "act" or head == "battle"):
            refuse(place, f"A card has one '{head}'.", "List all its effects under the first.")
        heads.append(head)
        if card.type not in HEADS[head]:
            message = f"{'An' if card.type[0] in 'ae' else 'A'} {card.type} cannot have '{head}'."
            refuse(place, message, f"It is for: {', '.join(HEADS[head])}.")
        check_head(card, ability, place)
        # Influence is counted when a card enters play, so it must not change as units move.
        for kind in [ability.to, ability.against, ability.per, ability.if_]:
            check_kind(kind, place, [] if ability.influence else ["field", "garrison"])
        check_kind(ability.for_ or ability.summon, place, [])
        for effect in ability.effects:
            check_effect(ability, effect, place)


def quoted(words: list[str]) -> str:
    return ", ".join([f"'{word}'" for word in sorted(set(words))])


def check_region(card: Card) -> None:
    if card.is_place:
        first = next(c for c in every_card() if c.is_place and c.region == card.region)
        if card.sea_only != first.sea_only:
            message = f"{first} disagrees on whether only ships reach {card.region}."
            refuse("region", message, "Give every place in a region the same 'sea_only'.")
        if card.sea_only and card.type == CITY and not card.port:
            message = "No unit could leave this city: only ships reach it, and it has no port."
            refuse("sea_only", message, "Add 'port: true'.")
    elif card.region:
        settled = [city.region for city in every_card() if city.type == CITY]
        if card.region not in settled:
            message = f"It could never be built: no city lies in '{card.region}'."
            refuse("region", message, f"Add a city there, or use one of: {quoted(settled)}.")


def check_head(card: Card, ability: Ability, place: str) -> None:
    if ability.when and not ability.do:
        refuse(place, "Nothing happens at this moment.", "Add 'do' with a list of effects.")
    if card.type == GOD and ability.when in ("played", "destroyed"):
        refuse(place, f"A god is never {ability.when}.", "Use 'turn', 'wins' or 'sacks'.")
    if ability.discount and ability.for_ is None:
        refuse(place, "It does not say what is cheaper.", "Add 'for', such as 'for: {type: ship}'.")
    if ability.summon and ability.summon.type != MONSTER:
        refuse(place, "Only monsters are summoned.", "Write 'type: monster'.")
    excused = [ARMY, SHIP] if ability.trait == "forager" else [ARMY, MONSTER, HERO]
    if ability.trait in ("forager", "seafaring") and card.type not in excused:
        message = f"'{ability.trait}' changes nothing for this {card.type}."
        refuse(place, message, f"It is for: {', '.join(excused)}.")
    if ability.combat and ability.to is None and card.type in (ARTIFACT, GOD):
        refuse(place, f"This {card.type} does not fight.", "Add 'to', such as 'to: {type: army}'.")
    for kind in [ability.to, ability.against]:
        if kind and kind.type not in IN_BATTLE:
            message = f"No {kind.type} takes part in a battle."
            refuse(place, message, f"Use one of: {', '.join(IN_BATTLE)}.")


def check_effect(ability: Ability, effect: Effect, place: str) -> None:
    in_own_turn = len(ability.act) > 0 or ability.when in ("played", "turn")
    for word in effect.keys_given:
        if word in ("rally", "call_off") and not ability.battle:
            refuse(place, f"'{word}' cannot work here.", "Use it under 'battle'.")
        if word in ("harvest", "exhaust", "march") and not in_own_turn:
            fix = "Use it under 'act', or with 'when: played' or 'when: turn'."
            refuse(place, f"'{word}' cannot work here.", fix)
    check_kind(effect.seek or effect.recover, place, [])
    check_kind(effect.aim, place, ["field", "garrison"] + (["battle"] if ability.battle else []))
    reached = UNITS + ["unit"] + ([TERRAIN, LEADER, ARTIFACT] if effect.destroy else [])
    if effect.aim and effect.aim.type not in reached:
        message = f"This effect cannot act on any {effect.aim.type}."
        refuse(place, message, f"Use one of: {', '.join(reached)}.")


def check_kind(kind: Kind | None, place: str, posts: list[str]) -> None:
    """`posts` are the words that its `in` may be."""
    if kind is None:
        return
    is_unit = kind.type in UNITS or kind.type == "unit"
    if kind.region and kind.type in (HERO, TERRAIN, LEADER, ARTIFACT):
        refuse(place, f"No {kind.type} prints a region.", "Remove 'region'.")
    if kind.up_to and not is_unit and kind.type != LEADER:
        refuse(place, f"No {kind.type} has a combat value.", "Remove 'up_to'.")
    if kind.in_ and (kind.in_ not in posts or not is_unit):
        refuse(place, f"'in: {kind.in_}' cannot work here.", "Remove 'in'.")

"""Mistakes in cards that no schema can see."""

from collections.abc import Collection, Iterator, Mapping
from functools import partial

from cardwright.cards import Fault, Fields
from cardwright.documents import KeyPath
from cardwright.engine.abilities import Misuse, unmet
from cardwright.games.pantheons.vocabulary import abilities
from cardwright.games.pantheons.vocabulary.abilities import FIGHTERS, GRAMMAR, Ability
from cardwright.games.pantheons.vocabulary.effects import BATTLE, OWN_TURN, Aimed, Fetching
from cardwright.games.pantheons.vocabulary.kinds import PLACES, UNITS, Kind
from cardwright.problems import suggest
from cardwright.sentences.english import one

_WHERE_FOUND = {
    BATTLE: "under 'battle'",
    OWN_TURN: "under 'act', or with 'when: played' or 'when: turn'",
}
_IN_BATTLE = (*UNITS, "unit", *PLACES)
_REGIONAL = (*PLACES, "army", "ship", "monster", "unit")
_EXCUSED = {"forager": ("army", "ship"), "seafaring": ("army", "monster", "hero")}


def set_faults(cards: Mapping[str, Fields], broken: Collection[Fields]) -> Iterator[Fault]:
    everything = [*cards.values(), *broken]
    regions = {str(card["region"]) for card in everything if "region" in card}
    pantheons = {str(card.get("pantheon")) for card in everything if card.get("type") == "god"}
    settled = {str(card.get("region")) for card in everything if card.get("type") == "city"}
    first_places: dict[str, Fields] = {}
    for card in cards.values():
        yield from GRAMMAR.faults(card, partial(_misuses, regions))
        yield from _repeats(card)
        if card["type"] == "power" and card["pantheon"] not in pantheons:
            message = f"No god heads the pantheon '{card['pantheon']}'."
            fix = suggest(card["pantheon"], pantheons) or "Add its god."
            yield Fault(("pantheon",), "pantheon", message, fix, card["id"])
        if card["type"] in PLACES:
            yield from _sea_faults(card, first_places.setdefault(card["region"], card))
        elif "region" in card and card["region"] not in settled:
            message = f"It could never be built: no city lies in '{card['region']}'."
            fix = suggest(card["region"], settled) or "Add a city there, or remove 'region'."
            yield Fault(("region",), "region", message, fix, card["id"])


def _sea_faults(place: Fields, first: Fields) -> Iterator[Fault]:
    sea_only = place.get("sea_only", False)
    if sea_only != first.get("sea_only", False):
        message = f"{first['name']} disagrees on whether only ships reach {place['region']}."
        fix = "Give every place in a region the same 'sea_only'."
        yield Fault(("region",), "region", message, fix, place["id"])
    elif sea_only and place["type"] == "city" and not place.get("port"):
        message = "No unit could leave this city: only ships reach it, and it has no port."
        yield Fault(("sea_only",), "region", message, "Add 'port: true'.", place["id"])


def _repeats(card: Fields) -> Iterator[Fault]:
    for key in (abilities.Act.key, abilities.Battle.key):
        for index in [n for n, data in enumerate(card.get("abilities", ())) if key in data][1:]:
            message, fix = f"A card has one '{key}'.", "List all its effects under the first."
            yield Fault(("abilities", index, key), "ability", message, fix, card["id"])


def _misuses(regions: Collection[str], card: Fields, ability: Ability) -> Iterator[Misuse]:
    yield from _head_misuses(card["type"], ability)
    for key, kind in ability.kinds.items():
        # Influence is counted when a card enters play, so it must not change as units move.
        standing = key not in ("for", "summon") and ability.key != "influence"
        yield from _kind_misuses(kind, (key,), regions, ("field", "garrison") if standing else ())
    for index, effect in enumerate(ability.effects):
        at = (ability.effects_key, index)
        yield from unmet([effect], ability.offers, at, _WHERE_FOUND)
        if not isinstance(effect, Fetching | Aimed):
            continue
        where = () if isinstance(effect, Fetching) else ("field", "garrison", *ability.offers)
        yield from _kind_misuses(effect.kind, (*at, effect.key), regions, where)
        if effect.kind.type not in effect.reaches:
            message = f"'{effect.key}' cannot act on {one(effect.kind.type)}."
            yield (*at, effect.key, "type"), message, f"Use one of: {', '.join(effect.reaches)}."


def _head_misuses(card_type: str, ability: Ability) -> Iterator[Misuse]:
    at = (ability.key,)
    if isinstance(ability, abilities.When):
        if not ability.effects:
            yield at, "Nothing happens at this moment.", "Add 'do' with a list of effects."
        if card_type == "god" and ability.moment in (abilities.PLAYED, abilities.DESTROYED):
            yield at, f"A god is never {ability.moment}.", "Use 'turn', 'wins' or 'sacks'."
    elif isinstance(ability, abilities.Discount) and "for" not in ability.kinds:
        yield at, "It does not say what is cheaper.", "Add 'for', such as 'for: {type: ship}'."
    elif isinstance(ability, abilities.Summon) and ability.kinds["summon"].type != "monster":
        yield (*at, "type"), "Only monsters are summoned.", "Write 'type: monster'."
    elif isinstance(ability, abilities.Trait):
        if card_type not in (types := _EXCUSED.get(ability.trait, UNITS)):
            message = f"'{ability.trait}' changes nothing for {one(card_type)}."
            yield at, message, f"It is for: {', '.join(types)}."
    elif isinstance(ability, abilities.Combat):
        if ability.to is None and card_type not in {*FIGHTERS, *PLACES, "terrain"}:
            yield at, f"This {card_type} does not fight.", "Add 'to', such as 'to: {type: army}'."
        helped = ability.to.type if ability.to else card_type
        if ability.role and helped in {*PLACES, "terrain"}:
            yield ("while",), "A place only ever defends.", "Remove 'while'."
        for key in ("to", "against"):
            if key in ability.kinds and ability.kinds[key].type not in _IN_BATTLE:
                message = f"No {ability.kinds[key].type} takes part in a battle."
                yield (key, "type"), message, f"Use one of: {', '.join(_IN_BATTLE)}."


def _kind_misuses(
    kind: Kind, at: KeyPath, regions: Collection[str], where: Collection[str]
) -> Iterator[Misuse]:
    if kind.region and kind.type not in _REGIONAL:
        yield (*at, "region"), f"No {kind.type} prints a region.", "Remove 'region'."
    elif kind.region and kind.region not in regions:
        message = f"No card has the region '{kind.region}'."
        yield (*at, "region"), message, suggest(kind.region, regions)
    if kind.port and kind.type != "city":
        yield (*at, "port"), "Only cities are ports.", "Write 'type: city', or remove 'port'."
    if kind.up_to and kind.type not in {*FIGHTERS, "unit"}:
        yield (*at, "up_to"), f"No {kind.type} has a combat value.", "Remove 'up_to'."
    if kind.where and (kind.where not in where or kind.type not in {*UNITS, "unit"}):
        yield (*at, "in"), f"'in: {kind.where}' cannot work here.", "Remove 'in'."

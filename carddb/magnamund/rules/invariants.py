"""What must be true at every decision."""

from combat import *


@invariant
def gold_is_kept() -> None:
    held = 0
    for player in players:
        assert player.gold >= 0, f"{player} has {player.gold} gold."
        held += player.gold
        for card in player.forces:
            held += card.stake
            if card.face_down:
                assert card.stake >= card.price, f"{card} is face down with less than its price."
            else:
                assert card.stake == 0, f"{card} is face up with gold on it."
    due = game.gold
    assert held == due, f"Pouches and stakes hold {held}; gains and payments leave {due}."


@invariant
def limits_are_kept() -> None:
    for player in players:
        packed = len(player.backpack)
        assert packed <= options.backpack, f"{player}'s backpack holds {packed} items."
        for card in player.forces:
            most = options.weapons
            assert weapons_of(card) <= most, f"{card} carries more than {most} weapons."


def count_at(site: Card, cards: list[Card]) -> int:
    """Those cards, and what they carry."""
    total = len(cards)
    for card in cards:
        assert card.site is site, f"{card} is at {site} but counts as being elsewhere."
        total += count_at(site, card.gear) if card.gear else 0
    return total


@invariant
def cards_are_in_their_places() -> None:
    placed = 0
    for site in game.sites:
        placed += count_at(site, site.gear) + count_at(site, site.characters)
        placed += count_at(site, [site.structure]) if site.structure else 0
        assert not (site.contested and site.holder), f"{site} is both contested and controlled."
    assert placed == sum(len(player.forces) for player in players), "A card is at no location."


@invariant
def legendaries_and_locations_are_unique() -> None:
    shown: list[str] = []
    for player in players:
        for card in player.forces + player.backpack:
            if card.legendary and not card.face_down:
                is_first = card.id not in shown and not any(
                    other is not player and card.id in other.claims for other in players
                )
                assert is_first, f"A second {card} has been played."
                shown.append(card.id)
    locations = game.sites + game.location_deck
    assert len(one_of_each(locations)) == len(locations), "A location is in the game twice."

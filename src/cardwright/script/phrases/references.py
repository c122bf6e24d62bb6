"""What the phrases of one ability tell each other: "it", "that many", "for each" and "instead"."""

from cardwright.script.journal import log
from cardwright.script.kinds import Cards, Players, choose_cards, choose_players, holds, tally_of
from cardwright.script.piles import cards_in_play
from cardwright.script.standard_actions import is_shielded
from cardwright.script.table import Card, Seat, Use


def named(use: Use, cards: list[Card]) -> list[Card]:
    """From here on, these are "it" or "them"."""
    if cards is not use._it:
        use._it = use._subject = cards
        if len(cards) != 1 or cards[0] is not use.this:
            use._that = cards
    use.count = len(cards)
    if use._shown is not None and cards is not use._shown:
        use._shown = [card for card in use._shown if card not in cards]
    return cards


def drawn(use: Use, cards: list[Card]) -> list[Card]:
    """After "destroy a creature and draw a card", "that creature" is still the first."""
    that, subject = use._that, use._subject
    named(use, cards)
    use._looked = 0
    if that and use.this not in that:
        use._that = that
    if any(card.in_play for card in subject):
        use._subject = subject
    return cards


def targeted(cards: Cards, use: Use) -> list[Card]:
    """Unless the words say where, these are in play."""
    return choose_cards(cards, use, cards_in_play(), "target")


def given_up(cards: Cards, use: Use, around: list[Card], verb: str) -> list[Card]:
    """In "discard a card to give it +1 attack", the discarded card is not the one that gains."""
    subject = use._subject
    chosen = choose_cards(cards, use, around, verb)
    use._subject, use._given = subject, chosen
    return chosen


def subject_of(cards: Cards, use: Use) -> list[Card]:
    """The subject of a verb."""
    it, subject = use._it, use._subject
    chosen = targeted(cards, use)
    if chosen is not it:
        return chosen
    # In "when you play a spell, it gets +1 attack", only this card can.
    is_moments = use.event is not None and subject == [use.event.card]
    return [use.this] if is_moments and not subject[0].in_play else subject


def survivors(before: list[Card], subject: list[Card], chosen: list[Card]) -> list[Card]:
    """In "when this kills a creature, heal it", the one that is left is meant."""
    return subject if chosen is before and not any(card.in_play for card in chosen) else chosen


def scaled(use: Use, amount: int) -> int:
    """An effect's own number, after any "for each" or "instead" that goes with it."""
    if use._instead_if is not None and holds(use._instead_if, use):
        return use._instead
    if use._for_each is not None:
        return min(amount * tally_of(use._for_each, use, cards_in_play()), use._most)
    return amount * use._times


def unshielded(use: Use, players: Players) -> list[Seat]:
    acting: list[Seat] = []
    for player in choose_players(players, use):
        if player is not use.you and is_shielded(player, use):
            log(f"{player} is unaffected.")
        else:
            acting.append(player)
    return acting

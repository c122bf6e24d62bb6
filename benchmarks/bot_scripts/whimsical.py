# A strategy for any kit, which uses all that a bot may: chance, its hand, and what it can infer.


@strategy
def whimsical(player: Player, actions: list[Action]) -> Action:
    cards = player.hand + possible_cards(player.next.hand)
    letters = sum([len(card.name) * at for at, card in enumerate(cards)])
    return actions[(letters + roll(2)) % len(actions)]

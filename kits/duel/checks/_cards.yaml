# The scenarios' own cards, so that changing your cards does not break them. They are not printed.
# Their names start with Test, so that none takes the place of a card of yours.
cards:
  - {name: Test Small, type: creature, cost: 1, attack: 1, health: 1}
  - {name: Test Middling, type: creature, cost: 2, attack: 2, health: 3}
  - {name: Test Large, type: creature, cost: 4, attack: 4, health: 5}
  - {name: Test Harmless, type: creature, cost: 1, attack: 0, health: 4}
  - {name: Test Zap, type: spell, cost: 1, text: Deal 2 damage to target creature.}
  - {name: Test Doom, type: spell, cost: 1, text: Destroy target creature.}
  - {name: Test Wither, type: spell, cost: 1, text: Target creature gets -5/-5.}

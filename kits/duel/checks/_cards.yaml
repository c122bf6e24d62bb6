# The scenarios' own cards, so that changing your cards does not break them. They are not printed.
cards:
  - {name: Small, type: creature, cost: 1, attack: 1, health: 1}
  - {name: Middling, type: creature, cost: 2, attack: 2, health: 3}
  - {name: Large, type: creature, cost: 4, attack: 4, health: 5}
  - {name: Harmless, type: creature, cost: 1, attack: 0, health: 4}
  - {name: Zap, type: spell, cost: 1, text: Deal 2 damage to target creature.}
  - {name: Doom, type: spell, cost: 1, text: Destroy target creature.}
  - {name: Wither, type: spell, cost: 1, text: Target creature gets -5/-5.}

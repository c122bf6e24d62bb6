format: 1
title: "Warlords: The Empty Thrones"
credit: >-
  An unofficial, non-commercial set. The rules follow an unfinished, untitled rulebook that its
  author published without a name. The worlds, the cards and the house rules are Cardwright's.
card_size: poker

# A card's type decides its pile, its schema (schema/TYPE.json) and its face.
types:
  warrior: {pile: warrior}
  minion: {pile: main}
  tactic: {pile: main}
  item: {pile: main}
  plot: {pile: plot}
  location: {pile: location}

deck:
  # The `Key: value` lines of a deck list. These two describe the Warlord.
  keys:
    Stats: {points: [health, attack, defense, command]}
    Talents: {points: &talents [arms, faith, guile, hunting, sorcery, strategy]}
  rules:
    - id: size
      source: rulebook
      says: A deck holds 40 or more Tactics, Items and Minions.
      count: {cards: {pile: main}, min: 40}
    - id: copies
      source: rulebook
      says: A deck holds at most 3 copies of a card, unless the card prints its own limit.
      copies: {cards: {pile: main}, max: 3, unless: limit}
    - id: warriors
      source: rulebook
      says: A force has exactly five Warriors, outside the deck.
      count: {cards: {type: warrior}, exactly: 5}
    - id: distinct-warriors
      source: house
      says: A force's Warriors are all different.
      copies: {cards: {type: warrior}, max: 1}
    - id: locations
      source: rulebook
      says: The location pile holds five different locations for each player.
      count: {cards: {type: location}, min: 5, per_player: true, distinct: true}
    - id: battlefields
      source: house
      says: For each player, the pile holds four locations that can be Battlefields.
      count: {cards: {type: location, role: [battlefield, either]}, min: 4, per_player: true, distinct: true}
    - id: home-bases
      source: house
      says: For each player, the pile holds a location that can be a Home base.
      count: {cards: {type: location, role: [home, either]}, min: 1, per_player: true, distinct: true}
    - id: plot
      source: house
      says: A force has at most one Plot, outside the deck.
      count: {cards: {type: plot}, max: 1}
    - id: stats
      source: rulebook
      says: The Warlord has 20 points of stats.
      points: {key: Stats, total: {exactly: 20}}
    - id: stat-limits
      source: house
      says: The Warlord starts with at least 1 health, at most 7 attack and at most 5 defense.
      points: {key: Stats, of: {health: {min: 1}, attack: {max: 7}, defense: {max: 5}}}
    - id: talents
      source: rulebook
      says: The Warlord has 10 talent points.
      points: {key: Talents, total: {exactly: 10}}
    - id: talent-limit
      source: house
      says: The Warlord starts with no talent above rank 5.
      points: {key: Talents, each: {max: 5}}

balance:
  # Card impact puts these in a card's place. They are never printed.
  plain:
    - {type: minion, name: Plain Minion, health: 2, attack: 4, defense: 2}
    - {type: warrior, name: Plain Warrior, race: Commoner, health: 4, attack: 5, defense: 3, command: 2, corruption: 3, talents: {arms: 3, strategy: 2}}
    - {type: plot, name: Plain Plot}
    - {type: location, name: Plain Ground, world: Wold, role: either}
    - {type: location, name: Plain Battlefield, world: Wold, role: battlefield}
    - {type: location, name: Plain Home, world: Wold, role: home}
  # The numbers that `tune` may change.
  tunable:
    - {cards: {type: [minion, warrior]}, field: health, min: 1, max: 9}
    - {cards: {type: [minion, warrior]}, field: attack, min: 1, max: 9}
    - {cards: {type: [minion, warrior]}, field: defense, min: 1, max: 9}
    - {option: seat_cards.1, max: 4}
  reasons:
    keep-the-lamps-lit: A Plot rewards a force of one kind. Pure Warriors cannot lay the other, so this is its worth over no Plot.
    the-long-usurpation: A Plot rewards a force of one kind. Corrupt Warriors cannot lay the other, so this is its worth over no Plot.

rules:
  options:
    talents: *talents
    # From the rulebook.
    battlefields: 4
    level_cost: 5
    minion_experience: 1
    warrior_experience: 5
    capture_experience: 10
    most_corruption: 10
    # House rules.
    opening_hand: 5
    seat_cards: [0, 1, 1, 1]
    warlord_defense: 5
    warrior_defense: 5
    teams: []
    round_cap: 40

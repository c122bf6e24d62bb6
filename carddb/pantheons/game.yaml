format: 1
title: Pantheons
credit: >-
  An unofficial, non-commercial set for the outline of a card game by Lawrence Whitaker and
  Danny Bourne. The rules are theirs; the title, world, cards and house rules are Cardwright's.
card_size: poker

# A card's type decides its pile, its schema (schema/TYPE.json) and its face.
types:
  god: {pile: divine}
  power: {pile: divine}
  city: {pile: main}
  terrain: {pile: main}
  army: {pile: main}
  ship: {pile: main}
  monster: {pile: main}
  leader: {pile: main}
  hero: {pile: main}
  artifact: {pile: main}
  location: {pile: main}
  event: {pile: main}

deck:
  # The `Key: value` lines of a deck list.
  keys:
    God: {picks: {type: god}}
  rules:
    - id: one-god
      source: rulebook
      says: Each player plays one god.
      count: {cards: {type: god}, exactly: 1}
    - id: pantheon
      source: rulebook
      says: Only a god's own pantheon may use its Powers.
      every: {cards: {type: power}, match: {pantheon: $god.pantheon}}
    - id: powers
      source: house
      says: A god sets aside 5 Powers.
      count: {cards: {type: power}, exactly: 5}
    - id: different-powers
      source: house
      says: A god's Powers are all different.
      copies: {cards: {type: power}, max: 1}
    - id: size
      source: house
      says: A deck holds 40 cards, besides its god and Powers.
      count: {cards: {pile: main}, exactly: 40}
    - id: copies
      source: house
      says: A deck holds at most 3 copies of a card.
      copies: {cards: {pile: main}, max: 3}
    - id: first-city
      source: house
      says: A deck holds a city to start from.
      count: {cards: {type: city}, min: 1}

balance:
  # What `rate` takes for a card's cost.
  cost: [cost, power]
  # Card impact puts these in a card's place. They are never printed.
  plain:
    - {type: army, name: Plain Army, combat: 2, cost: {provisions: 1, materials: 1}}
    - {type: city, name: Plain City, region: Dune, influence: 2, power: 2, catchment: 2, multiplier: 2}
    - {type: terrain, name: Plain Field, yields: {provisions: 1}}
    - {type: power, name: Empty Power, pantheon: Kiln, power: 1}
  # The numbers that `tune` may change.
  tunable:
    - {cards: {type: [army, ship, monster, hero]}, field: combat, min: 1, max: 12}
    - {cards: {type: [city, location]}, field: influence, min: 1, max: 6}
    - {cards: {type: [city, monster, power]}, field: power, min: 1, max: 9}
    - {cards: {type: god}, field: starting_power, max: 12}
    - {option: seat_power.1, max: 5}

rules:
  options:
    goal: 20               # influence; this and sack_divisor are the rulebook's
    sack_divisor: 2
    # The rest are house rules.
    opening_hand: 7
    draw: 2
    hand_limit: 7
    power_per_turn: 1
    seat_power: [0, 2, 2, 2]   # extra starting power, by seat, against the first player's lead
    seat_cards: [0, 4, 4, 4]   # extra opening cards, likewise
    cities_per_turn: 1
    terrains_per_turn: 1
    round_cap: 40

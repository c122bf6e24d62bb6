format: 1
title: Colossus Order
credit: >-
  An unofficial, non-commercial fan set. The game and its rules belong to the makers of Colossus
  Order; these cards and their wording are original.
card_size: poker

# A card's type decides its pile, its schema (schema/TYPE.json) and its face.
types:
  colossus: {pile: colossus}
  gem: {pile: main}
  follower: {pile: main}
  action: {pile: main}
  snap: {pile: main}

deck:
  rules:
    - id: size
      source: rulebook
      says: A Deck holds 51 cards, counting its Colossus.
      count: {exactly: 51}
    - id: colossus
      source: rulebook
      says: A Deck has exactly one Colossus.
      count: {cards: {type: colossus}, exactly: 1}
    - id: gems
      source: rulebook
      says: A Deck holds at most 20 Gems.
      count: {cards: {type: gem}, max: 20}
    - id: copies
      source: rulebook
      says: A Deck holds at most 3 copies of a card, unless it is a Gem that is not unique.
      copies: {except: {type: gem, unique: false}, max: 3}

balance:
  # Card impact puts these in a card's place. They are never printed.
  plain:
    - {type: follower, name: Plain Follower, colour: white, cost: 3, level: 0, race: Commoner, attack: 3, defence: 3, crush: 1, capture: 1}
    - {type: gem, name: Plain White Gem, colour: white}
    - {type: gem, name: Plain Blue Gem, colour: blue}
    - {type: gem, name: Plain Red Gem, colour: red}
    - {type: gem, name: Plain Black Gem, colour: black}
    - {type: colossus, name: Plain Colossus, colour: white}
  # The numbers that `tune` may change.
  tunable:
    - {cards: {type: [follower, action, snap]}, field: cost, min: 1, max: 9}
    - {cards: {type: follower}, field: attack, max: 9}
    - {cards: {type: follower}, field: defence, min: 1, max: 9}
    - {cards: {type: follower}, field: crush, max: 6}
    - {option: first_draw, max: 2}
  reasons:
    the-morning-star: &unique A unique Gem is meant to beat a plain one. A Deck holds only three, and only one may be set on the Colossus.
    the-drowned-moon: *unique
    heart-of-the-mountain: *unique
    the-widows-eye: *unique
    dawn-diamond: &plain A Deck may hold any number of a plain Gem, so it is meant to be worth less than a unique one.
    tide-sapphire: *plain
    kiln-ruby: *plain
    night-onyx: *plain
    aurel: &colossus A Colossus is made for its own colours, so this is its worth over one that does not suit the Deck.
    karrow: *colossus

rules:
  options:
    opening_hand: 7
    first_mulligan: 3
    second_mulligan: 5
    head_start: 1       # house rule: face-up Locus cards for the second player; 0 is the published game
    first_draw: 1       # on the starting player's first turn
    hand_limit: 7
    complete: 6         # face-down Gems that win
    forfeit: 2          # cards lost by a failed Complete Declaration
    lethal: reaches     # house rule: damage that reaches Defence destroys; or `exceeds`
    round_cap: 60       # house rule

format: 1
title: "Lone Wolf: Ages of Magnamund"
credit: >-
  An unofficial, non-commercial fan set. Lone Wolf, Magnamund and the Combat Results Table were
  created by Joe Dever. The card game's rules are by the fans who wrote Ages of Magnamund.
card_size: poker

# A card's type decides its pile, its schema (schema/TYPE.json) and its face.
types:
  character: {pile: main}
  item: {pile: main}
  structure: {pile: main}
  location: {pile: location}
  quest: {pile: quest}

deck:
  # For `deck stats`. A turn draws a card for each location and two for the quest, so this is about right.
  draw: {hand: 3, turn: 4}
  # The `Key: value` lines of a deck list.
  keys:
    Alignment: {values: [good, evil]}
    Quest: {picks: {type: quest, field: quest}}
  rules:
    - id: alignment
      source: rulebook
      says: Good and evil cards never share a deck.
      every: {cards: {type: [character, item, structure, location]}, match: {alignment: [$alignment, neutral, null]}}
    - id: majority
      source: rulebook
      says: Over half of the main deck carries the deck's alignment.
      share: {cards: {pile: main}, match: {alignment: $alignment}, over: 0.5}
    - id: characters
      source: rulebook
      says: Over half of the main deck is characters.
      share: {cards: {pile: main}, match: {type: character}, over: 0.5}
    - id: size
      source: house
      says: The main deck holds 40 to 60 cards.
      count: {cards: {pile: main}, min: 40, max: 60}
    - id: copies
      source: house
      says: A deck holds at most 4 copies of a card, unless the card prints its own limit.
      copies: {cards: {pile: main, legendary: false}, max: 4, unless: limit}
    - id: legendary
      source: house
      says: A deck holds one copy of a legendary card, unless the card prints its own limit.
      copies: {cards: {pile: main, legendary: true}, max: 1, unless: limit}
    - id: quest-only
      source: rulebook
      says: Quest-only cards are kept out of the deck; their quest brings them.
      count: {cards: {quest_only: true}, max: 0}
    - id: locations
      source: rulebook
      says: A player chooses 12 locations.
      count: {cards: {pile: location}, min: 12, max: 12}
    - id: distinct-locations
      source: rulebook
      says: Locations are unique.
      copies: {cards: {pile: location}, max: 1}
    - id: whole-quest
      source: rulebook
      says: A deck has one whole quest.
      whole: {key: Quest}
    - id: quest-alignment
      source: rulebook
      says: Some quests can be played by one alignment only.
      every: {cards: {type: quest}, match: {alignment: [$alignment, neutral, null]}}
    - id: quest-needs
      source: house
      says: A deck holds the cards that its quest's set-up and goals need.
      needs: {cards: {type: quest}}

balance:
  # Card impact puts these in a card's place. They are never printed.
  plain:
    - {type: character, name: Plain Soldier, price: 3, class: Commoner, alignment: neutral, cs: 12, ep: 18, ante: 1, heraldry: sommerlund}
    - {type: location, name: Plain Field, income: 2, army: 1, terrain: plain}
  # The numbers that `tune` may change.
  tunable:
    - {cards: {type: [character, item, structure], quest_only: false}, field: price, min: 1, max: 15}
    - {cards: {type: character}, field: cs, min: 5, max: 30}
    - {cards: {type: character}, field: ep, min: 6, max: 50, step: 2}
    - {cards: {type: location}, field: income, max: 6}
    - {option: seat_gold.1, max: 20}

rules:
  options:
    opening_hand: 3
    hand_limit: 3          # and one more for each location controlled
    backpack: 8
    weapons: 2
    grouping_bonus: 2      # CS for each helper
    seat_gold: [0, 0, 0, 0]  # extra starting gold, by seat; the rulebook gives none
    ante: 0                # the total that each player stakes; 0 plays without ante
    round_cap: 40
    combat_table: beta
    # A row for each roll, worst first. A cell is "attacker's loss/defender's loss"; K kills.
    # `ratios` gives the highest Combat Ratio of each column but the last.
    combat_tables:
      gamebook:
        ratios: [-11, -9, -7, -5, -3, -1, 0, 2, 4, 6, 8, 10]
        rows:
          "1": K/0   K/0   8/0   6/0   6/1   5/2   5/3   5/4   4/5   4/6   4/7   3/8   3/9
          "2": K/0   8/0   7/0   6/1   5/2   5/3   4/4   4/5   3/6   3/7   3/8   3/9   2/10
          "3": 8/0   7/0   6/1   5/2   5/3   4/4   4/5   3/6   3/7   3/8   2/9   2/10  2/11
          "4": 8/0   7/1   6/2   5/3   4/4   4/5   3/6   3/7   2/8   2/9   2/10  2/11  2/12
          "5": 7/1   6/2   5/3   4/4   4/5   3/6   2/7   2/8   2/9   2/10  2/11  2/12  1/14
          "6": 6/2   6/3   5/4   4/5   3/6   2/7   2/8   2/9   2/10  1/11  1/12  1/14  1/16
          "7": 5/3   5/4   4/5   3/6   2/7   2/8   1/9   1/10  1/11  0/12  0/14  0/16  0/18
          "8": 4/4   4/5   3/6   2/7   1/8   1/9   0/10  0/11  0/12  0/14  0/16  0/18  0/K
          "9": 3/5   3/6   2/7   0/8   0/9   0/10  0/11  0/12  0/14  0/16  0/18  0/K   0/K
          "0": 0/6   0/7   0/8   0/9   0/10  0/11  0/12  0/14  0/16  0/18  0/K   0/K   0/K
      beta:
        extends: gamebook
        attacker_loss: 2
      even:
        ratios: [-11, -9, -7, -5, -3, -1, 0, 2, 4, 6, 8, 10]
        rows:
          "1": K/0   K/0   11/0  10/0  10/0  9/1   8/2   7/3   6/4   6/4   5/5   4/6   3/7
          "2": K/0   11/0  11/0  10/0  9/1   8/2   7/3   7/3   6/4   5/5   4/6   3/7   3/7
          "3": 11/0  11/0  10/0  9/1   8/2   7/3   7/3   6/4   5/5   4/6   3/7   3/7   2/8
          "4": 11/0  10/0  9/1   8/2   8/2   7/3   6/4   5/5   4/6   4/6   3/7   2/8   1/9
          "5": 10/0  9/1   9/1   8/2   7/3   6/4   5/5   5/5   4/6   3/7   2/8   1/9   1/9
          "6": 9/1   9/1   8/2   7/3   6/4   5/5   5/5   4/6   3/7   2/8   1/9   1/9   0/10
          "7": 9/1   8/2   7/3   6/4   6/4   5/5   4/6   3/7   2/8   2/8   1/9   0/10  0/11
          "8": 8/2   7/3   7/3   6/4   5/5   4/6   3/7   3/7   2/8   1/9   0/10  0/11  0/11
          "9": 7/3   7/3   6/4   5/5   4/6   3/7   3/7   2/8   1/9   0/10  0/11  0/11  0/K
          "0": 7/3   6/4   5/5   4/6   4/6   3/7   2/8   1/9   0/10  0/10  0/11  0/K   0/K

# Thornwater is here to be changed. After any edit, `cardwright check` lists every mistake.
format: 1             # the version of these files; leave it as it is
title: Thornwater     # printed on the backs and the rulebook
look: fantasy  # `cardwright looks` shows the others
card_size: poker      # or 63x88, bridge, tarot, mini, japanese, or a size such as 70 x 120 mm

# The options of rules.py. The bots and the rulebook both follow them.
rules:
  options:
    life: 20
    hand: 4                  # the first player's starting hand
    second_player_cards: 3   # what the second player draws besides
    hand_limit: 10
    mana_limit: 10

# What `cardwright deck check` asks of a deck list. The rulebook says the same.
deck:
  rules:
    - {id: size, says: A deck holds 20 to 60 cards., count: {min: 20, max: 60}}
    - {id: copies, says: A deck holds at most 4 copies of a card., copies: {max: 4}}

# The numbers that `cardwright tune` may change.
balance:
  tunable:
    - {field: cost, max: 10}
    - {field: attack, max: 12}
    - {field: health, min: 1, max: 12}
    - {option: life, min: 10, max: 40}
    - {option: hand, min: 2, max: 7}
    - {option: second_player_cards, max: 4}

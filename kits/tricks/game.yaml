# Load Line is here to be changed. After any edit, `cardwright check` lists every mistake.
format: 1             # the version of these files; leave it as it is
title: Load Line      # printed on the backs and the rulebook
card_size: poker      # or 63x88, bridge, tarot, mini, japanese, or a size such as 70 x 120 mm

# The options of rules.py. The bots and the rulebook both follow them.
rules:
  options:
    hand: 13          # the cards dealt to each player, and so the tricks in a deal
    trumps: turned    # or none, rotating, spades, hearts, diamonds, clubs
    passing: 2        # the cards passed to the left before play, from 0 to 3
    scoring: cargo    # or tricks (take the most), or penalties (avoid the penalty cards)
    safe_tricks: 3    # in cargo scoring, the tricks that cost nothing
    overload: 4       # and what each further trick costs
    partners: false   # true makes partners of the players who sit opposite each other
    deals: 1

# The numbers that `cardwright tune` may change.
balance:
  tunable:
    - {option: passing, max: 3}
    - {option: safe_tricks, min: 1, max: 6}
    - {option: overload, max: 10}

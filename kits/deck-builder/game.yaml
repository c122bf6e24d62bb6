# Salt Road is here to be changed. After any edit, `cardwright check` lists every mistake.
format: 1             # the version of these files; leave it as it is
title: Salt Road      # printed on the backs and the rulebook
look: modern  # `cardwright looks` shows the others
card_size: poker      # or 63x88, bridge, tarot, mini, japanese, or a size such as 70 x 120 mm

# The options of rules.py. The bots and the rulebook both follow them.
rules:
  options:
    hand: 5
    starting_treasures: 7   # copies of the cheapest treasure
    starting_victories: 3   # copies of the cheapest victory card with points
    seat_points: 1          # a head start, for each player who goes before you
    stalls: 6               # the action stacks that are on sale at a time
    empty_stacks: 3         # so many end the game
    rounds: 24              # the market closes after these

# The numbers that `cardwright tune` may change.
balance:
  tunable:
    - {field: cost, max: 12}
    - {field: coins, max: 6}
    - {field: points, min: -3, max: 10}
    - {option: hand, min: 4, max: 7}
    - {option: seat_points, max: 5}
    - {option: rounds, min: 12, max: 40}

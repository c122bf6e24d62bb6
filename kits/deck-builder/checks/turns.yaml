# Setting up, and a turn. A scenario is a position, some moves, and what must then hold.
options: {hand: 2, starting_treasures: 2, starting_victories: 1, stalls: 2, empty_stacks: 2, rounds: 9}
scenarios:
  - name: Each player gets the cheapest treasure and the cheapest card that scores
    covers: [set-up]
    position:
      step: set_up
      market: [test-two-coins, test-lost-point, test-six-points, test-one-point, test-one-point, test-one-coin, test-one-coin, test-one-coin, test-one-coin]
      players:
        - {}
        - {}
    steps:
      - expect: {market: [test-two-coins, test-lost-point, test-six-points]}
      - expect: {players: {1: {hand: [{}, {}], deck: [{}], actions: 1, buys: 1}, 2: {hand: [{}, {}], deck: [{}]}}}

  - name: Each player notes a head start for each player who goes before them
    covers: [set-up]
    options: {starting_treasures: 1, starting_victories: 0, seat_points: 2}
    position:
      step: set_up
      market: [test-one-coin, test-one-coin, test-one-coin, test-one-coin]
      players:
        - {}
        - {}
        - {}
    steps:
      - expect: {players: {1: {points: 0}, 2: {points: 2}, 3: {points: 4}}}

  - name: Action stacks that have no stall wait in the warehouse
    covers: [set-up, stalls]
    options: {starting_treasures: 1, starting_victories: 0}
    position:
      step: set_up
      market: [test-one-coin, test-one-coin, test-drawer, test-drawer, test-helper, test-helper, test-buyer, test-buyer]
      players:
        - {}
        - {}
    steps:
      - expect: {market: [{}, {}, {}, {}], warehouse: [{}, {}]}

  - name: Each action card takes an action
    covers: [act, cards]
    position:
      step: begin
      players:
        - {hand: [test-drawer, test-helper], deck: [test-one-coin, test-one-point, test-two-coins]}
    steps:
      - do: play test-drawer
      - expect: {players: {1: {hand: [test-helper, test-one-coin, test-one-point], played: [test-drawer]}}}
      - refuse: play test-helper

  - name: More actions play more cards, and a card gives its coins besides its text
    covers: [act, actions, coins]
    position:
      step: begin
      players:
        - {hand: [test-helper, test-buyer, test-buyer, test-buyer]}
    steps:
      - do: [play test-helper, play test-buyer, play test-buyer]
      - expect: {players: {1: {actions: 0, buys: 3, coins: 6}}}
      - refuse: play test-buyer

  - name: Treasures pay for a card, which goes to the discard pile
    covers: [buy]
    position:
      step: buy
      market: [test-two-coins, test-two-coins, test-one-coin, test-six-points]
      warehouse: [test-drawer]
      players:
        - {buys: 1, hand: [test-one-coin, test-two-coins, test-one-point]}
    steps:
      - expect: {players: {1: {coins: 3, hand: [test-one-point]}}}
      - refuse: [buy test-six-points, buy test-drawer]
      - do: buy test-two-coins
      - expect: {players: {1: {coins: 0, discard: [test-two-coins]}}}
      - refuse: buy test-one-coin

  - name: Two buys share the coins
    covers: [buy, buys]
    position:
      step: buy
      market: [test-two-coins, test-two-coins, test-one-point, test-one-point]
      players:
        - {buys: 2, coins: 5}
    steps:
      - do: buy test-two-coins
      - refuse: buy test-two-coins
      - do: buy test-one-point

  - name: Cleaning up discards everything, and draws a new hand
    covers: [clean-up]
    position:
      step: clean_up
      players:
        - {coins: 3, buys: 1, hand: [test-one-point], played: [test-buyer], deck: [test-one-coin, test-drawer, test-helper]}
    steps:
      - expect: {turn: 2}
      - expect: {players: {1: {coins: 0, buys: 0, hand: [test-one-coin, test-drawer], discard: [test-one-point, test-buyer]}}}

  - name: The discard pile is shuffled only after the deck's last card
    covers: [shuffle]
    position:
      step: act
      players:
        - {actions: 1, buys: 1, hand: [test-drawer], deck: [test-two-coins], discard: [test-one-coin, test-one-coin]}
    steps:
      - do: play test-drawer
      - expect: {players: {1: {hand: [test-two-coins, test-one-coin], deck: [test-one-coin], discard: []}}}

  - name: With too few cards, a player draws what there is
    covers: [shuffle]
    position:
      step: act
      players:
        - {actions: 1, buys: 1, hand: [test-drawer], deck: [test-two-coins]}
    steps:
      - do: play test-drawer
      - expect: {players: {1: {hand: [test-two-coins], played: [test-drawer]}}}

  - name: Play goes to the left round four players
    covers: [turns]
    position:
      step: clean_up
      turn: 3
      players:
        - {}
        - {}
        - {}
        - {}
    steps:
      - expect: {turn: 4, round: 1}
      - until: {turn: 1, round: 2}

# Setting up, and a turn. A scenario is a position, some moves, and what must then hold.
options: {hand: 2, starting_treasures: 2, starting_victories: 1, stalls: 2, empty_stacks: 2, rounds: 9}
scenarios:
  - name: Each player gets the cheapest treasure and the cheapest card that scores
    covers: [set-up]
    position:
      step: set_up
      market: [two-coins, lost-point, six-points, one-point, one-point, one-coin, one-coin, one-coin, one-coin]
      players:
        - {}
        - {}
    steps:
      - expect: {market: [two-coins, lost-point, six-points]}
      - expect: {players: {1: {hand: [{}, {}], deck: [{}], actions: 1, buys: 1}, 2: {hand: [{}, {}], deck: [{}]}}}

  - name: Action stacks that have no stall wait in the warehouse
    covers: [set-up, stalls]
    options: {starting_treasures: 1, starting_victories: 0}
    position:
      step: set_up
      market: [one-coin, one-coin, drawer, drawer, helper, helper, buyer, buyer]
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
        - {hand: [drawer, helper], deck: [one-coin, one-point, two-coins]}
    steps:
      - do: play drawer
      - expect: {players: {1: {hand: [helper, one-coin, one-point], played: [drawer]}}}
      - refuse: play helper

  - name: More actions play more cards, and a card gives its coins besides its text
    covers: [act, actions, coins]
    position:
      step: begin
      players:
        - {hand: [helper, buyer, buyer, buyer]}
    steps:
      - do: [play helper, play buyer, play buyer]
      - expect: {players: {1: {actions: 0, buys: 3, coins: 6}}}
      - refuse: play buyer

  - name: Treasures pay for a card, which goes to the discard pile
    covers: [buy]
    position:
      step: buy
      market: [two-coins, two-coins, one-coin, six-points]
      warehouse: [drawer]
      players:
        - {buys: 1, hand: [one-coin, two-coins, one-point]}
    steps:
      - expect: {players: {1: {coins: 3, hand: [one-point]}}}
      - refuse: [buy six-points, buy drawer]
      - do: buy two-coins
      - expect: {players: {1: {coins: 0, discard: [two-coins]}}}
      - refuse: buy one-coin

  - name: Two buys share the coins
    covers: [buy, buys]
    position:
      step: buy
      market: [two-coins, two-coins, one-point, one-point]
      players:
        - {buys: 2, coins: 5}
    steps:
      - do: buy two-coins
      - refuse: buy two-coins
      - do: buy one-point

  - name: Cleaning up discards everything, and draws a new hand
    covers: [clean-up]
    position:
      step: clean_up
      players:
        - {coins: 3, buys: 1, hand: [one-point], played: [buyer], deck: [one-coin, drawer, helper]}
    steps:
      - expect: {turn: 2}
      - expect: {players: {1: {coins: 0, buys: 0, hand: [one-coin, drawer], discard: [one-point, buyer]}}}

  - name: The discard pile is shuffled only after the deck's last card
    covers: [shuffle]
    position:
      step: act
      players:
        - {actions: 1, buys: 1, hand: [drawer], deck: [two-coins], discard: [one-coin, one-coin]}
    steps:
      - do: play drawer
      - expect: {players: {1: {hand: [two-coins, one-coin], deck: [one-coin], discard: []}}}

  - name: With too few cards, a player draws what there is
    covers: [shuffle]
    position:
      step: act
      players:
        - {actions: 1, buys: 1, hand: [drawer], deck: [two-coins]}
    steps:
      - do: play drawer
      - expect: {players: {1: {hand: [two-coins], played: [drawer]}}}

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

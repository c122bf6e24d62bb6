# The end of a round, and of the game.
options: {hand: 2, starting_treasures: 2, starting_victories: 1, stalls: 2, empty_stacks: 2, rounds: 9}
scenarios:
  - name: The next stack opens, and the oldest goes to the back of the queue
    covers: [stalls]
    position:
      step: end_round
      turn: 2
      market: [test-one-coin, test-drawer, test-drawer, test-helper]
      warehouse: [test-buyer, test-buyer]
      players:
        - {}
        - {}
    steps:
      - expect: {market: [test-one-coin, test-helper, test-buyer, test-buyer], warehouse: [test-drawer, test-drawer]}

  - name: No stall closes while one is free
    covers: [stalls]
    position:
      step: end_round
      turn: 2
      market: [test-helper]
      warehouse: [test-buyer, test-drawer]
      players:
        - {}
        - {}
    steps:
      - expect: {market: [test-helper, test-buyer], warehouse: [test-drawer]}

  - name: When the dearest victory card runs out, the round is finished first
    covers: [sold-out]
    position:
      step: buy
      market: [test-six-points, test-one-point]
      players:
        - {buys: 1, coins: 8}
        - {}
    steps:
      - do: [buy test-six-points, done]
      - expect: {turn: 2, ending: null}
      - until: {ending: sold_out, winners: [1]}

  - name: One empty stack of a cheaper victory card does not end the game
    covers: [sold-out, empty-stacks]
    position:
      step: buy
      market: [test-six-points, test-one-point]
      players:
        - {buys: 1, coins: 2}
        - {}
    steps:
      - do: buy test-one-point
      - until: {round: 2, ending: null}

  - name: Enough empty stacks end the game
    covers: [empty-stacks]
    position:
      step: buy
      market: [test-six-points, test-one-point, test-helper]
      players:
        - {buys: 2, coins: 4}
        - {}
    steps:
      - do: [buy test-one-point, buy test-helper]
      - until: {ending: empty_stacks, round: 1, winners: [1]}

  - name: After the last round, all cards and noted points count
    covers: [last-round, winning]
    position:
      step: end_round
      turn: 2
      round: 9
      players:
        - {hand: [test-six-points], discard: [test-lost-point]}
        - {points: 3, deck: [test-one-point], hand: [test-one-point], discard: [test-one-point]}
    steps:
      - expect: {ending: last_round, winners: [2]}

  - name: Equal best scores are a draw between those players
    covers: [draw]
    position:
      step: end_round
      turn: 2
      round: 9
      players:
        - {deck: [test-one-point]}
        - {points: 1}
        - {}
    steps:
      - expect: {winners: [1, 2]}

  - name: A card whose worth depends on the others counts them all
    covers: [winning, points]
    cards:
      - {name: Hoard, type: victory, cost: 4, text: Worth 2 points for every 2 treasures you own.}
    position:
      step: end_round
      turn: 2
      round: 9
      players:
        - {deck: [hoard, test-one-coin], hand: [test-one-coin, test-one-coin], discard: [test-one-coin, test-one-coin]}
        - {points: 4}
    steps:
      - expect: {winners: [1, 2]}

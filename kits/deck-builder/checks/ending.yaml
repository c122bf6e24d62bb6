# The end of a round, and of the game.
options: {hand: 2, starting_treasures: 2, starting_victories: 1, stalls: 2, empty_stacks: 2, rounds: 9}
scenarios:
  - name: The next stack opens, and the oldest goes to the back of the queue
    covers: [stalls]
    position:
      step: end_round
      turn: 2
      market: [one-coin, drawer, drawer, helper]
      warehouse: [buyer, buyer]
      players:
        - {}
        - {}
    steps:
      - expect: {market: [one-coin, helper, buyer, buyer], warehouse: [drawer, drawer]}

  - name: No stall closes while one is free
    covers: [stalls]
    position:
      step: end_round
      turn: 2
      market: [helper]
      warehouse: [buyer, drawer]
      players:
        - {}
        - {}
    steps:
      - expect: {market: [helper, buyer], warehouse: [drawer]}

  - name: When the dearest victory card runs out, the round is finished first
    covers: [sold-out]
    position:
      step: buy
      market: [six-points, one-point]
      players:
        - {buys: 1, coins: 8}
        - {}
    steps:
      - do: [buy six-points, done]
      - expect: {turn: 2, ending: null}
      - until: {ending: sold_out, winners: [1]}

  - name: One empty stack of a cheaper victory card does not end the game
    covers: [sold-out, empty-stacks]
    position:
      step: buy
      market: [six-points, one-point]
      players:
        - {buys: 1, coins: 2}
        - {}
    steps:
      - do: buy one-point
      - until: {round: 2, ending: null}

  - name: Enough empty stacks end the game
    covers: [empty-stacks]
    position:
      step: buy
      market: [six-points, one-point, helper]
      players:
        - {buys: 2, coins: 4}
        - {}
    steps:
      - do: [buy one-point, buy helper]
      - until: {ending: empty_stacks, round: 1, winners: [1]}

  - name: After the last round, all cards and noted points count
    covers: [last-round, winning]
    position:
      step: end_round
      turn: 2
      round: 9
      players:
        - {hand: [six-points], discard: [lost-point]}
        - {points: 3, deck: [one-point], hand: [one-point], discard: [one-point]}
    steps:
      - expect: {ending: last_round, winners: [2]}

  - name: Equal best scores are a draw between those players
    covers: [draw]
    position:
      step: end_round
      turn: 2
      round: 9
      players:
        - {deck: [one-point]}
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
        - {deck: [hoard, one-coin], hand: [one-coin, one-coin], discard: [one-coin, one-coin]}
        - {points: 4}
    steps:
      - expect: {winners: [1, 2]}

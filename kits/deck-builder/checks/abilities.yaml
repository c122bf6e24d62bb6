# What cards say.
options: {hand: 2, starting_treasures: 2, starting_victories: 1, stalls: 2, empty_stacks: 2, rounds: 9}
scenarios:
  - name: A gained card is free, and comes only from the market
    covers: [gain]
    cards:
      - {name: Getter, type: action, cost: 2, text: Gain a card costing up to 4.}
    position:
      step: act
      market: [two-coins, two-coins, one-point, six-points]
      warehouse: [drawer]
      players:
        - {actions: 1, buys: 1, hand: [getter]}
    steps:
      - do: play getter
      - refuse: [gain six-points, gain drawer]
      - do: gain two-coins
      - expect: {players: {1: {discard: [two-coins], buys: 1}}}

  - name: A trashed card leaves the game
    covers: [trash]
    cards:
      - {name: Burner, type: action, cost: 2, text: Trash a card from your hand.}
    position:
      step: act
      players:
        - {actions: 1, buys: 1, hand: [burner, one-coin, one-point]}
    steps:
      - do: [play burner, trash one-point]
      - expect: {trash: [one-point], players: {1: {hand: [one-coin]}}}

  - name: A point is noted
    covers: [points]
    cards:
      - {name: Scorer, type: action, cost: 2, text: +1 point.}
    position:
      step: act
      players:
        - {actions: 1, buys: 1, hand: [scorer]}
    steps:
      - do: play scorer
      - until: {turn: 2}
      - expect: {players: {1: {points: 1}}}

  - name: Protection spares its holder, who keeps it
    covers: [protection]
    cards:
      - {name: Spoiler, type: action, cost: 2, text: Each other player gains a Lost Point.}
      - {name: Warder, type: action, cost: 2, text: Protection}
    position:
      step: act
      market: [lost-point, lost-point, lost-point]
      players:
        - {actions: 1, buys: 1, hand: [spoiler]}
        - {hand: [warder]}
        - {hand: [one-coin]}
    steps:
      - do: [play spoiler, protect]
      - until: {deciding: 1}
      - expect: {players: {2: {hand: [warder], discard: []}, 3: {discard: [lost-point]}}}

  - name: A cost never falls below 0
    covers: [cost]
    cards:
      - {name: Bargainer, type: action, cost: 2, text: Cards cost 2 less this turn.}
    position:
      step: act
      market: [one-coin, one-coin, two-coins]
      players:
        - {actions: 1, buys: 1, hand: [bargainer]}
    steps:
      - do: [play bargainer, done]
      - refuse: buy two-coins
      - do: buy one-coin
      - expect: {players: {1: {coins: 0}}}

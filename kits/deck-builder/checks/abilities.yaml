# What cards say.
options: {hand: 2, starting_treasures: 2, starting_victories: 1, stalls: 2, empty_stacks: 2, rounds: 9}
scenarios:
  - name: A gained card is free, and comes only from the market
    covers: [gain]
    cards:
      - {name: Getter, type: action, cost: 2, text: Gain a card costing up to 4.}
    position:
      step: act
      market: [test-two-coins, test-two-coins, test-one-point, test-six-points]
      warehouse: [test-drawer]
      players:
        - {actions: 1, buys: 1, hand: [getter]}
    steps:
      - do: play getter
      - refuse: [gain test-six-points, gain test-drawer]
      - do: gain test-two-coins
      - expect: {players: {1: {discard: [test-two-coins], buys: 1}}}

  - name: A trashed card leaves the game
    covers: [trash]
    cards:
      - {name: Burner, type: action, cost: 2, text: Trash a card from your hand.}
    position:
      step: act
      players:
        - {actions: 1, buys: 1, hand: [burner, test-one-coin, test-one-point]}
    steps:
      - do: [play burner, trash test-one-point]
      - expect: {trash: [test-one-point], players: {1: {hand: [test-one-coin]}}}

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
      - {name: Spoiler, type: action, cost: 2, text: Each other player gains a Test Lost Point.}
      - {name: Warder, type: action, cost: 2, text: Protection}
    position:
      step: act
      market: [test-lost-point, test-lost-point, test-lost-point]
      players:
        - {actions: 1, buys: 1, hand: [spoiler]}
        - {hand: [warder]}
        - {hand: [test-one-coin]}
    steps:
      - do: [play spoiler, protect]
      - until: {deciding: 1}
      - expect: {players: {2: {hand: [warder], discard: []}, 3: {discard: [test-lost-point]}}}

  - name: A cost never falls below 0
    covers: [cost]
    cards:
      - {name: Bargainer, type: action, cost: 2, text: Cards cost 2 less this turn.}
    position:
      step: act
      market: [test-one-coin, test-one-coin, test-two-coins]
      players:
        - {actions: 1, buys: 1, hand: [bargainer]}
    steps:
      - do: [play bargainer, done]
      - refuse: buy test-two-coins
      - do: buy test-one-coin
      - expect: {players: {1: {coins: 0}}}

  - name: Plain treasures come first, and you order the rest
    covers: [buy]
    cards:
      - {name: Test Scales, type: treasure, cost: 4, text: +1 coin for each treasure you have in play.}
      - {name: Test Purse, type: treasure, cost: 4, text: +1 buy.}
    position:
      step: buy
      market: [test-two-coins]
      players:
        - {buys: 1, hand: [test-scales, test-purse, test-one-coin]}
    steps:
      - expect: {players: {1: {coins: 1, played: [test-one-coin]}}}
      - do: play test-purse
      - expect: {players: {1: {coins: 4, buys: 2}}}

  - name: A card with dodge is discarded to spare its player
    covers: [dodge]
    cards:
      - {name: Test Thief, type: action, cost: 4, text: Each other player discards their hand.}
      - {name: Test Decoy, type: action, cost: 2, text: Dodge}
    position:
      step: act
      players:
        - {actions: 1, hand: [test-thief]}
        - {hand: [test-decoy, test-one-coin]}
    steps:
      - do: [play test-thief, dodge]
      - expect: {players: {2: {hand: [test-one-coin], discard: [test-decoy]}}}

  - name: A card with an effect to come stays in play until that turn's clean-up
    covers: [clean-up]
    cards:
      - {name: Test Ship, type: action, cost: 5, text: "Now and at the start of your next turn: +2 coins."}
    position:
      step: act
      players:
        - {actions: 1, hand: [test-ship], deck: [test-one-point, test-one-point, test-one-point, test-one-point]}
        - {}
    steps:
      - do: play test-ship
      - until: {turn: 2}
      - expect: {players: {1: {played: [test-ship], discard: []}}}
      - until: {turn: 1}
      - expect: {players: {1: {played: [test-ship], coins: 2}}}
      - until: {turn: 2}
      - expect: {players: {1: {played: [], discard: [test-ship, test-one-point, test-one-point]}}}

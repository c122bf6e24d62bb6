# Attacking and blocking. A creature that is `settled` has been in play since the turn began.
options: {life: 20, hand: 4, second_player_cards: 1, hand_limit: 10, mana_limit: 10}
scenarios:
  - name: An unblocked attack costs the rival life, and exhausts the attacker
    covers: [attack]
    position:
      step: main
      players:
        - {field: [{card: test-large, settled: true}]}
        - {field: [test-small]}
    steps:
      - do: [attack test-large, done]
      - expect: {players: {1: {field: [{exhausted: true}]}, 2: {life: 16}}}
      - refuse: attack test-large

  - name: A new creature cannot attack, and nor can one without attack
    covers: [attack]
    position:
      step: main
      players:
        - {mana: 2, hand: [test-middling], field: [{card: test-harmless, settled: true}]}
    steps:
      - do: play test-middling
      - refuse: [attack test-middling, attack test-harmless]

  - name: A blocker fights the attacker, and the rival loses nothing
    covers: [block, fight]
    position:
      step: main
      players:
        - {field: [{card: test-large, settled: true}]}
        - {field: [test-middling]}
    steps:
      - do: [attack test-large, block test-middling]
      - expect: {players: {1: {field: [{damage: 2}]}, 2: {life: 20, field: [], discard: [test-middling]}}}

  - name: An exhausted creature cannot block, and each blocks only once in a turn
    covers: [block]
    position:
      step: main
      players:
        - {field: [{card: test-small, settled: true}, {card: test-middling, settled: true}]}
        - {field: [test-harmless, {card: test-large, exhausted: true}]}
    steps:
      - do: attack test-small
      - refuse: block test-large
      - do: [block test-harmless, attack test-middling]
      - refuse: block test-harmless

  - name: An attack on a creature cannot be blocked, and an exhausted creature strikes back
    covers: [attack, fight]
    position:
      step: main
      players:
        - {field: [{card: test-large, settled: true}]}
        - {field: [test-harmless, {card: test-middling, exhausted: true}]}
    steps:
      - do: attack test-large test-middling
      - expect: {deciding: 1, players: {1: {field: [{damage: 2}]}, 2: {field: [test-harmless]}}}

  - name: Both blows land at once
    covers: [fight]
    position:
      step: main
      players:
        - {field: [{card: test-small, settled: true}]}
        - {field: [test-small]}
    steps:
      - do: attack test-small test-small
      - expect: {players: {1: {discard: [test-small]}, 2: {discard: [test-small]}}}

  - name: Damage stays from turn to turn, and adds up
    covers: [damage]
    position:
      step: main
      players:
        - {deck: [test-small], field: [{card: test-middling, settled: true}]}
        - {deck: [test-small], field: [test-harmless]}
    steps:
      - do: attack test-middling test-harmless
      - until: {round: 2}
      - expect: {players: {2: {field: [{damage: 2}]}}}
      - do: attack test-middling test-harmless
      - expect: {players: {2: {discard: [test-harmless]}}}

# Attacking and blocking. A creature that is `settled` has been in play since the turn began.
options: {life: 20, hand: 4, second_player_cards: 1, hand_limit: 10, mana_limit: 10}
scenarios:
  - name: An unblocked attack costs the rival life, and exhausts the attacker
    covers: [attack]
    position:
      step: main
      players:
        - {field: [{card: large, settled: true}]}
        - {field: [small]}
    steps:
      - do: [attack large, done]
      - expect: {players: {1: {field: [{exhausted: true}]}, 2: {life: 16}}}
      - refuse: attack large

  - name: A new creature cannot attack, and nor can one without attack
    covers: [attack]
    position:
      step: main
      players:
        - {mana: 2, hand: [middling], field: [{card: harmless, settled: true}]}
    steps:
      - do: play middling
      - refuse: [attack middling, attack harmless]

  - name: A blocker fights the attacker, and the rival loses nothing
    covers: [block, fight]
    position:
      step: main
      players:
        - {field: [{card: large, settled: true}]}
        - {field: [middling]}
    steps:
      - do: [attack large, block middling]
      - expect: {players: {1: {field: [{damage: 2}]}, 2: {life: 20, field: [], discard: [middling]}}}

  - name: An exhausted creature cannot block, and each blocks only once in a turn
    covers: [block]
    position:
      step: main
      players:
        - {field: [{card: small, settled: true}, {card: middling, settled: true}]}
        - {field: [harmless, {card: large, exhausted: true}]}
    steps:
      - do: attack small
      - refuse: block large
      - do: [block harmless, attack middling]
      - refuse: block harmless

  - name: An attack on a creature cannot be blocked, and an exhausted creature strikes back
    covers: [attack, fight]
    position:
      step: main
      players:
        - {field: [{card: large, settled: true}]}
        - {field: [harmless, {card: middling, exhausted: true}]}
    steps:
      - do: attack large middling
      - expect: {deciding: 1, players: {1: {field: [{damage: 2}]}, 2: {field: [harmless]}}}

  - name: Both blows land at once
    covers: [fight]
    position:
      step: main
      players:
        - {field: [{card: small, settled: true}]}
        - {field: [small]}
    steps:
      - do: attack small small
      - expect: {players: {1: {discard: [small]}, 2: {discard: [small]}}}

  - name: Damage stays from turn to turn, and adds up
    covers: [damage]
    position:
      step: main
      players:
        - {deck: [small], field: [{card: middling, settled: true}]}
        - {deck: [small], field: [harmless]}
    steps:
      - do: attack middling harmless
      - until: {round: 2}
      - expect: {players: {2: {field: [{damage: 2}]}}}
      - do: attack middling harmless
      - expect: {players: {2: {discard: [harmless]}}}

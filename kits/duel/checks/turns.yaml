# Setting up, a turn, and winning. A scenario is a position, some moves, and what must then hold.
options: {life: 20, hand: 4, second_player_cards: 1, hand_limit: 10, mana_limit: 10}
scenarios:
  - name: The second player starts with a card more, and the first player draws in their first turn
    covers: [set-up, draw]
    position:
      step: set_up
      players:
        - {deck: [test-small, test-small, test-small, test-small, test-small, test-small]}
        - {deck: [test-small, test-small, test-small, test-small, test-small, test-small]}
    steps:
      - expect: {players: {1: {life: 20, mana: 1, deck: [test-small]}, 2: {life: 20, mana: 0, deck: [test-small]}}}

  - name: A turn readies your creatures, refills your mana with one more, and draws a card
    covers: [begin, mana]
    position:
      step: begin
      players:
        - {max_mana: 3, mana: 2, deck: [test-large, test-small], field: [{card: test-middling, exhausted: true}]}
        - {field: [{card: test-small, exhausted: true}]}
    steps:
      - expect: {players: {1: {mana: 4, hand: [test-large], field: [{exhausted: false}]}, 2: {field: [{exhausted: true}]}}}

  - name: Max mana stops at its limit
    covers: [mana]
    position:
      step: begin
      players:
        - {max_mana: 10, deck: [test-small]}
    steps:
      - expect: {players: {1: {max_mana: 10, mana: 10}}}

  - name: A card's cost must be paid, and a creature stays in play
    covers: [play]
    position:
      step: main
      players:
        - {mana: 3, hand: [test-large, test-middling]}
    steps:
      - refuse: play test-large
      - do: play test-middling
      - expect: {players: {1: {mana: 1, field: [test-middling], hand: [test-large]}}}

  - name: A spell does what it says, and is discarded
    covers: [play, spell]
    position:
      step: main
      players:
        - {mana: 1, hand: [test-zap]}
        - {field: [test-large, test-small]}
    steps:
      - do: [play test-zap, target test-large]
      - expect: {players: {1: {discard: [test-zap]}, 2: {field: [{card: test-large, damage: 2}, test-small]}}}

  - name: A hand is discarded down to the limit
    covers: [hand-limit]
    options: {hand_limit: 2}
    position:
      step: end
      players:
        - {hand: [test-small, test-middling, test-large]}
        - {deck: [test-small]}
    steps:
      - refuse: done
      - do: discard test-large
      - expect: {turn: 2, players: {1: {hand: [test-small, test-middling]}}}

  - name: Each draw from an empty deck costs one more life
    covers: [empty-deck]
    position:
      step: begin
      players:
        - {}
        - {deck: [test-small]}
    steps:
      - expect: {players: {1: {life: 19}}}
      - until: {round: 2}
      - expect: {players: {1: {life: 17}, 2: {life: 20}}}

  - name: A player with no life loses at once
    covers: [winning]
    position:
      step: main
      players:
        - {field: [{card: test-middling, settled: true}]}
        - {life: 2}
    steps:
      - do: attack test-middling
      - until: {winners: [1], ending: out_of_life}

  - name: If both run out of life at once, it is a draw
    covers: [winning]
    cards:
      - {name: Quake, type: spell, cost: 1, text: Deal 2 damage to each player.}
    position:
      step: main
      players:
        - {life: 2, mana: 1, hand: [quake]}
        - {life: 1}
    steps:
      - do: play quake
      - expect: {winners: [], ending: both_out_of_life}

  - name: Life can rise above the start
    covers: [life]
    cards:
      - {name: Tonic, type: spell, cost: 1, text: Gain 3 life.}
    position:
      step: main
      players:
        - {mana: 1, hand: [tonic]}
    steps:
      - do: play tonic
      - expect: {players: {1: {life: 23}}}

# Targets, prices, changes and tokens.
options: {life: 20, hand: 4, second_player_cards: 1, hand_limit: 10, mana_limit: 10}
scenarios:
  - name: A spell needs its target, but a creature does not
    covers: [target]
    cards:
      - {name: Slinger, type: creature, cost: 1, attack: 2, health: 3, text: "When this enters play, deal 1 damage to target enemy creature."}
    position:
      step: main
      players:
        - {mana: 2, hand: [test-zap, slinger]}
    steps:
      - refuse: play test-zap
      - do: play slinger
      - expect: {players: {1: {field: [{card: slinger, damage: 0}]}}}

  - name: An ability is used by paying its price
    covers: [price]
    cards:
      - {name: Seer, type: creature, cost: 1, attack: 2, health: 3, text: "Pay 2 mana: draw a card."}
    position:
      step: main
      players:
        - {mana: 3, deck: [test-small, test-small], field: [seer]}
    steps:
      - do: use seer
      - expect: {players: {1: {mana: 1, hand: [test-small]}}}
      - refuse: use seer

  - name: A creature cannot be exhausted as a price in the turn that it arrives
    covers: [price]
    cards:
      - {name: Mender, type: creature, cost: 1, attack: 2, health: 3, text: "Exhaust this: gain 2 life."}
    position:
      step: main
      players:
        - {deck: [test-small], field: [mender]}
        - {deck: [test-small]}
    steps:
      - refuse: use mender
      - until: {round: 2}
      - do: use mender
      - expect: {players: {1: {life: 22, field: [{exhausted: true}]}}}

  - name: The abilities of the player whose turn it is come first
    covers: [order]
    cards:
      - {name: Martyr, type: creature, cost: 1, attack: 1, health: 1, text: "When this dies, gain 3 life."}
      - {name: Avenger, type: creature, cost: 1, attack: 1, health: 1, text: "When this dies, each opponent loses 2 life."}
    position:
      step: main
      players:
        - {life: 1, field: [{card: martyr, settled: true}]}
        - {field: [avenger]}
    steps:
      - do: attack martyr avenger
      - expect: {ending: null, players: {1: {life: 2}}}

  - name: A change lasts, unless it says that it ends
    covers: [change]
    cards:
      - {name: Boon, type: spell, cost: 1, text: Your creatures get +1/+1.}
      - {name: Surge, type: spell, cost: 1, text: Your creatures get +2 attack until end of turn.}
    position:
      step: main
      players:
        - {mana: 2, hand: [boon, surge], field: [test-small]}
        - {deck: [test-small]}
    steps:
      - do: [play boon, play surge]
      - expect: {players: {1: {field: [{attack: 4, health: 2}]}}}
      - until: {turn: 2}
      - expect: {players: {1: {field: [{attack: 2, health: 2}]}}}

  - name: A creature with no health dies
    covers: [damage]
    position:
      step: main
      players:
        - {mana: 1, hand: [test-wither]}
        - {field: [test-large, test-small]}
    steps:
      - do: [play test-wither, target test-large]
      - expect: {players: {2: {discard: [test-large]}}}

  - name: A frozen creature misses one readying
    covers: [frozen]
    cards:
      - {name: Chill, type: spell, cost: 1, text: Freeze target creature.}
    position:
      step: main
      players:
        - {mana: 1, hand: [chill], deck: [test-small]}
        - {deck: [test-small, test-small], field: [test-large, test-small]}
    steps:
      - do: [play chill, target test-large]
      - until: {turn: 2}
      - refuse: attack test-large
      - until: {round: 2, turn: 2}
      - do: attack test-large

  - name: A token vanishes when it leaves play
    covers: [token]
    cards:
      - {name: Muster, type: spell, cost: 1, text: Create a 1/2 creature token.}
      - {name: Sweep, type: spell, cost: 1, text: Destroy all creatures.}
    position:
      step: main
      players:
        - {mana: 2, hand: [muster, sweep]}
    steps:
      - do: play muster
      - expect: {players: {1: {field: [{attack: 1, health: 2}]}}}
      - do: play sweep
      - expect: {players: {1: {field: [], discard: [muster, sweep]}}}

  - name: A creature that changes sides cannot attack at once
    covers: [control]
    cards:
      - {name: Lure, type: spell, cost: 1, text: Gain control of target enemy creature.}
    position:
      step: main
      players:
        - {mana: 1, hand: [lure]}
        - {field: [{card: test-large, settled: true}, test-small]}
    steps:
      - do: [play lure, target test-large]
      - expect: {players: {1: {field: [test-large]}}}
      - refuse: attack test-large

  - name: A readied creature attacks again, but three times at most
    covers: [readies]
    cards:
      - {name: Test Tireless, type: creature, cost: 1, attack: 2, health: 3, text: "When this attacks, ready it."}
    position:
      step: main
      players:
        - {field: [{card: test-tireless, settled: true}]}
        - {life: 20, field: []}
    steps:
      - do: [attack test-tireless, done, attack test-tireless, done, attack test-tireless, done]
      - expect: {players: {2: {life: 14}}}
      - refuse: attack test-tireless

  - name: A boost that ends takes as much damage away with it
    covers: [change]
    cards:
      - {name: Test Surge, type: spell, cost: 1, text: Your creatures get +3/+3 until end of turn.}
    position:
      step: main
      players:
        - {mana: 2, hand: [test-surge, test-zap], field: [test-small]}
        - {deck: [test-small]}
    steps:
      - do: [play test-surge, play test-zap]
      - until: {players: {1: {field: [{health: 4, damage: 2}]}}}
      - until: {turn: 2}
      - expect: {players: {1: {field: [{health: 1, damage: 0}]}}}

  - name: A damaged creature outlives the card that gave it health
    covers: [change]
    cards:
      - {name: Test Leader, type: creature, cost: 1, attack: 1, health: 1, text: Other creatures you control get +2/+2.}
    position:
      step: main
      players:
        - {mana: 2, hand: [test-zap, test-doom]}
        - {field: [test-leader, test-small]}
    steps:
      - do: [play test-zap, target test-small, play test-doom, target test-leader]
      - expect: {players: {2: {field: [{card: test-small, health: 1, damage: 0}]}}}

  - name: A spell whose price cannot be paid cannot be played
    covers: [price]
    cards:
      - {name: Test Offering, type: spell, cost: 1, text: Sacrifice a creature to draw 2 cards.}
    position:
      step: main
      players:
        - {mana: 2, hand: [test-offering, test-small]}
        - {field: [test-large]}
    steps:
      - refuse: play test-offering
      - do: [play test-small, play test-offering]

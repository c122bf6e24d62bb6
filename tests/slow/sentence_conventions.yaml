# What docs/phrases.md says that words mean, in the duel kit with its scenarios' cards.
scenarios:
  - name: A following effect belongs to the ability before it
    cards:
      - {name: Sample, type: creature, cost: 0, attack: 1, health: 3, text: "When this dies, draw a card. Gain 2 life."}
    position:
      step: main
      players:
        - {mana: 1, hand: [sample, test-doom], deck: [test-small, test-small, test-small]}
        - {}
    steps:
      - do: play sample
      - expect: {players: {1: {life: 20}}}
      - do: [play test-doom, target sample]
      - expect: {players: {1: {life: 22, hand: [test-small]}}}

  - name: An effect on its own line happens when the card is played
    cards:
      - {name: Sample, type: creature, cost: 0, attack: 1, health: 3, text: "When this dies, draw a card.\nGain 2 life."}
    position:
      step: main
      players:
        - {hand: [sample]}
        - {}
    steps:
      - do: play sample
      - expect: {players: {1: {life: 22}}}

  - name: It is the other card of a moment
    cards:
      - {name: Sample, type: creature, cost: 0, attack: 1, health: 3, text: "When this deals damage to a creature, destroy it."}
    position:
      step: main
      players:
        - {field: [{card: sample, settled: true}]}
        - {field: [test-harmless]}
    steps:
      - do: attack sample test-harmless
      - expect: {players: {1: {field: [sample]}, 2: {field: []}}}

  - name: Each creature is on both sides, and includes this
    cards:
      - {name: Sample, type: creature, cost: 0, attack: 1, health: 3, text: "When this enters play, deal 1 damage to each creature."}
    position:
      step: main
      players:
        - {hand: [sample]}
        - {field: [test-large]}
    steps:
      - do: play sample
      - expect: {players: {1: {field: [{damage: 1}]}, 2: {field: [{damage: 1}]}}}

  - name: An enemy may be the opponent
    cards:
      - {name: Sample, type: spell, cost: 0, text: "Deal 2 damage to an enemy."}
    position:
      step: main
      players:
        - {hand: [sample], field: [test-small]}
        - {field: [test-large]}
    steps:
      - do: play sample
      - refuse: target test-small
      - do: target player-2
      - expect: {players: {2: {life: 18}}}

  - name: All enemies are creatures and opponents
    cards:
      - {name: Sample, type: spell, cost: 0, text: "Deal 1 damage to all enemies."}
    position:
      step: main
      players:
        - {hand: [sample]}
        - {field: [test-large]}
    steps:
      - do: play sample
      - expect: {players: {1: {life: 20}, 2: {life: 19, field: [{damage: 1}]}}}

  - name: At end of turn is each of your own turns
    cards:
      - {name: Sample, type: creature, cost: 0, attack: 1, health: 3, text: "At end of turn, gain 1 life."}
    position:
      step: main
      players:
        - {field: [sample], deck: [test-small, test-small, test-small]}
        - {deck: [test-small, test-small, test-small]}
    steps:
      - do: [done, done]
      - expect: {players: {1: {life: 21}}}
      - do: done
      - expect: {players: {1: {life: 22}}}

  - name: At the end of each turn is everybody's
    cards:
      - {name: Sample, type: creature, cost: 0, attack: 1, health: 3, text: "At the end of each turn, gain 1 life."}
    position:
      step: main
      players:
        - {field: [sample], deck: [test-small, test-small, test-small]}
        - {deck: [test-small, test-small, test-small]}
    steps:
      - do: [done, done]
      - expect: {players: {1: {life: 22}}}

  - name: At the end of this turn is once
    cards:
      - {name: Sample, type: creature, cost: 0, attack: 1, health: 3, text: "When this enters play, draw a card. At the end of this turn, gain 1 life."}
    position:
      step: main
      players:
        - {hand: [sample], deck: [test-small, test-small, test-small]}
        - {deck: [test-small, test-small, test-small]}
    steps:
      - do: [play sample, done, done, done]
      - expect: {players: {1: {life: 21}}}

  - name: A change with no duration stays
    cards:
      - {name: Sample, type: spell, cost: 0, text: "Target creature gets +1/+1."}
    position:
      step: main
      players:
        - {hand: [sample], field: [test-small], deck: [test-small, test-small, test-small]}
        - {deck: [test-small, test-small, test-small]}
    steps:
      - do: [play sample, target test-small, done, done]
      - expect: {players: {1: {field: [{attack: 2}]}}}

  - name: Health is what damage has left
    cards:
      - {name: Sample, type: spell, cost: 0, text: "Destroy target creature with 1 health."}
    position:
      step: main
      players:
        - {hand: [sample]}
        - {field: [{card: test-large, damage: 4}]}
    steps:
      - do: [play sample, target test-large]
      - expect: {players: {2: {field: []}}}

  - name: A card does not see itself played
    cards:
      - {name: Sample, type: creature, cost: 0, attack: 1, health: 3, text: "When you play a creature, gain 1 life."}
    position:
      step: main
      players:
        - {mana: 1, hand: [sample, test-small]}
        - {}
    steps:
      - do: [play sample, play test-small]
      - expect: {players: {1: {life: 21}}}

  - name: A card sees itself enter play
    cards:
      - {name: Sample, type: creature, cost: 0, attack: 1, health: 3, text: "When a creature enters play, gain 1 life."}
    position:
      step: main
      players:
        - {hand: [sample]}
        - {}
    steps:
      - do: play sample
      - expect: {players: {1: {life: 21}}}

  - name: An effect does as much as it can
    cards:
      - {name: Sample, type: spell, cost: 0, text: "Discard 2 cards."}
    position:
      step: main
      players:
        - {hand: [sample, test-small]}
        - {}
    steps:
      - do: [play sample, discard test-small]
      - expect: {players: {1: {hand: []}}}

  - name: A price is paid in full
    cards:
      - {name: Sample, type: creature, cost: 0, attack: 1, health: 3, text: "Discard 2 cards: gain 1 life."}
    position:
      step: main
      players:
        - {hand: [test-small], field: [sample]}
        - {}
    steps:
      - refuse: use sample

  - name: An ability's name is passed over
    cards:
      - {name: Sample, type: creature, cost: 0, attack: 1, health: 3, text: "Last Gift: When this enters play, gain 1 life."}
    position:
      step: main
      players:
        - {hand: [sample]}
        - {}
    steps:
      - do: play sample
      - expect: {players: {1: {life: 21}}}

  - name: On a spell, at end of turn is once
    cards:
      - {name: Sample, type: spell, cost: 0, text: "At end of turn, gain 1 life."}
    position:
      step: main
      players:
        - {hand: [sample], deck: [test-small, test-small, test-small]}
        - {deck: [test-small, test-small, test-small]}
    steps:
      - do: [play sample, done, done, done]
      - expect: {players: {1: {life: 21}}}

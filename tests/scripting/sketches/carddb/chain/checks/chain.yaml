scenarios:
  - name: The answer resolves before the card that it answers
    position:
      step: main
      players:
        - {points: 1, hand: [bolt]}
        - {points: 2, hand: [ward, squire], field: [squire]}
    steps:
      - do: [play bolt, target squire]
      - refuse: play squire
      - do: [play ward, target squire, done]
      - expect: {chain: [bolt, ward], deciding: 2}
      - do: [done, target squire, target squire]
      - expect: {chain: [], players: {2: {field: [{card: squire, damage: 2, health: 4}]}}}

  - name: A card whose target has gone does not find another
    position:
      step: main
      players:
        - {points: 1, hand: [bolt]}
        - {points: 1, hand: [bolt], field: [squire, martyr]}
    steps:
      - do: [play bolt, target squire, play bolt, target squire, done, done]
      - refuse: target martyr
      - do: target squire
      - expect: {chain: [], deciding: 1, players: {2: {field: [{card: martyr, damage: 0}]}}}

  - name: A cancelled cancel lets the first card through
    position:
      step: main
      players:
        - {points: 2, hand: [squire, veto]}
        - {points: 1, hand: [veto]}
    steps:
      - do: [play squire, play veto, play veto, done, done, cancel veto]
      - expect: {chain: [], players: {1: {field: [{card: squire}], discard: [veto]}, 2: {discard: [veto]}}}

  - name: The triggers of the turn's player come first, though the other's was set off sooner
    position:
      step: main
      turn: 2
      players:
        - {life: 2, field: [martyr]}
        - {life: 2, points: 2, hand: [quake], field: [martyr]}
    steps:
      - do: [play quake, done, done]
      - expect: {winners: [2], players: {1: {life: 0}, 2: {life: 2}}}

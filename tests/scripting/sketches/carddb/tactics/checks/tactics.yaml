scenarios:
  - name: A third player's tactic kills the attacker before its blow lands
    position:
      step: attack
      players: [{field: [lancer]}, {deck: [foil]}, {hand: [dart, parry]}]
    steps:
      - do: [attack lancer player-2, done]
      - expect: {deciding: 3, turn: 1, attacker: lancer, defender: 2}
      - refuse: play parry
      - do: [play dart, done, done, target lancer]
      - until: {turn: 2}
      - expect: {players: {1: {field: []}, 2: {life: 8}}}

  - name: A countered defence does not stop the attack
    position:
      step: attack
      players: [{field: [brute], hand: [foil]}, {hand: [parry], deck: [foil]}]
    steps:
      - do: [attack brute player-2, play parry, play foil]
      - until: {turn: 2}
      - expect: {players: {2: {life: 5}}}

  - name: A countered counter lets the defence stand
    position:
      step: attack
      players: [{field: [brute], hand: [foil]}, {hand: [parry, foil], deck: [foil]}]
    steps:
      - do: [attack brute player-2, play parry, play foil, play foil]
      - until: {turn: 2}
      - expect: {players: {2: {life: 8, discard: [parry, foil]}}}

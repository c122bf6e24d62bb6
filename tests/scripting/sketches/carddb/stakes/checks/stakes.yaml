scenarios:
  - name: A stake is at least the price, and the change comes back at the reveal
    position:
      step: deploy
      locations: [ford]
      players: [{gold: 5, hand: [archer]}]
    steps:
      - do: [play archer, at ford]
      - refuse: stake 1
      - refuse: stake 6
      - do: stake 5
      - expect: {players: {1: {gold: 0, army: [{card: archer, face_down: true, stake: 5, host: ford}]}}}
      - do: [done, battle]
      - expect: {locations: [{card: ford, ruler: 1}], players: {1: {gold: 3, army: [{face_down: false, stake: 0}]}}}

  - name: A character is played face up at its player's own location
    position:
      step: deploy
      locations: [{card: ford, ruler: 1}]
      players: [{gold: 5, hand: [knight]}]
    steps:
      - do: [play knight, at ford]
      - expect: {players: {1: {gold: 1, army: [{face_down: false, stake: 0}]}}}

  - name: Only a rival who is there may answer, and then the player goes on
    position:
      step: deploy
      locations: [ford, keep]
      players:
        - {gold: 6, hand: [scout, knight]}
        - {gold: 6, hand: [giant], army: [{card: scout, host: keep, face_down: true, stake: 1}]}
        - {gold: 2, hand: [archer], army: [{card: scout, host: ford, face_down: true, stake: 3}]}
    steps:
      - do: [play scout, at ford, stake 1, done]
      - expect: {deciding: 3, turn: 1}
      - do: [play archer, stake 2, done]
      - expect: {deciding: 1}
      - do: [play knight, at ford, stake 4, done, done, battle]
      - expect:
          locations: [{card: ford, ruler: 1}, {card: keep, ruler: null}]
          players: {3: {gold: 2, army: [], discard: [scout, archer]}}

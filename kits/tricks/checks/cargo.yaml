# Scoring by cargo.
cards:
  - {name: Keg, suit: clubs, rank: 5, cargo: 1}
  - {name: Bale, suit: clubs, rank: 6, cargo: 2}
  - {name: Crate, suit: clubs, rank: 7, cargo: 3}
options: {scoring: cargo, safe_tricks: 1, overload: 4, partners: false, deals: 1}
scenarios:
  - name: Cargo scores, and each trick beyond the safe ones costs an overload
    covers: [cargo, overload, winning]
    position:
      step: score_deal
      players:
        - {tricks: 1, won: [keg, bale, test-s2, test-s3]}
        - {tricks: 2, won: [crate, bale, keg, test-sq, test-d2, test-d3, test-c2, test-c3]}
    steps:
      - expect: {winners: [1], players: {1: {score: 3}, 2: {score: 2}, 3: {score: 0}}}

  - name: A score can fall below zero
    covers: [overload]
    position:
      step: score_deal
      players: [{tricks: 3, won: [keg, test-s2, test-s3, test-s7, test-d2, test-d3, test-d4, test-da, test-c2, test-c3, test-c4, test-c9]}]
    steps:
      - expect: {players: {1: {score: -7}}}

  - name: Partners share their cargo and their safe tricks
    covers: [cargo, partners]
    options: {partners: true}
    position:
      step: score_deal
      players:
        - {tricks: 1, won: [keg, bale, test-s2, test-s3]}
        - {tricks: 2, won: [crate, bale, keg, test-sq, test-d2, test-d3, test-c2, test-c3]}
    steps:
      - expect:
          winners: [2, 4]
          players: {1: {score: 3}, 2: {score: 6}, 3: {score: 3}, 4: {score: 6}}

# Scoring by penalties.
cards:
  - {name: Leak, suit: hearts, rank: 4, penalty: 1}
  - {name: Wreck, suit: spades, rank: Q, penalty: 13}
options: {scoring: penalties, partners: false, deals: 1}
scenarios:
  - name: Each penalty that is taken costs a point
    covers: [penalties]
    position:
      step: score_deal
      players:
        - {tricks: 1, won: [leak, leak, test-s2, test-s3]}
        - {tricks: 1, won: [leak, wreck, test-d2, test-d3]}
        - {tricks: 1, won: [leak, test-c2, test-c3, test-c4]}
    steps:
      - expect: {winners: [4], players: {1: {score: -2}, 2: {score: -14}, 3: {score: -1}}}

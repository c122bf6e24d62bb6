# Scoring by tricks, and winning.
options: {scoring: tricks, partners: false, deals: 1}
scenarios:
  - name: Each trick scores a point, and the highest score wins
    covers: [most-tricks, winning]
    position:
      step: score_deal
      players:
        - {tricks: 1, won: [test-h5, test-h6, test-s2, test-s3]}
        - {tricks: 2, won: [test-h7, test-h8, test-c9, test-sq, test-d2, test-d3, test-c2, test-c3]}
    steps:
      - expect: {winners: [2], players: {1: {score: 1}, 2: {score: 2}, 3: {score: 0}}}

  - name: Equal best scores are a draw between those players
    covers: [draw]
    position:
      step: score_deal
      players: [{tricks: 1, won: [test-s2, test-s3, test-d2, test-d3]}, {tricks: 1, won: [test-c2, test-c3, test-h2, test-h3]}]
    steps:
      - expect: {winners: [1, 2]}

  - name: Partners put their tricks together, and win together
    covers: [partners]
    options: {partners: true}
    position:
      step: score_deal
      players:
        - {tricks: 1, won: [test-s2, test-s3, test-d2, test-d3]}
        - {tricks: 1, won: [test-c2, test-c3, test-h2, test-h3]}
        - {tricks: 1, won: [test-c4, test-c9, test-h5, test-h6]}
    steps:
      - expect: {winners: [1, 3], players: {1: {score: 2}, 2: {score: 1}, 3: {score: 2}}}

  - name: Sides with equal scores draw
    covers: [partners, draw]
    options: {partners: true}
    position:
      step: score_deal
      players: [{tricks: 1, won: [test-s2, test-s3, test-d2, test-d3]}, {tricks: 1, won: [test-c2, test-c3, test-h2, test-h3]}]
    steps:
      - expect: {winners: [], ending: points}

  - name: After the last deal, the highest total wins
    covers: [deals, winning]
    options: {deals: 2}
    position:
      step: score_deal
      deals_played: 1
      players: [{tricks: 1, won: [test-h5, test-h6, test-s2, test-s3]}, {}, {score: 2}]
    steps:
      - expect: {winners: [3]}

# Scoring and winning.
options: {scoring: cargo, safe_tricks: 1, overload: 4, partners: false, deals: 1}
scenarios:
  - name: Cargo scores, and each trick beyond the safe ones costs an overload
    covers: [cargo, overload, winning]
    position: &three-tricks
      step: score_deal
      players:
        - {tricks: 1, won: [h5, h6, s2, s3]}
        - {tricks: 2, won: [h7, h8, c9, sq, d2, d3, c2, c3]}
        - {}
        - {}
    steps:
      - expect: {winners: [1], players: {1: {score: 3}, 2: {score: 2}, 3: {score: 0}}}

  - name: A score can fall below zero, and equal best scores are a draw
    covers: [overload, draw]
    position:
      step: score_deal
      players: [{tricks: 2, won: [s2, s3, d2, d3, d4, c2, c3, h5]}, {}, {}, {}]
    steps:
      - expect: {winners: [2, 3, 4], players: {1: {score: -3}}}

  - name: Scoring by tricks gives a point for each
    covers: [most-tricks]
    options: {scoring: tricks}
    position: *three-tricks
    steps:
      - expect: {winners: [2], players: {1: {score: 1}, 2: {score: 2}}}

  - name: Scoring by penalties takes away those on the cards
    covers: [penalties]
    options: {scoring: penalties}
    position: *three-tricks
    steps:
      - expect: {winners: [3, 4], players: {1: {score: -2}, 2: {score: -15}}}

  - name: Partners share their cargo and their safe tricks, and win together
    covers: [partners]
    options: {partners: true}
    position: *three-tricks
    steps:
      - expect:
          winners: [2, 4]
          players: {1: {score: 3}, 2: {score: 6}, 3: {score: 3}, 4: {score: 6}}

  - name: Sides with equal scores draw
    covers: [partners, draw]
    options: {partners: true, scoring: tricks}
    position:
      step: score_deal
      players: [{tricks: 1, won: [s2, s3, d2, d3]}, {}, {}, {tricks: 1, won: [c2, c3, h2, h3]}]
    steps:
      - expect: {winners: [], ending: points}

  - name: After the last deal, the highest total wins
    covers: [deals, winning]
    options: {deals: 2}
    position:
      step: score_deal
      deals_played: 1
      players: [{tricks: 1, won: [h5, h6, s2, s3]}, {}, {score: 4}, {}]
    steps:
      - expect: {winners: [3]}

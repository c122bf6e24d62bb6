# The deal and passing. A scenario is a position, some moves, and what must then hold.
options: {hand: 2, trumps: none, passing: 1, scoring: tricks, partners: false, deals: 1}
scenarios:
  - name: Each player is dealt a hand, and the other cards stay out
    covers: [deal]
    position: {step: set_up, deck: [s2, s3, s7, s10, sj, sq, sk, sa, h2, h3, h5, h6]}
    steps:
      - expect:
          deck: [{}, {}, {}, {}]
          trumps: ""
          players:
            1: {hand: [{}, {}]}
            2: {hand: [{}, {}]}
            3: {hand: [{}, {}]}
            4: {hand: [{}, {}]}

  - name: Too few cards are dealt as far as they go round evenly
    covers: [deal]
    position: {step: set_up, deck: [s2, s3, s7, s10, sj, sq]}
    steps:
      - expect: {deck: [{}, {}], players: {1: {hand: [{}]}, 4: {hand: [{}]}}}

  - name: The turned card makes its suit trumps, and the dealer keeps it
    covers: [trumps]
    options: {trumps: turned}
    position: {step: set_up, deck: [h2, h3, h5, h6, h7, h8, hk, ha]}
    steps:
      - expect: {trumps: hearts, players: {4: {hand: [{}, {}]}}}

  - name: Trumps can be a fixed suit
    covers: [trumps]
    options: {trumps: clubs}
    position: {step: set_up, deck: [h2, h3, h5, h6]}
    steps:
      - expect: {trumps: clubs}

  - name: Rotating trumps start with spades
    covers: [trumps]
    options: {trumps: rotating}
    position: {step: set_up, deck: [h2, h3, h5, h6]}
    steps:
      - expect: {trumps: spades}

  - name: The fifth deal of rotating trumps has none
    covers: [trumps]
    options: {trumps: rotating, deals: 5}
    position:
      step: score_deal
      deals_played: 3
      trumps: clubs
      players: [{won: [h2, h3, h5, h6], tricks: 1}, {}, {}, {}]
    steps:
      - expect: {trumps: "", deals_played: 4}

  - name: Cards pass to the left, once everybody has chosen
    covers: [passing]
    position:
      step: pass_cards
      players: [{hand: [s2, s3]}, {hand: [h2, h3]}, {hand: [d2, d3]}, {hand: [c2, c3]}]
    steps:
      - do: pass s2
      - refuse: pass s2
      - do: [pass h2, pass d2]
      - expect: {players: {2: {hand: [h3]}, 3: {hand: [d3]}}}
      - do: pass c2
      - expect:
          step: play_trick
          deciding: 1
          players:
            1: {hand: [s3, c2]}
            2: {hand: [h3, s2]}
            3: {hand: [d3, h2]}
            4: {hand: [c3, d2]}

  - name: Three cards can be passed
    covers: [passing]
    options: {passing: 3}
    position:
      step: pass_cards
      players:
        - {hand: [s2, s3, s7, sa]}
        - {hand: [h2, h3, h5, ha]}
        - {hand: [d2, d3, d4, da]}
        - {hand: [c2, c3, c4, c9]}
    steps:
      - do: [pass s2, pass s3, pass s7, pass h2, pass h3, pass h5]
      - do: [pass d2, pass d3, pass d4, pass c2, pass c3, pass c4]
      - expect: {players: {1: {hand: [sa, c2, c3, c4]}, 2: {hand: [ha, s2, s3, s7]}}}

  - name: Without passing, the player on the dealer's left leads at once
    covers: [passing, lead]
    options: {passing: 0}
    position:
      step: pass_cards
      players: [{hand: [s2]}, {hand: [h2]}, {hand: [d2]}, {hand: [c2]}]
    steps:
      - expect: {step: play_trick, deciding: 1}

  - name: The next deal passes to the left, and the scores are kept
    covers: [deals]
    options: {deals: 2, passing: 0}
    position:
      step: score_deal
      players: [{won: [h2, h3, h5, h6], tricks: 1, lacks: [hearts]}, {}, {}, {}]
    steps:
      - expect:
          deciding: 2
          ending: null
          players:
            1: {score: 1, tricks: 0, won: [], lacks: [], hand: [{}]}

# The deal and passing. A scenario is a position, some moves, and what must then hold.
options: {hand: 2, trumps: none, passing: 1, scoring: tricks, partners: false, deals: 1}
scenarios:
  - name: Each player is dealt a hand, and the other cards stay out
    covers: [deal]
    position: {step: set_up, deck: [test-s2, test-s3, test-s7, test-s10, test-sj, test-sq, test-sk, test-sa, test-h2, test-h3, test-h5, test-h6]}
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
    position: {step: set_up, deck: [test-s2, test-s3, test-s7, test-s10, test-sj, test-sq]}
    steps:
      - expect: {deck: [{}, {}], players: {1: {hand: [{}]}, 4: {hand: [{}]}}}

  - name: The turned card makes its suit trumps, and the dealer keeps it
    covers: [trumps]
    options: {trumps: turned}
    position: {step: set_up, deck: [test-h2, test-h3, test-h5, test-h6, test-h7, test-h8, test-hk, test-ha]}
    steps:
      - expect: {trumps: hearts, players: {4: {hand: [{}, {}]}}}

  - name: Trumps can be a fixed suit
    covers: [trumps]
    options: {trumps: clubs}
    position: {step: set_up, deck: [test-h2, test-h3, test-h5, test-h6]}
    steps:
      - expect: {trumps: clubs}

  - name: Rotating trumps start with spades
    covers: [trumps]
    options: {trumps: rotating}
    position: {step: set_up, deck: [test-h2, test-h3, test-h5, test-h6]}
    steps:
      - expect: {trumps: spades}

  - name: The fifth deal of rotating trumps has none
    covers: [trumps]
    options: {trumps: rotating, deals: 5}
    position:
      step: score_deal
      deals_played: 3
      trumps: clubs
      players: [{won: [test-h2, test-h3, test-h5, test-h6], tricks: 1}, {}, {}, {}]
    steps:
      - expect: {trumps: "", deals_played: 4}

  - name: Cards pass to the left, once everybody has chosen
    covers: [passing]
    position:
      step: pass_cards
      players: [{hand: [test-s2, test-s3]}, {hand: [test-h2, test-h3]}, {hand: [test-d2, test-d3]}, {hand: [test-c2, test-c3]}]
    steps:
      - do: pass test-s2
      - refuse: pass test-s2
      - do: [pass test-h2, pass test-d2]
      - expect: {players: {2: {hand: [test-h3]}, 3: {hand: [test-d3]}}}
      - do: pass test-c2
      - expect:
          step: play_trick
          deciding: 1
          players:
            1: {hand: [test-s3, test-c2]}
            2: {hand: [test-h3, test-s2]}
            3: {hand: [test-d3, test-h2]}
            4: {hand: [test-c3, test-d2]}

  - name: Three cards can be passed
    covers: [passing]
    options: {passing: 3}
    position:
      step: pass_cards
      players:
        - {hand: [test-s2, test-s3, test-s7, test-sa]}
        - {hand: [test-h2, test-h3, test-h5, test-ha]}
        - {hand: [test-d2, test-d3, test-d4, test-da]}
        - {hand: [test-c2, test-c3, test-c4, test-c9]}
    steps:
      - do: [pass test-s2, pass test-s3, pass test-s7, pass test-h2, pass test-h3, pass test-h5]
      - do: [pass test-d2, pass test-d3, pass test-d4, pass test-c2, pass test-c3, pass test-c4]
      - expect: {players: {1: {hand: [test-sa, test-c2, test-c3, test-c4]}, 2: {hand: [test-ha, test-s2, test-s3, test-s7]}}}

  - name: Without passing, the player on the dealer's left leads at once
    covers: [passing, lead]
    options: {passing: 0}
    position:
      step: pass_cards
      players: [{hand: [test-s2]}, {hand: [test-h2]}, {hand: [test-d2]}, {hand: [test-c2]}]
    steps:
      - expect: {step: play_trick, deciding: 1}

  - name: The next deal passes to the left, and the scores are kept
    covers: [deals]
    options: {deals: 2, passing: 0}
    position:
      step: score_deal
      players: [{won: [test-h2, test-h3, test-h5, test-h6], tricks: 1, lacks: [hearts]}, {}, {}, {}]
    steps:
      - expect:
          deciding: 2
          ending: null
          players:
            1: {score: 1, tricks: 0, won: [], lacks: [], hand: [{}]}

# With one deal, whoever wins the showdown wins the game.
options: {deals: 1}
scenarios:
  - name: Three threes beat three aces
    position:
      step: betting
      pot: 2
      players:
        - {chips: 59, hand: [three-of-clubs, three-of-diamonds, three-of-hearts]}
        - {chips: 59, hand: [ace-of-clubs, ace-of-diamonds, ace-of-hearts]}
        - {}
    steps:
      - do: see player-2
      - expect: {winners: [1], ending: most_chips}

  - name: A prial beats a running flush
    position:
      step: betting
      pot: 2
      players:
        - {chips: 59, hand: [two-of-clubs, two-of-diamonds, two-of-hearts]}
        - {chips: 59, hand: [queen-of-spades, king-of-spades, ace-of-spades]}
        - {}
    steps:
      - do: see player-2
      - expect: {winners: [1], ending: most_chips}

  - name: A running flush beats a run
    position:
      step: betting
      pot: 2
      players:
        - {chips: 59, hand: [two-of-clubs, three-of-clubs, four-of-clubs]}
        - {chips: 59, hand: [queen-of-spades, king-of-diamonds, ace-of-spades]}
        - {}
    steps:
      - do: see player-2
      - expect: {winners: [1], ending: most_chips}

  - name: A-2-3 beats A-K-Q
    position:
      step: betting
      pot: 2
      players:
        - {chips: 59, hand: [ace-of-clubs, two-of-diamonds, three-of-hearts]}
        - {chips: 59, hand: [queen-of-spades, king-of-diamonds, ace-of-spades]}
        - {}
    steps:
      - do: see player-2
      - expect: {winners: [1], ending: most_chips}

  - name: A run beats a flush
    position:
      step: betting
      pot: 2
      players:
        - {chips: 59, hand: [two-of-clubs, three-of-diamonds, four-of-hearts]}
        - {chips: 59, hand: [jack-of-spades, king-of-spades, ace-of-spades]}
        - {}
    steps:
      - do: see player-2
      - expect: {winners: [1], ending: most_chips}

  - name: A flush beats a pair
    position:
      step: betting
      pot: 2
      players:
        - {chips: 59, hand: [two-of-clubs, three-of-clubs, five-of-clubs]}
        - {chips: 59, hand: [ace-of-diamonds, king-of-spades, ace-of-spades]}
        - {}
    steps:
      - do: see player-2
      - expect: {winners: [1], ending: most_chips}

  - name: A pair beats a high card
    position:
      step: betting
      pot: 2
      players:
        - {chips: 59, hand: [two-of-clubs, two-of-diamonds, three-of-hearts]}
        - {chips: 59, hand: [jack-of-diamonds, king-of-spades, ace-of-spades]}
        - {}
    steps:
      - do: see player-2
      - expect: {winners: [1], ending: most_chips}

  - name: A pair counts before its odd card
    position:
      step: betting
      pot: 2
      players:
        - {chips: 59, hand: [five-of-clubs, five-of-diamonds, two-of-hearts]}
        - {chips: 59, hand: [four-of-diamonds, four-of-spades, ace-of-spades]}
        - {}
    steps:
      - do: see player-2
      - expect: {winners: [1], ending: most_chips}

  - name: K-A-2 is no run
    position:
      step: betting
      pot: 2
      players:
        - {chips: 59, hand: [king-of-clubs, ace-of-diamonds, two-of-hearts]}
        - {chips: 59, hand: [three-of-diamonds, three-of-spades, four-of-spades]}
        - {}
    steps:
      - do: see player-2
      - expect: {winners: [2], ending: most_chips}

  - name: Whoever pays to see loses a tie
    position:
      step: betting
      pot: 2
      players:
        - {chips: 59, hand: [two-of-clubs, five-of-diamonds, nine-of-hearts]}
        - {chips: 59, hand: [two-of-diamonds, five-of-hearts, nine-of-spades]}
        - {}
    steps:
      - do: see player-2
      - expect: {winners: [2], ending: most_chips}

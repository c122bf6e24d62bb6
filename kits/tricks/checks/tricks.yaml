# Playing a trick.
options: {scoring: tricks, partners: false, deals: 1}
scenarios:
  - name: A player who can follow suit must
    covers: [follow-suit]
    position:
      step: play_trick
      trumps: hearts
      players: [{hand: [test-s7, test-c2]}, {hand: [test-s2, test-ha]}, {hand: [test-d2, test-d3]}, {hand: [test-s3, test-c3]}]
    steps:
      - do: play test-s7
      - refuse: play test-ha
      - do: [play test-s2, play test-d2]
      - refuse: play test-c3
      - expect: {players: {2: {lacks: []}, 3: {lacks: [spades]}}}

  - name: The highest card of the suit that was led wins, and its player leads next
    covers: [winning-a-trick, lead]
    position:
      step: play_trick
      players: [{hand: [test-s7, test-c2]}, {hand: [test-ha, test-h2]}, {hand: [test-s10, test-d3]}, {hand: [test-s3, test-c3]}]
    steps:
      - do: [play test-s7, play test-ha, play test-s10, play test-s3]
      - expect:
          deciding: 3
          trick: []
          players:
            2: {tricks: 0}
            3: {tricks: 1, won: [test-s7, test-ha, test-s10, test-s3]}

  - name: The ace beats the king, queen and jack
    covers: [ranks]
    position:
      step: play_trick
      players: [{hand: [test-sk]}, {hand: [test-sa]}, {hand: [test-sq]}, {hand: [test-sj]}]
    steps:
      - until: {winners: [2]}

  - name: The king beats the queen, jack and ten
    covers: [ranks]
    position:
      step: play_trick
      players: [{hand: [test-sq]}, {hand: [test-s10]}, {hand: [test-sk]}, {hand: [test-sj]}]
    steps:
      - until: {winners: [3]}

  - name: The jack beats the ten
    covers: [ranks]
    position:
      step: play_trick
      players: [{hand: [test-s10]}, {hand: [test-s7]}, {hand: [test-s2]}, {hand: [test-sj]}]
    steps:
      - until: {winners: [4]}

  - name: The lowest trump beats the ace that was led
    covers: [trumps]
    position:
      step: play_trick
      trumps: clubs
      players: [{hand: [test-sa]}, {hand: [test-c2]}, {hand: [test-sk]}, {hand: [test-ha]}]
    steps:
      - until: {winners: [2]}

  - name: A higher trump beats a lower one
    covers: [trumps]
    position:
      step: play_trick
      trumps: clubs
      players: [{hand: [test-sa]}, {hand: [test-c3]}, {hand: [test-c9]}, {hand: [test-c4]}]
    steps:
      - until: {winners: [3]}

  - name: A player who cannot follow need not trump
    covers: [follow-suit, trumps]
    position:
      step: play_trick
      trumps: clubs
      players: [{hand: [test-s2, test-s3]}, {hand: [test-c3, test-ha]}, {hand: [test-d2, test-d3]}, {hand: [test-h2, test-h3]}]
    steps:
      - do: [play test-s2, play test-ha, play test-d2, play test-h2]
      - expect: {players: {1: {tricks: 1}}}

  - name: Of two equal cards, the first wins
    covers: [winning-a-trick]
    position:
      step: play_trick
      players: [{hand: [test-s2]}, {hand: [test-sk]}, {hand: [test-twin]}, {hand: [test-s3]}]
    steps:
      - until: {winners: [2]}

# Playing a trick.
options: {scoring: tricks, partners: false, deals: 1}
scenarios:
  - name: A player who can follow suit must
    covers: [follow-suit]
    position:
      step: play_trick
      trumps: hearts
      players: [{hand: [s7, c2]}, {hand: [s2, ha]}, {hand: [d2, d3]}, {hand: [s3, c3]}]
    steps:
      - do: play s7
      - refuse: play ha
      - do: [play s2, play d2]
      - refuse: play c3
      - expect: {players: {2: {lacks: []}, 3: {lacks: [spades]}}}

  - name: The highest card of the suit that was led wins, and its player leads next
    covers: [winning-a-trick, lead]
    position:
      step: play_trick
      players: [{hand: [s7, c2]}, {hand: [ha, h2]}, {hand: [s10, d3]}, {hand: [s3, c3]}]
    steps:
      - do: [play s7, play ha, play s10, play s3]
      - expect:
          deciding: 3
          trick: []
          players:
            2: {tricks: 0}
            3: {tricks: 1, won: [s7, ha, s10, s3]}

  - name: The ace beats the king, queen and jack
    covers: [ranks]
    position:
      step: play_trick
      players: [{hand: [sk]}, {hand: [sa]}, {hand: [sq]}, {hand: [sj]}]
    steps:
      - until: {winners: [2]}

  - name: The king beats the queen, jack and ten
    covers: [ranks]
    position:
      step: play_trick
      players: [{hand: [sq]}, {hand: [s10]}, {hand: [sk]}, {hand: [sj]}]
    steps:
      - until: {winners: [3]}

  - name: The jack beats the ten
    covers: [ranks]
    position:
      step: play_trick
      players: [{hand: [s10]}, {hand: [s7]}, {hand: [s2]}, {hand: [sj]}]
    steps:
      - until: {winners: [4]}

  - name: The lowest trump beats the ace that was led
    covers: [trumps]
    position:
      step: play_trick
      trumps: clubs
      players: [{hand: [sa]}, {hand: [c2]}, {hand: [sk]}, {hand: [ha]}]
    steps:
      - until: {winners: [2]}

  - name: A higher trump beats a lower one
    covers: [trumps]
    position:
      step: play_trick
      trumps: clubs
      players: [{hand: [sa]}, {hand: [c3]}, {hand: [c9]}, {hand: [c4]}]
    steps:
      - until: {winners: [3]}

  - name: A player who cannot follow need not trump
    covers: [follow-suit, trumps]
    position:
      step: play_trick
      trumps: clubs
      players: [{hand: [s2, s3]}, {hand: [c3, ha]}, {hand: [d2, d3]}, {hand: [h2, h3]}]
    steps:
      - do: [play s2, play ha, play d2, play h2]
      - expect: {players: {1: {tricks: 1}}}

  - name: Of two equal cards, the first wins
    covers: [winning-a-trick]
    position:
      step: play_trick
      players: [{hand: [s2]}, {hand: [sk]}, {hand: [twin]}, {hand: [s3]}]
    steps:
      - until: {winners: [2]}

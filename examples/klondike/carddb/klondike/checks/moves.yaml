scenarios:
  - name: The deal puts one card in the first column and two in the second
    position:
      step: set_up
      stock: [ace-of-clubs, two-of-clubs, three-of-clubs, four-of-clubs, five-of-clubs, six-of-clubs, seven-of-clubs, eight-of-clubs, nine-of-clubs, ten-of-clubs, jack-of-clubs, queen-of-clubs, king-of-clubs, ace-of-diamonds, two-of-diamonds, three-of-diamonds, four-of-diamonds, five-of-diamonds, six-of-diamonds, seven-of-diamonds, eight-of-diamonds, nine-of-diamonds, ten-of-diamonds, jack-of-diamonds, queen-of-diamonds, king-of-diamonds, ace-of-hearts, two-of-hearts, three-of-hearts, four-of-hearts, five-of-hearts, six-of-hearts, seven-of-hearts, eight-of-hearts, nine-of-hearts, ten-of-hearts, jack-of-hearts, queen-of-hearts, king-of-hearts, ace-of-spades, two-of-spades, three-of-spades, four-of-spades, five-of-spades, six-of-spades, seven-of-spades, eight-of-spades, nine-of-spades, ten-of-spades, jack-of-spades, queen-of-spades, king-of-spades]
    steps:
      - expect: {column1: [{face_down: false}], column2: {in_order: [{face_down: true}, {face_down: false}]}}

  - name: Columns go down in alternating colours
    position:
      stock: [two-of-clubs]
      waste: [six-of-hearts]
      column1: [seven-of-spades]
      column2: [seven-of-diamonds]
      column3: [eight-of-clubs]
    steps:
      - refuse: [build six-of-hearts column2, build six-of-hearts column3]
      - do: build six-of-hearts column1
      - expect: {top: {column1: six-of-hearts, waste: null}}

  - name: A run moves as one, and the card under it is turned up
    position:
      stock: [two-of-clubs]
      column1: [{card: ace-of-clubs, face_down: true}, seven-of-spades, six-of-hearts]
      column2: [eight-of-diamonds]
    steps:
      - do: [build seven-of-spades column2, home ace-of-clubs]
      - expect: {column1: [], column2: {in_order: [eight-of-diamonds, seven-of-spades, six-of-hearts]}}

  - name: A face-down card cannot move
    position:
      stock: [two-of-clubs]
      column1: [{card: seven-of-spades, face_down: true}, two-of-hearts]
      column2: [eight-of-diamonds]
    steps:
      - refuse: build

  - name: Only a king starts an empty column
    position:
      waste: [king-of-hearts]
      column1: [queen-of-diamonds]
    steps:
      - refuse: build queen-of-diamonds
      - do: build king-of-hearts column2

  - name: Foundations go up in suit, and their top card may come back
    options: {useful_moves_only: false}
    position:
      stock: [nine-of-clubs]
      home: [ace-of-hearts]
      column1: [two-of-hearts]
      column2: [two-of-diamonds]
      column3: [three-of-spades]
    steps:
      - refuse: home two-of-diamonds
      - do: [home two-of-hearts, build two-of-hearts column3]
      - expect: {home: [ace-of-hearts]}

  - name: Drawing three leaves only the third free
    options: {draw: 3}
    position:
      stock: [ace-of-clubs, ace-of-diamonds, ace-of-hearts, ace-of-spades]
    steps:
      - do: draw
      - refuse: [home ace-of-clubs, home ace-of-diamonds]
      - do: home ace-of-hearts

  - name: A redeal keeps the order of the stock
    position:
      waste: [ace-of-clubs, nine-of-diamonds]
    steps:
      - do: [redeal, draw, home ace-of-clubs]
      - expect: {pass_number: 2, stock: [nine-of-diamonds]}

  - name: With no pass and no move left, the game is lost
    position:
      pass_number: 3
      stock: [nine-of-diamonds]
    steps:
      - do: draw
      - expect: {winners: [], ending: stuck}

  - name: The last card home wins
    position:
      home: [ace-of-clubs, two-of-clubs, three-of-clubs, four-of-clubs, five-of-clubs, six-of-clubs, seven-of-clubs, eight-of-clubs, nine-of-clubs, ten-of-clubs, jack-of-clubs, queen-of-clubs, king-of-clubs, ace-of-diamonds, two-of-diamonds, three-of-diamonds, four-of-diamonds, five-of-diamonds, six-of-diamonds, seven-of-diamonds, eight-of-diamonds, nine-of-diamonds, ten-of-diamonds, jack-of-diamonds, queen-of-diamonds, king-of-diamonds, ace-of-hearts, two-of-hearts, three-of-hearts, four-of-hearts, five-of-hearts, six-of-hearts, seven-of-hearts, eight-of-hearts, nine-of-hearts, ten-of-hearts, jack-of-hearts, queen-of-hearts, king-of-hearts, ace-of-spades, two-of-spades, three-of-spades, four-of-spades, five-of-spades, six-of-spades, seven-of-spades, eight-of-spades, nine-of-spades, ten-of-spades, jack-of-spades, queen-of-spades]
      column1: [king-of-spades]
    steps:
      - do: home king-of-spades
      - expect: {winners: [1], ending: all_home}

  - name: Bots do not shift a card for nothing
    position:
      stock: [two-of-clubs]
      column1: [seven-of-spades, six-of-hearts]
      column2: [seven-of-clubs]
    steps:
      - refuse: build six-of-hearts

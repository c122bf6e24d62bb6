scenarios:
  - name: Everybody with chips pays the ante and gets three cards
    position:
      step: deal_hands
      deck: [two-of-clubs, three-of-clubs, four-of-clubs, five-of-clubs, six-of-clubs, seven-of-clubs]
      players: [{chips: 5}, {chips: 0}, {chips: 175}]
    steps:
      - expect:
          pot: 2
          players:
            1: {chips: 4, blind: [{}, {}, {}]}
            2: {chips: 0, blind: []}

  - name: Looking doubles the price, and the stake stays between the last bet and the limit
    position:
      step: betting
      players:
        - {blind: [two-of-clubs, five-of-diamonds, nine-of-hearts]}
        - {blind: [three-of-clubs, six-of-diamonds, ten-of-hearts]}
        - {blind: [four-of-clubs, seven-of-diamonds, jack-of-hearts]}
    steps:
      - do: [done, bet 2, look]
      - refuse: [bet 2, bet 5, bet 8]
      - do: bet 4
      - expect: {pot: 6, stake: 2, deciding: 3}

  - name: Nobody may see while three are in, and the last one in takes the pot
    position:
      step: betting
      round: 12
      pot: 3
      players:
        - {chips: 59, hand: [two-of-clubs, five-of-diamonds, nine-of-hearts]}
        - {chips: 59, hand: [three-of-clubs, six-of-diamonds, ten-of-hearts]}
        - {chips: 59, hand: [four-of-clubs, seven-of-diamonds, jack-of-hearts]}
    steps:
      - refuse: see
      - do: [bet 2, fold, fold]
      - expect: {pot: 0, winners: [3]}

  - name: You cannot see a blind man, but he can see you
    position:
      step: betting
      players:
        - {hand: [two-of-clubs, five-of-diamonds, nine-of-hearts]}
        - {blind: [three-of-clubs, six-of-diamonds, ten-of-hearts]}
        - {}
    steps:
      - refuse: see
      - do: [bet 2, done, see player-1]
      - expect:
          round: 2
          players:
            2: {chips: 61}  # 62, less the next ante

  - name: A player who cannot pay has to fold
    position:
      step: betting
      players:
        - {chips: 1, hand: [two-of-clubs, five-of-diamonds, nine-of-hearts]}
        - {chips: 119, hand: [three-of-clubs, six-of-diamonds, ten-of-hearts]}
        - {}
    steps:
      - refuse: [bet, see]
      - do: fold

  - name: The second player starts the second deal
    position:
      step: betting
      round: 2
      players:
        - {hand: [two-of-clubs, five-of-diamonds, nine-of-hearts]}
        - {hand: [three-of-clubs, six-of-diamonds, ten-of-hearts]}
        - {hand: [four-of-clubs, seven-of-diamonds, jack-of-hearts]}
    steps:
      - expect: {deciding: 2}

options: {first_mulligan: 3, second_mulligan: 5, head_start: 0, first_draw: 1}
scenarios:
  - name: The first player changes up to 3 cards, and then the second up to 5
    covers: [Setting up]
    position:
      step: mulligan
      p1: {hand: [t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn]}
      p2: {hand: [t-guard, t-guard, t-guard, t-guard, t-guard, t-guard, t-guard]}
    steps:
      - expect: {deciding: p1}
      - do: [return t-pawn, return t-pawn, return t-pawn]
      - refuse: [return]
      - do: [done]
      - expect: {deciding: p2, p1: {hand_size: 7, deck_size: 10}}
      - do: [return t-guard, return t-guard, return t-guard, return t-guard, return t-guard]
      - refuse: [return]
      - do: [done]
      - expect: {step: declaration, turn: p1, p2: {hand_size: 7, deck_size: 10}}

  - name: Returned cards go under the Deck in the order chosen, and nobody shuffles
    covers: [Setting up]
    position:
      step: mulligan
      p1: {hand: [t-pawn, t-guard, t-hero], deck: [t-white, t-red, t-star]}
    steps:
      - do: [return t-guard, return t-pawn, done]
      - expect: {p1: {hand: [t-hero, t-white, t-red], deck_order: "t-star, t-guard, t-pawn"}}

  - name: A player may keep the hand, and the first player draws on the first turn
    covers: [Setting up, Start Phase]
    position:
      step: mulligan
      p1: {hand: [t-pawn], deck: [t-red, t-white]}
    steps:
      - do: [done, done]
      - until: {step: main}
      - expect: {round: 1, turn: p1, p1: {hand: [t-pawn, t-red]}}

  - name: After changing cards, the second player starts with the top card face up in the Locus
    covers: [Setting up]
    options: {head_start: 1}
    position:
      step: mulligan
      p2: {hand: [t-pawn], deck: [t-guard, t-red, t-white]}
    steps:
      - do: [done, return t-pawn, done]
      - expect: {p1: {locus: []}, p2: {hand: [t-guard], row: "t-red up", points: 1, face_down: 0, deck_order: "t-white, t-pawn"}}

  - name: With first_draw at 0, only the very first draw is missed
    covers: [Start Phase]
    options: {first_draw: 0}
    position:
      step: declaration
    steps:
      - until: {step: main}
      - expect: {p1: {hand_size: 0}}
      - until: {turn: p2, step: main}
      - expect: {p2: {hand_size: 1}}
      - until: {round: 2, step: main}
      - expect: {p1: {hand_size: 1}}

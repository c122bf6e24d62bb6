options: {complete: 6, forfeit: 2}
scenarios:
  - name: Six face-down Gems of any colours win at once
    covers: [Gem Complete]
    position:
      step: declaration
      p1: {locus: [t-white, t-white, t-white, t-white, t-red, t-star]}
      p2: {hand: [t-pry], locus: [t-white]}
    steps:
      - do: [complete]
      - expect: {step: over, ending: gem_complete, winners: [p1], p1: {hand_size: 0}}

  - name: A face-up Gem does not count towards the six
    covers: [Gem Complete, A face-down Locus card]
    position:
      step: declaration
      p1: {locus: [t-white, t-white, t-white, t-white, t-white, t-red up], gems: [t-white]}
    steps:
      - refuse: [complete]

  - name: The sixth Gem has to last until your next Start Phase
    covers: [Gem Complete]
    position:
      p1: {locus: [t-white, t-white, t-white, t-white, t-white], hand: [t-red]}
    steps:
      - do: [set t-red]
      - refuse: [complete]
      - until: {round: 2, step: declaration}
      - do: [complete]
      - expect: {winners: [p1]}

  - name: Declaring is optional
    covers: [Gem Complete]
    position:
      step: declaration
      p1: {locus: [t-white, t-white, t-white, t-white, t-white, t-white]}
    steps:
      - do: [done]
      - expect: {step: main, ending: none}
      - refuse: [complete]

  - name: With more than six, the player chooses which to reveal
    covers: [Gem Complete]
    position:
      step: declaration
      p1: {locus: [t-white, t-pawn, t-white, t-white, t-white, t-white, t-white, t-red up]}
    steps:
      - do: [complete, locus 1]
      - refuse: [locus 1, locus 8, done]
      - do: [locus 3, locus 4, locus 5, locus 6, locus 7]
      - expect: {winners: [p1]}

  - name: A failed declaration loses two cards of the opponent's choice, and the turn goes on
    covers: [Gem Complete, locus_trick]
    position:
      step: declaration
      p1: {locus: [t-white, t-red, t-lurker, t-star, t-white, t-red], gems: [t-white], spent: 6}
    steps:
      - do: [complete]
      - expect: {step: forfeit, deciding: p2}
      - do: [locus 1, locus 3]
      - expect: {step: main, p1: {row: "t-red, t-lurker, t-white, t-red", discard: [t-white, t-star], points: 4, hand_size: 1}}
      - expect: {p1: {field: []}, p2: {discard: []}}

  - name: Only revealed cards are forfeit, and there is no second declaration
    covers: [Gem Complete]
    position:
      step: declaration
      p1: {locus: [t-pawn, t-white, t-white, t-white, t-white, t-white, t-white, t-white]}
    steps:
      - do: [complete, locus 1, locus 2, locus 3, locus 4, locus 5, locus 6]
      - refuse: [locus 7, locus 8]
      - do: [locus 1, locus 1]
      - expect: {step: main, p1: {face_down: 6}}
      - refuse: [complete]

  - name: A Deck crushed to nothing loses at once
    covers: [Deck Out]
    position:
      p1: {field: [t-raider]}
      p2: {deck: [t-pawn, t-pawn]}
    steps:
      - do: [attack t-raider, deck, done, done, done, done, done]
      - expect: {ending: deck_out, winners: [p1], turn: p1}

  - name: Drawing your own last card loses
    covers: [Deck Out]
    position:
      step: declaration
      round: 2
      p1: {deck: [t-pawn]}
    steps:
      - do: [done]
      - expect: {ending: deck_out, winners: [p2]}

  - name: A declaration comes before the draw that would lose
    covers: [Gem Complete, Start Phase]
    position:
      step: declaration
      p1: {deck: [t-pawn], locus: [t-white, t-white, t-white, t-white, t-white, t-white]}
    steps:
      - do: [complete]
      - expect: {winners: [p1]}

  - name: Both Decks running out at once is a draw
    covers: [Deck Out, quake]
    cards:
      - {type: action, name: T Deed, colour: white, cost: 0, level: 0,
         abilities: [{when: played, do: [{quake: 2}]}]}
    position:
      p1: {hand: [t-deed], deck: [t-white]}
      p2: {deck: [t-white, t-red]}
    steps:
      - do: [play t-deed, done, done]
      - expect: {ending: deck_out, winners: []}

  - name: Nothing more resolves once a Deck is empty
    covers: [Deck Out]
    cards:
      - {type: action, name: T Deed, colour: white, cost: 0, level: 0,
         abilities: [{when: played, do: [{draw: 1}, {mend: 1}]}]}
    position:
      p1: {hand: [t-deed], deck: [t-white], discard: [t-red]}
    steps:
      - do: [play t-deed, done, done]
      - expect: {winners: [p2], p1: {deck: []}}

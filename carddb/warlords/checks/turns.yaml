options: {round_cap: 3, teams: []}

scenarios:
  - name: A turn starts with one card, and a hand has no limit
    covers: [Your turn]
    position:
      step: draw
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight}], hand: [t-ring, t-ring, t-ring, t-ring, t-ring, t-ring, t-ring, t-ring], deck: [t-helm, t-mail]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}], deck: [t-boots]}
    steps:
      - expect: {p1: {hand_size: 9, deck: [t-mail]}, p2: {hand_size: 0}}
      - do: [done]
      - expect: {turn: p2, round: 1, p1: {hand_size: 9}, p2: {hand: [t-boots]}}
      - do: [done]
      - expect: {turn: p1, round: 2}

  - name: The discard pile is shuffled, so neither its top card nor its bottom one is drawn
    covers: [Your turn]
    position:
      step: draw
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight}],
           discard: [t-boots, t-ring, t-ring, t-ring, t-ring, t-ring, t-ring, t-ring, t-ring, t-ring, t-ring,
                     t-ring, t-ring, t-ring, t-ring, t-ring, t-ring, t-ring, t-ring, t-ring, t-ring, t-helm]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}]}
    steps:
      - expect: {p1: {hand: [t-ring], deck_size: 21, discard: []}}

  - name: The discard pile becomes a new deck once in a turn
    covers: [Your turn, draw]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight}], hand: [t-study, t-study], discard: [t-ring], portal_pile: [t-helm]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}]}
    steps:
      - do: [play t-study, by t-knight]
      - until: {step: act}
      - expect: {p1: {hand: [t-study, t-ring], discard: [t-study], portal_pile: [t-helm]}}
      - do: [play t-study, by t-knight]
      - until: {step: act}
      - expect: {p1: {hand: [t-ring], discard: [t-study, t-study]}}
      - do: [done, done]
      - expect: {ending: none, p1: {hand: [t-ring, t-study], deck: [t-study]}}

  - name: The round cap ends the game as a draw
    covers: [Winning, round_cap]
    position:
      round: 3
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}]}
    steps:
      - do: [done]
      - expect: {ending: none}
      - do: [done]
      - expect: {ending: round_cap, winners: []}

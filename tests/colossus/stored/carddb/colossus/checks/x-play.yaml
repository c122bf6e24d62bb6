scenarios:
  - name: The opponent answers first, and two passes resolve the play
    covers: [X-Play]
    position:
      p1: {hand: [t-pawn], locus: [t-white]}
    steps:
      - do: [play t-pawn]
      - expect: {step: respond, deciding: p2, x_play: t-pawn, p1: {field: [], points: 0}}
      - do: [done]
      - expect: {step: respond, deciding: p1}
      - do: [done]
      - expect: {step: main, x_play: none, p1: {field: [t-pawn]}}

  - name: Only Snap Actions and Follower abilities may be played in X-Play
    covers: [X-Play, Actions and Snap Actions]
    position:
      p1: {hand: [t-study], locus: [t-white]}
      p2: {hand: [t-study, t-pawn, t-ward, t-white], locus: [t-white, t-white, t-white], field: [t-sage]}
    steps:
      - do: [play t-study]
      - refuse: [play t-study, play t-pawn, gem, set, attack]
      - do: [use t-sage 1, done, play t-ward, target t-sage]
      - expect: {x_play: t-study t-sage t-ward}

  - name: After an answer, priority changes hands and both must pass again
    covers: [X-Play]
    position:
      p1: {hand: [t-study, t-ward], locus: [t-white, t-white], field: [t-pawn]}
      p2: {hand: [t-bolt], locus: [t-white]}
    steps:
      - do: [play t-study, done, play t-ward, target t-pawn]
      - expect: {deciding: p2}
      - do: [play t-bolt, target t-pawn, done]
      - expect: {deciding: p2, x_play: t-study t-ward t-bolt}
      - do: [done]
      - expect: {step: main, p1: {field: [], discard: [t-pawn, t-ward, t-study], hand_size: 1}}

  - name: The last answer resolves first, so a Ward saves its Follower
    covers: [X-Play]
    position:
      p1: {hand: [t-bolt], locus: [t-white]}
      p2: {hand: [t-ward], locus: [t-white], field: [t-pawn]}
    steps:
      - do: [play t-bolt, target t-pawn, play t-ward, target t-pawn, done, done]
      - expect: {step: main, p2: {followers: {t-pawn: {defence: 3, damage: 2}}}}

  - name: A play whose target has gone does nothing at all, and is not refunded
    covers: [X-Play]
    cards:
      - {type: action, name: T Deed, colour: white, cost: 1, level: 0,
         abilities: [{when: played, target: {}, do: [{destroy: true}, {draw: 1}]}]}
    position:
      p1: {hand: [t-deed], locus: [t-white]}
      p2: {hand: [t-gust], locus: [t-white], field: [t-pawn]}
    steps:
      - do: [play t-deed, target t-pawn, play t-gust, target t-pawn, done, done]
      - expect: {p1: {hand: [], discard: [t-deed], points: 0}, p2: {hand: [t-pawn]}}

  - name: A target that no longer fits its description is lost too
    covers: [X-Play, position]
    cards:
      - {type: action, name: T Deed, colour: white, cost: 0, level: 0,
         abilities: [{when: played, target: {position: off}, do: [{destroy: true}]}]}
    position:
      p1: {hand: [t-deed]}
      p2: {hand: [t-rouse], locus: [t-white], field: [t-pawn off, t-guard]}
    steps:
      - do: [play t-deed]
      - refuse: [target t-guard]
      - do: [target t-pawn, play t-rouse, target t-pawn, done, done]
      - expect: {p2: {field: [t-pawn, t-guard]}}

  - name: Ending the Main Phase opens X-Play, after which it does not resume
    covers: [X-Play, Main Phase]
    position:
      p1: {field: [t-pawn]}
      p2: {hand: [t-bolt], locus: [t-white]}
    steps:
      - do: [done]
      - expect: {x_play: end, deciding: p2}
      - do: [play t-bolt, target t-pawn, done, done]
      - expect: {turn: p2, step: declaration, p1: {discard: [t-pawn]}}

  - name: A triggered ability waits for the whole X-Play, and cannot be answered
    covers: [Triggered abilities, destroyed, crush]
    position:
      p1: {hand: [t-study], locus: [t-white], deck: [t-red, t-star, t-white]}
      p2: {hand: [t-bolt], locus: [t-white], field: [t-martyr]}
    steps:
      - do: [play t-study, play t-bolt, target t-martyr, done, done]
      - expect: {step: main, p1: {hand: [t-red], discard: [t-study, t-star], deck: [t-white]}}

  - name: The turn player's triggered ability comes first, on p1's turn
    covers: [Triggered abilities]
    position:
      turn: p1
      p1: {field: [t-martyr], deck: [t-white]}
      p2: {field: [t-martyr off], deck: [t-white]}
    steps:
      - do: [attack t-martyr, target t-martyr#2]
      - until: {step: over}
      - expect: {winners: [p1]}

  - name: The turn player's triggered ability comes first, on p2's turn
    covers: [Triggered abilities]
    position:
      turn: p2
      p2: {field: [t-martyr], deck: [t-white]}
      p1: {field: [t-martyr off], deck: [t-white]}
    steps:
      - do: [attack t-martyr#2, target t-martyr]
      - until: {step: over}
      - expect: {winners: [p2]}

  - name: Abilities set off together go Colossus, Gem, Follower
    covers: [Triggered abilities, end_phase]
    cards:
      - {type: colossus, name: T Elder, colour: white, abilities: [{when: end_phase, do: [{draw: 1}]}]}
      - {type: gem, name: T Charm, colour: white, abilities: [{when: end_phase, do: [{deepen: true}]}]}
      - {type: follower, name: T Owl, colour: white, cost: 1, level: 0, race: Human, attack: 1, defence: 1, crush: 1, capture: 0,
         abilities: [{when: end_phase, do: [{quake: 1}]}]}
    position:
      p1: {colossus: t-elder, gems: [t-charm], field: [t-owl], deck: [t-red, t-star, t-pawn, t-white]}
    steps:
      - until: {turn: p2}
      - expect: {p1: {hand: [t-red], locus: [t-star], discard: [t-pawn]}}

  - name: A destroyed Follower is in the Discard Pile when its ability resolves
    covers: [Triggered abilities, destroyed, mend]
    cards:
      - {type: follower, name: T Page, colour: white, cost: 1, level: 0, race: Human, attack: 1, defence: 1, crush: 1, capture: 0,
         abilities: [{when: destroyed, do: [{mend: 1}]}]}
    position:
      p1: {hand: [t-bolt], locus: [t-white]}
      p2: {field: [t-page], discard: [t-red], deck: [t-white]}
    steps:
      - do: [play t-bolt, target t-page, done, done]
      - expect: {p2: {discard: [t-red], deck_order: "t-white, t-page"}}

options: {hand_limit: 7}
scenarios:
  - name: Recovery restores only the turn player's points and Followers
    covers: [Start Phase]
    position:
      step: declaration
      round: 2
      p1: {locus: [t-white, t-white, t-white], spent: 3, field: [t-pawn off]}
      p2: {locus: [t-white, t-white], spent: 1, field: [t-guard off]}
    steps:
      - expect: {p1: {points: 0, hand_size: 0}}
      - until: {step: main}
      - expect: {p1: {points: 3, field: [t-pawn], hand_size: 1}, p2: {points: 1, field: [t-guard off], hand_size: 0}}

  - name: One Gem a turn is set on the Colossus, free and without X-Play
    covers: [Main Phase, Gems]
    position:
      p1: {hand: [t-white, t-red, t-pawn]}
    steps:
      - refuse: [gem t-pawn, play t-white]
      - do: [gem t-white]
      - expect: {step: main, p1: {gems: [t-white], level: {white: 1, red: 0}, points: 0}}
      - refuse: [gem]
      - until: {turn: p2, step: main}
      - until: {round: 2, step: main}
      - do: [gem t-red]

  - name: One card of any type is set in the Locus, at the right, and pays at once
    covers: [Main Phase, Paying for cards]
    position:
      p1: {hand: [t-study, t-raider, t-white], locus: [t-red]}
    steps:
      - refuse: [play t-raider]
      - do: [set t-study]
      - expect: {step: main, p1: {row: "t-red, t-study", face_down: 2, points: 2, level: {red: 0}}}
      - refuse: [set]
      - do: [play t-raider, done, done, gem t-white]
      - expect: {p1: {field: [t-raider], points: 0}}

  - name: One Colossus ability a turn, which cannot be answered
    covers: [Main Phase, Colossus, activate]
    position:
      p1: {colossus: t-idol, gems: [t-white, t-white], locus: [t-white, t-white]}
      p2: {field: [t-pawn], hand: [t-bolt], locus: [t-white]}
    steps:
      - do: [colossus 1]
      - expect: {step: main, p1: {hand_size: 1, points: 1}}
      - refuse: [colossus]
      - until: {turn: p2, step: main}
      - until: {round: 2, step: main}
      - do: [colossus 2, target t-pawn]
      - expect: {step: main, p2: {discard: [t-pawn]}}

  - name: A Colossus ability needs its points and its Gem Level, and is not for X-Play
    covers: [Colossus, activate]
    position:
      p1: {colossus: t-idol, gems: [t-white, t-red], captured: [t-white], hand: [t-red]}
      p2: {field: [t-pawn]}
    steps:
      - refuse: [colossus]
      - do: [set t-red, done, done]
      - expect: {step: respond, deciding: p1}
      - refuse: [colossus]

  - name: Any number of cards are played in one Main Phase
    covers: [Main Phase, Actions and Snap Actions]
    position:
      p1: {hand: [t-pawn, t-pawn, t-study], locus: [t-white, t-white, t-white], field: [t-guard, t-guard, t-guard, t-guard, t-guard, t-guard]}
    steps:
      - do: [play t-pawn, done, done, play t-study, done, done, play t-pawn, done, done]
      - expect: {p1: {field: [t-guard, t-guard, t-guard, t-guard, t-guard, t-guard, t-pawn, t-pawn], discard: [t-study], points: 0}}

  - name: The End Phase clears both sides' damage and changes together
    covers: [End Phase]
    position:
      p1: {hand: [t-ward, t-bolt, t-bolt], locus: [t-white, t-white, t-white], field: [t-pawn]}
      p2: {field: [t-guard]}
    steps:
      - do: [play t-ward, target t-pawn, done, done]
      - do: [play t-bolt, target t-pawn, done, done]
      - do: [play t-bolt, target t-guard, done, done]
      - expect: {p1: {followers: {t-pawn: {defence: 3, damage: 2}}}, p2: {followers: {t-guard: {damage: 2}}}}
      - until: {turn: p2}
      - expect: {p1: {followers: {t-pawn: {defence: 1, damage: 0}}}, p2: {followers: {t-guard: {damage: 0}}}}

  - name: Only the turn player discards down to 7
    covers: [End Phase]
    position:
      p1: {hand: [t-white, t-white, t-white, t-white, t-white, t-white, t-white, t-white, t-pawn]}
      p2: {hand: [t-white, t-white, t-white, t-white, t-white, t-white, t-white, t-white, t-white]}
    steps:
      - until: {step: discard}
      - refuse: [done]
      - do: [discard t-pawn, discard t-white]
      - expect: {turn: p2, p1: {hand_size: 7, discard: [t-pawn, t-white]}, p2: {hand_size: 9}}

  - name: End Phase abilities come after the discard, and only on their owner's turn
    covers: [End Phase, end_phase]
    cards:
      - {type: gem, name: T Charm, colour: white, abilities: [{when: end_phase, do: [{draw: 1}]}]}
    position:
      p1: {hand: [t-white, t-white, t-white, t-white, t-white, t-white, t-white], gems: [t-charm]}
      p2: {gems: [t-charm]}
    steps:
      - until: {turn: p2}
      - expect: {p1: {hand_size: 8, discard: []}, p2: {hand_size: 0}}

  - name: A change made in the End Phase lasts until the next one
    covers: [End Phase, give]
    cards:
      - {type: follower, name: T Owl, colour: white, cost: 1, level: 0, race: Human, attack: 1, defence: 1, crush: 1, capture: 0,
         abilities: [{when: end_phase, do: [{give: {defence: 2}}]}]}
    position:
      p1: {field: [t-owl]}
    steps:
      - until: {turn: p2, step: main}
      - expect: {p1: {followers: {t-owl: {defence: 3}}}}
      - until: {round: 2}
      - expect: {p1: {followers: {t-owl: {defence: 1}}}}

  - name: The round cap ends a game as a draw, after both players' turns
    covers: [Deck Out]
    options: {round_cap: 3}
    position:
      round: 3
    steps:
      - until: {turn: p2, step: main}
      - until: {step: over}
      - expect: {ending: round_cap, winners: [], round: 3}

options: {lethal: reaches}
scenarios:
  - name: The targets are the Deck, a face-down Locus card and an OFF Follower
    covers: [Attacking]
    position:
      p1: {field: [t-raider, t-hero off]}
      p2: {field: [t-guard, t-pawn off], locus: [t-white up, t-red]}
    steps:
      - refuse: [attack t-hero]
      - do: [attack t-raider]
      - refuse: [target t-guard, target t-hero, locus 1, done]
      - do: [target t-pawn]
      - expect: {attack: {attacker: t-raider, target: t-pawn}}

  - name: An attack goes declaration, X-Play, block, X-Play, strike
    covers: [Attacking]
    position:
      p1: {field: [t-pawn]}
    steps:
      - do: [attack t-pawn, deck]
      - expect: {step: respond, deciding: p2, x_play: attack, p1: {field: [t-pawn off]}}
      - do: [done, done]
      - expect: {step: block, deciding: p2}
      - do: [done]
      - expect: {step: respond, deciding: p1, x_play: block, p2: {deck_size: 10}}
      - do: [done, done]
      - expect: {step: main, attack: none, p2: {deck_size: 9}}

  - name: A Follower cannot attack on the turn it arrives, but can on the next
    covers: [Attacking]
    position:
      p1: {hand: [t-pawn], locus: [t-white]}
    steps:
      - do: [play t-pawn, done, done]
      - refuse: [attack]
      - until: {turn: p2, step: main}
      - until: {round: 2, step: main}
      - do: [attack t-pawn]

  - name: An attacker that is turned ON again cannot attack again
    covers: [Attacking, turn]
    position:
      p1: {field: [t-pawn], hand: [t-rouse], locus: [t-white]}
    steps:
      - do: [attack t-pawn, deck]
      - until: {step: main}
      - do: [play t-rouse, target t-pawn, done, done]
      - expect: {p1: {field: [t-pawn]}}
      - refuse: [attack]

  - name: Crush takes the top cards, and Capture keeps the earliest Gems
    covers: [The Deck]
    position:
      p1: {field: [t-raider]}
      p2: {deck: [t-pawn, t-red, t-white, t-star]}
    steps:
      - do: [attack t-raider, deck]
      - until: {step: main}
      - expect: {p1: {captured: [t-red], level: {red: 0}, discard: []}, p2: {discard: [t-pawn, t-white], deck: [t-star]}}

  - name: Without Capture a crushed Gem is discarded
    covers: [The Deck]
    position:
      p1: {field: [t-pawn]}
      p2: {deck: [t-red, t-white]}
    steps:
      - do: [attack t-pawn, deck]
      - until: {step: main}
      - expect: {p1: {captured: []}, p2: {discard: [t-red]}}

  - name: One attacked Locus card turns face up, stays, and still gives its point
    covers: [A face-down Locus card]
    position:
      p1: {field: [t-raider]}
      p2: {locus: [t-white, t-red, t-star]}
    steps:
      - do: [attack t-raider, locus 2]
      - until: {step: main}
      - expect: {p2: {row: "t-white, t-red up, t-star", points: 3, face_down: 2, deck_size: 10}}

  - name: In a battle both deal their Attack at once
    covers: [An OFF Follower]
    position:
      p1: {field: [t-raider]}
      p2: {field: [t-raider off]}
    steps:
      - do: [attack t-raider, target t-raider#2]
      - until: {step: main}
      - expect: {p1: {discard: [t-raider]}, p2: {discard: [t-raider], deck_size: 10}}

  - name: Damage adds up, and destroys on reaching Defence
    covers: [An OFF Follower]
    position:
      p1: {field: [t-raider, t-pawn]}
      p2: {field: [t-guard off]}
    steps:
      - do: [attack t-raider, target t-guard]
      - until: {step: main}
      - expect: {p1: {followers: {t-raider: {damage: 1}}}, p2: {followers: {t-guard: {damage: 3}}}}
      - do: [attack t-pawn, target t-guard]
      - until: {step: main}
      - expect: {p1: {discard: [t-pawn]}, p2: {discard: [t-guard]}}

  - name: With lethal at exceeds, equal damage does not destroy
    covers: [An OFF Follower]
    options: {lethal: exceeds}
    position:
      p1: {field: [t-pawn, t-raider]}
      p2: {field: [t-hero off]}
    steps:
      - do: [attack t-pawn, target t-hero]
      - until: {step: main}
      - expect: {p1: {discard: []}, p2: {discard: []}}
      - do: [attack t-raider, target t-hero]
      - until: {step: main}
      - expect: {p2: {discard: [t-hero]}}

  - name: One ON Follower blocks, turns OFF, and battles in the target's place
    covers: [Attacking]
    position:
      p1: {field: [t-raider]}
      p2: {field: [t-guard new, t-pawn off, t-hero]}
    steps:
      - do: [attack t-raider, deck, done, done]
      - refuse: [block t-pawn]
      - do: [block t-guard]
      - refuse: [block]
      - until: {step: main}
      - expect: {p2: {field: [t-guard off, t-pawn off, t-hero], followers: {t-guard: {damage: 3}}, deck_size: 10}}

  - name: A block shields a Locus card or a Follower, even if the blocker dies
    covers: [Attacking]
    position:
      p1: {field: [t-raider, t-guard]}
      p2: {field: [t-pawn, t-bird, t-hero off], locus: [t-white]}
    steps:
      - do: [attack t-raider, locus 1, done, done, block t-pawn]
      - until: {step: main}
      - do: [attack t-guard, target t-hero, done, done, block t-bird]
      - until: {step: main}
      - expect: {p2: {field: [t-hero off], face_down: 1, discard: [t-pawn, t-bird]}}

  - name: An attack ends when its attacker leaves
    covers: [Attacking, recall]
    position:
      p1: {field: [t-raider]}
      p2: {hand: [t-gust], locus: [t-white]}
    steps:
      - do: [attack t-raider, deck, play t-gust, target t-raider, done, done]
      - expect: {step: main, p1: {hand: [t-raider]}, p2: {deck_size: 10}}

  - name: An attack ends when its blocker leaves, and the attacker stays OFF
    covers: [Attacking]
    position:
      p1: {field: [t-raider], hand: [t-bolt], locus: [t-white]}
      p2: {field: [t-pawn]}
    steps:
      - do: [attack t-raider, deck, done, done, block t-pawn, play t-bolt, target t-pawn, done, done]
      - expect: {step: main, p1: {field: [t-raider off], followers: {t-raider: {damage: 0}}}, p2: {deck_size: 10}}

  - name: An attack ends when its target leaves, with no block
    covers: [Attacking]
    position:
      p1: {field: [t-raider]}
      p2: {field: [t-pawn off, t-guard], hand: [t-gust], locus: [t-white]}
    steps:
      - do: [attack t-raider, target t-pawn, play t-gust, target t-pawn, done, done]
      - expect: {step: main, p1: {field: [t-raider off]}, p2: {field: [t-guard], deck_size: 10}}

  - name: A Follower turned ON in the first X-Play may block
    covers: [Attacking]
    position:
      p1: {field: [t-pawn]}
      p2: {field: [t-guard off], hand: [t-rouse], locus: [t-white]}
    steps:
      - do: [attack t-pawn, deck, play t-rouse, target t-guard, done, done, block t-guard]
      - until: {step: main}
      - expect: {p1: {discard: [t-pawn]}}

  - name: A target turned ON is still the target, and cannot block for itself
    covers: [Attacking]
    position:
      p1: {field: [t-raider]}
      p2: {field: [t-guard off, t-pawn], hand: [t-rouse], locus: [t-white]}
    steps:
      - do: [attack t-raider, target t-guard, play t-rouse, target t-guard, done, done]
      - expect: {step: block}
      - refuse: [block t-guard]
      - until: {step: main}
      - expect: {p2: {field: [t-guard, t-pawn], followers: {t-guard: {damage: 3}}}}

  - name: A blocked attack ends too when its first target leaves
    covers: [Attacking]
    position:
      p1: {field: [t-raider], hand: [t-gust], locus: [t-white]}
      p2: {field: [t-pawn off, t-guard]}
    steps:
      - do: [attack t-raider, target t-pawn, done, done, block t-guard, play t-gust, target t-pawn, done, done]
      - expect: {step: main, p2: {field: [t-guard off], followers: {t-guard: {damage: 0}}}}

  - name: A Follower may block on the turn it arrives
    covers: [Attacking, locus_trick]
    position:
      p1: {field: [t-pawn, t-raider]}
      p2: {locus: [t-lurker], gems: [t-white]}
    steps:
      - do: [attack t-pawn, locus 1]
      - until: {step: trick}
      - do: [trick, done, done, attack t-raider, deck, done, done, block t-lurker, done, done]
      - expect: {step: main, p2: {discard: [t-lurker], deck_size: 10}}

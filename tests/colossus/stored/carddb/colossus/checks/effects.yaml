scenarios:
  - name: Draw takes from the top
    covers: [draw, played]
    cards:
      - {type: action, name: T Deed, colour: white, cost: 0, level: 0,
         abilities: [{when: played, do: [{draw: 2}]}]}
    position:
      p1: {hand: [t-deed], deck: [t-red, t-pawn, t-white]}
    steps:
      - do: [play t-deed, done, done]
      - expect: {p1: {hand: [t-red, t-pawn], discard: [t-deed]}}

  - name: Seek takes the first Gem, and puts the rest on the bottom in order
    covers: [seek]
    cards:
      - {type: action, name: T Deed, colour: white, cost: 0, level: 0,
         abilities: [{when: played, do: [{seek: 3}]}]}
    position:
      p1: {hand: [t-deed], deck: [t-pawn, t-red, t-star, t-guard]}
    steps:
      - do: [play t-deed, done, done]
      - expect: {p1: {hand: [t-red], deck_order: "t-guard, t-pawn, t-star"}}

  - name: Seek may find nothing, and revealing a whole Deck does not lose
    covers: [seek]
    cards:
      - {type: action, name: T Deed, colour: white, cost: 0, level: 0,
         abilities: [{when: played, do: [{seek: 3}]}]}
    position:
      p1: {hand: [t-deed], deck: [t-pawn, t-guard]}
    steps:
      - do: [play t-deed, done, done]
      - expect: {ending: none, p1: {hand: [], deck_order: "t-pawn, t-guard"}}

  - name: Crush by an ability captures nothing
    covers: [crush]
    cards:
      - {type: action, name: T Deed, colour: white, cost: 0, level: 0,
         abilities: [{when: played, do: [{crush: 2}]}]}
    position:
      p1: {hand: [t-deed]}
      p2: {deck: [t-red, t-pawn, t-white]}
    steps:
      - do: [play t-deed, done, done]
      - expect: {p1: {captured: [], deck_size: 10}, p2: {discard: [t-red, t-pawn]}}

  - name: Quake crushes both Decks
    covers: [quake]
    cards:
      - {type: action, name: T Deed, colour: white, cost: 0, level: 0,
         abilities: [{when: played, do: [{quake: 3}]}]}
    position:
      p1: {hand: [t-deed]}
    steps:
      - do: [play t-deed, done, done]
      - expect: {p1: {deck_size: 7}, p2: {deck_size: 7}}

  - name: Mend moves the top of the Discard Pile under the Deck, but not the card being played
    covers: [mend]
    cards:
      - {type: action, name: T Deed, colour: white, cost: 0, level: 0,
         abilities: [{when: played, do: [{mend: 2}]}]}
    position:
      p1: {hand: [t-deed], deck: [t-white], discard: [t-pawn, t-guard, t-red]}
    steps:
      - do: [play t-deed, done, done]
      - expect: {p1: {deck_order: "t-white, t-red, t-guard", discard: [t-pawn, t-deed]}}

  - name: The opponent chooses what to discard, as far as the hand goes
    covers: [discard]
    cards:
      - {type: action, name: T Deed, colour: white, cost: 0, level: 0,
         abilities: [{when: played, do: [{discard: 3}]}]}
    position:
      p1: {hand: [t-deed]}
      p2: {hand: [t-pawn, t-red]}
    steps:
      - do: [play t-deed, done, done]
      - expect: {deciding: p2}
      - do: [discard t-red, discard t-pawn]
      - expect: {step: main, p2: {hand: [], discard: [t-red, t-pawn]}}

  - name: Refresh recovers spent points
    covers: [refresh]
    cards:
      - {type: action, name: T Deed, colour: white, cost: 0, level: 0,
         abilities: [{when: played, do: [{refresh: 2}]}]}
    position:
      p1: {hand: [t-deed], locus: [t-white, t-white, t-white, t-white], spent: 3}
    steps:
      - do: [play t-deed, done, done]
      - expect: {p1: {points: 3}}

  - name: Refresh gives no more than was spent
    covers: [refresh]
    cards:
      - {type: action, name: T Deed, colour: white, cost: 0, level: 0,
         abilities: [{when: played, do: [{refresh: 2}]}]}
    position:
      p1: {hand: [t-deed], locus: [t-white, t-white], spent: 1}
    steps:
      - do: [play t-deed, done, done]
      - expect: {p1: {points: 2}}

  - name: An extra set is one more, and only this turn
    covers: [set_again]
    cards:
      - {type: action, name: T Deed, colour: white, cost: 0, level: 0,
         abilities: [{when: played, do: [{set_again: true}]}]}
    position:
      p1: {hand: [t-deed, t-white, t-white, t-white, t-white, t-white]}
    steps:
      - do: [play t-deed, done, done]
      - do: [set t-white, set t-white]
      - refuse: [set]
      - until: {turn: p2, step: main}
      - until: {round: 2, step: main}
      - do: [set t-white]
      - refuse: [set]

  - name: Deepen sets the top card face down, and leaves the turn's own set
    covers: [deepen]
    cards:
      - {type: action, name: T Deed, colour: white, cost: 0, level: 0,
         abilities: [{when: played, do: [{deepen: true}]}]}
    position:
      p1: {hand: [t-deed, t-white], deck: [t-red, t-pawn]}
    steps:
      - do: [play t-deed, done, done]
      - do: [set t-white]
      - expect: {p1: {row: "t-red, t-white", deck: [t-pawn]}}

  - name: Conceal turns your own face-up card down where it lies
    covers: [conceal]
    cards:
      - {type: action, name: T Deed, colour: white, cost: 0, level: 0,
         abilities: [{when: played, do: [{conceal: true}]}]}
    position:
      p1: {hand: [t-deed], locus: [t-red up, t-white, t-star up]}
    steps:
      - do: [play t-deed]
      - refuse: [locus 2]
      - do: [locus 1, done, done]
      - expect: {p1: {row: "t-red, t-white, t-star up"}}

  - name: Recover takes a card of its type from your own Discard Pile
    covers: [recover]
    cards:
      - {type: action, name: T Deed, colour: white, cost: 0, level: 0,
         abilities: [{when: played, do: [{recover: gem}]}]}
    position:
      p1: {hand: [t-deed], discard: [t-red, t-pawn]}
      p2: {discard: [t-star]}
    steps:
      - do: [play t-deed]
      - refuse: [take t-pawn, take t-star]
      - do: [take t-red, done, done]
      - expect: {p1: {hand: [t-red], discard: [t-pawn, t-deed]}}

  - name: Ransom brings back the Gem captured last
    covers: [ransom]
    cards:
      - {type: action, name: T Deed, colour: white, cost: 0, level: 0,
         abilities: [{when: played, do: [{ransom: true}]}]}
    position:
      p1: {hand: [t-deed], captured: [t-white]}
      p2: {captured: [t-red, t-star]}
    steps:
      - do: [play t-deed, done, done]
      - expect: {p1: {hand: [t-star], captured: [t-white]}, p2: {captured: [t-red]}}

  - name: A cancelled Action is discarded, and its cost stays paid
    covers: [cancel]
    cards:
      - {type: snap, name: T Deed, colour: white, cost: 0, level: 0,
         abilities: [{when: played, do: [{cancel: action}]}]}
    position:
      p1: {hand: [t-pawn, t-study], locus: [t-white, t-white]}
      p2: {hand: [t-deed]}
    steps:
      - do: [play t-pawn]
      - refuse: [play t-deed]
      - do: [done, done, play t-study, play t-deed, cancel t-study, done, done]
      - expect: {p1: {hand: [], discard: [t-study], points: 0}}

  - name: A cancel can be cancelled
    covers: [cancel]
    cards:
      - {type: snap, name: T Deed, colour: white, cost: 0, level: 0,
         abilities: [{when: played, do: [{cancel: action}]}]}
    position:
      p1: {hand: [t-study, t-deed], locus: [t-white]}
      p2: {hand: [t-deed]}
    steps:
      - do: [play t-study, play t-deed, cancel t-study, play t-deed]
      - refuse: [cancel t-study]
      - do: [cancel t-deed, done, done]
      - expect: {p1: {hand_size: 1, discard: [t-deed, t-study]}, p2: {discard: [t-deed]}}

  - name: A cancelled Follower never arrives and is not destroyed, and an ability is no card
    covers: [cancel]
    cards:
      - {type: snap, name: T Deed, colour: white, cost: 0, level: 0,
         abilities: [{when: played, do: [{cancel: follower}]}]}
    position:
      p1: {hand: [t-martyr], locus: [t-white], field: [t-sage]}
      p2: {hand: [t-deed]}
    steps:
      - do: [use t-sage 1]
      - refuse: [play t-deed]
      - do: [done, done, play t-martyr, play t-deed, cancel t-martyr, done, done]
      - expect: {p1: {discard: [t-martyr], field: [t-sage off]}, p2: {deck_size: 10}}

  - name: Destroy ignores Defence
    covers: [destroy, side]
    cards:
      - {type: action, name: T Deed, colour: white, cost: 0, level: 0,
         abilities: [{when: played, target: {side: opposing}, do: [{destroy: true}]}]}
    position:
      p1: {hand: [t-deed], field: [t-pawn]}
      p2: {field: [t-guard]}
    steps:
      - do: [play t-deed]
      - refuse: [target t-pawn]
      - do: [target t-guard, done, done]
      - expect: {p2: {discard: [t-guard]}}

  - name: A recalled Follower is not destroyed
    covers: [recall, each]
    cards:
      - {type: action, name: T Deed, colour: white, cost: 0, level: 0,
         abilities: [{when: played, each: {}, do: [{recall: true}]}]}
    position:
      p1: {hand: [t-deed], field: [t-pawn]}
      p2: {field: [t-martyr]}
    steps:
      - do: [play t-deed, done, done]
      - expect: {p1: {hand: [t-pawn], deck_size: 10}, p2: {hand: [t-martyr]}}

  - name: A Follower turned OFF can be attacked
    covers: [turn]
    cards:
      - {type: action, name: T Deed, colour: white, cost: 0, level: 0,
         abilities: [{when: played, target: {}, do: [{turn: off}]}]}
    position:
      p1: {hand: [t-deed], field: [t-raider]}
      p2: {field: [t-pawn]}
    steps:
      - do: [play t-deed, target t-pawn, done, done, attack t-raider, target t-pawn]

  - name: No Defence destroys, and less than no Attack heals nobody
    covers: [give]
    cards:
      - {type: action, name: T Deed, colour: white, cost: 0, level: 0,
         abilities: [{when: played, each: {side: opposing}, do: [{give: {attack: -2, defence: -1}}]}]}
    position:
      p1: {hand: [t-deed], field: [t-hero]}
      p2: {field: [t-pawn, t-guard off]}
    steps:
      - do: [play t-deed, done, done]
      - expect: {p2: {discard: [t-pawn]}}
      - do: [attack t-hero, target t-guard]
      - until: {step: main}
      - expect: {p1: {followers: {t-hero: {damage: 0}}}}

  - name: A change to Crush and Capture counts in the attack
    covers: [give]
    cards:
      - {type: action, name: T Deed, colour: white, cost: 0, level: 0,
         abilities: [{when: played, target: {side: yours}, do: [{give: {crush: 2, capture: 2}}]}]}
    position:
      p1: {hand: [t-deed], field: [t-pawn]}
      p2: {deck: [t-red, t-star, t-white, t-white]}
    steps:
      - do: [play t-deed, target t-pawn, done, done, attack t-pawn, deck]
      - until: {step: main}
      - expect: {p1: {captured: [t-red, t-star]}, p2: {discard: [t-white]}}

  - name: Each reaches only those of its race and cost
    covers: [damage, each, race, cost]
    cards:
      - {type: action, name: T Deed, colour: white, cost: 0, level: 0,
         abilities: [{when: played, each: {race: Human, cost: 1}, do: [{damage: 2}]}]}
      - {type: follower, name: T Clay, colour: white, cost: 1, level: 0, race: Golem, attack: 1, defence: 1, crush: 1, capture: 0}
    position:
      p1: {hand: [t-deed], field: [t-pawn]}
      p2: {field: [t-hero, t-raider, t-clay]}
    steps:
      - do: [play t-deed, done, done]
      - expect: {p1: {field: []}, p2: {field: [t-raider, t-clay]}}

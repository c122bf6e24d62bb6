scenarios:
  - name: A Follower's arrival ability picks its target once it has arrived
    covers: [arrives, other]
    cards:
      - {type: follower, name: T Page, colour: white, cost: 1, level: 0, race: Human, attack: 1, defence: 1, crush: 1, capture: 0,
         abilities: [{when: arrives, target: {other: true}, do: [{recall: true}]}]}
    position:
      p1: {hand: [t-page], locus: [t-white], field: [t-pawn]}
    steps:
      - do: [play t-page, done, done]
      - refuse: [target t-page]
      - do: [target t-pawn]
      - expect: {step: main, p1: {hand: [t-pawn], field: [t-page]}}

  - name: A Follower arrives even if its ability has no target
    covers: [arrives]
    cards:
      - {type: follower, name: T Page, colour: white, cost: 1, level: 0, race: Human, attack: 1, defence: 1, crush: 1, capture: 0,
         abilities: [{when: arrives, do: [{expose: true}]}]}
    position:
      p1: {hand: [t-page], locus: [t-white]}
    steps:
      - do: [play t-page, done, done]
      - expect: {step: main, p1: {field: [t-page]}}

  - name: A Gem's abilities work only on its owner's Colossus
    covers: [arrives, boost, Gems]
    cards:
      - {type: gem, name: T Charm, colour: white, abilities: [{when: arrives, do: [{draw: 1}]},
         {boost: {attack: 2}, each: {side: yours}}]}
    position:
      p1: {hand: [t-charm, t-charm], captured: [t-charm], field: [t-pawn], deck: [t-red, t-white]}
    steps:
      - do: [set t-charm]
      - expect: {p1: {hand: [t-charm], followers: {t-pawn: {attack: 1}}}}
      - do: [gem t-charm]
      - expect: {p1: {hand: [t-red], followers: {t-pawn: {attack: 3}}}}

  - name: An attack ability resolves after the first X-Play, before the block
    covers: [attacks, Triggered abilities]
    cards:
      - {type: follower, name: T Page, colour: white, cost: 1, level: 0, race: Human, attack: 1, defence: 1, crush: 1, capture: 0,
         abilities: [{when: attacks, do: [{draw: 1}]}]}
    position:
      p1: {field: [t-page]}
    steps:
      - do: [attack t-page, deck]
      - expect: {p1: {hand_size: 0}}
      - do: [done, done]
      - expect: {step: block, p1: {hand_size: 1}}

  - name: A block ability resolves before the battle
    covers: [blocks]
    cards:
      - {type: follower, name: T Page, colour: white, cost: 1, level: 0, race: Human, attack: 1, defence: 1, crush: 1, capture: 0,
         abilities: [{when: blocks, do: [{give: {defence: 3}}]}]}
    position:
      p1: {field: [t-raider]}
      p2: {field: [t-page]}
    steps:
      - do: [attack t-raider, deck, done, done, block t-page]
      - until: {step: main}
      - expect: {p2: {followers: {t-page: {defence: 4, damage: 3}}}}

  - name: Hitting the Deck needs an unblocked attack on it
    covers: [crushes]
    cards:
      - {type: follower, name: T Page, colour: white, cost: 1, level: 0, race: Human, attack: 1, defence: 2, crush: 1, capture: 0,
         abilities: [{when: crushes, do: [{draw: 1}]}]}
    position:
      p1: {field: [t-page, t-page, t-page]}
      p2: {field: [t-guard], locus: [t-white]}
    steps:
      - do: [attack t-page, deck, done, done, block t-guard]
      - until: {step: main}
      - do: [attack t-page#2, locus 1]
      - until: {step: main}
      - expect: {p1: {hand_size: 0}}
      - do: [attack t-page#3, deck]
      - until: {step: main}
      - expect: {p1: {hand_size: 1}}

  - name: Exposed is for the attacked player, and comes after a Locus Trick
    covers: [exposed]
    cards:
      - {type: gem, name: T Charm, colour: white, abilities: [{when: exposed, do: [{draw: 1}]}]}
    position:
      p1: {field: [t-pawn], gems: [t-charm]}
      p2: {gems: [t-charm], locus: [t-lurker]}
    steps:
      - do: [attack t-pawn, locus 1]
      - until: {step: trick}
      - expect: {p2: {hand_size: 0}}
      - do: [trick]
      - until: {step: main}
      - expect: {p1: {hand_size: 0}, p2: {hand_size: 1}}

  - name: A boost ends with its card, which can destroy the damaged
    covers: [boost, other]
    cards:
      - {type: follower, name: T Page, colour: white, cost: 1, level: 0, race: Human, attack: 1, defence: 1, crush: 1, capture: 0,
         abilities: [{boost: {defence: 1}, each: {side: yours, other: true}}]}
    position:
      p1: {hand: [t-bolt, t-bolt], locus: [t-white, t-white], field: [t-hero]}
      p2: {field: [t-page, t-raider]}
    steps:
      - expect: {p1: {followers: {t-hero: {defence: 1}}}, p2: {followers: {t-page: {defence: 1}, t-raider: {defence: 3}}}}
      - do: [play t-bolt, target t-raider, done, done]
      - expect: {p2: {discard: []}}
      - do: [play t-bolt, target t-page, done, done]
      - expect: {p2: {field: []}}

  - name: A boost for attackers lasts only for the attack
    covers: [boost, attacking]
    cards:
      - {type: gem, name: T Charm, colour: white, abilities: [{boost: {crush: 2}, each: {side: yours, attacking: true}}]}
    position:
      p1: {field: [t-pawn, t-hero], gems: [t-charm]}
    steps:
      - do: [attack t-pawn, deck]
      - expect: {p1: {followers: {t-pawn: {crush: 3}, t-hero: {crush: 1}}}}
      - until: {step: main}
      - expect: {p1: {followers: {t-pawn: {crush: 1}}}, p2: {deck_size: 7}}

  - name: Gems counts your Set Gems of any colour
    covers: [gems]
    cards:
      - {type: follower, name: T Page, colour: white, cost: 1, level: 0, race: Human, attack: 1, defence: 1, crush: 1, capture: 0,
         abilities: [{boost: {attack: 2}, if: {gems: 2}}]}
    position:
      p1: {field: [t-page], gems: [t-red], captured: [t-red], hand: [t-white]}
    steps:
      - expect: {p1: {followers: {t-page: {attack: 1}}}}
      - do: [gem t-white]
      - expect: {p1: {followers: {t-page: {attack: 3}}}}

  - name: Captured counts the Gems that you hold
    covers: [captured]
    cards:
      - {type: follower, name: T Page, colour: white, cost: 1, level: 0, race: Human, attack: 1, defence: 1, crush: 1, capture: 0,
         abilities: [{boost: {attack: 2}, if: {captured: 1}}]}
    position:
      p1: {field: [t-page, t-raider]}
      p2: {captured: [t-red]}
    steps:
      - expect: {p1: {followers: {t-page: {attack: 1}}}}
      - do: [attack t-raider, deck]
      - until: {step: main}
      - expect: {p1: {followers: {t-page: {attack: 3}}}}

  - name: Face down does not count face-up cards
    covers: [face_down]
    cards:
      - {type: follower, name: T Page, colour: white, cost: 1, level: 0, race: Human, attack: 1, defence: 1, crush: 1, capture: 0,
         abilities: [{boost: {attack: 2}, if: {face_down: 2}}]}
    position:
      p1: {field: [t-page], locus: [t-red up, t-red], hand: [t-pawn]}
    steps:
      - expect: {p1: {followers: {t-page: {attack: 1}}}}
      - do: [set t-pawn]
      - expect: {p1: {followers: {t-page: {attack: 3}}}}

  - name: Equal numbers are not outnumbered
    covers: [outnumbered]
    cards:
      - {type: follower, name: T Page, colour: white, cost: 1, level: 0, race: Human, attack: 1, defence: 1, crush: 1, capture: 0,
         abilities: [{boost: {attack: 2}, if: {outnumbered: true}}]}
    position:
      p1: {field: [t-page], hand: [t-pawn], locus: [t-white]}
      p2: {field: [t-pawn, t-guard]}
    steps:
      - expect: {p1: {followers: {t-page: {attack: 3}}}}
      - do: [play t-pawn, done, done]
      - expect: {p1: {followers: {t-page: {attack: 1}}}}

  - name: A boost for the opposing turn starts with it
    covers: [turn]
    cards:
      - {type: follower, name: T Page, colour: white, cost: 1, level: 0, race: Human, attack: 1, defence: 1, crush: 1, capture: 0,
         abilities: [{boost: {attack: 2}, if: {turn: opposing}}]}
    position:
      p1: {field: [t-page]}
    steps:
      - expect: {p1: {followers: {t-page: {attack: 1}}}}
      - until: {turn: p2}
      - expect: {p1: {followers: {t-page: {attack: 3}}}}

  - name: An Action can be played only when all its conditions hold
    covers: [played, if]
    cards:
      - {type: action, name: T Deed, colour: white, cost: 0, level: 0,
         abilities: [{when: played, if: {gems: 1, face_down: 1, turn: yours}, do: [{draw: 1}]}]}
    position:
      p1: {hand: [t-deed, t-red, t-white]}
    steps:
      - do: [gem t-red]
      - refuse: [play t-deed]
      - do: [set t-white, play t-deed]

  - name: A triggered ability whose condition fails does not happen
    covers: [Triggered abilities, if]
    cards:
      - {type: follower, name: T Page, colour: white, cost: 1, level: 0, race: Human, attack: 1, defence: 1, crush: 1, capture: 0,
         abilities: [{when: arrives, if: {gems: 1}, do: [{draw: 1}]}]}
    position:
      p1: {hand: [t-page, t-page, t-red], locus: [t-white, t-white]}
    steps:
      - do: [play t-page, done, done, gem t-red]
      - expect: {p1: {hand_size: 1}}
      - do: [play t-page, done, done]
      - expect: {p1: {hand_size: 1, deck_size: 9}}

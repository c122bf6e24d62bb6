options: {minion_experience: 0, warrior_experience: 0, capture_experience: 0, teams: [], most_corruption: 10}

scenarios:
  - name: Corruption stops at the top of the scale
    covers: [Corruption, corruption, most_corruption]
    cards:
      - {type: tactic, name: T Taint, abilities: [{play: any-time, do: [{corruption: 7, each: {}}]}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight}, {card: t-brute}, {card: t-grunt}], hand: [t-taint]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}]}
    steps:
      - do: [play t-taint, by t-knight]
      - expect: {characters: {t-knight: {corruption: 7}, t-brute: {corruption: 10}, t-grunt: {corruption: none}}}

  - name: Corruption never returns to 0, but 0 stays 0
    covers: [Corruption, corruption]
    cards:
      - {type: tactic, name: T Cleanse, abilities: [{play: any-time, do: [{corruption: -7, each: {}}]}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight}, {card: t-brute}], hand: [t-cleanse]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}]}
    steps:
      - do: [play t-cleanse, by t-knight]
      - expect: {characters: {t-knight: {corruption: 0}, t-brute: {corruption: 1}}}

  - name: A range of corruption includes its ends, and a Minion without the stat fails it
    covers: [Corruption, damage]
    cards:
      - {type: tactic, name: T Sift, abilities: [{play: any-time, do: [{damage: 1, each: {corruption: {min: 0, max: 5}}}]}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight}, {card: t-brute}, {card: t-squire, corruption: 6}, {card: t-ogre}], hand: [t-sift]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}]}
    steps:
      - do: [play t-sift, by t-knight]
      - expect: {characters: {t-knight: {health: 2}, t-brute: {health: 1}, t-squire: {health: 1}, t-ogre: {health: 2}}}

  - name: Healing stops at full health, and scales with a talent
    covers: [heal, per, wounded]
    cards:
      - {type: tactic, name: T Mend, abilities: [{play: any-time, target: {wounded: true}, do: [{heal: 1, per: {score: faith}}]}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight}, {card: t-brute, health: 5, damage: 3}], hand: [t-mend, t-mend]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}]}
    steps:
      - do: [play t-mend, by t-knight]
      - refuse: [target t-knight]
      - do: [target t-brute, done]
      - expect: {characters: {t-brute: {health: 4}}}
      - do: [play t-mend, by t-knight, target t-brute]
      - expect: {characters: {t-brute: {health: 5}}}

  - name: A roll needs its number or more
    covers: [roll, use, Your turn]
    cards:
      - {type: item, name: T Wand, abilities: [{use: true, target: {side: enemy}, do: [{damage: 1, roll: 4}]}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight, at: t-field, items: [t-wand, t-wand]}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute, at: t-field, health: 5}]}
    steps:
      - dice: [3, 4, 6]
      - do: [use t-knight t-wand, target t-brute]
      - expect: {characters: {t-brute: {health: 5}}}
      - do: [use t-knight t-wand, target t-brute]
      - expect: {characters: {t-brute: {health: 4}}}
      - refuse: [use]
      - do: [done, done, use t-knight t-wand, target t-brute]
      - expect: {characters: {t-brute: {health: 3}}}

  - name: A card can grant a second attack
    covers: [again]
    cards:
      - {type: tactic, name: T Frenzy, abilities: [{play: any-time, do: [{again: true}]}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight, at: t-field}], hand: [t-frenzy]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute, at: t-field, health: 5}]}
    steps:
      - do: [attack t-knight, target t-brute, done, play t-frenzy, by t-knight, attack t-knight, target t-brute]
      - expect: {characters: {t-brute: {health: 3}}}
      - refuse: [attack]

  - name: A cancelled attack does nothing
    covers: [cancel, defense]
    cards:
      - {type: tactic, name: T Dodge, abilities: [{play: defense, do: [{cancel: true}, {disarm: true, to: foe}]}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight, at: t-field, items: [t-sword, t-helm]}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-brute, at: t-field}], hand: [t-dodge]}
    steps:
      - do: [attack t-knight, target t-brute, play t-dodge, by t-brute]
      - expect: {characters: {t-brute: {health: 2}}}
      - refuse: [attack]

  - name: Disarming discards every Item
    covers: [disarm, to]
    cards:
      - {type: tactic, name: T Rust, abilities: [{play: attack, do: [{disarm: true, to: foe}]}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight, at: t-field, items: [t-ring]}], hand: [t-rust]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-brute, at: t-field, items: [t-shield, t-helm]}]}
    steps:
      - do: [attack t-knight, target t-brute, play t-rust, by t-knight]
      - expect: {characters: {t-brute: {health: 1, items: []}, t-knight: {items: [t-ring]}}, p2: {discard: [t-shield, t-helm]}}

  - name: A banished Minion goes to its owner's Portal pile, and is not killed
    covers: [The Portal pile, banish, where]
    cards:
      - {type: tactic, name: T Door, abilities: [{play: any-time, target: {is: minion, where: world}, do: [{banish: true}]}]}
      - {type: minion, name: T Seer, health: 1, attack: 1, defense: 1, abilities: [{when: dies, do: [{draw: 1}]}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight}], hand: [t-door]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], holds: [t-field],
           force: [{card: t-brute}, {card: t-seer, at: t-field}, {card: t-grunt, at: t-marsh}], deck: [t-ring]}
    steps:
      - do: [play t-door, by t-knight]
      - refuse: [target t-grunt]
      - do: [target t-seer]
      - expect: {p2: {portal_pile: [t-seer], discard: [], hand: []}}

  - name: Cards go on and come off the top of the Portal pile
    covers: [The Portal pile, cast_away, recall]
    cards:
      - {type: tactic, name: T Fetch, abilities: [{play: any-time, do: [{cast_away: 2}, {recall: 1}]}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight}], hand: [t-fetch], deck: [t-helm, t-mail, t-ring], portal_pile: [t-boots]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}]}
    steps:
      - do: [play t-fetch, by t-knight]
      - expect: {p1: {hand: [t-mail], portal_pile: [t-boots, t-helm], deck: [t-ring]}}

  - name: A foiled Plot is set aside, and stops working
    covers: [Plots, foil]
    cards:
      - {type: tactic, name: T Spy, abilities: [{play: any-time, do: [{foil: true}]}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], plot: t-scheme,
           force: [{card: t-knight}], hand: [t-spy]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], plot: t-scheme, force: [{card: t-brute}]}
    steps:
      - expect: {characters: {t-brute: {command: 3}}}
      - do: [play t-spy, by t-knight]
      - expect: {p1: {plot: t-scheme}, p2: {plot: none, aside: [t-scheme], discard: []}, characters: {t-brute: {command: 2}}}

options: {minion_experience: 0, warrior_experience: 0, capture_experience: 0, teams: []}

scenarios:
  - name: A higher attack deals 1 damage, which stays, and nothing strikes back
    covers: [Attacking, Warriors]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight, at: t-field, attack: 9}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute, at: t-field, attack: 9}]}
    steps:
      - do: [attack t-knight, target t-brute]
      - expect: {characters: {t-brute: {health: 1}, t-knight: {health: 3}}}
      - refuse: [attack t-knight]
      - do: [done, done]
      - expect: {turn: p1, characters: {t-brute: {health: 1}}}
      - do: [attack t-knight, target t-brute]
      - expect: {characters: {t-brute: {at: killed}}}

  - name: A tie misses, and the attack is spent
    covers: [Attacking]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight, at: t-field, attack: 3}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute, at: t-field}]}
    steps:
      - do: [attack t-knight, target t-brute]
      - expect: {characters: {t-brute: {health: 2}}}
      - refuse: [attack t-knight]

  - name: Only an enemy at the same location can be attacked
    covers: [Attacking]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight, at: t-field}, {card: t-squire, at: t-field}, {card: t-grunt, at: t-ford}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-brute, at: t-field}, {card: t-ogre, at: t-marsh}]}
    steps:
      - refuse: [attack t-grunt, attack t-brute]
      - do: [attack t-knight]
      - refuse: [target t-squire, target t-ogre, target warlord#2]

  - name: Modifiers count on both sides
    covers: [Attacking, Items, boost]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight, at: t-field, items: [t-sword]}, {card: t-grunt, at: t-field}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-brute, at: t-field, items: [t-shield]}]}
    steps:
      - do: [attack t-grunt, target t-brute]
      - expect: {characters: {t-brute: {health: 2}}}
      - do: [attack t-knight, target t-brute]
      - expect: {characters: {t-brute: {health: 1}}}

  - name: An attack takes one attack card, from the attacker
    covers: [Attacking, attack, play]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight, at: t-field, attack: 2}, {card: t-squire, at: t-field}], hand: [t-lunge, t-lunge]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute, at: t-field}]}
    steps:
      - refuse: [play t-lunge]
      - do: [attack t-knight, target t-brute, play t-lunge]
      - refuse: [by t-squire]
      - do: [by t-knight]
      - refuse: [play t-lunge]
      - until: {step: act}
      - expect: {characters: {t-brute: {health: 1}}}
      - do: [attack t-squire, target t-brute, play t-lunge]

  - name: The rulebook's example
    covers: [Attacking, Answering with Tactics, defense, gets]
    cards:
      - {type: tactic, name: T Knife, requires: {talents: {guile: 2}},
         abilities: [{play: attack, do: [{gets: {attack: 3}}, {gets: {damage: 1}, roll: 4}]}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-squire, at: t-field, attack: 5}], hand: [t-knife]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-brute, at: t-field}], hand: [t-parry]}
    steps:
      - dice: [2]
      - do: [attack t-squire, target t-brute, play t-parry, by t-brute, play t-knife, by t-squire]
      - expect: {characters: {t-squire: {attack: 8, damage: 1}, t-brute: {defense: 5, health: 1}}}
      - do: [done]
      - expect: {characters: {t-squire: {attack: 5}, t-brute: {defense: 3}}}

  - name: A Minion cannot use an attack or defense card
    covers: [Minions, Playing cards]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight, at: t-field}, {card: t-grunt, at: t-field}], hand: [t-lunge]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-brute, at: t-field}, {card: t-ogre, at: t-field}], hand: [t-parry]}
    steps:
      - do: [attack t-grunt, target t-ogre]
      - refuse: [play t-parry]
      - do: [done]
      - refuse: [play t-lunge]

  - name: Guard shields its own force there from attacks, but not from cards
    covers: [Attacking, guard]
    cards:
      - {type: minion, name: T Wall, health: 1, attack: 0, defense: 0, abilities: [{guard: true}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight, at: t-field}, {card: t-grunt, at: t-field}], hand: [t-bolt]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-brute, at: t-field}, {card: t-wall, at: t-field}]}
    steps:
      - do: [play t-bolt, by t-knight, target t-brute, attack t-knight]
      - refuse: [target t-brute]
      - do: [target t-wall, attack t-grunt, target t-brute]
      - expect: {characters: {t-brute: {at: killed}}}

  - name: Guard does not shield an ally's characters
    covers: [Attacking, Allies, guard]
    options: {teams: [1, 2, 2]}
    cards:
      - {type: minion, name: T Wall, health: 1, attack: 0, defense: 0, abilities: [{guard: true}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight, at: t-field}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-brute, at: t-field}, {card: t-wall, at: t-field}]}
      p3: {home: t-tower, battlefields: [t-abbey], force: [{card: t-squire, at: t-field}]}
    steps:
      - do: [attack t-knight]
      - refuse: [target t-brute]
      - do: [target t-squire]
      - expect: {characters: {t-squire: {at: killed}}}

  - name: No stat falls below 0
    covers: [Attacking]
    cards:
      - {type: item, name: T Chains, abilities: [{boost: {defense: -9}}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight, at: t-field, attack: 0}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-brute, at: t-field, items: [t-chains]}]}
    steps:
      - do: [attack t-knight, target t-brute]
      - expect: {characters: {t-brute: {defense: 0, health: 2}}}

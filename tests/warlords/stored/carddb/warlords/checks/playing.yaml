options: {minion_experience: 0, warrior_experience: 0, capture_experience: 0, teams: []}

scenarios:
  - name: A Minion arrives beside a user who meets its requirement, and acts at once
    covers: [Playing cards, Minions]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight}, {card: t-brute, at: t-field}, {card: t-grunt, at: t-ford, talents: {sorcery: 3}}], hand: [t-ogre]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-squire, at: t-ford}]}
    steps:
      - do: [play t-ogre]
      - refuse: [by t-knight, by t-grunt, by warlord]
      - do: [by t-brute]
      - expect: {characters: {t-ogre: {at: t-field, command: 0, corruption: none}}}
      - do: [move t-ogre, to t-ford, attack t-ogre, target t-squire]
      - expect: {characters: {t-squire: {at: killed}}}

  - name: A rank too low does not meet a requirement
    covers: [Playing cards, Warriors]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-brute, talents: {sorcery: 2}}], hand: [t-ogre, t-pike]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}]}
    steps:
      - refuse: [play]

  - name: Only Tactics answer, and the last is the first to happen
    covers: [Answering with Tactics, Tactics, any-time]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-squire, at: t-field}, {card: t-knight}], hand: [t-bolt]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-brute, at: t-field}], hand: [t-bolt, t-grunt, t-sword]}
    steps:
      - do: [play t-bolt, by t-squire, target t-brute]
      - expect: {deciding: p2, chain: [t-bolt]}
      - refuse: [play t-grunt, play t-sword]
      - do: [play t-bolt, by t-brute, target t-squire]
      - until: {step: act}
      - expect: {characters: {t-squire: {at: killed}, t-brute: {health: 2}}, p1: {discard: [t-bolt]}, p2: {discard: [t-bolt]}}

  - name: A Minion or Item whose user is killed in answer is discarded
    covers: [Answering with Tactics]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-squire, at: t-field}, {card: t-brute, at: t-field, damage: 1}, {card: t-knight}], hand: [t-grunt, t-sword]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-knight, at: t-field}], hand: [t-bolt, t-bolt]}
    steps:
      - do: [play t-grunt, by t-squire, play t-bolt, by t-knight#2, target t-squire]
      - until: {step: act}
      - do: [play t-sword, by t-brute, play t-bolt, by t-knight#2, target t-brute]
      - expect: {p1: {force: [t-knight], discard: [t-grunt, t-sword]}}

  - name: A Tactic whose target has gone does nothing at all
    covers: [Answering with Tactics, send_home]
    cards:
      - {type: tactic, name: T Jab, abilities: [{play: any-time, target: {side: enemy}, do: [{damage: 1}, {draw: 1}]}]}
      - {type: tactic, name: T Flee, abilities: [{play: any-time, do: [{send_home: true}]}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight, at: t-field}], hand: [t-jab], deck: [t-ring]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-brute, at: t-field}], hand: [t-flee]}
    steps:
      - do: [play t-jab, by t-knight, target t-brute, play t-flee, by t-brute]
      - expect: {characters: {t-brute: {at: t-lair, health: 2}}, p1: {hand: [], discard: [t-jab]}}

  - name: An attack on a defender who has gone is spent
    covers: [Attacking, send_home]
    cards:
      - {type: tactic, name: T Flee, abilities: [{play: defense, do: [{send_home: true}]}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight, at: t-field}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-brute, at: t-field}, {card: t-grunt, at: t-field}], hand: [t-flee]}
    steps:
      - do: [attack t-knight, target t-brute, play t-flee, by t-brute]
      - expect: {characters: {t-brute: {at: t-lair, health: 2}}}
      - refuse: [attack t-knight]

  - name: A counter cancels an enemy Tactic, and can be countered
    covers: [Answering with Tactics, counter, cancel]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight, at: t-field}], hand: [t-bolt, t-bolt, t-veto]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-brute, at: t-field}], hand: [t-veto, t-veto]}
    steps:
      - do: [play t-bolt, by t-knight, target t-brute, play t-veto, by t-brute]
      - until: {step: act}
      - expect: {characters: {t-brute: {health: 2}}, p1: {discard: [t-bolt]}}
      - do: [play t-bolt, by t-knight, target t-brute, play t-veto, by t-brute, play t-veto, by t-knight]
      - expect: {characters: {t-brute: {health: 1}}, p2: {discard: [t-veto, t-veto]}}

  - name: A counter answers no Minion, and a move opens no window
    covers: [Answering with Tactics, counter]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight}], hand: [t-grunt]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}], hand: [t-veto]}
    steps:
      - do: [move t-knight, to t-field]
      - expect: {step: act}
      - do: [play t-grunt, by t-knight]
      - refuse: [play t-veto]

  - name: Everyone may answer, in seat order
    covers: [Answering with Tactics]
    position:
      turn: p2
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight}], hand: [t-study]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}], hand: [t-grunt, t-study]}
      p3: {home: t-tower, battlefields: [t-abbey], force: [{card: t-squire}], hand: [t-study]}
    steps:
      - do: [play t-grunt, by t-brute]
      - expect: {deciding: p3}
      - do: [done]
      - expect: {deciding: p1}
      - do: [done]
      - expect: {deciding: p2, step: respond}

  - name: An Item goes to your own Warrior or Warlord, who meets its requirement
    covers: [Playing cards, Items]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight}, {card: t-squire}, {card: t-grunt, talents: {arms: 3}}], hand: [t-pike]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}]}
    steps:
      - do: [play t-pike]
      - refuse: [by t-squire, by t-grunt, by t-brute, by warlord]
      - do: [by t-knight]
      - expect: {characters: {t-knight: {items: [t-pike], attack: 6}}}

  - name: A new Item pushes out the old on the head, body and feet, and a ring takes no part
    covers: [Playing cards, Items]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight, items: [t-helm, t-mail, t-boots, t-ring]}], hand: [t-helm, t-mail, t-boots, t-ring]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}]}
    steps:
      - do: [play t-helm, by t-knight, done, play t-mail, by t-knight, done, play t-boots, by t-knight, done]
      - do: [play t-ring, by t-knight]
      - expect: {characters: {t-knight: {items: [t-helm, t-mail, t-boots, t-ring, t-ring]}}, p1: {discard: [t-helm, t-mail, t-boots]}}

  - name: Two hands hold two Items, or one that takes both
    covers: [Playing cards, Items]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight, items: [t-sword]}], hand: [t-shield, t-sword, t-pike]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}]}
    steps:
      - do: [play t-shield, by t-knight, done]
      - expect: {characters: {t-knight: {items: [t-sword, t-shield]}}}
      - do: [play t-sword, by t-knight, done, drop t-shield]
      - expect: {characters: {t-knight: {items: [t-sword, t-sword], attack: 6}}}
      - do: [play t-pike, by t-knight]
      - expect: {characters: {t-knight: {items: [t-pike]}}, p1: {discard: [t-shield, t-sword, t-sword]}}

  - name: An Item stays when its bearer no longer meets the requirement
    covers: [Playing cards, Corruption]
    cards:
      - {type: item, name: T Halo, requires: {corruption: {max: 0}}, abilities: [{when: arrives, do: [{corruption: 1}]}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight}], hand: [t-halo, t-halo]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}]}
    steps:
      - do: [play t-halo, by t-knight, done]
      - expect: {characters: {t-knight: {items: [t-halo], corruption: 1}}}
      - do: [play t-halo]
      - refuse: [by t-knight]

  - name: An Item's requirement is tested again after the answers, but not a Tactic's
    covers: [Answering with Tactics]
    cards:
      - {type: item, name: T Halo, requires: {corruption: {max: 1}}}
      - {type: tactic, name: T Prayer, requires: {corruption: {max: 1}},
         abilities: [{play: any-time, do: [{experience: 1}]}]}
      - {type: tactic, name: T Taint, abilities: [{play: any-time, target: {side: enemy}, do: [{corruption: 2}]}]}
    position:
      p1: {home: t-keep, battlefields: [t-field],
           force: [{card: t-knight, at: t-field}, {card: t-squire, at: t-field}], hand: [t-halo, t-prayer]}
      p2: {home: t-lair, battlefields: [t-marsh], force: [{card: t-brute, at: t-field}], hand: [t-taint, t-taint]}
    steps:
      - do: [play t-halo, by t-knight, play t-taint, by t-brute, target t-knight, done, done]
      - expect: {characters: {t-knight: {corruption: 2, items: []}}, p1: {discard: [t-halo]}}
      - do: [play t-prayer, by t-squire, play t-taint, by t-brute, target t-squire]
      - expect: {characters: {t-squire: {corruption: 3, experience: 1}}}

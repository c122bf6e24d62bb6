options: {level_cost: 5, minion_experience: 1, warrior_experience: 5, capture_experience: 10, teams: [], warlord_defense: 5, warrior_defense: 5}

scenarios:
  - name: Killing a Minion gives 1, to a Warrior but not to a Minion
    covers: [Experience and levels, minion_experience]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight, at: t-field}, {card: t-ogre, at: t-field}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-brute}, {card: t-grunt, at: t-field}, {card: t-grunt, at: t-field}]}
    steps:
      - do: [attack t-knight, target t-grunt, attack t-ogre, target t-grunt]
      - expect: {characters: {t-knight: {experience: 1}, t-ogre: {experience: 0}}}

  - name: Killing a Warrior gives a level, with a stat and a new talent
    covers: [Experience and levels, warrior_experience, level_cost]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight, at: t-field, experience: 2, damage: 1, talents: {guile: 1}}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-brute}, {card: t-squire, at: t-field}]}
    steps:
      - do: [attack t-knight, target t-squire, raise health, learn sorcery]
      - expect: {step: act, characters: {t-knight: {levels: 1, experience: 2, health: 3, full_health: 4, talents: {sorcery: 1}}}}

  - name: A wound, or a kill by a card, gives nothing
    covers: [Experience and levels]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight, at: t-field}], hand: [t-bolt]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-brute, at: t-field}, {card: t-squire}]}
    steps:
      - do: [attack t-knight, target t-brute, done, play t-bolt, by t-knight, target t-brute]
      - expect: {characters: {t-brute: {at: killed}, t-knight: {experience: 0, levels: 0}}}

  - name: A capture gives 10 to share among those who are there
    covers: [Experience and levels, capture_experience]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight}, {card: t-squire}, {card: t-grunt}, {card: t-ogre}], warlord: {at: t-field}}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}]}
    steps:
      - do: [portal t-keep, take t-knight, take t-squire, take t-grunt, to t-marsh]
      - refuse: [award t-grunt, award warlord, award t-knight 11, done]
      - do: [award t-knight 7]
      - refuse: [award t-squire 4]
      - do: [award t-squire 3, raise attack, learn arms]
      - expect: {step: act, characters: {t-knight: {attack: 5, talents: {arms: 4}, experience: 2}, t-squire: {experience: 3}}}

  - name: Ten points are two levels, and a force earns them once for a Battlefield
    covers: [Experience and levels]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight, at: t-mine}], holds: [t-mine]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}]}
    steps:
      - do: [move t-knight, to t-marsh, award t-knight 10, raise command, done, raise command, done]
      - expect: {characters: {t-knight: {levels: 2, command: 4}}}
      - do: [portal t-marsh, take t-knight, to t-mine, done]
      - do: [move t-brute, to t-marsh, award t-brute 10]
      - until: {step: act}
      - do: [portal t-marsh, take t-brute, to t-lair, done, move t-knight, to t-marsh]
      - expect: {step: act, locations: {t-marsh: {controller: p1}}, characters: {t-knight: {levels: 2, experience: 0}}}

  - name: A capture by Minions alone gives nothing, and does not use up the award
    covers: [Experience and levels]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight}, {card: t-grunt, at: t-mine}], holds: [t-mine]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}]}
    steps:
      - do: [move t-grunt, to t-marsh]
      - expect: {step: act, locations: {t-marsh: {controller: p1}}}
      - do: [done, done, move t-grunt, to t-mine, done, move t-brute, to t-marsh, award t-brute 10]
      - until: {step: act}
      - do: [portal t-marsh, take t-brute, to t-lair, done, portal t-keep, take t-knight, to t-marsh]
      - expect: {step: share}

  - name: A Warlord levels too, and killing one gives 5
    covers: [Experience and levels, warlord_defense]
    options: {warrior_defense: 9}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], warlord: {at: t-field, defense: 5},
           force: [{card: t-knight}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], warlord: {at: t-field, damage: 7},
           force: [{card: t-brute}]}
      p3: {home: t-tower, battlefields: [t-abbey], force: [{card: t-squire}]}
    steps:
      - do: [attack warlord, target warlord#2]
      - refuse: [raise defense]
      - do: [raise attack, done, portal t-field, take warlord, to t-marsh]
      - expect: {step: act, locations: {t-marsh: {controller: p1}}, characters: {warlord: {levels: 1, attack: 6, experience: 0}}}

  - name: Levels stop at the cap on a Warrior's defense, whatever its Items
    covers: [Experience and levels, warrior_defense, experience]
    options: {warlord_defense: 9}
    cards:
      - {type: tactic, name: T Drill, abilities: [{play: any-time, do: [{experience: 10}]}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight, defense: 4, items: [t-shield]}], hand: [t-drill]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}]}
    steps:
      - do: [play t-drill, by t-knight, raise defense, done]
      - refuse: [raise defense]
      - expect: {step: raise, characters: {t-knight: {defense: 6}}}

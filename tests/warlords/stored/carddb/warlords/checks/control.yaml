options: {minion_experience: 0, warrior_experience: 0, capture_experience: 0, teams: []}

scenarios:
  - name: An empty Battlefield is captured on entry, and stays captured
    covers: [Battlefields and Home bases]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight, at: t-mine}], holds: [t-mine]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}]}
    steps:
      - do: [move t-knight, to t-marsh, portal t-marsh, take t-knight, to t-keep]
      - expect: {locations: {t-marsh: {controller: p1, characters: []}}}

  - name: A defended Battlefield changes hands when its last defender dies
    covers: [Battlefields and Home bases]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-brute}, {card: t-grunt, at: t-marsh}]}
    steps:
      - do: [portal t-keep, take t-knight, to t-marsh]
      - expect: {locations: {t-marsh: {controller: p2}}}
      - do: [attack t-knight, target t-grunt]
      - expect: {locations: {t-marsh: {controller: p1}}}

  - name: A defender who walks away gives up the Battlefield
    covers: [Battlefields and Home bases]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight, at: t-field}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute, at: t-field}]}
    steps:
      - do: [move t-knight, to t-ford]
      - expect: {locations: {t-field: {controller: p2}}}

  - name: Two invaders leave a Battlefield with its controller
    covers: [Battlefields and Home bases]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight, at: t-field}, {card: t-grunt, at: t-field}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute, at: t-field}]}
      p3: {home: t-tower, battlefields: [t-abbey], force: [{card: t-squire, at: t-field}]}
    steps:
      - do: [portal t-field, take t-knight, take t-grunt, to t-ford]
      - expect: {locations: {t-field: {controller: p1}}}

  - name: One Battlefield locks a Home base against moves and portals
    covers: [Battlefields and Home bases]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], holds: [t-marsh],
           force: [{card: t-knight, at: t-marsh}, {card: t-squire}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}]}
    steps:
      - do: [move t-knight]
      - refuse: [to t-lair]
      - do: [to t-mine, portal t-keep, take t-squire, to t-lair]
      - expect: {characters: {t-squire: {at: t-lair}}}

  - name: A portal cannot enter a locked Home base
    covers: [Battlefields and Home bases]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}]}
    steps:
      - do: [portal t-keep, take t-knight]
      - refuse: [to t-lair]

  - name: A Home base opens whoever took the Battlefields, and is never captured
    covers: [Battlefields and Home bases]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], holds: [t-marsh],
           force: [{card: t-knight, at: t-marsh}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], holds: [t-field],
           force: [{card: t-brute, at: t-field}]}
      p3: {home: t-tower, battlefields: [t-abbey], holds: [t-mine], force: [{card: t-squire}]}
    steps:
      - do: [move t-knight, to t-lair]
      - expect: {locations: {t-lair: {controller: p2, characters: [t-knight]}}}

  - name: Winning a Battlefield back locks the base again, and intruders stay
    covers: [Battlefields and Home bases]
    position:
      turn: p2
      p1: {home: t-keep, battlefields: [t-field, t-ford], holds: [t-marsh, t-mine],
           force: [{card: t-knight, at: t-lair}, {card: t-squire, at: t-marsh}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}]}
    steps:
      - do: [move t-brute, to t-mine, done, move t-squire]
      - refuse: [to t-lair]
      - expect: {characters: {t-knight: {at: t-lair}}}

  - name: Command goes to the highest total, a tie to nobody, and the Warlord counts
    covers: [Command]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], warlord: {command: 1},
           force: [{card: t-knight, at: t-field}, {card: t-squire, at: t-ford}, {card: t-grunt, at: t-field}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute, at: t-field}]}
    steps:
      - expect: {locations: {t-field: {command: none}, t-ford: {command: p1}}}
      - do: [enter, move warlord, to t-field]
      - expect: {locations: {t-field: {command: p1}}}
      - do: [move t-squire, to t-field, exit]
      - expect: {locations: {t-field: {command: p1}, t-ford: {command: none}}}
      - do: [move t-knight, to t-ford]
      - expect: {locations: {t-field: {command: p2}}}

  - name: Taking a Battlefield that nobody controls is not a capture
    covers: [Battlefields and Home bases, captures]
    cards:
      - {type: item, name: T Sack, abilities: [{when: captures, do: [{corruption: 1}]}]}
    position:
      p1: {home: t-keep, battlefields: [t-field], force: [{card: t-knight, items: [t-sack]}], hand: [t-curse]}
      p2: {home: t-lair, battlefields: [t-marsh], warlord: {damage: 7}, force: [{card: t-brute}]}
      p3: {home: t-tower, battlefields: [t-abbey], force: [{card: t-squire}]}
    steps:
      - do: [play t-curse, by t-knight, target warlord#2, portal t-keep, take t-knight, to t-marsh]
      - expect: {step: act, locations: {t-marsh: {controller: p1}},
                 characters: {t-knight: {experience: 0, levels: 0, corruption: 0}}}

options: {minion_experience: 0, warrior_experience: 0, capture_experience: 0, teams: []}

scenarios:
  - name: One move a turn, within the world, even away from enemies
    covers: [Moving]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight, at: t-field}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute, at: t-field}]}
    steps:
      - do: [move t-knight]
      - refuse: [to t-marsh, to t-field]
      - do: [to t-ford]
      - refuse: [move t-knight, move t-brute]
      - do: [done, done, move t-knight, to t-keep]

  - name: A move, the portal and a move
    covers: [Moving]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}]}
    steps:
      - do: [move t-knight, to t-field, portal t-field, take t-knight, to t-marsh, move t-knight, to t-mine]
      - expect: {characters: {t-knight: {at: t-mine}}}
      - refuse: [move t-knight]

  - name: One portal a turn, for one group from one location
    covers: [Moving]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight}, {card: t-squire}, {card: t-grunt}, {card: t-ogre, at: t-field}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute, at: t-marsh}]}
    steps:
      - do: [portal t-keep]
      - refuse: [to t-marsh, take t-ogre]
      - do: [take t-knight, take t-grunt, to t-marsh]
      - expect: {locations: {t-marsh: {characters: [t-brute, t-knight, t-grunt]}, t-keep: {characters: [t-squire]}}}
      - refuse: [portal]
      - do: [done, portal t-marsh]
      - refuse: [take t-knight]

  - name: No travel after an attack that followed a move
    covers: [Moving]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight}, {card: t-grunt, at: t-field}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute, at: t-field}]}
    steps:
      - do: [move t-knight, to t-field, attack t-knight, target t-brute, portal t-field]
      - refuse: [take t-knight]

  - name: No move after an attack that followed the portal
    covers: [Moving]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute, at: t-marsh}]}
    steps:
      - do: [portal t-keep, take t-knight, to t-marsh, attack t-knight, target t-brute]
      - refuse: [move t-knight]

  - name: All travel may come after the attack
    covers: [Moving]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight, at: t-field}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-brute, at: t-field}, {card: t-grunt, at: t-mine}]}
    steps:
      - do: [attack t-knight, target t-brute, move t-knight, to t-ford]
      - do: [portal t-ford, take t-knight, to t-marsh, move t-knight, to t-mine]
      - refuse: [attack t-knight]

  - name: A character that attacks twice may travel between the attacks, and then no more
    covers: [Moving, again]
    cards:
      - {type: tactic, name: T Frenzy, abilities: [{play: any-time, do: [{again: true}]}]}
    position:
      p1: {home: t-keep, battlefields: [t-field],
           force: [{card: t-knight, at: t-field}], hand: [t-frenzy]}
      p2: {home: t-lair, battlefields: [t-marsh, t-ford],
           force: [{card: t-brute, at: t-field}, {card: t-ogre, at: t-ford}]}
    steps:
      - do: [attack t-knight, target t-brute, done, move t-knight, to t-ford]
      - do: [play t-frenzy, by t-knight, attack t-knight, target t-ogre]
      - expect: {characters: {t-brute: {health: 1}, t-ogre: {health: 1}}}
      - refuse: [move, portal]

  - name: Being told to attack again before the first attack gives no second one
    covers: [Attacking, again]
    cards:
      - {type: tactic, name: T Frenzy, abilities: [{play: any-time, do: [{again: true}]}]}
    position:
      p1: {home: t-keep, battlefields: [t-field], force: [{card: t-knight, at: t-field}], hand: [t-frenzy]}
      p2: {home: t-lair, battlefields: [t-marsh], force: [{card: t-brute, at: t-field}]}
    steps:
      - do: [play t-frenzy, by t-knight, attack t-knight, target t-brute]
      - expect: {characters: {t-brute: {health: 1}}}
      - refuse: [attack]

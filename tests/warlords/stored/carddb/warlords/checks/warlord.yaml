options: {minion_experience: 0, warrior_experience: 0, capture_experience: 0, teams: []}

scenarios:
  - name: A Warlord enters at its Home base and leaves from anywhere
    covers: [Your Warlord]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute, at: t-marsh}]}
    steps:
      - refuse: [exit, move warlord]
      - do: [enter]
      - expect: {characters: {warlord: {at: t-keep}}}
      - refuse: [exit]
      - do: [portal t-keep, take warlord, to t-marsh, exit]
      - expect: {characters: {warlord: {at: away}}}
      - do: [enter]
      - expect: {characters: {warlord: {at: t-keep}}}

  - name: Leaving refreshes no move or attack, and keeps damage and Items
    covers: [Your Warlord]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], warlord: {at: t-field, damage: 2, items: [t-sword]},
           force: [{card: t-knight}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-brute, at: t-field}, {card: t-grunt, at: t-keep}]}
    steps:
      - do: [attack warlord, target t-brute, move warlord, to t-ford, exit, enter]
      - refuse: [attack warlord, move warlord]
      - expect: {characters: {warlord: {health: 6, items: [t-sword]}}}

  - name: Out of battle a Warlord plays only Items, which wait for it to enter
    covers: [Your Warlord, Playing cards]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], warlord: {talents: {sorcery: 3}},
           force: [{card: t-knight}], hand: [t-ogre, t-sword, t-study]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}]}
    steps:
      - refuse: [play t-ogre]
      - do: [play t-study]
      - refuse: [by warlord]
      - do: [by t-knight, done, play t-sword, by warlord, done]
      - expect: {characters: {warlord: {at: away, attack: 5}}}
      - do: [enter, play t-ogre, by warlord]
      - expect: {characters: {warlord: {attack: 6}}}

  - name: Only a card that names a Warlord reaches one out of battle
    covers: [Your Warlord]
    cards:
      - {type: tactic, name: T Hex, abilities: [{play: any-time, target: {side: enemy, where: anywhere}, do: [{damage: 1}]}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight}], hand: [t-hex, t-curse]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}]}
    steps:
      - do: [play t-hex, by t-knight]
      - refuse: [target warlord#2]
      - do: [target t-brute, done, play t-curse, by t-knight, target warlord#2]
      - expect: {characters: {warlord#2: {at: away, health: 7}}}

  - name: The last Warrior's death forces the Warlord in, and a revival frees it
    covers: [Your Warlord, Death, revive]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight, at: t-field}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-squire, at: t-field}, {card: t-grunt}], hand: [t-raise]}
    steps:
      - do: [attack t-knight, target t-squire, done]
      - expect: {turn: p1, characters: {warlord#2: {at: t-lair}}}
      - do: [done, move warlord#2, to t-marsh]
      - refuse: [exit]
      - do: [play t-raise, by warlord#2, target t-squire, exit]

  - name: A Warlord stays out while one Warrior lives
    covers: [Your Warlord]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight, at: t-field}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-squire, at: t-field}, {card: t-brute}]}
    steps:
      - do: [attack t-knight, target t-squire]
      - expect: {characters: {warlord#2: {at: away}}}

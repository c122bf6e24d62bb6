options: {minion_experience: 0, warrior_experience: 0, capture_experience: 0, teams: []}

scenarios:
  - name: A boost for others reaches only those that it names
    covers: [boost, who, other, race]
    cards:
      - {type: item, name: T Drum, abilities: [{boost: {attack: 1}, who: {side: yours, race: Orc, other: true}}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-brute, at: t-field, items: [t-drum]}, {card: t-ogre, at: t-field}, {card: t-grunt, at: t-field}, {card: t-ogre, at: t-ford}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-knight}, {card: t-ogre, at: t-field}]}
    steps:
      - expect: {characters: {t-brute: {attack: 3}, t-ogre: {attack: 5}, t-grunt: {attack: 4}, t-ogre#2: {attack: 4}, t-ogre#3: {attack: 4}}}
      - do: [move t-brute, to t-ford]
      - expect: {characters: {t-ogre: {attack: 4}, t-ogre#2: {attack: 5}}}

  - name: On a location, "your" means its controller's
    covers: [Locations, boost]
    cards:
      - {type: location, name: T Fort, world: North, abilities: [{boost: {defense: 2}, who: {side: yours}}, {boost: {attack: 1}, who: {}}]}
    position:
      p1: {home: t-keep, battlefields: [t-fort], force: [{card: t-knight, at: t-fort}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute, at: t-fort}]}
    steps:
      - expect: {characters: {t-knight: {attack: 5, defense: 5}, t-brute: {attack: 4, defense: 3}}}
      - do: [move t-knight, to t-keep]
      - expect: {characters: {t-knight: {attack: 4, defense: 3}, t-brute: {attack: 4, defense: 5}}}

  - name: A boost scales with corruption, rounded down
    covers: [per, boost]
    cards:
      - {type: item, name: T Sigil, abilities: [{boost: {attack: 1}, per: {score: corruption, every: 2}}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-brute, items: [t-sigil]}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-knight, items: [t-sigil]}]}
    steps:
      - expect: {characters: {t-brute: {attack: 5}, t-knight: {attack: 4}}}

  - name: A boost of damage against a kind of enemy
    covers: [against, if]
    cards:
      - {type: item, name: T Bane, abilities: [{boost: {damage: 1}, if: {against: {race: Orc}}}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight, at: t-field, items: [t-bane]}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-brute, at: t-field, health: 5}, {card: t-squire, at: t-field, health: 5}]}
    steps:
      - do: [attack t-knight, target t-brute, done, done, attack t-knight, target t-squire]
      - expect: {characters: {t-brute: {health: 3}, t-squire: {health: 4}}}

  - name: Boosts that depend on Command, on invading and on the bearer
    covers: [command, invading, self]
    cards:
      - {type: item, name: T Flag, abilities: [{boost: {attack: 1}, if: {command: true}}, {boost: {defense: 1}, if: {invading: true}}]}
      - {type: item, name: T Rage, abilities: [{boost: {damage: 1}, if: {self: {wounded: true}}}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight, at: t-marsh, items: [t-flag, t-rage]}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-brute, at: t-marsh, damage: 1, items: [t-flag, t-rage]}]}
    steps:
      - expect: {characters: {t-knight: {attack: 4, defense: 4, damage: 1}, t-brute: {attack: 3, defense: 3, damage: 2}}}
      - do: [move t-knight, to t-mine]
      - expect: {characters: {t-knight: {attack: 5, defense: 3}, t-brute: {attack: 4}}}

  - name: Boosts that depend on the world and on the portal
    covers: [world, portal]
    cards:
      - {type: item, name: T Map, abilities: [{boost: {attack: 1}, if: {world: South}}, {boost: {defense: 1}, if: {portal: true}}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight, items: [t-map]}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}]}
    steps:
      - expect: {characters: {t-knight: {attack: 4, defense: 3}}}
      - do: [portal t-keep, take t-knight, to t-marsh]
      - expect: {characters: {t-knight: {attack: 5, defense: 4}}}
      - do: [done]
      - expect: {characters: {t-knight: {attack: 5, defense: 3}}}

  - name: A Tactic's condition must hold for it to be played
    covers: [if, command]
    cards:
      - {type: tactic, name: T Order, abilities: [{play: any-time, if: {command: true}, do: [{draw: 1}]}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight, at: t-field}], hand: [t-order]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute, at: t-field}]}
    steps:
      - refuse: [play t-order]
      - do: [move t-knight, to t-ford, play t-order]

  - name: The start of a turn sets off only that player's cards and locations
    covers: [when, turn, Locations]
    cards:
      - {type: item, name: T Book, abilities: [{when: turn, do: [{cast_away: 1}]}]}
      - {type: location, name: T Well, world: North, abilities: [{when: turn, do: [{cast_away: 2}]}]}
    position:
      step: draw
      p1: {home: t-keep, battlefields: [t-well],
           force: [{card: t-knight, items: [t-book]}], deck: [t-helm, t-ring, t-mail, t-boots, t-pike]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], holds: [t-well],
           force: [{card: t-brute, items: [t-book]}], deck: [t-helm, t-ring, t-ring, t-ring, t-pike]}
    steps:
      - expect: {p1: {hand: [t-helm], portal_pile: [t-ring]}, p2: {portal_pile: []}}
      - do: [done]
      - expect: {p1: {portal_pile: [t-ring]}, p2: {portal_pile: [t-ring, t-ring, t-ring]}}

  - name: A capture sets off the location, the Plot and those who are there
    covers: [when, captures]
    cards:
      - {type: location, name: T Vault, world: North, abilities: [{when: captures, do: [{draw: 1}]}]}
      - {type: plot, name: T Greed, abilities: [{when: captures, do: [{draw: 1}]}]}
      - {type: item, name: T Sack, abilities: [{when: captures, do: [{cast_away: 1}]}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], plot: t-greed,
           force: [{card: t-knight, items: [t-sack]}, {card: t-squire, items: [t-sack]}], deck: [t-ring, t-ring, t-ring, t-ring]}
      p2: {home: t-lair, battlefields: [t-vault], force: [{card: t-brute}]}
    steps:
      - do: [move t-knight, to t-vault]
      - expect: {p1: {hand_size: 2, portal_pile: [t-ring]}}

  - name: A Minion's arrival and death set off its abilities
    covers: [when, arrives, dies]
    cards:
      - {type: minion, name: T Spark, health: 1, attack: 0, defense: 0, abilities: [{when: arrives, do: [{cast_away: 1}]}, {when: dies, do: [{damage: 1, each: {side: enemy}}]}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight, at: t-field}], hand: [t-spark], deck: [t-ring]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute, at: t-field}]}
    steps:
      - do: [play t-spark, by t-knight]
      - expect: {p1: {portal_pile: [t-ring]}, characters: {t-brute: {health: 2}}}
      - do: [done, attack t-brute, target t-spark]
      - expect: {characters: {t-brute: {health: 1}, t-knight: {health: 3}}}

  - name: A miss sets off nothing, a hit "hits", and a kill "kills" as well
    covers: [when, hits, is-hit, kills]
    cards:
      - {type: item, name: T Fang, abilities: [{when: hits, do: [{corruption: 1}]}, {when: kills, do: [{corruption: 3}]}]}
      - {type: item, name: T Barbs, abilities: [{when: is-hit, do: [{damage: 1, to: foe}]}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight, at: t-field, items: [t-fang]}, {card: t-squire, at: t-field, items: [t-fang]}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-brute, at: t-field, items: [t-barbs]}, {card: t-grunt, at: t-field}]}
    steps:
      - do: [attack t-squire, target t-brute, attack t-knight, target t-brute]
      - expect: {characters: {t-squire: {corruption: 1, health: 1}, t-knight: {corruption: 1, health: 2}}}
      - do: [done, done, attack t-knight, target t-grunt]
      - expect: {characters: {t-knight: {corruption: 5}}}

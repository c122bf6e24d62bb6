options: {minion_experience: 0, warrior_experience: 0, capture_experience: 0, teams: []}

scenarios:
  - name: A killed Warrior loses its Items, and returns unhurt with what it has learnt
    covers: [Death, revive, killed]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight, at: t-field, attack: 9}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-brute, at: t-field, damage: 1, defense: 4, corruption: 8, talents: {guile: 1}, items: [t-sword]}, {card: t-squire, at: t-mine}], hand: [t-raise]}
    steps:
      - do: [attack t-knight, target t-brute, done]
      - expect: {p2: {discard: [t-sword], force: [t-squire]}}
      - do: [done, play t-raise, by t-squire, target t-brute, done]
      - expect: {characters: {t-brute: {at: t-lair, health: 2, defense: 4, corruption: 8, talents: {guile: 1}, items: []}}}

  - name: A killed Minion is discarded
    covers: [Death, Minions]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight, at: t-field}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-brute}, {card: t-grunt, at: t-field}]}
    steps:
      - do: [attack t-knight, target t-grunt]
      - expect: {p2: {discard: [t-grunt], force: [t-brute]}}

  - name: Triggers happen for the current player first
    covers: [Death, is-hit, hits]
    cards:
      - {type: item, name: T Leech, abilities: [{when: hits, do: [{corruption: 3}]}]}
      - {type: item, name: T Relic, abilities: [{when: is-hit, do: [{corruption: -9, to: foe}]}]}
    position:
      turn: p2
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight, at: t-field, items: [t-relic]}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine],
           force: [{card: t-brute, at: t-field, attack: 9, items: [t-leech]}]}
    steps:
      - do: [attack t-brute, target t-knight]
      - expect: {characters: {t-brute: {corruption: 1}}}

  - name: Killing the only enemy Warlord wins
    covers: [Winning]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight, at: t-field, attack: 5}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], warlord: {at: t-field, damage: 7},
           force: [{card: t-brute}]}
    steps:
      - do: [attack t-knight, target warlord#2]
      - expect: {ending: warlord, winners: [p1]}

  - name: A dead Warlord's force leaves, and its locations stay, open and uncontrolled
    covers: [Winning]
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight}], hand: [t-curse]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], warlord: {damage: 7}, plot: t-scheme,
           force: [{card: t-brute}, {card: t-grunt, at: t-marsh}]}
      p3: {home: t-tower, battlefields: [t-abbey], force: [{card: t-squire}]}
    steps:
      - do: [play t-curse, by t-knight, target warlord#2]
      - expect: {ending: none, p2: {out: true, force: [], plot: none}, locations: {t-marsh: {controller: none}}}
      - do: [portal t-keep, take t-knight, to t-lair, done]
      - expect: {turn: p3}

  - name: The last Warlords dying together is a draw
    covers: [Winning, each]
    cards:
      - {type: tactic, name: T Doom, abilities: [{play: any-time, do: [{damage: 8, each: {is: warlord, where: anywhere}}]}]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight}], hand: [t-doom]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}]}
    steps:
      - do: [play t-doom, by t-knight]
      - expect: {ending: all_dead, winners: []}

  - name: Allies do not attack, capture from or lock out each other
    covers: [Allies, teams]
    options: {teams: [1, 2, 1]}
    position:
      p1: {home: t-keep, battlefields: [t-field, t-ford],
           force: [{card: t-knight}, {card: t-grunt, at: t-abbey}], hand: [t-bolt]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], force: [{card: t-brute}]}
      p3: {home: t-tower, battlefields: [t-abbey], force: [{card: t-squire, at: t-abbey}]}
    steps:
      - refuse: [attack t-grunt]
      - do: [portal t-keep, take t-knight, to t-tower, move t-knight, to t-abbey]
      - refuse: [play t-bolt]
      - do: [done, done, move t-squire, to t-tower]
      - expect: {locations: {t-abbey: {controller: p3}}}

  - name: Allies capture for the current player, and win together
    covers: [Allies, Winning, teams]
    options: {teams: [1, 2, 1]}
    position:
      turn: p3
      p1: {home: t-keep, battlefields: [t-field, t-ford], force: [{card: t-knight, at: t-marsh}]}
      p2: {home: t-lair, battlefields: [t-marsh, t-mine], warlord: {damage: 7},
           force: [{card: t-brute}, {card: t-grunt, at: t-marsh}]}
      p3: {home: t-tower, battlefields: [t-abbey], force: [{card: t-squire, at: t-marsh}], hand: [t-curse]}
    steps:
      - do: [attack t-squire, target t-grunt, done]
      - expect: {locations: {t-marsh: {controller: p3}}}
      - do: [play t-curse, by t-squire, target warlord#2]
      - expect: {ending: warlord, winners: [p1, p3]}

  - name: A death that revives and kills does not go on for ever
    covers: [Death, dies, revive]
    cards:
      - {type: plot, name: T Wheel, abilities: [{when: dies, do: [
          {revive: true, each: {is: warrior, killed: true}}, {damage: 1, each: {side: yours}}]}]}
    position:
      p1: {home: t-keep, force: [{card: t-knight, at: t-lair}]}
      p2: {home: t-lair, plot: t-wheel, force: [{card: t-squire}, {card: t-brute, health: 9}]}
    steps:
      - do: [attack t-knight, target t-squire]
      - expect: {step: act, characters: {t-squire: {at: killed}, t-brute: {health: 8}}}

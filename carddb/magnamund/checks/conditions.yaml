cards:
  - &raider {type: character, name: T Raider, class: Soldier, alignment: good, price: 3, cs: 10, ep: 20, ante: 1, heraldry: kai,
             abilities: [{boost: {cs: 1}, if: {fighting: attacking}}, {boost: {cs: 2}, if: {fighting: defending}}]}
  - {<<: *raider, name: T Slayer, abilities: [{boost: {cs: 3}, if: {against: {class: Peon}}}]}
  - {<<: *raider, name: T Archer, class: Peon, abilities: [{boost: {cs: 3}, if: {against: {class: Peon}}}]}
  - {<<: *raider, name: T Ranger, abilities: [{boost: {cs: 3}, if: {terrain: forest}}]}
  - {<<: *raider, name: T Levy, abilities: [{boost: {cs: 3}, if: {friendly: true}}]}
  - {<<: *raider, name: T Loner, abilities: [{boost: {cs: 3}, if: {alone: true}}]}
  - {<<: *raider, name: T Squire, abilities: [{boost: {cs: 3}, if: {beside: {class: Soldier}}}]}
  - {<<: *raider, name: T Fencer, abilities: [{boost: {cs: 5}, if: {armed: true}}]}
  - {<<: *raider, name: T Feinter, abilities: [{boost: {cs: 4}, if: {bluffing: true}}]}
  - {<<: *raider, name: T Underdog, abilities: [{boost: {cs: 2}, per: {behind: true}}]}
  - {<<: *raider, name: T Dandy, abilities: [{boost: {cs: 3}, if: {rich: 4}}]}
  - {<<: *raider, name: T Sentry, abilities: [{boost: {cs: 3}, if: {fighting: defending, terrain: city}}]}
  - {<<: *raider, name: T Snare, abilities: [{hinder: {cs: 3}, if: {fighting: defending}}]}
  - {<<: *raider, name: T Chief, abilities: [{boost: {cs: 2}, per: {character: {other: true, class: Soldier}}}]}
  - {<<: *raider, name: T Warden, abilities: [{boost: {cs: 2}, per: {terrain: forest}}]}
  - {<<: *raider, name: T Mason, abilities: [{boost: {cs: 2}, per: {structure: true}}]}
  - {<<: *raider, name: T Hermit, abilities: [{income: 2, if: {alone: true}}]}
  - {type: item, name: T Charm, price: 1, use: battle, abilities: [{when: used, do: [{surge: 1}]}]}
  - {type: item, name: T Purse, price: 1, use: equip, abilities: [{boost: {cs: 2, ep: 5}, if: {rich: 4}}]}
scenarios:
  - name: Attacking and defending
    covers: [fighting]
    position: {step: battle, locations: {t-town: {p1: [t-raider], p2: [t-raider]}}}
    steps:
      - until: {step: roll}
      - expect: {duel: {attacker: {cs: 11}, defender: {cs: 12}}}

  - name: A condition on hindering is about the character that hinders
    covers: [fighting, hinder]
    position: {step: battle, locations: {t-town: {p1: [t-snare], p2: [t-snare]}}}
    steps:
      - until: {step: roll}
      - expect: {duel: {attacker: {cs: 7}, defender: {cs: 10}}}

  - name: Against looks at the foe
    covers: [against]
    position: {step: battle, locations: {t-town: {p1: [t-slayer], p2: [t-archer]}}}
    steps:
      - until: {step: roll}
      - expect: {duel: {attacker: {cs: 13}, defender: {cs: 10}}}

  - name: Terrain is that of the character's location
    covers: [terrain]
    position: &terrain
      step: battle
      locations: {t-wood: {p1: [t-ranger], p2: [t-sentry]}, t-town: {p1: [t-ranger], p2: [t-sentry]}}
    steps:
      - do: battle t-wood
      - until: {step: roll}
      - expect: {duel: {attacker: {cs: 13}, defender: {cs: 10}}}

  - name: Two conditions must both hold
    covers: [terrain, fighting]
    position: *terrain
    steps:
      - do: battle t-town
      - until: {step: roll}
      - expect: {duel: {attacker: {cs: 10}, defender: {cs: 13}}}

  - name: Friendly follows the location's status
    covers: [friendly]
    position: {step: battle, locations: {t-town: {status: p2, p1: [t-levy], p2: [t-levy]}}}
    steps:
      - until: {step: roll}
      - expect: {duel: {attacker: {cs: 10}, defender: {cs: 13}}}

  - name: Alone ignores rivals, and is spoiled by any friend
    covers: [alone]
    position: {step: battle, locations: {t-town: {p1: [t-loner], p2: [t-loner, t-pawn]}}}
    steps:
      - do: [battle t-town, attack t-loner t-loner, done]
      - expect: {duel: {attacker: {cs: 13}, defender: {cs: 10}}}

  - name: Even a face-down friend spoils it
    covers: [alone]
    position: {step: income, locations: {t-town: {p1: [t-hermit, t-pawn@1]}, t-camp: {p2: [t-hermit]}}}
    steps:
      - expect: {p1: {income: 3}, p2: {income: 3}}

  - name: Beside needs another of your own, of that kind
    covers: [beside]
    position: {step: battle, locations: {t-town: {p1: [t-squire, t-guard], p2: [t-squire, t-pawn]}, t-farm: {p2: [t-guard]}}}
    steps:
      - do: [battle t-town, attack t-squire t-squire, attack t-guard t-pawn, done]
      - expect: {duel: {attacker: {cs: 13}, defender: {cs: 10}}}

  - name: Armed needs a weapon, not just an item
    covers: [armed]
    position: {step: battle, locations: {t-town: {p1: [t-fencer+t-sword], p2: [t-fencer+t-helm]}}}
    steps:
      - until: {step: roll}
      - expect: {duel: {attacker: {cs: 18}, defender: {cs: 11}}}

  - name: Bluffing needs a stake above the price
    covers: [bluffing]
    position: {step: reveal, locations: {t-town: {p1: [t-feinter@4], p2: [t-feinter@3]}}}
    steps:
      - until: {step: roll}
      - expect: {duel: {attacker: {cs: 14}, defender: {cs: 10}}}

  - name: A bluff is over when the turn ends
    covers: [bluffing]
    position: {step: reveal-own, p2: {gold: 9}, locations: {t-town: {p1: [t-feinter@4]}, t-camp: {p2: [t-guard]}}}
    steps:
      - do: reveal t-feinter
      - until: {turn: p2, step: move}
      - do: [move t-guard, to t-town]
      - until: {step: roll}
      - expect: {duel: {defender: {cs: 10}}}

  - name: Behind counts the locations that the leading rival has more, and a leader is not behind
    covers: [behind]
    position:
      step: battle
      locations:
        t-town: {p1: [t-underdog], p2: [t-underdog]}
        t-camp: {p2: [t-pawn]}
        t-farm: {p2: [t-pawn]}
        t-wood: {p2: [t-pawn]}
        t-hill: {p1: [t-pawn]}
        t-grove: {p3: [t-pawn]}
    steps:
      - until: {step: roll}
      - expect: {duel: {attacker: {cs: 14}, defender: {cs: 10}}}

  - name: Rich needs at least that much in the pouch
    covers: [rich]
    position: {step: battle, p1: {gold: 4}, p2: {gold: 3}, locations: {t-town: {p1: [t-dandy], p2: [t-dandy]}}}
    steps:
      - until: {step: roll}
      - expect: {duel: {attacker: {cs: 13}, defender: {cs: 10}}}

  - name: When a condition fails in mid-duel, CS changes but EP does not
    covers: [rich, Duels]
    position: {step: battle, p1: {gold: 4, backpack: [t-charm]}, locations: {t-town: {p1: [t-guard+t-purse], p2: [t-guard]}}}
    steps:
      - until: {step: battle-items}
      - expect: {duel: {attacker: {cs: 12, ep: 25}}}
      - do: use t-charm
      - expect: {duel: {attacker: {cs: 11, ep: 25}}}

  - name: Per character counts those that fit
    covers: [per]
    position: {step: battle, locations: {t-town: {p1: [t-chief, t-guard, t-guard, t-pawn], p2: [t-chief]}, t-farm: {p1: [t-guard]}}}
    steps:
      - do: [battle t-town, attack t-chief t-chief, done]
      - expect: {duel: {attacker: {cs: 14}, defender: {cs: 10}}}

  - name: Per terrain counts the locations that you control
    covers: [per]
    position:
      step: battle
      locations: {t-town: {p1: [t-warden], p2: [t-warden]}, t-wood: {p1: [t-pawn]}, t-grove: {p1: [t-pawn]}, t-hill: {p2: [t-pawn]}}
    steps:
      - until: {step: roll}
      - expect: {duel: {attacker: {cs: 14}, defender: {cs: 10}}}

  - name: Per structure counts the finished ones that you hold
    covers: [per]
    position:
      step: battle
      locations:
        t-town: {p1: [t-mason], p2: [t-mason]}
        t-wood: {p1: [t-pawn], structure: {card: t-mill, owner: p1}}
        t-farm: {p2: [t-pawn], structure: {card: t-mill, owner: p2, stake: 3}}
        t-hill: {p2: [t-pawn], structure: {card: t-mill, owner: p1}}
    steps:
      - until: {step: roll}
      - expect: {duel: {attacker: {cs: 12}, defender: {cs: 10}}}

# On the beta table at ratio 0, attacker/defender: a 1 costs 7/3, a 4 5/6, a 5 4/7, an 8 2/10, a 0 2/12.
options: {combat_table: beta}
cards:
  - {type: item, name: T Tonic, price: 1, use: battle, bearer: {class: Soldier}, abilities: [{when: used, do: [{surge: 3}]}]}
scenarios:
  - name: The ratio is the attacker's CS less the defender's, with every bonus added
    covers: [Duels]
    position: {step: battle, locations: {t-town: {p1: [t-guard+t-sword+t-sword], p2: [t-pawn+t-helm]}}}
    steps:
      - until: {step: roll}
      - expect: {duel: {ratio: 5, attacker: {cs: 16}, defender: {cs: 11}}}

  - name: A 1 is the worst roll and a 0 the best, and nobody can leave a duel
    covers: [Duels]
    position: &equals {step: battle, locations: {t-town: {p1: [t-guard], p2: [t-guard]}}}
    steps:
      - until: {step: roll}
      - dice: [1, 0]
      - do: roll
      - expect: {duel: {attacker: {ep: 13}, defender: {ep: 17}}}
      - refuse: [done, abandon, move]
      - do: roll
      - expect: {duel: {attacker: {ep: 11}, defender: {ep: 5}}}

  - name: A character dies at exactly 0 EP, and its items are discarded with it
    covers: [Duels]
    position: {step: battle, locations: {t-town: {p1: [t-guard+t-helm], p2: [t-pawn+t-helm]}}}
    steps:
      - dice: [8]
      - until: {step: roll}
      - do: roll
      - expect: {duel: none, p2: {discard: [t-pawn, t-helm]}, p1: {backpack: []}, locations: {t-town: {p1: [t-guard+t-helm]}}}

  - name: A character fights on at 1 EP
    covers: [Duels]
    position: {step: battle, locations: {t-town: {p1: [t-guard], p2: [t-pawn]}}}
    steps:
      - dice: [7]
      - until: {step: roll}
      - do: roll
      - expect: {duel: {attacker: {ep: 17}, defender: {ep: 1}}}

  - name: Losses fall together, so both may die and leave the location uncontrolled
    covers: [Duels, Update status]
    position: {step: battle, locations: {t-town: {status: p2, p1: [t-pawn], p2: [t-pawn]}}}
    steps:
      - dice: [4, 4]
      - until: {step: discard}
      - expect: {p1: {discard: [t-pawn]}, p2: {discard: [t-pawn]}, locations: {t-town: {status: uncontrolled}}}

  - name: K kills the defender whatever its EP, and a ratio beyond the table uses its last column
    covers: [Duels]
    position: {step: battle, locations: {t-town: {p1: [t-giant], p2: [t-guard]}}}
    steps:
      - dice: [1, 8]
      - until: {step: roll}
      - do: roll
      - expect: {duel: {ratio: 20, attacker: {ep: 25}, defender: {ep: 11}}}
      - do: roll
      - expect: {p2: {discard: [t-guard]}}

  - name: K kills an unhurt attacker, and a ratio below the table uses its first column
    covers: [Duels]
    position: {step: battle, locations: {t-town: {p1: [t-guard], p2: [t-giant]}}}
    steps:
      - dice: [2]
      - until: {step: roll}
      - do: roll
      - expect: {p1: {discard: [t-guard]}, p2: {discard: []}}

  - name: A ratio of 2 is read in the column of 1 and 2
    covers: [Duels]
    position: {step: battle, locations: {t-town: {p1: [t-guard+t-helm+t-helm], p2: [t-guard]}}}
    steps:
      - dice: [0]
      - until: {step: roll}
      - do: roll
      - expect: {duel: {attacker: {ep: 18}, defender: {ep: 6}}}

  - name: A survivor is healed in full, and the effects of its items end
    covers: [Duels]
    position:
      step: battle
      p1: {gold: 1, backpack: [t-tonic]}
      locations: {t-town: {p1: [t-guard], p2: [t-pawn, t-giant]}, t-farm: {p1: [t-pawn]}}
    steps:
      - dice: [0]
      - do: [battle t-town, attack t-guard t-pawn]
      - until: {step: battle-items}
      - do: use t-tonic
      - until: {turn: p2, step: roll}
      - expect: {duel: {defender: {card: t-guard, cs: 10, ep: 20}}}

  - name: The gamebook table costs the attacker 2 less
    covers: [Duels, combat tables]
    options: {combat_table: gamebook}
    position: *equals
    steps:
      - dice: [1, 0]
      - until: {step: roll}
      - do: [roll, roll]
      - expect: {duel: {attacker: {ep: 15}, defender: {ep: 5}}}

  - name: On the even table, opposite rolls cancel out
    covers: [Duels, combat tables]
    options: {combat_table: even}
    position: *equals
    steps:
      - dice: [1, 0]
      - until: {step: roll}
      - do: [roll, roll]
      - expect: {duel: {attacker: {ep: 10}, defender: {ep: 10}}}

  - name: Before each roll the attacker, then the defender, may use items until both pass in a row
    covers: [Duels, duel items]
    position:
      step: battle
      p1: {gold: 9, backpack: [t-tonic, t-tonic, t-potion]}
      p2: {gold: 9, backpack: [t-tonic, t-potion]}
      locations: {t-town: {p1: [t-guard], p2: [t-guard]}}
    steps:
      - until: {step: battle-items}
      - expect: {deciding: p1}
      - do: done
      - expect: {step: battle-items, deciding: p2}
      - do: use t-tonic
      - expect: {step: battle-items, deciding: p1, duel: {ratio: -3}}
      - do: [use t-tonic, done, use t-tonic, done, done]
      - expect: {step: roll, duel: {ratio: 3}}
      - dice: [5]
      - do: roll
      - expect: {step: battle-items, deciding: p1, duel: {attacker: {ep: 16}, defender: {ep: 11}}}

  - name: A duel item costs its full price even when face up, and must be in the backpack
    covers: [Duels, duel items]
    position:
      step: battle
      p1: {gold: 3, hand: [t-tonic], backpack: [t-potion up, t-potion up, t-map, t-sword up]}
      locations: {t-town: {p1: [t-guard], p2: [t-guard]}}
    steps:
      - until: {step: battle-items}
      - refuse: [use t-tonic, use t-map, equip]
      - do: use t-potion
      - expect: {p1: {gold: 1, discard: [t-potion]}}

  - name: A player with a face-down item is asked even if it is no duel item, so nothing is given away
    covers: [Duels, duel items]
    position:
      step: battle
      p1: {gold: 9, backpack: [t-map]}
      p2: {gold: 9, backpack: [t-helm up]}
      locations: {t-town: {p1: [t-guard], p2: [t-guard]}}
    steps:
      - until: {step: duel}
      - do: done
      - expect: {step: battle-items, deciding: p1}
      - refuse: use
      - do: done
      - expect: {step: roll}

  - name: A duel item that names its bearer serves nobody else
    covers: [Duels, duel items]
    position:
      step: battle
      p1: {gold: 9, backpack: [t-tonic, t-potion]}
      locations: {t-town: {p1: [t-pawn, t-guard], p2: [t-guard]}}
    steps:
      - do: [battle t-town, attack t-pawn t-guard]
      - until: {step: battle-items}
      - refuse: use t-tonic

  - name: No potion saves a character at 0 EP
    covers: [Duels, duel items]
    position:
      step: battle
      p2: {gold: 9, backpack: [t-potion]}
      locations: {t-town: {p1: [t-guard], p2: [t-pawn]}}
    steps:
      - dice: [8]
      - until: {step: roll}
      - do: roll
      - refuse: use
      - expect: {p2: {discard: [t-pawn], backpack: [t-potion]}}

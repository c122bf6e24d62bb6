scenarios:
  - name: A structure goes face down on a friendly location, with at least its price on it
    covers: [Play structures]
    position:
      step: structures
      p1: {gold: 5, hand: [t-wall, t-palace, t-pawn]}
      locations: {t-town: {p1: [t-guard]}, t-wood: {}, t-camp: {p2: [t-guard]}, t-hill: {p1: [t-pawn], p2: [t-pawn]}}
    steps:
      - refuse: [build t-palace, build t-pawn, play]
      - do: build t-wall
      - refuse: [at t-wood, at t-camp, at t-hill]
      - do: at t-town
      - refuse: [stake 3, stake 6]
      - do: stake 5
      - expect: {p1: {gold: 0}, locations: {t-town: {structure: {card: t-wall, finished: false, stake: 5, progress: 0}}}}

  - name: Work advances once a round, from the round played, and the text starts when it is finished
    covers: [End of Turn phase]
    position:
      step: structures
      p1: {gold: 5, hand: [t-mill]}
      locations: {t-town: {p1: [t-guard]}, t-camp: {p2: [t-guard]}}
    steps:
      - do: [build t-mill, at t-town, stake 5]
      - until: {step: construction}
      - expect: {locations: {t-town: {structure: {progress: 0}}}}
      - until: {round: 2, step: move-items}
      - expect: {p1: {gold: 3}, locations: {t-town: {structure: {progress: 1, finished: false, stake: 5}}}}
      - until: {round: 3, step: move-items}
      - expect: {p1: {gold: 8}, locations: {t-town: {structure: {finished: true, stake: 0}}}}

  - name: Work is paused where nobody is in control
    covers: [End of Turn phase]
    position:
      step: end-of-turn
      locations:
        t-town: {p1: [t-guard], p2: [t-guard], structure: {card: t-wall, owner: p1, stake: 4}}
        t-farm: {structure: {card: t-wall, owner: p1, stake: 4}}
    steps:
      - until: {round: 2}
      - expect: {locations: {t-town: {structure: {progress: 0}}, t-farm: {structure: {progress: 0}}}}

  - name: A second structure at a location replaces the first
    covers: [Play structures]
    position:
      step: structures
      p1: {gold: 3, hand: [t-mill]}
      locations: {t-town: {p1: [t-guard], structure: {card: t-wall, owner: p1}}}
    steps:
      - do: [build t-mill, at t-town, stake 3]
      - expect: {p1: {discard: [t-wall]}, locations: {t-town: {structure: {card: t-mill}}}}

  - name: A rival's structure cannot be built over before it is kept or razed
    covers: [Play structures]
    position:
      step: structures
      p1: {gold: 3, hand: [t-mill]}
      locations: {t-town: {p1: [t-guard], structure: {card: t-wall, owner: p2}}}
    steps:
      - refuse: build

  - name: A structure helps its holder at a contested location, and not the rival
    covers: [End of Turn phase, Structures]
    position: {step: battle, locations: {t-town: {p1: [t-guard], p2: [t-guard], structure: {card: t-wall, owner: p2}}}}
    steps:
      - until: {step: roll}
      - expect: {duel: {attacker: {cs: 10}, defender: {cs: 13}}}

  - name: An unfinished structure helps nobody
    covers: [End of Turn phase, Structures]
    position: {step: battle, locations: {t-town: {p1: [t-guard], p2: [t-guard], structure: {card: t-wall, owner: p2, stake: 4}}}}
    steps:
      - until: {step: roll}
      - expect: {duel: {ratio: 0}}

  - name: A structure does nothing at an empty location, and cannot hold it
    covers: [End of Turn phase, Structures]
    position: {step: status, locations: {t-town: {status: p1, structure: {card: t-mill, owner: p1}}}}
    steps:
      - do: done
      - expect: {p1: {income: 0}, locations: {t-town: {status: uncontrolled, structure: {card: t-mill}}}}

  - name: A structure does nothing for its holder while a rival controls the location
    covers: [End of Turn phase, Structures]
    position:
      step: battle
      locations: {t-town: {status: p2, p1: [t-guard], p2: [t-guard], structure: {card: t-wall, owner: p1}}}
    steps:
      - until: {step: roll}
      - expect: {duel: {ratio: 0}}

  - name: A captured structure serves nobody until End of Turn, when it may be kept for free
    covers: [End of Turn phase]
    position: &captured
      step: end-of-turn
      locations: {t-town: {p1: [t-guard], structure: {card: t-mill, owner: p2}}}
    steps:
      - expect: {p1: {income: 3}, p2: {income: 0}}
      - do: done
      - expect: {step: keep-or-raze, deciding: p1}
      - refuse: done
      - do: keep t-town
      - expect: {p1: {income: 5, gold: 0}, locations: {t-town: {structure: {owner: p2, holder: p1}}}}

  - name: Kept works keep their progress, and are built on in the same End of Turn
    covers: [End of Turn phase]
    position: &works
      step: end-of-turn
      locations: {t-town: {p1: [t-guard], structure: {card: t-mill, owner: p2, stake: 7, progress: 1}}}
    steps:
      - do: [done, keep t-town]
      - until: {step: round-effects}
      - expect: {p1: {gold: 0}, p2: {gold: 0}, locations: {t-town: {structure: {holder: p1, finished: true}}}}

  - name: A razed structure goes to its owner's discard pile, and nobody gets the stake
    covers: [End of Turn phase]
    position: *works
    steps:
      - do: [done, raze t-town]
      - expect: {p1: {gold: 0, discard: []}, p2: {gold: 0, discard: [t-mill]}, locations: {t-town: {structure: none}}}

  - name: A kept structure that is built over goes home to its owner's discard pile
    covers: [Play structures]
    position:
      step: structures
      p1: {gold: 3, hand: [t-mill]}
      locations: {t-town: {p1: [t-guard], structure: {card: t-wall, owner: p2, holder: p1}}}
    steps:
      - do: [build t-mill, at t-town, stake 3]
      - expect: {p1: {discard: []}, p2: {discard: [t-wall]}}

  - name: Where it is contested a structure still works, and the location's own help for "you" does not
    covers: [End of Turn phase, Who controls a location]
    cards:
      - {type: location, name: T Fort, terrain: fortress, income: 1, army: 1, abilities: [{boost: {cs: 2}, who: {}}]}
    position:
      step: battle
      locations: {t-fort: {status: contested, p1: [t-guard], p2: [t-guard], structure: {card: t-wall, owner: p2}}}
    steps:
      - until: {step: roll}
      - expect: {duel: {attacker: {cs: 10}, defender: {cs: 13}}}

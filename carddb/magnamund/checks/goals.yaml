# Each test card is a number of one long quest, so collecting it reveals the next.
options: {combat_table: beta}
cards:
  - {type: quest, name: T Start, quest: T Goals, stage: 0, setup: {location: t-town, characters: [t-guard]}}
  - &goal {type: quest, name: T Forests, quest: T Goals, stage: 1, goals: [{control: {count: 2, terrain: forest}}]}
  - {<<: *goal, name: T Named, stage: 2, goals: [{control: {location: t-hill}}]}
  - {<<: *goal, name: T Home, stage: 3, goals: [{control: {home: true}}]}
  - {<<: *goal, name: T Hold, stage: 4, goals: [{hold: {location: t-hill, turns: 2}}]}
  - {<<: *goal, name: T Army, stage: 5, goals: [{gather: {count: 2, class: Soldier}}]}
  - {<<: *goal, name: T Muster, stage: 6, goals: [{gather: {count: 2, terrain: forest}}]}
  - {<<: *goal, name: T Works, stage: 7, goals: [{build: {count: 2}}]}
  - {<<: *goal, name: T Windmill, stage: 8, goals: [{build: {card: t-mill}}]}
  - {<<: *goal, name: T Bring, stage: 9, goals: [{carry: {card: t-relic, home: true}}]}
  - {<<: *goal, name: T Hunt, stage: 10, goals: [{win_duels: {count: 2, against: {class: Peon}}}]}
  - {<<: *goal, name: T Fight, stage: 11, goals: [{win_duels: {count: 1}}]}
  - {<<: *goal, name: T Take, stage: 12, goals: [{capture: 1}]}
  - {<<: *goal, name: T Take Again, stage: 13, goals: [{capture: 1}]}
  - {<<: *goal, name: T Tithe, stage: 14, goals: [{control: {location: t-hill}}, {pay: 5}]}
  - {<<: *goal, name: T Crown, stage: 15, goals: [{build: {card: t-palace}}]}
  - {<<: *goal, name: T Champion, stage: 16, goals: [{gather: {card: t-hero}}]}
  - {<<: *goal, name: T Siege, stage: 17, goals: [{hold: {location: t-hill}}, {pay: 5}]}
  - {<<: *goal, name: T Arm, stage: 18, goals: [{carry: {card: t-sword}}]}
  - {<<: *goal, name: T Last, stage: 19, goals: [{capture: 9}]}
scenarios:
  - name: Control counts your locations of that terrain
    covers: [control]
    position:
      step: status
      p1: {quest: t-forests}
      p2: {quest: t-forests}
      locations: {t-wood: {p1: [t-pawn]}, t-grove: {p1: [t-pawn]}, t-town: {p2: [t-pawn]}, t-farm: {p2: [t-pawn]}}
    steps:
      - do: done
      - expect: {p1: {quests: [t-named]}, p2: {quests: [t-forests]}}

  - name: Control of a named location, or of your starting one
    covers: [control, four players]
    position:
      step: status
      p1: {quest: t-named}
      p2: {quest: t-named}
      p3: {quest: t-home, home: t-town}
      p4: {quest: t-home, home: t-farm}
      locations: {t-hill: {p1: [t-pawn]}, t-farm: {p2: [t-pawn]}, t-town: {p3: [t-pawn]}, t-camp: {p4: [t-pawn]}}
    steps:
      - do: done
      - expect: {p1: {quests: [t-home]}, p2: {quests: [t-named]}, p3: {quests: [t-hold]}, p4: {quests: [t-home]}}

  - name: Holding counts the starts of your own turns
    covers: [hold]
    position: {step: draw, p1: {quest: t-hold}, locations: {t-hill: {p1: [t-pawn]}, t-camp: {p2: [t-pawn]}}}
    steps:
      - until: {round: 2, step: draw}
      - expect: {p1: {quests: [t-hold]}}
      - until: {step: move-items}
      - expect: {p1: {quests: [t-army]}}

  - name: A turn without the location starts the count again
    covers: [hold]
    position: {step: draw, p1: {quest: t-hold}, locations: {t-hill: {p1: [t-pawn]}, t-town: {p1: [t-giant]}, t-camp: {p2: [t-pawn]}}}
    steps:
      - until: {step: move}
      - do: [move t-pawn, to t-town]
      - until: {round: 2, step: move}
      - do: [move t-pawn, to t-hill]
      - until: {round: 3, step: move}
      - expect: {p1: {quests: [t-hold]}}
      - until: {round: 4, step: move}
      - expect: {p1: {quests: [t-army]}}

  - name: What was held must still be yours when the rest is met
    covers: [hold, pay]
    position: {step: draw, p1: {quest: t-siege}, locations: {t-hill: {p1: [t-pawn]}, t-town: {p1: [t-guard]}, t-camp: {p2: [t-pawn]}}}
    cards:
      - {type: location, name: T Town, terrain: city, income: 3, army: 3, abilities: [{when: round_end, do: [{gain: 9}]}]}
    steps:
      - until: {step: move}
      - do: [move t-pawn, to t-town]
      - until: {round: 2}
      - expect: {p1: {gold: 12, quests: [t-siege]}}

  - name: Gathering counts your face-up characters of that kind, wherever they are
    covers: [gather]
    position:
      step: status
      p1: {quest: t-army}
      p2: {quest: t-army}
      locations: {t-town: {p1: [t-guard]}, t-farm: {p1: [t-guard], p2: [t-guard]}, t-camp: {p2: [t-pawn, t-guard@3]}}
    steps:
      - do: done
      - expect: {p1: {quests: [t-muster]}, p2: {quests: [t-army]}}

  - name: Gathering at a place needs them together
    covers: [gather]
    position: {step: status, p1: {quest: t-muster, gold: 1}, locations: {t-wood: {p1: [t-pawn]}, t-grove: {p1: [t-guard]}, t-camp: {p2: [t-pawn]}}}
    steps:
      - until: {round: 2, step: move}
      - expect: {p1: {quests: [t-muster]}}
      - do: [move t-pawn, to t-grove, done]
      - expect: {p1: {quests: [t-works]}}

  - name: Gathering at a place needs control of it
    covers: [gather]
    position: {step: status, p1: {quest: t-muster}, locations: {t-wood: {p1: [t-pawn, t-pawn], p2: [t-pawn]}}}
    steps:
      - do: done
      - expect: {p1: {quests: [t-muster]}}

  - name: Building counts finished structures that you hold, captured ones too
    covers: [build]
    position:
      step: status
      p1: {quest: t-works}
      p2: {quest: t-works}
      locations:
        t-town: {p1: [t-pawn], structure: {card: t-wall, owner: p1}}
        t-farm: {p1: [t-pawn], structure: {card: t-wall, owner: p2, holder: p1}}
        t-camp: {p2: [t-pawn], structure: {card: t-wall, owner: p2}}
        t-hill: {p2: [t-pawn], structure: {card: t-wall, owner: p2, stake: 4}}
        t-wood: {structure: {card: t-wall, owner: p2}}
    steps:
      - do: done
      - expect: {p1: {quests: [t-windmill]}, p2: {quests: [t-works]}}

  - name: A named structure counts in the End of Turn that finishes it, and no other will do
    covers: [build, End of Turn phase]
    position:
      step: construction
      p1: {quest: t-windmill}
      p2: {quest: t-windmill}
      locations:
        t-town: {p1: [t-pawn], structure: {card: t-mill, owner: p1, stake: 3, progress: 1}}
        t-camp: {p2: [t-pawn], structure: {card: t-wall, owner: p2}}
    steps:
      - do: [done, done]
      - expect: {p1: {quests: [t-bring]}, p2: {quests: [t-windmill]}}

  - name: Carrying needs that item on a character at that place
    covers: [carry]
    position:
      step: reveal-location
      p1: {quest: t-bring, home: t-town, gold: 9, backpack: [t-relic up]}
      locations: {t-town: {p1: [t-guard+t-helm]}, t-farm: {p1: [t-pawn]}, t-camp: {p2: [t-pawn]}}
    steps:
      - do: [done, equip t-relic t-pawn]
      - until: {round: 2, step: move}
      - expect: {p1: {quests: [t-bring], gold: 14}}
      - do: [move t-pawn, to t-town, done]
      - expect: {p1: {quests: [t-hunt], gold: 13}}

  - name: Carrying without a place counts anywhere, but only for your own characters
    covers: [carry]
    position: {step: status, p1: {quest: t-arm}, p2: {quest: t-arm}, locations: {t-town: {p1: [t-guard], p2: [t-guard+t-sword]}}}
    steps:
      - do: done
      - expect: {p1: {quests: [t-arm]}, p2: {quests: [t-last]}}

  - name: Only wins against that kind count
    covers: [win_duels]
    position:
      step: battle
      p1: {quest: t-hunt}
      locations: {t-town: {p1: [t-giant, t-giant], p2: [t-pawn, t-guard]}}
    steps:
      - dice: [0, 0]
      - do: [battle t-town, attack t-giant t-pawn]
      - until: {step: discard}
      - expect: {p1: {quests: [t-hunt]}}

  - name: Wins in defence count too, but not toward a card revealed later
    covers: [win_duels]
    position:
      step: battle
      p2: {quest: t-hunt}
      locations: {t-town: {p1: [t-pawn, t-pawn], p2: [t-giant, t-giant]}, t-camp: {p1: [t-guard]}}
    steps:
      - dice: [1, 1]
      - do: [battle t-town, attack t-pawn t-giant]
      - until: {turn: p2}
      - expect: {p2: {quests: [t-fight]}}

  - name: A duel in which both die is no win
    covers: [win_duels]
    position: {step: battle, p1: {quest: t-fight}, locations: {t-town: {p1: [t-pawn], p2: [t-pawn]}}}
    steps:
      - dice: [4, 4]
      - until: {step: discard}
      - expect: {p1: {quests: [t-fight]}}

  - name: Taking a location that a rival has left is a capture, and counts for one card
    covers: [capture]
    position:
      step: status
      p1: {quest: t-take, gold: 1}
      locations: {t-town: {p1: [t-guard, t-pawn]}, t-wood: {status: p2}, t-camp: {p2: [t-guard]}}
    steps:
      - until: {round: 2, step: move}
      - do: [move t-pawn, to t-wood]
      - until: {turn: p2}
      - expect: {p1: {quests: [t-take-again]}}

  - name: Taking new land, or your own back, is no capture
    covers: [capture]
    position:
      step: status
      p1: {quest: t-take}
      locations: {t-town: {p1: [t-guard, t-pawn]}, t-farm: {status: uncontrolled, p1: [t-guard]}, t-wood: {status: p1}, t-camp: {p2: [t-guard]}}
    steps:
      - until: {round: 2, step: move}
      - do: [move t-pawn, to t-wood]
      - until: {turn: p2}
      - expect: {p1: {quests: [t-take]}, locations: {t-wood: {status: p1}}}

  - name: Gold is paid as soon as the other goals are met, and not before
    covers: [pay]
    position: {step: status, p1: {quest: t-tithe, gold: 5}, p2: {quest: t-tithe, gold: 9}, locations: {t-hill: {p1: [t-pawn]}}}
    steps:
      - do: done
      - expect: {p1: {quests: [t-crown], gold: 0}, p2: {quests: [t-tithe], gold: 9}}

  - name: Without enough gold the card waits
    covers: [pay]
    position: {step: status, p1: {quest: t-tithe, gold: 4}, locations: {t-hill: {p1: [t-pawn]}}}
    steps:
      - do: done
      - expect: {p1: {quests: [t-tithe], gold: 4}}

  - name: When a rival has claimed your legendary, any card of its type stands in, for the legendary's price
    covers: [Quests, stand-ins, mirror]
    position:
      step: status
      p1: {quest: t-crown, gold: 7}
      p2: {quest: t-crown, gold: 7}
      locations:
        t-town: {p1: [t-pawn], structure: {card: t-wall, owner: p1}}
        t-camp: {p2: [t-pawn], structure: {card: t-palace, owner: p2}}
    steps:
      - do: done
      - expect: {p1: {quests: [t-champion], gold: 1}, p2: {quests: [t-champion], gold: 7}}

  - name: No stand-in counts for a legendary that no rival has claimed
    covers: [Quests, stand-ins]
    position:
      step: status
      p1: {quest: t-champion, gold: 6, removed: [t-hero]}
      p2: {quest: t-champion, gold: 6, deck: [t-hero]}
      locations: {t-town: {p1: [t-pawn]}, t-camp: {p2: [t-pawn]}}
    steps:
      - do: done
      - expect: {p1: {quests: [t-champion], gold: 6}, p2: {quests: [t-champion], gold: 6}}

  - name: A stand-in counts for an item that a rival played and lost, if you can pay
    covers: [Quests, stand-ins]
    position:
      step: status
      claimed: [t-relic]
      p1: {quest: t-bring, home: t-town, gold: 4}
      p2: {quest: t-bring, home: t-camp, gold: 3}
      locations: {t-town: {p1: [t-pawn+t-helm]}, t-camp: {p2: [t-pawn+t-helm]}}
    steps:
      - do: done
      - expect: {p1: {quests: [t-hunt], gold: 0}, p2: {quests: [t-bring], gold: 3}}

  - name: Holding a number of locations does not need the same ones each turn
    covers: [hold]
    cards:
      - {<<: *goal, name: T Hold, stage: 4, goals: [{hold: {count: 1, turns: 2}}]}
    position: {step: draw, p1: {quest: t-hold}, locations: {t-hill: {p1: [t-pawn]}, t-wood: {}, t-camp: {p2: [t-pawn]}}}
    steps:
      - until: {step: move}
      - do: [move t-pawn, to t-wood]
      - expect: {p1: {quests: [t-hold]}}
      - until: {round: 2, step: move}
      - expect: {p1: {quests: [t-army]}, locations: {t-hill: {status: uncontrolled}}}

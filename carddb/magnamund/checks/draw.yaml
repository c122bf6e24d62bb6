options: {hand_limit: 3}
cards:
  - {type: character, name: T Hireling, class: Peon, alignment: good, price: 2, cs: 10, ep: 10, ante: 1, heraldry: kai,
     abilities: [{upkeep: 2}]}
  - {type: item, name: T Hawk, price: 1, use: equip, abilities: [{upkeep: 1}]}
scenarios:
  - name: Each controlled location gives one card and its income, and a contested one gives nothing
    covers: [Draw phase, Who controls a location]
    position:
      step: draw
      p1: {gold: 1, deck: [t-pawn, t-sword, t-giant]}
      p2: {deck: [t-pawn]}
      locations:
        t-town: {p1: [t-guard]}
        t-farm: {p1: [t-guard]}
        t-wood: {p1: [t-guard], p2: [t-guard]}
        t-camp: {p2: [t-guard]}
        t-hill: {}
    steps:
      - until: {step: move-items}
      - expect:
          p1: {hand: [t-pawn, t-sword], gold: 6, hand_limit: 5, army_limit: 5}
          p2: {hand: [], gold: 0, hand_limit: 4, army_limit: 4}

  - name: A location that has become contested draws no card for its old controller
    covers: [Draw phase, Who controls a location]
    position:
      step: status
      turn: p2
      p1: {deck: [t-pawn, t-pawn, t-pawn]}
      p2: {deck: [t-pawn, t-pawn, t-pawn]}
      locations: {t-town: {p1: [t-guard]}, t-farm: {status: p1, p1: [t-guard], p2: [t-pawn]}, t-camp: {p2: [t-guard]}}
    steps:
      - until: {round: 2, step: move-items}
      - expect: {locations: {t-farm: {status: contested}}, p1: {hand: [t-pawn], gold: 3, hand_limit: 4, army_limit: 3}}

  - name: A lasting battle draws no card for the invader either
    covers: [Draw phase, Who controls a location]
    position:
      step: status
      p2: {deck: [t-pawn, t-pawn, t-pawn]}
      locations: {t-town: {p1: [t-guard]}, t-farm: {status: p1, p1: [t-guard], p2: [t-pawn]}, t-camp: {p2: [t-guard]}}
    steps:
      - until: {turn: p2, step: move-items}
      - expect: {p2: {hand: [t-pawn], gold: 1}}

  - name: A player without land draws nothing and earns nothing
    covers: [Draw phase]
    position: {step: draw, p1: {deck: [t-pawn]}}
    steps:
      - until: {step: move-items}
      - expect: {p1: {hand: [], gold: 0, hand_limit: 3, army_limit: 0}}

  - name: The discard pile becomes the deck when a card must be drawn from an empty one
    covers: [Draw phase]
    position:
      step: draw
      p1: {deck: [t-sword], discard: [t-pawn, t-pawn]}
      locations: {t-town: {p1: [t-guard]}, t-farm: {p1: [t-guard]}}
    steps:
      - until: {step: income}
      - expect: {p1: {hand: [t-sword, t-pawn], deck: [t-pawn], discard: []}}

  - name: With deck and discard pile both empty, nothing is drawn and nothing is lost
    covers: [Draw phase]
    position: {step: draw, locations: {t-town: {p1: [t-guard]}}}
    steps:
      - until: {turn: p2}
      - expect: {p1: {hand: [], out: false}}

  - name: A pouch holds any amount
    covers: [Draw phase]
    position: {step: income, p1: {gold: 99}, locations: {t-town: {p1: [t-guard]}}}
    steps:
      - do: done
      - expect: {p1: {gold: 102}}

  - name: One location is revealed each turn, uncontrolled, until there are none
    covers: [Draw phase]
    position:
      step: reveal-location
      location_deck: [t-wood, t-hill]
      locations: {t-town: {p1: [t-guard]}, t-camp: {p2: [t-guard]}}
    steps:
      - do: done
      - expect: {location_deck: [t-hill], locations: {t-wood: {status: uncontrolled}}}
      - until: {round: 2, step: move-items}
      - expect: {in_play: [t-town, t-camp, t-wood, t-hill], location_deck: []}

  - name: Upkeep is paid after income, once, and the owner chooses what goes unpaid
    covers: [Draw phase, upkeep]
    position: {step: draw, locations: {t-town: {p1: [t-hireling, t-hireling+t-sword]}}}
    steps:
      - until: {step: upkeep}
      - refuse: done
      - do: pay t-hireling
      - refuse: [pay, done]
      - do: [dismiss t-hireling#2, done]
      - expect: {p1: {gold: 1, discard: [t-hireling, t-sword]}, locations: {t-town: {p1: [t-hireling]}}}

  - name: Upkeep can be paid with exactly the gold in hand
    covers: [Draw phase, upkeep]
    position: {step: upkeep, p1: {gold: 2}, locations: {t-town: {p1: [t-hireling]}}}
    steps:
      - do: [pay t-hireling, done]
      - expect: {p1: {gold: 0, discard: []}, locations: {t-town: {p1: [t-hireling]}}}

  - name: Upkeep may be declined with gold to spare
    covers: [Draw phase]
    position: {step: upkeep, p1: {gold: 9}, locations: {t-town: {p1: [t-guard+t-hawk]}}}
    steps:
      - do: dismiss t-hawk
      - expect: {p1: {gold: 9, discard: [t-hawk]}, locations: {t-town: {p1: [t-guard]}}}

  - name: No upkeep is due for a rival's card, a face-down one or one in the backpack
    covers: [Draw phase]
    position:
      step: upkeep
      p1: {gold: 9, backpack: [t-hawk up]}
      locations: {t-town: {p1: [t-hireling@2]}, t-camp: {p2: [t-hireling]}}
    steps:
      - refuse: [pay, dismiss]

  - name: The discard pile is shuffled first, so its lone Giant is no longer on top
    covers: [Draw phase]
    position:
      step: draw
      p1:
        discard: [t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn,
                  t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-giant]
      locations: {t-town: {p1: [t-guard]}}
    steps:
      - do: done
      - expect: {p1: {hand: [t-pawn]}}

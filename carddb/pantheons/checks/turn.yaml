options: {goal: 20, opening_hand: 2, draw: 2, hand_limit: 3, power_per_turn: 1, seat_power: [0, 2, 3], seat_cards: [], round_cap: 9}
scenarios:
  - name: Each god pays for a first city, later seats start richer, and then all draw
    covers: [Setting up]
    position:
      step: set-up
      p1: {god: t-god, deck: [t-north, t-south, t-levy, t-levy, t-levy, t-levy]}
      p2: {god: t-god, deck: [t-north, t-levy, t-levy, t-levy]}
      p3: {god: t-god, deck: [t-hamlet]}
    steps:
      - expect: {step: found, p1: {power: 10, hand: []}, p2: {power: 12}, p3: {power: 13}}
      - refuse: [done, found t-levy]
      - do: [found t-south, found t-north, found t-hamlet]
      - expect: {step: upkeep, turn: p1, p1: {power: 7, influence: 2, hand_size: 2}, p2: {power: 9, hand: [t-levy, t-levy]}}

  - name: Later seats draw more cards at the start
    covers: [Setting up]
    options: {seat_cards: [0, 2]}
    position:
      step: set-up
      p1: {god: t-god, deck: [t-north, t-levy, t-levy, t-levy, t-levy, t-levy]}
      p2: {god: t-god, deck: [t-north, t-levy, t-levy, t-levy, t-levy, t-levy]}
    steps:
      - do: [found t-north, found t-north]
      - expect: {step: upkeep, p1: {hand_size: 2}, p2: {hand_size: 4}}

  - name: The deck is shuffled before a first city can draw from it
    covers: [Setting up]
    options: {opening_hand: 0}
    cards:
      - {type: city, name: T School, region: North, influence: 1, power: 0, catchment: 1, multiplier: 1,
         abilities: [{when: played, do: [{draw: 1}]}]}
    position:
      step: set-up
      p1:
        deck: [t-levy, t-school, t-host, t-host, t-host, t-host, t-host, t-host, t-host, t-host, t-host, t-host]
    steps:
      - do: found t-school
      - expect: {p1: {hand: [t-host]}}

  - name: A god that can pay for no city starts without one
    covers: [Setting up]
    position:
      step: set-up
      p1: {power: 2, deck: [t-north]}
    steps:
      - refuse: found t-north
      - do: [done, done]
      - expect: {p1: {cities: {}, hand: [t-north]}}

  - name: The first city takes terrain in the first turn
    covers: [Setting up, Playing cities and terrain]
    position:
      step: set-up
      p1: {power: 3, deck: [t-north, t-field]}
    steps:
      - until: {step: build}
      - do: [play t-field, at t-north]

  - name: A turn readies its own player's cards, gives power, and draws after upkeep
    covers: [The turn]
    position:
      step: ready
      p1: {deck: [t-levy, t-host, t-clan], cities: {t-north: {exploited: true}}, field: [t-beast exploited]}
      p2: {field: [t-beast exploited]}
    steps:
      - expect: {step: upkeep, p1: {power: 1, hand: [], cities: {t-north: {exploited: false}}, units: {t-beast: {exploited: false}}}}
      - expect: {p2: {power: 0, units: {t-beast: {exploited: true}}}}
      - do: done
      - expect: {step: build, p1: {hand: [t-levy, t-host], deck: [t-clan]}}
      - do: done
      - expect: {step: attack}
      - do: [done, done]
      - expect: {turn: p2, round: 1}

  - name: An empty deck is made anew from the discard pile
    covers: [The turn]
    position:
      step: draw
      p1: {deck: [t-levy], discard: [t-host, t-host]}
    steps:
      - expect: {p1: {hand: [t-levy, t-host], deck: [t-host], discard: []}}

  - name: A hand is cut to its limit, and no further
    covers: [The turn]
    position:
      step: discard
      p1: {hand: [t-levy, t-levy, t-host, t-clan]}
    steps:
      - refuse: done
      - do: discard t-levy
      - refuse: discard
      - expect: {p1: {discard: [t-levy], hand_size: 3}}

  - name: Four players take turns in order
    covers: [The turn]
    position:
      step: discard
      turn: p3
      p4: {}
    steps:
      - do: done
      - expect: {turn: p4, round: 1}
      - until: {turn: p1}
      - expect: {round: 2}

  - name: Twenty influence wins at once, and nineteen does not
    covers: [Winning]
    position:
      step: build
      p1: {power: 1, pool: {money: 1}, hand: [t-crown, t-shrine], cities: {t-empire: {}}}
    steps:
      - do: play t-crown
      - expect: {ending: none, p1: {influence: 19}}
      - do: play t-shrine
      - expect: {step: over, ending: influence, winners: [p1]}

  - name: Influence is not saved up, and a god with nothing plays on
    covers: [Winning]
    position:
      step: ready
      p1: {cities: {t-empire: {}}}
    steps:
      - until: {round: 3, turn: p2}
      - expect: {ending: none, p1: {influence: 18}, p2: {influence: 0}}

  - name: The round cap is a draw, once everyone has had the last turn
    covers: [Winning]
    position:
      step: discard
      round: 9
      p1: {cities: {t-empire: {}}}
    steps:
      - do: done
      - expect: {turn: p2}
      - until: {step: over}
      - expect: {ending: round_cap, winners: [], round: 9}

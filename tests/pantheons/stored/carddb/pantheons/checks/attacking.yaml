options: {draw: 0, hand_limit: 7, sack_divisor: 2}
scenarios:
  - name: A new army attacks its own region at once, and no other
    covers: [Targets and reach]
    position:
      step: build
      p1: {pool: {provisions: 2}, hand: [t-host], cities: {t-north: {}}}
      p2: {cities: {t-hamlet: {}, t-south: {}}, locations: [t-shrine]}
    steps:
      - do: [play t-host, at t-north, done]
      - refuse: attack t-south
      - do: attack t-hamlet
      - expect: {step: muster}
      - refuse: done
      - do: [send t-host, done, done, done]
      - expect: {step: attack, p1: {units: {t-host: {at: field, exploited: true, marching: true}}}}
      - refuse: attack t-shrine

  - name: A patrol attacks units in the field, but not garrisons, passengers, ships or places
    covers: [Targets and reach]
    position:
      step: attack
      p1: {field: [t-host]}
      p2: {cities: {t-north: {garrison: [t-clan]}}, field: [t-beast, t-boat, t-levy aboard]}
    steps:
      - refuse: [attack t-clan, attack t-levy, attack t-boat, attack t-north]
      - do: attack t-beast

  - name: A unit that has only just taken the field attacks nobody
    covers: [Targets and reach]
    position:
      step: build
      p1: {cities: {t-north: {garrison: [t-beast, t-hero]}}}
      p2: {field: [t-levy]}
    steps:
      - do: [patrol t-beast, done]
      - refuse: attack

  - name: An island is attacked from afar only by ship, with the passengers
    covers: [Targets and reach, Ships]
    position:
      step: attack
      p1: {field: [t-host marching, t-boat marching, t-clan marching aboard]}
      p2: {cities: {t-reef: {}, t-north: {}}}
    steps:
      - do: attack t-reef
      - refuse: [send t-host, send t-clan]
      - do: [send t-boat, done]
      - expect: {battle: {attackers: [t-boat, t-clan], attack: 4}}

  - name: An island's garrison attacks its own region without a ship
    covers: [Targets and reach]
    position:
      step: attack
      p1: {cities: {t-reef: {garrison: [t-beast]}}}
      p2: {locations: [t-wonder]}
    steps:
      - do: attack t-wonder

  - name: A ship attacks ports and ships, but nothing inland
    covers: [Targets and reach]
    position:
      step: attack
      p1: {field: [t-ark marching]}
      p2: {cities: {t-north: {}, t-port: {}}, field: [t-levy, t-boat]}
    steps:
      - refuse: [attack t-north, attack t-levy]
      - do: attack t-port

  - name: A sunk ship takes its passengers down
    covers: [Ships, Battle]
    position:
      step: attack
      p1: {field: [t-ark, t-ark]}
      p2: {field: [t-boat, t-beast aboard]}
    steps:
      - do: [attack t-boat, send t-ark, "send t-ark#2", done]
      - expect: {battle: {attack: 6, defence: 5}}
      - do: [done, done, wound t-boat]
      - expect: {p2: {discard: [t-boat, t-beast]}}

  - name: Interceptors are exploited and fight in the city's place, and the attack goes no further
    covers: [Interception]
    position:
      step: attack
      p1: {field: [t-host marching]}
      p2: {cities: {t-north: {garrison: [t-beast]}}, field: [t-clan, t-levy exploited, t-boat, t-hero aboard]}
    steps:
      - do: [attack t-north, send t-host, done]
      - expect: {step: intercept, deciding: p2}
      - refuse: [intercept t-beast, intercept t-levy, intercept t-hero]
      - do: [intercept t-clan, done]
      - expect: {battle: {defenders: [t-clan], defence: 3}}
      - until: {step: discard}
      - expect: {p2: {influence: 3, units: {t-clan: {damage: 2, exploited: true}, t-beast: {damage: 0}}}}

  - name: A ship intercepts with its passengers, and the target cannot intercept
    covers: [Interception]
    position:
      step: attack
      p1: {field: [t-host]}
      p2: {field: [t-levy, t-boat, t-hero aboard]}
    steps:
      - do: [attack t-levy, send t-host, done]
      - refuse: intercept t-levy
      - do: [intercept t-boat, done]
      - expect: {battle: {defenders: [t-boat, t-hero], defence: 4}, p2: {units: {t-hero: {exploited: true}}}}

  - name: If nobody intercepts, that city's whole garrison and its leader defend
    covers: [Interception, Battle]
    position:
      step: attack
      p1: {field: [t-host marching]}
      p2:
        cities: {t-north: {leader: t-captain, garrison: [t-levy exploited, t-clan 1]}, t-south: {garrison: [t-host]}}
        field: [t-beast]
    steps:
      - do: [attack t-north, send t-host, done, done]
      - expect: {battle: {attack: 5, defence: 6}}
      - until: {step: discard}
      - expect: {p1: {units: {t-host: {damage: 1}}}, p2: {influence: 4, units: {t-clan: {damage: 1, exploited: false}}}}

  - name: A tie does nothing
    covers: [Battle]
    position:
      step: attack
      p1: {field: [t-host marching]}
      p2: {cities: {t-north: {garrison: [t-host]}}}
    steps:
      - do: [attack t-north, send t-host]
      - until: {step: discard}
      - expect: {p1: {units: {t-host: {damage: 0}}}, p2: {influence: 2, units: {t-host: {damage: 0}}}}

  - name: The loser shares out the difference
    covers: [Battle]
    position:
      step: attack
      p1: {field: [t-levy marching, t-beast marching]}
      p2: {cities: {t-north: {garrison: [t-host, t-beast]}}}
    steps:
      - do: [attack t-north, send t-levy, send t-beast, done, done, done]
      - expect: {step: losses, deciding: p1}
      - do: [wound t-beast, wound t-levy, wound t-levy]
      - expect: {step: attack, p1: {discard: [t-levy], units: {t-beast: {damage: 1}}}}

  - name: The sides take turns at battle cards until both pass, and a ready city pays
    covers: [Battle, battle, rally]
    position:
      step: attack
      p1: {power: 3, powers: [t-wrath, t-miracle], hand: [t-omen, t-hamlet], field: [t-levy]}
      p2: {hand: [t-charge, t-charge], cities: {t-south: {terrains: [t-field]}}, field: [t-levy]}
      p3: {pool: {provisions: 1}, hand: [t-charge]}
    steps:
      - do: [attack t-levy, send t-levy, done]
      - expect: {step: battle, deciding: p1}
      - refuse: [play, invoke t-miracle]
      - do: [done, play t-charge]
      - expect: {deciding: p1, battle: {attack: 2, defence: 4}}
      - do: [invoke t-wrath, play t-charge, done]
      - expect: {deciding: p2, battle: {attack: 5, defence: 6}}
      - do: done
      - expect: {step: attack, p1: {units: {t-levy: {damage: 1}}}}
      - until: {turn: p2}
      - expect: {p2: {resources: 0, discard: [t-charge, t-charge]}}

  - name: A sacked city goes with its terrain and leader, for half its cost
    covers: [Sacking]
    position:
      step: attack
      p1: {field: [t-host marching]}
      p2: {cities: {t-south: {terrains: [t-field], leader: t-captain, garrison: [t-levy]}}}
    steps:
      - do: [attack t-south, send t-host]
      - until: {step: discard}
      - expect: {p1: {power: 2}, p2: {influence: 0, discard: [t-south, t-field, t-captain], units: {t-levy: {at: field, damage: 1}}}}

  - name: Two rivals' copies of a city stand and fall apart
    covers: [Sacking, Building]
    position:
      step: attack
      p1: {field: [t-host marching]}
      p2: {cities: {t-north: {}}}
      p3: {cities: {t-north: {}}}
    steps:
      - do: ["attack t-north#2", send t-host]
      - until: {step: discard}
      - expect: {p1: {power: 1}, p2: {influence: 2}, p3: {influence: 0}}

  - name: A location's defence is its garrison, and takes no damage
    covers: [Sacking, Voyages]
    position:
      step: attack
      p1: {field: [t-levy marching, t-beast marching]}
      p2: {locations: [t-tower]}
    steps:
      - do: [attack t-tower, send t-levy, done, done, done]
      - expect: {p1: {units: {t-levy: {damage: 1}}}, p2: {influence: 3}}
      - do: [attack t-tower, send t-beast, done]
      - expect: {battle: {attack: 4, defence: 3}}
      - until: {step: discard}
      - expect: {p1: {power: 1}, p2: {discard: [t-tower]}}

  - name: A unit that has just moved into a garrison does not attack from it
    covers: [Targets and reach]
    position:
      step: build
      p1: {cities: {t-north: {garrison: [t-hero]}}, field: [t-beast]}
      p2: {cities: {t-hamlet: {}}}
    steps:
      - do: [garrison t-beast, at t-north, done, attack t-hamlet]
      - refuse: send t-beast
      - do: send t-hero

  - name: Damage left over is lost, and reaches neither the target nor its garrison
    covers: [Battle, Interception]
    position:
      step: attack
      p1: {field: [t-host marching]}
      p2: {cities: {t-north: {garrison: [t-clan]}}, field: [t-levy]}
    steps:
      - do: [attack t-north, send t-host, done, intercept t-levy]
      - until: {step: discard}
      - expect: {p2: {influence: 2, discard: [t-levy], units: {t-clan: {damage: 0}}}}

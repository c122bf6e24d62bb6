# The worked example of the authors' outline, and the rulebook's battle.
options: {power_per_turn: 1, draw: 0, hand_limit: 7, terrains_per_turn: 1, sack_divisor: 2}
cards:
  - {type: city, name: T Furthest, region: North, influence: 1, power: 1, catchment: 2, multiplier: 1}
  - {type: army, name: T Four, combat: 4, cost: {money: 1}}
scenarios:
  - name: A city, a field and a wood build one army for the garrison, then one whose patrol takes all that they yield
    covers: [Resources, Upkeep, Playing cities and terrain]
    position:
      step: build
      p1: {power: 1, hand: [t-furthest, t-field, t-wood, t-levy, t-levy, t-levy]}
    steps:
      - do: play t-furthest
      - expect: {p1: {power: 0, influence: 1}}
      - until: {round: 2, step: build}
      - do: [play t-field, at t-furthest]
      - until: {round: 3, step: build}
      - do: [play t-wood, at t-furthest, exploit t-furthest]
      - expect: {p1: {pool: {provisions: 1, materials: 1}}}
      - do: [play t-levy, at t-furthest]
      - until: {round: 4, step: build}
      - expect: {p1: {cities: {t-furthest: {garrison: [t-levy], exploited: false}}}}
      - do: [play t-levy, at t-furthest, "patrol t-levy#2"]
      - until: {round: 5, step: upkeep}
      - do: ["pay t-levy#2", done]
      - expect: {step: build, p1: {field: [t-levy], resources: 0, cities: {t-furthest: {exploited: true}}}}
      - refuse: play t-levy

  - name: Sacking that city gains no power
    covers: [Sacking]
    position:
      step: attack
      p1: {field: [t-levy marching]}
      p2: {cities: {t-furthest: {}}}
    steps:
      - do: [attack t-furthest, send t-levy]
      - until: {step: discard}
      - expect: {p1: {power: 0}, p2: {influence: 0, discard: [t-furthest]}}

  - name: Five against a wounded four sacks the city, and the army falls back
    covers: [Sacking, Battle]
    position:
      step: attack
      p1: {field: [t-clan marching, t-levy marching]}
      p2: {cities: {t-north: {garrison: [t-four 1]}}}
    steps:
      - do: [attack t-north, send t-clan, send t-levy, done]
      - expect: {battle: {attack: 5, defence: 3}}
      - until: {step: discard}
      - expect: {p1: {power: 1}, p2: {discard: [t-north], units: {t-four: {at: field, damage: 3}}}}

options: {draw: 0, hand_limit: 7, power_per_turn: 0}
cards:
  - {type: event, name: T Gift, abilities: [{act: [{gain: {money: 2, magic: 1}}, {power: 2}, {draw: 2}]}]}
  - {type: event, name: T Harvest, abilities: [{act: [{harvest: provisions}]}]}
  - {type: event, name: T Doubt, abilities: [{act: [{drain: 2}]}]}
  - {type: event, name: T Survey, abilities: [{act: [{seek: {type: city}}]}]}
  - {type: event, name: T Rebirth, abilities: [{act: [{recover: {type: army}}]}]}
  - {type: event, name: T Storm, abilities: [{act: [{damage: {type: unit, in: field, each: true, amount: 2}}]}]}
  - {type: event, name: T Plot, abilities: [{act: [{destroy: {type: unit, in: garrison, up_to: 3}}]}]}
  - {type: event, name: T Blight, abilities: [{act: [{destroy: {type: terrain}}]}]}
  - {type: event, name: T Sleep, abilities: [{act: [{exhaust: {type: unit}}]}]}
  - {type: event, name: T Balm, abilities: [{act: [{heal: {type: army}}]}]}
  - {type: event, name: T Haste, abilities: [{act: [{march: {type: army}}]}]}
  - {type: event, name: T Truce, abilities: [{battle: [{call_off: true}]}]}
  - {type: event, name: T Volley, abilities: [{battle: [{damage: {type: unit, in: battle, amount: 2}}]}]}
scenarios:
  - name: Resources, power and cards are gained
    covers: [gain, power, draw]
    position:
      step: build
      p1: {hand: [t-gift], deck: [t-levy, t-host, t-clan]}
    steps:
      - do: play t-gift
      - expect: {p1: {pool: {money: 2, magic: 1}, power: 2, hand: [t-levy, t-host]}}

  - name: A harvest counts your terrains, without the multiplier
    covers: [harvest]
    position:
      step: build
      p1: {hand: [t-harvest], cities: {t-south: {terrains: [t-mine, t-wood]}}}
      p2: {cities: {t-north: {terrains: [t-field]}}}
    steps:
      - do: play t-harvest
      - expect: {p1: {pool: {provisions: 2}, resources: 2}}

  - name: Each rival is drained, but not below nothing
    covers: [drain]
    position:
      step: build
      p1: {power: 3, hand: [t-doubt]}
      p2: {power: 3}
      p3: {power: 1}
    steps:
      - do: play t-doubt
      - expect: {p1: {power: 3}, p2: {power: 1}, p3: {power: 0}}

  - name: Seeking takes a fitting card from the deck
    covers: [seek]
    position:
      step: build
      p1: {hand: [t-survey], deck: [t-levy, t-north], discard: [t-south]}
    steps:
      - do: play t-survey
      - expect: {step: take}
      - refuse: [take t-levy, take t-south]
      - do: take t-north
      - expect: {p1: {hand: [t-north], deck: [t-levy]}}

  - name: Recovering needs a fitting card in the discard pile
    covers: [recover, Events and Powers]
    position:
      step: build
      p1: {hand: [t-rebirth, t-rebirth], discard: [t-levy, t-north]}
    steps:
      - do: [play t-rebirth, take t-levy]
      - expect: {p1: {hand: [t-rebirth, t-levy], discard: [t-north]}}
      - refuse: play t-rebirth

  - name: Damage to each enemy in the field spares garrisons and your own
    covers: [damage, each, in]
    position:
      step: build
      p1: {hand: [t-storm], field: [t-levy]}
      p2: {cities: {t-north: {garrison: [t-clan]}}, field: [t-host, t-boat, t-beast aboard]}
      p3: {field: [t-levy]}
    steps:
      - do: play t-storm
      - expect: {p1: {field: [t-levy]}, p3: {discard: [t-levy]}}
      - expect: {p2: {discard: [t-boat, t-beast], units: {t-host: {damage: 2}, t-clan: {damage: 0}}}}

  - name: Destroying goes by the printed value, and a hero who leads is no unit
    covers: [destroy, up_to, in]
    position:
      step: build
      p1: {hand: [t-plot]}
      p2: {cities: {t-north: {leader: t-hero, garrison: [t-clan+t-captain, t-host 3]}}, field: [t-levy]}
    steps:
      - do: play t-plot
      - expect: {step: choose}
      - refuse: [choose t-host, choose t-levy, choose t-hero]
      - do: choose t-clan
      - expect: {p2: {discard: [t-clan, t-captain]}}

  - name: A destroyed terrain yields no more
    covers: [destroy]
    position:
      step: build
      p1: {hand: [t-blight]}
      p2: {cities: {t-south: {terrains: [t-field, t-wood]}}}
    steps:
      - do: [play t-blight, choose t-field]
      - until: {turn: p2, step: build}
      - do: exploit t-south
      - expect: {p2: {pool: {materials: 3}, resources: 3}}

  - name: An exploited patrol cannot intercept
    covers: [exhaust]
    position:
      step: build
      p1: {hand: [t-sleep], field: [t-levy marching]}
      p2: {cities: {t-north: {}}, field: [t-host]}
    steps:
      - do: [play t-sleep, choose t-host, done, attack t-north, send t-levy, done]
      - expect: {step: battle, battle: {defence: 0}}

  - name: Healing removes all damage from one of your own
    covers: [heal]
    position:
      step: build
      p1: {hand: [t-balm], field: [t-host 3, t-clan 1, t-beast 1]}
      p2: {field: [t-levy 1]}
    steps:
      - do: play t-balm
      - refuse: [choose t-beast, choose t-levy]
      - do: choose t-host
      - expect: {p1: {units: {t-host: {damage: 0}, t-clan: {damage: 1}}}}

  - name: A march takes a unit from its garrison to another region
    covers: [march]
    position:
      step: build
      p1: {pool: {provisions: 2}, hand: [t-haste], cities: {t-north: {garrison: [t-host]}}}
      p2: {cities: {t-south: {}}}
    steps:
      - do: [play t-haste, choose t-host, done, attack t-south, send t-host]

  - name: An attack that is called off has no result, and the attackers stay exploited
    covers: [call_off]
    position:
      step: attack
      p1: {power: 1, powers: [t-wrath], field: [t-host marching]}
      p2: {hand: [t-truce], cities: {t-north: {}}}
    steps:
      - do: [attack t-north, send t-host, done, done, play t-truce]
      - refuse: invoke
      - until: {step: attack}
      - expect: {p1: {units: {t-host: {exploited: true}}}, p2: {influence: 2}}

  - name: A battle whose attackers are all destroyed has no result
    covers: [damage, in, Battle]
    position:
      step: attack
      p1: {field: [t-levy marching, t-host]}
      p2: {hand: [t-volley], cities: {t-north: {}}}
    steps:
      - do: [attack t-north, send t-levy, done, done, play t-volley]
      - refuse: choose t-host
      - do: choose t-levy
      - until: {step: attack}
      - expect: {p1: {discard: [t-levy]}, p2: {influence: 2}}

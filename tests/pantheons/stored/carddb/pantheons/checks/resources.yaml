options: {draw: 0, hand_limit: 7}
cards:
  - {type: monster, name: T Glutton, combat: 4, power: 1, upkeep: {provisions: 1}}
  - {type: leader, name: T Priest, combat: 0, abilities: [{produce: {magic: 1}}]}
scenarios:
  - name: A city gives all its terrain times its multiplier, once, into one pool
    covers: [Resources]
    position:
      step: build
      p1: {cities: {t-south: {terrains: [t-field, t-wood]}, t-north: {terrains: [t-field, t-mine]}}}
    steps:
      - do: exploit t-south
      - expect: {p1: {pool: {provisions: 3, materials: 3}, resources: 6}}
      - refuse: exploit t-south
      - do: exploit t-north
      - expect: {p1: {pool: {provisions: 4, materials: 3, money: 1}}}
      - until: {turn: p2}
      - expect: {p1: {resources: 0, cities: {t-south: {exploited: true}}}}

  - name: Costs are paid in kind
    covers: [Resources]
    position:
      step: build
      p1: {pool: {provisions: 2, money: 5, magic: 5}, hand: [t-levy, t-host], cities: {t-north: {}}}
    steps:
      - refuse: play t-levy
      - do: [play t-host, at t-north]
      - expect: {p1: {resources: 10}}

  - name: Paying exploits only the cities that it needs
    covers: [Resources]
    position:
      step: build
      p1: {hand: [t-levy], cities: {t-north: {terrains: [t-mine]}, t-south: {terrains: [t-field]}, t-port: {terrains: [t-wood]}}}
    steps:
      - do: [play t-levy, at t-north]
      - expect: {p1: {pool: {provisions: 2}, cities: {t-north: {exploited: false}, t-south: {exploited: true}, t-port: {exploited: true}}}}

  - name: The multiplier leaves a leader's magic alone
    covers: [Resources, produce]
    position:
      step: ready
      p1: {cities: {t-south: {leader: t-priest, terrains: [t-field]}}}
    steps:
      - do: [done, exploit t-south]
      - expect: {p1: {pool: {provisions: 3, magic: 1}}}

  - name: Armies, ships and passengers in the field cost their price, and nothing else does
    covers: [Upkeep]
    position:
      step: upkeep
      p1:
        pool: {provisions: 5, materials: 5}
        cities: {t-port: {garrison: [t-host]}}
        field: [t-boat, t-levy aboard, t-beast, t-hero]
    steps:
      - refuse: [pay t-host, pay t-beast, pay t-hero]
      - do: [pay t-boat, pay t-levy]
      - refuse: pay t-levy
      - do: done
      - expect: {step: build, p1: {pool: {provisions: 4, materials: 3}, field: [t-boat, t-levy, t-beast, t-hero]}}

  - name: A monster pays the upkeep that it prints
    covers: [Upkeep]
    position:
      step: upkeep
      p1: {pool: {provisions: 1}, field: [t-glutton]}
    steps:
      - do: [pay t-glutton, done]
      - expect: {p1: {resources: 0, field: [t-glutton]}}

  - name: An unpaid unit goes to a garrison, and stays there for the turn
    covers: [Upkeep]
    position:
      step: upkeep
      p1: {pool: {provisions: 2}, cities: {t-north: {}, t-south: {}}, field: [t-host marching]}
      p2: {cities: {t-south: {}}}
    steps:
      - do: done
      - expect: {step: quarter}
      - do: at t-south
      - expect: {p1: {units: {t-host: {at: t-south, marching: false}}}}
      - refuse: [patrol, deploy]
      - do: done
      - refuse: attack

  - name: An unpaid unit that can reach no garrison is destroyed
    covers: [Upkeep]
    position:
      step: upkeep
      p1: {cities: {t-reef: {}}, field: [t-host+t-captain]}
    steps:
      - do: done
      - expect: {p1: {discard: [t-host, t-captain]}}

  - name: An unpaid passenger is set down before its unpaid ship sinks
    covers: [Upkeep]
    position:
      step: upkeep
      p1: {cities: {t-north: {}}, field: [t-boat, t-levy aboard]}
    steps:
      - do: [done, at t-north]
      - expect: {p1: {discard: [t-boat], cities: {t-north: {garrison: [t-levy]}}}}

  - name: Leaving a garrison costs upkeep
    covers: [Upkeep]
    position:
      step: build
      p1: {pool: {provisions: 2}, cities: {t-north: {garrison: [t-host, t-clan]}}}
    steps:
      - do: patrol t-host
      - expect: {p1: {resources: 0}}
      - refuse: [patrol t-clan, deploy t-clan]
      - do: deploy t-host

  - name: So does attacking from one
    covers: [Upkeep, Targets and reach]
    position:
      step: attack
      p1: {pool: {provisions: 2}, cities: {t-north: {garrison: [t-host, t-clan]}}}
      p2: {cities: {t-hamlet: {}}}
    steps:
      - do: [attack t-hamlet, send t-host]
      - refuse: send t-clan
      - expect: {p1: {resources: 0}}

  - name: Repair takes one resource of a kind in the unit's cost for each damage
    covers: [Repair]
    position:
      step: build
      p1: {pool: {provisions: 3, materials: 1, money: 2}, field: [t-host 3, t-levy 1]}
    steps:
      - refuse: [repair t-levy money, repair t-host materials]
      - do: [repair t-levy materials, repair t-host provisions, repair t-host provisions]
      - refuse: repair t-levy
      - expect: {p1: {resources: 3, units: {t-host: {damage: 1}, t-levy: {damage: 0}}}}

  - name: Damage lasts from turn to turn
    covers: [Repair]
    position:
      step: build
      p1: {field: [t-beast 2]}
    steps:
      - refuse: repair
      - until: {round: 3}
      - expect: {p1: {units: {t-beast: {damage: 2}}}}

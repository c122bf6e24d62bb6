options: {draw: 0, hand_limit: 7}
scenarios:
  - name: A unit moves once in a turn, and goes back to any city
    covers: [Patrol and garrison]
    position:
      step: build
      p1: {cities: {t-north: {garrison: [t-beast]}, t-south: {}}}
    steps:
      - do: patrol t-beast
      - refuse: garrison
      - until: {round: 2, step: build}
      - do: [garrison t-beast, at t-south]
      - refuse: [patrol, deploy]

  - name: A deployed unit is exploited, and attacks another region next turn
    covers: [Patrol and garrison, Targets and reach]
    position:
      step: build
      p1: {cities: {t-north: {garrison: [t-beast]}}}
      p2: {cities: {t-south: {}}}
    steps:
      - do: deploy t-beast
      - expect: {p1: {units: {t-beast: {at: field, exploited: true, marching: true}}}}
      - do: done
      - refuse: attack
      - until: {round: 2, step: attack}
      - do: attack t-south

  - name: An exploited unit does not move
    covers: [Patrol and garrison]
    position:
      step: build
      p1: {cities: {t-north: {}}, field: [t-beast exploited]}
    steps:
      - refuse: [garrison, deploy]

  - name: A unit that ends its turn ready loses its march token
    covers: [Patrol and garrison]
    position:
      step: build
      p1: {field: [t-beast marching]}
      p2: {cities: {t-south: {}}}
    steps:
      - until: {round: 2, step: attack}
      - refuse: attack

  - name: A ship returns only to a port, and a land unit never walks to an island
    covers: [Patrol and garrison, Ships]
    position:
      step: build
      p1: {cities: {t-north: {}, t-reef: {garrison: [t-hero]}}, field: [t-boat, t-beast]}
    steps:
      - refuse: [patrol t-hero, deploy t-hero]
      - do: garrison t-boat
      - refuse: at t-north
      - do: [at t-reef, garrison t-beast]
      - refuse: at t-reef

  - name: A ship fetches a unit from an island, and lands it next turn
    covers: [Ships]
    position:
      step: build
      p1: {cities: {t-reef: {garrison: [t-hero]}, t-south: {terrains: [t-wood]}}, field: [t-boat]}
    steps:
      - do: board t-hero t-boat
      - expect: {p1: {units: {t-hero: {at: field, aboard: t-boat}}}}
      - refuse: [land, garrison t-hero]
      - until: {round: 2, step: upkeep}
      - do: [pay t-boat, done, land t-hero]
      - expect: {p1: {units: {t-hero: {at: field, aboard: none}}}}
      - refuse: board

  - name: A ship ferries its passengers into a port
    covers: [Ships]
    position:
      step: build
      p1: {cities: {t-port: {garrison: [t-hero]}, t-reef: {}}, field: [t-boat]}
    steps:
      - do: [board t-hero t-boat, garrison t-boat, at t-reef]
      - expect: {p1: {cities: {t-reef: {garrison: [t-boat, t-hero]}}, units: {t-hero: {aboard: none}}}}

  - name: A passenger may be set down on an island
    covers: [Ships]
    position:
      step: build
      p1: {cities: {t-reef: {}}, field: [t-boat, t-hero aboard]}
    steps:
      - do: [garrison t-hero, at t-reef]
      - expect: {p1: {field: [t-boat]}}

  - name: Nobody boards from inland, a ship in port, a tired ship or a full one, and no ship boards
    covers: [Ships]
    position:
      step: build
      p1:
        cities: {t-north: {garrison: [t-hero]}, t-port: {garrison: [t-ark]}}
        field: [t-boat, t-boat exploited, t-beast, t-levy]
    steps:
      - refuse: [board t-hero, board t-ark, board t-boat, board t-beast t-ark, "board t-beast t-boat#2"]
      - do: board t-beast t-boat
      - refuse: board t-levy

  - name: Boarding from a port costs upkeep, and a fresh passenger takes away the ship's march token
    covers: [Ships, Upkeep]
    position:
      step: build
      p1: {pool: {provisions: 2}, cities: {t-port: {garrison: [t-host]}}, field: [t-boat marching]}
    steps:
      - do: board t-host t-boat
      - expect: {p1: {resources: 0, units: {t-boat: {marching: false}}}}
      - refuse: deploy t-host
      - do: deploy t-boat
      - expect: {p1: {units: {t-host: {exploited: true, marching: true}}}}

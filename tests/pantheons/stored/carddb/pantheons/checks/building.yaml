options: {goal: 20, draw: 0, hand_limit: 7, power_per_turn: 1, cities_per_turn: 1, terrains_per_turn: 1}
scenarios:
  - name: A city costs power, and only one is played in a turn
    covers: [Playing cities and terrain]
    position:
      step: build
      p1: {power: 3, hand: [t-south, t-hamlet, t-haven]}
    steps:
      - refuse: play t-south
      - do: play t-hamlet
      - expect: {p1: {power: 2, influence: 1}}
      - until: {round: 2, step: build}
      - do: play t-haven

  - name: A second city waits, however rich the god
    covers: [Playing cities and terrain]
    position:
      step: build
      p1: {power: 9, hand: [t-south, t-hamlet]}
    steps:
      - do: play t-hamlet
      - refuse: play t-south

  - name: A rival may have the same city, but nobody has two of a place, hero or artifact
    covers: [Building]
    position:
      step: build
      p1:
        power: 9
        pool: {money: 3}
        hand: [t-north, t-south, t-hero, t-crown, t-shrine]
        cities: {t-north: {garrison: [t-hero]}}
        artifacts: [t-crown]
        locations: [t-shrine]
      p2: {cities: {t-south: {}}}
    steps:
      - refuse: [play t-north, play t-hero, play t-crown, play t-shrine]
      - do: play t-south

  - name: One terrain a turn, under an older city with room
    covers: [Playing cities and terrain]
    position:
      step: build
      p1:
        power: 1
        hand: [t-hamlet, t-field, t-wood]
        cities: {t-north: {terrains: [t-mine, t-mine]}, t-south: {terrains: [t-mine], leader: t-captain, garrison: [t-levy]}}
    steps:
      - do: [play t-hamlet, play t-field]
      - expect: {step: place}
      - refuse: [at t-hamlet, at t-north, at t-levy]
      - do: at t-south
      - until: {round: 2, step: build}
      - do: [play t-wood, at t-hamlet]

  - name: A second terrain waits, though there is room
    covers: [Playing cities and terrain]
    position:
      step: build
      p1: {hand: [t-field, t-wood], cities: {t-north: {}}}
    steps:
      - do: [play t-field, at t-north]
      - refuse: play t-wood

  - name: Terrain under an exploited city yields at once
    covers: [Playing cities and terrain]
    position:
      step: build
      p1: {hand: [t-field], cities: {t-south: {terrains: [t-wood], exploited: true}}}
    steps:
      - do: [play t-field, at t-south]
      - expect: {p1: {pool: {provisions: 3}, resources: 3}}

  - name: An army is built in its region, and a ship at a port
    covers: [Playing units]
    position:
      step: build
      p1: {pool: {provisions: 1, materials: 1}, hand: [t-clan, t-boat], cities: {t-north: {}, t-port: {}}}
    steps:
      - do: play t-clan
      - refuse: at t-port
      - do: [at t-north, play t-boat]
      - refuse: at t-north
      - do: at t-port
      - expect: {p1: {units: {t-clan: {at: t-north, exploited: false}, t-boat: {at: t-port}}}}

  - name: Without a city there are no units
    covers: [Playing units]
    position:
      step: build
      p1: {power: 9, pool: {provisions: 5, money: 1}, hand: [t-host, t-beast, t-hero]}
    steps:
      - refuse: play

  - name: A monster costs its resources and its power
    covers: [Playing units]
    position:
      step: build
      p1: {power: 4, pool: {provisions: 1}, hand: [t-beast], cities: {t-north: {}}}
    steps:
      - do: [play t-beast, at t-north]
      - expect: {step: build, p1: {power: 1, resources: 0}}

  - name: Magic stands in for a monster's power, one for one, but not for a city's
    covers: [Playing units]
    position:
      step: build
      p1: {power: 1, pool: {provisions: 1, magic: 4}, hand: [t-beast, t-south], cities: {t-north: {}}}
    steps:
      - refuse: play t-south
      - do: [play t-beast, at t-north]
      - expect: {step: offer}
      - refuse: [magic 1, magic 4]
      - do: magic 2
      - expect: {p1: {power: 0, pool: {magic: 2}}}

  - name: Too little magic and power together buy no monster
    covers: [Playing units]
    position:
      step: build
      p1: {power: 1, pool: {provisions: 1, magic: 1}, hand: [t-beast], cities: {t-north: {}}}
    steps:
      - refuse: play t-beast

  - name: A leader goes on a city or an army that has none
    covers: [Leaders and heroes]
    position:
      step: build
      p1:
        pool: {money: 2}
        hand: [t-captain, t-captain]
        cities: {t-port: {garrison: [t-levy, t-host+t-captain, t-beast, t-boat, t-hero]}}
    steps:
      - do: play t-captain
      - refuse: [at, lead t-host, lead t-beast, lead t-boat, lead t-hero]
      - do: [lead t-levy, play t-captain]
      - refuse: lead t-levy
      - do: lead t-port

  - name: A hero who leads gives influence and combat value, and is no unit
    covers: [Leaders and heroes]
    position:
      step: build
      p1: {pool: {money: 1}, hand: [t-hero], field: [t-levy marching]}
      p2: {cities: {t-north: {}}}
    steps:
      - do: [play t-hero, lead t-levy]
      - expect: {p1: {influence: 1, field: [t-levy]}}
      - do: [done, attack t-north, send t-levy, done]
      - expect: {battle: {attack: 5}}

  - name: A hero alone moves without upkeep, and gives influence anywhere
    covers: [Leaders and heroes]
    position:
      step: build
      p1: {pool: {money: 1}, hand: [t-hero], cities: {t-north: {}}}
    steps:
      - do: [play t-hero, at t-north, patrol t-hero]
      - until: {round: 2, step: build}
      - expect: {p1: {influence: 3, field: [t-hero]}}

  - name: A leader adds strength but no life, and dies with its army
    covers: [Leaders and heroes]
    position:
      step: attack
      p1: {field: [t-host, t-levy]}
      p2: {field: [t-levy+t-hero]}
    steps:
      - do: [attack t-levy, send t-host, send t-levy, done]
      - expect: {battle: {attack: 7, defence: 5}}
      - until: {step: discard}
      - expect: {p2: {influence: 0, discard: [t-levy, t-hero]}}

  - name: A location without a defence is simply played
    covers: [Voyages]
    position:
      step: build
      p1: {power: 1, hand: [t-shrine]}
    steps:
      - do: play t-shrine
      - expect: {p1: {power: 0, influence: 1, locations: [t-shrine]}}

  - name: A voyage needs a passenger who beats the defence, and exploits all aboard
    covers: [Voyages]
    position:
      step: build
      p1: {power: 4, hand: [t-wonder, t-tower], field: [t-boat, t-clan aboard]}
    steps:
      - refuse: play t-tower
      - do: [play t-wonder, at t-boat]
      - expect: {p1: {power: 2, influence: 3, units: {t-boat: {exploited: true}, t-clan: {exploited: true, damage: 0}}}}

  - name: A leader helps a voyage
    covers: [Voyages]
    position:
      step: build
      p1: {power: 2, hand: [t-tower], field: [t-boat, t-levy+t-captain aboard]}
    steps:
      - do: [play t-tower, at t-boat]

  - name: No voyage for a ship alone, a sum of passengers, the wounded, a monster, a tired ship or an army on foot
    covers: [Voyages]
    position:
      step: build
      p1:
        power: 2
        hand: [t-wonder]
        field: [t-host, t-ark, t-levy aboard, t-clan 1 aboard, t-boat, t-beast aboard, t-boat exploited, t-host exploited aboard]
    steps:
      - refuse: play t-wonder

  - name: An event waits on the table until the turn ends, so it cannot draw itself
    covers: [Events and Powers, act]
    position:
      step: build
      p1: {hand: [t-omen]}
    steps:
      - do: play t-omen
      - expect: {p1: {hand: [], events: [t-omen], discard: []}}
      - until: {turn: p2}
      - expect: {p1: {events: [], discard: [t-omen]}}

  - name: A Power costs power, and works once in a game
    covers: [Events and Powers, Gods and Powers]
    position:
      step: build
      p1: {power: 5, powers: [t-miracle], deck: [t-levy]}
    steps:
      - do: invoke t-miracle
      - expect: {p1: {power: 3, hand: [t-levy], powers: [], spent: [t-miracle]}}
      - until: {round: 2, step: build}
      - refuse: invoke

  - name: A Power must be paid in power, and battle cards wait for a battle
    covers: [Events and Powers, battle]
    position:
      step: build
      p1: {power: 1, pool: {provisions: 1, magic: 3}, hand: [t-charge], powers: [t-miracle, t-wrath]}
    steps:
      - refuse: [play, invoke]

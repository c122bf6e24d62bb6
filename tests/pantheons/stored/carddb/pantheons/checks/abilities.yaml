options: {goal: 20, draw: 0, hand_limit: 7, power_per_turn: 0, sack_divisor: 2}
cards:
  - {type: artifact, name: T Urn, abilities: [{produce: {money: 2}, if: {type: city, port: true}}]}
  - {type: artifact, name: T Alms, abilities: [{produce: {magic: 1}, behind: 2}]}
  - {type: artifact, name: T Map, abilities: [{influence: 1, per: {type: city, region: South}}]}
  - {type: artifact, name: T Law, abilities: [{influence: 2, if: {type: city, count: 2}}]}
  - {type: artifact, name: T Flag, abilities: [{combat: 1, to: {type: army}, while: attacking}]}
  - {type: artifact, name: T Forge, abilities: [{discount: {provisions: 2, power: 1}, for: {type: unit}}]}
  - {type: artifact, name: T Horn, abilities: [{summon: {type: monster, up_to: 4}}]}
  - {type: artifact, name: T Clock, abilities: [{when: turn, do: [{power: 2}]}]}
  - {type: artifact, name: T Trophy, abilities: [{when: wins, do: [{power: 1}]}]}
  - {type: monster, name: T Titan, combat: 5, power: 3}
  - {type: terrain, name: T Moat, yields: {money: 1}, abilities: [{combat: 3}]}
  - {type: leader, name: T Hunter, combat: 0, abilities: [{combat: 3, against: {type: monster}}]}
  - &army {type: army, name: T Guard, combat: 2, cost: {money: 1}, abilities: [{combat: 2, while: defending}]}
  - {<<: *army, name: T Picket, abilities: [{combat: 1, while: intercepting}]}
  - {<<: *army, name: T Drummer, abilities: [{combat: 1, to: {type: army}}]}
  - {<<: *army, name: T Rider, abilities: [{trait: swift}]}
  - {<<: *army, name: T Swimmer, abilities: [{trait: seafaring}]}
  - {<<: *army, name: T Nomad, abilities: [{trait: forager}]}
  - {<<: *army, name: T Thief, abilities: [{trait: elusive}]}
  - {<<: *army, name: T Herald, abilities: [{when: played, do: [{draw: 1}]}]}
  - {<<: *army, name: T Looter, abilities: [{when: sacks, do: [{power: 5}]}, {when: wins, do: [{draw: 1}]}]}
  - {<<: *army, name: T Martyr, abilities: [{when: destroyed, do: [{drain: 3}]}]}
  - {<<: *army, name: T Sapper, abilities: [{combat: 4, while: attacking, against: {type: city}}]}
  - {type: hero, name: T Runner, combat: 1, abilities: [{trait: swift}, {combat: 3, while: attacking}]}
  - {type: artifact, name: T Book, abilities: [{when: turn, do: [{draw: 1}]}]}
  - {type: artifact, name: T Bell, abilities: [{when: turn, do: [{seek: {type: army}}]}]}
  - {type: artifact, name: T Torch, abilities: [{when: sacks, do: [{seek: {type: army}}]}]}
  - {type: artifact, name: T Wreath, abilities: [{when: wins, do: [{draw: 1}]}]}
scenarios:
  - name: Production waits for its condition
    covers: [produce, if, type, port]
    position:
      step: ready
      p1: {artifacts: [t-urn], cities: {t-port: {}}}
      p2: {artifacts: [t-urn], cities: {t-north: {}}}
    steps:
      - expect: {p1: {pool: {money: 2}}}
      - until: {turn: p2}
      - expect: {p2: {resources: 0}}

  - name: Behind counts from the leader
    covers: [behind]
    position:
      step: ready
      p1: {artifacts: [t-alms]}
      p2: {artifacts: [t-alms], cities: {t-hamlet: {}}}
      p3: {cities: {t-north: {}}}
    steps:
      - expect: {p1: {pool: {magic: 1}}}
      - until: {turn: p2}
      - expect: {p2: {resources: 0}}

  - name: Influence follows what it counts
    covers: [influence, per, region, count]
    position:
      step: build
      p1: {power: 3, hand: [t-port], artifacts: [t-map, t-law], cities: {t-south: {}}}
      p2: {artifacts: [t-map], cities: {t-north: {}}}
    steps:
      - expect: {p1: {influence: 3}, p2: {influence: 2}}
      - do: play t-port
      - expect: {p1: {influence: 8}}

  - name: A bonus keeps to its kind and its part in the battle
    covers: [combat, to, while]
    position:
      step: attack
      p1: {artifacts: [t-flag], field: [t-guard marching, t-beast marching]}
      p2: {artifacts: [t-flag], cities: {t-north: {garrison: [t-guard, t-picket]}}}
    steps:
      - do: [attack t-north, send t-guard, send t-beast, done]
      - expect: {battle: {attack: 7, defence: 6}}

  - name: Intercepting is defending too
    covers: [combat, while]
    position:
      step: attack
      p1: {field: [t-host marching]}
      p2: {cities: {t-north: {}}, field: [t-guard, t-picket]}
    steps:
      - do: [attack t-north, send t-host, done, intercept t-guard, intercept t-picket, done]
      - expect: {battle: {defence: 7}}

  - name: A card's bonus to its own kind leaves itself out, and a terrain's goes to its city
    covers: [combat, to]
    position:
      step: attack
      p1: {field: [t-drummer marching, t-levy marching]}
      p2: {cities: {t-north: {terrains: [t-moat]}, t-south: {terrains: [t-moat]}}}
    steps:
      - do: [attack t-north, send t-drummer, send t-levy, done]
      - expect: {battle: {attack: 5, defence: 3}}

  - name: A leader's bonus against monsters needs one on the other side
    covers: [combat, against]
    position:
      step: attack
      p1: {field: [t-levy+t-hunter, t-beast]}
      p2: {field: [t-levy+t-hunter]}
    steps:
      - do: [attack t-levy, send t-levy, send t-beast, done]
      - expect: {battle: {attack: 6, defence: 5}}

  - name: A discount stops at nothing, keeps to its kind and leaves upkeep alone
    covers: [discount, for]
    position:
      step: build
      p1: {power: 2, artifacts: [t-forge], hand: [t-beast, t-south, t-haven], cities: {t-north: {garrison: [t-host]}}}
    steps:
      - refuse: [play t-haven, patrol t-host]
      - do: [play t-beast, at t-north]
      - expect: {p1: {power: 0, resources: 0}}

  - name: An artifact waives one fitting monster's power in a turn, but not its resources
    covers: [summon, up_to, Playing units]
    position:
      step: build
      p1: {pool: {provisions: 2}, artifacts: [t-horn], hand: [t-beast, t-beast, t-titan], cities: {t-north: {}}}
    steps:
      - refuse: play t-titan
      - do: [play t-beast, at t-north, summon t-horn]
      - expect: {p1: {pool: {provisions: 1}}}
      - refuse: play t-beast

  - name: A swift unit attacks another region at once, but not over the sea
    covers: [Traits, trait, swift]
    position:
      step: attack
      p1: {pool: {money: 1}, cities: {t-north: {garrison: [t-rider]}}}
      p2: {cities: {t-south: {}, t-reef: {}}}
    steps:
      - refuse: attack t-reef
      - do: attack t-south

  - name: A seafaring unit leaves an island, and attacks one
    covers: [Traits, seafaring]
    position:
      step: build
      p1: {pool: {money: 1}, cities: {t-reef: {garrison: [t-swimmer]}}, field: [t-swimmer marching]}
      p2: {locations: [t-wonder]}
    steps:
      - do: [patrol t-swimmer, done, attack t-wonder, "send t-swimmer#2"]

  - name: A forager needs no upkeep
    covers: [Traits, forager]
    position:
      step: upkeep
      p1: {field: [t-nomad]}
    steps:
      - do: done
      - expect: {p1: {field: [t-nomad]}}

  - name: Elusive units slip past a patrol, unless another comes with them
    covers: [Traits, elusive]
    position:
      step: attack
      p1: {field: [t-thief marching, t-thief marching, t-levy marching]}
      p2: {cities: {t-north: {}, t-south: {}}, field: [t-host]}
    steps:
      - do: [attack t-north, send t-thief, done]
      - expect: {step: battle}
      - do: [done, done, attack t-south, "send t-thief#2", send t-levy, done]
      - expect: {step: intercept}

  - name: Played happens once, and turn only on its owner's turn
    covers: [when, do, played, turn]
    position:
      step: build
      p1: {pool: {money: 1}, hand: [t-herald], deck: [t-levy, t-host], artifacts: [t-clock], cities: {t-north: {}}}
    steps:
      - do: [play t-herald, at t-north]
      - until: {turn: p2}
      - expect: {p1: {power: 0}}
      - until: {round: 2}
      - expect: {p1: {power: 2, hand: [t-levy]}}

  - name: Only those who fought are rewarded for a win and a sacking
    covers: [when, wins, sacks]
    position:
      step: attack
      p1: {deck: [t-levy, t-host], artifacts: [t-trophy], field: [t-looter marching, t-looter]}
      p2: {artifacts: [t-trophy], cities: {t-hamlet: {}}}
    steps:
      - do: [attack t-hamlet, send t-looter]
      - until: {step: discard}
      - expect: {p1: {power: 6, hand: [t-levy]}, p2: {power: 0}}

  - name: A defender wins too, and sacks nothing
    covers: [when, wins]
    position:
      step: attack
      p1: {field: [t-boat marching]}
      p2: {deck: [t-levy], cities: {t-port: {garrison: [t-looter]}}}
    steps:
      - do: [attack t-port, send t-boat]
      - until: {step: discard}
      - expect: {p2: {power: 0, hand: [t-levy]}}

  - name: The current player's abilities come first
    covers: [when, destroyed, Events and Powers]
    position:
      step: attack
      turn: p2
      p1: {artifacts: [t-trophy], field: [t-host]}
      p2: {field: [t-martyr]}
    steps:
      - do: [attack t-host, send t-martyr]
      - until: {step: discard}
      - expect: {p1: {power: 1}, p2: {discard: [t-martyr]}}

  - name: One player's abilities go from the oldest card to the newest
    covers: [when, turn, Events and Powers]
    position:
      step: ready
      p1: {artifacts: [t-book, t-bell], deck: [t-field, t-levy]}
      p2: {artifacts: [t-bell, t-book], deck: [t-field, t-levy]}
    steps:
      - expect: {step: take, p1: {hand: [t-field]}}
      - until: {turn: p2}
      - expect: {step: take, p2: {hand_size: 0}}

  - name: Interception keeps out a city's bonuses, and those against it
    covers: [combat, against, Interception, Battle]
    position:
      step: attack
      p1: {field: [t-sapper marching, t-sapper marching]}
      p2: {cities: {t-north: {terrains: [t-moat]}}, field: [t-levy]}
    steps:
      - do: [attack t-north, send t-sapper, done, intercept t-levy, done]
      - expect: {battle: {attack: 2, defence: 2}}
      - do: [done, done, attack t-north, "send t-sapper#2", done]
      - expect: {battle: {attack: 6, defence: 3}}

  - name: A bonus against monsters counts once, however many there are
    covers: [combat, against, Battle]
    position:
      step: attack
      p1: {field: [t-levy+t-hunter marching]}
      p2: {cities: {t-north: {garrison: [t-beast, t-beast]}}}
    steps:
      - do: [attack t-north, send t-levy, done]
      - expect: {battle: {attack: 5}}

  - name: A hero who leads lends its bonus, but not its traits
    covers: [Leaders and heroes]
    position:
      step: attack
      p1: {field: [t-levy+t-runner]}
      p2: {cities: {t-north: {}}, field: [t-host]}
    steps:
      - refuse: attack t-north
      - do: [attack t-host, send t-levy, done]
      - expect: {battle: {attack: 6}}

  - name: A voyage counts a bonus for attacking
    covers: [Voyages]
    position:
      step: build
      p1: {power: 2, hand: [t-wonder], artifacts: [t-flag], field: [t-boat, t-levy aboard]}
    steps:
      - do: [play t-wonder, at t-boat]
      - expect: {p1: {locations: [t-wonder]}}

  - name: An elusive passenger does not hide its ship
    covers: [Traits, elusive]
    position:
      step: attack
      p1: {field: [t-boat marching, t-thief marching aboard]}
      p2: {cities: {t-port: {}}, field: [t-host]}
    steps:
      - do: [attack t-port, send t-boat, done]
      - expect: {step: intercept}

  - name: A seafaring unit attacks a ship
    covers: [Traits, seafaring]
    position:
      step: attack
      p1: {field: [t-swimmer, t-levy]}
      p2: {field: [t-boat]}
    steps:
      - do: attack t-boat
      - refuse: send t-levy
      - do: send t-swimmer

  - name: Abilities wait until the battle is over, and a win comes before a sacking
    covers: [wins, sacks, Events and Powers]
    position:
      step: attack
      p1: {artifacts: [t-torch, t-wreath], deck: [t-field, t-levy], field: [t-host marching]}
      p2: {cities: {t-north: {}}}
    steps:
      - do: [attack t-north, send t-host, done, done, done]
      - expect: {step: take, p1: {hand: [t-field]}, p2: {discard: [t-north]}}

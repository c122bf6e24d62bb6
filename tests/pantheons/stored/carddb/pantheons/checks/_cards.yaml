# Test cards for all the scenarios, so that rebalancing the set breaks none. Their ids start with t-.
cards:
  - {type: god, name: T God, pantheon: Test, starting_power: 10}
  - {type: power, name: T Miracle, pantheon: Test, power: 2, abilities: [{act: [{draw: 1}]}]}
  - {type: power, name: T Wrath, pantheon: Test, power: 1, abilities: [{battle: [{rally: 3}]}]}

  - &city {type: city, name: T North, region: North, influence: 2, power: 3, catchment: 2, multiplier: 1}
  - {<<: *city, name: T Hamlet, influence: 1, power: 1}
  - {<<: *city, name: T South, region: South, power: 4, multiplier: 3}
  - {<<: *city, name: T Port, region: South, port: true}
  - {<<: *city, name: T Haven, port: true}
  - {<<: *city, name: T Reef, region: Reef, port: true, sea_only: true}
  - {<<: *city, name: T Empire, influence: 18}

  - {type: terrain, name: T Field, yields: {provisions: 1}}
  - {type: terrain, name: T Wood, yields: {materials: 1}}
  - {type: terrain, name: T Mine, yields: {money: 1}}

  - {type: army, name: T Levy, combat: 2, cost: {provisions: 1, materials: 1}}
  - {type: army, name: T Host, combat: 5, cost: {provisions: 2}}
  - {type: army, name: T Clan, combat: 3, cost: {provisions: 1}, region: North}
  - {type: ship, name: T Boat, combat: 1, capacity: 1, cost: {materials: 1}}
  - {type: ship, name: T Ark, combat: 3, capacity: 2, cost: {materials: 2}}
  - {type: monster, name: T Beast, combat: 4, power: 3, cost: {provisions: 1}}
  - {type: leader, name: T Captain, combat: 2, cost: {money: 1}}
  - {type: hero, name: T Hero, combat: 3, influence: 1, cost: {money: 1}}

  - {type: artifact, name: T Crown, influence: 1, cost: {money: 1}}
  - {type: location, name: T Shrine, region: North, influence: 1, power: 1}
  - {type: location, name: T Wonder, region: Reef, sea_only: true, influence: 3, power: 2, defence: 2}
  - {type: location, name: T Tower, region: North, influence: 3, power: 2, defence: 3}
  - {type: event, name: T Omen, abilities: [{act: [{draw: 1}]}]}
  - {type: event, name: T Charge, cost: {provisions: 1}, abilities: [{battle: [{rally: 2}]}]}

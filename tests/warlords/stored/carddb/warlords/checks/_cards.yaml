# Test cards for every scenario, so that rebalancing the set breaks none of them.
cards:
  - {type: warrior, name: T Knight, race: Human, health: 3, attack: 4, defense: 3, command: 2, corruption: 0,
     talents: {arms: 3, faith: 2}}
  - {type: warrior, name: T Brute, race: Orc, health: 2, attack: 3, defense: 3, command: 2, corruption: 5,
     talents: {arms: 2, sorcery: 3}}
  - {type: warrior, name: T Squire, race: Human, health: 1, attack: 2, defense: 1, command: 1, corruption: 1,
     talents: {guile: 5}}
  - {type: minion, name: T Grunt, health: 1, attack: 4, defense: 1}
  - {type: minion, name: T Ogre, race: Orc, health: 2, attack: 4, defense: 2, requires: {talents: {sorcery: 3}}}

  - {type: location, name: T Keep, world: North, role: home}
  - {type: location, name: T Field, world: North, role: battlefield}
  - {type: location, name: T Ford, world: North, role: battlefield}
  - {type: location, name: T Lair, world: South, role: home}
  - {type: location, name: T Marsh, world: South, role: battlefield}
  - {type: location, name: T Mine, world: South, role: battlefield}
  - {type: location, name: T Tower, world: East}
  - {type: location, name: T Abbey, world: East}
  - {type: location, name: T Cliff, world: East}

  - {type: item, name: T Sword, part: hand, abilities: [{boost: {attack: 1}}]}
  - {type: item, name: T Shield, part: hand, abilities: [{boost: {defense: 1}}]}
  - {type: item, name: T Pike, part: two-hands, requires: {talents: {arms: 3}}, abilities: [{boost: {attack: 2}}]}
  - {type: item, name: T Helm, part: head}
  - {type: item, name: T Mail, part: body}
  - {type: item, name: T Boots, part: feet}
  - {type: item, name: T Ring}

  - {type: tactic, name: T Bolt, abilities: [{play: any-time, target: {side: enemy}, do: [{damage: 1}]}]}
  - {type: tactic, name: T Study, abilities: [{play: any-time, do: [{draw: 2}]}]}
  - {type: tactic, name: T Lunge, abilities: [{play: attack, do: [{gets: {attack: 2}}]}]}
  - {type: tactic, name: T Parry, abilities: [{play: defense, do: [{gets: {defense: 2}}]}]}
  - {type: tactic, name: T Veto, abilities: [{play: counter, do: [{cancel: true}]}]}
  - {type: tactic, name: T Raise,
     abilities: [{play: any-time, target: {side: yours, is: warrior, killed: true}, do: [{revive: true}]}]}
  - {type: tactic, name: T Curse,
     abilities: [{play: any-time, target: {is: warlord, where: anywhere}, do: [{damage: 1}]}]}
  - {type: plot, name: T Scheme, requires: {warriors: 2, race: Human},
     abilities: [{boost: {command: 1}, who: {side: yours, where: anywhere}}]}

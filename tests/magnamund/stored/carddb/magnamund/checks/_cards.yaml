# Test cards for all the scenarios, so that rebalancing the set breaks none. Their ids start with t-.
cards:
  - &character {type: character, name: T Guard, class: Soldier, alignment: good, price: 3, cs: 10, ep: 20, ante: 2, heraldry: kai}
  - {<<: *character, name: T Pawn, class: Peon, alignment: neutral, price: 1, ep: 10, ante: 1}
  # Against CS 10 it kills outright on a 0 when it attacks, and on a 1 when it defends.
  - {<<: *character, name: T Giant, class: Brute, alignment: evil, price: 5, cs: 30, ep: 30, ante: 3}
  - {<<: *character, name: T Hero, price: 6, cs: 20, legendary: true}

  - {type: item, name: T Sword, price: 2, use: equip, weapon: true, abilities: [{boost: {cs: 3}}]}
  - {type: item, name: T Helm, price: 1, use: equip, abilities: [{boost: {cs: 1}}]}
  - {type: item, name: T Relic, price: 4, use: equip, legendary: true}
  - {type: item, name: T Banner, price: 2, use: location, abilities: [{boost: {cs: 2}, who: {}}]}
  - {type: item, name: T Map, price: 1, use: deploy, abilities: [{when: used, do: [{draw: 1}]}]}
  - {type: item, name: T Potion, price: 2, use: battle, abilities: [{when: used, do: [{heal: 5}]}]}

  - {type: structure, name: T Wall, price: 4, construction: 1, abilities: [{boost: {cs: 3}, who: {}}]}
  - {type: structure, name: T Mill, price: 3, construction: 2, abilities: [{income: 2}]}
  - {type: structure, name: T Palace, price: 6, construction: 1, legendary: true}

  - {type: location, name: T Town, terrain: city, income: 3, army: 3}
  - {type: location, name: T Farm, terrain: village, income: 2, army: 2}
  - {type: location, name: T Wood, terrain: forest, income: 1, army: 1}
  - {type: location, name: T Grove, terrain: forest, income: 1, army: 1}
  - {type: location, name: T Hill, terrain: mountain, income: 1, army: 1}
  - {type: location, name: T Camp, terrain: plain, income: 1, army: 4}

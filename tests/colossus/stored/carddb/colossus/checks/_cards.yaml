# Test cards for all the scenarios, so that rebalancing the set breaks none. Their ids start with t-.
cards:
  - {type: colossus, name: T Idol, colour: white, abilities: [
      {activate: {cost: 1}, do: [{draw: 1}]},
      {activate: {level: 2}, target: {side: opposing}, do: [{damage: 2}]}]}

  - {type: gem, name: T White, colour: white}
  - {type: gem, name: T Red, colour: red}
  - {type: gem, name: T Star, colour: white, unique: true}

  - &follower {type: follower, name: T Pawn, colour: white, cost: 1, level: 0, race: Human,
               attack: 1, defence: 1, crush: 1, capture: 0}
  - {<<: *follower, name: T Raider, cost: 2, attack: 3, defence: 2, crush: 3, capture: 1}
  - {<<: *follower, name: T Guard, race: Golem, cost: 3, attack: 1, defence: 4}
  - {<<: *follower, name: T Hero, unique: true}
  - {<<: *follower, name: T Bird, abilities: [{soar: true}]}
  - {<<: *follower, name: T Runner, abilities: [{fleet: true}, {activate: {off: true}, do: [{draw: 1}]}]}
  - {<<: *follower, name: T Lurker, cost: 5, level: 1, abilities: [{locus_trick: true}]}
  - {<<: *follower, name: T Sage, abilities: [
      {activate: {off: true}, do: [{draw: 1}]},
      {activate: {cost: 1}, do: [{give: {attack: 1}}]}]}
  - {<<: *follower, name: T Martyr, abilities: [{when: destroyed, do: [{crush: 1}]}]}

  - &action {type: action, name: T Study, colour: white, cost: 1, level: 0,
             abilities: [{when: played, do: [{draw: 1}]}]}
  - &snap {<<: *action, type: snap, name: T Bolt, abilities: [{when: played, target: {}, do: [{damage: 2}]}]}
  - {<<: *snap, name: T Ward, abilities: [{when: played, target: {}, do: [{give: {defence: 2}}]}]}
  - {<<: *snap, name: T Gust, abilities: [{when: played, target: {}, do: [{recall: true}]}]}
  - {<<: *snap, name: T Rouse, abilities: [{when: played, target: {}, do: [{turn: on}]}]}
  - {<<: *snap, name: T Pry, abilities: [{when: played, do: [{expose: true}]}]}

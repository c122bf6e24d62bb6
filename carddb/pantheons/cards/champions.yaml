- type: leader
  name: Captain of Spears
  number: 54
  combat: 3
  cost: {money: 1}
  abilities:
    - Whenever this leader helps to sack a place, draw a card.
  art: {wears: [cuirass, face, beard, scar, cone-helm, sword], cloth: "#7c2a1a", finish: bronze, trim: gold,
        skin: "#b9733f", hair: "#57504a", scale: 0.92, backdrop: camp, palette: sunset}
  story: >-
    “Follow me” is the whole of his theory of war.

- type: leader
  name: Old Quartermaster
  number: 55
  combat: 2
  cost: {materials: 1, money: 1}
  abilities:
    - Gain 1 {provisions} at the start of your turn.
  art: {wears: [chiton, face, wrinkles, long-beard], cloth: "#8a6a3a", trim: "#4d2f18", hair: "#d9d4c8", x: 0.58,
        backdrop: camp, palette: dust, with: [{figure: amphora, finish: "#b8622e", x: 0.22, scale: 0.6,
        lift: -10, depth: 1, footing: false}]}
  story: >-
    He has never won a battle, or let one be lost before it began.

- type: leader
  name: Harbour Priestess
  number: 56
  combat: 2
  cost: {money: 1}
  abilities:
    - Gain 1 {magic} at the start of your turn.
  art: {wears: [chiton, soft-face, long-hair, circlet, flame], cloth: "#eef0e6", trim: "#1d7f94", skin: "#a9683a",
        hair: "#1b1420", glow: "#8ff0e0", pose: portrait, backdrop: coast, palette: dusk}
  story: >-
    She blesses each ship going out, and counts them coming in.

- type: hero
  name: Dagan Lion-Breaker
  number: 57
  combat: 3
  influence: 1
  cost: {provisions: 2, money: 3}
  abilities:
    - This hero gets +3 {combat} against monsters.
  art: {wears: [brawn, face, curled-beard, short-hair, circlet, mace], skin: "#b9733f", hair: "#2a1610",
        trim: gold, x: 0.56, backdrop: wasteland, palette: golden}
  story: >-
    The lion tells it differently.

- type: hero
  name: Ishtu the Builder
  number: 58
  combat: 2
  influence: 2
  cost: {materials: 2, money: 1}
  abilities:
    - Your cities get +1 {combat} when attacked.
  art: {wears: [chiton, soft-face, short-hair, circlet, mallet], cloth: "#e9dcc0", trim: "#c8682f",
        skin: "#a9683a", hair: "#2a1610", glow: gold, x: 0.55, backdrop: minarets, palette: day}
  story: >-
    Kings are remembered for what she put up while they were away.

- type: hero
  name: Oreth Far-Sailing
  number: 59
  combat: 3
  influence: 1
  cost: {provisions: 1, materials: 1, money: 2}
  abilities:
    - When you play this hero, put up to one special location from your deck into your hand.
  art: {wears: [cloak, face, beard, short-hair, bow], cloth: "#27628b", hair: "#8a4a22", trim: gold,
        pose: portrait, backdrop: isles, palette: dawn}
  story: >-
    Eleven years late, with a very good excuse.

- type: hero
  name: The Blind Singer
  number: 60
  combat: 1
  influence: 2
  cost: {provisions: 2, money: 1}
  abilities:
    - Gain 1 {magic} at the start of your turn.
  art: {wears: [chiton, face, long-beard, blindfold, wreath], cloth: "#e9e2cf", trim: "#5b3bb0", hair: "#e6e2da",
        x: 0.6, backdrop: ruins, palette: arcane, with: [{figure: lyre, finish: gold, pose: relic, x: 0.27,
        scale: 0.6, lift: -16, depth: 1}]}
  story: >-
    Wars last ten years. He decides who won.

- type: event
  name: Bumper Harvest
  number: 69
  abilities:
    - Gain 1 {provisions} for each of your terrains. Draw a card.
  art: {figure: cornucopia, finish: gold, trim: "#d9573a", pose: relic, backdrop: plains, palette: autumn,
        weather: rays}
  story: >-
    Even the scarecrow put on weight.

- type: event
  name: Ambush
  number: 70
  abilities:
    - "**In battle:** Deal 2 damage to an enemy unit in this battle."
  art: {figure: striking-arrows, pose: fly, scale: 0.8, backdrop: pass, palette: blood}
  story: >-
    The guide said it was a short cut, and for him it was.

- type: event
  name: Locusts
  number: 71
  cost: {provisions: 2}
  abilities:
    - Destroy an enemy terrain.
  art: {figure: cricket, finish: "#7a8a2a", pose: fly, scale: 0.95, backdrop: plains, palette: sulphur,
        weather: [birds, storm]}
  story: >-
    The only army that has never had trouble with supply.

- type: event
  name: A Star Falls
  number: 72
  abilities:
    - Gain 1 {power}. Draw a card.
  art: {wears: [comet], glow: "#ffe59a", scale: 0.8, lift: 16, backdrop: lake, palette: royal, sky: none,
        weather: stars}
  story: >-
    Every priest agrees that it means more should be given to priests.

- type: event
  name: The Gift Horse
  number: 73
  cost: {materials: 2}
  abilities:
    - Destroy an enemy unit of 4 or less printed {combat} in a garrison.
  art: {figure: trojan-horse, finish: wood, footing: false, backdrop: ramparts, palette: moonlit}
  story: >-
    “It coughed,” said the sentry, and was told to mind his manners.

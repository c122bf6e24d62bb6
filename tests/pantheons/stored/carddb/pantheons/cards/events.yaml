- type: event
  name: Bumper Harvest
  number: 69
  abilities:
    - {act: [{harvest: provisions}, {draw: 1}]}
  art: {figure: cornucopia, finish: gold, trim: "#d9573a", pose: relic, backdrop: plains, palette: autumn,
        weather: rays}
  story: >-
    Even the scarecrow put on weight.

- type: event
  name: Ambush
  number: 70
  abilities:
    - {battle: [{damage: {type: unit, in: battle, amount: 2}}]}
  art: {figure: striking-arrows, pose: fly, scale: 0.8, backdrop: pass, palette: blood}
  story: >-
    The guide said it was a short cut, and for him it was.

- type: event
  name: Locusts
  number: 71
  cost: {provisions: 1}
  abilities:
    - {act: [{destroy: {type: terrain}}]}
  art: {figure: cricket, finish: "#7a8a2a", pose: fly, scale: 0.95, backdrop: plains, palette: sulphur,
        weather: [birds, storm]}
  story: >-
    The only army that has never had trouble with supply.

- type: event
  name: A Star Falls
  number: 72
  abilities:
    - {act: [{power: 1}, {draw: 1}]}
  art: {wears: [comet], glow: "#ffe59a", scale: 0.8, lift: 16, backdrop: lake, palette: royal, sky: none,
        weather: stars}
  story: >-
    Every priest agrees that it means more should be given to priests.

- type: event
  name: The Gift Horse
  number: 73
  cost: {materials: 2}
  abilities:
    - {act: [{destroy: {type: unit, in: garrison, up_to: 4}}]}
  art: {figure: trojan-horse, finish: wood, footing: false, backdrop: ramparts, palette: moonlit}
  story: >-
    “It coughed,” said the sentry, and was told to mind his manners.

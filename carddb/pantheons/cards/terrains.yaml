- type: terrain
  name: Barley Field
  number: 28
  yields: {provisions: 1}
  abilities:
    - When you play this terrain, gain 1 {materials}.
  art: {figure: wheat, finish: gold, count: 5, scale: 0.7, footing: false, backdrop: plains, palette: day}
  story: >-
    Bread, beer and soldiers, in that order.

- type: terrain
  name: Cedar Wood
  number: 29
  yields: {materials: 1}
  abilities:
    - When you play this terrain, gain 1 {money}.
  art: {backdrop: forest, palette: forest, weather: shafts}
  story: >-
    Four hundred years to grow a keel.

- type: terrain
  name: Silver Mine
  number: 30
  yields: {money: 1}
  abilities:
    - When you play this terrain, gain 1 {materials}.
  art: {figure: mine-wagon, finish: wood, trim: silver, pose: stand, footing: false, scale: 0.7, backdrop: cavern,
        palette: storm, weather: sparkles}
  story: >-
    Moonlight, say the priests, that sank in and set.

- type: terrain
  name: Flood Meadow
  number: 31
  yields: {provisions: 1, materials: 1}
  cost: {provisions: 1}
  art: {figure: sheep, finish: bone, count: 3, scale: 0.42, footing: false, backdrop: hills, palette: spring}
  story: >-
    The river pays its rent once a year, in mud.

- type: terrain
  name: Date Oasis
  number: 32
  yields: {provisions: 1, money: 1}
  cost: {provisions: 1, materials: 1}
  art: {backdrop: oasis, palette: desert, sky_at: [0.5, 0.35]}
  story: >-
    The water is free. The shade is by the hour.

- type: terrain
  name: Clay Pits
  number: 33
  yields: {materials: 1}
  abilities:
    - "**Brickworks.** Its city gets +2 {combat} when attacked."
  art: {figure: brick-pile, finish: "#c8682f", scale: 0.7, count: 3, lift: -8, footing: false, backdrop: wasteland,
        palette: autumn}
  story: >-
    Dig a moat, and you have already made the wall.

- type: terrain
  name: Fishing Grounds
  number: 34
  yields: {provisions: 1}
  abilities:
    - When you play this terrain, gain 1 {money}.
  art: {figure: small-fishing-sailboat, count: 3, scale: 0.7, backdrop: sea, palette: dawn, weather: birds}
  story: >-
    No ploughing, no fences, and the crop comes to you.

- type: terrain
  name: Pearl Beds
  number: 35
  yields: {money: 1}
  abilities:
    - When you play this terrain, draw a card.
  art: {figure: oyster-pearl, finish: "#e9c9d6", trim: white, pose: relic, backdrop: grotto, palette: lagoon,
        weather: sparkles}
  story: >-
    One breath down, one breath's wages.

- type: terrain
  name: Olive Terraces
  number: 36
  yields: {materials: 1, money: 1}
  cost: {provisions: 2}
  art: {figure: olive, finish: "#7f9a45", pose: relic, scale: 0.85, backdrop: hills, palette: golden}
  story: >-
    Planted for the grandchildren, who complain about the steps.

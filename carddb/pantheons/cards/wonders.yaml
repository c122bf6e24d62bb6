- type: artifact
  name: Tablet of the Law
  number: 61
  influence: 1
  cost: {materials: 1, money: 1}
  abilities:
    - You have +1 {influence} while you have 4 or more cities.
  art: {wears: [stele], finish: "#c9925a", backdrop: altar, palette: golden, pose: portrait, scale: 0.92}
  story: >-
    Two hundred and twelve offences, and one penalty.

- type: artifact
  name: Standard of the Sun
  number: 62
  cost: {materials: 1}
  abilities:
    - Your armies get +1 {combat} when attacking.
  art: {figure: heraldic-sun, finish: gold, pose: relic, backdrop: battlefield, palette: blood, sky: none,
        weather: rays}
  story: >-
    It is carried in front, so that the enemy must fight squinting.

- type: artifact
  name: The Drowned Conch
  number: 63
  influence: 1
  cost: {money: 2, magic: 1}
  abilities:
    - Exploit this artifact to play a monster without paying its {power}.
  art: {figure: spiral-shell, finish: "#f2b9a6", backdrop: altar, palette: lagoon}
  story: >-
    Hold it to your ear, and something holds its breath.

- type: artifact
  name: The Ebbing Shell
  number: 64
  influence: 1
  cost: {money: 1}
  abilities:
    - At the start of your turn, if you have a ship in the field, draw a card.
  art: {figure: nautilus-shell, finish: silver, trim: ice, backdrop: radiance, palette: royal}
  story: >-
    It fills when the fleet is out, and whispers what the sailors see.

- type: location
  name: Shrine of First Fire
  number: 65
  region: Dune
  influence: 2
  power: 1
  cost: {materials: 1}
  abilities:
    - "**Temple.** Gain 1 {magic} at the start of your turn."
  art: {figure: fire-shrine, finish: bronze, trim: flame, pose: stand, footing: false, backdrop: ruins,
        palette: ember, weather: embers}
  story: >-
    Every hearth in the world is borrowed from this one.

- type: location
  name: Isle of Gold Apples
  number: 66
  region: Isle
  sea_only: true
  influence: 3
  power: 1
  defence: 2
  art: {figure: fruit-tree, finish: "#2f7a45", glow: gold, pose: landmark, scale: 0.9, backdrop: isles,
        palette: golden, weather: sparkles}
  story: >-
    There is no fence. There is a gardener.

- type: location
  name: The Sunken Oracle
  number: 67
  region: Isle
  sea_only: true
  influence: 2
  power: 1
  defence: 1
  abilities:
    - When you play this special location, draw 2 cards.
  art: {wears: [chiton, soft-face, long-hair, blindfold], skin: "#bfe6dc", hair: "#4c9a8c", cloth: "#8fc2b8",
        trim: "#35625c", turn: 9, depth: 0.84, backdrop: sea, palette: ghost}
  story: >-
    She answers at low water, and is never quite finished.

- type: location
  name: Pillar of the World
  number: 68
  region: Highland
  influence: 3
  power: 1
  defence: 1
  art: {figure: ionic-column, finish: bone, pose: landmark, scale: 1.1, backdrop: coast, palette: arcane,
        weather: aurora}
  story: >-
    Visitors are asked not to lean.

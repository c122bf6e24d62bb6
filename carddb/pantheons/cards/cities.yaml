# Dune

- type: city
  name: Kessim of the Kilns
  number: 13
  region: Dune
  influence: 4
  power: 4
  catchment: 3
  multiplier: 2
  abilities:
    - "**Walls.** This city gets +2 {combat} when attacked."
    - Your Dune armies cost 1 {materials} less to play.
  art: {figure: mayan-pyramid, finish: "#c8682f", pose: landmark, footing: false, scale: 1.1, backdrop: minarets,
        palette: sunset, weather: embers}
  story: >-
    Ten thousand chimneys, and one name stamped on every brick.

- type: city
  name: Last Well
  number: 14
  region: Dune
  influence: 1
  power: 1
  catchment: 2
  multiplier: 1
  abilities:
    - When you play this city, draw a card.
  art: {figure: well, finish: "#b98552", pose: stand, x: 0.42, scale: 0.72, footing: false, backdrop: desert,
        palette: desert, with: [{figure: palm-tree, x: 0.76, scale: 0.8, footing: false}]}
  story: >-
    Travellers from the south call it First Well, and think more highly of it.

- type: city
  name: Hadrah Bazaar
  number: 15
  region: Dune
  influence: 2
  power: 2
  catchment: 2
  multiplier: 2
  abilities:
    - Gain 1 {money} at the start of your turn.
  art: {figure: camel, scale: 0.62, depth: 1, backdrop: minarets, palette: golden}
  story: >-
    You can buy back your own sandals before you have missed them.

- type: city
  name: Sunstair
  number: 16
  region: Dune
  influence: 3
  power: 3
  catchment: 1
  multiplier: 2
  abilities:
    - "**Temple.** Gain 1 {magic} at the start of your turn."
  art: {figure: great-pyramid, finish: gold, pose: landmark, footing: false, backdrop: desert, palette: dusk,
        sky: none, weather: rays}
  story: >-
    A step for each day of the year. The priests are very fit.

- type: city
  name: Brassgate
  number: 17
  region: Dune
  influence: 2
  power: 2
  catchment: 2
  multiplier: 2
  abilities:
    - "**Walls.** This city gets +4 {combat} when attacked."
  art: {figure: egyptian-temple, finish: bronze, pose: landmark, footing: false, backdrop: desert, palette: day}
  story: >-
    It has been opened twice. Both are public holidays.

# Delta

- type: city
  name: Reedmarket
  number: 18
  region: Delta
  port: true
  influence: 2
  power: 2
  catchment: 3
  multiplier: 2
  abilities:
    - "**Shallows.** This city gets +2 {combat} when attacked by armies."
  art: {backdrop: delta, palette: golden, sky_at: [0.3, 0.3], weather: birds,
        with: [{figure: small-fishing-sailboat, pose: sail, scale: 0.55, x: 0.58, lift: 3}]}
  story: >-
    Moored, rather than built. After a flood it is sometimes somewhere else.

- type: city
  name: Nine Mouths
  number: 19
  region: Delta
  port: true
  influence: 3
  power: 3
  catchment: 2
  multiplier: 2
  abilities:
    - When you play this city, draw a card.
  art: {figure: byzantin-temple, finish: bone, glow: "#2d6a62", pose: landmark, footing: false, lift: 8,
        scale: 0.9, backdrop: delta, palette: spring}
  story: >-
    One for each arm of the river, and all of them gossiping.

- type: city
  name: Heron Ford
  number: 20
  region: Delta
  influence: 1
  power: 1
  catchment: 3
  multiplier: 2
  art: {figure: heron, scale: 0.8, x: 0.4, footing: false, backdrop: delta, palette: dawn, weather: mist}
  story: >-
    Cross where the bird stands. If the bird is swimming, wait.

# Highland

- type: city
  name: Eagle's Rest
  number: 21
  region: Highland
  influence: 2
  power: 2
  catchment: 3
  multiplier: 2
  abilities:
    - "**Heights.** This city gets +2 {combat} when attacked."
  art: {figure: hill-fort, pose: landmark, scale: 1.05, footing: false, backdrop: crags, palette: frost,
        weather: birds}
  story: >-
    Tax collectors are welcome. The basket comes down on feast days.

- type: city
  name: Cedar Arches
  number: 22
  region: Highland
  influence: 3
  power: 3
  catchment: 2
  multiplier: 2
  abilities:
    - When you play this city, put up to one terrain from your deck into your hand.
  art: {figure: aqueduct, finish: "#d9b382", pose: landmark, footing: false, scale: 0.9, backdrop: mountains,
        palette: autumn}
  story: >-
    The aqueduct came first. The city is what dripped from it.

- type: city
  name: Tinhold
  number: 23
  region: Highland
  influence: 2
  power: 2
  catchment: 3
  multiplier: 2
  abilities:
    - When this city is sacked, gain 2 {power}.
  art: {figure: qaitbay-citadel, pose: landmark, glow: accent, scale: 0.85, backdrop: mountains, palette: dusk}
  story: >-
    Everything worth taking is buried, and they have forgotten where.

# Isle

- type: city
  name: Thalassene
  number: 24
  region: Isle
  sea_only: true
  port: true
  influence: 4
  power: 5
  catchment: 1
  multiplier: 2
  abilities:
    - "**Temple.** Gain 1 {magic} at the start of your turn."
  art: {figure: greek-temple, finish: white, trim: white, glow: "#17607c", pose: landmark, scale: 0.85, lift: 6,
        backdrop: coast, palette: sea}
  story: >-
    The lower town is for the ebb, the upper for the flood.

- type: city
  name: Lantern Rock
  number: 25
  region: Isle
  sea_only: true
  port: true
  influence: 2
  power: 2
  catchment: 1
  multiplier: 2
  abilities:
    - Your ships cost 1 {materials} less to play.
  art: {figure: lighthouse, finish: bone, trim: "#ffe59a", glow: accent, pose: landmark, backdrop: coast,
        palette: moonlit, sky: none, weather: stars}
  story: >-
    Built from wrecks, to prevent them. Timber is getting scarce.

- type: city
  name: Murex
  number: 26
  region: Isle
  sea_only: true
  port: true
  influence: 2
  power: 3
  catchment: 1
  multiplier: 2
  abilities:
    - Gain 1 {money} at the start of your turn.
  art: {figure: amphora, finish: amethyst, scale: 0.7, count: 3, pose: stand, backdrop: isles, palette: sunset}
  story: >-
    Kings wear its purple. Sailors find it by the smell.

- type: city
  name: Turtleback
  number: 27
  region: Isle
  sea_only: true
  port: true
  influence: 1
  power: 1
  catchment: 2
  multiplier: 2
  art: {figure: sea-turtle, finish: emerald, trim: "#9bc47a", pose: sail, turn: 14, backdrop: isles, palette: day,
        with: [{figure: greek-temple, finish: bone, pose: fly, scale: 0.3, x: 0.46, lift: 5}]}
  story: >-
    The charts are corrected every spring.

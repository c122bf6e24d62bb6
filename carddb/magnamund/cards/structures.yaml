- type: structure
  name: Guard Tower
  number: 76
  price: 1
  construction: 1
  abilities:
    - Your characters here get +3 CS while defending.
  art: {wears: guard-tower, cloth: "#b0222a", backdrop: forest, palette: dawn, sky_at: [0.26, 0.46], weather: [birds, clouds], scale: 0.95}
  story: >-
    Ninety steps up, and the news is never good.

- type: structure
  name: Stone Keep
  number: 77
  price: 2
  construction: 2
  abilities:
    - Your characters here get +3 CS and +6 EP.
    - You get +2 army limit.
  art: {figure: qaitbay-citadel, pose: landmark, finish: "#b5ab98", glow: accent, scale: 1.05, backdrop: mountains, palette: day}
  story: >-
    Cold, dark and damp. People fight to get in.

- type: structure
  name: Market Hall
  number: 78
  price: 4
  construction: 2
  abilities:
    - You get +2 {gold} income.
  art: {figure: medieval-village-01, pose: landmark, finish: "#e8d0a0", trim: "#b5583a", glow: accent, scale: 1.15, backdrop: village, palette: day, layers: [{kind: tents, y: 97, height: 17, depth: 0.85, count: 7, colour: "#b5382e"}]}
  story: >-
    More towns have been taken by wool than by ladders.

- type: structure
  name: Training Ground
  number: 79
  price: 2
  construction: 1
  alignment: good
  abilities:
    - You pay 1 {gold} less to play Warriors face up here.
    - You get +2 army limit.
  art: {figure: archery-target, pose: stand, finish: bone, trim: ruby, scale: 0.7, x: 0.7, backdrop: camp, palette: spring, with: [{figure: bowman, pose: stand, scale: 0.85, x: 0.27}]}
  story: >-
    The safest place to stand is in front of the target.

- type: structure
  name: Tower of the Sun
  number: 80
  price: 6
  construction: 2
  legendary: true
  alignment: good
  abilities:
    - Your good characters get +2 CS.
  art: {backdrop: open, palette: royal, weather: [rays, birds], sky_at: [0.5, 0.26], layers: [{kind: peaks, y: 90, height: 34, depth: 0.1, count: 6, style: snow}, {kind: citadel, y: 92, height: 82, depth: 0.6, count: 4, style: domes, colour: "#e0a83c"}, {kind: pines, y: 102, height: 30, depth: 0.9, count: 12, clear: 40}, {kind: hills, y: 100, height: 6, depth: 1}]}
  story: >-
    Dawn reaches it first, and is passed down the stairs.

- type: structure
  name: Smugglers’ Wharf
  number: 81
  price: 2
  construction: 1
  abilities:
    - You get +1 {gold} income.
    - Your characters here cost 2 {gold} less to move.
  art: {backdrop: coast, palette: lagoon, sky: crescent, sky_at: [0.24, 0.25], figure: shooner-sailboat, pose: sail, lift: 9, scale: 0.9, x: 0.6, depth: 0.72, layers: [{kind: bridge, style: boards, y: 100, height: 16, depth: 0.95}], with: [{figure: barrel, finish: wood, scale: 0.26, x: 0.16, lift: 4, footing: false}, {figure: old-lantern, finish: iron, glow: accent, scale: 0.26, x: 0.3, lift: 4, footing: false}]}
  story: >-
    Officially, a very successful place to fish at night.

- type: structure
  name: Signal Beacon
  number: 82
  price: 3
  construction: 1
  alignment: good
  abilities:
    - At the start of your turn, draw a card.
    - You get +1 hand limit.
    - You get +1 army limit.
  art: {figure: brasero, pose: stand, finish: flame, trim: iron, backdrop: mountains, palette: dusk, sky: none, weather: embers}
  story: >-
    It has a vocabulary of one word, and the word is “Help”.

- type: structure
  name: Spawning Pit
  number: 83
  price: 1
  construction: 1
  alignment: evil
  abilities:
    - You pay 1 {gold} less to play Giaks face up here.
    - You get +2 army limit.
  art: {figure: egg-clutch, pose: stand, finish: "#a5b56a", scale: 0.8, backdrop: cavern, palette: venom, weather: mist}
  story: >-
    Do not feed them. Do not lean over. Do not ask what it is lined with.

- type: structure
  name: Stockade
  number: 84
  price: 1
  construction: 1
  abilities:
    - Your characters here take 2 less damage per hit (minimum 1) while defending.
    - Rivals pay 1 {gold} more for each character they move here.
  art: {figure: watchtower, pose: landmark, finish: wood, scale: 1.15, x: 0.58, backdrop: forest, palette: autumn, layers: [{kind: palisade, y: 100, height: 32, depth: 0.88, count: 46, colour: "#6a4222"}]}
  story: >-
    Last week it was a wood, and no easier to get through.

- type: structure
  name: Black Forge
  number: 85
  price: 4
  construction: 2
  alignment: evil
  abilities:
    - Your Warriors get +1 CS.
    - You get +1 {gold} income.
  art: {figure: anvil-impact, pose: stand, finish: "#5c5e6a", trim: flame, backdrop: vault, palette: ember, weather: embers}
  story: >-
    The hammers stopped once. Nobody could sleep.

- type: structure
  name: Soul Furnace
  number: 86
  price: 6
  construction: 2
  alignment: evil
  abilities:
    - When a character dies, gain 1 {gold}.
  art: {figure: fire-shrine, pose: stand, finish: "#7dffd4", trim: iron, backdrop: hall, palette: ghost, weather: embers}
  story: >-
    Nothing is wasted here, least of all the losers.

- type: structure
  name: Helgedad
  number: 87
  price: 7
  construction: 2
  legendary: true
  alignment: evil
  abilities:
    - Your characters here get +4 CS and take 1 less damage per hit (minimum 1).
    - You get +2 {gold} income.
    - You get +2 army limit.
  art: {backdrop: dark-fortress, palette: blood, sky: eclipse, sky_at: [0.26, 0.24], weather: [bats, embers]}
  story: >-
    It has one bridge, and the traffic is all one way.

- type: structure
  name: Alema Bridge Fort
  number: 88
  price: 6
  construction: 2
  legendary: true
  quest_only: true
  alignment: good
  abilities:
    - Your characters here get +4 CS while defending.
    - Rivals pay 2 {gold} more for each character they move here.
  art: {figure: medieval-gate, pose: landmark, finish: "#c2b8a5", footing: false, lift: -2, scale: 0.95, backdrop: bridge, palette: sea}
  story: >-
    Friends pay a copper. Others pay rather more.

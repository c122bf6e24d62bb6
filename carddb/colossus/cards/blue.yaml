# Blue: the Tides. They find Gems, and send attackers home.

- type: gem
  name: Tide Sapphire
  number: 17
  colour: blue
  art: {wears: [drop-cut], scale: 0.86, lift: 3, cloth: "#3f8cf0", backdrop: radiance, palette: sea}
  story: >-
    Twice a day it is a little heavier.

- type: gem
  name: The Drowned Moon
  number: 18
  colour: blue
  unique: true
  abilities:
    - In your End Phase, if your opponent has more Followers than you, put the top card of your Discard Pile under your Deck.
  art: {wears: [pearl], scale: 0.86, lift: 3, cloth: "#7fb0e8", backdrop: sea, palette: lagoon, sky: none, weather: sparkles}
  story: >-
    There used to be two. The sea has never apologised.

- type: follower
  name: Hermit Bulwark
  number: 19
  colour: blue
  cost: 2
  level: 1
  race: Beast
  attack: 2
  defence: 4
  crush: 0
  capture: 0
  art: {figure: sad-crab, finish: "#6fb2e6", scale: 0.8, x: 0.53, backdrop: coast, palette: sea}
  story: >-
    Its last three homes were a barrel, a bell and a customs house.

- type: follower
  name: Pearl Diver
  number: 20
  colour: blue
  cost: 2
  level: 1
  race: Merfolk
  attack: 2
  defence: 2
  crush: 1
  capture: 1
  abilities:
    - When this Follower arrives, reveal the top 3 cards of your Deck, take the first Gem into your hand and put the rest on the bottom.
  art: {figure: mermaid, pose: fly, scale: 0.92, lift: -11, x: 0.53, finish: "#62c8d8", backdrop: deep, palette: abyss}
  story: >-
    She sells the pearls. The gossip from the oysters she keeps.

- type: follower
  name: Glass Medusa
  number: 21
  colour: blue
  cost: 3
  level: 1
  race: Beast
  attack: 1
  defence: 4
  crush: 0
  capture: 0
  abilities:
    - Locus Trick
    - When this Follower blocks, draw a card.
  art: {figure: jellyfish, pose: fly, scale: 0.92, lift: -11, x: 0.53, finish: "#c4d8ff", count: 3, backdrop: deep, palette: arcane}
  story: >-
    Easily mistaken for a jewel, once.

- type: follower
  name: Tide Caller
  number: 22
  colour: blue
  cost: 3
  level: 1
  race: Merfolk
  attack: 3
  defence: 3
  crush: 1
  capture: 0
  abilities:
    - "**Pay 1 {locus}, turn OFF:** Turn an opposing ON Follower OFF."
  art: {wears: [robe, face, long-beard, long-hair, staff], flip: true, scale: 0.9, cloth: "#1f5fa8", trim: silver, skin: "#8fc8d0", hair: "#dff4f4", glow: "#9ff0ff", backdrop: coast, palette: storm, weather: rain}
  story: >-
    He does not command the sea. He is just very good at asking.

- type: follower
  name: Mist Heron
  number: 23
  colour: blue
  cost: 3
  level: 1
  race: Beast
  attack: 3
  defence: 3
  crush: 1
  capture: 1
  abilities:
    - Soar
  art: {figure: heron, finish: "#b8d4f0", backdrop: marsh, palette: frost}
  story: >-
    It has been about to strike since Tuesday.

- type: follower
  name: Islandback
  number: 24
  colour: blue
  cost: 5
  level: 1
  race: Beast
  attack: 2
  defence: 6
  crush: 2
  capture: 0
  abilities:
    - This Follower has +2 Attack while your Locus has 5 or more face-down cards.
  art: {figure: turtle, pose: sail, finish: "#58b8b0", scale: 0.9, x: 0.52, backdrop: isles, palette: day}
  story: >-
    It appears on four charts, in four places, and all of them are right.

- type: follower
  name: Maren of the Nine Tides
  id: maren
  number: 25
  colour: blue
  unique: true
  cost: 4
  level: 2
  race: Merfolk
  attack: 3
  defence: 4
  crush: 2
  capture: 1
  abilities:
    - When an attack turns one of your Locus cards face up, reveal the top 4 cards of your Deck, take the first Gem into your hand and put the rest on the bottom.
  art: {wears: [mail, soft-face, long-hair, crown, pitchfork], flip: true, scale: 0.9, cloth: "#174f9c", finish: silver, trim: silver, skin: "#9fd2da", hair: "#123a6a", backdrop: isles, palette: lagoon}
  story: >-
    “Take it. The sea will bring me another.”

- type: follower
  name: Old Undertow
  number: 26
  colour: blue
  unique: true
  cost: 6
  level: 2
  race: Beast
  attack: 5
  defence: 6
  crush: 3
  capture: 1
  abilities:
    - When this Follower arrives, return an opposing Follower to its owner’s hand.
  art: {figure: giant-squid, pose: sail, finish: "#4a78d0", scale: 1.2, backdrop: sea, palette: storm, weather: lightning}
  story: >-
    Sailors call it a current. It is kinder that way.

- type: action
  name: Spring Tide
  number: 27
  colour: blue
  cost: 1
  level: 1
  abilities:
    - Draw a card, then you may set an extra card in your Locus this turn.
  art: {backdrop: harbour, palette: moonlit, sky_at: [0.42, 0.3], layers: [{kind: waves, y: 82, height: 9, depth: 0.9, count: 5}, {kind: waves, y: 93, height: 13, depth: 1, count: 4}], with: [{figure: lighthouse, pose: sail, glow: accent, x: 0.6, flip: true, scale: 0.9}, {figure: small-fishing-sailboat, pose: sail, x: 0.3, scale: 0.42, lift: 13, turn: -12}]}
  story: >-
    Once a month the harbour comes up to see the town.

- type: action
  name: Blind Dredge
  number: 28
  colour: blue
  cost: 2
  level: 1
  abilities:
    - Set the top card of your Deck in your Locus without looking at it, then draw a card.
  art: {figure: fishing-net, pose: fly, scale: 0.92, lift: -11, x: 0.53, finish: "#d8c8a0", backdrop: deep, palette: lagoon}
  story: >-
    Something heavy. Sapphire or boot?

- type: snap
  name: Riptide
  number: 29
  colour: blue
  cost: 2
  level: 1
  abilities:
    - Locus Trick
    - Return an opposing Follower to its owner’s hand, then draw a card.
  art: {figure: big-wave, pose: sail, finish: "#58b0f0", scale: 1.15, backdrop: sea, palette: day}
  story: >-
    The invasion was postponed by about a mile.

- type: snap
  name: Still Water
  number: 30
  colour: blue
  cost: 1
  level: 1
  abilities:
    - Cancel an Action or Snap Action that your opponent is playing, then draw a card.
  art: {figure: water-drop, pose: fly, finish: "#a8dcff", scale: 0.85, backdrop: lake, palette: moonlit}
  story: >-
    The curse sank without a ripple.

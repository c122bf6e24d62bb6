# Red: the Kiln clans. They hit early and crush hard.

- type: colossus
  name: Karrow, the Walking Kiln
  id: karrow
  number: 31
  colour: red
  abilities:
    - "**Level 2 {red}, pay 2 {locus}:** Give one of your Followers +2 Attack and +1 Crush this turn."
    - "**Pay 3 {locus}:** Crush the top card of the opposing Deck, then draw a card. *Use only if you hold 2 or more captured Gems.*"
  art: {wears: [kiln-colossus], finish: "#6a5450", trim: bronze, glow: "#ff8a1e", scale: 0.84, lift: 2, backdrop: open, palette: ember, weather: embers, layers: [{kind: peaks, y: 92, height: 40, depth: 0.12, count: 9, style: jagged}, {kind: army, y: 101, height: 13, depth: 1, count: 30}]}
  story: >-
    The clans built a furnace in the mountain. The mountain got ideas.

- type: gem
  name: Kiln Ruby
  number: 32
  colour: red
  art: {wears: [trillion-cut], scale: 0.86, lift: 3, cloth: "#f0303c", backdrop: radiance, palette: ember}
  story: >-
    Handle with tongs. Admire from the next room.

- type: gem
  name: Heart of the Mountain
  number: 33
  colour: red
  unique: true
  abilities:
    - Your attacking Followers have +1 Attack.
  art: {wears: [heart-cut], scale: 0.86, lift: 3, cloth: "#f2442c", backdrop: cavern, palette: ember, weather: embers}
  story: >-
    One beat a year. The miners get the day off.

- type: follower
  name: Cinder Imp
  number: 34
  colour: red
  cost: 1
  level: 1
  race: Demon
  attack: 2
  defence: 1
  crush: 2
  capture: 0
  abilities:
    - Fleet
  art: {figure: imp, finish: "#c8301c", backdrop: village, palette: ember, weather: embers}
  story: >-
    Born in a chimney at noon. Wanted in three towns by supper.

- type: follower
  name: Kiln Miner
  number: 35
  colour: red
  cost: 2
  level: 0
  race: Dwarf
  attack: 3
  defence: 2
  crush: 2
  capture: 1
  art: {wears: [jerkin, face, long-beard, kettle-hat, axe], flip: true, scale: 0.9, cloth: "#a8321e", hair: "#b8501c", finish: bronze, backdrop: cavern, palette: candle}
  story: >-
    “A wall is only a seam that somebody has stood on end.”

- type: follower
  name: Slag Hound
  number: 36
  colour: red
  cost: 2
  level: 1
  race: Beast
  attack: 3
  defence: 2
  crush: 2
  capture: 0
  abilities:
    - This Follower has +1 Crush while you have 3 or more Set Gems.
  art: {wears: [wolf], scale: 0.92, hair: "#7a3424", glow: "#ffb02e", backdrop: wasteland, palette: ember, weather: embers}
  story: >-
    It fetches. What it brings back is mostly charcoal.

- type: follower
  name: Powder Sapper
  number: 37
  colour: red
  cost: 2
  level: 1
  race: Dwarf
  attack: 2
  defence: 1
  crush: 1
  capture: 0
  abilities:
    - "**Pay 1 {locus}, destroy this Follower:** Deal 3 damage to an opposing Follower."
  art: {wears: [rags, face, patch, beard, kerchief, flame], flip: true, scale: 0.9, cloth: "#b8401c", hair: "#2a1a14", backdrop: ramparts, palette: sunset}
  story: >-
    Paid by the day, in advance.

- type: follower
  name: Forge Ram
  number: 38
  colour: red
  cost: 3
  level: 1
  race: Beast
  attack: 3
  defence: 3
  crush: 2
  capture: 0
  abilities:
    - When this Follower attacks, give it +1 Attack this turn.
  art: {figure: ram-profile, pose: loom, scale: 0.9, finish: "#d0703a", backdrop: crags, palette: sunset}
  story: >-
    Raised among anvils, it has never lost an argument with one.

- type: follower
  name: Ember Drake
  number: 39
  colour: red
  cost: 4
  level: 1
  race: Dragon
  attack: 3
  defence: 3
  crush: 2
  capture: 1
  abilities:
    - Soar
  art: {figure: wyvern, pose: fly, scale: 0.92, lift: -11, x: 0.53, finish: "#e8442a", backdrop: crags, palette: golden, weather: embers}
  story: >-
    Too young for a hoard. Old enough to start on yours.

- type: follower
  name: Clinker Golem
  number: 40
  colour: red
  cost: 5
  level: 2
  race: Golem
  attack: 5
  defence: 5
  crush: 3
  capture: 0
  art: {figure: rock-golem, finish: "#8a4a38", glow: "#ffb02e", backdrop: volcano, palette: ember}
  story: >-
    Whatever Karrow coughs up gets a name and marching orders.

- type: follower
  name: Brunna Anvilborn
  id: brunna
  number: 41
  colour: red
  unique: true
  cost: 4
  level: 2
  race: Dwarf
  attack: 3
  defence: 4
  crush: 2
  capture: 1
  abilities:
    - Your other Dwarves have +1 Attack and +1 Crush.
  art: {wears: [plate, soft-face, long-hair, iron-crown, mace], flip: true, scale: 0.9, cloth: "#a81e1e", finish: bronze, hair: "#d2601e", backdrop: vault, palette: ember}
  story: >-
    “Everything is ore, if you hit it right.”

- type: follower
  name: Pyrrax, the Last Eruption
  id: pyrrax
  number: 42
  colour: red
  unique: true
  cost: 6
  level: 2
  race: Dragon
  attack: 5
  defence: 5
  crush: 3
  capture: 1
  abilities:
    - Soar
    - When this Follower arrives, deal 1 damage to each opposing Follower.
  art: {figure: spiked-dragon-head, pose: loom, finish: "#d82a22", glow: "#ffd040", backdrop: volcano, palette: blood, weather: embers}
  story: >-
    Historians date things from him.

- type: action
  name: Landslide
  number: 43
  colour: red
  cost: 2
  level: 1
  abilities:
    - Crush the top 4 cards of the opposing Deck, then draw a card.
  art: {figure: falling-rocks, pose: loom, finish: "#b88058", flip: true, scale: 1.15, x: 0.66, backdrop: village, palette: ember}
  story: >-
    The mountain takes no side but the downhill one.

- type: action
  name: Drums in the Deep Kiln
  number: 44
  colour: red
  cost: 1
  level: 1
  abilities:
    - Give each of your Followers +1 Attack and +1 Crush this turn, then draw a card.
  art: {figure: drum, pose: relic, scale: 0.86, lift: -5, x: 0.54, finish: "#d8582a", backdrop: battlefield, palette: ember}
  story: >-
    At first the sentries took it for their own hearts.

- type: snap
  name: Spitfire
  number: 45
  colour: red
  cost: 2
  level: 1
  abilities:
    - Locus Trick
    - Deal 2 damage to an opposing Follower, then draw a card.
  art: {figure: burning-meteor, pose: fly, finish: flame, scale: 0.9, lift: -9, x: 0.56, backdrop: crags, palette: blood, weather: embers}
  story: >-
    Not every warm stone is a ruby.

- type: snap
  name: Strike While Hot
  number: 46
  colour: red
  cost: 1
  level: 1
  abilities:
    - Give one of your Followers +2 Attack and +1 Defence this turn, then draw a card.
  art: {figure: anvil-impact, pose: relic, scale: 0.86, lift: -5, x: 0.54, finish: "#ffb060", backdrop: vault, palette: blood, weather: embers}
  story: >-
    The whole of Dwarven philosophy, with examples.

# Black: the Undervault. They capture Gems, pry into the Locus and collect their debts.

- type: gem
  name: Night Onyx
  number: 47
  colour: black
  art: {wears: [step-cut], scale: 0.86, lift: 3, cloth: "#4a3474", backdrop: radiance, palette: arcane}
  story: >-
    Polish it long enough and someone else looks back.

- type: gem
  name: The Widow's Eye
  number: 48
  colour: black
  unique: true
  abilities:
    - When you set this Gem on your Colossus, make your opponent discard a card of their choice.
  art: {wears: [eye-cut], scale: 0.86, lift: 3, cloth: "#40284e", glow: "#e070ff", backdrop: sigil, palette: nightmare}
  story: >-
    It has been left to seven husbands, and returned by all of them.

- type: follower
  name: Crypt Rat
  number: 49
  colour: black
  cost: 1
  level: 0
  race: Beast
  attack: 2
  defence: 1
  crush: 1
  capture: 1
  abilities:
    - When this Follower is destroyed, crush the top 2 cards of the opposing Deck.
  art: {figure: rat, finish: "#8a8098", backdrop: vault, palette: ghost}
  story: >-
    Kill it by all means. Then find out what it was holding up.

- type: follower
  name: Gallows Crow
  number: 50
  colour: black
  cost: 2
  level: 1
  race: Beast
  attack: 1
  defence: 2
  crush: 2
  capture: 1
  abilities:
    - Soar
  art: {figure: raven, finish: "#4a4068", scale: 0.92, x: 0.54, backdrop: deadwood, palette: dusk}
  story: >-
    It likes bright things: rings, buttons, futures.

- type: follower
  name: Vault Thief
  number: 51
  colour: black
  cost: 2
  level: 1
  race: Human
  attack: 3
  defence: 2
  crush: 2
  capture: 1
  abilities:
    - This Follower has +1 Attack and +1 Crush while you hold 2 or more captured Gems.
  art: {wears: [cloak, face, veil, hood, dagger], flip: true, scale: 0.9, cloth: "#382a52", trim: silver, backdrop: city, palette: moonlit}
  story: >-
    “I prefer to say that I reunite jewels with the night.”

- type: follower
  name: Bone Porter
  number: 52
  colour: black
  cost: 3
  level: 1
  race: Undead
  attack: 2
  defence: 3
  crush: 2
  capture: 0
  abilities:
    - When this Follower arrives, return a Follower from your Discard Pile to your hand.
  art: {wears: [rags, skull, broad-hat, pitchfork], flip: true, scale: 0.9, cloth: "#54486a", backdrop: barrows, palette: fen}
  story: >-
    He carries the dead in both directions.

- type: follower
  name: Keyhole Wraith
  number: 53
  colour: black
  cost: 4
  level: 1
  race: Undead
  attack: 2
  defence: 3
  crush: 2
  capture: 1
  abilities:
    - When this Follower arrives, turn a face-down card in the opposing Locus face up.
  art: {figure: spectre, pose: fly, finish: "#b8a8e8", lift: -13, x: 0.53, backdrop: vault, palette: arcane, weather: mist}
  story: >-
    It died of curiosity, and was not cured.

- type: follower
  name: Ledge Gargoyle
  number: 54
  colour: black
  cost: 4
  level: 1
  race: Golem
  attack: 3
  defence: 4
  crush: 2
  capture: 0
  abilities:
    - Locus Trick
  art: {figure: gargoyle, finish: "#8a86a0", backdrop: spires, palette: storm}
  story: >-
    Was that always there?

- type: follower
  name: Mother Tally
  number: 55
  colour: black
  unique: true
  cost: 4
  level: 1
  race: Undead
  attack: 3
  defence: 4
  crush: 2
  capture: 2
  abilities:
    - When this Follower hits the opposing Deck, make your opponent discard a card of their choice.
  art: {wears: [shroud, death-mask, hood, staff], flip: true, scale: 0.9, cloth: "#2c2040", finish: bone, glow: "#e070ff", backdrop: library, palette: nightmare}
  story: >-
    She forgives everything but arithmetic.

- type: follower
  name: The Tithe Worm
  number: 56
  colour: black
  unique: true
  cost: 6
  level: 1
  race: Beast
  attack: 5
  defence: 6
  crush: 4
  capture: 2
  art: {figure: leeching-worm, pose: loom, finish: "#9a68b0", scale: 0.95, x: 0.54, backdrop: village, palette: nightmare}
  story: >-
    One part in ten, of the harvest, the barn and the farmer.

- type: action
  name: Grave Bargain
  number: 57
  colour: black
  cost: 2
  level: 1
  abilities:
    - Draw 2 cards.
  art: {figure: skeletal-hand, pose: loom, finish: bone, scale: 0.9, backdrop: barrows, palette: ghost}
  story: >-
    Nothing to pay until you are settled in.

- type: action
  name: Called to Account
  number: 58
  colour: black
  cost: 4
  level: 1
  abilities:
    - Destroy an opposing Follower.
  art: {figure: grim-reaper, pose: loom, finish: "#6a5a8a", backdrop: deadwood, palette: nightmare, weather: bats}
  story: >-
    “There seems to be a discrepancy. You.”

- type: snap
  name: Wither
  number: 59
  colour: black
  cost: 1
  level: 1
  abilities:
    - Give an opposing Follower −2 Attack and −2 Defence this turn.
  art: {figure: dead-wood, backdrop: plains, palette: venom, weather: mist}
  story: >-
    Sixty winters, between one step and the next.

- type: snap
  name: Snuffed Out
  number: 60
  colour: black
  cost: 2
  level: 1
  abilities:
    - Cancel a Follower that your opponent is playing.
  art: {figure: candle-skull, pose: relic, scale: 0.86, lift: -5, x: 0.54, finish: bone, backdrop: altar, palette: arcane}
  story: >-
    They lit a candle to guide him home. Somebody licked a finger and thumb.

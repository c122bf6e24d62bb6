# White: the Vigil, who keep Aurel's lamp. They block, mend and hide their Gems again.

- type: colossus
  name: Aurel, the Lantern-Bearer
  id: aurel
  number: 1
  colour: white
  abilities:
    - "**Level 1 {white}, pay 5 {locus}:** Reveal the top 3 cards of your Deck, take the first Gem into your hand and put the rest on the bottom."
    - "**Level 3 {white}, pay 6 {locus}:** Turn one of your face-up Locus cards face down."
  art: {wears: [lantern-colossus], finish: "#e9e4d6", trim: gold, glow: "#fff0a8", scale: 0.86, flip: true, x: 0.47, backdrop: open, palette: dawn, weather: rays, layers: [{kind: peaks, y: 92, height: 34, depth: 0.1, count: 6, style: snow}, {kind: towers, y: 101, height: 22, depth: 1, count: 9, style: domes, clear: 30}]}
  story: >-
    Ships steered by her for a thousand years. Then she turned to watch one go.

- type: gem
  name: Dawn Diamond
  number: 2
  colour: white
  art: {wears: [brilliant-cut], scale: 0.86, lift: 3, cloth: "#f2f4fa", backdrop: radiance, palette: golden}
  story: >-
    Mined at sunrise, before the light can get back out.

- type: gem
  name: The Morning Star
  number: 3
  colour: white
  unique: true
  abilities:
    - When you set this Gem on your Colossus, reveal the top 4 cards of your Deck, take the first Gem into your hand and put the rest on the bottom.
  art: {wears: [star-cut], scale: 0.86, lift: 3, cloth: "#fff7dc", backdrop: sky, palette: dawn, sky: none, weather: [rays, sparkles]}
  story: >-
    It fell in a shepherd's field. He still complains about the wall.

- type: follower
  name: Lamp Acolyte
  number: 4
  colour: white
  cost: 1
  level: 1
  race: Human
  attack: 2
  defence: 3
  crush: 1
  capture: 0
  abilities:
    - When this Follower is destroyed, put the top 2 cards of your Discard Pile under your Deck.
  art: {wears: [robe, soft-face, short-hair, flame], flip: true, scale: 0.9, cloth: "#ece4cf", hair: "#8a5526", backdrop: hall, palette: candle}
  story: >-
    Nine hundred steps, twice a night, and never a drop of oil spilt.

- type: follower
  name: Finder's Dove
  number: 5
  colour: white
  cost: 2
  level: 1
  race: Beast
  attack: 1
  defence: 1
  crush: 1
  capture: 0
  abilities:
    - Soar
    - When this Follower arrives, reveal the top 3 cards of your Deck, take the first Gem into your hand and put the rest on the bottom.
  art: {figure: dove, pose: fly, scale: 0.92, lift: -11, x: 0.53, finish: "#ffffff", backdrop: minarets, palette: dusk, sky: none}
  story: >-
    It was sent for an olive branch, but it has expensive tastes.

- type: follower
  name: Salt Sentry
  number: 6
  colour: white
  cost: 2
  level: 1
  race: Golem
  attack: 2
  defence: 3
  crush: 1
  capture: 0
  abilities:
    - This Follower has +1 Attack while it is your opponent’s turn.
  art: {wears: [brawn, spear], figure: golem-head, flip: true, scale: 0.9, skin: "#efeade", finish: "#efeade", cloth: "#c8b070", backdrop: desert, palette: desert}
  story: >-
    It fears neither sword nor fire. It does keep an eye on the clouds.

- type: follower
  name: Patient Lapidary
  number: 7
  colour: white
  cost: 1
  level: 0
  race: Human
  attack: 2
  defence: 3
  crush: 1
  capture: 0
  abilities:
    - When this Follower arrives, return a Gem from your Discard Pile to your hand.
  art: {wears: [jerkin, face, wrinkles, long-beard, cap], flip: true, cloth: "#e6dcc0", hair: "#e4e4e4", backdrop: library, palette: golden, x: 0.45, with: [{wears: [brilliant-cut], cloth: "#f2f4fa", scale: 0.3, x: 0.8, lift: 38}]}
  story: >-
    “Broken? No, no. It has merely become several smaller opportunities.”

- type: follower
  name: Knight of the Vigil
  number: 8
  colour: white
  cost: 3
  level: 1
  race: Human
  attack: 3
  defence: 3
  crush: 1
  capture: 1
  art: {wears: [plate, great-helm, plume, spear, shield], flip: true, scale: 0.9, cloth: "#f0ead8", finish: silver, backdrop: ramparts, palette: dawn}
  story: >-
    The oath is four words long: not while I stand.

- type: follower
  name: Daybreak Griffin
  number: 9
  colour: white
  cost: 3
  level: 2
  race: Beast
  attack: 3
  defence: 4
  crush: 2
  capture: 0
  abilities:
    - Soar
  art: {figure: griffin-symbol, pose: fly, scale: 0.92, lift: -11, x: 0.53, finish: "#f6d488", backdrop: mountains, palette: day, sky_at: [0.88, 0.6]}
  story: >-
    It nests in the crook of Aurel's arm, and believes that it is guarding her.

- type: follower
  name: Marble Warden
  number: 10
  colour: white
  cost: 4
  level: 1
  race: Golem
  attack: 2
  defence: 5
  crush: 1
  capture: 0
  abilities:
    - Locus Trick
  art: {figure: robot-golem, finish: "#ece8f0", backdrop: ruins, palette: day}
  story: >-
    Thieves count eleven statues going in and ten coming out.

- type: follower
  name: Ysolde, Last Lamplighter
  id: ysolde
  number: 11
  colour: white
  unique: true
  cost: 4
  level: 2
  race: Human
  attack: 3
  defence: 4
  crush: 2
  capture: 1
  abilities:
    - Your other Followers have +1 Defence.
  art: {wears: [cloak, soft-face, long-hair, circlet, staff], flip: true, scale: 0.9, cloth: "#f3eee0", hair: "#d9a845", glow: "#ffe9a0", backdrop: city, palette: royal}
  story: >-
    “Let it get as dark as it likes.”

- type: follower
  name: Seraph of the Sixth Hour
  id: seraph
  number: 12
  colour: white
  unique: true
  cost: 6
  level: 2
  race: Angel
  attack: 4
  defence: 5
  crush: 2
  capture: 1
  abilities:
    - Soar
    - When this Follower arrives, turn one of your face-up Locus cards face down.
  art: {wears: [plate, soft-face, long-hair, circlet, sword], flip: true, cloth: "#fff6dc", finish: gold, skin: "#b87a50", hair: "#f6f0e0", glow: "#fff6c8", scale: 0.9, backdrop: sky, palette: dawn, weather: rays, with: [{figure: angel-wings, pose: fly, finish: "#ffffff", x: 0.5, scale: 1.35, lift: -8, depth: 0.94}]}
  story: >-
    Always punctual. Never early.

- type: action
  name: Draw the Veil
  number: 13
  colour: white
  cost: 1
  level: 1
  abilities:
    - Turn one of your face-up Locus cards face down, then draw a card.
  art: {figure: theater-curtains, pose: loom, finish: "#f4ecd8", scale: 1.3, lift: -6, backdrop: radiance, palette: royal, with: [{wears: [brilliant-cut], cloth: "#f2f4fa", scale: 0.55, x: 0.5, lift: 14}]}
  story: >-
    You saw nothing. It was a very beautiful nothing.

- type: action
  name: Pilgrims' Ransom
  number: 14
  colour: white
  cost: 1
  level: 1
  abilities:
    - Take back into your hand the last Gem captured from you, then put the top 4 cards of your Discard Pile under your Deck, then draw a card.
  art: {figure: open-treasure-chest, pose: relic, scale: 0.86, lift: -5, x: 0.54, finish: gold, backdrop: road, palette: golden, weather: sparkles}
  story: >-
    Ten thousand pennies, each carried there on foot.

- type: snap
  name: Stand Fast
  number: 15
  colour: white
  cost: 1
  level: 1
  abilities:
    - Turn one of your Followers ON, then give it +1 Attack and +2 Defence this turn, then draw a card.
  art: {figure: arrows-shield, pose: relic, scale: 0.86, lift: -5, x: 0.54, finish: silver, backdrop: battlefield, palette: dawn}
  story: >-
    “Sleep is for afterwards.”

- type: snap
  name: Blinding Noon
  number: 16
  colour: white
  cost: 3
  level: 2
  abilities:
    - Locus Trick
    - Destroy an opposing OFF Follower.
  art: {figure: heraldic-sun, pose: fly, scale: 0.92, lift: -11, x: 0.53, finish: "#ffc83c", backdrop: desert, palette: golden, weather: rays}
  story: >-
    Aurel lifts her hand from the lamp.

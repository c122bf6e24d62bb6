- type: minion
  name: Lamplighter
  number: 11
  race: Human
  health: 1
  attack: 3
  defense: 2
  abilities:
    - When this Minion enters play, roll a die. On 3 or more, draw a card.
  art: {wears: [jerkin, face, short-hair, broad-hat, flame], cloth: "#b9852a", hair: "#4a2c18", glow: "#ffd25e", scale: 0.92, x: 0.6, backdrop: village, palette: dusk}
  story: >-
    Every road to every throne is kept lit, in case they are only lost.

- type: minion
  name: Oathsworn Pikes
  number: 12
  race: Human
  health: 3
  attack: 5
  defense: 3
  talents: {arms: 1}
  abilities:
    - This Minion gets +1 defense while you have Command here.
  art: {wears: [mail, face, moustache, kettle-hat, spear], cloth: "#1f5fa8", count: 3, scale: 0.88, x: 0.6, backdrop: ramparts, palette: day}
  story: >-
    Four worlds, one oath, and no agreement about the cooking.

- type: minion
  name: Wold Hound
  number: 13
  race: Beast
  health: 2
  attack: 4
  defense: 2
  requires: {talents: {hunting: 1}}
  abilities:
    - "**Blood Scent.** This Minion gets +2 attack against a wounded character."
  art: {wears: wolf, hair: "#8a6a48", x: 0.6, backdrop: forest, palette: autumn}
  story: >-
    It tracked the lost Queen as far as a blank wall, and sat down.

- type: minion
  name: Rime Mammoth
  number: 14
  race: Beast
  health: 4
  attack: 5
  defense: 2
  requires: {talents: {hunting: 2}}
  abilities:
    - This Minion gets +1 attack while it is in Rime.
  art: {figure: mammoth, finish: "#7a5236", pose: stand, scale: 1.1, x: 0.6, backdrop: ice, palette: frost, weather: snow}
  story: >-
    Right of way has never been disputed twice.

- type: minion
  name: Threshold Sentinel
  number: 15
  race: Construct
  health: 2
  attack: 3
  defense: 4
  requires: {talents: {faith: 1}}
  abilities:
    - Guard
  art: {figure: rock-golem, finish: stone, glow: "#7fe6ff", pose: stand, scale: 1.1, x: 0.6, backdrop: ruins, palette: golden}
  story: >-
    Its last order was "Wait here."

- type: minion
  name: Seraph of the Last Lamp
  number: 16
  race: Spirit
  health: 4
  attack: 6
  defense: 3
  corruption: 0
  talents: {faith: 3}
  limit: 1
  requires: {talents: {faith: 3}, corruption: {max: 2}}
  abilities:
    - This Minion gets +1 damage against a character with corruption 5 or more.
  art: {wears: [feathered-wings, halo, plate, soft-face, long-hair, bright-sword], finish: gold, cloth: "#f4efe0", hair: "#ffe08a", glow: "#fff3b0", scale: 0.9, x: 0.6, backdrop: sky, palette: day, weather: rays}
  story: >-
    It casts no shadow, and shows you yours.

- type: minion
  name: Free Lances
  number: 17
  race: Human
  health: 2
  attack: 6
  defense: 2
  corruption: 3
  talents: {arms: 2}
  abilities:
    - "**Paid by the Mile.** This Minion gets +1 attack while an enemy controls this location."
  art: {figure: mounted-knight, pose: stand, count: 3, x: 0.6, backdrop: plains, palette: sunset}
  story: >-
    Their banner is reversible.

- type: minion
  name: Barrow Levy
  number: 18
  race: Undead
  health: 2
  attack: 5
  defense: 2
  limit: 5
  abilities:
    - When this Minion is killed, put the top card of your deck in your Portal pile.
  art: {wears: [rags, skull, kettle-hat, spear], cloth: "#4d5a44", finish: bronze, glow: "#ccff4d", count: 3, scale: 0.86, x: 0.6, backdrop: barrows, palette: venom}
  story: >-
    They swore to serve until the peace. Nobody told them that there had been one.

- type: minion
  name: Cinder Imp
  number: 19
  race: Demon
  health: 1
  attack: 6
  defense: 1
  corruption: 6
  requires: {talents: {sorcery: 1}}
  abilities:
    - When this Minion is killed, roll a die. On 3 or more, deal 1 damage to each enemy Minion here.
  art: {wears: [wings, brawn, goblin, horns], skin: "#e0581e", cloth: "#5a140c", glow: yellow, scale: 0.78, x: 0.6, backdrop: crags, palette: ember, weather: embers}
  story: >-
    Do not shake.

- type: minion
  name: Tithe Raven
  number: 20
  race: Beast
  health: 1
  attack: 3
  defense: 2
  abilities:
    - When this Minion enters play, put the top card of your deck in your Portal pile.
    - When this Minion hits, take the top card of your Portal pile into your hand.
  art: {figure: raven, pose: stand, glow: accent, x: 0.6, backdrop: deadwood, palette: moonlit}
  story: >-
    One for the crown, one for the crow.

- type: minion
  name: Drowned Choir
  number: 21
  race: Undead
  health: 2
  attack: 4
  defense: 2
  corruption: 5
  requires: {talents: {sorcery: 2}}
  abilities:
    - "**Dirge.** Wounded enemies here get −1 defense."
  art: {wears: [shroud, shadow, hood], cloth: "#5fa8a0", glow: "#d6fff2", count: 3, scale: 0.88, x: 0.6, backdrop: sea, palette: lagoon, weather: mist}
  story: >-
    They have been short of a tenor for some time.

- type: minion
  name: The Thing Between
  number: 22
  race: Horror
  health: 3
  attack: 6
  defense: 3
  corruption: 10
  limit: 1
  requires: {corruption: {min: 6}}
  abilities:
    - "*Once on your turn:* Choose an enemy Minion here. Roll a die. On 4 or more, put it in its owner's Portal pile."
  art: {figure: tentacles-skull, pose: loom, finish: "#7b4aa8", glow: "#ccff4d", x: 0.6, backdrop: grotto, palette: nightmare}
  story: >-
    A portal takes one heartbeat to cross. It lives there.

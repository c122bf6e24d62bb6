# Arms and armour

- type: item
  name: Shield
  number: 50
  price: 1
  use: equip
  abilities:
    - Its bearer gets +2 CS.
  art: {wears: heater-shield, cloth: "#b0222a", turn: -7, backdrop: table, palette: candle}
  story: >-
    Every dent is a funeral that somebody missed.

- type: item
  name: Broadsword
  number: 51
  price: 2
  use: equip
  weapon: true
  abilities:
    - Its bearer gets +4 CS.
  art: {figure: broadsword, finish: silver, trim: gold, scale: 1.1, backdrop: vault, pose: relic, palette: royal}
  story: >-
    No name, no runes, no prophecy. Quite sharp, though.

- type: item
  name: Spear
  number: 52
  price: 1
  use: equip
  weapon: true
  abilities:
    - Its bearer gets +4 CS while defending.
  art: {wears: long-spear, cloth: "#b0222a", turn: 42, backdrop: battlefield, palette: dawn}
  story: >-
    The whole of the training: this end towards them.

- type: item
  name: Chainmail Waistcoat
  number: 53
  price: 1
  use: equip
  abilities:
    - Its bearer gets +8 EP.
  art: {wears: mail-coat, scale: 0.98, lift: -1, backdrop: vault, palette: storm}
  story: >-
    Eleven thousand rings, and the arrow need only find one.

- type: item
  name: Kai Cloak
  number: 54
  price: 1
  use: equip
  alignment: good
  bearer: {class: Warrior}
  abilities:
    - Its bearer takes 2 less damage per hit (minimum 1).
    - Its bearer costs 1 {gold} less to move.
  art: {figure: robe, finish: "#2f8a4c", scale: 1.15, backdrop: glade, pose: relic, palette: autumn}
  story: >-
    Green in the woods, grey in the hills, damp everywhere.

- type: item
  name: Silver Bow of Duadon
  number: 55
  price: 2
  use: equip
  weapon: true
  legendary: true
  alignment: good
  abilities:
    - When its bearer enters a duel, its foe loses 10 EP.
  art: {figure: high-shot, finish: silver, scale: 1.08, backdrop: radiance, palette: moonlit}
  story: >-
    It forgives the archer everything and the target nothing.

- type: item
  name: Boarding Axe
  number: 56
  price: 1
  use: equip
  weapon: true
  abilities:
    - Its bearer gets +2 CS.
    - Its bearer gets +3 CS while attacking.
  art: {figure: battle-axe, finish: steel, backdrop: sea, pose: relic, palette: sea}
  story: >-
    Opens hatches, casks and negotiations.

- type: item
  name: Swift Horse
  number: 57
  price: 1
  use: equip
  abilities:
    - Its bearer gets +2 CS.
    - Its bearer costs 3 {gold} less to move.
  art: {wears: horse, skin: "#b06a38", hair: "#3a2418", cloth: "#b0222a", backdrop: plains, palette: spring}
  story: >-
    She has carried three heroes, and thinks little of the type.

- type: item
  name: Black Scimitar
  number: 58
  price: 1
  use: equip
  weapon: true
  alignment: evil
  bearer: {class: Giak}
  abilities:
    - Its bearer gets +4 CS.
  art: {wears: giak-blade, finish: "#45434f", turn: 50, scale: 1.1, lift: -2, backdrop: camp, palette: sulphur}
  story: >-
    Forged by the cartload and cleaned by nobody.

- type: item
  name: Venomed Blade
  number: 59
  price: 1
  use: equip
  weapon: true
  alignment: evil
  abilities:
    - Its bearer deals 2 extra damage per hit.
  art: {figure: curvy-knife, finish: "#a8e06a", trim: iron, backdrop: vault, pose: relic, palette: venom}
  story: >-
    “Only a scratch,” he said, and those were the words on his stone.

- type: item
  name: Death Mask
  number: 60
  price: 1
  use: equip
  alignment: evil
  abilities:
    - Its bearer gives its foe −3 CS.
  art: {wears: death-mask, finish: steel, glow: "#ff4a30", scale: 1.5, lift: -47, backdrop: altar, palette: blood}
  story: >-
    One size fits all. The face adjusts.

- type: item
  name: Dagger of Vashna
  number: 61
  price: 2
  use: equip
  weapon: true
  legendary: true
  alignment: evil
  abilities:
    - Its bearer gets +3 CS.
    - When its bearer wins a duel, each rival discards a card at random.
  art: {figure: sacrificial-dagger, finish: "#5a5670", trim: sapphire, scale: 1.1, backdrop: altar, palette: ghost, weather: embers}
  story: >-
    Lay it down anywhere. By morning it points at you.

- type: item
  name: Sommerswerd
  number: 62
  price: 8
  use: equip
  weapon: true
  legendary: true
  quest_only: true
  alignment: good
  abilities:
    - Its bearer gets +8 CS.
    - "**Sunfire.** Its bearer deals 4 extra damage per hit against Undead."
  art: {wears: sun-sword, glow: "#ffc933", turn: 48, scale: 1.12, lift: -8, backdrop: radiance, palette: royal}
  story: >-
    Sunrise, with a handle.

- type: item
  name: Moonstone
  number: 63
  price: 8
  use: equip
  legendary: true
  quest_only: true
  abilities:
    - Your characters here get +6 EP.
    - You get +2 {gold} income.
  art: {wears: moonstone, glow: "#9fd4ff", lift: -2, backdrop: grotto, palette: arcane, weather: [rays, sparkles]}
  story: >-
    Where it rests, the harvest comes twice and nobody ages much.

# Potions and tricks

- type: item
  name: Laumspur Potion
  number: 64
  price: 1
  use: battle
  abilities:
    - Your character regains up to 6 lost EP.
  art: {figure: potion-ball, finish: ruby, trim: bone, glow: "#ffc0b0", backdrop: library, pose: relic, palette: spring}
  story: >-
    Tastes of mint, and of not dying.

- type: item
  name: Alether Berries
  number: 65
  price: 2
  use: battle
  abilities:
    - Your character gets +4 CS for the rest of the duel.
  art: {wears: berries, lift: -3, backdrop: glade, palette: forest}
  story: >-
    An hour as a lion, then two days as a rug.

- type: item
  name: Gnadurn Sap
  number: 66
  price: 2
  use: battle
  alignment: evil
  abilities:
    - Your character’s foe loses 7 EP.
  art: {figure: round-potion, finish: "#c9d63a", trim: wood, glow: "#7a9a1c", backdrop: deadwood, pose: relic, palette: fen}
  story: >-
    Tapped with a very long spoon.

- type: item
  name: Fireseed
  number: 67
  price: 2
  use: battle
  abilities:
    - Your character’s foe loses 6 EP and gets −2 CS for the rest of the duel.
  art: {figure: almond, finish: flame, trim: ruby, glow: yellow, backdrop: cavern, pose: relic, palette: nightmare, weather: [embers, rays]}
  story: >-
    Do not carry in the same pocket as your keys.

- type: item
  name: Graveweed Tincture
  number: 68
  price: 2
  use: battle
  alignment: evil
  abilities:
    - Your character’s foe gets −3 CS for the rest of the duel.
  art: {figure: standing-potion, finish: amethyst, trim: bone, backdrop: barrows, pose: relic, palette: ghost}
  story: >-
    It grows best on its former customers.

- type: item
  name: Map of the Lastlands
  number: 69
  price: 1
  use: deploy
  abilities:
    - Reveal a new location, gain 1 {gold} and draw a card.
  art: {figure: treasure-map, finish: "#e8cf98", backdrop: library, pose: relic, palette: candle}
  story: >-
    The western edge says only “Don’t.”

- type: item
  name: Letter of Marque
  number: 70
  price: 2
  use: deploy
  alignment: good
  abilities:
    - Take 3 {gold} from the richest rival.
  art: {figure: scroll-unfurled, finish: bone, backdrop: harbour, pose: relic, palette: lagoon, with: [{figure: wax-seal, pose: relic, finish: ruby, scale: 0.4, x: 0.66, lift: -20, depth: 1}], depth: 0.99}
  story: >-
    The difference between a hanging and a knighthood, in one page.

- type: item
  name: War Horn
  number: 71
  price: 1
  use: deploy
  alignment: evil
  abilities:
    - Return the topmost Giak in your discard pile to your hand, gain 1 {gold} and draw a card.
  art: {figure: hunting-horn, finish: bone, trim: bronze, backdrop: battlefield, pose: relic, palette: ash}
  story: >-
    One blast, and all the Giaks who were playing dead get up.

- type: item
  name: Black Steel Girders
  number: 72
  price: 1
  use: deploy
  alignment: evil
  abilities:
    - Add 1 progress to each unfinished structure you control, gain 1 {gold} and draw a card.
  art: {figure: i-beam, finish: "#5a5c68", backdrop: spires, pose: relic, palette: ember}
  story: >-
    Still warm after a month on the wagon.

# Things that stay where they are put

- type: item
  name: Sun Banner
  number: 73
  price: 1
  use: location
  alignment: good
  abilities:
    - Your characters here get +3 CS.
    - You get +1 army limit.
  art: {figure: vertical-banner, finish: "#c2262c", trim: gold, pose: stand, scale: 1.15, depth: 0.94, backdrop: battlefield, palette: day, with: [{figure: heraldic-sun, pose: relic, scale: 0.3, x: 0.5, lift: 2}]}
  story: >-
    Darned so often that none of the first flag is left. It has never fallen.

- type: item
  name: Caltrops
  number: 74
  price: 1
  use: location
  abilities:
    - Rivals pay 2 {gold} more for each character they move here.
    - While defending, your characters here give their foes −2 CS.
  art: {figure: caltrops, finish: "#4a4e58", scale: 0.95, lift: -19, backdrop: road, pose: relic, palette: golden}
  story: >-
    Whichever way up they land, it is the wrong one.

- type: item
  name: Skull Totem
  number: 75
  price: 1
  use: location
  alignment: evil
  abilities:
    - Your characters here get +3 CS.
    - You get +1 army limit.
  art: {wears: [totem-pole, skull, horns], cloth: "#a8481c", glow: red, scale: 0.95, backdrop: wasteland, palette: blood, layers: [{kind: torches, y: 98, height: 34, depth: 0.97, clear: 104}]}
  story: >-
    A Giak signpost. It means “ours”, and shows the last to disagree.

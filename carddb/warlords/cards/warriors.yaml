# The Lantern Oath

- type: warrior
  name: Marshal Ysolde Varn
  number: 1
  race: Human
  health: 5
  attack: 5
  defense: 3
  command: 4
  corruption: 1
  talents: {strategy: 3, arms: 2}
  abilities:
    - "**Drill.** Your Minions here get +1 attack while you have Command here."
  art: {wears: [plate, soft-face, long-hair, scar, circlet, banner], cloth: "#1f5fa8", hair: "#c9c4bd", trim: gold, x: 0.6, backdrop: battlefield, palette: dawn, weather: rays}
  story: >-
    She still sends her reports to the empty throne. Someone, she says, should keep the habit.

- type: warrior
  name: Brannoch Anvilborn
  number: 2
  race: Dwarf
  health: 4
  attack: 5
  defense: 3
  command: 2
  corruption: 0
  talents: {arms: 4, faith: 1}
  abilities:
    - Guard
  art: {wears: [mail, face, long-beard, kettle-hat, mace, shield], cloth: "#8a3a1c", hair: "#c2561e", scale: 1.02, lift: -5, x: 0.6, backdrop: cavern, palette: ember, weather: embers}
  story: >-
    He has been called a door. He took it as praise.

- type: warrior
  name: Sister Oriel
  number: 3
  race: Human
  health: 4
  attack: 5
  defense: 3
  command: 2
  corruption: 0
  talents: {faith: 4, strategy: 1}
  abilities:
    - "**Vigil.** *Once on your turn:* Choose one of your other wounded characters here. It heals 2 damage."
  art: {wears: [robe, soft-face, hood, flame], cloth: "#e9e2cf", trim: gold, skin: "#9a6542", glow: "#ffd25e", x: 0.6, backdrop: altar, palette: royal}
  story: >-
    Her lamp was lit on the night the rulers vanished. She has not slept well since.

- type: warrior
  name: Tamsin Ninefeathers
  number: 4
  race: Elf
  health: 4
  attack: 5
  defense: 3
  command: 1
  corruption: 2
  talents: {hunting: 3, guile: 2}
  abilities:
    - "**Long Shot.** *Once on your turn:* Choose an enemy Minion in this world. Roll a die. On 3 or more, deal 1 damage to it."
  art: {wears: [jerkin, elf-ears, soft-face, long-hair, cap, plume, bow], cloth: "#3c7a3a", hair: "#a8431e", x: 0.6, backdrop: glade, palette: forest}
  story: >-
    There were ten feathers. She does not discuss the one that missed.

- type: warrior
  name: Hrolf Rimebeard
  number: 5
  race: Giant
  health: 5
  attack: 6
  defense: 3
  command: 2
  corruption: 3
  talents: {arms: 2, hunting: 2, faith: 1}
  abilities:
    - "**Slow to Anger.** This Warrior gets +2 attack and +1 damage while it is wounded."
  art: {wears: [furs, face, wrinkles, long-hair, long-beard, horns, axe], skin: "#9dbdd6", hair: "#f2f6fa", cloth: "#5b5148", scale: 1.08, x: 0.6, backdrop: ice, palette: polar, weather: [aurora, snow]}
  story: >-
    The first blow he takes for a greeting.

# The Hollow Court

- type: warrior
  name: Morwen the Unburied
  number: 6
  race: Undead
  health: 5
  attack: 4
  defense: 3
  command: 4
  corruption: 7
  talents: {sorcery: 3, strategy: 2}
  abilities:
    - "**Old Loyalties.** Your Undead Minions here get +1 attack."
  art: {wears: [robe, skull, long-hair, iron-crown, staff], cloth: "#4a1f6b", hair: "#d8dce4", glow: "#7dffd4", x: 0.6, backdrop: barrows, palette: ghost}
  story: >-
    The law says that the throne passes to the eldest heir. It does not say living.

- type: warrior
  name: Sir Galt the Forsworn
  number: 7
  race: Human
  health: 5
  attack: 4
  defense: 3
  command: 2
  corruption: 4
  talents: {arms: 4, strategy: 1}
  abilities:
    - Guard
    - This Warrior gets +1 attack for every 3 points of its corruption.
  art: {wears: [spikes, great-helm, plume, sword], finish: iron, cloth: "#7a1420", glow: "#ff5a3c", x: 0.6, backdrop: battlefield, palette: blood}
  story: >-
    It was only going to be the once.

- type: warrior
  name: Vesper Quill
  number: 8
  race: Elf
  health: 5
  attack: 5
  defense: 3
  command: 1
  corruption: 5
  talents: {guile: 4, hunting: 1}
  abilities:
    - "**Unannounced.** This Warrior gets +1 damage if it has used a portal this turn."
  art: {wears: [cloak, elf-ears, soft-face, short-hair, veil, dagger], cloth: "#26264f", skin: "#c9b6dc", hair: "#f0eef6", x: 0.6, backdrop: city, palette: dusk, sky: crescent}
  story: >-
    She admires a good lock, the way one admires a painting of a horse.

- type: warrior
  name: Skarn Ashtongue
  number: 9
  race: Drake
  health: 5
  attack: 4
  defense: 3
  command: 1
  corruption: 4
  talents: {sorcery: 3, arms: 2}
  abilities:
    - "**Scorch.** When this Warrior hits, roll a die. On 3 or more, deal 1 damage to the defender."
  art: {wears: [wings, brawn, reptile, horns, flame], skin: "#b23a22", cloth: "#4a1410", glow: "#ffc23c", x: 0.6, backdrop: volcano, palette: ash}
  story: >-
    Cinder's ambassador. Talks have always been brief.

- type: warrior
  name: Nib, Keeper of Doors
  number: 10
  race: Goblin
  health: 3
  attack: 3
  defense: 2
  command: 2
  corruption: 3
  talents: {guile: 3, sorcery: 2}
  abilities:
    - At the start of your turn, put the top card of your deck in your Portal pile.
    - "*Once on your turn:* Roll a die. On a 6, take the top card of your Portal pile into your hand."
  art: {wears: [rags, goblin, pointed-hat, staff], cloth: "#6a4a8c", glow: "#7fe6ff", scale: 0.92, x: 0.6, backdrop: sigil, palette: arcane}
  story: >-
    Nothing is lost. It is only somewhere else.

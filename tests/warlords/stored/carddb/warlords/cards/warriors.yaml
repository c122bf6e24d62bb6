# The Lantern Oath

- type: warrior
  name: Marshal Ysolde Varn
  number: 1
  race: Human
  health: 4
  attack: 5
  defense: 3
  command: 4
  corruption: 1
  talents: {strategy: 3, arms: 2}
  abilities:
    - {name: Drill, boost: {attack: 1}, who: {side: yours, is: minion}, if: {command: true}}
  art: {wears: [plate, soft-face, long-hair, scar, circlet, banner], cloth: "#1f5fa8", hair: "#c9c4bd", trim: gold, x: 0.6, backdrop: battlefield, palette: dawn, weather: rays}
  story: >-
    She still sends her reports to the empty throne. Someone, she says, should keep the habit.

- type: warrior
  name: Brannoch Anvilborn
  number: 2
  race: Dwarf
  health: 5
  attack: 4
  defense: 3
  command: 2
  corruption: 0
  talents: {arms: 4, faith: 1}
  abilities:
    - {guard: true}
  art: {wears: [mail, face, long-beard, kettle-hat, mace, shield], cloth: "#8a3a1c", hair: "#c2561e", scale: 1.02, lift: -5, x: 0.6, backdrop: cavern, palette: ember, weather: embers}
  story: >-
    He has been called a door. He took it as praise.

- type: warrior
  name: Sister Oriel
  number: 3
  race: Human
  health: 3
  attack: 4
  defense: 3
  command: 2
  corruption: 0
  talents: {faith: 4, strategy: 1}
  abilities:
    - {name: Vigil, use: true, target: {side: yours, wounded: true, other: true}, do: [{heal: 1}]}
  art: {wears: [robe, soft-face, hood, flame], cloth: "#e9e2cf", trim: gold, skin: "#9a6542", glow: "#ffd25e", x: 0.6, backdrop: altar, palette: royal}
  story: >-
    Her lamp was lit on the night the rulers vanished. She has not slept well since.

- type: warrior
  name: Tamsin Ninefeathers
  number: 4
  race: Elf
  health: 3
  attack: 5
  defense: 3
  command: 1
  corruption: 2
  talents: {hunting: 3, guile: 2}
  abilities:
    - {name: Long Shot, use: true, target: {side: enemy, is: minion, where: world}, do: [{damage: 1, roll: 4}]}
  art: {wears: [jerkin, elf-ears, soft-face, long-hair, cap, plume, bow], cloth: "#3c7a3a", hair: "#a8431e", x: 0.6, backdrop: glade, palette: forest}
  story: >-
    There were ten feathers. She does not discuss the one that missed.

- type: warrior
  name: Hrolf Rimebeard
  number: 5
  race: Giant
  health: 5
  attack: 5
  defense: 2
  command: 1
  corruption: 3
  talents: {arms: 2, hunting: 2, faith: 1}
  abilities:
    - {name: Slow to Anger, boost: {attack: 2}, if: {self: {wounded: true}}}
  art: {wears: [furs, face, wrinkles, long-hair, long-beard, horns, axe], skin: "#9dbdd6", hair: "#f2f6fa", cloth: "#5b5148", scale: 1.08, x: 0.6, backdrop: ice, palette: polar, weather: [aurora, snow]}
  story: >-
    The first blow he takes for a greeting.

# The Hollow Court

- type: warrior
  name: Morwen the Unburied
  number: 6
  race: Undead
  health: 4
  attack: 5
  defense: 3
  command: 4
  corruption: 7
  talents: {sorcery: 3, strategy: 2}
  abilities:
    - {name: Old Loyalties, boost: {attack: 1}, who: {side: yours, is: minion, race: Undead}}
  art: {wears: [robe, skull, long-hair, iron-crown, staff], cloth: "#4a1f6b", hair: "#d8dce4", glow: "#7dffd4", x: 0.6, backdrop: barrows, palette: ghost}
  story: >-
    The law says that the throne passes to the eldest heir. It does not say living.

- type: warrior
  name: Sir Galt the Forsworn
  number: 7
  race: Human
  health: 5
  attack: 4
  defense: 4
  command: 2
  corruption: 2
  talents: {arms: 4, strategy: 1}
  abilities:
    - {boost: {attack: 1}, per: {score: corruption, every: 3}}
    - {when: kills, do: [{corruption: 2}]}
  art: {wears: [spikes, great-helm, plume, sword], finish: iron, cloth: "#7a1420", glow: "#ff5a3c", x: 0.6, backdrop: battlefield, palette: blood}
  story: >-
    It was only going to be the once.

- type: warrior
  name: Vesper Quill
  number: 8
  race: Elf
  health: 4
  attack: 5
  defense: 3
  command: 1
  corruption: 5
  talents: {guile: 4, hunting: 1}
  abilities:
    - {name: Unannounced, boost: {damage: 1}, if: {portal: true}}
  art: {wears: [cloak, elf-ears, soft-face, short-hair, veil, dagger], cloth: "#26264f", skin: "#c9b6dc", hair: "#f0eef6", x: 0.6, backdrop: city, palette: dusk, sky: crescent}
  story: >-
    She admires a good lock, the way one admires a painting of a horse.

- type: warrior
  name: Skarn Ashtongue
  number: 9
  race: Drake
  health: 4
  attack: 5
  defense: 3
  command: 1
  corruption: 4
  talents: {sorcery: 3, arms: 2}
  abilities:
    - {name: Scorch, when: hits, do: [{damage: 1, to: foe, roll: 4}]}
  art: {wears: [wings, brawn, reptile, horns, flame], skin: "#b23a22", cloth: "#4a1410", glow: "#ffc23c", x: 0.6, backdrop: volcano, palette: ash}
  story: >-
    Cinder's ambassador. Talks have always been brief.

- type: warrior
  name: Nib, Keeper of Doors
  number: 10
  race: Goblin
  health: 4
  attack: 5
  defense: 3
  command: 2
  corruption: 3
  talents: {guile: 3, sorcery: 2}
  abilities:
    - {when: turn, do: [{cast_away: 1}]}
    - {use: true, do: [{recall: 1, roll: 4}]}
  art: {wears: [rags, goblin, pointed-hat, staff], cloth: "#6a4a8c", glow: "#7fe6ff", scale: 0.92, x: 0.6, backdrop: sigil, palette: arcane}
  story: >-
    Nothing is lost. It is only somewhere else.

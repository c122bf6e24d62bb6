- type: army
  name: Spear Levy
  number: 37
  combat: 2
  cost: {provisions: 1, materials: 1}
  art: {wears: [chiton, face, short-hair, spear, aspis], cloth: "#b89a62", trim: "#7a3a1e", finish: leather,
        count: 3, scale: 0.85, backdrop: plains, palette: day}
  story: >-
    They were promised they would be home for the harvest. Nobody said which.

- type: army
  name: Kiln Guard
  number: 38
  region: Dune
  combat: 4
  cost: {provisions: 2, materials: 1}
  abilities:
    - This army gets +2 {combat} when defending.
  art: {wears: [cuirass, face, curled-beard, cone-helm, axe, aspis], cloth: "#a5281b", finish: bronze, trim: gold,
        skin: "#b9733f", hair: "#2a1610", scale: 0.9, backdrop: vault, palette: ember}
  story: >-
    Baked hard, and glazed about the eyes.

- type: army
  name: Camel Lancers
  number: 39
  region: Dune
  combat: 3
  cost: {provisions: 2, money: 1}
  abilities:
    - Swift
  art: {wears: [cloak, face, veil, turban, spear], cloth: "#27408b", trim: gold, skin: "#a9683a", x: 0.58,
        scale: 0.92, backdrop: desert, palette: sunset, with: [{figure: camel, x: 0.2, scale: 0.35,
        depth: 0.4, footing: false}]}
  story: >-
    First the dust, then the smell, then it is too late.

- type: army
  name: War Elephants
  number: 40
  combat: 6
  cost: {provisions: 2, materials: 1, money: 1}
  abilities:
    - Whenever this army wins a battle, draw a card.
  art: {figure: elephant, finish: "#8d8a90", trim: bone, scale: 0.95, backdrop: battlefield, palette: dust}
  story: >-
    They remember every battle, and are against the next one.

- type: army
  name: Siege Tower
  number: 41
  combat: 2
  cost: {materials: 2}
  abilities:
    - This army gets +4 {combat} when attacking cities.
  art: {figure: siege-tower, x: 0.42, footing: false, backdrop: ramparts, palette: blood, weather: embers}
  story: >-
    The architect measured the walls twice, the second time under fire.

- type: army
  name: Hill Bowmen
  number: 42
  region: Highland
  combat: 2
  cost: {provisions: 1, money: 1}
  abilities:
    - Forager
    - This army gets +2 {combat} when intercepting.
  art: {figure: bowman, scale: 0.8, backdrop: pass, palette: dawn}
  story: >-
    They live on goat. Whose goat is not discussed.

- type: army
  name: Reed Stalkers
  number: 43
  region: Delta
  combat: 3
  cost: {provisions: 2}
  abilities:
    - Elusive
  art: {wears: [jerkin, soft-face, hood, dagger], cloth: "#4f7238", skin: "#a9683a", scale: 0.88, backdrop: marsh,
        palette: fen}
  story: >-
    The frogs have stopped.

- type: army
  name: Tideborn Marines
  number: 44
  region: Isle
  combat: 4
  cost: {provisions: 1, money: 2}
  abilities:
    - Seafaring
  art: {wears: [cuirass, face, crested-helm, trident, aspis], cloth: "#1d7f94", finish: silver, trim: silver,
        scale: 0.84, pose: portrait, backdrop: sea, palette: sea}
  story: >-
    They come ashore without boats, and do not care to be asked how.

- type: army
  name: Bronze Phalanx
  number: 45
  combat: 4
  cost: {provisions: 1, materials: 1, money: 1}
  abilities:
    - This army gets +1 {combat} when intercepting.
  art: {wears: [cuirass, face, crested-helm, spear, aspis], cloth: "#8f1d1d", finish: bronze, trim: gold, count: 5,
        scale: 0.8, backdrop: battlefield, palette: golden}
  story: >-
    One animal, with four hundred legs and no way of turning round.

- type: ship
  name: Grain Barge
  number: 46
  combat: 2
  capacity: 3
  cost: {materials: 2}
  abilities:
    - Gain 1 {provisions} at the start of your turn.
  art: {figure: drakkar, pose: sail, scale: 0.85, backdrop: delta, palette: sunset}
  story: >-
    Carries sixty tons of barley, or an army that has eaten it.

- type: ship
  name: Black Trireme
  number: 47
  combat: 3
  capacity: 1
  cost: {provisions: 1, materials: 2}
  abilities:
    - "**Ram.** This ship gets +1 {combat} when attacking."
  art: {figure: trireme, backdrop: sea, palette: blood}
  story: >-
    The eyes on the bow are so that it can see you flinch.

- type: ship
  name: Moon Galley
  number: 48
  combat: 2
  capacity: 2
  cost: {materials: 2, money: 1}
  abilities:
    - Forager
  art: {wears: [crescent-ship], cloth: "#27408b", finish: silver, trim: "#27408b", glow: "#f8f0cc", scale: 0.9,
        lift: 5, backdrop: sea, palette: moonlit}
  story: >-
    The tide is always with her. It has been told to be.

- type: monster
  name: The Brazen Bull
  number: 49
  combat: 6
  power: 2
  cost: {materials: 3, money: 1}
  abilities:
    - When you play this monster, deal 2 damage to an enemy unit in the field.
  art: {figure: charging-bull, finish: bronze, glow: flame, backdrop: volcano, palette: ash}
  story: >-
    Stoke it at dawn. Point it at something. Stand well back.

- type: monster
  name: Riddling Sphinx
  number: 50
  combat: 5
  power: 3
  cost: {materials: 1, money: 2}
  abilities:
    - When you play this monster, each rival loses 1 {power}.
  art: {figure: greek-sphinx, finish: "#e0b56a", backdrop: ruins, palette: dusk}
  story: >-
    The answer is usually “man”. So is the lunch.

- type: monster
  name: Kraken
  number: 51
  region: Isle
  combat: 7
  power: 5
  cost: {provisions: 3, magic: 1}
  upkeep: {provisions: 2}
  abilities:
    - Seafaring
  art: {figure: giant-squid, finish: "#b0475f", glow: "#ffe27a", pose: sail, scale: 1.15, lift: -4, backdrop: sea,
        palette: lagoon, weather: lightning, with: [{figure: trireme, pose: sail, x: 0.84, scale: 0.32,
        turn: 18}]}
  story: >-
    Of the three islands sighted at dawn, two were the same animal.

- type: monster
  name: Storm Harpies
  number: 52
  combat: 3
  power: 3
  cost: {provisions: 1, money: 3}
  abilities:
    - Swift
    - Seafaring
  art: {figure: harpy, count: 3, scale: 0.85, backdrop: sky, palette: storm, weather: [storm, lightning]}
  story: >-
    They take the roof first, to see what there is.

- type: monster
  name: Marsh Hydra
  number: 53
  combat: 4
  power: 2
  cost: {provisions: 2, materials: 2, magic: 1}
  abilities:
    - "**Regrowth.** At the start of your turn, remove all damage from one of your monsters."
  art: {figure: hydra, finish: emerald, glow: "#ffe27a", pose: loom, backdrop: marsh, palette: venom}
  story: >-
    It had one head, until heroes took an interest.

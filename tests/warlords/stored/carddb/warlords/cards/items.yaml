- type: item
  name: Oathblade
  number: 42
  part: hand
  requires: {talents: {arms: 1}}
  abilities:
    - {boost: {attack: 1}}
    - {boost: {damage: 1}, per: {score: arms, every: 6}}
  art: {figure: winged-sword, pose: relic, finish: silver, trim: gold, backdrop: radiance, palette: royal}
  story: >-
    The oath is engraved on the blade, so that the enemy can read it too.

- type: item
  name: Wardens' Shield
  number: 43
  part: hand
  abilities:
    - {boost: {defense: 1, command: 1}}
  art: {figure: round-shield, pose: relic, finish: bronze, trim: steel, backdrop: ramparts, palette: dawn}
  story: >-
    Each dent has been given a name.

- type: item
  name: Heartwood Bow
  number: 44
  part: two-hands
  requires: {talents: {hunting: 2}}
  abilities:
    - {boost: {attack: 1}, per: {score: hunting}}
  art: {figure: high-shot, pose: relic, finish: wood, trim: bone, scale: 1.08, backdrop: glade, palette: spring}
  story: >-
    It still puts out leaves in April.

- type: item
  name: Standard of Four Worlds
  number: 45
  part: hand
  limit: 1
  requires: {talents: {strategy: 2}}
  abilities:
    - {boost: {command: 2}}
    - {when: turn, if: {command: true}, do: [{draw: 1}]}
  art: {figure: vertical-banner, pose: relic, finish: sapphire, trim: gold, backdrop: mountains, palette: golden, weather: rays}
  story: >-
    The seams are the only part that never tore.

- type: item
  name: Pilgrim's Mail
  number: 46
  part: body
  requires: {corruption: {max: 3}}
  abilities:
    - {when: turn, if: {self: {wounded: true}}, do: [{heal: 1, roll: 4}]}
  art: {figure: scale-mail, pose: relic, finish: silver, backdrop: road, palette: day}
  story: >-
    One scale from each shrine on the road. It gets heavier as you get holier.

- type: item
  name: Farstrider Boots
  number: 47
  part: feet
  abilities:
    - {boost: {attack: 2}, if: {portal: true}}
    - {when: captures, do: [{draw: 1}]}
  art: {figure: boots, pose: relic, finish: leather, trim: gold, backdrop: pass, palette: sunset}
  story: >-
    Snow on the left one, ash on the right.

- type: item
  name: The Hollow Crown
  number: 48
  part: head
  limit: 1
  requires: {corruption: {min: 4}}
  abilities:
    - {boost: {attack: 1, defense: 1, command: 3}}
    - {when: turn, do: [{corruption: 1}]}
  art: {figure: crown, pose: relic, finish: gold, trim: amethyst, glow: "#7dffd4", backdrop: hall, palette: ghost}
  story: >-
    It fits everyone. That should have been a warning.

- type: item
  name: Thirsting Axe
  number: 49
  part: two-hands
  requires: {talents: {arms: 2}}
  abilities:
    - {boost: {attack: 2}}
    - {when: kills, do: [{heal: 1}]}
  art: {figure: war-axe, pose: relic, finish: steel, trim: ruby, backdrop: crags, palette: blood}
  story: >-
    It has never needed cleaning.

- type: item
  name: Ashen Grimoire
  number: 50
  part: hand
  requires: {talents: {sorcery: 2}}
  abilities:
    - {use: true, target: {side: enemy}, do: [{damage: 1, roll: 4}]}
  art: {figure: burning-book, pose: relic, finish: flame, trim: leather, backdrop: library, palette: ash, weather: embers}
  story: >-
    Read quickly.

- type: item
  name: Borrowed Face
  number: 51
  part: head
  requires: {talents: {guile: 2}}
  abilities:
    - {boost: {defense: 1}}
    - {boost: {attack: 1}, if: {invading: true}}
  art: {figure: domino-mask, pose: relic, finish: ruby, backdrop: minarets, palette: dusk}
  story: >-
    The owner has stopped asking for it back.

- type: item
  name: Briar Shirt
  number: 52
  part: body
  abilities:
    - {when: is-hit, do: [{damage: 1, to: foe, roll: 4}]}
  art: {figure: breastplate, pose: relic, finish: "#6f8a3a", trim: "#8a3a2a", x: 0.5, scale: 0.95, depth: 0.99, backdrop: marsh, palette: fen, with: [{figure: thorny-vine, pose: stand, footing: false, scale: 0.6, x: 0.14, depth: 1}, {figure: thorny-vine, pose: stand, footing: false, flip: true, scale: 0.6, x: 0.86, depth: 1}]}
  story: >-
    Most of the thorns point outward.

- type: item
  name: Usurper's Signet
  number: 53
  requires: {corruption: {min: 3}}
  abilities:
    - {boost: {attack: 1}}
    - {boost: {damage: 1}, if: {self: {corruption: {min: 7}}}}
  art: {figure: diamond-ring, pose: relic, finish: gold, trim: ruby, backdrop: table, palette: nightmare}
  story: >-
    It came off the old king's finger. Eventually.

- type: item
  name: Oathblade
  number: 42
  part: hand
  requires: {talents: {arms: 1}}
  abilities:
    - The bearer gets +1 attack.
    - The bearer gets +1 damage for every 5 ranks of its Arms.
  art: {figure: winged-sword, pose: relic, finish: silver, trim: gold, backdrop: radiance, palette: royal}
  story: >-
    The oath is engraved on the blade, so that the enemy can read it too.

- type: item
  name: Wardens' Shield
  number: 43
  part: hand
  limit: 1
  abilities:
    - The bearer gets +2 defense and +1 command.
  art: {figure: round-shield, pose: relic, finish: bronze, trim: steel, backdrop: ramparts, palette: dawn}
  story: >-
    Each dent has been given a name.

- type: item
  name: Heartwood Bow
  number: 44
  part: two-hands
  requires: {talents: {hunting: 2}}
  limit: 1
  abilities:
    - The bearer gets +1 attack for each rank of its Hunting.
    - The bearer gets +1 damage against a wounded character.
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
    - The bearer gets +2 command.
    - At the start of your turn, if you have Command here, roll a die. On 5 or more, draw a card.
  art: {figure: vertical-banner, pose: relic, finish: sapphire, trim: gold, backdrop: mountains, palette: golden, weather: rays}
  story: >-
    The seams are the only part that never tore.

- type: item
  name: Pilgrim's Mail
  number: 46
  part: body
  requires: {corruption: {max: 3}}
  abilities:
    - The bearer gets +1 defense.
    - At the start of your turn, if the bearer is wounded, roll a die. On 4 or more, it heals 1 damage.
  art: {figure: scale-mail, pose: relic, finish: silver, backdrop: road, palette: day}
  story: >-
    One scale from each shrine on the road. It gets heavier as you get holier.

- type: item
  name: Farstrider Boots
  number: 47
  part: feet
  abilities:
    - The bearer gets +2 attack if it has used a portal this turn.
    - When you capture a Battlefield with the bearer there, roll a die. On 5 or more, draw a card.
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
    - The bearer gets +1 attack, +2 defense and +3 command.
    - At the start of your turn, the bearer gains 1 corruption.
  art: {figure: crown, pose: relic, finish: gold, trim: amethyst, glow: "#7dffd4", backdrop: hall, palette: ghost}
  story: >-
    It fits everyone. That should have been a warning.

- type: item
  name: Thirsting Axe
  number: 49
  part: two-hands
  requires: {talents: {arms: 2}}
  limit: 1
  abilities:
    - The bearer gets +2 attack and +1 damage.
    - When the bearer kills with an attack, it heals 2 damage.
  art: {figure: war-axe, pose: relic, finish: steel, trim: ruby, backdrop: crags, palette: blood}
  story: >-
    It has never needed cleaning.

- type: item
  name: Ashen Grimoire
  number: 50
  part: hand
  requires: {talents: {sorcery: 2}}
  abilities:
    - "*Once on your turn:* Choose an enemy here. Deal 1 damage to it."
  art: {figure: burning-book, pose: relic, finish: flame, trim: leather, backdrop: library, palette: ash, weather: embers}
  story: >-
    Read quickly.

- type: item
  name: Borrowed Face
  number: 51
  part: head
  requires: {talents: {guile: 2}}
  abilities:
    - The bearer gets +1 defense.
    - The bearer gets +2 attack and +1 damage while an enemy controls this location.
  art: {figure: domino-mask, pose: relic, finish: ruby, backdrop: minarets, palette: dusk}
  story: >-
    The owner has stopped asking for it back.

- type: item
  name: Briar Shirt
  number: 52
  part: body
  limit: 1
  abilities:
    - When the bearer is hit, deal 2 damage to the attacker.
  art: {figure: breastplate, pose: relic, finish: "#6f8a3a", trim: "#8a3a2a", x: 0.5, scale: 0.95, depth: 0.99, backdrop: marsh, palette: fen, with: [{figure: thorny-vine, pose: stand, footing: false, scale: 0.6, x: 0.14, depth: 1}, {figure: thorny-vine, pose: stand, footing: false, flip: true, scale: 0.6, x: 0.86, depth: 1}]}
  story: >-
    Most of the thorns point outward.

- type: item
  name: Usurper's Signet
  number: 53
  limit: 1
  requires: {corruption: {min: 3}}
  abilities:
    - The bearer gets +1 attack.
    - The bearer gets +1 damage while it has corruption 7 or more.
  art: {figure: diamond-ring, pose: relic, finish: gold, trim: ruby, backdrop: table, palette: nightmare}
  story: >-
    It came off the old king's finger. Eventually.

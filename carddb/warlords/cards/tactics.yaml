- type: tactic
  name: Decisive Blow
  number: 23
  requires: {talents: {arms: 2}}
  abilities:
    - "**Attack card.** The attacker gets +2 attack and +2 damage this turn."
  art: {figure: anvil-impact, pose: relic, finish: steel, trim: flame, backdrop: radiance, palette: ember, weather: embers}
  story: >-
    "Once," said Brannoch, "and properly."

- type: tactic
  name: Shield Wall
  number: 24
  abilities:
    - Play when the user is attacked. Each of your characters here gets +2 defense this turn.
  art: {figure: viking-shield, pose: relic, finish: "#2f6fb8", trim: steel, count: 3, scale: 0.9, lift: -12, backdrop: battlefield, palette: storm, weather: rain}
  story: >-
    Your shield is for the soldier on your left. Be civil to the one on your right.

- type: tactic
  name: Absolution
  number: 25
  requires: {talents: {faith: 1}}
  abilities:
    - Choose a character here. It heals 3 damage and loses 2 corruption. Roll a die. On 5 or more, draw a card.
  art: {figure: lantern-flame, pose: relic, finish: gold, glow: "#fff3b0", backdrop: altar, palette: moonlit, weather: [shafts, sparkles]}
  story: >-
    The stain fades. It never quite comes out.

- type: tactic
  name: Arrow Storm
  number: 26
  requires: {talents: {hunting: 2}}
  abilities:
    - Deal 3 damage to each enemy Minion here.
  art: {figure: striking-arrows, pose: fly, count: 3, backdrop: battlefield, palette: golden}
  story: >-
    Forecast for the Wold: bright, turning pointed.

- type: tactic
  name: Press the Advantage
  number: 27
  requires: {talents: {strategy: 2}}
  limit: 1
  abilities:
    - Each of your characters here may attack again this turn.
  art: {figure: rally-the-troops, pose: stand, backdrop: battlefield, palette: sunset, weather: rays}
  story: >-
    "Tired? So are they, and they are going backwards."

- type: tactic
  name: Council of War
  number: 28
  requires: {talents: {strategy: 1}}
  limit: 1
  abilities:
    - Draw 2 cards.
  art: {figure: treasure-map, pose: relic, finish: bone, backdrop: camp, palette: dusk}
  story: >-
    Five generals, six plans.

- type: tactic
  name: Rekindle
  number: 29
  limit: 1
  requires: {talents: {faith: 3}}
  abilities:
    - Choose one of your killed Warriors. Return it to play, then deal 2 damage to the user.
  art: {figure: brasero, pose: relic, finish: flame, trim: iron, backdrop: barrows, palette: dawn, weather: [rays, sparkles]}
  story: >-
    The oath says "until they return". It makes no other exception.

- type: tactic
  name: Intercepted Letters
  number: 30
  limit: 1
  requires: {talents: {guile: 2}}
  abilities:
    - Discard each enemy Plot.
  art: {figure: scroll-quill, pose: relic, finish: bone, trim: ruby, backdrop: library, palette: candle}
  story: >-
    "Burn this," it ended, like the other forty.

- type: tactic
  name: Seen It Coming
  number: 31
  requires: {talents: {strategy: 2}}
  abilities:
    - Play in answer to an enemy Tactic. Cancel that Tactic.
  art: {figure: barn-owl, pose: stand, glow: accent, scale: 1.1, backdrop: forest, palette: moonlit}
  story: >-
    The Marshal had written the ambush into her diary, with a time for lunch.

- type: tactic
  name: Hard Lessons
  number: 32
  abilities:
    - Choose one of your wounded Warriors here. It heals 2 damage and gains 5 experience.
  art: {figure: arrows-shield, pose: relic, finish: wood, trim: steel, backdrop: wasteland, palette: dust}
  story: >-
    Every scar is a thing that you now know.

- type: tactic
  name: Balefire
  number: 33
  requires: {talents: {sorcery: 2}}
  abilities:
    - Choose an enemy here. Deal 3 damage to it, and the user gains 1 corruption.
  art: {wears: [shroud, skull, hood, flame], cloth: "#27401f", glow: "#b6ff3c", x: 0.56, backdrop: deadwood, palette: venom, weather: embers}
  story: >-
    It burns at both ends.

- type: tactic
  name: Knife in the Dark
  number: 34
  requires: {talents: {guile: 1}}
  abilities:
    - "**Attack card.** The attacker gets +3 attack this turn. Roll a die. On 3 or more, it gets +3 damage this turn."
  art: {wears: [cloak, shadow, hood, dagger], cloth: "#2b1820", glow: "#ff6a4a", backdrop: city, palette: blood}
  story: >-
    The alliance had four signatures and five knives.

- type: tactic
  name: Smoke and Mirrors
  number: 35
  requires: {talents: {guile: 1}}
  abilities:
    - Play when the user is attacked. Cancel the attack. Roll a die. On 5 or more, draw a card.
  art: {wears: [cloak, soft-face, veil, hood], cloth: "#6a5aa8", count: 5, scale: 0.8, backdrop: hall, palette: arcane, weather: mist}
  story: >-
    A fine stroke. The coat will never recover.

- type: tactic
  name: Door to Nowhere
  number: 36
  requires: {talents: {sorcery: 2}}
  limit: 2
  abilities:
    - Choose an enemy Minion in this world. Put it in its owner's Portal pile, then take the top card of your Portal pile into your hand.
  art: {figure: magic-portal, pose: landmark, finish: amethyst, glow: "#7fe6ff", scale: 1.15, backdrop: desert, palette: dusk}
  story: >-
    "After you," said Nib.

- type: tactic
  name: Lost Property
  number: 37
  limit: 2
  abilities:
    - Take the top 2 cards of your Portal pile into your hand.
  art: {figure: open-treasure-chest, pose: relic, finish: wood, trim: gold, glow: "#7fe6ff", backdrop: grotto, palette: lagoon, weather: sparkles}
  story: >-
    Eleven odd gloves, a siege tower, and a crown that is still warm.

- type: tactic
  name: Poisoned Cup
  number: 38
  requires: {talents: {guile: 3}}
  limit: 1
  abilities:
    - Choose an enemy Warlord. Deal 3 damage to it, and it gains 2 corruption.
  art: {figure: poison-bottle, pose: relic, finish: emerald, trim: bone, glow: "#ccff4d", backdrop: vault, palette: nightmare}
  story: >-
    The rear is the safest place in a war, apart from the meals.

- type: tactic
  name: Dark Bargain
  number: 39
  limit: 1
  requires: {corruption: {min: 4, max: 8}}
  abilities:
    - The user gains 2 corruption, and you draw 2 cards.
  art: {figure: skeletal-hand, pose: loom, finish: bone, backdrop: sigil, palette: blood}
  story: >-
    Nothing to pay today.

- type: tactic
  name: Rust and Ruin
  number: 40
  requires: {corruption: {min: 4}}
  abilities:
    - Choose an enemy here. Discard the Items on it, and it gets −1 defense this turn.
  art: {figure: hourglass, pose: relic, finish: "#b5602a", trim: bone, backdrop: ruins, palette: sulphur}
  story: >-
    A hundred winters, delivered at once.

- type: tactic
  name: Undertow
  number: 41
  requires: {talents: {sorcery: 1}}
  limit: 1
  abilities:
    - Play when the user is attacked. Put the attacker in its Home base, and draw a card.
  art: {figure: wave-crest, pose: sail, finish: "#3aa6c2", scale: 1.15, backdrop: sea, palette: storm, weather: rain}
  story: >-
    In Gloam the tide goes out when it is asked nicely.

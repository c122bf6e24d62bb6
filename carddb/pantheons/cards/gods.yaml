# The House of the Kiln

- type: god
  name: Orrun the Kiln-King
  number: 1
  pantheon: Kiln
  starting_power: 11
  abilities:
    - "**Tribute.** Whenever you sack a place, draw a card."
    - "**Embers.** At the start of your turn, if a rival leads you in {influence} by 4 or more, gain 1 {provisions}, 1 {materials} and 1 {power}."
  art: {wears: [sun-halo, cuirass, face, curled-beard, tall-crown, mace], cloth: "#a5281b", finish: bronze,
        trim: gold, skin: "#c98550", hair: "#2a1610", glow: "#ffd257", backdrop: desert, palette: ember,
        sky: none, weather: [rays, embers], scale: 0.84}
  story: >-
    He made the first people out of river mud. He has been firing them ever since.

- type: power
  name: Noonday Wrath
  number: 2
  pantheon: Kiln
  power: 1
  abilities:
    - "**In battle:** Your side gets +4 {combat}."
  art: {figure: sun, finish: gold, pose: fly, scale: 0.8, lift: 6, backdrop: battlefield, palette: ember,
        sky: none, weather: rays}
  story: >-
    No shadow to stand in, and every shield too hot to hold.

- type: power
  name: Seven Dry Years
  number: 3
  pantheon: Kiln
  power: 1
  abilities:
    - Destroy an enemy terrain.
  art: {figure: desert-skull, finish: bone, pose: stand, scale: 0.75, turn: -12, backdrop: wasteland,
        palette: desert, sky_at: [0.75, 0.22]}
  story: >-
    He did nothing at all. He only looked at it.

- type: power
  name: The Sun Stands Still
  number: 4
  pantheon: Kiln
  power: 1
  abilities:
    - Each of your units may attack this turn as if it had a march token.
  art: {figure: barbed-sun, finish: gold, pose: fly, lift: 6, scale: 0.85, backdrop: road, palette: sunset,
        sky: none, weather: rays}
  story: >-
    They marched nine days' road between breakfast and noon.

- type: power
  name: Fired Anew
  number: 5
  pantheon: Kiln
  power: 1
  abilities:
    - Remove all damage from each of your units. Put up to one army from your discard pile into your hand.
  art: {wears: [kiln], finish: "#b8622e", glow: "#ffe59a", scale: 0.85, backdrop: desert, palette: dusk, sky: none,
        weather: embers}
  story: >-
    What is broken is only clay again.

- type: power
  name: The First Brick
  number: 6
  pantheon: Kiln
  power: 1
  abilities:
    - Put up to one city from your deck into your hand. Draw a card.
  art: {figure: clay-brick, finish: "#d9793a", backdrop: altar, palette: candle}
  story: >-
    It still has his thumbprint in it.

# The House of the Tide

- type: god
  name: Ysmene of the Tides
  number: 7
  pantheon: Tide
  starting_power: 11
  abilities:
    - Gain 1 {magic} at the start of your turn.
    - "**The Tide Turns.** At the start of your turn, if a rival leads you in {influence} by 4 or more, gain 2 {power}."
  art: {wears: [moon-halo, chiton, soft-face, long-hair, shell-crown, trident], cloth: "#1d7f94", trim: silver,
        skin: "#cfe3dc", hair: "#173a5c", glow: "#e8fff6", backdrop: sea, palette: lagoon, sky: none,
        weather: stars, pose: portrait, scale: 0.92}
  story: >-
    Twice a day she gives the land back. It is only a loan.

- type: power
  name: Undertow
  number: 8
  pantheon: Tide
  power: 2
  abilities:
    - "**In battle:** The attack ends, and nobody wins."
  art: {wears: [whirlpool], cloth: "#3ea0b8", pose: portrait, backdrop: open, palette: storm, sky: none,
        weather: [storm, rain], layers: [{kind: water, y: 52, depth: 0.2}]}
  story: >-
    The ford was knee-deep when the scouts crossed it.

- type: power
  name: The Ninth Wave
  number: 9
  pantheon: Tide
  power: 2
  abilities:
    - Deal 2 damage to each enemy unit in the field.
  art: {figure: big-wave, finish: "#4fc3d9", pose: sail, scale: 1.25, backdrop: sea, palette: moonlit,
        sky_at: [0.8, 0.22]}
  story: >-
    Count eight, and run.

- type: power
  name: Siren Song
  number: 10
  pantheon: Tide
  power: 1
  abilities:
    - Exploit each enemy unit in the field.
  art: {figure: mermaid, pose: stand, backdrop: coast, palette: dusk, sky: moon}
  story: >-
    Every sentry heard his own name, and went to see who was asking.

- type: power
  name: Silver Shoal
  number: 11
  pantheon: Tide
  power: 1
  abilities:
    - Gain 2 {provisions} and 3 {money}.
  art: {figure: dolphin, finish: silver, pose: sail, count: 3, lift: 10, scale: 0.8, backdrop: sea, palette: sea,
        weather: sparkles}
  story: >-
    That morning you could have walked to the mainland on their backs.

- type: power
  name: What the Sea Returns
  number: 12
  pantheon: Tide
  power: 1
  abilities:
    - Put up to one city from your discard pile into your hand. Put up to one terrain from your discard pile into your hand.
  art: {figure: greek-temple, finish: "#bfe6dc", pose: sail, turn: -9, lift: -4, backdrop: sea, palette: dawn,
        weather: rays}
  story: >-
    The streets came up clean, with fish in the bread ovens.

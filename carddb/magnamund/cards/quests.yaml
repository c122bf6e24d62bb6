# The Sommerswerd

- type: quest
  name: The Feast of Fehmarn
  number: 128
  quest: The Sommerswerd
  stage: 0
  alignment: good
  setup:
    location: kai-monastery
    second: fort-durnspur
    characters: [kai-lord, kai-initiate]
  heraldry: kai
  art: {backdrop: castle, palette: ember, weather: [bats, embers]}
  story: >-
    On the first day of spring, every Kai comes home to the monastery. The Darklords own a
    calendar too. By noon the sky is black with wings, and one hope is left: the sword of the sun,
    lent long ago to Durenor. Someone must go and ask for it back.

- type: quest
  name: Warn the King
  number: 129
  quest: The Sommerswerd
  stage: 1
  alignment: good
  goals:
    - hold: {home: true, turns: 2}
  abilities:
    - "**Refugees.** At the start of your turn, draw 2 cards."
    - You get +4 army limit.
    - You get +1 {gold} income for each location that you are behind.
    - Your characters get +1 CS for each location that you are behind.
  heraldry: kai
  art: {figure: hooded-figure, backdrop: forest, palette: dawn, weather: bats}
  story: >-
    Two hundred miles of forest, a war at your heels, and at the end of it a doorman who wants to
    know if you have an appointment.

- type: quest
  name: The Road to Durenor
  number: 130
  quest: The Sommerswerd
  stage: 2
  letter: a
  alignment: good
  goals:
    - win_duels: {count: 4}
  abilities:
    - "**The King’s Envoy.** At the start of your turn, draw 2 cards."
    - You get +3 army limit.
    - You get +1 {gold} income for each location that you are behind.
    - Your characters get +1 CS for each location that you are behind.
  reward:
    - summon: hammerdal
  heraldry: kai
  art: {figure: old-wagon, scale: 0.8, backdrop: wasteland, palette: golden, weather: birds}
  story: >-
    The ship was sunk and the coach was sabotaged. One of your fellow travellers is paid to see
    that you have no third misfortune to complain of.

- type: quest
  name: A Debt to the Guild
  number: 131
  quest: The Sommerswerd
  stage: 2
  letter: b
  alignment: good
  side: true
  goals:
    - gather: {count: 4, class: Warrior}
  reward:
    - summon: banedon
  heraldry: kai
  art: {figure: gem-pendant, finish: ice, trim: silver, pose: relic, backdrop: ruins, palette: arcane}
  story: >-
    You pulled a young magician out from under a Giak. He gave you a pendant and said he would not
    forget. Oddly, he meant it.

- type: quest
  name: The Seal of Hammerdal
  number: 132
  quest: The Sommerswerd
  stage: 3
  alignment: good
  goals:
    - hold: {location: hammerdal}
    - pay: 6
  abilities:
    - "**Old Allies.** At the start of your turn, draw a card."
    - You get +2 army limit.
    - You get +1 {gold} income for each location that you are behind.
    - Your characters get +1 CS for each location that you are behind.
  reward:
    - summon: sommerswerd
  heraldry: kai
  art: {figure: diamond-ring, finish: gold, trim: sapphire, pose: relic, backdrop: hall, palette: frost}
  story: >-
    An old ring, an older promise. King Alin looks at it for a long while, and then sends for a
    key that nobody living has seen used.

- type: quest
  name: Dawn over Holmgard
  number: 133
  quest: The Sommerswerd
  stage: 4
  alignment: good
  goals:
    - carry: {card: sommerswerd}
    - hold: {count: 5, turns: 2}
  abilities:
    - "**The Sun Rises.** At the start of your turn, draw 2 cards."
    - You get +2 army limit.
    - You get +1 {gold} income for each location that you are behind.
  heraldry: kai
  art: {wears: [cloak, face, long-hair, bright-sword], cloth: "#237040", hair: "#d9b057", glow: gold, scale: 0.95, x: 0.56, backdrop: ramparts, palette: sunset, weather: rays}
  story: >-
    The siege is in its last night, one way or the other. Stand where they can all see you, face
    east, and wait for the sun to find the blade.

# The Moonstone

- type: quest
  name: A Light out of Legend
  number: 134
  quest: The Moonstone
  stage: 0
  alignment: good
  setup:
    location: port-bax
    second: ryme
    characters: [border-ranger, durenese-marine, durenese-marine]
  heraldry: shianti
  art: {figure: shooner-sailboat, backdrop: sea, palette: moonlit}
  story: >-
    The Shianti poured all they knew into one stone, and were exiled for how well it worked. That
    was an age ago. Now a fisherman in Port Bax swears he saw a second moon, low in the south, and
    his nets have come up full ever since.

- type: quest
  name: Charts and Rumours
  number: 135
  quest: The Moonstone
  stage: 1
  alignment: good
  goals:
    - control: {count: 4}
  abilities:
    - "**Pilots.** At the start of your turn, reveal a new location and draw 2 cards."
    - You get +4 army limit.
    - You get +1 {gold} income for each location that you are behind.
    - Your characters get +1 CS for each location that you are behind.
  heraldry: shianti
  art: {figure: compass, finish: bronze, backdrop: table, palette: lagoon}
  story: >-
    Six charts put the island in six places. The seventh, bought from a drunk, leaves a careful
    gap. Steer for the gap.

- type: quest
  name: Strike the Coasts
  number: 136
  quest: The Moonstone
  stage: 2
  letter: a
  alignment: good
  goals:
    - capture: 3
  abilities:
    - "**Plunder.** At the start of your turn, draw 2 cards."
    - You get +3 army limit.
    - You get +1 {gold} income for each location that you are behind.
    - Your characters get +1 CS for each location that you are behind.
  reward:
    - summon: isle-of-lorn
  heraldry: shianti
  art: {figure: drakkar, count: 3, backdrop: sea, palette: sunset}
  story: >-
    Others have heard the story, and they hold the harbours between here and there. Arrive at
    night. Leave with their pilots.

- type: quest
  name: A Safe Way Home
  number: 137
  quest: The Moonstone
  stage: 2
  letter: b
  alignment: good
  side: true
  goals:
    - control: {count: 3, terrain: port}
  reward:
    - summon: alema-bridge-fort
  heraldry: shianti
  art: {backdrop: bridge, palette: dusk, figure: cavalry, scale: 0.55, lift: 3, footing: false}
  story: >-
    Any fool can find a treasure. The old hands start by fortifying the road back.

- type: quest
  name: The Hidden Isle
  number: 138
  quest: The Moonstone
  stage: 3
  letter: a
  alignment: good
  goals:
    - control: {location: isle-of-lorn}
    - pay: 7
  abilities:
    - "**Fair Winds.** At the start of your turn, draw a card."
    - You get +2 army limit.
    - You get +1 {gold} income for each location that you are behind.
    - Your characters get +1 CS for each location that you are behind.
  reward:
    - summon: moonstone
  heraldry: shianti
  art: {figure: floating-crystal, finish: ice, trim: white, pose: fly, backdrop: isles, palette: arcane, weather: [mist, rays]}
  story: >-
    The fog parts like a curtain held by someone. On the beach stands a table, laid for exactly as
    many as you have left.

- type: quest
  name: The Exiles’ Counsel
  number: 139
  quest: The Moonstone
  stage: 3
  letter: b
  alignment: good
  side: true
  goals:
    - win_duels: {count: 3}
  reward:
    - summon: shianti-seer
  heraldry: shianti
  art: {wears: [robe, shadow, hood], cloth: "#dfe4f2", trim: silver, glow: ice, count: 3, backdrop: barrows, palette: polar}
  story: >-
    They may not help you; they swore it. But they are free to discuss, loudly and among
    themselves, what a sensible person would do.

- type: quest
  name: The Long Run Home
  number: 140
  quest: The Moonstone
  stage: 4
  alignment: good
  goals:
    - carry: {card: moonstone, home: true}
    - hold: {count: 5, turns: 2}
  abilities:
    - "**Full Sail.** At the start of your turn, draw a card."
    - You get +2 army limit.
    - You get +1 {gold} income for each location that you are behind.
  heraldry: shianti
  art: {figure: caravel, glow: light, turn: -7, backdrop: sea, palette: lagoon, weather: [lightning, rain]}
  story: >-
    It shines through the chest, the deck and the fog. Every sail on the sea knows where you are.
    Put up more canvas.

# The Black Muster

- type: quest
  name: Drums under Kaag
  number: 141
  quest: The Black Muster
  stage: 0
  alignment: evil
  setup:
    location: kaag
    second: nadgazad
    characters: [giak, giak, giak, giak-sneak]
  heraldry: giak
  art: {figure: drum, finish: bone, trim: "#b5481a", pose: stand, backdrop: spires, palette: ember, weather: embers}
  story: >-
    It begins as a tremor in the soup. For a generation the pits of Kaag have bred and the forges
    have hammered, and now Zagarna has run out of places to keep it all. The drums say one thing,
    over and over, and every Giak understands: east.

- type: quest
  name: Empty the Warrens
  number: 142
  quest: The Black Muster
  stage: 1
  alignment: evil
  goals:
    - gather: {count: 5, class: Giak}
  abilities:
    - "**Smoked Out.** At the start of your turn, search your deck for the topmost Giak, take it and shuffle; then draw a card."
    - You get +5 army limit.
    - You get +1 {gold} income for each location that you are behind.
    - Your characters get +1 CS for each location that you are behind.
  heraldry: giak
  art: {figure: evil-minion, count: 7, scale: 0.9, backdrop: cavern, palette: ember}
  story: >-
    Light a fire at the bottom of the mountain and hold a sack over the top. This is called
    recruiting.

- type: quest
  name: Count the Spears
  number: 143
  quest: The Black Muster
  stage: 2
  letter: a
  alignment: evil
  goals:
    - gather: {count: 6, class: Giak}
  abilities:
    - "**Press Gangs.** At the start of your turn, draw 2 cards."
    - You get +5 army limit.
    - You get +1 {gold} income for each location that you are behind.
    - Your characters get +1 CS for each location that you are behind.
  reward:
    - summon: moytura-pass
  heraldry: giak
  art: {figure: spears, pose: loom, backdrop: battlefield, palette: sulphur}
  story: >-
    The quartermaster can count to six. He has done so a great many times this morning, and
    reports that it is enough.

- type: quest
  name: The Biggest Giak Leads
  number: 144
  quest: The Black Muster
  stage: 2
  letter: b
  alignment: evil
  side: true
  goals:
    - win_duels: {count: 2}
  reward:
    - summon: warlord-ogot
  heraldry: giak
  art: {wears: [rags, goblin, mace], skin: "#8f9a88", finish: "#8f9a88", cloth: "#8a2a14", glow: yellow, x: 0.36, backdrop: camp, palette: blood, with: [{wears: [furs, goblin, horns, axe], skin: "#85906f", cloth: "#a8481c", glow: yellow, flip: true, x: 0.66, scale: 0.9}]}
  story: >-
    The rules of succession are short, and are explained with a rock.

- type: quest
  name: Force the Pass
  number: 145
  quest: The Black Muster
  stage: 3
  alignment: evil
  goals:
    - gather: {count: 3, class: Giak, location: moytura-pass}
    - capture: 2
  abilities:
    - "**Stragglers.** At the start of your turn, draw a card."
    - You get +5 army limit.
    - You get +1 {gold} income for each location that you are behind.
    - Your characters get +1 CS for each location that you are behind.
  reward:
    - gain: 3
  heraldry: giak
  art: {figure: siege-ram, backdrop: pass, palette: ash, weather: embers}
  story: >-
    The first wave fills the ditch. The second wave fills the rest of the ditch. The third wave
    has high hopes.

- type: quest
  name: The Lastlands Burn
  number: 146
  quest: The Black Muster
  stage: 4
  alignment: evil
  goals:
    - hold: {count: 6, turns: 2}
  abilities:
    - "**No Way Back.** At the start of your turn, draw a card."
    - You get +4 army limit.
    - You get +3 {gold} income.
    - "Your Giaks get +1 CS for each location that you are behind."
  heraldry: giak
  art: {backdrop: village, palette: ember, sky: none, weather: [embers, storm], layers: [{kind: icons, icon: flame, y: 84, height: 52, depth: 0.4, count: 5, colour: accent}, {kind: army, y: 104, height: 40, depth: 1, count: 9}]}
  story: >-
    From the Durncrags to the sea, it is bright enough to read by. Nobody left can read. Now hold
    it.

# The Building of Helgedad

- type: quest
  name: An Island in the Fire
  number: 147
  quest: The Building of Helgedad
  stage: 0
  alignment: evil
  setup:
    location: lake-of-blood
    second: gournen-ashfield
    characters: [drakkar, drakkar-sentry, pit-overseer]
  heraldry: darklands
  art: {backdrop: open, palette: ember, weather: embers, layers: [{kind: peaks, y: 70, height: 30, depth: 0.15, count: 9, style: jagged}, {kind: water, y: 70, depth: 0.3, colour: "#ff7a1c"}, {kind: volcano, y: 98, height: 58, depth: 0.85}]}
  story: >-
    In the middle of a burning lake stands one bare rock, where nothing can live and nothing can
    be built. The Darklords think it perfect. They want a capital there, with walls to outlast the
    sun, and they have put you in charge. Your predecessor is part of the causeway.

- type: quest
  name: Survey the Ash
  number: 148
  quest: The Building of Helgedad
  stage: 1
  alignment: evil
  goals:
    - hold: {count: 3}
  abilities:
    - "**Naar’s Favour.** At the start of your turn, draw 2 cards."
    - You get +4 army limit.
    - You get +1 {gold} income for each location that you are behind.
    - Your characters get +1 CS for each location that you are behind.
  reward:
    - draw: 2
  heraldry: darklands
  art: {figure: sextant, finish: bronze, pose: relic, backdrop: desert, palette: ash}
  story: >-
    The ground is too hot to stand on and moves at night. The surveyors’ report, as amended by the
    overseer, calls it ideal.

- type: quest
  name: Lay the Foundations
  number: 149
  quest: The Building of Helgedad
  stage: 2
  letter: a
  alignment: evil
  goals:
    - build: {count: 2}
  abilities:
    - "**Slave Trains.** At the start of your turn, draw 2 cards."
    - You get +3 army limit.
    - You get +1 {gold} income for each location that you are behind.
    - Your characters get +1 CS for each location that you are behind.
  reward:
    - draw: 2
  heraldry: darklands
  art: {figure: siege-tower, count: 3, backdrop: volcano, palette: sulphur}
  story: >-
    Dig until you strike something that screams. Build on that.

- type: quest
  name: Wake the First Lord
  number: 150
  quest: The Building of Helgedad
  stage: 2
  letter: b
  alignment: evil
  side: true
  goals:
    - win_duels: {count: 3}
    - pay: 3
  reward:
    - summon: darklord-vashna
  heraldry: darklands
  art: {figure: raise-skeleton, backdrop: barrows, palette: ghost, weather: lightning}
  story: >-
    Vashna has lain in the gorge since a king threw him there. He will want to know who has been
    sitting in his chair.

- type: quest
  name: Tribute in Iron
  number: 151
  quest: The Building of Helgedad
  stage: 3
  alignment: evil
  goals:
    - capture: 2
    - pay: 6
  abilities:
    - "**Tithes.** At the start of your turn, draw a card."
    - You get +2 army limit.
    - You get +1 {gold} income for each location that you are behind.
    - Your characters get +1 CS for each location that you are behind.
  reward:
    - draw: 4
  heraldry: darklands
  art: {figure: manacles, finish: iron, pose: relic, backdrop: wasteland, palette: blood}
  story: >-
    Every conquered town sends its ploughs, its bells and its hinges. It also sends the people to
    carry them, and gets neither back.

- type: quest
  name: The Black City Rises
  number: 152
  quest: The Building of Helgedad
  stage: 4
  alignment: evil
  goals:
    - build: {card: helgedad}
    - hold: {count: 6, turns: 2}
  abilities:
    - "**The Master Plan.** At the start of your turn, draw 3 cards."
    - You get +3 army limit.
    - You get +1 {gold} income for each location that you are behind.
  heraldry: darklands
  art: {backdrop: dark-fortress, palette: nightmare, sky: eclipse, sky_at: [0.24, 0.32], weather: [bats, embers]}
  story: >-
    The last spike goes on at midnight. Far away in Sommerlund, every dog wakes up and looks west.

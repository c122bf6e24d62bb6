# Sommerlund

- type: location
  name: Kai Monastery
  number: 89
  income: 5
  army: 3
  terrain: fortress
  heraldry: kai
  abilities:
    - "*If you control this:* While defending, your characters here get +12 CS and take 1 less damage per hit (minimum 1)."
  art: {backdrop: open, palette: dawn, weather: birds, layers: [{kind: peaks, y: 80, height: 50, depth: 0.08, count: 5, style: snow}, {kind: citadel, y: 80, height: 62, depth: 0.52, count: 4, style: battlements}, {kind: hills, y: 83, height: 3, depth: 0.62}, {kind: road, y: 81, height: 8, depth: 0.63}, {kind: pines, y: 100, height: 46, depth: 0.9, count: 12, clear: 66}]}
  story: >-
    The gate faces west, where the trouble comes from.

- type: location
  name: Holmgard
  number: 90
  income: 4
  army: 1
  terrain: city
  heraldry: sommerlund
  abilities:
    - "*If you control this:* Your characters here get +2 CS while defending."
  art: {backdrop: open, palette: golden, weather: clouds, layers: [{kind: towers, y: 80, height: 36, depth: 0.15, count: 7}, {kind: citadel, y: 80, height: 72, depth: 0.45, count: 8}, {kind: houses, y: 90, height: 15, depth: 0.65, count: 11}, {kind: wall, y: 101, height: 10, depth: 0.9}]}
  story: >-
    Its walls have never fallen. Its rents, likewise.

- type: location
  name: Toran
  number: 91
  income: 4
  army: 0
  terrain: city
  heraldry: crystal-star
  abilities:
    - All Mages here get +3 CS.
    - "*If you control this:* You get +1 hand limit."
  art: {backdrop: city, palette: arcane, weather: sparkles, layers: [{kind: citadel, y: 88, height: 78, depth: 0.56, count: 4, style: domes}]}
  story: >-
    Even the pigeons here know a spell or two.

- type: location
  name: Fryelund Forest
  number: 92
  income: 3
  army: 1
  terrain: forest
  heraldry: sommerlund
  abilities:
    - All Scouts here get +2 CS.
  art: {figure: deer, scale: 0.72, backdrop: glade, palette: forest}
  story: >-
    Every path is a short cut to somewhere else.

- type: location
  name: Fogwood
  number: 93
  income: 3
  army: 0
  terrain: village
  heraldry: sommerlund
  abilities:
    - When you take control of this location, draw a card.
  art: {backdrop: village, palette: fen, sky: sun, weather: mist, layers: [{kind: pines, y: 82, height: 40, depth: 0.15, count: 12}, {kind: mist, y: 84, height: 24, depth: 0.5, count: 6}]}
  story: >-
    The charcoal burners see nothing and hear everything.

- type: location
  name: Tyso
  number: 94
  income: 3
  army: 1
  terrain: port
  heraldry: sommerlund
  art: {figure: caravel, flip: true, scale: 0.6, x: 0.6, sky_at: [0.3, 0.5], backdrop: open, pose: sail, palette: dawn, weather: [birds, clouds], layers: [{kind: hills, y: 66, height: 20, depth: 0.05, count: 3}, {kind: towers, y: 72, height: 42, depth: 0.3, count: 3}, {kind: houses, y: 75, height: 19, depth: 0.5, count: 11}, {kind: water, y: 76, depth: 0.55}, {kind: waves, y: 91, height: 3, depth: 0.86, count: 9}, {kind: bridge, style: boards, y: 102, height: 8, depth: 1}]}
  story: >-
    Herring for breakfast, herring for dinner, and a tax paid in herring.

- type: location
  name: Anskaven
  number: 95
  income: 4
  army: 0
  terrain: port
  heraldry: sommerlund
  abilities:
    - "*If you control this:* Your characters here cost 1 {gold} less to move."
  art: {figure: shooner-sailboat, x: 0.32, scale: 0.8, backdrop: sea, palette: spring, layers: [{kind: citadel, y: 66, height: 46, depth: 0.4, count: 4, x: 0.78}, {kind: wall, y: 74, height: 7, depth: 0.42}, {kind: water, y: 73, depth: 0.45}]}
  story: >-
    The wind leaves at six, with you or without.

- type: location
  name: Ruanon
  number: 96
  income: 4
  army: 0
  terrain: village
  heraldry: sommerlund
  abilities:
    - "**Gold Mines.** When you take control of this location, gain 2 {gold}."
  art: {figure: gold-mine, pose: landmark, finish: wood, trim: gold, scale: 0.8, backdrop: mountains, palette: autumn}
  story: >-
    They pan the laundry water here, and it pays.

- type: location
  name: Graveyard of the Ancients
  number: 97
  income: 2
  army: 1
  terrain: ruin
  heraldry: wildlands
  abilities:
    - All Undead here get +3 CS.
  art: {figure: crypt-entrance, pose: landmark, finish: "#7a9490", scale: 0.85, backdrop: barrows, palette: ghost}
  story: >-
    The quick way to Holmgard, for those who stay quick.

- type: location
  name: Southlund Marches
  number: 98
  income: 3
  army: 1
  terrain: plain
  heraldry: sommerlund
  abilities:
    - All Knights here get +2 CS.
  art: {figure: windmill, pose: landmark, x: 0.62, backdrop: plains, palette: day, weather: birds}
  story: >-
    Flat enough to watch a charge coming all morning.

# Durenor and the sea

- type: location
  name: Port Bax
  number: 99
  income: 4
  army: 3
  terrain: port
  heraldry: durenor
  abilities:
    - "*If you control this:* While defending, your characters here get +12 CS and take 1 less damage per hit (minimum 1)."
  art: {backdrop: open, palette: sea, weather: [clouds, birds], layers: [{kind: hills, y: 68, height: 18, depth: 0.05, count: 3}, {kind: citadel, y: 70, height: 58, depth: 0.45, count: 6, x: 0.6}, {kind: houses, y: 76, height: 11, depth: 0.55, count: 15}, {kind: water, y: 77, depth: 0.6}, {kind: icons, icon: caravel, y: 96, height: 42, x: 0.22, depth: 0.9}, {kind: waves, y: 97, height: 4, depth: 0.92, count: 9}]}
  story: >-
    You need a pass to queue for the pass.

- type: location
  name: Ragadorn
  number: 100
  income: 4
  army: 0
  terrain: port
  heraldry: wildlands
  abilities:
    - All Rogues here get +2 CS.
  art: {backdrop: open, palette: storm, weather: [storm, rain], layers: [{kind: towers, y: 74, height: 44, depth: 0.25, count: 5}, {kind: houses, y: 74, height: 22, depth: 0.45, count: 10}, {kind: houses, y: 83, height: 24, depth: 0.7, count: 7}, {kind: water, y: 84, depth: 0.72}, {kind: icons, icon: galleon, y: 98, height: 50, x: 0.72, depth: 0.96}, {kind: bridge, style: boards, y: 102, height: 9, depth: 1}]}
  story: >-
    Count your fingers after every handshake.

- type: location
  name: Kirlundin Isles
  number: 101
  income: 3
  army: 0
  terrain: port
  heraldry: durenor
  abilities:
    - "*If you control this:* Rivals pay 2 {gold} more for each character they move here."
  art: {figure: white-tower, pose: landmark, glow: accent, scale: 0.6, lift: 6, footing: false, x: 0.36, sky_at: [0.72, 0.3], backdrop: sea, palette: royal, weather: birds, layers: [{kind: peaks, y: 72, height: 22, depth: 0.12, count: 5, clear: 50}, {kind: stones, y: 86, height: 17, depth: 0.8, count: 16}]}
  story: >-
    The rocks collect the toll from those who won’t.

- type: location
  name: Tunnel of Tarnalin
  number: 102
  income: 3
  army: 0
  terrain: mountain
  heraldry: durenor
  abilities:
    - "*If you control this:* Your characters here cost 2 {gold} less to move."
  art: {backdrop: cavern, palette: sea, layers: [{kind: road, y: 76, height: 16, depth: 0.55}, {kind: torches, y: 96, height: 34, depth: 0.95, clear: 80}], with: [{figure: old-wagon, scale: 0.3, x: 0.5, lift: 8, depth: 0.7}]}
  story: >-
    Forty miles under a mountain. The rats give directions.

- type: location
  name: Durenor Forest
  number: 103
  income: 3
  army: 1
  terrain: forest
  heraldry: durenor
  art: {backdrop: forest, palette: lagoon, weather: embers, layers: [{kind: pines, y: 92, height: 62, depth: 0.45, count: 9}, {kind: pines, y: 104, height: 110, depth: 0.85, count: 6, clear: 64}, {kind: road, y: 90, height: 9, depth: 0.62}]}
  story: >-
    Half the navy is still here, with birds in it.

- type: location
  name: Gorn Cove
  number: 104
  income: 3
  army: 0
  terrain: village
  heraldry: durenor
  abilities:
    - "*If you control this:* You pay 1 {gold} less to play characters face up here."
  art: {backdrop: open, palette: dusk, layers: [{kind: cliffs, y: 78, height: 46, depth: 0.25, clear: 50}, {kind: houses, y: 79, height: 17, depth: 0.55, count: 10, clear: 44}, {kind: water, y: 79, depth: 0.6}, {kind: icons, icon: small-fishing-sailboat, y: 92, height: 30, x: 0.5, depth: 0.9}, {kind: stones, y: 100, height: 13, depth: 1, count: 9, clear: 60}]}
  story: >-
    Beds are cheap. Have someone taste the soup.

- type: location
  name: Wreck Point
  number: 105
  income: 3
  army: 0
  terrain: ruin
  heraldry: wildlands
  abilities:
    - "**Salvage.** *If you control this:* At the start of your turn, draw a card."
  art: {figure: ship-wreck, backdrop: sea, palette: storm, weather: [storm, lightning, rain]}
  story: >-
    The locals pray for sailors, and specify the cargo.

- type: location
  name: Lakuri Isles
  number: 106
  income: 3
  army: 0
  terrain: port
  heraldry: lakuri
  abilities:
    - "*If you control this:* When one of your characters here wins a duel, gain 2 {gold}."
  art: {figure: galleon, scale: 0.75, backdrop: isles, palette: sunset}
  story: >-
    No law, no king, and a very strict way of sharing out.

# The wild lands

- type: location
  name: The Wildlands
  number: 107
  income: 3
  army: 1
  terrain: plain
  heraldry: wildlands
  abilities:
    - All characters here get +2 CS while attacking.
  art: {figure: vulture, scale: 0.5, x: 0.3, sky_at: [0.7, 0.4], backdrop: wasteland, palette: dust, weather: birds}
  story: >-
    Nobody rules it. Several people have been buried trying.

- type: location
  name: Ruins of Raumas
  number: 108
  income: 3
  army: 0
  terrain: ruin
  heraldry: wildlands
  abilities:
    - When you take control of this location, reveal a new location.
  art: {figure: ancient-columns, pose: landmark, scale: 0.85, backdrop: ruins, palette: spring, weather: birds, layers: [{kind: trees, y: 82, height: 24, depth: 0.2, count: 8}, {kind: canopy, height: 22, depth: 0.85, count: 6}]}
  story: >-
    The roof went first, then the god.

- type: location
  name: Barrakeesh
  number: 109
  income: 4
  army: 0
  terrain: city
  heraldry: vassagonia
  abilities:
    - "*If you control this:* You get +1 {gold} income while you have at least 8 {gold}."
  art: {figure: indian-palace, pose: landmark, finish: "#f0dcb0", trim: gold, depth: 0.66, backdrop: minarets, palette: desert}
  story: >-
    Shade is sold by the hour, and the Zakhan owns the sun.

- type: location
  name: Ikaya
  number: 110
  income: 3
  army: 1
  terrain: fortress
  heraldry: kalte
  abilities:
    - "*If you control this:* Rival characters here get −3 EP."
  art: {backdrop: ice, palette: polar, weather: aurora, layers: [{kind: citadel, y: 86, height: 64, depth: 0.385, count: 4, style: spikes, colour: "#1d4f8c"}]}
  story: >-
    A fortress that besieges its visitors.

- type: location
  name: The Danarg
  number: 111
  income: 2
  army: 1
  terrain: marsh
  heraldry: wildlands
  abilities:
    - All characters here get −2 CS while attacking.
  art: {backdrop: jungle, palette: venom, weather: [mist, embers], with: [{figure: mayan-pyramid, pose: landmark, x: 0.5, scale: 0.8, depth: 0.6}]}
  story: >-
    What looks like ground is water. What looks like a log is hungry.

- type: location
  name: Maakengorge
  number: 112
  income: 3
  army: 0
  terrain: wasteland
  heraldry: darklands
  abilities:
    - All characters here deal 2 extra damage per hit.
  art: {backdrop: open, palette: nightmare, weather: [bats, embers], sky_at: [0.5, 0.25], layers: [{kind: cliffs, y: 104, height: 50, depth: 0.2, clear: 2}, {kind: mist, y: 100, height: 30, depth: 0.3, count: 5}, {kind: cliffs, y: 104, height: 54, depth: 0.55, clear: 22}, {kind: dead-trees, y: 44, height: 26, depth: 0.9, count: 5, clear: 92}, {kind: cliffs, y: 104, height: 72, depth: 0.92, clear: 56}]}
  story: >-
    Shout into it and the echo is someone else’s.

# The Darklands

- type: location
  name: Kaag
  number: 113
  income: 5
  army: 5
  terrain: fortress
  heraldry: darklands
  abilities:
    - "*If you control this:* While defending, your characters here get +12 CS and take 1 less damage per hit (minimum 1)."
  art: {backdrop: open, palette: ember, weather: [storm, bats], layers: [{kind: peaks, y: 86, height: 30, depth: 0.1, count: 9, style: jagged}, {kind: citadel, y: 84, height: 72, depth: 0.75, count: 4, style: spikes}, {kind: wall, y: 94, height: 13, depth: 0.82, style: spikes}, {kind: army, y: 103, height: 24, depth: 1, count: 16}]}
  story: >-
    A city built like a fist, and about as welcoming.

- type: location
  name: Lake of Blood
  number: 114
  income: 4
  army: 3
  terrain: wasteland
  heraldry: darklands
  abilities:
    - "*If you control this:* While defending, your characters here get +12 CS and take 1 less damage per hit (minimum 1)."
  art: {backdrop: open, palette: blood, weather: embers, layers: [{kind: peaks, y: 68, height: 40, depth: 0.3, count: 10, style: jagged}, {kind: water, y: 68, depth: 0.4, colour: "#f0401c"}, {kind: stones, y: 82, height: 12, depth: 0.8, count: 4}, {kind: shards, y: 102, height: 46, depth: 1, count: 7, clear: 76}]}
  story: >-
    It is not really blood. Blood would be cooler.

- type: location
  name: Durncrag Range
  number: 115
  income: 2
  army: 2
  terrain: mountain
  heraldry: giak
  abilities:
    - All Giaks here get +1 CS.
  art: {backdrop: crags, palette: ash, weather: [storm, snow], with: [{figure: wyvern, pose: fly, scale: 0.3, x: 0.5, lift: 14}], sky_at: [0.5, 0.34]}
  story: >-
    Sommerlund’s western wall. Sadly, it is hollow.

- type: location
  name: Giak Warrens
  number: 116
  income: 3
  army: 1
  terrain: mountain
  heraldry: giak
  abilities:
    - "*If you control this:* You pay 1 {gold} less to play Giaks face up here."
  art: {backdrop: cavern, palette: sulphur, figure: evil-minion, count: 3, scale: 0.6, weather: embers, layers: [{kind: torches, y: 96, height: 30, depth: 0.97, clear: 88}]}
  story: >-
    No two tunnels alike, except for the smell.

- type: location
  name: Hellswamp
  number: 117
  income: 3
  army: 0
  terrain: marsh
  heraldry: darklands
  abilities:
    - "*If you control this:* Rivals pay 2 {gold} more for each character they move here."
  art: {backdrop: marsh, palette: fen, weather: embers, with: [{figure: sea-serpent, pose: sail, scale: 0.55, x: 0.5, lift: 2, glow: accent}]}
  story: >-
    It takes one boot going in and the rest coming out.

- type: location
  name: Gazad Helkona
  number: 118
  income: 3
  army: 1
  terrain: fortress
  heraldry: darklands
  abilities:
    - "*If you control this:* Your characters here get +2 CS while defending."
  art: {backdrop: dark-fortress, palette: venom, weather: lightning}
  story: >-
    The architect asked where to put the windows, and was made an example.

- type: location
  name: Argazad
  number: 119
  income: 4
  army: 0
  terrain: port
  heraldry: darklands
  art: {figure: trireme, glow: accent, backdrop: sea, palette: ash, weather: [storm, embers], layers: [{kind: towers, y: 66, height: 36, depth: 0.08, count: 7, style: spikes, colour: "#453a3a"}]}
  story: >-
    Here they make iron float, mostly by threatening it.

- type: location
  name: Naogizaga
  number: 120
  income: 3
  army: 1
  terrain: wasteland
  heraldry: darklands
  art: {backdrop: desert, palette: ash, sky: eclipse, weather: embers, layers: [{kind: dead-trees, y: 97, height: 60, depth: 0.95, count: 3, clear: 40}, {kind: cracks, y: 90, depth: 0.9, count: 3}, {kind: ridge, y: 101, height: 8, depth: 1}]}
  story: >-
    Dust, all the way to more dust.

- type: location
  name: Aarnak
  number: 121
  income: 4
  army: 0
  terrain: city
  heraldry: darklands
  abilities:
    - "**Foundries.** When you take control of this location, add 1 progress to each unfinished structure you control."
  art: {backdrop: spires, palette: sulphur, weather: [storm, embers], layers: [{kind: volcano, y: 88, height: 46, depth: 0.4}, {kind: cracks, y: 90, depth: 0.9, count: 4}]}
  story: >-
    The air is one part smoke to one part different smoke.

- type: location
  name: Cragmantle
  number: 122
  income: 3
  army: 1
  terrain: fortress
  heraldry: drakkar
  abilities:
    - "*If you control this:* Your characters here get +4 EP."
  art: {backdrop: open, palette: storm, weather: [lightning, rain], layers: [{kind: peaks, y: 84, height: 56, depth: 0.15, count: 8, style: jagged}, {kind: citadel, y: 72, height: 56, depth: 0.68, count: 4, style: battlements}, {kind: ridge, y: 77, height: 7, depth: 0.74}, {kind: peaks, y: 106, height: 44, depth: 0.95, count: 8, style: jagged, clear: 30}]}
  story: >-
    Taken eleven times, and never once swept.

- type: location
  name: Mozgoar
  number: 123
  income: 3
  army: 0
  terrain: city
  heraldry: darklands
  abilities:
    - "*If you control this:* You get +1 army limit for each fortress you control."
  art: {figure: evil-tower, pose: landmark, scale: 1.2, glow: accent, backdrop: spires, palette: nightmare}
  story: >-
    All barracks. The barracks have barracks.

- type: location
  name: Blackshroud
  number: 124
  income: 3
  army: 0
  terrain: city
  heraldry: drakkar
  abilities:
    - "*If you control this:* When a rival character here dies, gain 1 {gold}."
  art: {figure: gibbet, scale: 0.8, x: 0.36, backdrop: city, palette: blood, weather: birds}
  story: >-
    The undertakers are the aristocracy.

# Reached only by quests

- type: location
  name: Hammerdal
  number: 125
  income: 4
  army: 1
  terrain: city
  legendary: true
  quest_only: true
  heraldry: durenor
  abilities:
    - "*If you control this:* Your characters here get +2 CS while defending."
  art: {backdrop: castle, palette: frost, layers: [{kind: peaks, y: 78, height: 66, depth: 0.06, count: 5, style: snow}]}
  story: >-
    Ringed by mountains, and keeping a sword for a friend.

- type: location
  name: Isle of Lorn
  number: 126
  income: 3
  army: 1
  terrain: forest
  legendary: true
  quest_only: true
  heraldry: shianti
  abilities:
    - "**Shianti Mists.** All characters here get −5 CS while defending."
  art: {figure: elven-castle, pose: landmark, finish: silver, trim: ice, lift: 6, backdrop: isles, palette: polar, weather: [aurora, mist]}
  story: >-
    On no chart, by arrangement with the sea.

- type: location
  name: Moytura Pass
  number: 127
  income: 3
  army: 2
  terrain: mountain
  legendary: true
  quest_only: true
  heraldry: sommerlund
  abilities:
    - "*If you control this:* Rivals pay 1 {gold} more for each character they move here."
  art: {backdrop: pass, palette: sunset, with: [{figure: medieval-gate, pose: landmark, scale: 0.5, x: 0.5, lift: -2, depth: 0.6, glow: accent}]}
  story: >-
    Wide enough for six men abreast, or one long war.

# Second starts, for a quest whose own starting location is taken

- type: location
  name: Fort Durnspur
  number: 153
  income: 5
  army: 3
  terrain: fortress
  legendary: true
  quest_only: true
  heraldry: sommerlund
  abilities:
    - "*If you control this:* While defending, your characters here get +12 CS and take 1 less damage per hit (minimum 1)."
  art: {backdrop: ramparts, palette: dawn, weather: birds}
  story: >-
    When the monastery is full, the Kai sleep here, and complain about the stairs.

- type: location
  name: Ryme
  number: 154
  income: 4
  army: 5
  terrain: port
  legendary: true
  quest_only: true
  heraldry: durenor
  abilities:
    - "*If you control this:* While defending, your characters here get +12 CS and take 1 less damage per hit (minimum 1)."
  art: {backdrop: castle, palette: sea, weather: [clouds, birds]}
  story: >-
    The navy keeps its second-best ships here, and its best grudges.

- type: location
  name: Nadgazad
  number: 155
  income: 5
  army: 2
  terrain: fortress
  legendary: true
  quest_only: true
  heraldry: darklands
  abilities:
    - "*If you control this:* While defending, your characters here get +12 CS and take 1 less damage per hit (minimum 1)."
  art: {backdrop: dark-fortress, palette: sulphur, weather: storm}
  story: >-
    Its walls are every bit as tall as Kaag’s. It wishes that somebody would notice.

- type: location
  name: Gournen Ashfield
  number: 156
  income: 4
  army: 2
  terrain: wasteland
  legendary: true
  quest_only: true
  heraldry: darklands
  abilities:
    - "*If you control this:* While defending, your characters here get +12 CS and take 1 less damage per hit (minimum 1)."
  art: {backdrop: volcano, palette: ash, weather: embers}
  story: >-
    The second site on the surveyors’ list. The list had two sites.

# Cinder

- type: location
  name: The Obsidian Seat
  number: 56
  world: Cinder
  role: home
  abilities:
    - {boost: {attack: 1}, who: {side: yours, corruption: {min: 4}}}
  art: {backdrop: dark-fortress, palette: ember, weather: embers}
  story: >-
    The Ember King's supper is still on the table, and still too hot.

- type: location
  name: Anvilgate
  number: 57
  world: Cinder
  abilities:
    - {boost: {defense: 1}, who: {side: yours, is: minion}}
  art: {figure: medieval-gate, pose: landmark, finish: iron, glow: accent, scale: 1.05, backdrop: crags, palette: ash, weather: embers}
  story: >-
    Forged in one piece, by dwarves who did not expect to want it open.

- type: location
  name: Mount Tantrum
  number: 58
  world: Cinder
  role: battlefield
  abilities:
    - {when: turn, do: [{damage: 1, each: {is: minion}, roll: 5}]}
  art: {backdrop: volcano, palette: blood, weather: embers}
  story: >-
    The mapmakers had a grander name, until they camped there.

- type: location
  name: The Glass Flats
  number: 59
  world: Cinder
  role: battlefield
  abilities:
    - {boost: {attack: 1}, who: {}}
  art: {backdrop: desert, palette: sunset, layers: [{kind: shards, y: 98, height: 34, depth: 0.9, count: 9, clear: 40}]}
  story: >-
    No cover, no shade, and a clear view of your own expression.

- type: location
  name: Slagmarket
  number: 60
  world: Cinder
  role: battlefield
  abilities:
    - {when: captures, do: [{draw: 1}]}
  art: {backdrop: minarets, palette: ember}
  story: >-
    Under new management, weekly.

- type: location
  name: The Bellows
  number: 61
  world: Cinder
  role: battlefield
  abilities:
    - {boost: {attack: 1}, who: {talents: {arms: 3}}}
  art: {backdrop: cavern, palette: ember, weather: embers, figure: fire-shrine, pose: landmark, scale: 0.8, glow: accent}
  story: >-
    The mountain breathes in at dawn. Hold on to something.

# Wold

- type: location
  name: Lanternhold
  number: 62
  world: Wold
  role: home
  abilities:
    - {when: turn, do: [{heal: 1, each: {side: yours, is: warrior, corruption: {max: 3}}, roll: 4}]}
  art: {backdrop: castle, palette: dawn, weather: birds}
  story: >-
    A lamp in every window, and a bed made up for the Queen.

- type: location
  name: The Parliament Oak
  number: 63
  world: Wold
  abilities:
    - {boost: {command: 1}, who: {side: yours, is: warrior}}
  art: {figure: holy-oak, pose: landmark, finish: "#3f7d3a", scale: 1.2, backdrop: hills, palette: spring}
  story: >-
    The peace was signed here. The rooks have carried on the debate.

- type: location
  name: Harrow Meadow
  number: 64
  world: Wold
  role: battlefield
  abilities:
    - {boost: {attack: 1}, who: {is: minion}}
  art: {figure: windmill, pose: landmark, x: 0.66, backdrop: plains, palette: golden, weather: birds}
  story: >-
    The best barley in four worlds. Nobody asks why.

- type: location
  name: Tanglewood
  number: 65
  world: Wold
  role: battlefield
  abilities:
    - {boost: {defense: 1}, who: {talents: {hunting: 1}}}
  art: {backdrop: glade, palette: forest, figure: deer, pose: stand, scale: 0.7}
  story: >-
    The paths are moved every night, to rest the grass.

- type: location
  name: Truce Bridge
  number: 66
  world: Wold
  role: battlefield
  abilities:
    - {when: captures, do: [{heal: 1, each: {side: yours}}]}
  art: {backdrop: bridge, palette: autumn}
  story: >-
    Eleven battles so far.

- type: location
  name: The Listening Stones
  number: 67
  world: Wold
  role: battlefield
  abilities:
    - {when: captures, do: [{experience: 1, each: {side: yours, is: warrior}}]}
  art: {figure: dolmen, pose: landmark, finish: stone, backdrop: barrows, palette: spring}
  story: >-
    They have heard every plan, and how each one went.

# Rime

- type: location
  name: The Winter Palace
  number: 68
  world: Rime
  role: home
  abilities:
    - {boost: {attack: -1}, who: {side: enemy, is: minion}}
  art: {backdrop: ice, palette: frost, layers: [{kind: citadel, y: 86, height: 66, depth: 0.385, count: 6, style: domes, colour: "#4f86c2"}]}
  story: >-
    The guards have not left their posts. They may not be able to.

- type: location
  name: Last Light
  number: 69
  world: Rime
  abilities:
    - {when: turn, do: [{draw: 1, roll: 6}]}
  art: {figure: lighthouse, pose: landmark, glow: accent, scale: 1.1, backdrop: coast, palette: polar, weather: aurora}
  story: >-
    It warns ships of the edge of the world.

- type: location
  name: Widow's Pass
  number: 70
  world: Rime
  role: battlefield
  abilities:
    - {boost: {defense: 1}, who: {side: yours, is: warrior}}
  art: {backdrop: pass, palette: frost, weather: [snow, birds], sky_at: [0.5, 0.25]}
  story: >-
    Two abreast going in. There is more room coming out.

- type: location
  name: Mirrormere
  number: 71
  world: Rime
  role: battlefield
  abilities:
    - {boost: {defense: -1}, who: {}}
  art: {backdrop: lake, palette: polar, weather: aurora}
  story: >-
    The ice will bear an army, or an argument, but not both.

- type: location
  name: The Mammoth Road
  number: 72
  world: Rime
  role: battlefield
  abilities:
    - {boost: {attack: 2}, who: {race: Beast}}
  art: {figure: mammoth, pose: stand, count: 3, scale: 0.6, backdrop: mountains, palette: frost}
  story: >-
    It runs dead straight, through two villages.

- type: location
  name: Wreck of the Concord
  number: 73
  world: Rime
  role: battlefield
  abilities:
    - {when: captures, do: [{cast_away: 2}, {recall: 1}]}
  art: {figure: ship-wreck, pose: landmark, backdrop: ice, palette: storm, weather: snow}
  story: >-
    She sailed with four rulers aboard, and was found with four coats.

# Gloam

- type: location
  name: The Vacant Court
  number: 74
  world: Gloam
  role: home
  abilities:
    - {when: turn, do: [{cast_away: 1}]}
  art: {backdrop: hall, palette: nightmare, weather: shafts, figure: stone-throne, pose: stand, footing: false, scale: 0.8}
  story: >-
    Attendance is compulsory, and death is not an excuse.

- type: location
  name: Sunken Vespers
  number: 75
  world: Gloam
  abilities:
    - {boost: {attack: 1}, who: {talents: {sorcery: 2}}}
  art: {backdrop: open, palette: lagoon, weather: mist, layers: [{kind: citadel, y: 84, height: 58, depth: 0.35, count: 5, style: domes}, {kind: water, y: 76, depth: 0.5}, {kind: ruins, y: 102, height: 44, depth: 0.95, count: 3, clear: 70}]}
  story: >-
    The bells still ring at low tide.

- type: location
  name: The Barrowfields
  number: 76
  world: Gloam
  role: battlefield
  abilities:
    - {boost: {defense: 1}, who: {race: Undead}}
  art: {figure: crypt-entrance, pose: landmark, glow: accent, scale: 0.85, backdrop: barrows, palette: ghost}
  story: >-
    Recruiting now.

- type: location
  name: Whisper Fen
  number: 77
  world: Gloam
  role: battlefield
  abilities:
    - {when: turn, do: [{corruption: 1, each: {is: warrior}}]}
  art: {backdrop: marsh, palette: venom, weather: sparkles}
  story: >-
    It only ever tells you what you were thinking already.

- type: location
  name: Gallows Cross
  number: 78
  world: Gloam
  role: battlefield
  abilities:
    - {boost: {attack: 1}, who: {wounded: true}}
  art: {figure: gibbet, pose: landmark, x: 0.4, backdrop: deadwood, palette: dusk, weather: birds}
  story: >-
    All four roads are signposted "Back".

- type: location
  name: The First Door
  number: 79
  world: Gloam
  role: battlefield
  abilities:
    - {when: captures, do: [{again: true, each: {side: yours, is: warrior}}]}
  art: {figure: portal, pose: landmark, finish: "#7fe6ff", scale: 1.05, backdrop: ruins, palette: arcane, weather: sparkles}
  story: >-
    It was found open, and from the other side.

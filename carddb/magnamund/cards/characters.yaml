# Sommerlund

- type: character
  name: Kai Lord
  number: 1
  price: 4
  class: Warrior
  alignment: good
  cs: 15
  ep: 25
  ante: 3
  heraldry: sommerlund
  abilities:
    - "**Mindshield.** This character gets +4 CS against Mages."
  art: {wears: [cloak, face, beard, hood, sword], cloth: "#2f7a45", backdrop: mountains, palette: dawn, weather: rays}
  story: >-
    Ten years to learn the sword. Twenty to learn when to leave it sheathed.

- type: character
  name: Kai Initiate
  number: 2
  price: 2
  class: Warrior
  alignment: good
  cs: 12
  ep: 18
  ante: 1
  heraldry: kai
  abilities:
    - This character gets +2 CS while beside a Warrior.
    - "**Camouflage.** This character gets +6 CS while bluffing."
  art: {wears: [jerkin, soft-face, short-hair, dagger], cloth: "#3f8c4f", hair: "#b5762e", scale: 0.92, backdrop: ramparts, palette: spring, sky_at: [0.2, 0.3], x: 0.54, weather: clouds}
  story: >-
    Late for the lesson, sent to fetch firewood, and sulking about it.

- type: character
  name: Kai Master
  number: 3
  price: 7
  class: Warrior
  alignment: good
  cs: 16
  ep: 27
  ante: 4
  heraldry: kai
  abilities:
    - "**Mindblast.** This character gives its foe −2 CS."
  art: {wears: [robe, face, wrinkles, long-hair, long-beard, circlet, bright-sword], cloth: "#2a6b40", hair: silver, glow: light, backdrop: hall, palette: golden}
  story: >-
    He ended the duel some time before he stood up.

- type: character
  name: Kai Tracker
  number: 4
  price: 3
  class: Scout
  alignment: good
  cs: 13
  ep: 20
  ante: 2
  heraldry: kai
  abilities:
    - "**Hunting.** When you play this character face up or reveal it, reveal a new location."
    - "**Stalking.** This character gets +7 CS while bluffing."
  art: {wears: [cloak, soft-face, hood, bow], cloth: "#4f7a34", flip: true, x: 0.46, backdrop: glade, palette: forest}
  story: >-
    “Nine Giaks, one limping. They had rat for breakfast.”

- type: character
  name: King’s Guard
  number: 5
  price: 5
  class: Warrior
  alignment: good
  cs: 14
  ep: 22
  ante: 2
  heraldry: sommerlund
  abilities:
    - This character gets +4 CS while defending.
    - "This character gets +2 CS against Rogues."
  art: {wears: [mail, face, moustache, kettle-hat, spear], cloth: "#b0222a", count: 3, backdrop: city, palette: day}
  story: >-
    Paid to stand still, and very hard to persuade otherwise.

- type: character
  name: Knight of the Realm
  number: 6
  price: 6
  class: Knight
  alignment: good
  cs: 16
  ep: 25
  ante: 3
  heraldry: sommerlund
  abilities:
    - "**Charge.** This character deals 2 extra damage per hit while attacking."
    - "This character gets +3 CS against Scouts."
  art: {figure: mounted-knight, scale: 1.08, backdrop: battlefield, palette: golden}
  story: >-
    Half a ton of horse and steel, with no provision for turning round.

- type: character
  name: Sommlending Levy
  number: 7
  price: 1
  class: Warrior
  alignment: good
  cs: 11
  ep: 13
  ante: 1
  plural: Sommlending Levies
  heraldry: sommerlund
  abilities:
    - This character gets +6 EP at a location you control.
    - "This character gets +2 CS against Scouts."
  art: {wears: [jerkin, face, short-hair, pitchfork, buckler], cloth: "#b9623a", hair: "#d9b057", backdrop: village, palette: autumn, sky_at: [0.76, 0.5], weather: birds}
  story: >-
    “That is my barley you are invading.”

- type: character
  name: Crystal Star Journeyman
  number: 8
  price: 4
  class: Mage
  alignment: good
  cs: 14
  ep: 17
  ante: 2
  heraldry: crystal-star
  abilities:
    - "**Lightning Hand.** When this character enters a duel, its foe loses 6 EP."
  art: {wears: [robe, face, short-hair, flame], cloth: "#3350b5", trim: silver, hair: "#2a2024", backdrop: library, palette: arcane}
  story: >-
    His eyebrows will grow back. They always have.

- type: character
  name: Herbwarden
  number: 9
  price: 2
  class: Healer
  alignment: good
  cs: 12
  ep: 17
  ante: 2
  heraldry: sommerlund
  abilities:
    - Your other characters here get +4 EP.
  art: {wears: [cloak, soft-face, long-hair, herbs], cloth: "#d8cfa8", hair: "#8a3c1c", backdrop: hills, palette: spring, sky: none, x: 0.55, weather: sparkles}
  story: >-
    “If it tasted nice, you would only get stabbed again.”

- type: character
  name: Lone Wolf
  number: 10
  price: 12
  class: Warrior
  alignment: good
  cs: 19
  ep: 30
  ante: 7
  legendary: true
  heraldry: kai
  abilities:
    - "**Last of the Kai.** This character gets +3 CS while alone."
    - "**Weaponskill.** This character gets +2 CS while carrying a weapon."
  art: {wears: [cloak, face, long-hair, bright-sword], cloth: "#237040", hair: "#d9b057", glow: gold, x: 0.43, backdrop: forest, palette: moonlit, with: [{wears: wolf, hair: "#aab4c2", glow: gold, flip: true, scale: 0.68, x: 0.77, depth: 0.98}]}
  story: >-
    One pupil missed the feast. Now he is the whole Order.

- type: character
  name: King Ulnar
  number: 11
  price: 5
  class: Noble
  alignment: good
  cs: 16
  ep: 26
  ante: 5
  legendary: true
  heraldry: sommerlund
  abilities:
    - You get +2 {gold} income.
    - Your Warriors get +1 CS.
  art: {wears: [furs, face, wrinkles, short-hair, beard, crown, sword], cloth: "#b0222a", hair: "#d8d2c4", backdrop: hall, palette: royal}
  story: >-
    He counts the grain twice and the enemy once.

- type: character
  name: Banedon
  number: 12
  price: 6
  class: Mage
  alignment: good
  cs: 17
  ep: 22
  ante: 5
  legendary: true
  quest_only: true
  heraldry: crystal-star
  abilities:
    - When this character enters a duel, its foe loses 5 EP.
    - This character costs 4 {gold} less to move.
  art: {wears: [robe, face, short-hair, pointed-hat, staff], cloth: "#2743a8", hair: "#e3c26a", scale: 0.97, backdrop: ruins, palette: dusk, weather: sparkles}
  story: >-
    He owes one man his life, and keeps overpaying.

# Durenor and the free coasts

- type: character
  name: Border Ranger
  number: 13
  price: 3
  class: Scout
  alignment: good
  cs: 13
  ep: 19
  ante: 2
  heraldry: durenor
  abilities:
    - This character gets +2 CS while attacking.
    - "**Old Grudge.** This character gets +6 CS against Giaks."
  art: {wears: [cloak, face, scar, beard, hood, bow], cloth: "#2e5f8f", trim: silver, hair: "#3a2a22", backdrop: lake, palette: frost, sky_at: [0.25, 0.22]}
  story: >-
    The border is wherever he slept last night, give or take a river.

- type: character
  name: Kirlundin Corsair
  number: 14
  price: 4
  class: Rogue
  alignment: good
  cs: 13
  ep: 17
  ante: 2
  heraldry: durenor
  abilities:
    - "**Prize Money.** When this character wins a duel, take 2 {gold} from the richest rival."
    - "**False Colours.** This character gets +7 CS while bluffing."
  art: {wears: [jerkin, face, patch, beard, kerchief, scimitar], cloth: "#dfe6ea", skin: "#c98d62", backdrop: coast, palette: sea, turn: -5, lift: -2, sky_at: [0.78, 0.55]}
  story: >-
    A pirate with paperwork.

- type: character
  name: Durenese Marine
  number: 15
  price: 2
  class: Warrior
  alignment: good
  cs: 13
  ep: 18
  ante: 1
  heraldry: durenor
  abilities:
    - This character gets +4 CS in a port.
  art: {wears: [mail, face, cap, axe, buckler], cloth: "#1f5aa8", trim: silver, backdrop: harbour, palette: day, sky: none, weather: clouds}
  story: >-
    Seasick on land, and keen to get the fighting over with.

- type: character
  name: Durenese Outrider
  number: 16
  price: 2
  class: Scout
  alignment: good
  cs: 13
  ep: 15
  ante: 1
  heraldry: durenor
  abilities:
    - When you take control of this character’s location, gain 1 {gold}.
    - This character costs 1 {gold} less to move.
  art: {wears: [cloak, soft-face, long-hair, kettle-hat, spear], cloth: "#2a62b5", trim: silver, hair: "#2a2024", skin: "#c98d62", flip: true, scale: 0.92, x: 0.58, backdrop: plains, palette: sea, weather: birds, with: [{wears: horse, skin: "#d8d8d8", hair: "#70747c", cloth: "#2a62b5", scale: 0.74, x: 0.25, depth: 0.99}]}
  story: >-
    First to every town, and first to its best bed.

- type: character
  name: White Mountain Knight
  number: 17
  price: 7
  class: Knight
  alignment: good
  cs: 16
  ep: 26
  ante: 3
  heraldry: durenor
  abilities:
    - This character takes 1 less damage per hit (minimum 1).
  art: {wears: [plate, great-helm, helm-wings, sword, shield], cloth: "#2a62b5", finish: silver, backdrop: mountains, palette: frost, weather: snow}
  story: >-
    His armour has been in the family longer than the surname.

- type: character
  name: Bor Gunner
  number: 18
  price: 4
  class: Warrior
  alignment: good
  cs: 15
  ep: 22
  ante: 2
  heraldry: durenor
  abilities:
    - "**Point Blank.** When this character enters a duel while attacking, its foe loses 6 EP."
  art: {wears: [mail, face, long-beard, cap, gun], cloth: "#27607a", hair: "#c2571f", finish: bronze, lift: -7, scale: 1.08, backdrop: cavern, palette: sea}
  story: >-
    “Range? About as far as I can spit. Come closer.”

- type: character
  name: Skyrider Crew
  number: 19
  price: 5
  class: Rogue
  alignment: good
  cs: 16
  ep: 24
  ante: 3
  heraldry: crystal-star
  abilities:
    - Your characters here cost 3 {gold} less to move.
  art: {figure: shooner-sailboat, turn: -8, glow: light, backdrop: sky, palette: dusk, weather: birds}
  story: >-
    The first rule aboard concerns leaning on the rail.

- type: character
  name: Night Raider
  number: 20
  price: 4
  class: Rogue
  alignment: good
  cs: 15
  ep: 21
  ante: 2
  heraldry: durenor
  abilities:
    - "**Knife in the Dark.** When you play this character face up or reveal it, kill the cheapest face-up rival character here if its price is 2 or less."
  art: {figure: hooded-assassin, backdrop: harbour, pose: stand, palette: lagoon}
  story: >-
    The watch reported a quiet night. Most of the watch.

- type: character
  name: Captain Kelman
  number: 21
  price: 5
  class: Rogue
  alignment: good
  cs: 17
  ep: 23
  ante: 5
  legendary: true
  heraldry: durenor
  abilities:
    - You get +1 {gold} income for each port you control.
    - Your other Rogues here get +2 CS.
  art: {wears: [cloak, face, wrinkles, long-hair, beard, broad-hat, scimitar], cloth: "#1b3f7a", hair: "#8d8a86", backdrop: sea, palette: sunset, turn: 4, lift: -2}
  story: >-
    He cheats at every game but weather.

- type: character
  name: Lord-lieutenant Rhygar
  number: 22
  price: 11
  class: Knight
  alignment: good
  cs: 18
  ep: 28
  ante: 6
  legendary: true
  heraldry: durenor
  abilities:
    - "**Last Stand.** This character gets +5 CS while defending and alone."
  art: {wears: [plate, face, wrinkles, short-hair, moustache, sword], cloth: "#1f4e9c", hair: silver, backdrop: pass, palette: storm, weather: rain, sky: none}
  story: >-
    “Go on ahead. I shall just have a word with them.”

- type: character
  name: Shianti Seer
  number: 23
  price: 5
  class: Mage
  alignment: good
  cs: 17
  ep: 22
  ante: 5
  legendary: true
  quest_only: true
  heraldry: shianti
  abilities:
    - "**Foresight.** At the start of your turn, draw a card."
  art: {wears: [robe, soft-face, long-hair, circlet, flame], cloth: "#e4e8f5", trim: silver, hair: "#cfd8f0", skin: "#8a5a44", glow: ice, backdrop: isles, palette: polar, weather: aurora}
  story: >-
    Sworn never to interfere, she merely coughs at the right moment.

# The Giak horde

- type: character
  name: Giak
  number: 24
  price: 2
  class: Giak
  alignment: evil
  cs: 12
  ep: 17
  ante: 1
  limit: 10
  heraldry: giak
  abilities:
    - Grouping 3
  art: {wears: [rags, goblin, scimitar], skin: "#8f9a88", finish: "#8f9a88", cloth: "#a8481c", glow: yellow, count: 3, backdrop: crags, palette: ember}
  story: >-
    One is a nuisance. Nobody has ever seen one.

- type: character
  name: Giak Archer
  number: 25
  price: 2
  class: Giak
  alignment: evil
  cs: 12
  ep: 15
  ante: 1
  heraldry: giak
  abilities:
    - "**Black Arrows.** When this character enters a duel, its foe loses 3 EP."
    - Grouping 2
  art: {wears: [rags, goblin, hood, bow], skin: "#8f9a88", finish: "#8f9a88", cloth: "#5c4426", glow: yellow, flip: true, backdrop: deadwood, palette: sulphur}
  story: >-
    Aims at the army. Usually hits it.

- type: character
  name: Giak Sneak
  number: 26
  price: 1
  class: Giak
  alignment: evil
  cs: 9
  ep: 9
  ante: 1
  heraldry: giak
  abilities:
    - When this character dies, draw a card.
    - "**Ambush.** This character gets +6 CS while bluffing."
  art: {wears: [shroud, goblin, dagger], skin: "#a0a58c", cloth: "#4a3a2c", glow: yellow, scale: 0.98, x: 0.56, lift: -9, turn: -12, backdrop: camp, palette: dusk, sky: crescent, sky_at: [0.22, 0.25]}
  story: >-
    If he fails to come back, that is also a report.

- type: character
  name: Mountain Giak
  number: 27
  price: 4
  class: Giak
  alignment: evil
  cs: 15
  ep: 19
  ante: 2
  heraldry: giak
  abilities:
    - "**Rockfall.** This character gets +6 CS while bluffing."
    - Grouping 2
  art: {wears: [furs, goblin, cap, mace], skin: "#7f8c8c", hair: "#6a5a4a", cloth: "#a8481c", finish: iron, trim: bronze, glow: yellow, scale: 1.05, backdrop: mountains, palette: ash, weather: snow, sky: none}
  story: >-
    Raised on gravel and grudges.

- type: character
  name: Giak Drummer
  number: 28
  price: 2
  class: Giak
  alignment: evil
  cs: 12
  ep: 16
  ante: 2
  heraldry: giak
  abilities:
    - Your other Giaks here get +1 CS.
    - You get +2 army limit.
  art: {wears: [rags, goblin, kerchief, mace, drum], skin: "#8f9a88", finish: "#8f9a88", cloth: "#b5541c", glow: yellow, backdrop: battlefield, palette: sulphur, turn: 6, lift: -3, sky_at: [0.75, 0.5]}
  story: >-
    He knows two tunes: Forward, and Faster.

- type: character
  name: Doomwolf Rider
  number: 29
  price: 4
  class: Giak
  alignment: evil
  cs: 15
  ep: 22
  ante: 2
  heraldry: giak
  abilities:
    - This character costs 2 {gold} less to move.
    - Grouping 2
  art: {wears: [rags, goblin, scimitar], skin: "#8f9a88", finish: "#8f9a88", cloth: "#a8481c", glow: yellow, scale: 0.82, lift: 10, x: 0.6, flip: true, depth: 0.98, backdrop: wasteland, palette: ember, with: [{wears: wolf, hair: "#55505a", glow: red, scale: 1, x: 0.36, lift: -14}, {wears: wolf, hair: "#55505a", glow: red, scale: 0.6, x: 0.12, depth: 0.8}], layers: [{kind: stones, y: 102, height: 18, depth: 1, count: 14}]}
  story: >-
    The wolf thinks of him as packed lunch.

- type: character
  name: Giak Warchief
  number: 30
  price: 5
  class: Giak
  alignment: evil
  cs: 16
  ep: 22
  ante: 3
  heraldry: giak
  abilities:
    - This character gets +1 CS for each of your other Giaks here.
    - When you play this character face up or reveal it, search your deck for the topmost Giak, take it and shuffle.
  art: {wears: [spikes, goblin, scar, horns, banner], skin: "#7d8a70", cloth: "#b5481a", glow: yellow, backdrop: camp, palette: ember}
  story: >-
    Elected by everyone still standing.

- type: character
  name: Kraan
  number: 31
  price: 4
  class: Beast
  alignment: evil
  cs: 16
  ep: 19
  ante: 2
  plural: Kraan
  heraldry: darklands
  abilities:
    - "**Carried Aloft.** Your Giaks here cost 2 {gold} less to move."
  art: {figure: wyvern, pose: fly, count: 3, backdrop: crags, palette: sunset}
  story: >-
    You smell it, then the sun goes out.

- type: character
  name: Gourgaz
  number: 32
  price: 6
  class: Beast
  alignment: evil
  cs: 18
  ep: 27
  ante: 3
  plural: Gourgaz
  heraldry: darklands
  abilities:
    - "**Battle Musk.** Your Giaks here get +2 CS."
    - "**Upkeep.** In your Draw phase, pay 1 {gold} or discard this card."
  art: {wears: [furs, reptile, axe], skin: "#5f8a45", hair: "#4a5a34", cloth: "#5a2a1c", glow: orange, scale: 1.05, backdrop: marsh, palette: sulphur}
  story: >-
    Giaks will follow that stink anywhere. Upwind, for choice.

- type: character
  name: Darklord Zagarna
  number: 33
  price: 11
  class: Darklord
  alignment: evil
  cs: 20
  ep: 30
  ante: 7
  legendary: true
  heraldry: darklands
  abilities:
    - Your Giaks get +1 CS.
    - "**Upkeep.** In your Draw phase, pay 1 {gold} or discard this card."
  art: {wears: [spikes, flame], figure: diablo-skull, finish: "#5f948a", cloth: "#6a1018", glow: accent, scale: 1.08, backdrop: battlefield, palette: blood, sky: eclipse}
  story: >-
    Forty years of planning, all of it “more Giaks”.

- type: character
  name: Warlord Ogot
  number: 34
  price: 5
  class: Giak
  alignment: evil
  cs: 17
  ep: 24
  ante: 5
  legendary: true
  quest_only: true
  heraldry: giak
  abilities:
    - When one of your Giaks here wins a duel, gain 2 {gold}.
  art: {wears: [plate, goblin, patch, crown, axe], skin: "#85906f", finish: bronze, cloth: "#8a2a14", glow: yellow, backdrop: pass, palette: ember, weather: embers}
  story: >-
    The crown came with a head in it. He kept both.

# The Darklands

- type: character
  name: Winged Devil
  number: 35
  price: 8
  class: Demon
  alignment: evil
  cs: 20
  ep: 24
  ante: 4
  heraldry: darklands
  abilities:
    - "**Wings.** This character costs 4 {gold} less to move."
  art: {wears: [wings, brawn, goblin, horns], skin: "#b8382c", cloth: "#6a1428", glow: yellow, scale: 0.94, backdrop: sky, palette: storm, weather: [lightning, embers]}
  story: >-
    Walls are a touching idea, seen from above.

- type: character
  name: Drakkar
  number: 36
  price: 3
  class: Warrior
  alignment: evil
  cs: 14
  ep: 19
  ante: 2
  plural: Drakkarim
  heraldry: drakkar
  abilities:
    - This character gets +2 CS while carrying a weapon.
  art: {wears: [mail, death-mask, sword, buckler], finish: "#8a8d96", cloth: "#701420", trim: iron, glow: red, count: 3, backdrop: wasteland, palette: blood}
  story: >-
    There is a man under the mask. He would rather you didn’t mention it.

- type: character
  name: Drakkar Sentry
  number: 37
  price: 2
  class: Warrior
  alignment: evil
  cs: 11
  ep: 16
  ante: 1
  heraldry: drakkar
  abilities:
    - This character gets +3 CS while defending.
  art: {wears: [cloak, death-mask, spear], finish: steel, cloth: "#5a141c", trim: iron, glow: red, flip: true, backdrop: ramparts, palette: storm, weather: rain, sky: crescent, sky_at: [0.2, 0.28]}
  story: >-
    The password is a long silence, followed by a spear.

- type: character
  name: Death Knight
  number: 38
  price: 5
  class: Knight
  alignment: evil
  cs: 16
  ep: 22
  ante: 3
  heraldry: drakkar
  abilities:
    - "**Shieldbreaker.** When this character enters a duel, its foe discards its cheapest weapon."
    - This character gets +4 CS against Giaks.
  art: {wears: [spikes, death-mask, horns, axe], finish: bone, cloth: "#701420", glow: red, backdrop: volcano, palette: ash, sky: none}
  story: >-
    He collects shields, in halves.

- type: character
  name: Vordak
  number: 39
  price: 4
  class: Undead
  alignment: evil
  cs: 14
  ep: 21
  ante: 2
  heraldry: darklands
  abilities:
    - "**Mindforce.** This character gives its foe −2 CS."
    - "**Hooded.** This character gets +4 CS while bluffing."
  art: {wears: [shroud, skull, hood, mace], cloth: "#a51c24", glow: "#ff5040", backdrop: deadwood, palette: nightmare, sky: crescent, sky_at: [0.74, 0.42]}
  story: >-
    The scream arrives inside your head, without using the ears.

- type: character
  name: Helghast
  number: 40
  price: 6
  class: Undead
  alignment: evil
  cs: 16
  ep: 23
  ante: 3
  plural: Helghast
  heraldry: darklands
  abilities:
    - "**Borrowed Face.** When you play this character face up or reveal it, each rival discards a card at random."
    - This character takes 1 less damage per hit (minimum 1).
  art: {wears: [shroud, shadow, hood, flame], cloth: "#39404f", glow: "#6fd0ff", backdrop: village, palette: ghost, sky: none, weather: mist}
  story: >-
    It shared our fire for six nights, and did a very good sergeant.

- type: character
  name: Crypt Spawn
  number: 41
  price: 2
  class: Undead
  alignment: evil
  cs: 11
  ep: 13
  ante: 1
  plural: Crypt Spawn
  heraldry: darklands
  abilities:
    - When this character dies, return it from your discard pile to your hand.
    - "**From Below.** This character gets +6 CS while bluffing."
  art: {figure: swamp-bat, pose: fly, count: 5, scale: 0.85, glow: accent, backdrop: vault, palette: venom}
  story: >-
    Cut one in two and you have been generous to the enemy.

- type: character
  name: Nadziran Sorcerer
  number: 42
  price: 4
  class: Mage
  alignment: evil
  cs: 15
  ep: 19
  ante: 2
  heraldry: darklands
  abilities:
    - This character gets +1 CS for each finished structure you control.
  art: {wears: [robe, shadow, antlers, hood, staff], cloth: "#4a1a5e", trim: iron, glow: "#c8ff4d", backdrop: sigil, palette: nightmare}
  story: >-
    Every tower is a wand, if you think big enough.

- type: character
  name: Pit Overseer
  number: 43
  price: 3
  class: Warrior
  alignment: evil
  cs: 13
  ep: 18
  ante: 2
  heraldry: drakkar
  abilities:
    - "**The Lash.** When you play this character face up or reveal it, add 1 progress to each unfinished structure you control."
    - You get +1 {gold} income while this character is in a wasteland.
  art: {wears: [brawn, whip], figure: executioner-hood, finish: "#3a3038", glow: accent, skin: "#c08a68", backdrop: cavern, palette: ember, weather: embers}
  story: >-
    The work is on schedule. The workers are replaceable.

- type: character
  name: Vonotar the Traitor
  number: 44
  price: 6
  class: Mage
  alignment: evil
  cs: 16
  ep: 23
  ante: 5
  legendary: true
  heraldry: kalte
  abilities:
    - At the end of each round, take 1 {gold} from the richest rival.
    - Against good characters, this character gives its foe −3 CS.
  art: {wears: [robe, face, wrinkles, long-hair, moustache, pointed-hat, staff], cloth: "#7a1c3c", trim: silver, hair: "#b8bcc8", skin: "#d8c0ae", glow: ice, backdrop: ice, palette: polar, sky: none}
  story: >-
    He sold his guild, and still feels he was underpaid.

- type: character
  name: Darklord Vashna
  number: 45
  price: 10
  class: Darklord
  alignment: evil
  cs: 25
  ep: 34
  ante: 7
  legendary: true
  quest_only: true
  heraldry: darklands
  abilities:
    - When this character wins a duel, return the topmost Undead in your discard pile to your hand.
  art: {wears: [spikes, skull, iron-crown, bright-sword], cloth: "#2a1640", trim: iron, glow: "#7dffd4", backdrop: crags, palette: ghost, sky: eclipse, weather: lightning}
  story: >-
    Dead for centuries, and it has not improved him.

# Swords for hire

- type: character
  name: Wildlands Bandit
  number: 46
  price: 2
  class: Rogue
  alignment: neutral
  cs: 12
  ep: 14
  ante: 1
  heraldry: wildlands
  abilities:
    - "**Light Fingers.** When this character wins a duel, each rival discards a backpack item at random."
    - "**Ambush.** This character gets +6 CS while bluffing."
  art: {wears: [cloak, face, veil, hood, dagger], cloth: "#8a6a3a", trim: bronze, backdrop: wasteland, palette: dust, sky_at: [0.76, 0.55], weather: birds}
  story: >-
    “Nice boots. Walk a lot, did you?”

- type: character
  name: Vassagonian Sellsword
  number: 47
  price: 4
  class: Warrior
  alignment: neutral
  cs: 16
  ep: 23
  ante: 2
  heraldry: vassagonia
  abilities:
    - "**Upkeep.** In your Draw phase, pay 1 {gold} or discard this card."
    - This character gets +2 CS while you have at least 8 {gold}.
  art: {wears: [mail, face, beard, turban, scimitar], cloth: "#0f7f84", finish: gold, trim: ruby, skin: "#b57a50", hair: "#1f1818", backdrop: minarets, palette: desert}
  story: >-
    Loyal to the death or the end of the month, whichever comes first.

- type: character
  name: Ice Barbarian
  number: 48
  price: 4
  class: Warrior
  alignment: neutral
  cs: 14
  ep: 22
  ante: 2
  heraldry: kalte
  abilities:
    - This character gets +2 CS while alone.
  art: {wears: [furs, face, scar, long-hair, beard, horns, spear], cloth: "#5a7a9a", hair: "#e6dcc8", backdrop: ice, palette: frost}
  story: >-
    His language has one word for stranger, target and coat.

- type: character
  name: Travelling Merchant
  number: 49
  price: 2
  class: Rogue
  alignment: neutral
  cs: 12
  ep: 16
  ante: 2
  heraldry: wildlands
  abilities:
    - You get +1 {gold} income.
    - You get +1 hand limit.
  art: {wears: [furs, face, wrinkles, short-hair, moustache, broad-hat], cloth: "#8a3a6a", hair: "#8a5a30", x: 0.4, backdrop: hills, palette: autumn, with: [{figure: old-wagon, finish: bone, trim: wood, scale: 0.5, x: 0.78}]}
  story: >-
    He sells to both sides, and wishes each a long war.

# How the game lies on the table in a browser. docs/play.md explains the keys.
format: 1
cloth: "#2b4030"
piles:
  quests: Quest
  backpack: Backpack
  hand: Hand
  deck: Deck
  discard: Discards
  sites: {title: Locations, show: places}
counters: {gold: Gold}
cards:
  cost: price
  numbers: {cs: CS, ep: EP, income: Gold, held: Turns held, duels: Duels won, captured: Captured}
  marks: {contested: Contested, endurance: In duel}
  face_down_marks: {stake: "{value} gold", progress: "Work {value}"}
  lies_on: [character, site]
  side: holder
  face_down: face-down {kind}
dice:
  10: [1, 2, 3, 4, 5, 6, 7, 8, 9, 0]

step: asking
prompts:
  ante: Choose a card to stake as ante.
  upkeep: Pay for each card that has an upkeep, or dismiss it.
  move-items: {ask: "You may move items between your backpack and your characters. Keep battle items in the backpack.", done: Go on}
  prepare-items: {ask: "You may pack items from your hand, face down. You pay when you use them.", done: Go on}
  structures: {ask: You may start a structure at a location that you control., done: Go on}
  characters: {ask: "You may play characters: face up at your own locations, or face down at any other.", done: Go on to moves}
  choose-location: Where does {chosen} go?
  stake: How much gold will you lay on {chosen}? More than its price is a bluff, and all of it is spent.
  respond: {ask: "A rival has played at {chosen}. You may answer with a character there.", done: Do not answer}
  move: {ask: You may pay to move characters. A rival's location costs double., done: Go on to combat}
  choose-destination: Where does {chosen} move?
  choose-refuge: Where do your characters retreat to from {last}?
  counter-move: {ask: "A rival has moved to {chosen}. You may send help, or abandon it.", done: Stand firm}
  arm: {ask: The character that is revealed may take one item from your backpack., done: No item}
  reveal-own: {ask: You may reveal your face-down characters. Only those that are face up take a location., done: Stay hidden}
  battle: Choose the location at which to fight.
  targets: {ask: "Choose an attacker, and then the foe that it duels.", done: Begin the duels}
  battle-items: {ask: You may use an item before the roll., done: No item}
  roll: Roll for the next round of the duel.
  discard: {ask: "You may discard cards, and must if your hand is over its limit.", done: End the turn}
  keep-or-raze: You have captured a structure. Keep it, or raze it.
  optional-goal: {ask: You have met an optional goal. You may collect it., done: Not now}
moves:
  pay: Pay for {card}
  equip: Give {card} to {target}
  place: Place {card} on {target}
  stow: Stow {card} in the backpack
  drop: Discard {card} from the backpack
  recall: Recall {card} to your hand
  at: Play it at {card}
  stake: "{number} gold"
  to: Move to {card}
  battle: Fight at {card}
  attack: Attack {target} with {card}
  join: Join {target}'s group with {card}
  keep: Keep the structure at {card}
  raze: Raze the structure at {card}
  roll: Roll the die

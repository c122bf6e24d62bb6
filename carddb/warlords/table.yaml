# How the game lies on the table in a browser. docs/play.md explains the keys.
format: 1
cloth: "#40292a"
piles:
  force: Not in battle
  equipment: Items
  plot: Plot
  hand: Hand
  deck: Deck
  discard: Discards
  declared: {title: Declared, show: row}
  sites: {title: Locations, show: places}
counters: {}
cards:
  numbers: {attack: A, defense: D, health: H}
  marks: {is_home: Home, is_locked: Locked, levels: "Level {value}", experience: "XP {value}", travellers: Travels}
  lies_on: [site]
  holds: [items]
  side: ruler
  turned: attacked

step: asking
prompts:
  place: Place a location. You need one Home base, and the rest are Battlefields.
  start: Choose where your Warrior starts.
  act: {ask: "Play cards, move and attack, in any order.", done: End the turn}
  user: Who plays {playing}?
  target: Choose the target of {playing}.
  respond: {ask: You may answer with a Tactic., done: Pass}
  replace: "{chosen} has no room. Choose an Item to give up."
  defender: Whom does {chosen} attack?
  move: Where does {chosen} move?
  portal: Choose who goes through the portal, and then where it leads.
  share: Share out the experience for the capture.
  raise: {ask: "{chosen} gains a level. Raise a stat.", done: None}
  learn: {ask: "{chosen} may learn a talent.", done: None}
moves:
  base: Home base at {card}
  battlefield: Battlefield at {card}
  start: Start {card} at {target}
  enter: Bring your Warlord into battle
  exit: Take your Warlord out of battle
  attack: Attack with {card}
  portal: Portal from {card}
  use: Use {target}
  by: Play it by {card}
  defender target: Attack {card}
  to: Go to {card}
  award: Give {number} to {card}

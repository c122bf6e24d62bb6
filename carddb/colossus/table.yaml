# How the game lies on the table in a browser. docs/play.md explains the keys.
format: 1
cloth: "#2c2a4a"
piles:
  colossus: Colossus
  gems: Gems
  locus: Locus
  field: Field
  hand: Hand
  deck: Deck
  discard: Discards
  captured: Captured
  waiting: X-Play
counters: {}
cards:
  numbers: {attack: A, defence: D, crush: C}
  marks: {damage: "Damage {value}", attacker: Attacks, victim: Target, blocker: Blocks}
  turned: not on
  face_down: Locus card

step: asking
prompts:
  mulligan: {ask: "You may put cards under your Deck, and draw as many.", done: Keep this hand}
  declaration: {ask: You may declare. You win if the cards that you show are all Gems., done: Not now}
  selection: Choose the Locus cards to show.
  forfeit: The declaration has failed. Choose a card for them to lose.
  main: {ask: "Set a Gem, put a card in your Locus, play cards and attack, in any order.", done: End the turn}
  attack: What does {chosen} attack?
  target: Choose the target.
  respond: {ask: You may answer with a Snap or an ability., done: Pass}
  block: {ask: "{attacker} attacks. You may block with a Follower that is ON.", done: Do not block}
  trick: {ask: "The attack has turned up {chosen}. You may play it for nothing.", done: Leave it}
  discard: Choose a card to discard.
moves:
  return: Put {card} under the Deck
  complete: Make a Complete Declaration
  gem: Gem {card}, on your Colossus
  set: Set {card} face down in your Locus
  colossus: Use ability {number} of {card}
  use: ["Use ability {number} of {card}", "Use {card}"]
  attack: Attack with {card}
  deck: Attack {rival}'s Deck
  attack locus: Attack this {card}
  attack target: Attack {card}
  locus: Choose this {card}
  block: Block with {card}
  trick: Play {card}

# How the game lies on the table in a browser. docs/play.md explains the keys.
format: 1
cloth: "#1f3f4d"
piles:
  realm: Realm
  powers: {title: Powers, show: row}
  laid: {title: Being played, show: row}
  hand: Hand
  deck: Deck
  discard: Discards
counters: {influence: Influence, power: Power, provisions: Prov., materials: Mat., money: Money, magic: Magic}
cards:
  numbers: {combat: Combat}
  marks: {marching: Deployed, target: Target, attackers: Attacks, defenders: Defends}
  lies_on: [host, ship, post]
  turned: exploited

step: asking
prompts:
  found: Choose your first city from your deck.
  upkeep: {ask: Pay for the units that are to stay in the field., done: Pay for no more}
  quarter: Choose the city that it garrisons.
  build: {ask: "Play cards and post your units. Cities are exploited for you when you pay.", done: Go on to attacks}
  place: Where does {last} go?
  offer: Choose how to meet its power cost.
  attack: {ask: You may choose something to attack., done: End the turn}
  muster: {ask: "Choose the units that attack {target}.", done: Attack}
  intercept: {ask: "{target} is attacked. You may intercept with units in the field.", done: No more}
  battle: {ask: You may play a card in this battle., done: Pass}
  losses: Choose a unit to take a point of damage.
  choose: Choose the target.
  take: {ask: You may take a card., done: Take none}
  discard: Your hand is over its limit. Choose a card to discard.
moves:
  at: Put it at {card}
  lead: Lead {card}
  magic: Pay {number} of it in magic
  summon: Summon it with {card}
  pay: Pay for {card}
  patrol: Patrol with {card}
  board: Board {target} with {card}
  repair: Repair {card} with {word}
  intercept: Intercept with {card}

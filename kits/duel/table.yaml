# How the game lies on the table in a browser. docs/play.md explains the keys.
format: 1
cloth: "#24423a"
piles:
  field: In play
  hand: Hand
  deck: Deck
  discard: Discards
counters: {life: Life, mana: Mana, max_mana: Max mana}
cards:
  numbers: {attack: A, health: H}
  marks: {attacking: Attacks, frozen: Frozen}
prompts:
  main block: {ask: "{last} attacks you. You may block it with a creature.", done: Do not block}
  main: {ask: "Play cards, use abilities and attack, in any order.", done: End the turn}
  end: Your hand is over its limit. Choose a card to discard.
moves:
  attack: ["Attack {target} with {card}", "Attack {rival} with {card}"]
  block: Block with {card}

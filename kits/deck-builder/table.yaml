# How the game lies on the table in a browser. docs/play.md explains the keys.
format: 1
cloth: "#3f3324"
piles:
  played: Played
  hand: Hand
  deck: Deck
  discard: Discards
  market: {title: Market, show: stacks}
counters: {coins: Coins, buys: Buys, actions: Actions, empty: Empty stacks}
cards:
  numbers: {}
  marks: {kept: Stays}
prompts:
  act: {ask: You may play an action card. Your treasures are played for you afterwards., done: Go on to buying}
  buy play: Choose the treasure to play next.
  buy: {ask: You may buy a card from the market., done: End the turn}
  protect: {ask: You may show a card to ward off this attack., done: Suffer it}
  dodge: {ask: You may discard a card to dodge this attack., done: Suffer it}

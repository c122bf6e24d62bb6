# How this kit is fitted to a designer's own sheet. This file is not copied into a project.
columns:
  cost: {needed: true, also: [Price, Buy cost, Coin cost]}
  coins: {needed: true, also: [Coin, Money, Gold, Treasure, Income, Credits, Trade, Value]}
  points:
    needed: true
    also: [VP, VPs, Victory points, Victory, Point, Score, Prestige, Honour, Honor]
  text:
    also: [Abilities, Ability, Effect]
    says: [draw, gain, trash, discard, card, cards, action, actions, buy, buys]
    so: so no card has an ability
types:
  action: [attack, reaction, duration, event]
  treasure: [money, currency, coin, resource]
  victory: [vp, point, score]
quantities: >-
  Without it, each stack in the market is a single card, and the game is over in a few turns.
  Head a column Qty, and give each card the size of its stack: for instance 40 for the cheapest
  treasure, 20 for the other treasures and the cheapest victory card, and 10 for the rest.

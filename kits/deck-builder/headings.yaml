# How this kit is fitted to a designer's own sheet. This file is not copied into a project.
columns:
  cost: {needed: true, also: [Price, Buy cost, Coin cost]}
  coins: {needed: true, also: [Coin, Money, Gold, Treasure, Income, Credits, Trade, Value]}
  points:
    needed: true
    also: [VP, VPs, Victory points, Victory, Point, Score, Prestige, Honour, Honor]
  text: {also: [Abilities, Ability, Effect], so: so no card has an ability}
types:
  action: [attack, reaction, duration, event]
  treasure: [money, currency, coin, resource]
  victory: [vp, point, score]

# The scenarios' own cards, so that changing your cards does not break them. They are not printed.
cards:
  - {name: One Coin, type: treasure, cost: 0, coins: 1}
  - {name: Two Coins, type: treasure, cost: 3, coins: 2}
  - {name: One Point, type: victory, cost: 2, points: 1}
  - {name: Six Points, type: victory, cost: 8, points: 6}
  - {name: Lost Point, type: victory, cost: 0, points: -1}
  - {name: Drawer, type: action, cost: 2, text: +2 cards.}
  - {name: Helper, type: action, cost: 2, text: +2 actions.}
  - {name: Buyer, type: action, cost: 2, coins: 1, text: +1 buy. +2 coins.}

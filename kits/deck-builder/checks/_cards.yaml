# The scenarios' own cards, so that changing your cards does not break them. They are not printed.
# Their names start with Test, so that none takes the place of a card of yours.
cards:
  - {name: Test One Coin, type: treasure, cost: 0, coins: 1}
  - {name: Test Two Coins, type: treasure, cost: 3, coins: 2}
  - {name: Test One Point, type: victory, cost: 2, points: 1}
  - {name: Test Six Points, type: victory, cost: 8, points: 6}
  - {name: Test Lost Point, type: victory, cost: 0, points: -1}
  - {name: Test Drawer, type: action, cost: 2, text: +2 cards.}
  - {name: Test Helper, type: action, cost: 2, text: +2 actions.}
  - {name: Test Buyer, type: action, cost: 2, coins: 1, text: +1 buy. +2 coins.}

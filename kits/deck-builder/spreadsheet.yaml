# How the cards' sheet is taken. docs/spreadsheets.md lists the roles that a column can have.
cards.csv:
  cards:
    columns:
      Name: name
      Type: {role: type, type: [Treasure, Victory, Action]}
      Cost: {role: cost, type: number}
      Coins: {role: stat, type: number}
      Points: {role: stat, type: number}
      Text: text
      Flavour: flavour
      Icon: icon
      Qty: copies

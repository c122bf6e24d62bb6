# How the cards' sheet is taken. docs/spreadsheets.md lists the roles that a column can have.
cards.csv:
  cards:
    columns:
      Name: name
      Type: {role: type, type: [Creature, Spell]}
      Element: {role: colour, type: [Fire, Water, Forest, Neutral]}
      Cost: {role: cost, type: number}
      Attack: {role: stat, type: number}
      Health: {role: stat, type: number}
      Text: text
      Flavour: flavour
      Icon: icon
      Qty: copies

# How the cards' sheet is taken. docs/spreadsheets.md lists the roles that a column can have.
cards.csv:
  cards:
    columns:
      Name: name
      Suit: {role: colour, type: [Spades, Hearts, Diamonds, Clubs]}
      Rank: stat
      Cargo: {role: stat, type: number}
      Penalty: {role: stat, type: number}

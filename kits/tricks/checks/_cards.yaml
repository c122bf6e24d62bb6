# The scenarios' own cards, so that changing your cards does not break them. They are not printed.
# Their names start with Test, so that none takes the place of a card of yours.
# Each is named by its suit's letter and its rank: test-h7 is a seven of hearts.
cards:
  - {name: Test S2, suit: spades, rank: 2}
  - {name: Test S3, suit: spades, rank: 3}
  - {name: Test S7, suit: spades, rank: 7}
  - {name: Test S10, suit: spades, rank: 10}
  - {name: Test SJ, suit: spades, rank: J}
  - {name: Test SQ, suit: spades, rank: Q}
  - {name: Test SK, suit: spades, rank: K}
  - {name: Test SA, suit: spades, rank: A}
  - {name: Test H2, suit: hearts, rank: 2}
  - {name: Test H3, suit: hearts, rank: 3}
  - {name: Test H5, suit: hearts, rank: 5}
  - {name: Test H6, suit: hearts, rank: 6}
  - {name: Test H7, suit: hearts, rank: 7}
  - {name: Test H8, suit: hearts, rank: 8}
  - {name: Test HK, suit: hearts, rank: K}
  - {name: Test HA, suit: hearts, rank: A}
  - {name: Test D2, suit: diamonds, rank: 2}
  - {name: Test D3, suit: diamonds, rank: 3}
  - {name: Test D4, suit: diamonds, rank: 4}
  - {name: Test DA, suit: diamonds, rank: A}
  - {name: Test C2, suit: clubs, rank: 2}
  - {name: Test C3, suit: clubs, rank: 3}
  - {name: Test C4, suit: clubs, rank: 4}
  - {name: Test C9, suit: clubs, rank: 9}
  - {name: Test Twin, suit: spades, rank: K}

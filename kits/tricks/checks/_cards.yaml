# The scenarios' own cards, so that changing your cards does not break them. They are not printed.
# Each is named by its suit's letter and its rank: h7 is a seven of hearts.
cards:
  - {name: S2, suit: spades, rank: 2}
  - {name: S3, suit: spades, rank: 3}
  - {name: S7, suit: spades, rank: 7}
  - {name: S10, suit: spades, rank: 10}
  - {name: SJ, suit: spades, rank: J}
  - {name: SQ, suit: spades, rank: Q}
  - {name: SK, suit: spades, rank: K}
  - {name: SA, suit: spades, rank: A}
  - {name: H2, suit: hearts, rank: 2}
  - {name: H3, suit: hearts, rank: 3}
  - {name: H5, suit: hearts, rank: 5}
  - {name: H6, suit: hearts, rank: 6}
  - {name: H7, suit: hearts, rank: 7}
  - {name: H8, suit: hearts, rank: 8}
  - {name: HK, suit: hearts, rank: K}
  - {name: HA, suit: hearts, rank: A}
  - {name: D2, suit: diamonds, rank: 2}
  - {name: D3, suit: diamonds, rank: 3}
  - {name: D4, suit: diamonds, rank: 4}
  - {name: DA, suit: diamonds, rank: A}
  - {name: C2, suit: clubs, rank: 2}
  - {name: C3, suit: clubs, rank: 3}
  - {name: C4, suit: clubs, rank: 4}
  - {name: C9, suit: clubs, rank: 9}
  - {name: Twin, suit: spades, rank: K}

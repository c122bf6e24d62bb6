# How the game lies on the table in a browser. docs/play.md explains the keys.
format: 1
cloth: "#1d4250"
piles:
  passed: Passing
  hand: Hand
  won: Won
  trick: {title: This trick, show: row}
counters: {tricks: Tricks, score: Score, trumps: Trumps}
prompts:
  pass: Choose a card to pass to the next player.
  play: Play a card. You must follow the suit that was led if you can.

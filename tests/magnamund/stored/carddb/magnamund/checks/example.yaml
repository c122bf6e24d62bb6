# The only file that uses the set's own cards: the rulebook prints these figures.
options: {combat_table: beta}
scenarios:
  - name: A Kai Lord with a Shield meets a Winged Devil at ratio -3, and a 6 costs them 5 and 6
    covers: [A worked duel]
    position:
      step: battle
      locations: {t-town: {p1: [kai-lord+shield], p2: [winged-devil]}}
    steps:
      - until: {step: roll}
      - expect: {duel: {ratio: -3, attacker: {cs: 17, ep: 25}, defender: {cs: 20, ep: 24}}}
      - dice: [6, 2, 0, 7]
      - do: roll
      - expect: {duel: {attacker: {ep: 20}, defender: {ep: 18}}}
      - do: roll
      - expect: {duel: {attacker: {ep: 13}, defender: {ep: 16}}}
      - do: roll
      - expect: {duel: {attacker: {ep: 11}, defender: {ep: 6}}}
      - until: {step: discard}
      - expect: {p2: {discard: [winged-devil]}, locations: {t-town: {status: p1, p1: [kai-lord+shield]}}}

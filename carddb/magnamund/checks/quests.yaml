cards:
  - {type: quest, name: T Road 0, quest: T Road, stage: 0, setup: {location: t-town, characters: [t-guard]}}
  - {type: quest, name: T Road 1, quest: T Road, stage: 1, goals: [{control: {count: 1}}], reward: [{gain: 1}], abilities: [{hand: 5}]}
  - {type: quest, name: T Road 2a, quest: T Road, stage: 2, letter: a, goals: [{control: {count: 2}}], reward: [{gain: 10}]}
  - {type: quest, name: T Road 2b, quest: T Road, stage: 2, letter: b, side: true, goals: [{gather: {class: Brute}}], reward: [{gain: 20}]}
  - {type: quest, name: T Road 3, quest: T Road, stage: 3, goals: [{control: {count: 2}}], abilities: [{when: arrives, do: [{draw: 1}]}]}
  - {type: quest, name: T Dash 0, quest: T Dash, stage: 0, setup: {location: t-town, characters: [t-guard]}}
  - {type: quest, name: T Dash 1, quest: T Dash, stage: 1, goals: [{control: {count: 1}}]}
options: {hand_limit: 3}
scenarios:
  - name: A card is collected at the end of a phase, pays its reward and reveals the next number
    covers: [Quests]
    position: {step: draw, p1: {quest: t-road-1}, locations: {t-wood: {p1: [t-guard]}}}
    steps:
      - until: {step: reveal-location}
      - expect: {p1: {quests: [t-road-1], hand_limit: 9}, p2: {hand_limit: 3}}
      - do: done
      - expect: {p1: {quests: [t-road-2a, t-road-2b], collected: [t-road-0, t-road-1], gold: 2, hand_limit: 4}}

  - name: One number is collected at each check, after Deployment, Combat and Discard, and the last card wins
    covers: [Quests, Ending the game]
    position: {step: move, p1: {quest: t-road-1, deck: [t-map]}, locations: {t-town: {p1: [t-guard]}, t-farm: {p1: [t-guard]}}}
    steps:
      - do: done
      - until: {step: status}
      - expect: {p1: {quests: [t-road-2a, t-road-2b]}}
      - do: done
      - expect: {p1: {quests: [t-road-3], hand: [t-map]}, ending: none}
      - do: done
      - expect: {ending: quest, winners: [p1]}

  - name: The check after Deployment waits for the counter-moves
    covers: [Quests]
    position: {step: move, p1: {quest: t-dash-1, gold: 2}, locations: {t-town: {p1: [t-pawn]}, t-camp: {p2: [t-guard]}}}
    steps:
      - do: [move t-pawn, to t-camp, done]
      - expect: {step: counter-move}
      - do: done
      - expect: {winners: [p1]}

  - name: Everyone is checked, not only the current player
    covers: [Quests]
    position: {step: status, p2: {quest: t-dash-1}, locations: {t-camp: {p2: [t-guard]}}}
    steps:
      - do: done
      - expect: {winners: [p2]}

  - name: A side quest pays once, and does not move you on
    covers: [Quests, side quests]
    position: {step: status, p1: {quest: t-road-2a}, locations: {t-town: {p1: [t-giant]}}}
    steps:
      - do: [done, collect t-road-2b]
      - until: {turn: p2}
      - expect: {p1: {gold: 20, quests: [t-road-2a], collected: [t-road-0, t-road-1, t-road-2b]}}

  - name: A side quest leaves unpaid with its main card
    covers: [Quests, side quests]
    position: {step: status, p1: {quest: t-road-2a}, locations: {t-town: {p1: [t-guard]}, t-farm: {p1: [t-guard]}}}
    steps:
      - do: done
      - expect: {p1: {gold: 10, quests: [t-road-3], removed: [t-road-2b]}}

  - name: Met at the same check, both pay
    covers: [Quests, side quests]
    position: {step: status, p1: {quest: t-road-2a}, locations: {t-town: {p1: [t-giant]}, t-farm: {p1: [t-guard]}}}
    steps:
      - do: [done, collect t-road-2b]
      - expect: {p1: {gold: 30, quests: [t-road-3]}}

  - name: An optional goal takes no gold unasked, and is offered again at the next check
    covers: [Quests, side quests, pay]
    cards: &toll
      - {type: quest, name: T Road 2b, quest: T Road, stage: 2, letter: b, side: true, goals: [{pay: 4}], reward: [{draw: 1}]}
    position: {step: status, p1: {quest: t-road-2a, gold: 5, deck: [t-map]}, locations: {t-town: {p1: [t-guard]}}}
    steps:
      - do: done
      - expect: {step: optional-goal, deciding: p1, p1: {gold: 5}}
      - do: done
      - expect: {step: discard, p1: {gold: 5, hand: [], quests: [t-road-2a, t-road-2b]}}
      - do: [done, collect t-road-2b]
      - expect: {p1: {gold: 1, hand: [t-map], quests: [t-road-2a]}}

  - name: An optional goal that you leave goes with its main card
    covers: [Quests, side quests]
    cards: *toll
    position: {step: status, p1: {quest: t-road-2a, gold: 5}, locations: {t-town: {p1: [t-guard]}, t-farm: {p1: [t-guard]}}}
    steps:
      - do: [done, done]
      - expect: {p1: {gold: 15, quests: [t-road-3], removed: [t-road-2b]}}

  - name: An optional goal is offered in End of Turn before the next round begins
    covers: [Quests, side quests, End of Turn phase]
    cards: *toll
    position: {step: round-effects, p2: {quest: t-road-2a, gold: 4}}
    steps:
      - do: done
      - expect: {step: optional-goal, deciding: p2, round: 1}
      - do: collect t-road-2b
      - expect: {step: draw, round: 2, p2: {gold: 0}}

  - name: Of two who finish together, the current player wins
    covers: [Ending the game, mirror]
    position:
      step: status
      turn: p2
      p1: {quest: t-dash-1, gold: 9}
      p2: {quest: t-dash-1}
      locations: {t-town: {p1: [t-guard]}, t-farm: {p1: [t-guard]}, t-camp: {p2: [t-guard]}}
    steps:
      - do: done
      - expect: {winners: [p2]}

  - name: In End of Turn the most locations win, whatever the gold
    covers: [Ending the game, mirror]
    position:
      step: round-effects
      p1: {quest: t-dash-1, gold: 9}
      p2: {quest: t-dash-1}
      locations: {t-town: {p1: [t-guard]}, t-farm: {p2: [t-guard]}, t-camp: {p2: [t-guard]}}
    steps:
      - do: done
      - expect: {winners: [p2]}

  - name: With locations level the most gold wins, and those still level share
    covers: [Ending the game, three players]
    position:
      step: round-effects
      p1: {quest: t-dash-1, gold: 1}
      p2: {quest: t-dash-1, gold: 2}
      p3: {quest: t-dash-1, gold: 2}
      locations: {t-town: {p1: [t-guard]}, t-farm: {p2: [t-guard]}, t-camp: {p3: [t-guard]}}
    steps:
      - do: done
      - expect: {ending: quest, winners: [p2, p3]}

  - name: A quest finished in the last round is no draw
    covers: [Ending the game]
    options: {round_cap: 1}
    position: {step: round-effects, p1: {quest: t-dash-1}, locations: {t-town: {p1: [t-guard]}}}
    steps:
      - do: done
      - expect: {ending: quest}

scenarios:
  - name: A move costs the price to a friendly or uncontrolled location, and items go along
    covers: [Move characters]
    position:
      step: move
      p1: {gold: 8}
      locations: {t-town: {p1: [t-guard+t-sword, t-giant]}, t-farm: {p1: [t-pawn]}, t-wood: {}}
    steps:
      - do: move t-guard
      - expect: {step: choose-destination}
      - refuse: to t-town
      - do: to t-farm
      - expect: {p1: {gold: 5}}
      - do: [move t-giant, to t-wood]
      - expect: {p1: {gold: 0}, locations: {t-farm: {p1: [t-pawn, t-guard+t-sword]}, t-wood: {p1: [t-giant]}}}

  - name: A move costs double to a rival's location or a contested one
    covers: [Move characters]
    position:
      step: move
      p1: {gold: 17}
      locations: {t-town: {p1: [t-guard, t-giant]}, t-camp: {p2: [t-guard]}, t-wood: {p1: [t-pawn], p2: [t-pawn]}}
    steps:
      - do: [move t-guard, to t-camp]
      - expect: {p1: {gold: 11}}
      - do: [move t-giant, to t-wood]
      - expect: {p1: {gold: 1}}

  - name: A move that cannot be paid for is refused, and the destination alone sets the cost
    covers: [Move characters]
    position:
      step: move
      p1: {gold: 4}
      locations: {t-town: {p1: [t-guard, t-giant], p2: [t-pawn]}, t-camp: {p2: [t-guard]}, t-wood: {}}
    steps:
      - refuse: move t-giant
      - do: move t-guard
      - refuse: to t-camp
      - do: to t-wood
      - expect: {p1: {gold: 1}}

  - name: A character moves once a turn, even if just played, and never while face down
    covers: [Move characters]
    position:
      step: characters
      p1: {gold: 20, hand: [t-pawn]}
      locations: {t-town: {p1: [t-guard, t-giant@5]}, t-wood: {}, t-camp: {p2: [t-guard]}}
    steps:
      - do: [play t-pawn, at t-town, done, move t-pawn, to t-wood]
      - refuse: [move t-pawn, move t-giant]
      - until: {round: 2, step: move}
      - do: move t-pawn

  - name: Abandoning takes everyone to one friendly location, for the highest price
    covers: [Move characters, abandoning]
    position:
      step: move
      p1: {gold: 6}
      locations: {t-town: {p1: [t-pawn, t-giant, t-guard]}, t-farm: {p1: [t-pawn]}, t-wood: {}, t-camp: {p2: [t-guard]}}
    steps:
      - do: abandon t-town
      - expect: {step: choose-refuge}
      - refuse: [to t-wood, to t-camp, to t-town]
      - do: to t-farm
      - refuse: move t-pawn
      - expect: {p1: {gold: 1}, locations: {t-town: {p1: []}, t-farm: {p1: [t-pawn, t-pawn, t-giant, t-guard]}}}

  - name: Face-down characters are revealed to abandon, lose their stakes and count for the price
    covers: [Move characters, abandoning]
    position:
      step: move
      p1: {gold: 5}
      locations: {t-town: {p1: [t-pawn, t-giant@8]}, t-farm: {p1: [t-guard]}}
    steps:
      - do: [abandon t-town, to t-farm]
      - expect: {p1: {gold: 0}, locations: {t-farm: {p1: [t-guard, t-pawn, t-giant]}}}

  - name: Abandoning needs another friendly location
    covers: [Move characters, abandoning]
    position: {step: move, p1: {gold: 9}, locations: {t-town: {p1: [t-guard]}, t-wood: {}}}
    steps:
      - refuse: abandon

  - name: Abandoning needs the gold, and a force in which nobody has moved
    covers: [Move characters, abandoning]
    position:
      step: move
      p1: {gold: 4}
      locations: {t-town: {p1: [t-giant, t-pawn]}, t-farm: {p1: [t-guard]}}
    steps:
      - refuse: abandon t-town
      - do: [move t-pawn, to t-farm]
      - refuse: abandon t-farm

  - name: A defender reinforces a friendly location at the single price, and the step does not repeat
    covers: [Move characters, counter-moves]
    position: &invasion
      step: move
      p1: {gold: 20}
      p2: {gold: 7}
      locations: {t-town: {p1: [t-guard, t-guard]}, t-farm: {p2: [t-pawn, t-pawn]}, t-camp: {p2: [t-guard]}}
    steps:
      - do: [move t-guard, to t-farm, done]
      - expect: {step: counter-move, deciding: p2}
      - refuse: [move t-pawn, abandon t-camp, play]
      - do: [move t-guard, done]
      - expect: {step: reveal, p2: {gold: 4}, locations: {t-farm: {p2: [t-pawn, t-pawn, t-guard]}}}

  - name: A character that moved on its own turn may still counter-move on a rival's
    covers: [Move characters, counter-moves]
    position: &shuffling-guards
      step: move
      p1: {gold: 6}
      p2: {gold: 5}
      locations: {t-town: {p1: [t-pawn]}, t-farm: {p1: [t-pawn, t-guard]}, t-camp: {p2: [t-giant, t-pawn]}}
    steps:
      - do: [move t-guard, to t-town]
      - until: {turn: p2, step: move}
      - do: [move t-pawn, to t-farm, done, move t-guard]
      - expect: {p1: {gold: 0}, locations: {t-farm: {p1: [t-pawn, t-guard]}}}

  - name: A character that moved on its own turn may still retreat on a rival's
    covers: [Move characters, counter-moves, abandoning]
    position: *shuffling-guards
    steps:
      - do: [move t-guard, to t-town]
      - until: {turn: p2, step: move}
      - do: [move t-pawn, to t-town, done, abandon t-town, to t-farm]
      - expect: {locations: {t-town: {p1: []}, t-farm: {p1: [t-pawn, t-pawn, t-guard]}}}

  - name: A defender may retreat, and the invader takes the location without a duel
    covers: [Move characters, counter-moves, abandoning]
    position: *invasion
    steps:
      - do: [move t-guard, to t-farm, done, abandon t-farm, to t-camp]
      - refuse: move
      - until: {step: discard}
      - expect: {p2: {gold: 6, discard: []}, locations: {t-farm: {status: p1}, t-camp: {p2: [t-guard, t-pawn, t-pawn]}}}

  - name: Reinforcing a location that is already contested costs double
    covers: [Move characters, counter-moves]
    position:
      step: move
      p1: {gold: 6}
      p2: {gold: 7}
      locations: {t-town: {p1: [t-guard]}, t-farm: {p1: [t-pawn], p2: [t-pawn]}, t-camp: {p2: [t-guard]}}
    steps:
      - do: [move t-guard, to t-farm, done, move t-guard]
      - expect: {p2: {gold: 1}}

  - name: Characters that were played offer no retreat
    covers: [Move characters, counter-moves]
    position:
      step: characters
      p1: {gold: 1, hand: [t-pawn]}
      p2: {gold: 9}
      locations: {t-town: {p1: [t-guard]}, t-farm: {p2: [t-pawn]}, t-camp: {p2: [t-guard]}}
    steps:
      - do: [play t-pawn, at t-farm, stake 1]
      - until: {step: move}
      - do: done
      - expect: {step: reveal}

  - name: A move to an uncontrolled location costs the single price and is not answered, whoever hides there
    covers: [Move characters, counter-moves]
    position:
      step: move
      p1: {gold: 3}
      p2: {gold: 9}
      locations: {t-town: {p1: [t-guard]}, t-wood: {p2: [t-pawn@1]}, t-camp: {p2: [t-guard]}}
    steps:
      - do: [move t-guard, to t-wood, done]
      - expect: {step: reveal}

  - name: Each rival who is there counter-moves in turn
    covers: [Move characters, counter-moves, three players]
    position:
      step: move
      turn: p2
      p2: {gold: 6}
      locations: {t-town: {p2: [t-guard]}, t-wood: {p1: [t-pawn], p3: [t-pawn]}}
    steps:
      - do: [move t-guard, to t-wood, done]
      - expect: {step: counter-move, deciding: p3}
      - do: done
      - expect: {step: counter-move, deciding: p1}
      - do: done
      - expect: {step: reveal}

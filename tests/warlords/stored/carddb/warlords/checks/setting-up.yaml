options: {battlefields: 1, opening_hand: 2, seat_cards: []}

scenarios:
  - name: Players place in turn, each location once and only in its role
    covers: [Setting up, Locations, battlefields]
    position:
      step: set-up
      p1: {locations: [t-keep, t-field, t-tower], force: [{card: t-knight}]}
      p2: {locations: [t-lair, t-field, t-marsh, t-tower], force: [{card: t-brute}]}
    steps:
      - refuse: [base t-field, battlefield t-keep, done]
      - do: [battlefield t-field]
      - expect: {deciding: p2}
      - refuse: [battlefield t-field]
      - do: [battlefield t-tower]
      - refuse: [base t-tower, battlefield]
      - do: [base t-keep, base t-lair]
      - expect: {step: start, locations: {t-field: {controller: p1, home: false}, t-keep: {controller: p1, home: true}, t-tower: {controller: p2}}}

  - name: Four Battlefields and one Home base each
    covers: [Setting up, battlefields]
    options: {battlefields: 4}
    cards:
      - {type: location, name: T Moor, world: East}
      - {type: location, name: T Pit, world: East}
    position:
      step: set-up
      p1: {locations: [t-keep, t-field, t-ford, t-tower, t-abbey], force: [{card: t-knight}]}
      p2: {locations: [t-lair, t-marsh, t-mine, t-cliff, t-moor, t-pit], force: [{card: t-brute}]}
    steps:
      - do: [base t-keep, battlefield t-marsh]
      - refuse: [base]
      - do: [battlefield t-field, battlefield t-mine, battlefield t-ford, battlefield t-cliff]
      - do: [battlefield t-tower, battlefield t-moor, battlefield t-abbey]
      - refuse: [battlefield]
      - do: [base t-pit]
      - expect: {step: start}

  - name: When nothing left fits, any location will do
    covers: [Setting up]
    position:
      step: set-up
      p1: {locations: [t-tower, t-field], force: [{card: t-knight}]}
      p2: {locations: [t-tower, t-marsh, t-mine], force: [{card: t-brute}]}
    steps:
      - do: [base t-tower, battlefield t-marsh, battlefield t-field, base t-mine]
      - expect: {locations: {t-mine: {home: true}}}

  - name: Warriors start at their own locations, and the first player draws too
    covers: [Setting up, opening_hand, seat_cards]
    options: {seat_cards: [0, 1]}
    position:
      step: set-up
      p1: {locations: [t-keep, t-field], force: [{card: t-knight}], deck: [t-ring, t-ring, t-ring, t-ring]}
      p2: {locations: [t-lair, t-marsh],
           force: [{card: t-brute}], deck: [t-helm, t-helm, t-helm, t-helm, t-helm]}
    steps:
      - do: [base t-keep, base t-lair, battlefield t-field, battlefield t-marsh]
      - refuse: [start t-knight t-marsh, start t-knight t-lair]
      - do: [start t-knight t-field, start t-brute t-lair]
      - expect: {turn: p1, round: 1, p1: {hand_size: 3, portal_pile: []}, p2: {hand_size: 3}}
      - expect: {characters: {t-knight: {at: t-field}, warlord: {at: away, corruption: 0}}}

  - name: A Plot is laid only if enough Warriors meet its requirement
    covers: [Setting up, Plots]
    position:
      step: set-up
      p1: {locations: [t-keep, t-field], plot: t-scheme, force: [{card: t-knight}, {card: t-squire}]}
      p2: {locations: [t-lair, t-marsh], plot: t-scheme, force: [{card: t-brute}, {card: t-squire}]}
    steps:
      - do: [base t-keep, base t-lair, battlefield t-field, battlefield t-marsh]
      - do: [start t-knight t-keep, start t-squire t-keep, start t-brute t-lair, start t-squire#2 t-lair]
      - expect: {p1: {plot: t-scheme}, p2: {plot: none, aside: [t-scheme]}, characters: {t-knight: {command: 3}, t-brute: {command: 2}}}

options: {seat_gold: [], ante: 0, opening_hand: 3}
cards:
  - {type: location, name: T Shrine, terrain: ruin, income: 1, army: 1, quest_only: true}
  - {type: character, name: T Herald, class: Peon, alignment: good, price: 2, cs: 5, ep: 5, ante: 1, heraldry: kai,
     abilities: [{when: arrives, do: [{gain: 9}]}]}
  - {type: quest, name: T North 0, quest: T North, stage: 0, setup: {location: t-town, characters: [t-hero, t-guard]}}
  - {type: quest, name: T North 1, quest: T North, stage: 1, goals: [{capture: 9}]}
  - {type: quest, name: T South 0, quest: T South, stage: 0, setup: {location: t-camp, characters: [t-herald], in_play: [t-hill]}}
  - {type: quest, name: T South 1, quest: T South, stage: 1, goals: [{capture: 9}]}
  - {type: quest, name: T East 0, quest: T East, stage: 0, setup: {location: t-town, second: t-shrine, characters: [t-guard]}}
  - {type: quest, name: T East 1, quest: T East, stage: 1, goals: [{capture: 9}]}
scenarios:
  - name: Card 0 takes its characters from the deck, free and face up, to a location controlled at once
    covers: [Setting up]
    position: &north-and-south
      step: set-up
      p1: {quest: t-north-0, deck: [t-hero, t-guard, t-guard, t-guard, t-guard, t-guard], locations: [t-town, t-farm, t-hill, t-wood]}
      p2: {quest: t-south-0, deck: [t-herald, t-pawn, t-pawn, t-pawn, t-pawn], locations: [t-camp, t-farm, t-grove, t-shrine]}
    steps:
      - until: {step: draw}
      - expect:
          turn: p1
          round: 1
          locations: {t-town: {status: p1, p1: [t-hero, t-guard]}, t-camp: {status: p2, p2: [t-herald]}}
          p1: {home: t-town, hand: [t-guard, t-guard, t-guard], deck: [t-guard], quests: [t-north-1], collected: [t-north-0]}
          p2: {home: t-camp, hand_size: 3, deck_size: 1, quests: [t-south-1]}

  - name: The location deck pools all choices, less duplicates, quest-only ones and those on the table
    covers: [Setting up]
    position: *north-and-south
    steps:
      - until: {step: draw}
      - expect:
          in_play: [t-town, t-camp, t-hill]
          locations: {t-hill: {status: uncontrolled}}
          location_deck: [t-farm, t-wood, t-grove]

  - name: Starting gold is one roll with 0 worth 10, and starting characters do not arrive
    covers: [Setting up]
    position: *north-and-south
    steps:
      - dice: [0, 1]
      - until: {step: draw}
      - expect: {p1: {gold: 10}, p2: {gold: 1}}

  - name: Seat gold is added to the roll, and the opening hand is an option
    covers: [Setting up]
    options: {seat_gold: [0, 4], opening_hand: 2}
    position: *north-and-south
    steps:
      - dice: [5, 5]
      - until: {step: draw}
      - expect: {p1: {gold: 5, hand_size: 2}, p2: {gold: 9, hand_size: 2}}

  - name: In a mirror the later player starts at their first free location, without the legendary
    covers: [Setting up, mirror]
    position:
      step: set-up
      p1: {quest: t-north-0, deck: [t-hero, t-guard], locations: [t-town, t-wood, t-farm]}
      p2: {quest: t-north-0, deck: [t-hero, t-guard, t-pawn], locations: [t-town, t-farm, t-wood]}
    steps:
      - until: {step: draw}
      - expect:
          locations: {t-town: {p1: [t-hero, t-guard], p2: []}, t-farm: {status: p2, p2: [t-guard]}}
          p2: {home: t-farm, hand: [t-pawn], removed: [t-hero]}
          location_deck: [t-wood]

  - name: The second start goes to the second player who needs it, and a third has one of their own
    covers: [Setting up, mirror, second]
    position:
      step: set-up
      p1: {quest: t-east-0, deck: [t-guard], locations: [t-town, t-farm]}
      p2: {quest: t-east-0, deck: [t-guard], locations: [t-town, t-farm]}
      p3: {quest: t-east-0, deck: [t-guard], locations: [t-town, t-farm]}
    steps:
      - until: {step: draw}
      - expect: {p1: {home: t-town}, p2: {home: t-shrine}, p3: {home: t-farm}}

  - name: A second start that nobody needs stays out of the game
    covers: [Setting up, second]
    position:
      step: set-up
      p1: {quest: t-east-0, deck: [t-guard], locations: [t-town]}
      p2: {quest: t-south-0, deck: [t-herald], locations: [t-camp]}
    steps:
      - until: {step: draw}
      - expect: {in_play: [t-town, t-camp, t-hill], location_deck: []}

  - name: A displaced player never takes a location that a later player's card 0 names
    covers: [Setting up, mirror, four players]
    position:
      step: set-up
      p1: {quest: t-north-0, deck: [t-hero, t-guard], locations: [t-town]}
      p2: {quest: t-north-0, deck: [t-hero, t-guard], locations: [t-town, t-camp, t-hill, t-farm]}
      p3: {quest: t-south-0, deck: [t-herald], locations: [t-camp]}
      p4: {quest: t-north-0, deck: [t-hero, t-guard], locations: [t-town, t-farm, t-wood]}
    steps:
      - until: {step: draw}
      - expect: {p1: {home: t-town}, p2: {home: t-farm}, p3: {home: t-camp}, p4: {home: t-wood}}

  - name: Nobody is asked for an ante unless a total is agreed
    covers: [The ante game]
    position: *north-and-south
    steps:
      - expect: {step: set-up}
      - refuse: ante

  - name: The main deck is shuffled, so its lone Giant is no longer on top
    covers: [Setting up]
    options: {opening_hand: 1}
    position:
      step: set-up
      p1:
        deck: [t-giant, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn,
               t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn]
    steps:
      - do: done
      - expect: {p1: {hand: [t-pawn]}}

  - name: The location deck is shuffled, so the last one listed is not the first revealed
    covers: [Setting up]
    position:
      step: set-up
      p1: {quest: t-north-0, deck: [t-hero, t-guard, t-pawn], locations: [t-town, t-camp, t-farm, t-grove, t-hill, t-wood]}
    steps:
      - until: {step: characters}
      - do: play t-pawn
      - refuse: at t-wood

options: {combat_table: beta, backpack: 8}
cards:
  - {type: item, name: T Crown, price: 5, use: equip, legendary: true, quest_only: true}
  - {type: character, name: T Envoy, class: Peon, alignment: good, price: 2, cs: 5, ep: 5, ante: 1, heraldry: kai, quest_only: true}
  - {type: quest, name: T Reign 0, quest: T Reign, stage: 0, setup: {location: t-town, characters: [t-guard]}}
  - {type: quest, name: T Reign 1, quest: T Reign, stage: 1, goals: [{pay: 50}], reward: [{summon: t-crown}, {summon: t-envoy}]}
  - {type: quest, name: T Reign 2, quest: T Reign, stage: 2, goals: [{carry: {card: t-crown}}, {gather: {card: t-envoy}}, {gather: {card: t-hero}}]}
  - {type: quest, name: T Reign 3, quest: T Reign, stage: 3, goals: [{build: {card: t-palace}}]}
scenarios:
  - name: Discarding the legendary that your last goal names wins nothing, and it goes into your deck
    covers: [Cards that your quest needs]
    position:
      step: discard
      p1: {quest: t-reign-3, gold: 20, hand: [t-palace]}
      locations: {t-town: {p1: [t-guard], structure: {card: t-wall, owner: p1}}, t-camp: {p2: [t-guard]}}
    steps:
      - do: [discard t-palace, done]
      - expect: {ending: none, p1: {gold: 20, deck: [t-palace], removed: [], quests: [t-reign-3]}}

  - name: It is shuffled in, so it is not the next card that you draw
    covers: [Cards that your quest needs]
    position:
      step: discard
      p1:
        quest: t-reign-3
        hand: [t-palace]
        deck: [t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn, t-pawn]
      locations: {t-town: {p1: [t-guard]}, t-camp: {p2: [t-guard]}}
    steps:
      - do: discard t-palace
      - until: {round: 2, step: income}
      - expect: {p1: {hand: [t-pawn]}}

  - name: Razed, it goes to its owner's hand, and is built again at full price
    covers: [Cards that your quest needs]
    position:
      step: end-of-turn
      p1: {quest: t-reign-3, gold: 6}
      locations:
        t-town: {p1: [t-guard], structure: {card: t-wall, owner: p1}}
        t-camp: {p2: [t-guard], structure: {card: t-palace, owner: p1}}
    steps:
      - do: [done, raze t-camp]
      - until: {step: structures}
      - expect: {p1: {gold: 9, hand: [t-palace], removed: []}}
      - do: [build t-palace, at t-town]
      - refuse: stake 5
      - do: stake 6
      - until: {step: over}
      - expect: {winners: [p1], round: 2, p1: {gold: 3}}

  - name: A rival who keeps and finishes your copy has not claimed it, so you must win it back
    covers: [Cards that your quest needs, stand-ins]
    position:
      step: end-of-turn
      p1: {quest: t-reign-3, gold: 20}
      locations:
        t-town: {p1: [t-guard], structure: {card: t-wall, owner: p1}}
        t-camp: {p2: [t-guard], structure: {card: t-palace, owner: p1, stake: 6}}
    steps:
      - do: [done, keep t-camp]
      - until: {round: 2, step: move}
      - expect: {p1: {quests: [t-reign-3]}, locations: {t-camp: {structure: {holder: p2, finished: true}}}}

  - name: Holding a rival's copy meets your goal without the price of a stand-in
    covers: [Cards that your quest needs, stand-ins, mirror]
    position:
      step: status
      p1: {quest: t-reign-3, gold: 6}
      locations: {t-town: {p1: [t-guard], structure: {card: t-palace, owner: p2, holder: p1}}}
    steps:
      - do: done
      - expect: {winners: [p1], p1: {gold: 6}}

  - name: The dead that a later goal names go to your hand, and so does the item, but not other legendaries
    covers: [Cards that your quest needs]
    position:
      step: battle
      p2: {quest: t-reign-2}
      locations: {t-town: {p1: [t-giant], p2: [t-hero+t-crown+t-relic]}}
    steps:
      - dice: [0]
      - until: {step: status}
      - expect: {p2: {hand: [t-hero, t-crown], removed: [t-relic]}}

  - name: Dropped from the backpack, it goes into your deck, is drawn though claimed, and costs its price again
    covers: [Cards that your quest needs]
    position:
      step: move-items
      p1: {quest: t-reign-2, gold: 2, backpack: [t-crown up]}
      locations: {t-town: {p1: [t-guard]}, t-camp: {p2: [t-guard]}}
    steps:
      - do: drop t-crown
      - expect: {p1: {deck: [t-crown]}}
      - until: {round: 2, step: prepare-items}
      - do: pack t-crown
      - until: {round: 3, step: move-items}
      - do: equip t-crown t-guard
      - expect: {p1: {gold: 3}, locations: {t-town: {p1: [t-guard+t-crown]}}}

  - name: A needed reward with nowhere to stand goes to your hand
    covers: [Cards that your quest needs, summon]
    position: {step: status, p1: {quest: t-reign-1, gold: 50}}
    steps:
      - do: done
      - expect: {p1: {hand: [t-envoy], removed: []}}

  - name: A goal that is still to come keeps its card in the game, and one that is collected does not
    covers: [Cards that your quest needs]
    position:
      step: discard
      p1: {quest: t-reign-1, hand: [t-palace]}
      p2: {quest: t-reign-3, hand: [t-hero]}
      locations: {t-town: {p1: [t-guard]}, t-camp: {p2: [t-guard]}}
    steps:
      - do: discard t-palace
      - until: {turn: p2, step: discard}
      - do: discard t-hero
      - expect: {p1: {deck: [t-palace], removed: []}, p2: {deck: [], removed: [t-hero]}}

  - name: Your copy still leaves the game when a rival claims the name
    covers: [Cards that your quest needs, mirror]
    position:
      step: construction
      p2: {quest: t-reign-3, hand: [t-palace]}
      locations: {t-town: {p1: [t-guard], structure: {card: t-palace, owner: p1, stake: 6}}}
    steps:
      - do: done
      - expect: {p2: {hand: [], deck: [], removed: [t-palace]}}

# Each keyword, as the rulebook's table gives it.
options: {life: 20, hand: 4, second_player_cards: 1, hand_limit: 10, mana_limit: 10}
scenarios:
  - name: Armour takes its number off each blow
    covers: [armour]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 0, health: 3, text: Armour 2}
    position:
      step: main
      players:
        - {field: [{card: test-large, settled: true}, {card: test-small, settled: true}]}
        - {field: [subject]}
    steps:
      - do: [attack test-large subject, attack test-small subject]
      - expect: {players: {2: {field: [{damage: 2}]}}}

  - name: Deathtouch kills whatever it damages
    covers: [deathtouch]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 1, health: 3, text: Deathtouch}
    position:
      step: main
      players:
        - {field: [{card: subject, settled: true}]}
        - {field: [test-large]}
    steps:
      - do: attack subject test-large
      - expect: {players: {2: {discard: [test-large]}}}

  - name: A defender cannot attack
    covers: [defender]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 2, health: 3, text: Defender}
    position:
      step: main
      players:
        - {field: [{card: subject, settled: true}]}
    steps:
      - refuse: attack subject

  - name: Double strike hits a creature twice, and is hit once
    covers: [double-strike]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 2, health: 3, text: Double strike}
    position:
      step: main
      players:
        - {field: [{card: subject, settled: true}]}
        - {field: [test-middling]}
    steps:
      - do: attack subject test-middling
      - expect: {players: {1: {field: [{damage: 2}]}, 2: {discard: [test-middling]}}}

  - name: Double strike hits the rival twice
    covers: [double-strike]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 2, health: 3, text: Double strike}
    position:
      step: main
      players:
        - {field: [{card: subject, settled: true}]}
    steps:
      - do: [attack subject, done]
      - expect: {players: {2: {life: 16}}}

  - name: A foe that dies of first strike deals no damage
    covers: [first-strike]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 3, health: 3, text: First strike}
    position:
      step: main
      players:
        - {field: [{card: subject, settled: true}]}
        - {field: [test-middling]}
    steps:
      - do: attack subject test-middling
      - expect: {players: {1: {field: [{damage: 0}]}, 2: {discard: [test-middling]}}}

  - name: A foe that survives first strike strikes back
    covers: [first-strike]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 2, health: 3, text: First strike}
    position:
      step: main
      players:
        - {field: [{card: subject, settled: true}]}
        - {field: [test-large]}
    steps:
      - do: attack subject test-large
      - expect: {players: {1: {discard: [subject]}, 2: {field: [{damage: 2}]}}}

  - name: Only flying or reach blocks a flying creature
    covers: [flying, reach]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 2, health: 3, text: Flying}
      - {name: Netter, type: creature, cost: 1, attack: 2, health: 3, text: Reach}
    position:
      step: main
      players:
        - {field: [{card: subject, settled: true}]}
        - {field: [test-large, netter, subject]}
    steps:
      - do: attack subject
      - refuse: block test-large
      - do: block netter
      - expect: {players: {2: {life: 20}}}

  - name: Only flying or reach attacks a flying creature
    covers: [flying, reach]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 2, health: 3, text: Flying}
      - {name: Netter, type: creature, cost: 1, attack: 2, health: 3, text: Reach}
    position:
      step: main
      players:
        - {field: [{card: test-large, settled: true}, {card: netter, settled: true}, {card: subject, settled: true}]}
        - {field: [subject]}
    steps:
      - refuse: attack test-large subject
      - do: [attack netter subject, attack subject subject]
      - expect: {players: {2: {discard: [subject]}}}

  - name: A guard must be attacked first
    covers: [guard]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 2, health: 3, text: Guard}
    position:
      step: main
      players:
        - {field: [{card: test-large, settled: true}, {card: test-middling, settled: true}]}
        - {field: [subject, test-small]}
    steps:
      - refuse: attack test-large test-small
      - do: [attack test-large subject, attack test-middling test-small]
      - expect: {players: {2: {field: []}}}

  - name: A guard stands before its player too
    covers: [guard]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 2, health: 3, text: "Guard, flying"}
    position:
      step: main
      players:
        - {field: [{card: test-large, settled: true}]}
        - {field: [subject]}
    steps:
      - do: attack test-large subject
      - expect: {players: {2: {life: 20}}}

  - name: A flying attacker may ignore a guard on the ground
    covers: [guard, flying]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 2, health: 3, text: Guard}
      - {name: Flier, type: creature, cost: 1, attack: 2, health: 3, text: Flying}
    position:
      step: main
      players:
        - {field: [{card: flier, settled: true}]}
        - {field: [subject]}
    steps:
      - do: [attack flier, done]
      - expect: {players: {2: {life: 18}}}

  - name: Haste attacks at once
    covers: [haste]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 2, health: 3, text: Haste}
    position:
      step: main
      players:
        - {mana: 1, hand: [subject]}
    steps:
      - do: [play subject, attack subject, done]
      - expect: {players: {2: {life: 18}}}

  - name: Hexproof stops the rival's cards, and not its own player's
    covers: [hexproof]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 2, health: 3, text: Hexproof}
      - {name: Own, type: creature, cost: 1, attack: 2, health: 3, text: Hexproof}
    position:
      step: main
      players:
        - {mana: 2, hand: [test-zap], field: [own, test-small]}
        - {field: [subject]}
    steps:
      - do: play test-zap
      - refuse: target subject
      - do: target own

  - name: Indestructible survives damage and destruction, but not a health of 0
    covers: [indestructible]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 2, health: 3, text: Indestructible}
    position:
      step: main
      players:
        - {mana: 2, hand: [test-doom, test-wither], field: [{card: test-large, settled: true}]}
        - {field: [subject]}
    steps:
      - do: [attack test-large subject, play test-doom, target subject]
      - expect: {players: {2: {field: [subject]}}}
      - do: [play test-wither, target subject]
      - expect: {players: {2: {discard: [subject]}}}

  - name: Lifelink gains as much life as it deals damage
    covers: [lifelink]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 2, health: 3, text: Lifelink}
    position:
      step: main
      players:
        - {field: [{card: subject, settled: true}]}
    steps:
      - do: [attack subject, done]
      - expect: {players: {1: {life: 22}, 2: {life: 18}}}

  - name: A reckless creature cannot block
    covers: [reckless]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 2, health: 3, text: Reckless}
    position:
      step: main
      players:
        - {field: [{card: test-large, settled: true}]}
        - {field: [subject]}
    steps:
      - do: attack test-large
      - refuse: block subject

  - name: Regenerate heals as its player's turn begins
    covers: [regenerate]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 2, health: 5, text: Regenerate 2}
    position:
      step: begin
      players:
        - {deck: [test-small], field: [{card: subject, damage: 3}]}
    steps:
      - expect: {players: {1: {field: [{damage: 1}]}}}

  - name: Rush attacks a creature at once
    covers: [rush]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 2, health: 3, text: Rush}
    position:
      step: main
      players:
        - {mana: 1, hand: [subject]}
        - {field: [test-small]}
    steps:
      - do: [play subject, attack subject test-small]
      - expect: {players: {2: {discard: [test-small]}}}

  - name: Rush does not attack the rival at once
    covers: [rush]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 2, health: 3, text: Rush}
    position:
      step: main
      players:
        - {mana: 1, hand: [subject]}
    steps:
      - do: play subject
      - refuse: attack subject

  - name: A shield stops the first damage only
    covers: [shield]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 0, health: 3, text: Shield}
    position:
      step: main
      players:
        - {field: [{card: test-large, settled: true}, {card: test-middling, settled: true}]}
        - {field: [subject]}
    steps:
      - do: [attack test-large subject, attack test-middling subject]
      - expect: {players: {2: {field: [{damage: 2, keywords: []}]}}}

  - name: Shroud stops its own player's cards too
    covers: [shroud]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 2, health: 3, text: Shroud}
    position:
      step: main
      players:
        - {mana: 1, hand: [test-zap], field: [subject]}
        - {field: [subject]}
    steps:
      - refuse: play test-zap

  - name: Spell damage adds to its player's spells
    covers: [spell-damage]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 2, health: 3, text: Spell damage 1}
    position:
      step: main
      players:
        - {mana: 1, hand: [test-zap], field: [subject]}
        - {field: [test-large]}
    steps:
      - do: [play test-zap, target test-large]
      - expect: {players: {2: {field: [{damage: 3}]}}}

  - name: Stealth cannot be attacked or targeted
    covers: [stealth]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 2, health: 3, text: Stealth}
    position:
      step: main
      players:
        - {mana: 1, hand: [test-zap], field: [{card: test-large, settled: true}, test-small]}
        - {field: [subject]}
    steps:
      - refuse: attack test-large subject
      - do: play test-zap
      - refuse: target subject

  - name: Stealth ends with an attack
    covers: [stealth]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 2, health: 3, text: Stealth}
    position:
      step: main
      players:
        - {field: [{card: subject, settled: true}]}
    steps:
      - do: [attack subject, done]
      - expect: {players: {1: {field: [{keywords: []}]}}}

  - name: Trample deals the spare damage to the rival
    covers: [trample]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 5, health: 3, text: Trample}
    position:
      step: main
      players:
        - {field: [{card: subject, settled: true}]}
        - {field: [{card: test-middling, damage: 1}]}
    steps:
      - do: [attack subject, block test-middling]
      - expect: {players: {2: {life: 17, discard: [test-middling]}}}

  - name: An unblockable creature cannot be blocked
    covers: [unblockable]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 2, health: 3, text: Unblockable}
    position:
      step: main
      players:
        - {field: [{card: subject, settled: true}]}
        - {field: [test-large]}
    steps:
      - do: attack subject
      - refuse: block test-large

  - name: Vigilance stays ready, but attacks only once
    covers: [vigilance]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 2, health: 3, text: Vigilance}
    position:
      step: main
      players:
        - {field: [{card: subject, settled: true}]}
    steps:
      - do: [attack subject, done]
      - expect: {players: {1: {field: [{exhausted: false}]}}}
      - refuse: attack subject

  - name: Windfury attacks twice
    covers: [windfury]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 2, health: 3, text: Windfury}
    position:
      step: main
      players:
        - {field: [{card: subject, settled: true}]}
    steps:
      - do: [attack subject, done, attack subject, done]
      - expect: {players: {2: {life: 16}}}
      - refuse: attack subject

  - name: A berserk creature must attack before the turn ends
    covers: [berserk]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 2, health: 3, text: Berserk}
    position:
      step: main
      players:
        - {field: [{card: subject, settled: true}]}
        - {deck: [test-small]}
    steps:
      - refuse: done
      - do: attack subject
      - until: {turn: 2}

  - name: Evasion slips past creatures with that much attack or less
    covers: [evasion]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 2, health: 3, text: Evasion 2}
    position:
      step: main
      players:
        - {field: [{card: subject, settled: true}]}
        - {field: [test-middling, test-large]}
    steps:
      - do: attack subject
      - refuse: block test-middling
      - do: block test-large

  - name: An immune creature takes no damage
    covers: [immune]
    cards:
      - {name: Subject, type: creature, cost: 1, attack: 2, health: 3, text: Immune}
    position:
      step: main
      players:
        - {field: [{card: subject, settled: true}]}
        - {field: [test-large]}
    steps:
      - do: attack subject test-large
      - expect: {players: {1: {field: [{damage: 0}]}, 2: {field: [{damage: 2}]}}}

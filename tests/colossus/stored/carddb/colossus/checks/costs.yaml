scenarios:
  - name: With two white Gems and three of four points left, only cost 3 at level 2 can be played
    covers: [Paying for cards]
    cards:
      - {type: follower, name: T Griffin, colour: white, cost: 3, level: 2, race: Human, attack: 1, defence: 1, crush: 1, capture: 0}
      - {type: follower, name: T Knight, colour: white, cost: 4, level: 2, race: Human, attack: 1, defence: 1, crush: 1, capture: 0}
      - {type: follower, name: T Champion, colour: white, cost: 3, level: 3, race: Human, attack: 1, defence: 1, crush: 1, capture: 0}
    position:
      p1: {gems: [t-white, t-white], locus: [t-white, t-white, t-white, t-white], spent: 1, hand: [t-griffin, t-knight, t-champion]}
    steps:
      - expect: {p1: {points: 3, level: {white: 2}}}
      - refuse: [play t-knight, play t-champion]
      - do: [play t-griffin, done, done]
      - expect: {p1: {field: [t-griffin], points: 0, level: {white: 2}}}

  - name: Gem Level counts only Set Gems of the card's colour, and is never spent
    covers: [Paying for cards, Gems]
    cards:
      - {type: follower, name: T Page, colour: white, cost: 1, level: 1, race: Human, attack: 1, defence: 1, crush: 1, capture: 0}
    position:
      p1: {gems: [t-red], captured: [t-white], locus: [t-white up, t-white], hand: [t-page, t-page, t-white]}
      p2: {gems: [t-white]}
    steps:
      - refuse: [play t-page]
      - do: [gem t-white, play t-page, done, done, play t-page, done, done]
      - expect: {p1: {field: [t-page, t-page]}}

  - name: Points spent on your turn are not there on your opponent's
    covers: [Paying for cards]
    position:
      p1: {hand: [t-pawn, t-bolt], locus: [t-white]}
    steps:
      - do: [play t-pawn]
      - until: {turn: p2, step: main}
      - do: [done]
      - expect: {step: respond, deciding: p1, p1: {points: 0}}
      - refuse: [play]

  - name: A card that needs a target cannot be played without one
    covers: [Paying for cards]
    position:
      p1: {hand: [t-bolt, t-pawn], locus: [t-white, t-white]}
    steps:
      - refuse: [play t-bolt]
      - do: [play t-pawn, done, done, play t-bolt]

  - name: A new Follower may use an ability, unless it has to turn OFF
    covers: [Paying for cards, activate]
    position:
      p1: {hand: [t-sage], locus: [t-white, t-white, t-white]}
    steps:
      - do: [play t-sage, done, done]
      - refuse: [use t-sage 1]
      - do: [use t-sage 2, done, done, use t-sage 2, done, done]
      - expect: {p1: {followers: {t-sage: {attack: 3}}, points: 0}}
      - refuse: [use]

  - name: Turning OFF is paid at once, and cannot be paid again
    covers: [Paying for cards, activate]
    position:
      p1: {field: [t-sage]}
    steps:
      - do: [use t-sage 1]
      - expect: {p1: {field: [t-sage off], hand_size: 0}}
      - do: [done, done]
      - expect: {p1: {hand_size: 1}}
      - refuse: [use, attack]

  - name: A Follower destroyed as a cost still has its effect
    covers: [X-Play, activate]
    cards:
      - {type: follower, name: T Bomb, colour: white, cost: 1, level: 0, race: Human, attack: 1, defence: 1, crush: 1, capture: 0,
         abilities: [{activate: {level: 1, sacrifice: true}, target: {side: opposing}, do: [{damage: 2}]}]}
    position:
      p1: {field: [t-bomb], hand: [t-white]}
      p2: {field: [t-raider]}
    steps:
      - refuse: [use]
      - do: [gem t-white, use t-bomb, target t-raider]
      - expect: {p1: {discard: [t-bomb]}, p2: {field: [t-raider]}}
      - until: {step: main}
      - expect: {p2: {discard: [t-raider]}}

  - name: An Action with only free text is discarded, and does nothing
    covers: [Actions and Snap Actions]
    cards:
      - {type: action, name: T Idea, colour: white, cost: 0, level: 0, text: Dance.}
    position:
      p1: {hand: [t-idea]}
    steps:
      - do: [play t-idea, done, done]
      - expect: {p1: {field: [], discard: [t-idea]}}

  - name: A second copy of a unique card cannot be played or set on the Colossus
    covers: [Unique cards]
    position:
      p1: {field: [t-hero], gems: [t-star], hand: [t-hero, t-star], locus: [t-white]}
    steps:
      - refuse: [play t-hero, gem t-star]
      - do: [set t-star]

  - name: Unique copies that are opposing, captured or in the Locus do not count
    covers: [Unique cards]
    position:
      p1: {hand: [t-hero, t-star], locus: [t-hero up, t-star], captured: [t-star]}
      p2: {field: [t-hero], gems: [t-star]}
    steps:
      - do: [gem t-star, play t-hero, done, done]
      - expect: {p1: {field: [t-hero], gems: [t-star]}}

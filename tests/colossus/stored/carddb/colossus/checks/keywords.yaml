scenarios:
  - name: Only Soar blocks Soar
    covers: [soar]
    position:
      p1: {field: [t-bird]}
      p2: {field: [t-guard, t-bird]}
    steps:
      - do: [attack t-bird, deck, done, done]
      - refuse: [block t-guard]
      - do: [block t-bird#2]

  - name: Soar blocks a Follower without it
    covers: [soar]
    position:
      p1: {field: [t-pawn]}
      p2: {field: [t-bird]}
    steps:
      - do: [attack t-pawn, deck, done, done, block t-bird]
      - expect: {attack: {blocker: t-bird}}

  - name: Fleet attacks, or turns OFF for an ability, as it arrives
    covers: [fleet]
    position:
      p1: {hand: [t-runner, t-runner], locus: [t-white, t-white]}
    steps:
      - do: [play t-runner, done, done, play t-runner, done, done, attack t-runner, deck]
      - until: {step: main}
      - do: [use t-runner#2, done, done]
      - expect: {p1: {hand_size: 1}, p2: {deck_size: 9}}

  - name: A Locus Trick is played free, with X-Play, and the row closes up
    covers: [locus_trick]
    position:
      p1: {field: [t-pawn]}
      p2: {gems: [t-white], locus: [t-white, t-lurker, t-red]}
    steps:
      - do: [attack t-pawn, locus 2]
      - until: {step: trick}
      - do: [trick]
      - expect: {step: respond, deciding: p1, x_play: t-lurker}
      - until: {step: main}
      - expect: {p2: {field: [t-lurker], row: "t-white, t-red", points: 2}}
      - until: {turn: p2, step: main}
      - do: [attack t-lurker]

  - name: A Locus Trick still needs its Gem Level
    covers: [locus_trick]
    position:
      p1: {field: [t-pawn]}
      p2: {gems: [t-red], locus: [t-white, t-lurker]}
    steps:
      - do: [attack t-pawn, locus 2]
      - until: {step: trick}
      - refuse: [trick]

  - name: A Locus Trick may be declined, and then stays face up
    covers: [locus_trick]
    position:
      p1: {field: [t-pawn]}
      p2: {gems: [t-white], locus: [t-white, t-lurker]}
    steps:
      - do: [attack t-pawn, locus 2]
      - until: {step: trick}
      - do: [done]
      - expect: {step: main, p2: {locus: [t-white, t-lurker up]}}

  - name: Points stay spent when a Locus Trick shrinks the Locus, but never fall below 0
    covers: [locus_trick, Paying for cards]
    cards:
      - {type: action, name: T Deed, colour: white, cost: 0, level: 0,
         abilities: [{locus_trick: true}, {when: played, target: {}, do: [{destroy: true}]}]}
    position:
      p1: {field: [t-pawn]}
      p2: {locus: [t-white, t-deed], spent: 2}
    steps:
      - do: [attack t-pawn, locus 2]
      - until: {step: trick}
      - do: [trick, target t-pawn, done, done]
      - expect: {p1: {discard: [t-pawn]}, p2: {points: 0, locus: [t-white], discard: [t-deed]}}

  - name: Only an attack sets off a Locus Trick or an exposed ability
    covers: [locus_trick, expose, exposed]
    cards:
      - {type: gem, name: T Charm, colour: white, abilities: [{when: exposed, do: [{draw: 1}]}]}
    position:
      p1: {hand: [t-pry], locus: [t-white]}
      p2: {gems: [t-charm], locus: [t-red up, t-lurker]}
    steps:
      - do: [play t-pry]
      - refuse: [locus 1]
      - do: [locus 2, done, done]
      - expect: {step: main, p2: {locus: [t-red up, t-lurker up], hand_size: 0}}

  - name: An attack on a Locus card that has turned face up meanwhile does nothing
    covers: [locus_trick, Attacking]
    position:
      p1: {field: [t-pawn], hand: [t-pry], locus: [t-white]}
      p2: {gems: [t-white], locus: [t-white, t-lurker]}
    steps:
      - do: [attack t-pawn, locus 2, done, play t-pry, locus 2, done, done]
      - do: [done, done, done]
      - expect: {step: main, p2: {locus: [t-white, t-lurker up]}}

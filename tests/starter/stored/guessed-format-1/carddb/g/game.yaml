format: 1             # the version of these files; leave it as it is
title: "G"
card_size: poker      # or 63x88, bridge, tarot, mini, japanese, or a size such as 70 x 120 mm

# Each type has its fields in schema/TYPE.json and its face in layouts/GAME/faces/TYPE.yaml.
types:
  "beast": {pile: main}
  "item": {pile: main}

# What `cardwright deck check` asks of a deck list, for example:
# deck:
#   rules:
#     - {id: size, says: A deck holds 30 cards., count: {exactly: 30}}
#     - {id: copies, says: A deck holds at most 2 of a card., copies: {max: 2}}

# The back of the main pile. A card with `back: NAME` gets NAME.yaml from this folder instead,
# and one with `back: FILE.png` gets that picture.
size: poker
elements:
  - {include: back, with: {tone: blue, emblem: old-lantern, words: ""}}

# How your spreadsheet is taken: each file in cards/, its sheets, and their columns. Change a line,
# and print again. Whatever is not listed here is guessed, with a note.
#
# A sheet can be `cards` or `left out`. A column's type is `text`, `number` or a list of choices.
# Its role is one of these:
#   name         the card's name
#   prompt       large, in the middle of the card
#   type         the card's type
#   copies       copies to print
#   picture      the picture
#   icon         the icon that it names, if there is no picture
#   cost         the cost, in a corner
#   stat         in a labelled box
#   tag          beside the type, without its heading
#   colour       the frame's colour
#   flag         its heading, if ticked
#   text         rules text
#   line         in the text, after its heading
#   flavour      flavour text
#   back         the back: a picture, or a word for which one is drawn
#   back text    words on the back
#   id           the card's id, in small print
#   number       its number in the set, in small print
#   artist       who made the picture, in small print
#   small print  at the foot of the card
#   title        printed in place of the name
#   label        the card's name in lists, but not printed
#   translation  another column in another language, for --lang
#   left out     not printed

cards.csv:
  cards:
    columns:
      Name: name
      Suit: {role: colour, type: [Clubs, Diamonds, Hearts, Spades]}
      Rank: {role: stat, type: number}

# Colours and type for every face and back of this game.
# The names that are not defined here (ink, cream, gilt, plate, parchment, title, rules, story,
# label, number, small-print) come with Cardwright. Define one here to change it.

colours:
  # A face picks one of these as its `tone`. Any "#rrggbb" will do; keep the quotes.
  blue: "#24508f"
  red: "#8f2428"
  green: "#2f6b35"
  purple: "#5c3588"
  orange: "#a4521a"
  teal: "#1c6b70"
  pink: "#9c3566"
  brown: "#654226"
  yellow: "#94700f"
  grey: "#565d68"
  charcoal: "#26242b"
  pearl: "#8d8570"

  coin: {centre: [0.36, 0.3], stops: ["#fff6c8", "#f2c850", "#b47c18"]}
  lettering: cream      # on the frame's colour
  keyword: "#6d1418"    # **bold** words in the rules

styles:
  # Everything inside the frame keeps these margins.
  column: {left: 4.4mm, right: 4.4mm}
  edged: {stroke: gilt, stroke_width: 0.3mm}
  toned: {fill: "{{ tone }}"}
  artwork: {}
  rules: {bold_colour: keyword}
  bar-text: {font: Alegreya, size: 8.5pt, min_size: 5pt, bold: true, colour: lettering,
             line_height: 1, valign: middle}

# The icon that each {word} in a text stands for. Any icon's own name works too.
tokens:
  oil: {icon: flame, fill: "#b4560f"}
  lantern: {icon: old-lantern}

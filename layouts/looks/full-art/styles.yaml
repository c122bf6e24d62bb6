colours:
  night: "#0c0e14"
  card-paper: "#1a1d26"
  card-ink: white
  card-soft-ink: "#d9dce3"

styles:
  lettered: {font: Alegreya Sans}
  sign: {fill: white}
  card-sign: {icon_colour: card-ink}
  lined: {stroke: white, stroke_width: 0.3mm}

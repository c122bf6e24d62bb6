colours:
  card-paper: parchment
  card-ink: ink
  card-soft-ink: faded-ink
  gold-coin: {centre: [0.36, 0.3], stops: ["#fff6c8", "#f2c850", "#b47c18"]}
  bold-ink: "#6d1418"

styles:
  lettered: {font: Alegreya}
  card-name: {font: Cinzel, bold: false, line_height: 1,
              sizes: ["{{ 12 * zoom }}pt", "{{ 10 * zoom }}pt", 8pt, 7pt, 5.5pt, 4pt]}
  card-title: {font: Cinzel, bold: false}
  card-text: {bold_colour: bold-ink, line_height: 1.1}
  card-tags: {bold: true}
  card-number: {font: Alegreya Sans}
  card-label: {font: Alegreya Sans, bold: true}
  card-small: {font: Alegreya Sans, colour: cream}
  on-solid: {colour: cream}
  gilded: {stroke: gilt, stroke_width: 0.3mm}
  bright: {fill: gilt}

parts:
  # The card's colour, dark enough for light lettering.
  dark-tone:
    - {shape: rectangle, style: [solid, gilded], radius: 0.9mm}
    - {shape: rectangle, inset: 0.15mm, radius: 0.8mm, fill: black, opacity: "{{ 0.62 if role.pale else 0.28 }}"}

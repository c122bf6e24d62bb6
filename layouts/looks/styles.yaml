# What all looks share. A look's own styles.yaml changes any of it, and so can a game's.
# Expressions here use the measures of parts/measures.yaml.

colours:
  # A card's `tone` is one of these, or the colour code in its cell.
  blue: "#24508f"
  red: "#a8262b"
  green: "#2f7038"
  purple: "#5c3588"
  orange: "#b4560f"
  teal: "#1c6b70"
  pink: "#a8336b"
  brown: "#654226"
  yellow: "#94700f"
  grey: "#565d68"
  charcoal: "#26242b"
  pearl: "#7d7666"

  card-paper: white
  card-ink: "#16181d"
  card-soft-ink: "#4b505a"

# A text takes the first of its `sizes` that fits, so that a set has only a few. Those under 7 pt
# are a last resort, and get a warning.
styles:
  lettered: {font: Rubik, colour: card-ink, line_height: 1.08, valign: middle, align: start}
  card-name:
    extends: lettered
    bold: true
    sizes: ["{{ 14 * zoom }}pt", "{{ 12 * zoom }}pt", "{{ 10 * zoom }}pt", 8pt, 7pt, 5.5pt, 4pt]
  card-text:
    extends: lettered
    line_height: 1.17
    paragraph_gap: 3pt
    space_before: 3.5pt
    # A card without a name is all words, and its set would look uneven in two alignments.
    align: "{{ 'centre' if role.text | length < 90 or not role.name else 'start' }}"
    balance: "{{ role.text | length < 90 }}"
    sizes: ["{{ 14 * zoom }}pt", "{{ 12 * zoom }}pt", "{{ 10 * zoom }}pt",
            "{{ [8.5 * zoom, 7.6] | max }}pt", 7pt, 6pt, 5pt, 4pt]
  card-story:
    extends: card-text
    italic: true
    colour: card-soft-ink
    align: centre
    balance: true
    sizes: ["{{ 10 * zoom }}pt", "{{ 9.5 * zoom }}pt", "{{ 9 * zoom }}pt", 7.2pt, 7pt, 6pt, 5pt, 4pt]
  card-prompt:
    extends: lettered
    bold: true
    align: centre
    balance: true
    line_height: 1.15
    sizes: ["{{ (84 if role.prompt | length < 3 else 26) * zoom }}pt", "{{ 19 * zoom }}pt",
            "{{ 15 * zoom }}pt", "{{ 12 * zoom }}pt", 9pt, 7pt, 5.5pt, 4pt]
  card-tags: {extends: lettered, sizes: ["{{ [8.5 * zoom, 7] | max }}pt", 7pt, 6pt, 4pt]}
  card-number:
    extends: lettered
    bold: true
    align: centre
    wrap: false
    sizes: ["{{ 17 * zoom }}pt", "{{ 13 * zoom }}pt", "{{ 10 * zoom }}pt", 7pt, 5.5pt, 4pt]
  card-label: {extends: lettered, align: centre, wrap: false, sizes: [7pt, 6pt, 4pt]}
  card-small: {extends: lettered, colour: card-soft-ink, align: centre, sizes: [7pt, 6pt, 4pt]}
  card-title:
    extends: lettered
    bold: true
    align: centre
    balance: true
    sizes: ["{{ 20 * zoom }}pt", "{{ 15 * zoom }}pt", "{{ 11 * zoom }}pt", 7pt, 4pt]

  # The card's colour as a ground, and lettering that can be read on it.
  solid: {fill: "{{ tone }}"}
  on-solid: {colour: "{{ 'black' if role.pale else 'white' }}"}
  on-paper: {colour: card-ink}
  # The same colour as a line or a sign, on paper.
  lined: {stroke: "{{ strong }}", stroke_width: 0.35mm}
  sign: {fill: "{{ strong }}"}
  card-sign: {icon_colour: "{{ strong }}"}
  card-picture: {extends: card-sign}
  # The words of a round or hexagonal card.
  shaped-words: {valign: middle}
  # Where the words of a back go.
  back-column: {inset: "{{ edge + 1.5 if page.shape == 'rectangle' else [page.width, page.height] | min * 0.2 }}mm"}

# The icon that each {word} in a text stands for. Any icon's own name works too.
tokens:
  gold: &coins {icon: two-coins}
  coin: *coins
  coins: *coins
  money: *coins
  heart: &heart {icon: hearts}
  health: *heart
  life: *heart
  hp: *heart
  attack: &sword {icon: broadsword}
  sword: *sword
  damage: *sword
  atk: *sword
  defence: &shield {icon: shield}
  defense: *shield
  armour: *shield
  armor: *shield
  def: *shield
  mana: &spark {icon: polar-star}
  magic: *spark
  energy: *spark
  star: &star {icon: round-star}
  vp: *star
  point: *star
  points: *star
  fire: {icon: flame}
  skull: {icon: death-skull}
  time: {icon: hourglass}

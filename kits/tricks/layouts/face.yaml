# A playing card. A suit's icon has the suit's name, and `pips` places it for each rank.
size: poker
with:
  suit: "{{ card.suit | string | lower }}"
  rank: "{{ card.rank if card.rank is not none else '' }}"
  tint: "{{ 'red-suit' if card.suit | string | lower in ['hearts', 'diamonds'] else 'black-suit' }}"

values:
  suits: [spades, hearts, diamonds, clubs]
  courts: {J: captain-hat-profile, Q: queen-crown, K: imperial-crown}
  # Each pip is [across, down], from 0 to 2 and from 0 to 6.
  pips:
    "2": [[1, 0], [1, 6]]
    "3": [[1, 0], [1, 3], [1, 6]]
    "4": [[0, 0], [2, 0], [0, 6], [2, 6]]
    "5": [[0, 0], [2, 0], [1, 3], [0, 6], [2, 6]]
    "6": [[0, 0], [2, 0], [0, 3], [2, 3], [0, 6], [2, 6]]
    "7": [[0, 0], [2, 0], [1, 1.5], [0, 3], [2, 3], [0, 6], [2, 6]]
    "8": [[0, 0], [2, 0], [1, 1.5], [0, 3], [2, 3], [1, 4.5], [0, 6], [2, 6]]
    "9": [[0, 0], [2, 0], [0, 2], [2, 2], [1, 3], [0, 4], [2, 4], [0, 6], [2, 6]]
    "10": [[0, 0], [2, 0], [1, 1], [0, 2], [2, 2], [0, 4], [2, 4], [1, 5], [0, 6], [2, 6]]

styles:
  index: {font: Barlow Semi Condensed, bold: true, size: 24pt, min_size: 7pt, colour: "{{ tint }}",
          align: centre, valign: middle, line_height: 1, wrap: false}
  mark: {extends: index, size: 11pt}

parts:
  pip:
    - {icon: "{{ suit }}", if: suit in suits, fill: "{{ tint }}"}
    - {text: "{{ card.suit }}", if: suit not in suits, style: mark, min_size: 4pt}

  # All that a player needs is in this corner, where a fanned hand shows it.
  corner:
    - {text: "{{ rank }}", style: index, box: [3.3mm, 3.4mm, 8.4mm, 9mm]}
    - {include: pip, box: [4.3mm, 12.8mm, 6.4mm, 6.4mm]}
    - if: card.cargo
      box: [4.5mm, 22mm, 6mm, 10mm]
      group:
        - {shape: rectangle, radius: 1mm, fill: panel, stroke: timber, stroke_width: 0.25mm}
        - {text: "{{ card.cargo }}", style: mark, colour: timber, top: 0.3mm, height: 4.4mm}
        - {icon: wooden-crate, fill: timber, top: 4.9mm, width: 4.2mm, height: 4.2mm}
    - if: card.penalty
      box: [4.5mm, "{{ 33.5 if card.cargo else 22 }}mm", 6mm, 7mm]
      group:
        - {text: "{{ card.penalty }}", style: mark, size: 8pt, colour: grey, top: 0, height: 3.2mm}
        - {icon: death-skull, fill: grey, top: 3.3mm, width: 3.2mm, height: 3.2mm}

  court:
    - {icon: "{{ courts[rank] }}", fill: "{{ tint }}", top: 11.5mm, width: 21mm, height: 21mm}
    - {include: pip, box: [2mm, 2mm, 9mm, 9mm]}

elements:
  - {shape: rectangle, fill: paper}
  - {include: corner}
  - {include: corner, rotate: 180}
  - {group: [], box: [3.3mm, 3.4mm, 8.4mm, 16mm], note: Rank and suit}
  - {group: [], if: card.cargo, box: [4.5mm, 22mm, 6mm, 10mm], note: Cargo}
  - {group: [], if: card.penalty, box: [4.5mm, 33.5mm, 6mm, 7mm], note: Penalty}

  - if: rank | string in pips
    repeat: "{{ pips[rank | string] }}"
    columns: 1
    width: 35mm
    top: 10mm
    height: 0.01mm
    elements:
      - include: pip
        box: ["{{ item[0] * 11.6 }}mm", "{{ item[1] * 9.5 }}mm", 11.8mm, 11.8mm]
        rotate: "{{ 180 if item[1] > 3 else 0 }}"

  - if: rank in courts
    width: 37mm
    height: 70mm
    group:
      - {shape: rectangle, radius: 2mm, fill: panel, stroke: "{{ tint }}", stroke_width: 0.4mm}
      - {shape: rectangle, inset: 1mm, radius: 1.2mm, stroke: brass, stroke_width: 0.2mm}
      - {shape: rectangle, width: 27mm, height: 0.3mm, fill: brass}
      - {shape: diamond, width: 3mm, height: 2mm, fill: brass}
      - {include: court}
      - {include: court, rotate: 180}

  - if: rank == 'A'
    width: 38mm
    height: 38mm
    group:
      - {shape: ellipse, fill: panel, stroke: brass, stroke_width: 0.5mm}
      - {shape: ellipse, inset: 1.3mm, stroke: brass, stroke_width: 0.2mm}
      - {include: pip, inset: 6.5mm}

# A playing card, with its rank and suit in two corners for a fanned hand.
size: poker
with:
  sign: "{{ card.suit | lower }}"
  index: "{{ {11: 'J', 12: 'Q', 13: 'K', 14: 'A'}[card.rank] | default(card.rank) }}"
  tint: "{{ '#b81f2b' if card.suit in ['Hearts', 'Diamonds'] else '#16202c' }}"

parts:
  corner:
    - {text: "{{ index }}", font: Barlow Semi Condensed, bold: true, size: 24pt, colour: "{{ tint }}",
       align: centre, wrap: false, box: [3.5mm, 3.5mm, 10mm, 11mm]}
    - {icon: "{{ sign }}", fill: "{{ tint }}", box: [5mm, 14.5mm, 7mm, 7mm]}

elements:
  - {shape: rectangle, fill: white}
  - {icon: "{{ sign }}", fill: "{{ tint }}", width: 32mm, height: 32mm}
  - {include: corner}
  - {include: corner, rotate: 180}

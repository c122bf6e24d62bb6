# A patience card. Its rank and suit lie along the edge that shows in a column.
size: poker
with:
  sign: "{{ card.suit | lower }}"
  index: "{{ {1: 'A', 11: 'J', 12: 'Q', 13: 'K'}[card.rank] | default(card.rank) }}"
  tint: "{{ '#b81f2b' if card.colour == 'Red' else '#16202c' }}"

parts:
  edge:
    - {icon: "{{ sign }}", fill: "{{ tint }}", box: [100% - 14mm, 4.5mm, 9mm, 9mm]}
    - {text: "{{ index }}", box: [5mm, 3.5mm, 16mm, 12mm], size: 28pt, colour: "{{ tint }}",
       font: Barlow Semi Condensed, bold: true}

elements:
  - {shape: rectangle, fill: white}
  - {include: edge}
  - {include: edge, rotate: 180}
  - {icon: "{{ sign }}", fill: "{{ tint }}", width: 36mm, height: 36mm}

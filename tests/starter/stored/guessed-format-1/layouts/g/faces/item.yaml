# A first face, guessed from your spreadsheet. Elements are drawn from back to front;
# `include` draws a piece from parts/frame.yaml, and {{ }} holds an expression.
size: poker

values:
  kind: "Item"
  labels:
    "power": "Power"

with:
  tone: red
  # The numbers that this card has, and the millimetres that they take.
  scores: >-
    {{ [[labels.power, card.power]] | rejectattr(1, 'none') }}
  across: "{{ [scores | length or 1, 1] | min }}"
  rows: "{{ (scores | length + across - 1) // across }}"
  foot: "{{ 4.4 + 8.8 * rows }}"
  # Where the picture ends, in millimetres: a wordy card gives up some of it.
  lines: >-
    {{ card.text | lines(38) }}
  fold: "{{ [[80.6 - foot - 3.9 * lines, 34] | max, 54] | min | round(1) }}"

elements:
  - include: frame
  - {include: picture, style: column, top: 12mm,
     height: "{{ fold }}mm - 12mm", with: {art: "{{ card.art }}"}}
  - {include: name, style: column, top: 4.4mm, height: 7mm,
     with: {words: "{{ card.printed_name or card.name }}", cost: "{{ card.cost }}"}}
  - {include: page, style: column, top: "{{ fold }}mm + 4.8mm", bottom: 4.4mm}
  - {include: bar, style: column, top: "{{ fold }}mm", height: 4.8mm,
     with: {words: "{{ [kind] | select | join(' · ') }}"}}

  # These paragraphs shrink together to fit. Empty ones are left out.
  - left: 6.3mm
    right: 6.3mm
    top: "{{ fold }}mm + 4.8mm + 1mm"
    bottom: "{{ foot }}mm + 1mm"
    valign: middle
    text:
      - {text: "{{ card.text | markup }}", if: card.text is not none,
         style: rules, size: 9pt, min_size: 6.5pt, space_before: 2.6pt}

  - {include: scores, if: scores, bottom: 5.2mm,
     height: "{{ 8.8 * rows - 0.8 }}mm",
     width: "{{ 17.6 * across - 0.8 }}mm"}

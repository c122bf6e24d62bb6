# One face for any spreadsheet. `role` holds a card's cells by the roles in spreadsheet.yaml, and
# `card.FIELD` any one of them. Elements are drawn from back to front; `include` draws a piece
# from parts/frame.yaml, and {{ }} holds an expression.
size: poker

# Measures, in millimetres.
with:
  tone: "{{ role.tone }}"
  pale: "{{ role.pale }}"
  head: "{{ 12 if role.name or role.cost is not none or (blank and role.pictured) else 4.4 }}"
  base: "{{ 7 if role.footer else 4.4 }}"
  # Longer labels get wider boxes, and the rows of boxes are of even length.
  letters: "{{ role.stats | map('first') | map('length') | max if role.stats else 0 }}"
  most: "{{ 6 if letters <= 5 else 5 if letters <= 8 else 4 if letters <= 11 else 3 }}"
  rows: "{{ (role.stats | length + most - 1) // most }}"
  across: "{{ (role.stats | length + rows - 1) // rows if rows else 1 }}"
  foot: "{{ base + 8.8 * rows }}"
  bar: "{{ 4.8 if role.tags else 0 }}"
  lines: >-
    {{ role.prompt | lines(28) * 1.3 + (1 if role.flags else 0) + role.text | lines(38)
       + role.story | lines(44) + (1 if role.story else 0) }}
  # Where the picture ends: a wordy card gives up some of it.
  least: "{{ 22 if lines * 2.9 < 60 - bar - foot - head else 12 if lines < 22 else 8 }}"
  pictured: "{{ role.art is not none or (role.pictured and least > 8) }}"
  fold: >-
    {{ [[85.4 - bar - foot - 3.9 * lines, head + least] | max, 54 if lines else 80 - foot + base - bar]
       | min | round(1) if pictured else head }}
  size: "{{ 9 if pictured else 11.5 }}"

styles:
  paragraph: {extends: rules, size: "{{ size }}pt", min_size: 4pt,
              space_before: "{{ (size / 3.5) | round(1) }}pt", balance: "{{ not pictured }}",
              align: "{{ 'left' if pictured else 'centre' }}"}

elements:
  - include: frame
  - {include: picture, if: pictured, style: column, top: "{{ head }}mm",
     height: "{{ fold - head }}mm", with: {art: "{{ role.art }}"}}
  - {include: name, if: head == 12, style: column, top: 4.4mm, height: 7mm,
     with: {words: "{{ role.name }}", cost: "{{ role.cost }}"}}
  - {include: page, style: column, top: "{{ fold + bar }}mm", bottom: "{{ base }}mm"}
  - {include: bar, if: bar, style: column, top: "{{ fold }}mm", height: 4.8mm,
     with: {words: "{{ role.tags | join(' · ') }}"}}

  # These paragraphs shrink together to fit. Empty ones are left out.
  - left: "{{ 6.3 if pictured else 7.5 }}mm"
    right: "{{ 6.3 if pictured else 7.5 }}mm"
    top: "{{ fold + bar + 1 }}mm"
    bottom: "{{ foot + 1 }}mm"
    valign: middle
    text:
      - {text: "{{ role.prompt | markup }}", style: paragraph, bold: true, bold_colour: ink,
         align: centre, balance: true,
         size: "{{ 11 if pictured else 60 if role.prompt | length < 4 else 17 }}pt"}
      - {include: divider, height: 6mm}
      - {text: "**{{ role.flags | join(' · ') | markup }}**", if: role.flags, style: paragraph}
      - {text: "{{ role.text | markup }}", style: paragraph}
      - {include: divider, height: 3mm}
      - {text: "{{ role.story | markup }}", style: story, size: "{{ size - 1 }}pt", min_size: 4pt}

  - {include: scores, if: role.stats, bottom: "{{ base + 0.8 }}mm", height: "{{ 8.8 * rows - 0.8 }}mm",
     width: "{{ [17.6 * across, 53.6] | min - 0.8 }}mm", with: {scores: "{{ role.stats }}"}}
  - {include: footer, if: role.footer, style: column, bottom: 3.3mm, height: 3.6mm,
     with: {notes: "{{ role.footer }}"}}

# `role.back` is the word in a Back column, and `role.answer` a flashcard's other side. The border
# is wide and plain, so that a printer's drift between the two sides does not show.
size: any
values: {rim: 6, keep_icon_colours: true}

parts:
  card-back:
    - include: card-ground
    - {shape: rectangle, if: role.answer, fill: card-paper, style: back-column, radius: 3mm}
    - {include: card-answer, if: role.answer, style: back-column}
    - if: not role.answer
      style: back-column
      valign: middle
      text:
        - {text: "{{ game.title }}", style: [card-title, on-solid]}
        - {text: "{{ role.back }}", style: [card-name, on-solid], bold: false, align: centre,
           space_before: 10pt}

  card-ground:
    - {shape: rectangle, style: solid}
    - {shape: ellipse, fill: white, opacity: 0.1, width: "{{ 52 * scale }}mm", height: "{{ 52 * scale }}mm"}
    - {shape: ellipse, fill: white, opacity: 0.1, width: "{{ 38 * scale }}mm", height: "{{ 38 * scale }}mm"}

# This draws the parts above. Anything that you add below lies on top of them.
elements:
  - include: measured-back

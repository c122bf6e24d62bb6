# `role.back` is the word in a Back column, and `role.answer` a flashcard's other side. The border
# is wide and plain, so that a printer's drift between the two sides does not show.
size: any
values: {rim: 6, keep_icon_colours: true}

parts:
  card-back:
    - {include: card-ground, if: not role.answer}
    - {shape: rectangle, if: role.answer and page.shape == 'rectangle', style: lined, stroke_width: 1mm,
       inset: "{{ edge - 1 }}mm", radius: 3mm}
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

# This draws the parts above. Anything that you add below lies on top of them.
elements:
  - include: measured-back

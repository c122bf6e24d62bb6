# `role.back` is the word in a Back column, and `role.answer` a flashcard's other side. The border
# is wide and plain, so that a printer's drift between the two sides does not show.
size: any
values: {rim: 6, keep_icon_colours: true}

parts:
  card-back:
    - include: card-ground
    - {shape: rectangle, if: page.shape == 'rectangle', style: lined, inset: "{{ edge }}mm", radius: 2mm, opacity: 0.6}
    - {include: card-answer, if: role.answer, style: back-column}
    - if: not role.answer
      style: back-column
      valign: middle
      text:
        - {text: "{{ game.title }}", style: card-title}
        - {include: card-rule, height: 6mm}
        - {text: "{{ role.back }}", style: card-name, align: centre}

  card-ground:
    - {shape: rectangle, fill: {centre: [0.5, 0.5], stops: [["{{ tone }}", 0], [night, 0.85], [night, 1]]}}

# This draws the parts above. Anything that you add below lies on top of them.
elements:
  - include: measured-back

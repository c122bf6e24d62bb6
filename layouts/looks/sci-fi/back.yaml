# `role.back` is the word in a Back column, and `role.answer` a flashcard's other side. The border
# is wide and plain, so that a printer's drift between the two sides does not show.
size: any
values: {rim: 6, keep_icon_colours: true}

parts:
  card-back:
    - include: card-ground
    - {include: panel, if: page.shape == 'rectangle', inset: "{{ edge }}mm",
       with: {w: "{{ wide }}", h: "{{ page.height - 2 * edge }}", open: "{{ not role.answer }}"}}
    - {include: card-answer, if: role.answer, style: back-column}
    - if: not role.answer
      style: back-column
      valign: middle
      text:
        - {text: "{{ game.title }}", style: card-title}
        - {include: card-rule, height: 6mm}
        - {text: "{{ role.back }}", style: card-name, align: centre}

  card-ground:
    - {shape: rectangle, fill: {centre: [0.5, 0.5], stops: [["{{ tone }}", 0], [hull, 0.62], [hull, 1]]}}
    - {shape: rectangle, fill: hull, opacity: 0.55}
    - if: not role.answer
      width: "{{ [page.width, page.height] | min * 0.72 }}mm"
      height: "{{ [page.width, page.height] | min * 0.72 }}mm"
      group:
        - {shape: ellipse, style: lined, opacity: 0.5}
        - {shape: ellipse, style: lined, inset: 1.5mm, stroke_width: 0.9mm, dash: [7mm, 3mm], opacity: 0.35}

# This draws the parts above. Anything that you add below lies on top of them.
elements:
  - include: measured-back

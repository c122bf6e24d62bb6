# `role.back` is the word in a Back column, and `role.answer` a flashcard's other side. The border
# is wide and plain, so that a printer's drift between the two sides does not show.
size: any
values: {rim: 6, keep_icon_colours: true}

parts:
  card-back:
    - include: card-ground
    - {shape: rectangle, if: role.answer, fill: card-paper, style: [back-column, gilded]}
    - {include: card-answer, if: role.answer, style: back-column}
    - if: not role.answer
      style: back-column
      group:
        - {text: "{{ game.title }}", style: [card-title, on-solid], top: 0, height: 26%}
        - width: "{{ [page.width * 0.6, page.height * 0.36] | min }}mm"
          height: "{{ [page.width * 0.6, page.height * 0.36] | min }}mm"
          group:
            - {path: M50 0 L60 40 L100 50 L60 60 L50 100 L40 60 L0 50 L40 40 Z, style: bright}
            - {path: M50 0 L64 36 L100 50 L64 64 L50 100 L36 64 L0 50 L36 36 Z, style: bright,
               inset: 5%, rotate: 45}
            - {shape: ellipse, style: [solid, gilded], inset: 18%, stroke_width: 0.8mm}
            - {icon: polar-star, inset: 28%, style: bright}
        - {text: "{{ role.back }}", style: [card-name, on-solid], align: centre, bottom: 0, height: 24%}

  card-ground:
    - {shape: rectangle, style: solid}
    - {shape: rectangle, fill: black, opacity: 0.62}
    - if: page.shape == 'rectangle'
      inset: "{{ edge - 1.5 }}mm"
      group:
        - {shape: rectangle, style: solid, radius: 2mm, opacity: 0.45}
        - {shape: rectangle, radius: 2mm, stroke: gilt, stroke_width: 0.55mm}
        - {shape: rectangle, inset: 1.2mm, radius: 1mm, stroke: gilt, stroke_width: 0.15mm}

# This draws the parts above. Anything that you add below lies on top of them.
elements:
  - include: measured-back

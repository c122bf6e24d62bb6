# The picture fills the card, and the words lie on it in white.
#
# `role` holds a card's cells by their roles, and `card.FIELD` any one of them. Elements are drawn
# from back to front. The measures, such as `edge` and `head`, come from parts/measures.yaml.
size: any
values: {rim: 4.2, gap: 0}

parts:
  card-face:
    - include: card-ground
    - {picture: "{{ role.art }}", if: role.art, style: card-picture}
    # The text takes only the height that it needs, at the foot.
    - with: {high: "{{ 0 if not lines else room if beside or share < 0.3 else room * 0.72 if share == 0.3 else [lines * 4.6 * zoom + 7, room * 0.62] | min }}"}
      group:
        - {include: fades, if: role.art}
        - inset: "{{ edge }}mm"
          group:
            - {include: card-icon, if: share and not role.art and not blank, left: 0, inset: 1.5mm,
               width: "{{ art_width }}mm", top: "{{ head + bar }}mm",
               height: "{{ room if beside else room - high }}mm"}
            - if: badge
              box: [0, 0, "{{ badge }}mm", "{{ badge }}mm"]
              group:
                - {shape: ellipse, style: [solid, lined], stroke_width: 0.45mm}
                - {text: "{{ role.cost | markup }}", style: [card-number, on-solid], inset: 0.7mm}
            - {text: "{{ role.name }}", style: card-name, left: "{{ badge + 1.6 if badge else 0 }}mm",
               right: 0, top: 0, height: "{{ head }}mm"}
            - {text: "{{ role.tags | join(' · ') | markup }}", style: card-tags, top: "{{ head }}mm",
               height: "{{ bar }}mm"}
            - {include: card-body, if: lines, left: "{{ text_left + 0.5 }}mm", right: 0.5mm, bottom: "{{ foot + 0.5 }}mm",
               height: "{{ high - 1 }}mm"}
            - include: card-stats

  card-ground:
    - {shape: rectangle, fill: {centre: [0.5, 0.4], stops: [["{{ tone }}", 0], ["{{ tone }}", 0.2], [night, 1]]}}
    - {shape: rectangle, if: role.pale, fill: night, opacity: 0.5}

  # So that white words can be read on any picture.
  fades:
    - {shape: rectangle, if: head + bar, top: 0, height: "{{ edge + head + bar + 9 }}mm",
       fill: {stops: [[night, 0, 0.85], [night, 0.6, 0.62], [night, 1, 0]]}}
    - {shape: rectangle, if: high + foot, bottom: 0, height: "{{ [edge + foot + high + 12, page.height] | min }}mm",
       fill: {stops: [[night, 0, 0], [night, 0.26, 0.72], [night, 1, 0.92]]}}

  stat-box:
    - {shape: rectangle, style: [solid, lined], radius: 2.2mm}
    - {text: "{{ stat[0] | markup }}", style: [card-label, on-solid], top: 0.5mm, height: 2.9mm}
    - {text: "{{ stat[1] | markup }}", style: [card-number, on-solid], top: 3.1mm, bottom: 0}

# This draws the parts above. Anything that you add below lies on top of them.
elements:
  - include: measured-face

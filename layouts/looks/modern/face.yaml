# Flat colour, a band across the top and a picture from edge to edge.
#
# `role` holds a card's cells by their roles, and `card.FIELD` any one of them. Elements are drawn
# from back to front. The measures, such as `edge` and `head`, come from parts/measures.yaml.
size: any
values: {rim: 4.2, gap: 0, keep_icon_colours: true}

parts:
  card-face:
    - include: card-ground
    - if: share
      left: 0
      width: "{{ edge + art_width if beside and lines else page.width }}mm"
      top: "{{ edge + head + bar + 0.6 }}mm"
      height: "{{ art_height - (1.8 if share == 1 or beside else 0.6) }}mm"
      group:
        - {include: card-glow, if: not role.covered}
        - {include: card-art, left: "{{ 0 if role.covered else edge }}mm", right: "{{ 0 if role.covered or beside else edge }}mm"}
    - inset: "{{ edge }}mm"
      group:
        - if: badge
          box: [0, 0, "{{ badge }}mm", "{{ badge }}mm"]
          group:
            - {shape: rectangle, fill: card-paper, style: lined, stroke_width: 0.2mm, radius: 2mm}
            - {text: "{{ role.cost | markup }}", style: card-number, colour: "{{ strong }}", inset: 0.5mm}
        - {text: "{{ role.name }}", style: [card-name, on-solid],
           left: "{{ badge + 1.8 if badge else 0 }}mm", right: 0, top: 0, height: "{{ head }}mm"}
        - {text: "{{ role.tags | join(' · ') | markup }}", style: [card-tags, on-solid],
           top: "{{ head }}mm", height: "{{ bar }}mm"}
        - {include: card-body, if: lines, left: "{{ text_left + 0.8 }}mm", right: 0.8mm,
           top: "{{ head + bar + text_top + 1.5 }}mm", bottom: "{{ foot + 1 }}mm"}
        - include: card-stats

  card-ground:
    - {shape: rectangle, fill: card-paper}
    - {shape: rectangle, style: solid, top: 0, height: "{{ edge + head + bar + (0.6 if head + bar else 0) }}mm"}
    - {shape: rectangle, style: solid, bottom: 0, height: "{{ edge - 1.6 }}mm"}

  card-glow:
    - {shape: rectangle, style: solid, opacity: 0.14}

  stat-box:
    - {shape: rectangle, style: [solid, lined], stroke_width: 0.2mm, radius: 2mm}
    - {text: "{{ stat[0] | markup }}", style: [card-label, on-solid], top: 0.5mm, height: 2.9mm}
    - {text: "{{ stat[1] | markup }}", style: [card-number, on-solid], top: 3.1mm, bottom: 0}

# This draws the parts above. Anything that you add below lies on top of them.
elements:
  - include: measured-face

# Glowing lines and cut-off panels on a dark hull.
#
# `role` holds a card's cells by their roles, and `card.FIELD` any one of them. Elements are drawn
# from back to front. The measures, such as `edge` and `head`, come from parts/measures.yaml.
size: any
values: {rim: 4, gap: 1.2, keep_icon_colours: true}

parts:
  card-face:
    - include: card-ground
    - inset: "{{ edge }}mm"
      with: {under: "{{ head + bar + gap if head + bar else 0 }}"}
      group:
        - if: badge
          box: [0, 0, "{{ badge }}mm", "{{ badge }}mm"]
          group:
            - {path: M25 0 H100 V75 L75 100 H0 V25 Z, style: lined, fill: card-paper, stroke_width: 0.5mm}
            - {text: "{{ role.cost | markup }}", style: card-number, inset: 0.6mm}
        - {text: "{{ role.name }}", style: card-name, left: "{{ badge + 1.8 if badge else 0.3 }}mm",
           right: 0, top: 0, height: "{{ head }}mm"}
        - if: bar
          top: "{{ head + 0.5 }}mm"
          height: "{{ bar }}mm"
          group:
            - {shape: rectangle, style: accent, left: 0, width: 1mm, top: 0.9mm, bottom: 0.9mm}
            - {text: "{{ role.tags | join(' · ') | markup }}", style: card-tags, left: 2.2mm, right: 0}
        - if: share
          box: [0, "{{ under }}mm", "{{ art_width }}mm", "{{ art_height - 1.2 }}mm"]
          group:
            - {include: card-glow, if: not role.covered}
            - include: card-art
            - {shape: rectangle, style: lined}
            - {shape: rectangle, style: accent, right: 0, bottom: 0, width: 30%, height: 0.8mm}
        - if: lines or blank
          left: "{{ text_left }}mm"
          right: 0
          top: "{{ under + text_top }}mm"
          bottom: "{{ foot + (1 if foot else 0) }}mm"
          group:
            - {include: panel, with: {w: "{{ wide - text_left }}", h: "{{ [room - text_top, 6] | max }}"}}
            - {include: card-body, left: 2mm, right: 2mm, top: 1mm, bottom: 1mm}
        - include: card-stats

  card-ground:
    - {shape: rectangle, fill: hull}
    - {shape: rectangle, fill: {stops: ["{{ tone }}", hull]}, opacity: 0.3, top: 0, height: 30%}

  card-glow:
    - {shape: rectangle, fill: card-paper}
    - {shape: rectangle, fill: {centre: [0.5, 0.5], stops: ["{{ tone }}", card-paper, hull]}, opacity: 0.75}
    - {repeat: 9, columns: 9, elements: [{shape: rectangle, style: accent, width: 0.1mm, opacity: 0.3}]}
    - {repeat: 5, columns: 1, elements: [{shape: rectangle, style: accent, height: 0.1mm, opacity: 0.3}]}

  stat-box:
    - {path: M12 0 H100 V80 L88 100 H0 V20 Z, style: lined, fill: card-paper}
    - {text: "{{ stat[0] | markup }}", style: card-label, colour: card-soft-ink, top: 0.5mm, height: 2.9mm}
    - {text: "{{ stat[1] | markup }}", style: card-number, top: 3.1mm, bottom: 0}

# This draws the parts above. Anything that you add below lies on top of them.
elements:
  - include: measured-face

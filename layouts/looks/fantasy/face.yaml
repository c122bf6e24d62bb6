# A gilt frame in the card's colour, a name plate and parchment.
#
# `role` holds a card's cells by their roles, and `card.FIELD` any one of them. Elements are drawn
# from back to front. The measures, such as `edge` and `head`, come from parts/measures.yaml.
size: any
values: {rim: 4.4, gap: 0.6, keep_icon_colours: true}

parts:
  card-face:
    - include: card-ground
    - inset: "{{ edge }}mm"
      with: {under: "{{ head + gap if head else 0 }}"}
      group:
        - if: head
          top: 0
          height: "{{ head }}mm"
          group:
            - {shape: rectangle, radius: 0.8mm, fill: plate, stroke: bronze, stroke_width: 0.25mm,
               left: "{{ badge / 2 }}mm", right: 0, top: 0.4mm, bottom: 0.4mm}
            - {text: "{{ role.name }}", style: card-name, align: "{{ 'start' if badge else 'centre' }}",
               left: "{{ badge + 1 }}mm", right: 1mm, top: 0.5mm, bottom: 0.5mm}
            - if: badge
              box: [-0.5mm, -0.3mm, "{{ badge + 0.6 }}mm", "{{ badge + 0.6 }}mm"]
              group:
                - {shape: ellipse, fill: gold-coin, stroke: bronze, stroke_width: 0.35mm}
                - {shape: ellipse, inset: 0.7mm, stroke: bronze, stroke_width: 0.15mm}
                - {text: "{{ role.cost | markup }}", style: card-number, inset: 1mm}
        - if: share
          box: [0, "{{ under }}mm", "{{ art_width }}mm", "{{ art_height }}mm"]
          group:
            - {include: card-glow, if: not role.covered}
            - include: card-art
            - {shape: rectangle, style: gilded}
        - if: bar
          top: "{{ under + (room if beside else text_top) }}mm"
          height: "{{ bar }}mm"
          group:
            - include: dark-tone
            - {text: "{{ role.tags | join(' · ') | markup }}", style: [card-tags, on-solid], left: 1.5mm, right: 1mm}
        - if: lines or blank or (rows and not share)
          left: "{{ text_left }}mm"
          right: 0
          top: "{{ under + text_top + (0 if beside else bar) }}mm"
          bottom: "{{ small + (bar + row * rows if beside else 0) }}mm"
          group:
            - {shape: rectangle, fill: card-paper, stroke: bronze, stroke_width: 0.25mm}
            - {include: card-body, left: 1.8mm, right: 1.8mm, top: 1mm,
               bottom: "{{ 0.8 + (0 if beside else row * rows) }}mm"}
        - {include: card-stats, top: 0, bottom: "{{ 0 if small else 0.6 }}mm"}

  card-rule: [{include: divider}]

  card-ground:
    - {shape: rectangle, style: solid}
    - {shape: rectangle, fill: black, opacity: 0.5}
    - {shape: rectangle, style: [solid, gilded], inset: "{{ edge - 1.4 }}mm", radius: 1.9mm, stroke_width: 0.45mm}
    - {shape: rectangle, if: role.pale, fill: black, opacity: 0.5, inset: "{{ edge - 1.1 }}mm", radius: 1.7mm}

  card-glow:
    - {shape: rectangle, fill: {centre: [0.5, 0.5], stops: [["#fffbee", 0], ["#f6e7bd", 0.45], ["{{ tone }}", 1]]}}

  card-icon:
    - {icon: "{{ role.icon }}", if: role.icon, icon_colour: {stops: ["{{ strong }}", "#17110c"]}, inset: 0.8mm}
    - {include: card-mark, if: not role.icon}

  stat-box:
    - {shape: rectangle, radius: 1.4mm, fill: plate, style: gilded}
    - {include: dark-tone, top: 0, height: 3.3mm}
    - {text: "{{ stat[0] | markup }}", style: [card-label, on-solid], top: 0.2mm, height: 2.9mm}
    - {text: "{{ stat[1] | markup }}", style: card-number, top: 3.2mm, bottom: 0}

# This draws the parts above. Anything that you add below lies on top of them.
elements:
  - include: measured-face

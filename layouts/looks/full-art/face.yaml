# The picture fills the card, and the words lie on it in white.
#
# `role` holds a card's cells by their roles, and `card.FIELD` any one of them. Elements are drawn
# from back to front. The measures, such as `edge` and `head`, come from parts/measures.yaml.
size: any
values: {rim: 4.2, gap: 0, keep_icon_colours: true}

# A thin dark line round the letters keeps them legible, so the fades can be light.
styles:
  edged: {outline: "{{ 'night' if role.covered else 'none' }}", outline_width: 0.55pt}
  card-name: {extends: [lettered, edged]}
  card-tags: {extends: [lettered, edged]}
  card-prompt: {extends: [lettered, edged]}
  card-small: {extends: [lettered, edged]}
  card-text:
    extends: [lettered, edged]
    line_height: 1.08
    sizes: ["{{ 11 * zoom }}pt", "{{ 10 * zoom }}pt", "{{ 9 * zoom }}pt", "{{ [8 * zoom, 7.2] | max }}pt",
            7pt, 6pt, 5pt, 4pt]
  card-story:
    sizes: ["{{ [8.5 * zoom, 7.2] | max }}pt", "{{ [8.5 * zoom, 7.2] | max }}pt", 7.2pt, 7.2pt, 7pt, 6pt, 5pt, 4pt]
  shaped-words: {valign: "{{ 'bottom' if role.covered else 'middle' }}"}

parts:
  card-face:
    - include: card-ground
    # The text takes only the height that it needs, at the foot. A long one shrinks before it grows.
    - with:
        beside: "{{ beside and not role.covered }}"
        text_left: "{{ text_left if beside else 0 }}"
        fit: "{{ (wide - text_left - 1) / zoom }}"
        needed: >-
          {{ zoom * (role.prompt | lines(fit / 3) * 8 + (22 if role.prompt | length in [1, 2] else 0)
                     + role.text | lines(fit / 1.65) * 4.3 + role.story | lines(fit / 1.2) * 3.4
                     + role.flags | join(' · ') | lines(fit / 1.8) * 5.4) + (4.4 if role.story else 0) + 1.6 }}
        high: >-
          {{ 0 if not lines else room if beside or not (share or role.art)
             else [needed, [room * 0.45, needed * 0.62 / (zoom * zoom), 16] | max, room] | min }}
      group:
        - {include: backdrop, if: role.covered, with: {under: "{{ edge + foot + high * 0.4 if lines else 0 }}"}}
        - {include: fades, if: role.covered}
        - inset: "{{ edge }}mm"
          group:
            - {include: card-art, if: share and not role.covered and not blank, left: 0,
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

  # A drawn scene has its figure at its foot, so it ends `under` above the card's, clear of the words.
  backdrop:
    - with: {lift: "{{ under if role.art is not string and 'file' not in role.art else 0 }}"}
      group:
        - {picture: "{{ role.art }}", style: card-picture, top: 0, bottom: "{{ lift }}mm"}
        - {shape: rectangle, if: lift, bottom: "{{ lift - 0.5 }}mm", height: 8mm,
           fill: {stops: [[night, 0, 0], [night, 0.9, 1], [night, 1, 1]]}}
        - {shape: rectangle, if: lift, bottom: 0, height: "{{ lift }}mm", fill: night}

  # So that white words can be read on any picture. Each is clear a few millimetres from its words.
  fades:
    - {shape: rectangle, if: head + bar, top: 0, height: "{{ edge + head + bar + 3 }}mm",
       fill: {stops: [[night, 0, 0.66], [night, 0.6, 0.45], [night, 1, 0]]}}
    - {include: foot-fade, if: lines or small, with: {deep: "{{ edge + foot + high + 5 }}"}}

  foot-fade:
    - {shape: rectangle, bottom: 0, height: "{{ deep }}mm",
       fill: {stops: [[night, 0, 0], [night, 0.28, 0.52], [night, 1, 0.72]]}}

  shaped-card:
    - include: card-ground
    - {include: backdrop, if: role.covered, with: {under: "{{ page.height * 0.3 }}"}}
    - {include: foot-fade, if: role.covered, with: {deep: "{{ page.height / 2 + (3 if role.text else -span * 0.08) }}"}}
    - include: shaped-column
      with: {pictured: "{{ role.pictured and not role.covered }}", lettering: card-ink, behind: "{{ role.covered }}"}

  stat-box:
    - {shape: rectangle, style: [solid, lined], radius: 2.2mm}
    - {text: "{{ stat[0] | markup }}", style: [card-label, on-solid], top: 0.5mm, height: 2.9mm}
    - {text: "{{ stat[1] | markup }}", style: [card-number, on-solid], top: 3.1mm, bottom: 0}

# This draws the parts above. Anything that you add below lies on top of them.
elements:
  - include: measured-face

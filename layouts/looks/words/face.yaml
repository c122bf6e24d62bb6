# Large words on the card's colour, and no picture unless it has one: for party games and flashcards.
#
# `role` holds a card's cells by their roles, and `card.FIELD` any one of them. Elements are drawn
# from back to front. The measures, such as `edge` and `head`, come from parts/measures.yaml.
size: any
values: {rim: 5.5, gap: 1, keep_icon_colours: true}

styles:
  card-sign: {icon_colour: "{{ strong if role.pale or theme == 'low-ink' else 'white' }}"}
  card-text: {extends: [lettered, on-solid], align: centre, balance: true}
  card-story: {colour: "{{ 'black' if role.pale or theme == 'low-ink' else 'white' }}"}
  card-prompt: {extends: [lettered, on-solid]}
  card-small: {colour: "{{ 'black' if role.pale or theme == 'low-ink' else 'white' }}"}

parts:
  card-face:
    - include: card-ground
    - inset: "{{ edge }}mm"
      with:
        # A number alone is repeated in the corner, for a fanned hand.
        corner: "{{ role.cost if role.cost is not none else role.prompt if role.prompt | length < 3 else '' }}"
        over: "{{ [8 * zoom if corner != '' else 0, bar] | max }}"
        shown: "{{ (page.height - 2 * edge - over - foot) * (0.25 if lines >= 6 else 0.33 if beside and lines else 0.45) if role.art or role.chosen_icon else 0 }}"
      group:
        - {text: "{{ corner | markup }}", style: [card-number, on-solid], align: start, left: 0, top: 0,
           width: 24%, height: "{{ 7 * zoom }}mm"}
        - {text: "{{ role.tags | join(' · ') | markup }}", style: [card-tags, on-solid], bold: true,
           align: "{{ 'end' if corner != '' else 'start' }}", left: "{{ '25%' if corner != '' else '0mm' }}",
           right: 0, top: 0, height: "{{ over }}mm"}
        - {include: card-art, if: shown, top: "{{ over + 0.5 }}mm", height: "{{ shown }}mm"}
        - top: "{{ over + shown + 1 }}mm"
          bottom: "{{ foot + 1 }}mm"
          valign: middle
          text:
            - {text: "{{ role.name }}", style: card-prompt,
               sizes: ["{{ 26 * zoom }}pt", "{{ 20 * zoom }}pt", "{{ 16 * zoom }}pt", "{{ 12 * zoom }}pt", 9pt, 7pt, 5.5pt, 4pt]}
            - {text: "{{ role.prompt | markup }}", style: card-prompt}
            - {include: card-rule, height: "{{ 6 if page.height >= 70 else 2 }}mm"}
            - {text: "{{ role.flags | join(' · ') | markup }}", style: card-text, bold: true}
            - {text: "{{ role.text | markup }}", style: card-text}
            - {text: "{{ role.story | markup }}", style: card-story}
        - include: card-stats

  shaped-card:
    - include: card-ground
    - include: shaped-column
      with:
        pictured: "{{ role.art or role.chosen_icon }}"
        lettering: "{{ 'black' if role.pale or theme == 'low-ink' else 'white' }}"

  card-ground:
    - {shape: rectangle, style: solid}

  card-rule:
    - {shape: rectangle, width: 20%, height: 0.5mm, radius: 0.25mm, opacity: 0.6,
       fill: "{{ 'black' if role.pale or theme == 'low-ink' else 'white' }}"}

  card-icon:
    - {icon: "{{ role.icon }}", style: card-sign}

  stat-box:
    - {shape: rectangle, fill: white, style: lined, stroke_width: 0.2mm, radius: 2.2mm}
    - {text: "{{ stat[0] | markup }}", style: card-label, top: 0.5mm, height: 2.9mm}
    - {text: "{{ stat[1] | markup }}", style: card-number, top: 3.1mm, bottom: 0}

# This draws the parts above. Anything that you add below lies on top of them.
elements:
  - include: measured-face

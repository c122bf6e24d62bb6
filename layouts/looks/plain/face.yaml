# White, with large type and little ink: for a prototype.
#
# `role` holds a card's cells by their roles, and `card.FIELD` any one of them. Elements are drawn
# from back to front. The measures, such as `edge` and `head`, come from parts/measures.yaml.
size: any
values: {rim: 4.8, gap: 1, keep_icon_colours: true}

parts:
  card-face:
    - {shape: rectangle, style: lined, stroke: "{{ tone }}", stroke_width: 0.7mm,
       inset: "{{ edge - 1.6 }}mm", radius: 2mm}
    - inset: "{{ edge }}mm"
      group:
        - if: badge
          box: [0, 0, "{{ badge }}mm", "{{ badge }}mm"]
          group:
            - {shape: ellipse, style: lined, stroke_width: 0.5mm}
            - {text: "{{ role.cost | markup }}", style: card-number, inset: 0.7mm}
        - {text: "{{ role.name }}", style: card-name, left: "{{ badge + 1.5 if badge else 0.5 }}mm",
           right: 0, top: 0, height: "{{ head }}mm"}
        - {text: "{{ role.tags | join(' · ') | markup }}", style: card-tags, colour: "{{ strong }}",
           left: 0.5mm, right: 0, top: "{{ head }}mm", height: "{{ bar }}mm"}
        - {shape: rectangle, if: head, style: sign, top: "{{ head + bar + 0.3 }}mm", height: 0.3mm}
        - top: "{{ head + bar + gap }}mm"
          height: "{{ room }}mm"
          group:
            - {include: card-art, if: share, box: [0, 0.5mm, "{{ art_width }}mm", "{{ art_height - 1 }}mm"]}
            - {include: card-body, if: lines, left: "{{ text_left + 0.5 }}mm", right: 0.5mm,
               top: "{{ text_top + 0.5 }}mm", bottom: 1mm}
        - include: card-stats

  stat-box:
    - {shape: rectangle, style: lined, radius: 1.2mm}
    - {text: "{{ stat[0] | markup }}", style: card-label, top: 0.5mm, height: 2.9mm}
    - {text: "{{ stat[1] | markup }}", style: card-number, top: 3.1mm, bottom: 0}

  # An icon as large as the picture's place would take much ink.
  card-icon:
    - {icon: "{{ role.icon }}", if: role.icon, style: card-sign,
       height: "{{ '100%' if page.shape != 'rectangle' else [art_height - 4, 30 * scale] | min ~ 'mm' }}"}
    - {include: card-mark, if: not role.icon}

# This draws the parts above. Anything that you add below lies on top of them.
elements:
  - include: measured-face

# The pieces that every look places.
parts:
  # The card's picture; else an icon that fits it; else a mark that means nothing.
  card-art:
    - {picture: "{{ role.art }}", if: role.art, style: card-picture}
    - {include: card-icon, if: not role.art and not blank, inset: 1.5mm}
    - {shape: rectangle, if: blank, fill: white}

  card-icon:
    - {icon: "{{ role.icon }}", if: role.icon, style: card-sign}
    - {include: card-mark, if: not role.icon}

  card-mark:
    - width: "{{ 15 * scale }}mm"
      height: "{{ 15 * scale }}mm"
      group:
        - path: M50 0 L100 50 L50 100 L0 50 Z M50 9 L9 50 L50 91 L91 50 Z M50 30 L70 50 L50 70 L30 50 Z
          style: sign
          opacity: 0.45

  # These paragraphs step down together until they fit. Empty ones are left out.
  card-body:
    - valign: middle
      text:
        - {text: "{{ role.prompt | markup }}", style: card-prompt}
        - {text: "{{ role.flags | join(' · ') | markup }}", style: card-text, bold: true}
        - {text: "{{ role.text | markup }}", style: card-text}
        - {include: card-rule, height: 3mm}
        - {text: "{{ role.story | markup }}", style: card-story}

  card-rule:
    - {shape: rectangle, width: 30%, height: 0.2mm, fill: card-soft-ink}

  # Draws the look's `stat-box` for each stat, with `stat` as its label and its value.
  card-stats:
    - repeat: "{{ role.stats }}"
      as: stat
      columns: "{{ across }}"
      gap: 1mm
      bottom: "{{ small }}mm"
      height: "{{ row * rows - 1 }}mm"
      width: "{{ [([box, 15 * scale] | max + 1) * across - 1, wide] | min }}mm"
      if: role.stats and not strip
      elements: [{include: stat-box}]
    - if: strip
      bottom: "{{ small }}mm"
      height: "{{ row - 1 }}mm"
      group:
        - {shape: rectangle, fill: card-paper, style: lined, stroke_width: 0.2mm, radius: 1.2mm}
        - {text: "{{ role.stat_line | markup }}", style: card-tags, bold: false, align: centre, balance: true,
           left: 0.5mm, right: 0.5mm}
    - {text: "{{ role.footer | join(' · ') | markup }}", style: card-small, if: small, bottom: 0,
       height: "{{ small }}mm", valign: bottom}

  # A flashcard's other side, on paper.
  card-answer:
    - {text: "{{ role.answer | markup }}", style: card-title, bold: false, inset: 2mm}

# Works out where everything goes on a card of any size, in millimetres, and then draws the look's
# part `card-face` or `card-back`. A look sets the values `rim` and `gap`.
parts:
  measured-face:
    - with: &scales
        scale: "{{ [[(page.width * page.height / 5645) ** 0.5, 0.5] | max, 2] | min | round(2) }}"
        # Type shrinks less than the card does.
        zoom: "{{ [scale ** 0.6, 0.8] | max | round(2) }}"
        edge: "{{ [rim * scale, 3.5] | max | round(1) }}"
        wide: "{{ page.width - 2 * edge }}"
        span: "{{ [page.width, page.height] | min }}"
        tone: "{{ role.tone }}"
        strong: "{{ 'card-ink' if role.pale else role.tone }}"
      group:
        - {include: shaped-card, if: page.shape != 'rectangle'}
        - if: page.shape == 'rectangle'
          include: card-face
          with:
            # The head holds the cost and the name, where a fanned hand shows them.
            head: >-
              {{ [9 * zoom, 2.9 * (role.name | lines((wide - 12) / 1.6)) + 1] | max | round(1)
                 if role.name or role.cost is not none or (blank and role.pictured) else 0 }}
            badge: "{{ 9 * zoom if role.cost is not none else 0 }}"
            bar: "{{ 1.8 + 2.9 * (role.tags | join(' · ') | lines((wide - 3) / 1.4)) if role.tags else 0 }}"
            small: "{{ 1.1 + 2.8 * (role.footer | join(' · ') | lines(wide / 1.4)) if role.footer else 0 }}"
            # Stats stand in rows of even length, in boxes as wide as their labels.
            box: >-
              {{ [role.stats | map('first') | map('length') | max * 1.5 + 2.2,
                  role.stats | map('last') | map('length') | max * 1.7 + 2, 8.5] | max if role.stats else 1 }}
            most: "{{ [((wide + 1) / (box + 1)) | int, 1] | max }}"
            stacked: "{{ (role.stats | length + most - 1) // most }}"
            across: "{{ (role.stats | length + stacked - 1) // stacked if stacked else 1 }}"
            # Where boxes would take too much of a small card, the stats share one strip.
            strip: "{{ page.height < 70 and stacked * 9 > 0.21 * page.height }}"
            rows: "{{ 1 if strip else stacked }}"
            row: >-
              {{ 2 + 2.8 * (role.stat_line | replace('**', '') | lines((wide - 1) / 1.4)) if strip
                 else (4.4 + 5.6 * zoom) | round(1) }}
            foot: "{{ small + row * rows }}"
            # The picture and the text share the rest: side by side on a card that lies down.
            room: "{{ page.height - 2 * edge - head - bar - foot - gap }}"
            beside: "{{ page.width > 1.15 * page.height }}"
            letters: "{{ (((0.6 if beside else 1) * wide - 4) / (1.75 * zoom)) | int }}"
            lines: >-
              {{ role.prompt | lines(letters / 1.5) * 1.5 + role.text | lines(letters)
                 + role.story | lines(letters) * 1.1 + (1 if role.flags else 0) }}
            spare: "{{ 1 - (lines * 4.3 * zoom + 4) / [room, 1] | max }}"
            # What the text leaves at 7 pt. An icon gives way before the type goes under that.
            least: >-
              {{ 1 - ((role.prompt ~ '\n' ~ role.text ~ '\n' ~ role.story) | trim | lines(letters * zoom * 1.25)
                      * 3 + (12 if role.story else 7)) / [room, 1] | max }}
            share: >-
              {{ 0 if not role.pictured else 1 if not lines
                 else (0.4 if spare > -0.5 or role.art else 0) if beside
                 else 0.6 if spare > 0.6 else 0.45 if spare > 0.38 and least > 0.4 else 0.3 if least > 0.28
                 else 0.2 if role.art else 0 }}
            art_width: "{{ share * wide if beside else wide }}"
            art_height: "{{ room if beside else (share * room) | round(1) }}"
            text_left: "{{ art_width + 1 if beside and share else 0 }}"
            text_top: "{{ 0 if beside else art_height }}"

  measured-back:
    - with: *scales
      group:
        - include: card-back

  # A round or hexagonal card has one column down its middle, under the cost.
  shaped-card:
    - {shape: rectangle, style: solid}
    - {shape: ellipse, fill: card-paper, style: lined, width: "{{ span * 0.9 }}mm", height: "{{ span * 0.9 }}mm"}
    - {include: shaped-column, with: {pictured: "{{ role.pictured }}", lettering: card-ink}}

  # It takes `pictured`, whether to draw the art, and `lettering`, the colour of the words.
  # With a picture `behind` it, the cost moves aside from the subject if the words leave room.
  shaped-column:
    - width: "{{ span }}mm"
      height: "{{ span }}mm"
      with:
        badge: "{{ [span * 0.15, 4.6] | max if role.cost is not none else 0 }}"
        words: "{{ (role.prompt ~ role.text ~ role.story) | length }}"
        aside: "{{ behind | default(false) and words + role.stat_line | length < span * span / 35 }}"
        over: "{{ [span * 0.06, 2.8] | max + (span * 0.11 if aside else 0) }}"
        shown: >-
          {{ 0 if not pictured else (45 if role.stats else 60) if not words
             else 34 if words + role.stat_line | length / 2 < span * span / 60 else 0 if not role.art
             else 34 if words < span * span / 40 else 18 }}
        steady: ["{{ [8.5 * zoom, 7] | max }}pt", "{{ [8.5 * zoom, 7] | max }}pt", 7pt, 7pt, 7pt, 6pt, 5pt, 4pt]
      group:
        - if: badge
          left: "{{ over if aside else (span - badge) / 2 }}mm"
          top: "{{ over }}mm"
          width: "{{ badge }}mm"
          height: "{{ badge }}mm"
          group:
            - {shape: ellipse, fill: card-paper, style: lined, stroke_width: 0.45mm}
            - {text: "{{ role.cost | markup }}", style: card-number, inset: "{{ badge * 0.1 }}mm"}
        - width: 62%
          top: "{{ [span * 0.18, over + badge + 0.5] | max }}mm"
          bottom: 18%
          group:
            - {include: card-art, if: shown, top: 0, height: "{{ shown }}%"}
            - top: "{{ shown }}%"
              bottom: 0
              style: shaped-words
              text:
                - {text: "{{ role.name }}", style: card-name, colour: "{{ lettering }}", align: centre}
                - {text: "{{ (role.tags + role.flags) | join(' · ') | markup }}", style: card-tags,
                   colour: "{{ lettering }}", sizes: "{{ steady }}", align: centre}
                - {text: "{{ role.prompt | markup }}", style: card-prompt, colour: "{{ lettering }}"}
                - {text: "{{ role.text | markup }}", style: card-text, colour: "{{ lettering }}", space_before: 2pt}
                - {text: "{{ role.story | markup }}", style: card-story, colour: "{{ lettering }}", space_before: 2pt}
                - {text: "{{ role.stat_line | markup }}", style: card-tags, colour: "{{ lettering }}", bold: false,
                   sizes: "{{ steady }}", align: centre, balance: true, space_before: 2pt}
                - {text: "{{ role.footer | join(' · ') | markup }}", style: card-small, colour: "{{ lettering }}",
                   sizes: "{{ steady }}"}

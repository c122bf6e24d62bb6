# The pieces that faces are built from. A face places one with `include`, and hands it the values
# that it needs with `with`. All of them see the face's `tone`.
parts:
  frame:
    - {shape: rectangle, style: toned}
    - {shape: rectangle, fill: black, opacity: 0.5}
    - {shape: rectangle, style: [toned, edged], inset: 3mm, radius: 1.9mm, stroke_width: 0.45mm}

  # Takes `words`, and `cost`: none, or what to print on a coin.
  name:
    - {shape: rectangle, radius: 0.8mm, fill: plate, stroke: bronze, stroke_width: 0.25mm}
    - text: "{{ words }}"
      style: title
      size: "{{ '11.5pt' if words | length <= 22 else '9pt' }}"
      min_size: 5pt
      align: "{{ 'centre' if cost is none else 'left' }}"
      left: 1.7mm
      right: "{{ '1.7mm' if cost is none else '9mm' }}"
      top: 0.3mm
      bottom: 0.3mm
    - if: cost is not none
      right: -1mm
      width: 9.2mm
      height: 9.2mm
      group:
        - {shape: ellipse, fill: coin, stroke: bronze, stroke_width: 0.35mm}
        - {shape: ellipse, inset: 0.8mm, stroke: bronze, stroke_width: 0.15mm}
        - {text: "{{ cost | markup }}", style: number, size: 15pt, min_size: 5pt, inset: 1.1mm}

  # Takes `art`. A card without any gets a drawn landscape.
  picture:
    - {picture: "{{ art }}", style: artwork}
    - {shape: rectangle, style: edged}

  # Takes `words`.
  bar:
    - {shape: rectangle, style: [toned, edged], left: -0.2mm, right: -0.2mm, radius: 0.9mm}
    - {include: shade, left: -0.2mm, right: -0.2mm}
    - {shape: rectangle, if: blank and not words, inset: 0.6mm, fill: white}
    - {text: "{{ words | markup }}", style: bar-text, left: 1.7mm, right: 1.7mm}

  shade:
    - {shape: rectangle, inset: 0.15mm, radius: 0.8mm, fill: black,
       opacity: "{{ 0.62 if pale | default(false) else 0.28 }}"}

  page:
    - {shape: rectangle, fill: parchment, stroke: bronze, stroke_width: 0.25mm}

  # Takes `scores`, a list of [label, value], and `across`, the most in a row.
  scores:
    - repeat: "{{ scores }}"
      as: score
      columns: "{{ across }}"
      gap: 0.8mm
      elements:
        - {shape: rectangle, radius: 1.6mm, fill: plate, style: edged}
        - {shape: rectangle, top: 0, height: 3mm, radius: 1.3mm, style: [toned, edged]}
        - {include: shade, top: 0, height: 3mm}
        - {text: "{{ score[0] | markup }}", style: label, size: 5.6pt, min_size: 4pt, bold: true, caps: all,
           align: centre, colour: lettering, top: 0.2mm, height: 2.6mm, left: 0.5mm, right: 0.5mm}
        - {text: "{{ score[1] | markup }}", style: number, size: 13pt, min_size: 5pt,
           top: 3mm, bottom: 0.1mm, left: 0.6mm, right: 0.6mm}

  # Takes `notes`, a list. The empty ones are left out.
  footer:
    - {text: "{{ notes | reject('none') | reject('eq', '') | join(' · ') | markup }}",
       style: small-print,
       colour: lettering, align: centre}

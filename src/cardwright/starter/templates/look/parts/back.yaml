# A back takes `tone`, `emblem` (an icon) and `words`. Its border is wide and plain, so that a
# printer's drift between the two sides does not show.
colours:
  glint: "#f3dc96"

parts:
  back-ground:
    - {shape: rectangle, style: toned}
    - {shape: rectangle, fill: black, opacity: 0.62}
    - {shape: rectangle, style: toned, inset: 4.5mm, radius: 2mm, opacity: 0.45}
    - {shape: ellipse, style: toned, width: 48mm, height: 48mm, opacity: 0.45}

  back:
    - include: back-ground
    - {shape: rectangle, inset: 4.5mm, radius: 2mm, stroke: gilt, stroke_width: 0.55mm}
    - {shape: rectangle, inset: 5.7mm, radius: 1mm, stroke: gilt, stroke_width: 0.15mm}
    - {text: "{{ game.title }}", style: title, size: 17pt, min_size: 6pt, colour: glint,
       align: centre, balance: true, left: 8mm, right: 8mm, top: 7mm, height: 14mm}
    - width: 42mm
      height: 42mm
      group:
        - {path: M50 0 L60 40 L100 50 L60 60 L50 100 L40 60 L0 50 L40 40 Z, fill: gilt}
        - {path: M50 0 L64 36 L100 50 L64 64 L50 100 L36 64 L0 50 L36 36 Z, fill: gilt,
           inset: 2mm, rotate: 45}
        - {shape: ellipse, style: [toned, edged], inset: 7mm, stroke_width: 0.9mm}
        - {shape: ellipse, inset: 8.5mm, stroke: glint, stroke_width: 0.35mm, dash: [0.01mm, 1mm]}
        - {icon: "{{ emblem }}", inset: 12mm, fill: glint}
    - {text: "{{ words }}", style: title, size: 12pt, min_size: 6pt, colour: glint, align: centre,
       left: 8mm, right: 8mm, bottom: 12mm, height: 8mm}
    - {include: divider, bottom: 9.5mm, height: 2mm, width: 40mm}

# The same either way up, so that a card cannot be marked by turning it.
size: poker
parts:
  half:
    - {text: "{{ game.title }}", font: Cinzel, bold: true, size: 17pt, min_size: 7pt, colour: ornament,
       align: centre, valign: middle, box: [9mm, 11mm, 100% - 18mm, 10mm]}
    - {icon: anchor, fill: ornament, top: 22mm, width: 8mm, height: 8mm}

elements:
  - {shape: rectangle, fill: paper}
  - {shape: rectangle, inset: 4mm, radius: 2.5mm, fill: ground}
  - {shape: rectangle, inset: 6mm, radius: 1.5mm, stroke: ornament, stroke_width: 0.4mm}
  - {shape: rectangle, inset: 7mm, radius: 1mm, stroke: ornament, stroke_width: 0.15mm}
  # The load line, as it is painted on a hull.
  - {shape: ellipse, width: 21mm, height: 21mm, stroke: ornament, stroke_width: 2mm}
  - {shape: rectangle, width: 35mm, height: 2mm, fill: ornament}
  - {include: half}
  - {include: half, rotate: 180}

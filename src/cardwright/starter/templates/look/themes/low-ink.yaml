# What `--theme low-ink` changes: white paper, coloured lines and pale pictures.
colours:
  coin: white
  lettering: black
  glint: "#4a4036"

styles:
  toned: {fill: white}
  edged: {stroke: "{{ tone }}", stroke_width: 0.2mm}
  artwork: {wash: 0.8}

parts:
  frame:
    - {shape: rectangle, inset: 3mm, radius: 1.9mm, stroke: "{{ tone }}", stroke_width: 0.35mm}
  shade: []
  back-ground: []

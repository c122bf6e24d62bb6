# What the low-ink theme changes in every look: white paper, coloured lines and pale pictures.
colours:
  card-paper: white
  card-ink: black
  card-soft-ink: "#333333"

styles:
  solid: {fill: white}
  on-solid: {colour: black}
  sign: {fill: "{{ strong }}"}
  lined: {stroke: "{{ strong }}", stroke_width: 0.25mm}
  card-picture: {wash: 0.8}
  card-small: {colour: card-soft-ink}

parts:
  card-ground:
    - {shape: rectangle, if: page.shape == 'rectangle', style: lined, inset: "{{ edge - 1.2 }}mm", radius: 1.5mm}
    - {shape: ellipse, if: page.shape != 'rectangle', style: lined, width: "{{ span * 0.9 }}mm",
       height: "{{ span * 0.9 }}mm"}
  card-glow: []
  card-icon:
    - {icon: "{{ role.icon }}", if: role.icon, icon_colour: "#b9bcc2"}
    - {include: card-mark, if: not role.icon}

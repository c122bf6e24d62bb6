colours:
  # Brighter tones, as they stand on a dark ground.
  blue: "#35a7ff"
  red: "#ff5a5f"
  green: "#45dd7f"
  purple: "#b184ff"
  orange: "#ff9a3c"
  teal: "#2ee0d0"
  pink: "#ff6fc0"
  brown: "#d0a070"
  yellow: "#ffd84a"
  grey: "#9fb0c4"
  charcoal: "#7f8aa0"
  pearl: "#e8ecf4"
  hull: "#0a0f18"
  card-paper: "#141d2b"
  card-ink: "#eef4fb"
  card-soft-ink: "#aebccd"

styles:
  lettered: {font: Exo 2}
  card-name: {caps: all, letter_spacing: 0.2pt,
              sizes: ["{{ 12 * zoom }}pt", "{{ 10 * zoom }}pt", 8pt, 7pt, 5.5pt, 4pt]}
  card-title: {caps: all, letter_spacing: 1pt}
  lined: {stroke: "{{ tone }}", stroke_width: 0.3mm}
  sign: {fill: card-ink}
  card-sign: {icon_colour: card-ink}
  accent: {fill: "{{ tone }}"}

parts:
  # A panel with two corners cut off. It takes its size in millimetres, `w` and `h`.
  panel:
    - path: "M{{ 240 / w }} 0 H100 V{{ 100 - 240 / h }} L{{ 100 - 240 / w }} 100 H0 V{{ 240 / h }} Z"
      style: lined
      fill: "{{ 'none' if open | default(false) else 'card-paper' }}"

colours: {gold-coin: white}
styles:
  gilded: {stroke: "{{ strong }}", stroke_width: 0.2mm}
  bright: {fill: "{{ strong }}"}
parts:
  dark-tone: [{shape: rectangle, style: gilded, fill: white, radius: 0.9mm}]

styles:
  lined: {stroke: "{{ tone }}"}
  sign: {fill: "#333333"}
parts:
  card-ground: []

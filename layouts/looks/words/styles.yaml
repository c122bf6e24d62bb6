# This look has the colours and styles that all looks share. Change any of them here, such as:
colours:
  card-ink: "#16181d"
styles:
  lettered: {font: Rubik}

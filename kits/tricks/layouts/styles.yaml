colours:
  black-suit: "#16202c"
  red-suit: "#b81f2b"
  river: "#14405c"
  brass: "#b98a38"
  timber: "#7a4f1d"
  paper: white
  panel: "#f5ecd6"
  ground: "#14405c"
  ornament: "#e6c77c"

tokens:
  cargo: {icon: wooden-crate, fill: timber}
  penalty: {icon: death-skull, fill: black-suit}

rulebook: {accent: "#14405c"}
credits:
  - The icons are from game-icons.net, under CC BY 3.0.

colours: {panel: white, ground: white, ornament: "#14405c"}

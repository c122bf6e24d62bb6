parts:
  fades: []

- type: plot
  name: Keep the Lamps Lit
  number: 54
  requires: {warriors: 3, corruption: {max: 2}}
  abilities:
    - {when: captures, do: [{draw: 1, roll: 4}]}
  art: {figure: old-lantern, pose: relic, finish: bronze, glow: "#ffe07a", backdrop: road, palette: moonlit, weather: sparkles}
  story: >-
    Hold the thrones for those who left them. Sit on nothing.

- type: plot
  name: The Long Usurpation
  number: 55
  requires: {warriors: 3, corruption: {min: 4}}
  abilities:
    - {when: kills, do: [{corruption: 1}, {recall: 1}]}
  art: {figure: crowned-skull, pose: relic, finish: bone, trim: gold, glow: "#ff6f61", backdrop: hall, palette: nightmare, weather: shafts}
  story: >-
    An empty chair is a kind of invitation.

- type: plot
  name: Keep the Lamps Lit
  number: 54
  requires: {warriors: 3, corruption: {max: 2}}
  abilities:
    - When you capture a Battlefield, roll a die. On 6 or more, draw a card.
  art: {figure: old-lantern, pose: relic, finish: bronze, glow: "#ffe07a", backdrop: road, palette: moonlit, weather: sparkles}
  story: >-
    Hold the thrones for those who left them. Sit on nothing.

- type: plot
  name: The Long Usurpation
  number: 55
  requires: {warriors: 3, corruption: {min: 4}}
  abilities:
    - When one of your characters kills with an attack, it gains 1 corruption. Roll a die. On 5 or more, take the top card of your Portal pile into your hand.
  art: {figure: crowned-skull, pose: relic, finish: bone, trim: gold, glow: "#ff6f61", backdrop: hall, palette: nightmare, weather: shafts}
  story: >-
    An empty chair is a kind of invitation.

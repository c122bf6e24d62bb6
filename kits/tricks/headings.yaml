# How this kit is fitted to a designer's own sheet. This file is not copied into a project.
columns:
  suit: {needed: true, also: [Colour, Color, Family, Element, Faction]}
  rank: {needed: true, also: [Value, Strength, Power, Number, Index]}
  cargo:
    also: [Points, Score, VP, Victory points]
    so: so each trick scores a point
    without: {scoring: tricks}
  penalty:
    also: [Penalties, Penalty points]
    so: which only `scoring` by penalties needs

# How this kit is fitted to a designer's own sheet. This file is not copied into a project.
columns:
  cost: {needed: true, also: [Mana cost, Mana, Energy cost, Energy, Price, CMC, Mana value]}
  attack: {needed: true, also: [Power, ATK, Att, Strength, Might, Damage, DMG, Pow, Str]}
  health:
    needed: true
    also: [Toughness, HP, Hit points, Life, Defence, Defense, DEF, Endurance, Tough, Stamina]
  text:
    also: [Abilities, Ability, Effect]
    says: [draw, damage, gain, destroy, discard, turn, enemy, opponent, target, life]
    so: so no card has an ability
types:
  creature: [unit, monster, character, ally, follower, beast, hero, troop, token]
  spell: [instant, action, event, magic, trick, tactic]

# The back of any card that has no file in backs/. `role.back` is the word in a Back column, and
# `role.answer` what a flashcard says on this side.
size: poker
with: {tone: "{{ role.tone }}"}
elements:
  - {include: back, if: not role.answer, with: {emblem: polar-star, words: "{{ role.back }}"}}
  - if: role.answer
    group:
      - include: back-ground
      - {include: page, inset: 5.5mm}
      - {text: "{{ role.answer | markup }}", style: rules, size: 17pt, min_size: 4pt, inset: 8.5mm,
         align: centre, valign: middle, balance: true}

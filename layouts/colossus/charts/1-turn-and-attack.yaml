title: Turn and Attack Chart
size: 210 x 279.4 mm
safe: 12mm
with:
  start:
    - [1, "**Complete Declaration,** if you wish. Reveal {{ options.complete }} face-down Locus cards. All Gems: you win. If not, your opponent picks {{ options.forfeit }} of them to discard."]
    - [2, "**Recovery.** Move the Locus Counter back to the left end, and turn your Followers ON."]
    - [3, "**Draw** a card.{% if options.first_draw != 1 %} On the game's first turn, draw {{ options.first_draw }} instead.{% endif %}"]
  main:
    - [A, "**Set a Gem** on your Colossus. *Once.*"]
    - [B, "**Set any card** face down at the right end of your Locus. *Once.*"]
    - [C, "**Use a Colossus ability.** *Once.*"]
    - [D, "**Play an Action.** Meet its Gem Level and pay its Locus Cost. *X-Play follows.*"]
    - [E, "**Play a Follower,** in the same way."]
    - [F, "**Use a Follower's ability.** *X-Play follows.*"]
    - [G, "**Attack** with one Follower."]
    - [H, "**End** the Main Phase. *X-Play follows.*"]
  attack:
    - [1, "**Choose** an ON Follower that has not arrived or attacked this turn, and a target. Turn it OFF."]
    - [2, "**X-Play,** starting with the defender."]
    - [3, "**Block.** The defender may turn one ON Follower OFF, to battle in the target's place."]
    - [4, "**X-Play,** starting with the attacker."]
    - [5, "**Strike,** unless the attacker, the blocker or the target has left the field."]

elements:
  - left: 13mm
    right: 13mm
    top: 13mm
    bottom: 13mm
    group:
      - {include: plate, top: 0, height: 15mm, with: {outline: "{{ strip }}", paint: banner, metal: silver}}
      - {text: "{{ game.title }} · Turn and Attack", style: heading, size: 22pt, top: 0, height: 15mm}
      - {text: "{{ game.credit }}", style: small-print, size: 7pt, colour: faded-ink, align: centre,
         bottom: 0, height: 4mm}

      - left: 0
        width: 50% - 3mm
        top: 18mm
        bottom: 6mm
        group:
          - {include: bar, top: 0, height: 7.5mm, with: {heading: Set-up}}
          - include: passage
            top: 9mm
            height: 21mm
            with:
              words: >-
                Place your Colossus, shuffle, and draw **{{ options.opening_hand }}**. The first player may put
                up to **{{ options.first_mulligan }}** cards under the Deck and draw as many; then the second
                player, up to **{{ options.second_mulligan }}**.{% if options.head_start %} The second then sets
                **{{ options.head_start }}** from the Deck face up in the Locus.{% endif %}
          - {include: bar, top: 33mm, height: 7.5mm, with: {heading: Start Phase}}
          - {include: flow, top: 42mm, height: 49mm, with: {steps: "{{ start }}"}}
          - {include: bar, top: 94mm, height: 7.5mm, with: {heading: "Main Phase, in any order"}}
          - {include: flow, top: 103mm, bottom: 33mm, with: {steps: "{{ main }}"}}
          - {include: bar, bottom: 22.5mm, height: 7.5mm, with: {heading: End Phase}}
          - include: passage
            bottom: 0
            height: 21mm
            with:
              words: >-
                **Clear** all Followers' changes and damage. **Discard** down to **{{ options.hand_limit }}**
                cards. Then resolve your End Phase abilities.

      - right: 0
        width: 50% - 3mm
        top: 18mm
        bottom: 6mm
        group:
          - {include: bar, top: 0, height: 7.5mm, with: {heading: An attack}}
          - {include: flow, top: 9mm, height: 63mm, with: {steps: "{{ attack }}"}}
          - {include: bar, top: 75mm, height: 7.5mm, with: {heading: The three targets}}
          - include: passage
            top: 84mm
            height: 48mm
            with:
              words: |
                {crushed-deck} **The Deck.** Reveal cards up to the attacker's Crush. Capture the first Gems, up to its Capture; the rest are discarded. An empty Deck loses at once.
                {locus} **A face-down Locus card.** It turns face up. It still gives a point, but cannot be declared.
                {plain-sword} **An OFF Follower.** Both deal their Attack at once. Damage that {{ options.lethal }} Defence destroys.
          - {include: bar, top: 135mm, height: 7.5mm, with: {heading: X-Play}}
          - include: passage
            top: 144mm
            bottom: 55mm
            with:
              words: |
                It follows a card played, a Follower's ability, an attack, the chance to block, and the end of the Main Phase.
                The other player goes first. In turn, **play a Snap Action, use a Follower's ability, or pass.**
                After two passes in a row everything resolves, **last first.** Triggered abilities come afterwards.
          - {include: bar, bottom: 44.5mm, height: 7.5mm, with: {heading: Keywords}}
          - repeat: "{{ keywords }}"
            bottom: 0
            height: 43mm
            columns: 1
            gap: 1.4mm
            elements:
              - {include: passage, with: {words: "**{{ item.name }}.** {{ item.meaning }}"}}

title: Turn Summary
size: 210 x 279.4 mm
safe: 12mm

elements:
  - style: sheet
    group:
      - {include: chart, with: {heading: Turn Summary}}
      - left: 0
        width: 50% - 2mm
        top: 23mm
        bottom: 8mm
        group:
          - include: passage
            top: 0
            height: 19%
            with:
              heading: Setting up
              words: |
                Put out your god and Powers, and take its starting {power}.{% if options.seat_power | sum %} Add {{ options.seat_power | join(' / ') }} by seat, from the first player on.{% endif %}
                Take a city from your deck, shuffle, and pay to play it. Draw **{{ options.opening_hand }}**{% if options.seat_cards | sum %}, plus {{ options.seat_cards | join(' / ') }} by seat{% endif %}.
                **You win** at once with **{{ options.goal }}** {influence} in play.
          - include: passage
            top: 19% + 3mm
            height: 14% - 3mm
            with:
              heading: 1 · Ready
              words: |
                Ready all your cards and gain **{{ options.power_per_turn }}** {power}. Then do whatever happens at the start of your turn.
          - include: passage
            top: 33% + 3mm
            height: 20% - 3mm
            with:
              heading: 2 · Upkeep
              words: |
                Pay the printed cost of each army and ship in the field, and any upkeep that a monster prints.
                An unpaid unit goes to a garrison, or is destroyed if it can reach none.
          - include: passage
            top: 53% + 3mm
            height: 12% - 3mm
            with:
              heading: 3 · Draw
              words: |
                Draw **{{ options.draw }}**. If your deck runs out, shuffle your discard pile into a new one.
          - include: passage
            top: 65% + 3mm
            with:
              heading: Paying
              words: |
                **Exploit a city** for all that its terrains yield, times its multiplier. Your pool lasts until the end of the turn.
                {provisions} provisions, {materials} materials and {money} money come from terrain, and {magic} magic from abilities.
                **Monsters** take {magic} in place of {power}, one for one.
                **Upkeep** is also due when a unit leaves its garrison, but never twice in a turn, nor in the turn that it was built.

      - right: 0
        width: 50% - 2mm
        top: 23mm
        bottom: 8mm
        group:
          - include: passage
            top: 0
            height: 65%
            with:
              heading: 4 · Build and move
              words: |
                *In any order:*
                **Cities.** Up to **{{ options.cities_per_turn }}** a turn.
                **Terrain.** Up to **{{ options.terrains_per_turn }}** a turn, under a city that has room and was not played this turn.
                **Units** start in a garrison, in their own region if they print one. Ships need a port.
                **Leaders** go on a city or an army that has none. **Heroes** do the same, or stand alone.
                **Special locations.** If one has a defence, exploit a ship in the field that carries an army or a hero with more {combat} than that.
                **Artifacts, events and Powers.** Each Power works once in a game.
                **Move** each ready unit once, between a garrison and your patrol zone.
                **Deploy** a ready unit: put it in the patrol zone, exploited, with a march token. Next turn it can attack in any region.
                **Board** a ready ship in the field, from the patrol zone or a port, or **land** from one.
                **Repair** 1 damage for each resource that you pay, of a kind in the unit's cost.
          - include: passage
            top: 65% + 3mm
            height: 16% - 3mm
            with:
              heading: 5 · Attack
              words: |
                Attack places and units in the field, one target at a time, as often as you wish. See the **Battle Chart**.
          - include: passage
            top: 81% + 3mm
            with:
              heading: 6 · Discard
              words: |
                Discard down to **{{ options.hand_limit }}**. Everyone loses unspent resources and discards played events.
                Take the march tokens off your ready units.

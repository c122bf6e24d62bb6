"""A player's counters, their turns, and the end of the game."""

from cardwright.script.chance import roll
from cardwright.script.declarations import phrase
from cardwright.script.generated_stubs import counter_names, counter_of, set_counter
from cardwright.script.journal import log
from cardwright.script.kinds import (
    Counter,
    Effect,
    Gains,
    Group,
    Number,
    PlayerEffect,
    Players,
    choose_players,
    members,
    receive,
)
from cardwright.script.phrases.references import drawn, scaled, unshielded
from cardwright.script.standard_actions import change_life, draw
from cardwright.script.table import Seat, Use
from cardwright.script.turns import lose, win


def add_to(player: Seat, counter: int, amount: int) -> None:
    """Life may fall below 0, and tells of its own changes. Other counters stop at 0."""
    name = counter_names()[counter]
    value = counter_of(player, counter) + amount
    if name == "life":
        set_counter(player, counter, value)
    elif amount:
        set_counter(player, counter, max(value, min(counter_of(player, counter), 0)))
        log(f"{player} has {_counted(counter_of(player, counter), name.replace('_', ' '))}.")


def _counted(count: int, name: str) -> str:
    """Only plain plurals lose their ending, since "1 bonu" is worse than "1 torches"."""
    if count != 1 or not name.endswith("s") or name[-2:] in ["ss", "us", "is"]:
        return f"{count} {name}"
    return f"1 {name}" if name[-3:] in ["ies", "hes", "ses", "xes", "oes"] else f"1 {name[:-1]}"


@phrase(
    Gains,
    "{amount:!article,!long} [extra|more] {counter:!card-names,counted}",
    "a (extra|other) [{amount:!long}] {counter}",
    "{counter} equal to {amount}",
    "{amount:!article,!long} {counter} more",
    flags="scales",
    example="Gain 2 life.",
)
def of_counter(use: Use, sign: int, counter: Counter, amount: int = 1) -> None:
    use.count = scaled(use, amount)
    add_to(use.actor, counter, sign * use.count)


@phrase(Gains, "a {counter:!card-name}", flags="scales", example="Gain a life.")
def one_counter(use: Use, sign: int, counter: Counter) -> None:
    of_counter(use, sign, counter)


@phrase(
    Gains,
    "+{amount:!long} [extra] {counter:counted}",
    "+{counter} equal to {amount}",
    flags="scales plus",
    example="Gain +2 life.",
)
def plus_counter(use: Use, sign: int, counter: Counter, amount: int) -> None:
    of_counter(use, sign, counter, amount)


@phrase(
    Gains,
    "+{amount:!long} (card~|draw)",
    "+ card equal to {amount}",
    flags="scales plus",
    example="+2 cards.",
)
def plus_cards(use: Use, amount: int) -> None:
    drawn(use, draw(use.actor, scaled(use, amount)))


@phrase(
    Gains,
    "{first:!gains} , (and|) {second}",
    flags="gains fallback",
    example="Gain 2 life and 1 mana.",
)
def two_gains(use: Use, sign: int, first: Gains, second: Gains) -> None:
    receive(first, use, sign)
    receive(second, use, sign)


@phrase(
    PlayerEffect,
    "(gain|get|add|receive|earn|score|take) {gains} [back]",
    "(gain|get|add|receive|take|have) {gains:!kept} ([to spend] [for|during] (this|that)"
    " turn [only]|until end of turn|to spend)",
    flags="names-count",
    example="Gain 2 life.",
)
def gain_counters(use: Use, gains: Gains) -> None:
    receive(gains, use, 1)


@phrase(
    Effect,
    "{gains:plus,!gains}",
    "[this [card]] give [you] {gains:gains}",
    "{gains:plus,!gains,!kept} this turn",
    example="+1 card.",
)
def plus_something(use: Use, gains: Gains) -> None:
    receive(gains, use, 1)


@phrase(
    PlayerEffect, "lose {gains:!plus}", flags="names-count", example="Each opponent loses 2 life."
)
def lose_counters(use: Use, gains: Gains) -> None:
    receive(gains, use, -1)


@phrase(PlayerEffect, "[get] -{amount} {counter}", flags="scales", example="-1 life.")
def minus_counter(use: Use, amount: int, counter: Counter) -> None:
    of_counter(use, -1, counter, amount)


@phrase(
    PlayerEffect,
    "(heal|restore|recover|regain) [for] {amount} (life|health|hp|damage|)",
    "(heal|restore|recover|regain) [life|health] equal to {amount}",
    "gain {amount} (health|hp)",
    "gain (health|hp) equal to {amount}",
    flags="scales",
    example="Heal 3 life.",
)
def heal_player(use: Use, amount: int) -> None:
    change_life(use.actor, scaled(use, amount))


@phrase(
    PlayerEffect,
    "lose {amount} (health|hp)",
    flags="scales",
    example="Each opponent loses 2 health.",
)
def lose_health(use: Use, amount: int) -> None:
    use.count = scaled(use, amount)
    change_life(use.actor, -use.count)


@phrase(
    Effect,
    "(steal|drain|take) {amount} {counter} from {players}",
    example="Steal 2 life from target opponent.",
)
def steal_counter(use: Use, amount: int, counter: Counter, players: Players) -> None:
    for player in unshielded(use, players):
        taken = max(min(amount, counter_of(player, counter)), 0)
        add_to(player, counter, -taken)
        add_to(use.actor, counter, taken)


@phrase(
    Effect,
    "give {players} {gains}",
    "give {gains} to {players}",
    flags="fallback",
    example="Give target player 2 life.",
)
def give_counters(use: Use, players: Players, gains: Gains) -> None:
    actor = use.actor
    for player in unshielded(use, players):
        use.actor = player
        receive(gains, use, 1)
    use.actor = actor


@phrase(
    Effect,
    "set {players:owner} {counter} [total] to {amount}",
    "{players:owner} {counter} [total] become {amount}",
    example="Set your life to 10.",
)
def set_to(use: Use, players: Players, counter: Counter, amount: int) -> None:
    for player in choose_players(players, use):
        add_to(player, counter, amount - counter_of(player, counter))


@phrase(Effect, "double your {counter} [total] [this turn]", example="Double your mana.")
def double_counter(use: Use, counter: Counter) -> None:
    add_to(use.you, counter, counter_of(use.you, counter))


@phrase(
    PlayerEffect,
    "take (a extra|a other) turn [after this [turn]]",
    needs="turns",
    example="Take an extra turn after this one.",
)
def extra_turn(use: Use) -> None:
    use.actor._extra_turns += 1


@phrase(
    PlayerEffect,
    "(skip|miss|lose) (their|your) next turn",
    needs="turns",
    example="Target opponent skips their next turn.",
)
def skip_turn(use: Use) -> None:
    use.actor._extra_turns -= 1


@phrase(PlayerEffect, "win the game", example="If you have 40 or more life, you win the game.")
def win_game(use: Use) -> None:
    win(use.actor, "ability")


@phrase(PlayerEffect, "lose the game", example="When this dies, you lose the game.")
def lose_game(use: Use) -> None:
    lose(use.actor, "ability")


@phrase(
    Effect,
    "roll (a|1|) (die|dice|d {sides}|{sides} sided die)",
    flags="names-roll names-count names-x",
    example="Roll a die. Gain that much life.",
)
def roll_die(use: Use, sides: Number = 6) -> None:
    use.count = use._x = roll(sides)
    log(f"The die shows {use.count}.")


@phrase(
    Effect, "(flip|toss) a coin", flags="names-roll", example="Flip a coin. If heads, draw a card."
)
def flip_coin(use: Use) -> None:
    use._x = roll(2)
    log("Heads." if use._x == 1 else "Tails.")


@phrase(
    Gains,
    "as many {counter} as {group:needs-card} cost",
    example="Trash a card from your hand. Gain as many coins as it costs.",
)
def as_it_costs(use: Use, sign: int, counter: Counter, group: Group) -> None:
    of_counter(use, sign, counter, sum([card.cost for card in members(group, use, [])]))


@phrase(
    PlayerEffect,
    "(increase|raise) (your|their) {counter} by {amount} [permanently|for the rest of the game]",
    "(your|their) {counter} (go up|increase|is increased) by {amount}",
    example="Increase your max mana by 1.",
)
def increase_counter(use: Use, counter: Counter, amount: int) -> None:
    add_to(use.actor, counter, amount)


@phrase(PlayerEffect, "lose all [of] [your|their] {counter:!kept}", example="Lose all your mana.")
def lose_all(use: Use, counter: Counter) -> None:
    add_to(use.actor, counter, -counter_of(use.actor, counter))

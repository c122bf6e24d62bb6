"""Which players a sentence is about."""

from cardwright.script.chance import pick
from cardwright.script.decisions import choose
from cardwright.script.declarations import phrase
from cardwright.script.kinds import Group, Players, Who, choose_players, members, players_of
from cardwright.script.piles import cards_in_play
from cardwright.script.table import Seat, Use, players
from cardwright.script.traits import holder_of


@phrase(Who, "(you|your)", flags="you", example="If you have no cards in hand, draw a card.")
def you(use: Use) -> list[Seat]:
    return [use.you]


@phrase(
    Who,
    "(your opponent|a opponent|any opponent)",
    "(the|your) enemy",
    flags="names-player opponent",
    example="If an opponent has no cards in hand, draw a card.",
)
def any_opponent(use: Use) -> list[Seat]:
    return use.you.rivals


@phrase(
    Who,
    "target opponent",
    needs="two_players",
    flags="names-player",
    example="Gain 1 life for each card in target opponent's hand.",
)
def the_opponent(use: Use) -> list[Seat]:
    return use.you.rivals


@phrase(
    Who,
    "(a|any|either) player",
    "(someone|anyone)",
    flags="names-player",
    example="When a player plays a spell, draw a card.",
)
def any_player(use: Use) -> list[Seat]:
    return [use.you] + use.you.rivals  # noqa: RUF005


@phrase(
    Who,
    "(each|all|each of|all of) [the] opponent",
    "(everyone|everybody) else",
    "[the] others",
    flags="each opponent",
    example="Each opponent discards a card.",
)
def each_opponent(use: Use) -> list[Seat]:
    return use.you.rivals


@phrase(
    Who,
    "(each|all|both) player [, including you ,]",
    "(everyone|everybody)",
    flags="each",
    example="Each player draws a card.",
)
def each_player(use: Use) -> list[Seat]:
    return any_player(use)


@phrase(
    Who,
    "(they|that player|that opponent|their|them)",
    flags="needs-player",
    example="When an opponent plays a spell, that player discards a card.",
)
def that_player(use: Use) -> list[Seat]:
    return use.you.rivals[:1] if use.that_player is None else [use.that_player]


@phrase(
    Who,
    "(its|their) controller",
    flags="needs-card names-player",
    example="Destroy target creature. Its controller draws a card.",
)
def its_controller(use: Use) -> list[Seat]:
    return [player for player in players if any(holder_of(card) is player for card in use._it)]


@phrase(
    Who,
    "the (controller|owner) of {group}",
    "{group:single} (controller|owner)",
    flags="names-player",
    example="When a creature dies, the controller of that creature draws a card.",
)
def controller_of(use: Use, group: Group) -> list[Seat]:
    cards = members(group, use, cards_in_play())
    return [player for player in players if any(holder_of(card) is player for card in cards)]


@phrase(
    Who,
    "the (player (to|on) your left|next player)",
    flags="names-player",
    example="The player to your left discards a card.",
)
def next_player(use: Use) -> list[Seat]:
    return use.you.rivals[:1]


@phrase(
    Who,
    "the (player (to|on) your right|previous player)",
    flags="names-player",
    example="The player to your right discards a card.",
)
def previous_player(use: Use) -> list[Seat]:
    return use.you.rivals[-1:]


@phrase(
    Players,
    "{who:!lone-opponent}",
    flags="plain fallback",
    example="Each opponent discards a card.",
)
def these_players(use: Use, who: Who) -> list[Seat]:
    return players_of(who, use)


@phrase(
    Players,
    "(target|a|one|a target|chosen) opponent [of your choice]",
    "target enemy",
    flags="names-player chooses",
    example="Target opponent discards a card.",
)
def target_opponent(use: Use) -> list[Seat]:
    rivals = use.you.rivals
    return [choose(use.you, "target", rivals)] if len(rivals) > 1 else rivals


@phrase(
    Players,
    "(target|a|any|a target|any target) player [of your choice]",
    flags="names-player chooses",
    example="Target player draws 2 cards.",
)
def target_player(use: Use) -> list[Seat]:
    return [choose(use.you, "target", any_player(use))]


@phrase(
    Players, "a random opponent", flags="names-player", example="A random opponent discards a card."
)
def random_opponent(use: Use) -> list[Seat]:
    return [pick(use.you.rivals)] if use.you.rivals else []


@phrase(
    Players,
    "you and {others:!you} (each|both|)",
    flags="each",
    example="You and target opponent each draw a card.",
)
def you_and(use: Use, others: Players) -> list[Seat]:
    return [use.you] + [other for other in choose_players(others, use) if other is not use.you]


@phrase(
    Players, "{who:lone-opponent}", flags="names-player", example="Your opponent discards a card."
)
def your_opponent(use: Use, who: Who) -> list[Seat]:
    return target_opponent(use)


@phrase(
    Who,
    "(its|their) owner",
    flags="needs-card names-player",
    example="Destroy target creature. Its owner draws a card.",
)
def its_owner(use: Use) -> list[Seat]:
    owners = [card._owner or card._holder for card in use._it]
    return [player for player in players if player in owners]

"""What a game may tell the search bot, so that its iterations go further."""

from random import Random

from cardwright.engine.state import Action, State

# One choice, with the further steps that spell it out: card, then place, then stake.
Line = tuple[Action, ...]


class Guide:
    """As it stands it suits any game. The states that it is shown are guesses, never the truth."""

    def lines(self, state: State, stream: Random) -> list[Line]:
        """The choices worth trying, the most promising first. With none, there is no search."""
        distinct = {state.words(action): action for action in state.actions()}
        lines: list[Line] = [(action,) for action in distinct.values()]
        stream.shuffle(lines)
        return lines

    def chances(self, state: State) -> list[float] | None:
        """Each seat's chance to win, as a turn begins. None has the game played on."""
        return None

    def starts_rolls(self, action: Action) -> bool:
        """Whether its dice should fall alike in every line that is tried, as for one battle."""
        return False

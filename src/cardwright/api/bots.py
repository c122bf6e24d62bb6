"""What a run's bots need before they can play. Only a script's need anything."""

from dataclasses import replace
from typing import TYPE_CHECKING

from cardwright.api.hall import Hall, Progress
from cardwright.api.seating import Sitting
from cardwright.playtest import kept_bot
from cardwright.playtest.bots import HEURISTIC, all_random, need_training

if TYPE_CHECKING:
    from cardwright.api.training import Trainer


def with_bots(
    sitting: Sitting, hall: Hall, training: Progress | None, *, always: bool = False
) -> tuple[Sitting, "Trainer | None"]:
    """With the weights that its bots play by. With `always`, a script's own bots get them too."""
    if not sitting.game.script or all_random(sitting.bots):
        return sitting, None
    if not always and not need_training(sitting.rules, sitting.bots):
        return replace(sitting, weights=b""), None
    from cardwright.api.training import Trainer

    trainer = Trainer(sitting.game, {sitting.players: sitting.decks}, hall.jobs, training)
    warnings = (*sitting.warnings, *trainer.warnings)
    return replace(sitting, weights=trainer.learned.weights, warnings=warnings), trainer


def wants_ladder(sitting: Sitting) -> bool:
    """A game with a bot of its own is not kept waiting for a training that it has no use for."""
    has_own_bot = sitting.rules.bot_names()[HEURISTIC] == HEURISTIC
    return not has_own_bot or (sitting.game.folder / kept_bot.FILE).exists()

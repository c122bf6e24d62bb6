"""The bots of a scripted game, by name. They all run inside the module."""

from functools import cache

from cardwright.engine.rules import Bot
from cardwright.engine.state import Action, View
from cardwright.script.bots.host import FIRST_OWN, LEARNED, RANDOM
from cardwright.script.chance import FIRST_WHIMS, STREAMS
from cardwright.script.primitives import random_below
from cardwright.script_loader.outline import Outline
from cardwright.script_loader.state import ScriptView, seed_halves

PLAYOUTS = 48


class Bots:
    """`guide` is the place of the script's main bot among its own, or -1."""

    def __init__(self, outline: Outline) -> None:
        main, strategies = outline.marked("bot")[:1], outline.marked("strategy")
        self.guide = 0 if main else -1
        self.by_name = {"random": RANDOM, "learned": LEARNED, "search": -PLAYOUTS}
        self.by_name["heuristic"] = FIRST_OWN if main else LEARNED
        for code, name in enumerate(strategies, FIRST_OWN + len(main)):
            self.by_name[name.replace("_", "-")] = code
        self.codes = cache(self._codes)

    def _codes(self, names: tuple[str, ...]) -> list[int]:
        budgets = (name.partition(":") for name in names)
        return [-int(budget) if budget else self.by_name[name] for name, _, budget in budgets]

    def seated(self, name: str, seed: int, seat: int) -> Bot:
        high, low = seed_halves(seed)
        stream = high, low * STREAMS + FIRST_WHIMS + seat + 1
        return _ModuleBot(self.codes((name,))[0], self.guide, *stream)


class _ModuleBot(Bot):
    def __init__(self, code: int, guide: int, high: int, low: int) -> None:
        self.code, self.guide, self.stream, self.count = code, guide, (high, low), 0

    def choose(self, view: View, actions: list[Action]) -> Action:
        self.count += 1
        if self.code == RANDOM:
            return actions[random_below(*self.stream, self.count - 1, len(actions))]
        assert isinstance(view, ScriptView)
        place: int = view.state.call("choice", self.code, self.guide, *self.stream, self.count - 1)
        return actions[place]

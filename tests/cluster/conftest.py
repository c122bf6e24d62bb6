from script_kit import scripted  # noqa: F401
from toy_game.harness import toy  # noqa: F401

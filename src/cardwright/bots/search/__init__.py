"""The search bot: information-set Monte Carlo tree search, for any game."""

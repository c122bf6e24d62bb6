"""Batches of bot games, their statistics, rule checks and replays. `lab` builds on these."""

"""The table in the browser: one page that runs a game's module, for people and for replays."""

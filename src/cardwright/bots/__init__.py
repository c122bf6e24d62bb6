"""The bots as Python sees them: their names, their training, and the search for a plug-in."""

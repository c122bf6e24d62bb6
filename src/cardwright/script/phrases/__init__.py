"""The standard phrases. Each is offered to a game whose script has all that it touches."""

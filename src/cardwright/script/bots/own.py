"""The bots that a script defines."""


def own_choice(which: int, high: int, low: int) -> int:
    """The place of the action that it takes. Its chance comes from the stream of those numbers."""
    return 0

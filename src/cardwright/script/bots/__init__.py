"""The bots that any script gets. They are compiled only for games that need them."""

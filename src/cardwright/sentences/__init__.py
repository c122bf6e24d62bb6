"""Read a card's sentences by a game's phrases, and word them again. It runs none of them."""

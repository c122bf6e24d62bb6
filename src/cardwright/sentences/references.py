"""Words such as "it" and "that many" need something before them to refer to."""

from cardwright.sentences.grammar import Tree

_WORDS = {
    "card": "“it” or “that card”",
    "other": "“the attacker”",
    "player": "“that player” or “they”",
    "count": "“that many”",
    "shown": "“them” or “the rest”",
    "deed": "“if you do”",
    "roll": "a roll's result",
    "x": "X",
}


def dangling(tree: Tree, stays_in_play: bool) -> str:
    """Why a reference has nothing to refer to, or "". On a card in play, "it" may be that card."""
    missing = _walk(tree, {"card"} if stays_in_play else set())
    if missing:
        return f"Nothing before {_WORDS[missing]} says what it refers to."
    last = [part for part in tree.walk() if part.kind in ("Effect", "PlayerEffect")][-1:]
    if last and "names-only" in last[0].flags:
        return "It chooses something, and does nothing with it."
    return ""


def refers_back(tree: Tree) -> bool:
    """Whether it leans on the sentence before it."""
    return bool(_walk(tree, set()))


def _walk(tree: Tree, named: set[str]) -> str:
    if tree.phrase is None:
        return ""
    flags, said = tree.phrase.flags, tree.said
    if wanted := [name for name in _WORDS if f"needs-{name}" in flags and name not in named]:
        return wanted[0]
    if "where" in flags:
        named.add("x")
    before = set(named)
    for _, part in reversed(said) if "reversed" in flags else said:
        if missing := _walk(part, named):
            return missing
    # After "each opponent discards", nothing says which of them "they" would be.
    if tree.kind == "Effect" and any("each" in part.flags for _, part in said):
        named -= {"player", "shown"} - before
    named |= {name for name in _WORDS if f"names-{name}" in flags}
    if "each" in flags:
        named.add("player")
    if tree.kind in ("Effect", "PlayerEffect", "Cost"):
        named.add("deed")
    if "names-card" in flags:
        named.add("count")
    return ""

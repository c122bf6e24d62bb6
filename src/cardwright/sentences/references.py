"""Words such as "it" and "that many" need something before them to refer to."""

from cardwright.sentences.grammar import Tree

_WORDS = {
    "card": "“it” or “that card”",
    "either": "“them”",
    "one": "“it”",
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
    missing = _walk(tree, {"card", "one"} if stays_in_play else set())
    if missing == "pile":
        return "It does not say where the card comes from. Write “gain”, or “from your hand”."
    if missing:
        return f"Nothing before {_WORDS[missing]} says what it refers to."
    for part in tree.walk():
        rest = part.part("rest") if part.kind == "Effects" else None
        if rest and any(_replaces_another(each) for each in rest.walk()):
            return "It does not say which of the effects before it “instead” replaces."
        if _changes_for_ever(part):
            return "It does not say how long it lasts. Write “At the start of your next turn”."
        if part.kind == "Group" and part.flags >= {"many", "other", "only-one"}:
            return "There is only one such card at a time, so there are never any others."
        aimed = part.part("cards") or part.part("targets") if part.kind == "Effect" else None
        if (
            aimed
            and "passing" in aimed.flags
            and aimed.flags.isdisjoint(("placed", "non", "long", "if", "either"))
        ):
            return "It is aimed at a type of card that is never in play."
    last = [part for part in tree.walk() if part.kind in ("Effect", "PlayerEffect")][-1:]
    if last and "names-only" in last[0].flags:
        return "It chooses something, and does nothing with it."
    return ""


def _changes_for_ever(tree: Tree) -> bool:
    """Nobody means "gets +2 attack next turn" to last beyond that turn."""
    timing, clause = tree.part("timing"), tree.part("clause")
    if not (timing and clause and "all-turn" in timing.flags):
        return False
    kinds = {part.kind for part in clause.walk()}
    return bool(kinds & {"Boost", "Predicate"}) and not kinds & {"Duration", "Token"}


def _replaces_another(tree: Tree) -> bool:
    """Whether "instead" puts one kind of effect in the place of another."""
    usual, other = tree.part("usual"), tree.part("other")
    if not (usual and other and usual.kind == "Effect"):
        return False
    first, second = (
        next(
            part.phrase for part in each.walk() if part.phrase and "plain" not in part.phrase.flags
        )
        for each in (usual, other)
    )
    return first is not second


def refers_back(tree: Tree) -> bool:
    """Whether it leans on the sentence before it."""
    return bool(_walk(tree, set()))


def is_about_each(tree: Tree) -> bool:
    """As in "Each opponent discards a card. If it is a spell, ...", which is asked of each."""
    joined = (part for part in tree.walk() if part.phrase and "joins" in part.phrase.flags)
    return any(refers_back(rest) for part in joined if (rest := part.part("rest")))


def _walk(tree: Tree, named: set[str]) -> str:
    if tree.phrase is None:
        return ""
    flags, said = tree.phrase.flags, tree.said
    if wanted := [name for name in _WORDS if f"needs-{name}" in flags and name not in named]:
        return wanted[0]
    if "from-hand" in flags and "named" in tree.flags and "shown" not in named:
        return "pile"
    if "where" in flags:
        named.add("x")
    before = set(named)
    for _, part in reversed(said) if "reversed" in flags else said:
        # It is counted for each player in turn.
        scope = named | {"player"} if "lazy" in flags and "each" in tree.flags else named
        if missing := _walk(part, scope if part.kind == "Tally" else named):
            return missing
    # After "each opponent discards", nothing says which of them "they" would be.
    if tree.kind == "Effect" and any("each" in part.flags for _, part in said):
        named -= {"player", "shown"} - before
    named |= {name for name in _WORDS if f"names-{name}" in flags}
    who = tree.part("player") if tree.kind == "Moment" else None
    if "each" in flags or (who and "you" not in who.flags):
        named.add("player")
    if tree.kind in ("Effect", "PlayerEffect", "Cost"):
        named.add("deed")
    if "names-card" in flags and tree.kind != "Moment":
        named.add("count")
    if "names-card" in flags and "needs-card" not in tree.flags:
        named.add("one")
        named -= {"one"} if "many" in tree.flags else set()
    if named & {"card", "player"}:
        named.add("either")
    return ""

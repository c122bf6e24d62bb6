"""The price without which an effect does nothing, as in "Sacrifice a creature to draw a card"."""

from cardwright.sentences.chart import Chart, TooInvolved
from cardwright.sentences.grammar import Grammar, Tree
from cardwright.sentences.words import split
from cardwright.sentences.yaml_form import to_sentence

# The standard phrases that hold one other, and those that put several in a row.
_WRAPPERS = ("one_sentence", "one_effect", "you_may")
_ROWS = ("one_sentence", "one_effect", "sentences", "and_then", "two_deeds")


def prices_of(grammar: Grammar, tree: Tree) -> list[Tree]:
    """One tree of the kind Cost, or none."""
    whole = _first_within(tree, _WRAPPERS)
    if _name(whole) == "pay_to":
        return [whole.said[0][1]]
    # All that follows "Pay 2 life" depends on it.
    first = _first_within(tree, _ROWS)
    if any(_name(part) == "pay_now" for part in first.walk()):
        return _as_cost(grammar, first)
    if _name(whole) == "sentences" and _is_only_if_done(whole.said[1][1]):
        return _as_cost(grammar, _first_within(whole.said[0][1], _WRAPPERS))
    return []


def _name(tree: Tree) -> str:
    return tree.phrase.name if tree.phrase else ""


def _first_within(tree: Tree, names: tuple[str, ...]) -> Tree:
    while _name(tree) in names:
        tree = tree.said[0][1]
    return tree


def _is_only_if_done(tree: Tree) -> bool:
    clause = _first_within(tree, _WRAPPERS)
    if _name(clause) != "if_you_do" or clause.part("otherwise"):
        return False
    return _name(clause.said[0][1]) == "you_did"


def _as_cost(grammar: Grammar, effect: Tree) -> list[Tree]:
    """The same words, read as a price."""
    words = grammar.synonyms.apply(split(to_sentence(effect).rstrip(".")))
    try:
        costs = Chart(grammar, words).read("Cost")
    except TooInvolved:
        return []
    return [cost for cost in costs if "in-play" not in cost.flags][:1]

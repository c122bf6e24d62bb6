"""Every standard phrase has an example, which comes back from both its spellings."""

from dataclasses import replace
from random import Random

import pytest
from sentences.grammars import TYPES, game

from cardwright.script_loader.phrasebook import standard_phrases
from cardwright.sentences.yaml_form import from_data, to_data, to_sentence


@pytest.fixture(scope="module")
def examples():
    """For each phrase: a game, a type of card, and the trees of its example, which uses it."""
    found = {}
    for kit, kinds in TYPES.items():
        for phrase in game(kit).reader.grammar.phrases.values():
            for kind in kinds if phrase.example and phrase.name not in found else ():
                readings = game(kit).read(phrase.example, kind)
                trees = [each.trees[0] for each in readings if each.played]
                used = any(part.phrase is phrase for tree in trees for part in tree.walk())
                if used and len(trees) == len(readings):
                    found.setdefault(phrase.name, (game(kit), kind, trees))
    return found


def test_each_phrase_has_a_name_of_its_own_and_an_example_that_uses_it(examples):
    phrases = [entry.phrase for entry in standard_phrases(True).entries]
    assert len({phrase.name for phrase in phrases}) == len(phrases) > 400
    assert [each.name for each in phrases if each.example and each.name not in examples] == []


def with_other_numbers(tree, stream):
    if tree.kind == "Number" and tree.value:
        number = stream.randint(1, 12)
        return replace(tree, value=number, label=str(number))
    said = tuple((slot, with_other_numbers(part, stream)) for slot, part in tree.said)
    return replace(tree, said=said)


def test_a_tree_comes_back_from_its_yaml_and_from_its_wording(examples):
    stream = Random(1)
    for kit, kind, trees in examples.values():
        for tree in (with_other_numbers(each, stream) for each in trees):
            assert from_data(kit.reader.grammar, to_data(tree)) == tree
            (again,) = kit.read(to_sentence(tree), kind)
            assert again.trees == (tree,), to_sentence(tree)

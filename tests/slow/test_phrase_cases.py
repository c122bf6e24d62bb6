"""Each sentence is played as a card player would read it."""

import pytest
from phrases.harness import CARDS, cases, check, kit, rules_of

SLOW = [case for case in cases() if not case.is_quick]


@pytest.mark.parametrize("case", SLOW, ids=lambda case: case.place)
def test_a_sentence_is_played_as_it_reads(case):
    check(case)


def test_every_phrase_has_a_case():
    known = {entry.phrase.name for name in CARDS for entry in rules_of(name).book.entries}
    used = {
        part.phrase.name
        for case in cases()
        for reading in kit(case.kit, case.is_quick).readings[case.card]
        if case.line != "refused" or len(reading.trees) > 1
        for tree in reading.trees
        for part in tree.walk()
        if part.phrase
    }
    assert sorted(known - used) == []

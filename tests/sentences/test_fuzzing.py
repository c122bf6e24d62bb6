from sentences.fuzzing import fuzz


def test_mangled_text_is_read_or_refused():
    assert 5 < fuzz("duel", 1, 40) < 40

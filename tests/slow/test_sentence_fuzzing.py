import pytest
from sentences.fuzzing import fuzz


@pytest.mark.parametrize("kit", ["duel", "deck-builder"])
def test_much_mangled_text_is_read_or_refused(kit):
    assert 50 < fuzz(kit, 2, 600) < 600

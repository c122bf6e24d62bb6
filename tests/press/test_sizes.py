"""Types with a card size of their own, on paper and in releases."""

import json

import pytest
from press_kit import (
    MM,
    POKER,
    bookmarks,
    give_size,
    page_image,
    page_texts,
    reader,
    side_on,
    text_of,
    tiny_project,
)

from cardwright.api.building import build_game
from cardwright.api.printing import print_blanks, print_calibration, print_cards
from cardwright.api.releases import list_changes, make_release
from cardwright.decks.files import load_deck
from cardwright.preview.card_pictures import PictureCache, Proofs
from cardwright.problems import InputError

TAROT, MINI, DPI = (69.85, 120.65), (44.45, 63.5), 100
GAME, PRINT = "carddb/tiny/game.yaml", "layouts/tiny/print.yaml"


@pytest.fixture
def project(tmp_path):
    return tiny_project(tmp_path / "game")


def place(file, page, card, back=False):
    return side_on(page_image(file, page, DPI), card, DPI, back=back)[0]


def measured(box):
    return pytest.approx(sorted((box[2] - box[0], box[3] - box[1])), abs=0.7)


def size_notes(printed):
    return [note for note in printed.warnings if note.rule == "card-size"]


def papers(file):
    return {
        (round(p.mediabox.width / MM), round(p.mediabox.height / MM)) for p in reader(file).pages
    }


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("pile", ["main", "map"])
def test_each_size_has_its_own_sheets_with_backs_behind_fronts(project, flip, pile):
    give_size(project, "tarot", pile)
    settings = {"mode": "duplex", "flip": flip, "back_offset": "1mm,-2mm"}
    file = print_cards(project.game, settings=settings).file
    assert papers(file) == {(210, 297)}
    assert place(file, 0, 2) is None and place(file, 2, 0) is None
    for page, card, size in ((0, 1, POKER), (2, 2, TAROT)):
        left, top, right, bottom = front = place(file, page, card)
        assert list(size) == measured(front)
        if flip == "long":
            left, right = 210 - right, 210 - left
        else:
            top, bottom = 297 - bottom, 297 - top
        behind = left + 1, top - 2, right + 1, bottom - 2
        assert place(file, page + 1, card, back=True) == pytest.approx(behind, abs=0.6)


def test_a_gutterfold_has_each_size_with_its_back_and_one_orientation(project):
    give_size(project, "mini", "main")
    file = print_cards(project.game, settings={"mode": "gutterfold"}).file
    assert len(papers(file)) == 1
    for back in (False, True):
        assert list(POKER) == measured(place(file, 0, 0, back))
        assert list(MINI) == measured(place(file, 1, 2, back))


def test_any_selection_lies_as_the_calibration_sheet_does(project):
    # A4 holds 2 x 2 of these upright, and 3 x 2 on its side.
    give_size(project, "75 x 95 mm")
    file = print_cards(project.game, types=["place"], settings={"mode": "duplex"}).file
    assert papers(file) == papers(print_calibration(project.game).file) == {(210, 297)}
    assert print_blanks(project.game, 6, types=["place"]).pages == 1


def test_pages_bookmarks_and_instructions_run_through_decks_and_sizes(project):
    give_size(project, "tarot")
    project.write("carddb/tiny/decks/kai.txt", "Name: Kai\n7 Kai Lord\n2 Tower\n")
    game = project.game
    printed = print_cards(game, deck=[load_deck(game, name) for name in ("horde", "kai")])
    assert [mark[1:] for mark in bookmarks(printed.file) if not mark[0]] == [
        ("The Horde, 63.5 x 88.9 mm", 1),
        ("Kai, 63.5 x 88.9 mm", 1),
        ("The Horde, 69.85 x 120.65 mm", 3),
        ("Kai, 69.85 x 120.65 mm", 3),
    ]
    texts = page_texts(printed.file)
    assert [f"page {n} of 3" in text for n, text in enumerate(texts, 1)] == [True] * 3
    assert [text.count("Tower") for text in texts] == [0, 0, 3]
    assert printed.instructions.endswith(
        "The cards are 63.5 x 88.9 mm on pages 1 to 2 and 69.85 x 120.65 mm on page 3."
    )


def test_one_size_written_in_two_ways_shares_sheets(project):
    give_size(project, "63.5 x 88.9 mm")
    assert print_cards(project.game).pages == 1


def test_blanks_come_in_the_size_of_their_type(project):
    give_size(project, "tarot")
    # A4 holds 9 poker cards or 4 tarot cards.
    assert print_blanks(project.game, 9).pages == 1 + 3


def test_the_option_leaves_a_type_its_own_size_and_says_so(project):
    give_size(project, "tarot")
    printed = print_cards(project.game, settings={"card_size": "mini"})
    assert list(MINI) == measured(place(printed.file, 0, 0))
    assert list(TAROT) == measured(place(printed.file, 1, 2))
    (note,) = size_notes(printed)
    assert note.severity == "note" and "the type place" in note.message
    project.write(PRINT, "card_size: mini")
    assert size_notes(print_cards(project.game)) == []


def test_a_size_that_cannot_be_printed_names_its_type_or_line(project):
    give_size(project, "300 x 400 mm")
    with pytest.raises(InputError, match="The type place cannot be printed"):
        print_cards(project.game)
    assert print_cards(project.game, types=["unit"]).pages == 1
    project.edit(GAME, "300 x 400", "3 x 4")
    with pytest.raises(InputError, match=r"game.yaml:7: .*too small"):
        print_cards(project.game)


def test_a_build_has_both_sizes_and_a_box_that_holds_the_widest_and_the_longest(project):
    give_size(project, "50 x 120 mm")
    walls = "box: {front: wall, back: wall, side: wall, end: wall}"
    project.write("layouts/tiny/kit/kit.yaml", walls)
    project.write("layouts/tiny/kit/wall.yaml", "elements: []")
    built = build_game("tiny", project=project.root, settings={"paper": "a4"})
    files = {file.kind: file for file in built.files}
    assert (files["fronts"].pages, files["duplex"].pages) == (2, 4)
    assert "box of 66 x 122 x" in text_of(files["tuck-boxes"].path)


def test_the_preview_shows_each_card_in_its_shape(project):
    give_size(project, "tarot", "main")
    (proofs := Proofs(PictureCache())).use(project.game, "colour", restyled=True)
    for card, size in (("giak", POKER), ("tower", TAROT)):
        for side in ("face", "back"):
            picture = proofs.picture(card, side, "colour", 100)
            assert (picture.width / MM, picture.height / MM) == pytest.approx(size)


def size_changes(project):
    found = list_changes(project.game, since="one").differences
    return [(each.subject, each.old, each.new) for each in found if each.field == "card_size"]


def test_a_type_that_changes_size_is_listed_and_reprinted_alone(project):
    make_release(project.game, "one")
    give_size(project, "tarot")
    assert size_changes(project) == [("Every place card", "63.5 x 88.9 mm", "69.85 x 120.65 mm")]
    printed = print_cards(project.game, since="one")
    assert printed.cards == {"tower": 1}
    assert "the type place are 69.85 x 120.65 mm" in size_notes(printed)[0].message


def test_a_new_usual_size_does_not_reprint_a_type_with_its_own(project):
    give_size(project, "tarot")
    record = json.loads(make_release(project.game, "one").read_text(encoding="utf-8"))
    assert record["type_sizes"] == {"place": "69.85 x 120.65 mm"}
    assert print_cards(project.game, since="one").file is None
    project.write(PRINT, "card_size: bridge")
    assert print_cards(project.game, since="one").cards == {"giak": 1, "kai-lord": 1}
    assert [subject for subject, *_ in size_changes(project)] == ["Every unit card"]
    assert "later changes" not in text_of(print_cards(project.game, types=["place"]).file)


def test_a_new_size_is_noticed_even_if_the_face_has_its_old_hash(project):
    project.write(PRINT, "card_size: bridge")
    make_release(project.game, "one")
    give_size(project, "poker")
    printed = print_cards(project.game, since="one")
    assert printed.cards == {"tower": 1}
    assert "with later changes" in text_of(printed.file)


def test_a_reprint_in_another_size_tells_the_size_that_was_released(project):
    make_release(project.game, "one")
    give_size(project, "tarot")
    printed = print_cards(project.game, since="one", settings={"card_size": "bridge"})
    assert printed.cards == {"tower": 1}
    assert size_notes(printed)[0].message.startswith("Release one was 63.5 x 88.9 mm,")

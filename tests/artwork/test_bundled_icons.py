import hashlib
from random import Random
from zipfile import ZipFile

import pytest
from art_room import SQUARE, leaves, studio, svg

from cardwright.artwork import ArtError
from cardwright.cards.picture_names import PictureNames
from cardwright.drawing.model import Colour
from cardwright.project import Project
from cardwright.project.bundled_icons import ARCHIVE, common_icons, icon_authors, icon_svg

INK = Colour(0, 0, 1)
BLOCK = svg('<path d="M0 0H100V100H0Z"/>')


def test_the_whole_set_is_there_and_credited():
    with ZipFile(ARCHIVE) as archive:
        lines = [line for name in archive.namelist() for line in archive.read(name).splitlines()]
    assert [line.split(b"\t")[0].decode() for line in lines] == sorted(icon_authors())
    assert len(lines) == 4134
    assert all(icon_authors().values())


def test_a_sample_draws(tmp_path):
    art = studio(tmp_path)
    for name in Random(1).sample(sorted(icon_authors()), 60):
        assert len(art.icon(name, SQUARE, INK).outline) > 3


def test_the_icons_of_format_1_are_the_released_files():
    # The sum is that of the 290 released files, joined in the order of their names.
    content = b"".join(icon_svg(name) for name in sorted(common_icons()))
    assert hashlib.sha1(content).hexdigest() == "9fc8371e6525c84bf6479d3f6427a349ea5e1c67"


@pytest.mark.parametrize(
    "name", ["icons/raven.svg", "icons\\raven.svg", "./icons/raven.svg", "../icons/raven.svg"]
)
def test_a_bundled_icon_is_a_picture_too(tmp_path, name):
    art = studio(tmp_path, {"copy.svg": icon_svg("raven")})
    assert leaves(art.picture(name, SQUARE, "")) == leaves(art.picture("copy.svg", SQUARE, ""))
    assert art.credit(name) == "Lorc"


def test_a_sheet_may_name_a_bundled_icon_as_its_picture(tmp_path):
    names = PictureNames.of_game(Project(tmp_path, tmp_path / "output"), "demo")
    assert names.matches("icons/raven.svg") == ["icons/raven.svg"]
    assert names.matches("icons/ravn.svg") == []


@pytest.mark.parametrize("folder", ["icons", "demo/icons"])
def test_an_own_icon_wins_and_is_not_credited_to_another(tmp_path, folder):
    art = studio(tmp_path, {f"{folder}/sofa.svg": BLOCK, "block.svg": BLOCK})
    (shape,) = leaves(art.icon("sofa", SQUARE, INK))
    assert len(shape.outline) < 7
    own, block = (leaves(art.picture(name, SQUARE, "")) for name in ("icons/sofa.svg", "block.svg"))
    assert own == block
    assert art.icon_authors(["sofa"]) == []


def test_authors_are_named_once_and_both_where_it_is_unknown_which(tmp_path):
    authors = studio(tmp_path).icon_authors(["raven", "bat", "snake", "no-such-icon"])
    assert authors == ["Delapouite", "Lorc", "Skoll"]


def test_a_slip_gets_the_nearest_name(tmp_path):
    with pytest.raises(ArtError, match="Did you mean 'washing-machine'"):
        studio(tmp_path).icon("washing-mashine", SQUARE, INK)


@pytest.mark.parametrize("token", ["T", "tap", "2", "card", "move", "save", "pin", "d4", "tick"])
def test_a_word_of_the_rules_is_not_taken_for_an_icon(tmp_path, token):
    assert not studio(tmp_path).is_token(token)


def test_common_hyphenated_and_own_names_are_tokens(tmp_path):
    art = studio(tmp_path, {"icons/tap.svg": BLOCK})
    assert all(map(art.is_token, ["raven", "card-draw", "tap"]))

import os
from pathlib import Path

import pytest
from export_kit import (
    TOP_LEFT,
    contents,
    export,
    is_device,
    lay_on_its_side,
    listed,
    picture,
    seen,
    set_cards,
)
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageStat
from press_kit import find, page_image, shade

from cardwright.api.printing import print_cards
from cardwright.export.file_names import Stems
from cardwright.problems import InputError, UsageError
from cardwright.project.output_folder import OutputFolder


def test_each_face_and_back_with_its_copies(project, capsys):
    project.write("layouts/tiny/print.yaml", "card_size: mini\nbleed: 2mm\n")
    code, said, told = project.run(capsys, "export", "tiny", "--to", "png", "--deck", "horde")
    assert code == 0 and "2 cards, in 5 files" in said and "4 of 4 pictures" in told
    folder = project.root / "output/tiny/png-the-horde"
    rows = listed(folder)
    assert [(row["name"], row["quantity"]) for row in rows] == [("Giak", "3"), ("Tower", "1")]
    for row, index in zip(rows, (0, 2), strict=True):
        for side in ("face", "back"):
            image = picture(folder / row[side])
            assert (image.size, image.mode, round(image.info["dpi"][0])) == (
                (750, 1050),
                "RGB",
                300,
            )
            assert seen(image) == (index, side, TOP_LEFT)


def test_bleed_lies_round_a_card_of_any_size(project):
    folder = export(project, "png", dpi=127, bleed="3mm", card_size="70x100mm").folder
    image = picture(folder / "faces/giak.png")
    assert image.size == (76 * 5, 106 * 5)
    assert image.getpixel((0, 0)) == image.getpixel((379, 529)) == (shade(0), 0, 0)
    assert find(image, (shade(0), 0, 255), 127) == pytest.approx((10, 13, 24, 33), abs=0.21)


def test_a_picture_is_the_card_on_the_printed_sheet(project):
    bare = {"paper": "2.5 x 3.5 in", "margin": "0"}
    printed = page_image(print_cards(project.game, query="giak", settings=bare).file, dpi=100)
    folder = export(project, "png", dpi=100).folder
    apart = [
        max(ImageStat.Stat(ImageChops.difference(printed, picture(folder / name))).mean)
        for name in ("faces/giak.png", "faces/kai-lord.png")
    ]
    assert apart[0] < 0.2 < apart[1]


@pytest.mark.parametrize("whole_game", [False, True])
def test_a_landscape_card_comes_the_way_up_that_it_is_read(project, whole_game):
    if whole_game:
        project.edit("carddb/tiny/game.yaml", "poker", "3.5 x 2.5 in")
    else:
        lay_on_its_side(project, "faces/place", "backs/map")
    folder = export(project, "png", dpi=20).folder
    for side, name in (("face", "faces/tower.png"), ("back", "backs/map.png")):
        image = picture(folder / name)
        assert (image.size, seen(image)) == ((70, 50), (2, side, TOP_LEFT))


def test_a_shared_back_is_written_once_and_a_cards_own_beside_it(project):
    project.write("layouts/tiny/backs/main.yaml", "elements: [{shape: rectangle, fill: navy}]")
    (project.root / "art").mkdir()
    Image.new("RGB", (400, 560), "lime").save(project.root / "art/moss.png")
    set_cards(project, [{"name": "A"}, {"name": "B", "back": "moss.png"}, {"name": "C"}])
    folder = export(project, "png", dpi=20).folder
    backs = [row["back"] for row in listed(folder)]
    assert backs == ["backs/main.png", "backs/moss.png", "backs/main.png"]
    colours = [picture(folder / back).getpixel((9, 9)) for back in backs[:2]]
    assert colours == [(0, 0, 128), (0, 255, 0)]


def test_awkward_cards_each_get_their_own_file(project):
    ids = ["CON", "con-2", "nul", "COM¹", "竜" * 99 + "a", "竜" * 99 + "b", "ı", "i", "_"]
    set_cards(project, [{"id": key, "name": f"={n}/..\\"} for n, key in enumerate(ids)])
    folder = export(project, "png", dpi=20).folder
    rows = listed(folder)
    assert [seen(picture(folder / row["face"]))[0] for row in rows] == list(range(len(ids)))
    assert len({row["face"].upper() for row in rows}) == len(ids)
    assert not any(is_device(row["face"]) for row in rows)
    assert not any(row["name"].startswith("=") for row in rows)


PIECES = ["con", "LPT1", "a", "A", "é", "e\u0301", "ß", "SS", "竜" * 90, *' ./\\:*?"<>|\0-2']


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=3).map("".join), max_size=12))
def test_any_names_give_safe_stems_that_differ_on_any_disk(names):
    taken = list(map(Stems().take, names))
    assert len({stem.upper() for stem in taken}) == len(names)
    for stem in taken:
        assert 0 < len(stem.encode()) < 100 and not set(stem) & set(' ./\\:*?"<>|\0\u0301')
        assert not is_device(f"{stem}.png")


@pytest.mark.parametrize("target", ["png", "tts", "mpc", "tgc", "drivethru", "cockatrice"])
def test_the_same_bytes_again_and_nothing_left_from_before(project, target, tmp_path):
    small = {"tts": {"dpi": 20, "url": "https://example.org/a"}, "png": {"dpi": 20}}
    options = small.get(target, {"card_size": "mini"})
    set_cards(project, [{"name": "Gone"}])
    folder = export(project, target, **options).folder
    (folder / "notes.txt").write_bytes(b"mine")
    set_cards(project, [{"name": "New", "shade": "10"}])
    export(project, target, **options)
    fresh = export(project, target, output=tmp_path / "fresh", **options).folder
    assert contents(folder) == contents(fresh) | {"notes.txt": b"mine"}


def test_a_retouched_picture_is_neither_replaced_nor_removed(project):
    folder = export(project, "png", dpi=20).folder
    (folder / "faces/kai-lord.png").write_bytes(b"retouched")
    before = contents(folder)
    with pytest.raises(InputError, match=r"kai-lord.png: .* has been changed"):
        export(project, "png", dpi=30)
    assert contents(folder) == before and len(list(folder.iterdir())) == 4
    project.edit_cards("name: Kai Lord", "name: Kai Master")
    [warning] = export(project, "png", dpi=30).warnings
    assert warning.file.endswith("kai-lord.png") and "not removed" in warning.message
    assert (folder / "faces/kai-lord.png").read_bytes() == b"retouched"


def test_an_export_that_is_stopped_or_cannot_be_drawn_changes_nothing(project):
    def stop(done, total):
        if done == 3:
            raise KeyboardInterrupt

    folder = export(project, "png", dpi=20).folder
    before = contents(folder)
    with pytest.raises(KeyboardInterrupt):
        export(project, "png", dpi=30, progress=stop)
    project.edit_cards("cs: 12", "cs: 12, back: lost")
    with pytest.raises(InputError, match="Giak, back"):
        export(project, "png", dpi=30)
    assert contents(folder) == before


def test_the_next_export_mends_one_that_a_locked_file_cut_short(tmp_path, monkeypatch):
    def save(content, names="abc"):
        OutputFolder(tmp_path, ".exported.json", "s").save([(n, content) for n in names])

    def locked(draft, file):
        if file.name == "b":
            raise PermissionError(13, "In use")
        os.replace(draft, file)  # noqa: PTH105

    save(b"1")
    with monkeypatch.context() as patch, pytest.raises(InputError, match="In use"):
        patch.setattr(Path, "replace", locked)
        save(b"2")
    save(b"3", "ab")
    assert contents(tmp_path) == {"a": b"3", "b": b"3"}


def test_only_files_inside_the_folder_are_written_or_removed(project, tmp_path):
    folder = export(project, "png", dpi=20).folder
    (folder / "faces").rename(tmp_path / "kept")
    try:
        (folder / "faces").symlink_to(tmp_path / "kept", target_is_directory=True)
    except OSError:
        pytest.skip("This account cannot make links.")
    before = contents(tmp_path / "kept")
    with pytest.raises(InputError):
        export(project, "png", "horde", dpi=30, output=folder)
    assert contents(tmp_path / "kept") == before


@pytest.mark.parametrize(
    ("target", "options", "message"),
    [
        ("pgn", {}, "Did you mean 'png'"),
        ("mpc", {"dpi": 600}, "takes no --dpi. That is for png, tts, cockatrice"),
        ("csv", {"theme": "low-ink"}, "takes no --theme"),
        ("png", {"dpi": 0}, "out of range"),
        ("png", {"bleed": "5mm"}, "0mm to 3.5mm"),
        ("png", {"theme": "lowink"}, "not one of colour, low-ink"),
        ("png", {"dpi": 2400, "card_size": "5x7in"}, "12,000 x 16,800 pixels"),
        ("tts", {"dpi": 600}, "1,500 x 2,100 pixels.*--dpi 584 or less"),
        ("tts", {"url": "example.org/cards"}, "not the address of a folder"),
        ("tts", {"url": "https://example.org/a?dl=1"}, "not the address of a folder"),
    ],
)
def test_a_wrong_call_says_what_is_right(project, target, options, message):
    with pytest.raises(UsageError, match=message):
        export(project, target, **options)
    assert not contents(project.root / "output")

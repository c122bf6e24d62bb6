import gc
import io
import tracemalloc

import pytest
from PIL import Image
from preview_kit import ANIMAL_FACE, ANIMALS
from starter_kit import photograph

from cardwright.api.checking import check_game
from cardwright.drawing.model import Drawing
from cardwright.layout.proofing import ProofDesigner
from cardwright.preview import card_pictures, followed_game
from cardwright.preview.card_pictures import PictureCache
from cardwright.preview.followed_game import FollowedGame
from cardwright.preview.views import game_view

GREEN, RED, BLUE, WHITE = (0, 255, 0), (255, 0, 0), (0, 0, 255), (255, 255, 255)


class Follower(FollowedGame):
    def __init__(self, pond, name="pond"):
        self.album = PictureCache()
        super().__init__(pond.project, name, self.album)
        self.saved()

    def saved(self, *files):
        self.reload(files)
        assert self.proofread(1e6)
        self.check_the_rest()

    def picture(self, card, side="face"):
        return self.proofs.picture(card, side, "colour", 420)

    def image(self, card, side="face"):
        return Image.open(io.BytesIO(self.album.get(self.picture(card, side).name)))

    def colour(self, card, side="face", at=(0.5, 0.5)):
        image = self.image(card, side)
        pixel = image.getpixel((at[0] * image.width, at[1] * image.height))
        return pytest.approx(pixel, abs=6)


@pytest.fixture
def game(pond):
    return Follower(pond)


def calls(monkeypatch, owner, name):
    made, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: made.append(given) or real(*given))
    return made


def test_a_picture_is_the_card_with_its_bleed(game):
    about, image = game.picture("frog"), game.image("frog")
    assert (about.width, about.height, about.safe) == pytest.approx((180, 252, 9))
    # 420 pixels to 88.9 mm, and 3.5 mm on each side.
    assert image.size == pytest.approx((70.5 * 420 / 88.9, 95.9 * 420 / 88.9), abs=1)
    assert game.colour("frog") == GREEN and game.colour("frog", at=(0.01, 0.01)) == GREEN


@pytest.mark.parametrize("side", ["face", "back"])
def test_a_landscape_side_is_the_way_up_that_it_is_read(game, side):
    about = game.picture("reeds", side)
    assert (about.width, about.height) == (252, 180)
    assert about.safe == pytest.approx(5 * 72 / 25.4 if side == "face" else 9)
    assert game.colour("reeds", side, at=(0.1, 0.1)) == RED
    assert game.colour("reeds", side, at=(0.9, 0.9)) == WHITE


def test_only_a_changed_card_is_drawn_again(pond, game, monkeypatch):
    heron = game.picture("heron")
    drawn = calls(monkeypatch, ProofDesigner, "proof")
    game.saved(
        pond.edit(ANIMALS, '  colour: "#00ff00"', '  # Moves the rest.\n  colour: "#ff0000"')
    )
    assert {card.id for _, card, _ in drawn} == {"frog"}
    rasterised = calls(monkeypatch, card_pictures, "_jpeg")
    assert game.picture("heron") == heron and not rasterised
    assert game.colour("frog") == RED


def test_a_layout_changes_only_its_cards_and_reads_none_again(pond, game, monkeypatch):
    before = game.picture("frog").look, game.picture("reeds").look
    examined = calls(monkeypatch, followed_game, "examine_game")
    game.saved(pond.edit(ANIMAL_FACE, "{{ card.colour }}", "#0000ff"))
    assert game.colour("frog") == BLUE and game.picture("frog").look != before[0]
    assert game.picture("reeds").look == before[1] and not examined


def test_a_picture_file_is_followed(pond, game):
    file = pond.root / "art/pond/frog.png"
    face = pond.write(ANIMAL_FACE, "elements: [{picture: frog.png}]")
    game.saved(face)
    assert "There is no picture 'frog.png'" in game.problems()[0][0].message
    for colour in (RED, BLUE):
        photograph(file, colour, (600, 800))
        game.saved(file)
        assert game.colour("frog") == colour
        assert [problem.rule for problem, _ in game.problems()] == ["unprinted"]


@pytest.mark.parametrize(
    ("file", "old", "new", "stale", "blamed"),
    [
        (ANIMALS, "cost: 3", "cost: dear", {"heron"}, ["heron"]),
        (ANIMALS, "  cost: 3", "cost 3", {"frog", "heron", "newt"}, ["heron"]),
        (ANIMALS, "name: Heron", 'name: "Heron', {"frog", "heron", "newt"}, ["heron"]),
        (ANIMALS, "- name: Heron", "- nam: Heron", {"heron"}, []),
        (
            "carddb/pond/game.yaml",
            "types",
            "tpyes",
            {"frog", "heron", "newt", "reeds", "shingle"},
            [],
        ),
    ],
)
def test_a_card_that_cannot_be_read_keeps_its_last_good_version(
    pond, game, file, old, new, stale, blamed
):
    game.saved(pond.edit(file, old, new))
    assert list(game.shown_game.game.cards) == ["frog", "heron", "newt", "reeds", "shingle"]
    assert game.shown_game.stale == stale and game.problems()[0][1] == blamed
    assert game.colour("heron") == BLUE
    game.saved(pond.edit(file, new, old))
    assert not game.shown_game.stale and not game.problems()


def test_a_card_that_is_removed_goes_although_another_file_is_broken(pond, game):
    broken = pond.edit(ANIMALS, "  cost: 3", "cost 3")
    game.saved(broken, pond.edit("carddb/pond/cards/banks.csv", "Shingle,bank\n", ""))
    assert list(game.shown_game.game.cards) == ["frog", "heron", "newt", "reeds"]


def test_a_broken_layout_leaves_the_last_good_picture(pond, game):
    game.saved(pond.edit(ANIMAL_FACE, "shape: rectangle", "shape: oblong"))
    ((problem, cards),) = game.problems()
    assert (problem.line, cards) == (2, ["frog", "heron", "newt"])
    assert game.picture("newt").stale and not game.picture("reeds").stale
    assert game.colour("heron") == BLUE


def test_problems_are_those_of_check_after_any_run_of_saves(pond, game):
    saves = [
        (ANIMALS, "name: Newt", "name: Newt" + " and more newt" * 12),
        (ANIMALS, "- name: Frog", "# Each line moves down.\n- name: Frog"),
        (ANIMAL_FACE, "[5mm, 5mm", "[1mm, 5mm"),
        ("layouts/pond/backs/main.yaml", "#000000", "{{ nonsense }}"),
        ("carddb/pond/decks/waders.txt", "2 Heron", "3 Heron"),
        (ANIMALS, "cost: 1", "cost: free"),
        ("layouts/pond/print.yaml", None, "paper: napkin"),
        ("layouts/pond/charts/one.yaml", None, "elements: [{shape: oblong}]"),
        ("layouts/pond/themes/low-ink.yaml", None, "colours: {ink: nonsense}"),
        (ANIMALS, "cost: free", "cost: 1"),
        ("carddb/pond/rulebook.md", None, "# Pond\n\n![A frog](no-such.png)\n"),
        (ANIMALS, " and more newt" * 12, ""),
    ]
    seen = set()

    def told(problems):
        # A layout's mistake may be met first on a last good card, which `check` does not draw.
        return sorted(str(problem).partition(" (First met")[0] for problem in problems)

    for file, old, new in saves:
        game.saved(pond.edit(file, old, new) if old else pond.write(file, new))
        found = told(problem for problem, _ in game.problems())
        assert found == told(check_game("pond", project=pond.project).problems)
        assert tuple(found) not in seen
        seen.add(tuple(found))


def test_another_games_files_are_no_concern(pond, game):
    concerned = [
        "carddb/pond/game.yaml",
        "layouts/styles.yaml",
        "layouts/themes/x.yaml",
        "art/toy/a",
    ]
    assert all(game.concerns(pond.root / name) for name in concerned)
    others = ["carddb/toy/cards/raiders.yaml", "layouts/toy/faces/raider.yaml"]
    assert not any(game.concerns(pond.root / name) for name in others)


def test_the_album_lets_go_of_the_oldest():
    album = PictureCache(capacity=1)
    first, second = (album.add(Drawing(size, 50, ()), 20)[0] for size in (30, 40))
    assert album.get(first) is None and album.get(second).startswith(b"\xff\xd8")


def test_a_mistake_under_balance_is_told_as_check_tells_it(pond):
    tunable = "\nbalance: {tunable: [{field: wings, min: 1, max: 2}]}\nrules:"
    pond.edit("carddb/toy/game.yaml", "\nrules:", tunable)
    game = Follower(pond, "toy")
    found = [problem for problem, _ in game.problems()]
    assert any("wings" in problem.message for problem in found)
    assert set(found) == set(check_game("toy", project=pond.project).problems)


def cards_shown(game):
    return {card["id"]: card for card in game_view(game, "")["cards"]}


@pytest.mark.parametrize(
    ("old", "new", "place"),
    [
        ("cost: 3", "cost: dear", f"{ANIMALS}:10"),
        ("  cost: 3", "cost 3", f"{ANIMALS}:10"),
        ("- name: Heron", "- nam: Heron", ANIMALS),
    ],
)
def test_a_last_good_version_gives_the_line_where_its_card_is_now(pond, game, old, new, place):
    toad = '- name: Toad\n  type: animal\n  cost: 1\n  colour: "#000000"\n'
    pond.edit(ANIMALS, "- name: Frog", f"{toad}- name: Frog")
    game.saved(pond.edit(ANIMALS, old, new))
    assert cards_shown(game)["heron"]["stale"] and cards_shown(game)["heron"]["place"] == place


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("carddb/pond/schema/animal.json", '"legs"', '"legs'),
        ("carddb/pond/schema/animal.json", '"legs"', '"feet"'),
        (ANIMAL_FACE, "card.legs", "card.feet"),
        (ANIMALS, "name: Newt", "name: Newt" + " and more newt" * 12 + "\n  id: newt"),
        ("layouts/pond/charts/one.yaml", "white", "whte"),
    ],
)
def test_no_error_outlasts_the_save_that_mends_it(pond, file, old, new):
    pond.write("layouts/pond/charts/one.yaml", "elements: [{shape: rectangle, fill: white}]")
    game = Follower(pond)
    game.saved(pond.edit(file, old, new))
    assert game.problems()
    game.reload([pond.edit(file, new, old)])
    assert not game.problems()


def test_an_error_that_a_save_does_not_mend_never_leaves_the_list(pond, game):
    game.saved(pond.edit(ANIMALS, "name: Newt", "name: Newt" + " and more newt" * 12))
    game.reload([pond.edit(ANIMAL_FACE, "{{ card.colour }}", "#0000ff")])
    game.proofread(0)
    assert [problem.rule for problem, _ in game.problems()] == ["text-fit"]


@pytest.mark.parametrize(
    ("file", "old", "new", "edited"),
    [
        (ANIMALS, "  cost: 3", "cost 3", set()),
        (ANIMALS, "cost: 3", "cost: dear", {"heron"}),
        ("carddb/pond/schema/animal.json", '"legs"', '"legs', set()),
        ("carddb/pond/game.yaml", "types", "tpyes", set()),
    ],
)
def test_cards_that_only_become_readable_are_not_edited(pond, file, old, new, edited):
    def marked():
        return {key for key, card in cards_shown(game).items() if card["edited"]}

    pond.edit(file, old, new)
    game = Follower(pond)
    game.saved(pond.edit(file, new, old))
    assert marked() == edited
    game.saved(pond.edit(ANIMALS, "name: Newt", "name: Eft"), pond.edit(ANIMALS, "4", "3"))
    assert marked() == edited | {"eft", "frog"}


def test_what_is_kept_does_not_follow_the_number_of_edits(pond, game):
    game.saved(pond.edit(ANIMAL_FACE, " {{ card.cost }} {{ card.legs }}", ""))
    original = (pond.root / ANIMALS).read_text(encoding="utf-8")

    def edit(numbers):
        for n in numbers:
            text = original.replace("#00ff00", f"#00ff{n:02x}").replace("Frog", f"Frog{n}")
            game.reload([pond.write(ANIMALS, text)])
            game.proofread(1e6)
            names.append(game.picture(f"frog{n}").name)
        gc.collect()
        # The caches of a fixed size that the PDF writer has are left out.
        places = [tracemalloc.Filter(True, f"*/cardwright/{room}/*") for room in ("layout", "api")]
        return len(tracemalloc.take_snapshot().filter_traces(places).traces)

    names = []
    tracemalloc.start()
    try:
        before, after = edit(range(12)), edit(range(12, 42))
    finally:
        tracemalloc.stop()
    assert sum(game.album.get(name) is not None for name in names) < 12
    # In blocks of memory. Each expression keeps a fixed number of results, which is not reached.
    assert after - before < 8 * 30


def test_few_earlier_versions_of_the_layouts_are_kept(pond, game):
    frogs = (f'- {{name: Frog {n}, type: animal, cost: 1, colour: "#000000"}}\n' for n in range(12))
    game.saved(pond.write(ANIMALS, "".join(frogs)))
    for n in range(12):
        game.reload([pond.edit(ANIMAL_FACE, "elements:", "# Saved.\nelements:")])
        game.picture(f"frog-{n}")
    gc.collect()
    designers = [one for one in gc.get_objects() if type(one) is ProofDesigner]
    assert sum(one._designer._game.project == pond.project for one in designers) <= 5

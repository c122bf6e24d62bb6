import re
from pathlib import Path

from cardwright.decks.files import check_deck
from cardwright.games.loading import load_game

DOCS = Path(__file__).parents[2] / "docs"


def test_the_manuals_example_game_works(tmp_path):
    cards, decks = (
        (DOCS / f"{page}.md").read_text(encoding="utf-8") for page in ("cards", "decks")
    )
    files = dict(re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)```", cards, re.DOTALL | re.MULTILINE))
    files["game.yaml"] += re.search(r"```yaml\n(deck:.*?)```", decks, re.DOTALL)[1]
    files["decks/mine.txt"] = "Season: summer\n4 Field Mouse\n1 Barn Owl\n"
    for name, text in files.items():
        file = tmp_path / "carddb" / "hedgerow" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
    game = load_game("hedgerow", project=tmp_path)
    assert game.cards["barn-owl"].rules_text == "Swoop: take a beast that costs 1."
    broken = [(problem.rule, problem.line) for problem in check_deck(game, "mine").problems]
    assert broken == [("season", 3), ("copies", 2)]

"""Games that a spreadsheet leads, and the words on their cards."""

from starter_kit import page_texts

from cardwright.api import load_game, new_project
from cardwright.layout import Designer
from cardwright.press.pdf import pdf_bytes
from cardwright.problems import has_errors


def as_csv(text):
    """Rows are separated by ` / `."""
    return text.replace(" / ", "\n").encode() if isinstance(text, str) else text


class Sheeted:
    """With `new`, as the command makes it. Without, as if the file had been dropped in cards/."""

    def __init__(self, folder, content, name="cards.csv", *, new=False, **options):
        self.root, self.folder = folder / "g", folder / "g/carddb/g"
        self.sheet = self.folder / "cards" / name
        if new:
            (source := folder / "in" / name).parent.mkdir(parents=True, exist_ok=True)
            source.write_bytes(as_csv(content))
            self.new = new_project(self.root, cards=source, **options)
            self.told = " ".join(" ".join(self.new.told).split())
        else:
            self.sheet.parent.mkdir(parents=True)
            (self.folder / "game.yaml").write_text("format: 1\ntitle: G\n")
            self.save(content)

    def save(self, content):
        self.sheet.write_bytes(as_csv(content))
        return self

    def decide(self, old, new):
        text = (file := self.folder / "spreadsheet.yaml").read_text(encoding="utf-8")
        assert old in text
        file.write_text(text.replace(old, new), encoding="utf-8")

    @property
    def game(self):
        return load_game("g", project=self.root)

    @property
    def cards(self):
        return list(self.game.cards.values())

    @property
    def names(self):
        return [card.name for card in self.cards]

    def said(self, severity):
        return " ".join(p.sentence for p in self.game.warnings if p.severity == severity)

    def pdf(self, side="face"):
        designer = Designer(game := self.game)
        pdf = pdf_bytes(map(getattr(designer, side), game.cards.values()))
        assert not has_errors(designer.problems), designer.problems
        return pdf

    def printed(self, side="face"):
        return page_texts(self.pdf(side))

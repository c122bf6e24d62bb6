"""Count the card names that get a fitting icon. README.md, beside this, gives the method."""

import argparse
import csv
from collections import Counter
from functools import partial
from pathlib import Path

from cardwright.artwork import Studio, fitting_icon
from cardwright.drawing.colours import BLACK
from cardwright.drawing.model import MM, Group
from cardwright.layout.text import Typesetter
from cardwright.press.contact_sheet import Sample, contact_sheet
from cardwright.press.lettering import Letterer
from cardwright.press.pdf import pdf_bytes
from cardwright.project import find_project

HERE = Path(__file__).parent


def draw(rows, file):
    project = find_project(HERE)
    studio = Studio(project, "none")

    def picture(icon, box):
        return studio.icon(icon, box, BLACK) if icon else Group(())

    samples = [Sample(row["name"], row["type"], partial(picture, row["given"])) for row in rows]
    pages = contact_sheet(samples, "", (340 * MM, 360 * MM), Letterer(Typesetter(project)))
    file.write_bytes(pdf_bytes(pages))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="?", type=Path, default=HERE / "names.tsv")
    parser.add_argument("--pdf", type=Path, help="draw each icon over its card's name")
    options = parser.parse_args()
    with options.names.open(encoding="utf-8", newline="") as stream:
        rows = list(csv.DictReader(stream, delimiter="\t"))
    counts = Counter()
    for row in rows:
        row["given"] = fitting_icon(row["name"], row["type"]) or ""
        # A label holds only for the icon that was looked at.
        label = row["label"] if row["given"] == row.get("icon") else "not judged"
        counts[label] += 1
        counts[f"{label}, by the type alone"] += bool(row["given"]) > bool(
            fitting_icon(row["name"])
        )
        if label == "not judged":
            print(f"{row['name']}\t{row['given']}")
    for label, count in sorted((+counts).items()):
        print(f"{count:4}  {label}")
    if options.pdf:
        draw(rows, options.pdf)


if __name__ == "__main__":
    main()

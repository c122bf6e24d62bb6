"""Remake art/icons/game-icons.zip from the npm package @iconify-json/game-icons.

    npm pack @iconify-json/game-icons@1.2.4
    python scripts/pack_icons.py iconify-json-game-icons-1.2.4.tgz

The package names no authors, so a new icon first needs its line in art/icons/authors.tsv.
"""

import json
import sys
import tarfile
from itertools import groupby
from xml.etree import ElementTree
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from cardwright.project.bundled_icons import ARCHIVE, icon_authors, member_of


def main(package: str) -> None:
    with tarfile.open(package) as files:
        icons = json.load(files.extractfile("package/icons.json"))["icons"]
    if odd := sorted(icons.keys() ^ icon_authors().keys()):
        sys.exit(f"The package and authors.tsv differ in: {', '.join(odd)}.")
    paths = {name: ElementTree.fromstring(icon["body"]).attrib["d"] for name, icon in icons.items()}
    with ZipFile(ARCHIVE, "w") as archive:
        for file, names in groupby(sorted(paths), member_of):
            # A bare ZipInfo has a fixed date, so the same package gives the same archive.
            member = ZipInfo(file)
            member.external_attr = 0o644 << 16
            lines = "".join(f"{name}\t{paths[name]}\n" for name in names)
            archive.writestr(member, lines, ZIP_DEFLATED, compresslevel=9)
    print(f"Packed {len(paths):,} icons in {ARCHIVE.stat().st_size:,} bytes.")


if __name__ == "__main__":
    main(*sys.argv[1:])

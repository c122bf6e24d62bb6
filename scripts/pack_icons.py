"""Remake art/icons/game-icons.zip from the npm package @iconify-json/game-icons.

    npm pack @iconify-json/game-icons@1.2.4
    python scripts/pack_icons.py iconify-json-game-icons-1.2.4.tgz

The package names no authors, so a new icon first needs its line in art/icons/authors.tsv.
"""

import json
import sys
import tarfile
from xml.etree import ElementTree
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from cardwright.project.bundled_icons import ARCHIVE, icon_authors

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}"><path d="{}"/></svg>\n'


def main(package: str) -> None:
    with tarfile.open(package) as files:
        data = json.load(files.extractfile("package/icons.json"))
    icons = data["icons"]
    if odd := sorted(icons.keys() ^ icon_authors().keys()):
        sys.exit(f"The package and authors.tsv differ in: {', '.join(odd)}.")
    paths = {name: ElementTree.fromstring(icon["body"]).attrib["d"] for name, icon in icons.items()}
    with ZipFile(ARCHIVE, "w") as archive:
        for name in sorted(paths):
            # A bare ZipInfo has a fixed date, so the same package gives the same archive.
            member = ZipInfo(f"{name}.svg")
            member.external_attr = 0o644 << 16
            svg = SVG.format(data["width"], data["height"], paths[name])
            archive.writestr(member, svg, ZIP_DEFLATED, compresslevel=9)
    print(f"Packed {len(paths):,} icons in {ARCHIVE.stat().st_size:,} bytes.")


if __name__ == "__main__":
    main(*sys.argv[1:])

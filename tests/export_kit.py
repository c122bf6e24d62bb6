"""Ways to read exported pictures of the tiny game, and a press to print them on."""

import csv
import json
import struct
from itertools import product

from PIL import Image
from press_kit import SIDE, shade

from cardwright.api.exporting import export_cards
from cardwright.decks.files import load_deck

TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT = (0.2, 0.2), (0.8, 0.2), (0.2, 0.8)


def export(project, target, deck=None, **options):
    game = project.game
    return export_cards(game, target, deck=deck and load_deck(game, deck), **options)


def is_device(name):
    """A name that Windows keeps for a device, whatever its ending."""
    ports = {port + digit for port in ("COM", "LPT") for digit in "123456789¹²³"}
    stem = name.rpartition("/")[2].partition(".")[0].rstrip().upper()
    return stem in {"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$", *ports}


def contents(folder):
    files = [file for file in folder.rglob("*") if file.is_file() and file.name[0] != "."]
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def picture(file):
    with Image.open(file) as image:
        return image.copy()


def listed(folder):
    with (folder / "quantities.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def seen(image):
    """Which card it shows, which side, and in which corner that side's top left mark lies."""
    corners = {
        place: image.getpixel((int(image.width * place[0]), int(image.height * place[1])))
        for place in product((0.2, 0.8), repeat=2)
    }
    [(mark, (red, green, _))] = [item for item in corners.items() if item[1][2] > 200]
    return round((shade(0) - red) / 10), "back" if green > 64 else "face", mark


def set_cards(project, cards):
    """Units that print no text, so that any name can be drawn."""
    project.write("layouts/tiny/faces/unit.yaml", SIDE.replace("GREEN", "00"))
    project.write("carddb/tiny/decks/horde.txt", f"1 {cards[0]['name']}")
    listed = [
        {"type": "unit", "shade": f"{shade(index % 24):02x}", **card}
        for index, card in enumerate(cards)
    ]
    project.write("carddb/tiny/cards/cards.yaml", json.dumps(listed, ensure_ascii=False))


def lay_on_its_side(project, *templates):
    for name in templates:
        project.edit(f"layouts/tiny/{name}.yaml", "elements:", "size: 3.5 x 2.5 in\nelements:")


def press_profile(device=b"prtr"):
    """An ICC 2 profile that sees only lightness, and prints it in equal parts of all four inks."""

    def table(inputs, outputs, entry):
        head = b"mft1\0\0\0\0" + bytes([inputs, outputs, 2, 0])
        matrix = struct.pack(">9i", *(65536 * (index % 4 == 0) for index in range(9)))
        grid = b"".join(bytes(entry(*corner)) for corner in product((0, 1), repeat=inputs))
        return head + matrix + bytes(range(256)) * inputs + grid + bytes(range(256)) * outputs

    d50 = struct.pack(">3i", 63190, 65536, 54061)
    tags = {
        b"desc": b"desc\0\0\0\0" + struct.pack(">I", 12) + b"Grey (test)\0" + bytes(80),
        b"wtpt": b"XYZ \0\0\0\0" + d50,
        b"A2B0": table(4, 3, lambda *inks: (0 if any(inks) else 255, 128, 128)),
        b"B2A0": table(3, 4, lambda light, a, b: [255 - 255 * light] * 4),
    }
    index, body, start = b"", b"", 132 + 12 * len(tags)
    for name, content in tags.items():
        index += name + struct.pack(">II", start + len(body), len(content))
        body += content
    header = struct.pack(">I4xI", start + len(body), 0x02100000) + device + b"CMYKLab "
    header = (header + bytes(12) + b"acsp").ljust(68, b"\0") + d50
    return header.ljust(128, b"\0") + struct.pack(">I", len(tags)) + index + body

"""Projects that each go past one limit, for the tests and for benchmarks/limits.py."""

import json
import struct
import zlib

from workbooks import ods_cell, ods_row, raw_ods, raw_xlsx, xlsx_text, zipped

GAME = "carddb/game/"
CARDS, SCHEMA, FACE = (
    f"{GAME}cards/a.yaml",
    f"{GAME}schema/unit.json",
    "layouts/game/faces/unit.yaml",
)
CSV, XLSX, ODS = (f"{GAME}cards/b.{ending}" for ending in ("csv", "xlsx", "ods"))
DECK = f"{GAME}decks/deck.txt"
SOUND = {
    f"{GAME}game.yaml": "format: 1\ntitle: Game\ntypes: {unit: {}}\n",
    SCHEMA: '{"properties": {"more": {}}}',
    CARDS: "- {name: Imp}\n",
    FACE: 'elements:\n  - {picture: "{{ card.art }}"}\n',
}
NAME = f"<row>{xlsx_text('name')}</row>"


def plant(root, files):
    for name, content in (SOUND | files).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return root


def cards(count, prefix="C"):
    card = "- name: {}{}\n  type: unit\n  number: 1\n  text: Draw a card.\n  story: Long ago.\n"
    return "".join(card.format(prefix, number) for number in range(count))


def aliases(first, levels):
    lines = [f"&a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(levels)]
    return f"[&a0 {first}, {', '.join(lines)}]"


def field(rule, value, **definitions):
    schema = {"properties": {"more": rule}, "$defs": definitions}
    return {SCHEMA: json.dumps(schema), CARDS: f"- name: Imp\n  more: {json.dumps(value)}\n"}


def to(name):
    return {"$ref": f"#/$defs/{name}"}


def face(*elements, **sections):
    return {FACE: json.dumps({"elements": elements, **sections})}


def shown(expression, **sections):
    return face({"text": f"{{{{ {expression} }}}}"}, **sections)


def doubled(first, step):
    names = {f"a{n + 1}": f"{{{{ {step.replace('A', f'a{n}')} }}}}" for n in range(60)}
    return shown("a60", **{"with": {"a0": first, **names}})


def png(width, height):
    def chunk(content):
        return (
            struct.pack(">I", len(content) - 4) + content + struct.pack(">I", zlib.crc32(content))
        )

    head = b"IHDR" + struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0)
    rows = b"IDAT" + zlib.compress(bytes((width // 8 + 2) * height), 1)
    return b"\x89PNG\r\n\x1a\n" + chunk(head) + chunk(rows) + chunk(b"IEND")


DOT = {"shape": "ellipse", "fill": "black"}
SLOW = "a" * 60 + "!"

# Each gives the files that it changes, and words of the refusal.
CASES = {
    "YAML file size": lambda: ({CARDS: "#" * (2**22 + 1)}, "4 MiB"),
    "YAML lines": lambda: ({CARDS: f"[{'1,' * 300_001}]"}, "300,000 lines"),
    "YAML in all files": lambda: (
        {f"{GAME}cards/{n}.yaml": "#" * 4_000_001 for n in range(4)},
        "16,000,000 bytes",
    ),
    "nesting": lambda: ({CARDS: "[" * 100_000}, "40 levels"),
    "aliases": lambda: ({CARDS: aliases("x", 12)}, "100,000 values"),
    "aliases of a long text": lambda: ({CARDS: aliases("x" * 10**6, 3)}, "100,000 values"),
    "aliases in many cells": lambda: (
        {CSV: "name,more\n" + f'A,"yaml: {aliases("x", 5)}"\n' * 100},
        "aliases cannot",
    ),
    "aliases in many files": lambda: (
        {f"{GAME}cards/{n}.yaml": aliases("x", 5) for n in range(100)},
        "500,000 values",
    ),
    "cards on one line": lambda: (
        {CARDS: f"[{'{name: A, number: 1}, ' * 20_001}]"},
        "20,000 cards",
    ),
    "cards in YAML": lambda: ({CARDS: cards(20_001)}, "20,000 cards"),
    "cards in many files": lambda: (
        {f"{GAME}cards/{n}.yaml": cards(100, f"C{n}-") for n in range(200)},
        "20,000 cards",
    ),
    "cards in CSV": lambda: (
        {CSV: "name,number,text,story\n" + "".join(f"C{n},1,Draw.,Ago.\n" for n in range(20_000))},
        "20,000 cards",
    ),
    "cards in many sheets": lambda: (
        {f"{GAME}cards/{n}.csv": "name\n" + "A\n" * 2000 for n in range(10)},
        "20,000 cards",
    ),
    "quantity": lambda: ({CARDS: "- {name: Imp, quantity: 1000000000}"}, "at most 1000"),
    "copies in a deck": lambda: ({DECK: "1000000000 Imp"}, "1,000"),
    "deck list lines": lambda: ({DECK: "Imp\n" * 50_001}, "50,000"),
    "copies in a PDF": lambda: (
        {CARDS: "".join(f"- {{name: C{n}, quantity: 1000}}\n" for n in range(21))},
        "20,000",
    ),
    "text length": lambda: ({CARDS: f"- {{name: Imp, text: {'a' * 10**6}}}"}, "at most 10000"),
    "CSV file size": lambda: ({CSV: "a" * (2**22 + 1)}, "4 MiB"),
    "CSV rows": lambda: ({CSV: "name\n" + "a\n" * 2_000_000}, "20,100 filled rows"),
    "CSV cells": lambda: ({CSV: ("a," * 200 + "\n") * 10_000}, "200,000 filled cells"),
    "CSV columns": lambda: ({CSV: "a," * 2_000_000}, "256 columns"),
    "CSV cell length": lambda: ({CSV: f"name\n{'a' * 10**6}"}, "32,767 characters"),
    "workbook size": lambda: ({XLSX: bytes(2**26 + 1)}, "64 MiB"),
    "workbook parts": lambda: ({XLSX: zipped(dict.fromkeys(map(str, range(10_001)), ""))}, "parts"),
    "XLSX zip bomb": lambda: ({XLSX: raw_xlsx(" " * 2**25)}, "32 MiB"),
    "XLSX tags": lambda: ({XLSX: raw_xlsx(f"<row>{'<c/>' * 1_500_000}</row>")}, "XML tags"),
    "XLSX rows": lambda: (
        {XLSX: raw_xlsx(NAME + f"<row>{xlsx_text('a') * 5}</row>" * 20_100)},
        "20,100 filled rows",
    ),
    "XLSX far corner": lambda: (
        {XLSX: raw_xlsx(NAME + '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>')},
        "256 columns",
    ),
    "XLSX empty cells": lambda: (
        {XLSX: raw_xlsx(NAME + "".join(f'<row><c r="XFD{n}"/></row>' for n in range(2, 50_000)))},
        "empty ones included",
    ),
    "XLSX empty rows": lambda: (
        {XLSX: raw_xlsx(f'{NAME}<row r="{10**12}">{xlsx_text("a")}</row>')},
        "empty ones included",
    ),
    "XLSX shared text": lambda: (
        {
            XLSX: raw_xlsx(
                '<row><c t="s"><v>0</v></c></row>' * 20_000,
                strings=f"<si><t>{'a' * 30_000}</t></si>",
            )
        },
        "4,000,000 characters",
    ),
    "XLSX entities": lambda: (
        {XLSX: raw_xlsx(NAME, prolog='<!DOCTYPE a [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]>')},
        "not an .xlsx workbook",
    ),
    "ODS zip bomb": lambda: ({ODS: raw_ods({"unit": " " * 2**25})}, "32 MiB"),
    "ODS repeats": lambda: (
        {
            ODS: raw_ods(
                {"unit": ods_row(ods_cell("a", 'table:number-columns-repeated="99"'), times=10**9)}
            )
        },
        "200,000 filled cells",
    ),
    "ODS spaces": lambda: (
        {ODS: raw_ods({"a": ods_row(ods_cell("@").replace("@", f'a<text:s text:c="{10**12}"/>'))})},
        "32,767 characters",
    ),
    "picture pixels": lambda: (
        {CARDS: "- {name: Imp, art: a.png}", "art/a.png": png(12_000, 12_000)},
        "120 million pixels",
    ),
    "slow pattern": lambda: (field({"pattern": "^(a|aa|a?)+$"}, SLOW), "limit of time"),
    "slow key pattern": lambda: (
        field({"patternProperties": {"^(a|aa|a?)+$": {}}}, {SLOW: 1}),
        "limit of time",
    ),
    "pattern repeats": lambda: (field({"pattern": "((a{999}){999}){999}"}, "a"), "100,000 repeats"),
    "$ref circle": lambda: (field(to("a"), 1, a=to("b"), b=to("a")), "circle"),
    "$ref doubling": lambda: (
        field(to(0), 1, **{str(n): {"allOf": [to(n + 1)] * 2} for n in range(40)}, **{"40": {}}),
        "5,000 parts",
    ),
    "$ref doubling by depth": lambda: (
        field(to("a"), json.loads("[" * 35 + "]" * 35), a={"allOf": [{"items": to("a")}] * 2}),
        "limit of work",
    ),
    "defaults doubling": lambda: (
        field(
            to(0),
            {},
            **{
                str(n): {"default": {}, "properties": dict.fromkeys("ab", to(n + 1))}
                for n in range(40)
            },
            **{"40": {}},
        ),
        "limit of work",
    ),
    "unique items": lambda: (
        field({"uniqueItems": True}, [{"a": n} for n in range(4000)]),
        "limit of work",
    ),
    "repeat count": lambda: (face({"repeat": 10**9, "elements": [DOT]}), "10,000 cells"),
    "repeats of many elements": lambda: (
        face({"repeat": 9000, "elements": [DOT] * 1000}),
        "one face or page",
    ),
    "repeats of pictures": lambda: (
        face({"repeat": 9000, "elements": [{"picture": {"backdrop": "forest"}}]}),
        "one face or page",
    ),
    "repeats of text": lambda: (
        face({"repeat": 9000, "elements": [{"text": "{{ index }}" + " word" * 1500}]}),
        "one face or page",
    ),
    "power": lambda: (shown("9 ** (9 ** 9)"), "failed"),
    "squaring": lambda: (doubled(9, "A * A"), "18 digits"),
    "rounding": lambda: (shown("5 | round(1000000000, 'ceil')"), "20 places"),
    "range": lambda: (shown("range(1000000000)"), "at most 1000"),
    "text times a number": lambda: (shown("'a' * 1000000000000"), "needs two numbers"),
    "text formatting": lambda: (shown("'%2000000000d' is odd"), "failed"),
    "text doubling": lambda: (doubled("ab", "A ~ A"), "100,000 characters"),
    "list doubling": lambda: (doubled([1], "[A, A]"), "100,000 characters"),
    "replacing": lambda: (
        shown("a | replace('', a)", values={"a": "a" * 40_000}),
        "100,000 characters",
    ),
    "joining": lambda: (
        shown("range(999) | join(a)", values={"a": "a" * 90_000}),
        "100,000 characters",
    ),
    "expression length": lambda: (shown(" + ".join("1" * 400)), "too deep|300 terms"),
    "parts doubling": lambda: (
        face(
            {"include": "p0"},
            parts={f"p{n}": [{"include": f"p{n + 1}"}] * 2 for n in range(30)} | {"p30": [DOT]},
        ),
        "5,000 elements",
    ),
    "parts in parts": lambda: (
        face({"include": "p0"}, parts={f"p{n}": [{"include": f"p{n + 1}"}] for n in range(1000)}),
        "40 levels",
    ),
    "styles in styles": lambda: (
        face(
            DOT, styles={f"s{n}": {"extends": [f"s{n + 1}"] * 2} for n in range(500)} | {"s500": {}}
        ),
        "40 levels",
    ),
    "colours in colours": lambda: (
        face(DOT, colours={f"c{n}": f"c{n + 1}" for n in range(1000)} | {"c1000": "red"}),
        "40 levels",
    ),
}


def command(name):
    return ["print" if name == "copies in a PDF" else "check", "game"]

"""Each line holds the same characters as Chromium's does, in the same order from left to right."""

# ruff: noqa: E501
import html
import json
import re
import shutil
import subprocess

import pytest
from layout_workbench import texts, write
from made_fonts import block_font

from cardwright.drawing.model import Group
from cardwright.layout.text import TextStyle, Typesetter
from cardwright.project.folders import BUNDLED, Project

SENTENCES = [
    (
        "en",
        "Draw 2 cards and/or discard a well-known hero (at most 2-3), then gain +1/+1. Why? Luck!",
    ),
    (
        "en",
        "Wait—the **dragon’s** hoard… holds 1,000.50 coins; take 10% of it, zero\u200bwidth or not.",
    ),
    (
        "de",
        "Lege die Drachen\xadeier\xadtransport\xadkarte ab – „sofort“ – und ziehe 3 Bonus-Karten.",
    ),
    (
        "he",
        "שלם 2 {gold} כדי **לשלוף** קלף (או שניים) מחפיסת Magic Deck, ואז קבל +3 כוח ו-50% הנחה!",
    ),
    ("he", "Magic הוא משחק [עם 2-4 שחקנים] שבו {gold} {gem} שווים 1,000 נקודות (ראו Rule 7)."),
    (
        "ar",
        "ادفع 2 {gold} لسحب **بطاقة** (أو اثنتين) من Magic Deck، ثم اربح ١٢٣ نقطة أو 50% من الذهب؟",
    ),
    ("en", "The card שלום עולם 12 means peace, and مرحبا بكم (twice) means welcome."),
    (
        "ja",
        "このカードが場に出たとき、「ファイアー」カウンターを2個置く。ちょっと待って（HPは10まで）！",
    ),
    ("zh", "抽两张牌，然后弃掉一张《火球术》。如果你的生命值低于10点，则获得“护盾”。"),
    ("th", "จั่วการ์ดสองใบแล้วทิ้งการ์ดหนึ่งใบจากมือของคุณ"),
]
# In pixels, for type of 100. No tidy line ends within a rounding of any.
WIDTHS = [853, 1037, 1271, 1583, 2129]
CASES = [(language, text, width) for language, text in SENTENCES for width in WIDTHS]
PAGE = """<!doctype html><meta charset=utf-8><style>
@font-face {font-family: R; src: url(regular.ttf)}
@font-face {font-family: R; src: url(bold.ttf); font-weight: bold}
@font-face {font-family: B; src: url(fonts/blocks.ttf)}
p {font: 100px/200px R, B; line-break: strict; text-spacing-trim: space-all}
i {display: inline-block; width: 105px; height: 50px} nobr {white-space: nowrap}
</style>%s<script>
onload = async () => {
  await Promise.all([...document.fonts].map(font => font.load()));
  const found = [...document.querySelectorAll("p")].map(p => {
    const lines = [], top = p.getBoundingClientRect().top, range = document.createRange();
    const put = (text, box) => (lines[Math.floor((box.bottom - top - 1) / 200)] ??= []).push(
      [box.left + box.width / 2, text]);
    const walker = document.createTreeWalker(p);
    for (let node; node = walker.nextNode();) {
      if (node.title) put(node.title, node.getBoundingClientRect());
      for (let at = 0; at < (node.data ?? "").length; at++) {
        range.setStart(node, at), range.setEnd(node, at + 1);
        const box = [...range.getClientRects()].pop();
        if (box && !" \\u00ad\\u200b".includes(node.data[at])) put(node.data[at], box);
      }
    }
    return lines.map(line => line.sort((a, b) => a[0] - b[0]).map(one => one[1]).join(""));
  });
  document.body.textContent = "FOUND" + JSON.stringify(found) + "FOUND";
};
</script>"""


def paragraph(language, text, width):
    text = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", html.escape(text))
    # Cardwright keeps a number with its icon, and a range whole. Chromium would break both.
    text = re.sub(r"\d \{\w+\}|\d-\d", r"<nobr>\g<0></nobr>", text)
    text = re.sub(r"\{(\w+)\}", r"<i title=\1></i>", text)
    direction = "rtl" if language in ("he", "ar") else "ltr"
    return f'<p lang={language} dir={direction} style="width: {width}px">{text}</p>'


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("lines")
    index = "families: {Blocks: {regular: blocks.ttf}}\nfallback: [Blocks]\n"
    write(
        root, {"fonts/fonts.yaml": index, "page.html": PAGE % "".join(paragraph(*c) for c in CASES)}
    )
    characters = {sign for _, text in SENTENCES for sign in text if sign.isprintable()}
    block_font("Blocks", characters).save(root / "fonts/blocks.ttf")
    for face in ("Regular", "Bold"):
        shutil.copy(BUNDLED / f"fonts/rubik/Rubik-{face}.ttf", root / f"{face.lower()}.ttf")
    return root


@pytest.fixture(scope="module")
def in_chromium(root):
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not installed")
    options = ["--headless", "--no-sandbox", "--disable-background-networking", "--dump-dom"]
    options.append("--virtual-time-budget=10000")
    command = [
        chromium,
        *options,
        f"--user-data-dir={root / 'profile'}",
        (root / "page.html").as_uri(),
    ]
    page = subprocess.run(command, capture_output=True, check=True, timeout=120).stdout.decode()
    found = json.loads(html.unescape(page.split("FOUND")[1]))
    return dict(zip(CASES, found, strict=True))


@pytest.mark.parametrize(("language", "text"), SENTENCES, ids=[one[0] for one in SENTENCES])
def test_lines_match(root, in_chromium, language, text):
    setter = Typesetter(Project(root, root), language=language).with_icons(lambda *_: Group(()))
    for width in WIDTHS:
        lines = setter.lines(text, TextStyle("Rubik", 100), width)
        ours = ["".join(texts(line.items)).replace(" ", "") for line in lines]
        if "\xad" in text:
            # The hyphen that a browser adds is no character of the page.
            ours = [re.sub("(?<!Bonus)-$", "", line) for line in ours]
        assert ours == in_chromium[language, text, width], width

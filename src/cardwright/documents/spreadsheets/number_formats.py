"""An XLSX number as its format shows it."""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from cardwright.documents.spreadsheets.grid import Cell, date_cell

# The formats that a workbook names only by number (ECMA-376, part 1, 18.8.30).
BUILT_IN = {
    1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 12: "# ?/?",
    13: "# ??/??", 14: "mm-dd-yy", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm",
    19: "h:mm:ss", 20: "h:mm", 21: "h:mm:ss", 22: "m/d/yy h:mm", 45: "mm:ss", 46: "[h]:mm:ss",
    47: "mm:ss", **dict.fromkeys((*range(27, 37), *range(50, 59)), "m/d"),
}  # fmt: skip

_TOKEN = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|General|[#0?][#0?,.]*|.', re.DOTALL | re.I)
_LONGEST_FORMAT = 255


def number_cell(number: float, form: str, *, from_1904: bool = False) -> Cell:
    # Spreadsheets show fifteen digits, so that 0.1 + 0.2 is 0.3.
    general = f"{number:.15g}"
    value = int(number) if number.is_integer() and abs(number) < 1e18 else float(general)
    if form in ("General", "@") or len(form) > _LONGEST_FORMAT:
        return Cell(str(value) if isinstance(value, int) else general, value)
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(form):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    letters = {token.lower().strip("[]")[:1] for token in sections[0] if _is_code(token)}
    if letters:
        return _moment(number, letters, from_1904)
    index = 1 if number < 0 and len(sections) > 1 else 2 if not number and len(sections) > 2 else 0
    if fraction := re.search(r"[?#]/(\?+)", form):
        nearest = Fraction(abs(number)).limit_denominator(10 ** len(fraction[1]) - 1)
        whole, part = divmod(nearest, 1) if " " in form else (0, nearest)
        text = " ".join(str(piece) for piece in (whole, part) if piece) or "0"
        return Cell(f"-{text}" if number < 0 else text, value)
    text = _formatted(Decimal(general).copy_abs(), sections[index]) or general.lstrip("-")
    return Cell(f"-{text}" if number < 0 and index == 0 else text, value)


def _is_code(token: str) -> bool:
    return bool(re.fullmatch(r"[dmyhs]|\[(h+|m+|s+)\]", token, re.IGNORECASE))


def _moment(days: float, letters: set[str], from_1904: bool) -> Cell:
    if not letters & {"d", "y"} and letters & {"h", "s"}:
        minutes, seconds = divmod(round(days * 86400), 60)
        clock = f"{minutes // 60}:{minutes % 60:02}{f':{seconds:02}' if seconds else ''}"
        return Cell(clock, date=clock)
    if not 0 <= days < 2_900_000:
        return Cell("###", flaw=("This number is formatted as a date.", "Format it as a number."))
    # The 1900 system counts a 29 February that never was.
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30 if days > 60 else 31)
    moment = start + timedelta(seconds=round(days * 86400))
    text = moment.isoformat(" ").removesuffix(" 00:00:00")
    return date_cell(text, shows_year={"d", "y"} <= letters)


def _formatted(number: Decimal, tokens: list[str]) -> str:
    """Empty for what is not followed here: exponents and conditions, say."""
    digits = [token for token in tokens if token[0] in "#0?" or token.lower() == "general"]
    if len(digits) != 1 or any(re.match(r"\[[<>=]", token) for token in tokens):
        return ""
    number *= 100 ** tokens.count("%")
    return "".join(
        _digits(number, token) if token == digits[0] else _literal(token) for token in tokens
    ).strip()


def _digits(number: Decimal, pattern: str) -> str:
    if pattern.lower() == "general":
        return f"{number.normalize():f}"
    whole, _, places = pattern.replace(",", "").partition(".")
    rounded = number.quantize(Decimal(10) ** -len(places), ROUND_HALF_UP, Context(prec=900))
    before, _, after = f"{rounded:{',' if ',' in pattern else ''}f}".partition(".")
    after = after.rstrip("0").ljust(places.count("0"), "0")
    return before.zfill(whole.count("0")) + (f".{after}" if after else "")


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if len(token) > 1 and token[0] in "[_*":
        return ""
    return token[1:-1] if token[0] == '"' else token[-1]

"""An XLSX value as its format shows it (ECMA-376, part 1, 18.8.31), in English."""

import math
import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from cardwright.documents.spreadsheets.grid import Cell, date_cell, error_cell

NOT_A_DATE = Cell("###", flaw=("This number is formatted as a date.", "Format it as a number."))

# Quoted text, an escaped letter, a currency, a gap; a filler or a colour, which show nothing.
_LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[\$([^]-]*)[^]]*]|(_.)|\*.|\[(?![<>=]|[hmsHMS]+])[^]]*]')
_CONDITION = re.compile(r"\[([<>=]+) *(-?\d*\.?\d+)]")
_FRACTION = re.compile(r"(.*?)([#0?]+)/([1-9]\d*|[#0?]+)(.*)")
_DATE_CODE = re.compile(r"general|am/pm|a/p|\[[hms]+]|y+|m+|d+|h+|s+(?:\.0+)?", re.IGNORECASE)
# Literal text waits in a private range of Unicode, where it cannot be taken for codes.
_HIDE = {code: 0x10FF00 + code for code in range(128)}
_SHOW = {hidden: code for code, hidden in _HIDE.items()}
_ROUNDING = Context(prec=1200, rounding=ROUND_HALF_UP)


def number_cell(number: float, form: str = "General", *, from_1904: bool = False) -> Cell:
    if not math.isfinite(number):
        return error_cell("#NUM!")
    # Spreadsheets keep fifteen digits, so that 0.1 + 0.2 is 0.3.
    value = int(number) if number.is_integer() and abs(number) < 1e18 else float(f"{number:.15g}")
    if form == "General" and isinstance(value, int):
        return Cell(str(value), value)
    size = Decimal(f"{abs(number):.15g}")
    code, signed = _section(number, form)
    if any(found.lower() != "general" for found in _DATE_CODE.findall(code)):
        return _moment(number, code, from_1904)
    if "general" in code.lower():
        text = re.sub("(?i)general", f"{size:f}" if 1e-10 < size < 1e18 else f"{size:G}", code)
    else:
        text = (
            _fraction(size, *parts.groups())
            if (parts := _FRACTION.match(code))
            else _decimal(size, code)
        )
    sign = "-" if signed and re.search("[1-9]", text) else ""
    return Cell(sign + " ".join(text.split()).translate(_SHOW).strip(), value)


def text_cell(text: str, form: str) -> Cell:
    if form == "General":
        return Cell(text)
    *others, last = _sections(form)
    last = last.replace("General", "@") if len(others) > 2 else last
    shown = "@" in last or len(others) > 2
    return Cell(text.join(p.translate(_SHOW) for p in last.split("@")) if shown else text)


@lru_cache(maxsize=256)
def _sections(form: str) -> list[str]:
    def hidden(found: re.Match[str]) -> str:
        return " " if found[4] else "".join(found.groups("")).translate(_HIDE)

    return _LITERAL.sub(hidden, form if 0 < len(form) <= 255 else "General").split(";")


def _section(number: float, form: str) -> tuple[str, bool]:
    """The part of the format that is for this number, and whether a minus goes before it."""
    codes = [code for code in _sections(form)[:3] if "@" not in code]
    usual = {2: ["[>=0]", "" if "[" in "".join(codes[:1]) else "[<0]"], 3: ["[>0]", "[<0]", ""]}
    for code, otherwise in zip(codes, usual.get(len(codes), [""]), strict=False):
        test = _CONDITION.search(code + otherwise)
        signs, bound = (test[1], float(test[2])) if test else ("<=>", 0)
        if ("<" if number < bound else ">" if number > bound else "=") in signs:
            only_negative = ">" not in signs and (bound < 0 or (signs, bound) == ("<", 0))
            return _CONDITION.sub("", code), number < 0 and not only_negative
    return "General", number < 0


def _decimal(size: Decimal, code: str) -> str:
    code, *exponent = re.split("([Ee])([-+])", code, maxsplit=1)
    # Each comma after the digits divides by a thousand, and one among them groups them.
    scale = r"(?<=[#0?]),+(?![#0?,])"
    size = size.scaleb(2 * ("%" in code) - 3 * len("".join(re.findall(scale, code))))
    code, grouped = re.subn(r"(?<=[#0?]),+", "", re.sub(scale, "", code))
    whole, point, rest = code.partition(".")
    places, tail = _places(rest), ""
    if exponent:
        step = max(_places(whole), 1)
        power = Context(places + step, ROUND_HALF_UP).plus(size).adjusted() // step * step
        size, (letter, plus, pattern) = size.scaleb(-power), exponent
        tail = letter + ("-" if power < 0 else plus.strip("-")) + _filled(pattern, str(abs(power)))
    rounded = _ROUNDING.quantize(size, Decimal(1).scaleb(-places))
    before, _, after = f"{rounded:f}".partition(".")
    whole = _filled(
        whole + "#" if point and places and not _places(whole) else whole, before.lstrip("0")
    )
    if grouped:
        whole = re.sub(r"(?<=\d)(?=(\d{3})+(?!\d))", ",", whole)
    rest = _filled(rest[::-1], after.rstrip("0")[::-1])[::-1]
    return whole + (point if rest[:1].isdigit() or not places else "") + rest + tail


def _fraction(size: Decimal, whole: str, above: str, below: str, tail: str) -> str:
    units, part = divmod(Fraction(size), 1) if _places(whole) else (0, Fraction(size))
    fixed = below[0] not in "#0?"
    bottom = int(below) if fixed else part.limit_denominator(10 ** len(below) - 1).denominator
    top = int(part * bottom + Fraction(1, 2))
    if _places(whole) and top in (0, bottom):
        return _filled(whole, str(units + top // bottom)) + tail
    return f"{_filled(whole, str(units or ''))}{_filled(above, str(top))}/{bottom}{tail}"


def _places(code: str) -> int:
    return sum(map(code.count, "#0?"))


def _filled(code: str, digits: str) -> str:
    """Digits go into their places from the right, and the first place takes all that are over."""
    over = len(digits) - _places(code) + 1
    each = iter([digits[:over], *digits[over:]] if over > 0 else [*[""] * (1 - over), *digits])
    return re.sub("[#0?]", lambda place: next(each) or {"0": "0", "?": " "}.get(place[0], ""), code)


def _moment(days: float, code: str, from_1904: bool) -> Cell:
    codes = [found.lower() for found in _DATE_CODE.findall(code)]
    letters = [each.lstrip("[")[0] for each in codes]
    is_time = not {"d", "y"} & {*letters} and bool({"h", "s"} & {*letters} or "[" in code)
    if abs(days) >= 2_900_000 or (days < 0 and not is_time):
        return NOT_A_DATE
    # The 1900 system counts a 29 February that never was.
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30 if days > 60 else 31)
    passed = timedelta(milliseconds=round(abs(days) * 86_400_000))
    moment, seconds = start + passed, int(passed.total_seconds())
    hour = (moment.hour - 1) % 12 + 1 if "a" in letters else moment.hour
    numbers = {"y": moment.year % 100, "m": moment.month, "d": moment.day, "s": moment.second}
    numbers |= {"h": hour, "[h": seconds // 3600, "[m": seconds // 60, "[s": seconds}
    names = {"mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A", "yyy": "%Y", "yyyy": "%Y"}
    names |= {"am/pm": "%p", "mmmmm": f"{moment:%b}"[0], "a/p": "ap"[moment.hour > 11]}
    shown = []
    for each, before, after in zip(codes, ["", *letters], [*letters[1:], ""], strict=False):
        unit, point, tenths = each.strip("[]").partition(".")
        minutes = each in ("m", "mm") and (before == "h" or after == "s")
        number = moment.minute if minutes else numbers.get(each[: 1 + ("[" in each)], 0)
        digits = f"{number:0{min(len(unit), 2)}}{point}{f'{moment:%f}'[: len(tenths)]}"
        shown.append(moment.strftime(names[each]) if each in names else digits)
    text = "-" * (days < 0) + _DATE_CODE.sub(lambda _: shown.pop(0), code).translate(_SHOW)
    whole, second = divmod(round(days * 86400), 60)
    if is_time:
        return Cell(text, date=f"{whole // 60}:{whole % 60:02}{f':{second:02}' if second else ''}")
    date = (start + timedelta(minutes=whole, seconds=second)).isoformat(" ")
    return date_cell(text, date, shows_year={"d", "y"} <= {*letters})

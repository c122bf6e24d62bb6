"""File names that hold on Windows, and on disks that are blind to case or to accents' form."""

import re
import unicodedata

from cardwright.project.writing import on_any_disk

# In bytes. Windows allows 260 characters for a whole path, and most disks 255 bytes for a name.
_LONGEST_STEM, _LONGEST_NAME = 64, 200
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.I | re.S)
_FORBIDDEN = re.compile('[\0-\x1f\x7f<>:"/\\\\|?*\ud800-\udfff\ufffe\uffff]|^[. ]|[. ]$')


def is_safe(name: str) -> bool:
    if not name or _FORBIDDEN.search(name) or _DEVICE.fullmatch(name):
        return False
    return len(name.encode()) <= _LONGEST_NAME


class Stems:
    """Gives out the names for one folder, without their suffix, and never one twice."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def take(self, wanted: str) -> str:
        words = re.sub(r"[^\w-]+", "-", unicodedata.normalize("NFC", wanted))
        plain = words.encode()[:_LONGEST_STEM].decode(errors="ignore").strip("-") or "card"
        stem, number = plain, 1
        while on_any_disk(stem) in self._taken or not is_safe(stem):
            number += 1
            stem = f"{plain}-{number}"
        self._taken.add(on_any_disk(stem))
        return stem

"""How the files in an icons folder are named."""

import re
import unicodedata

# As glob patterns. Of two files of one name, the later kind is taken.
ICON_ENDINGS = ("[pP][nN][gG]", "[sS][vV][gG]")


def icon_key(name: str) -> str:
    """Equal for the token {red-die} and the files `Red Die.png` and `red_die.svg`."""
    return re.sub(r"[\s_-]+", "-", unicodedata.normalize("NFC", name).casefold())

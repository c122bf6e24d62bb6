"""Language codes, and the names that people type for them."""

import re
from functools import cache

from cardwright.cards.names import fold

# Each language's code and English name, then its own name and what else it is typed as.
_LANGUAGES = """
af Afrikaans; ar Arabic العربية ara; be Belarusian беларуская; bg Bulgarian български;
bn Bengali বাংলা; bs Bosnian bosanski; ca Catalan català; cs Czech čeština cz cze ces;
cy Welsh cymraeg; da Danish dansk dk dan; de German deutsch allemand alemán tedesco ger deu;
el Greek ελληνικά gr; en English englisch anglais inglés inglese eng; eo Esperanto;
es Spanish español spanisch espagnol spagnolo spa esp; et Estonian eesti; eu Basque euskara;
fa Persian فارسی farsi; fi Finnish suomi fin; fo Faroese føroyskt; ga Irish gaeilge;
fr French français französisch francés francese fra fre; gd Gaelic gàidhlig; gl Galician galego;
gu Gujarati; he Hebrew עברית iw heb; hi Hindi हिन्दी; hr Croatian hrvatski; hu Hungarian magyar hun;
hy Armenian հայերեն; id Indonesian; is Icelandic íslenska; ja Japanese 日本語 japanisch jp jpn;
it Italian italiano italienisch italien ita; ka Georgian ქართული; kk Kazakh; km Khmer; kn Kannada;
ko Korean 한국어 kr kor; ku Kurdish; la Latin; lb Luxembourgish; lo Lao; lt Lithuanian lietuvių;
lv Latvian latviešu; mi Maori; mk Macedonian македонски; ml Malayalam; mn Mongolian; mr Marathi;
ms Malay melayu; mt Maltese; my Burmese; nb Bokmål; ne Nepali; nl Dutch nederlands nld; nn Nynorsk;
no Norwegian norsk; pa Punjabi; pl Polish polski pol; pt Portuguese português por; ps Pashto;
ro Romanian română; ru Russian русский rus; si Sinhala; sk Slovak slovenčina; sq Albanian shqip;
sl Slovenian slovenščina; sr Serbian српски srpski; sv Swedish svenska swe; sw Swahili; ta Tamil;
te Telugu; th Thai ไทย; tl Tagalog filipino; tr Turkish türkçe tur; uk Ukrainian українська ua ukr;
ur Urdu اردو; uz Uzbek; vi Vietnamese; yi Yiddish; zh Chinese 中文 cn zho; zu Zulu; am Amharic;
az Azerbaijani; br Breton; fy Frisian; oc Occitan; rm Romansh; so Somali; xh Xhosa; yo Yoruba
"""
_TAG = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|[0-9]{3}))?", re.IGNORECASE)


@cache
def _entries() -> dict[str, list[str]]:
    return {code: names for code, *names in map(str.split, _LANGUAGES.split(";"))}


@cache
def _codes() -> dict[str, str]:
    return {fold(word): code for code, names in _entries().items() for word in (code, *names)}


def known_language(typed: str) -> str | None:
    """`de-AT` for `de_at`, and `de` for `German`. None for what is no language."""
    if code := _codes().get(fold(typed)):
        return code
    tag = _TAG.fullmatch(typed.strip())
    if not tag or not (code := _codes().get(tag[1].lower())):
        return None
    return "-".join(filter(None, (code, (tag[2] or "").title(), (tag[3] or "").upper())))


def language_code(typed: str) -> str | None:
    """Where only a language can be meant, a rarer one's three letters count too: `gsw`."""
    word = typed.strip().lower()
    return known_language(typed) or (word if re.fullmatch("[a-z]{3}", word) else None)


def language_name(code: str) -> str:
    """As in "German (AT)"."""
    first, _, rest = code.partition("-")
    return f"{_entries()[first][0]}{f' ({rest})' * bool(rest)}" if first in _entries() else code


def fallbacks(code: str) -> list[str]:
    """`de-AT`, then `de`."""
    parts = code.split("-")
    return ["-".join(parts[:count]) for count in range(len(parts), 0, -1)]

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardwright.documents import decode
from cardwright.playtest.lab.tuning.editing import _open
from cardwright.problems import InputError

ENGLISH = "Imp;1;Draw a card, then discard a card.\n"
WESTERN = (
    "Élan Vital|King’s Rat|Æther Vial|Lim-Dûl's Vault|Déjà Vu|Nazgûl|Þór|Höðr|Piñata|¡Olé!|Cœur|"
    "À la carte|Größe|Città|Più|È vero|Coração|Blåbær|Pay £5|Pay 5€|Gain ½|¼ turn|Deal 2×|÷2|x²|"
    "Draw – pass|“Run”|Wait…|• Draw|Imp\xa0King|«Vite»|Crème brûlée|Mêlée|Ruïne"
)
ABROAD = [
    ("cp1250", "Żółw;1;Dobierz kartę i połóż ją."),
    ("cp1250", "Rytíř;1;Lízni si kartu a přidej život."),
    ("cp1250", "Sárkány;1;Húzz egy lapot a győzőtől."),
    ("cp1251", "Волк;1;Возьмите карту."),
    ("cp1253", "Λύκος;1;Τράβηξε μία κάρτα."),
    ("cp1254", "Kılıç;1;Bir kart çek ve düşmanı vur."),
    ("cp1255", "זאב;1;שלוף קלף אחד מהחפיסה."),
    ("shift_jis", "竜;1;カードを一枚引く。"),
    ("cp949", "용;1;카드를 한 장 뽑습니다."),
    ("gbk", "龙;1;抽一张牌，然后弃一张牌。"),
    ("big5", "龍;1;抽一張牌，然後棄一張牌。"),
]
UNICODE = [
    (encoding, f"{mark}Żółw;1;Draw 竜.")
    for encoding in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
    for mark in ("", "\ufeff")
]


@pytest.mark.parametrize("form", ["2 {}\n", "Name,Cost\n{},1\n", "- name: {}\n  text: Draw.\n"])
def test_one_western_word_is_windows_1252(form):
    texts = [form.format(word) for word in WESTERN.split("|")]
    assert [decode(text.encode("cp1252"), "f") for text in texts] == texts


@pytest.mark.parametrize("before", [0, 10_000])
@pytest.mark.parametrize(("encoding", "row"), [*ABROAD, ("cp1252", "Café"), ("utf-8", "Café")])
def test_the_only_accents_may_be_at_the_end(encoding, row, before):
    text = f"Name;Cost;Text\n{ENGLISH * before}{row}"
    assert decode(text.encode(encoding), "f") == text


@pytest.mark.parametrize(("encoding", "row"), ABROAD + UNICODE)
def test_a_file_that_is_edited_keeps_its_bytes(tmp_path, encoding, row):
    text, file = f"{row}\r\n", tmp_path / "a.csv"
    file.write_bytes(text.encode(encoding))
    assert decode(file.read_bytes(), "f") == row.removeprefix("\ufeff") + "\n"
    edit = _open(file)
    assert edit.after.replace("1", "2").encode(edit.encoding) == text.replace("1", "2").encode(
        encoding
    )


@given(
    st.sampled_from(["", "GIF89a", "ID3", "~{ab~}", "+AGE-", "# coding: latin-1\n"]),
    st.text(st.characters(codec="utf-8", exclude_characters="\0\r\x1a\ufeff")),
)
def test_utf_8_is_never_taken_for_anything_else(start, text):
    assert decode((start + text).encode(), "f") == start + text


@pytest.mark.parametrize(
    "content", [b"PK\x03\x04\x14\0\0\0\x08\0", bytes(range(256)), b"\xff\xd8\xff\xe0\0\x10JFIF\0"]
)
def test_a_binary_file_is_refused(content):
    with pytest.raises(InputError, match="not text"):
        decode(content, "f")


def test_a_stray_line_in_a_utf_8_file_is_named():
    with pytest.raises(InputError, match=r"f:3: .* not in UTF-8"):
        decode("Élan\nKing’s Rat\n".encode() + "Café\n".encode("cp1252"), "f")

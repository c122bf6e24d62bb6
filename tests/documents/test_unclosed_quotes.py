import pytest

from cardwright.documents import parse_yaml, read_schema_file
from cardwright.problems import InputError

CARDS = """\
- name: Kai Lord
  text: "Rally: draw."
  art: {cloth: "#2f7a45", skin: "#b9733f",
        hair: "#57504a"}
- name: The Widow's Eye
  text: 'Pay \\*1.'
  tags: ["gem", "eye"]
- name: Giak
  art: {cloth: "#333333"}
"""
LINES = CARDS.split("\n")


def told(line, text):
    with pytest.raises(InputError) as raised:
        parse_yaml("\n".join([*LINES[: line - 1], text, *LINES[line:]]), "f")
    [problem] = raised.value.problems
    return problem.line, "quotation mark" in problem.message


@pytest.mark.parametrize("mark", "\"'")
@pytest.mark.parametrize("line", [1, 5, 8])
def test_a_name_whose_quote_is_never_closed_is_one_error_at_its_line(line, mark):
    assert told(line, LINES[line - 1].replace("name: ", f"name: {mark}")) == (line, True)


@pytest.mark.parametrize(
    ("line", "column"),
    [
        (number, column)
        for number, text in enumerate(LINES, 1)
        for column, character in enumerate(text)
        # A word may end in a mark, as 6" does.
        if character == '"' and text[column + 1 : column + 4] not in ("gem", "eye")
    ],
)
def test_any_one_mark_that_is_left_out_is_told_at_its_line(line, column):
    text = LINES[line - 1]
    assert told(line, text[:column] + text[column + 1 :]) == (line, True)


def test_cards_between_two_stray_marks_are_not_lost():
    with pytest.raises(InputError, match=r"f:2: .* before 'Draw.' is never closed"):
        parse_yaml('- name: Imp\n  text: "Draw.\n- name: Rat\n  text: Move 6"\n', "f")


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ('- text: "One\n    note: two"', [{"text": "One note: two"}]),
        ('- text: "One\n  two.\n  Rally: three"', [{"text": "One two. Rally: three"}]),
        ('- "One\n  note: two"', ["One note: two"]),
        ('text:\n  "One\n  note: two"', {"text": "One note: two"}),
        ("- text: 'It''s 6\" '  # it's so", [{"text": "It's 6\" "}]),
        ('{"a":"", "b":" ","c":["x ","y"]}', {"a": "", "b": " ", "c": ["x ", "y"]}),
    ],
)
def test_quotes_that_are_closed_are_left_alone(text, data):
    document, problems = parse_yaml(text, "f")
    assert (document.data, problems) == (data, [])


def test_in_a_schema():
    with pytest.raises(InputError, match=r"f:2: .* quotation mark on this line has no partner"):
        read_schema_file('{\n"title": "Beast,\n"type": "object"}', "f")

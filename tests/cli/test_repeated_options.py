"""An option takes all its values or refuses a second."""

import pytest
from press_kit import tiny_project
from typer.main import get_command

from cardwright.cli import main, make_app


def single_options(command, words=()):
    for option in command.params:
        if option.param_type_name == "option" and not (option.multiple or option.is_flag):
            yield words, option.opts
    for name, child in getattr(command, "commands", {}).items():
        yield from single_options(child, (*words, name))


def test_every_option_of_one_value_refuses_a_second(capsys):
    options = list(single_options(get_command(make_app())))
    assert len(options) > 60
    for words, names in options:
        with pytest.raises(SystemExit) as leaving:
            main([*words, names[0], "1", names[-1], "2"])
        assert leaving.value.code == 2 and "given 2 times" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("playtest tiny --set giak.cs=1 --set giak.cs=2", "both 1 and 2"),
        ("print tiny --paper a4,letter", "one size"),
    ],
)
def test_no_value_is_dropped_inside_an_option(tmp_path, capsys, call, words):
    code, _, told = tiny_project(tmp_path).run(capsys, *call.split())
    assert code == 2 and words in told


@pytest.mark.parametrize("decks", ["--deck kai --deck horde", "--all-decks"])
def test_several_decks_are_all_printed_and_exported(tmp_path, capsys, decks):
    project = tiny_project(tmp_path)
    project.write("carddb/tiny/decks/kai.txt", "2 Kai Lord\n1 Giak\n")
    assert "7 cards" in project.run(capsys, "print", "tiny", *decks.split())[1]
    project.run(capsys, "export", "tiny", "--to", "csv", *decks.split())
    assert len(list(tmp_path.glob("output/tiny/*.csv"))) == 2
    project.run(capsys, "release", "tiny", "beta-1")
    project.edit_cards("cs: 13", "cs: 9")
    project.edit("carddb/tiny/decks/horde.txt", "3 Giak", "4 Giak")
    said = project.run(capsys, "print", "tiny", "--since", "beta-1", *decks.split())[1]
    assert "3 cards" in said and "  2 Kai Lord" in said and "  1 Giak" in said

"""The phrases command."""

import io
import textwrap
from itertools import groupby
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cardwright import api
from cardwright.cli.options import GameArgument, JsonOption, project
from cardwright.cli.output import json_on_error, print_json, print_problems, say, warn
from cardwright.problems import UsageError, counted, either

if TYPE_CHECKING:
    from cardwright.games.phrases import PhraseList, ReadSentence, ReadText

_KINDS = {
    "ability": "an ability",
    "keywords": "keywords",
    "requirement": "a requirement for playing the card",
    "lasting": "an ability that lasts",
    "triggered": "an ability that waits for a moment",
    "activated": "an ability that its player uses",
    "effect": "an effect, which happens when the card is played",
}


def phrases(
    context: typer.Context,
    game: GameArgument,
    text: Annotated[
        list[str] | None,
        typer.Argument(metavar="TEXT", help="A card's text, in quotation marks."),
    ] = None,
    type_: Annotated[
        str | None,
        typer.Option("--type", metavar="TYPE", help="Read TEXT as on a card of this type."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """List what cards may say, or show how TEXT is read.

    It exits with 1 unless the bots would play all of TEXT.
    """
    if not text:
        if type_ is not None:
            raise UsageError("--type needs a TEXT to read.")
        with json_on_error(as_json):
            listed = api.list_phrases(game, project=project(context))
        if as_json:
            print_json(listed.to_json())
        else:
            _show_list(listed, game)
        return
    with json_on_error(as_json, understood=False):
        read = api.read_text(game, " ".join(text), type=type_, project=project(context))
    if as_json:
        print_json(read.to_json())
    else:
        _show_text(read)
    raise typer.Exit(0 if read.understood else 1)


def _show_list(listed: "PhraseList", game: str) -> None:
    is_mixed = not all(phrase.own for phrase in listed.phrases)
    if not is_mixed:
        say("Sentences to start from")
        for example in dict.fromkeys(filter(None, (each.example for each in listed.phrases))):
            say(f"  {example}")
        say()
    say("In a wording, (a|b) is either, [a] may be left out, and {a} stands for another phrase.")
    for heading, group in groupby(listed.phrases, lambda each: each.heading):
        say(f"\n{heading}")
        for phrase in group:
            for wording in phrase.wordings:
                say(f"  {wording}")
            own = " (from your script)" if phrase.own and is_mixed else ""
            say(f"      {phrase.name}{own}" + f": “{phrase.example}”" * bool(phrase.example))
    if listed.wordings:
        say("\nOther wordings")
    for new, means in listed.wordings.items():
        say(f"  {new} = {means}")
    if listed.synonyms:
        say("\nWords that mean the same")
    for word in dict.fromkeys(listed.synonyms.values()):
        others = [other for other, meant in listed.synonyms.items() if meant == word]
        say(f"  {', '.join(others)} = {word}")
    say("\nThis game's nouns, besides the names of its cards")
    for kind, nouns in listed.nouns.items():
        named = [first + f" ({', '.join(rest)})" * bool(rest) for first, *rest in nouns]
        line = f"{kind.capitalize()}: {', '.join(named) or 'none'}"
        say(textwrap.fill(line, 100, initial_indent="  ", subsequent_indent="      "))
    print_problems(listed.problems)
    total = counted(len(listed.phrases), "phrase")
    warn(f'\n{total}. To try a sentence, type: cardwright phrases {game} "Draw a card."')


def _show_text(read: "ReadText") -> None:
    print_problems(read.problems)
    for sentence in read.sentences:
        _show_sentence(sentence)
        say()
    where = f"on a card of the type {either(read.types)}"
    if read.understood:
        say(f"The bots play this {where}.")
    else:
        say(
            f"The bots do not play {'all of ' * any(s.played for s in read.sentences)}this {where}."
        )
    if read.other_types:
        say(f"It is read differently for {either(read.other_types)}. Add --type to see how.")


def _show_sentence(sentence: "ReadSentence") -> None:
    say(f"“{sentence.text}”")
    if not sentence.played:
        say(f"  Not played. {sentence.reason}")
    for number, meaning in enumerate(sentence.meanings, 1):
        if sentence.played:
            say(f"  Played as {_KINDS[meaning.kind]}.")
        say(f"  {'Read as' if sentence.played else f'Meaning {number}'}: {meaning.words}")
        say(textwrap.indent(_yaml([meaning.tree]), "    "))
    if sentence.nearest:
        say("  These would work:")
        say("\n".join(f"    {each}" for each in sentence.nearest))
    if sentence.phrase:
        # Not indented, so that it can be pasted as it stands.
        say(f"  Or paste this into the script, and write what it does:\n\n{sentence.phrase}")


def _yaml(data: Any) -> str:
    from ruamel.yaml import YAML

    text = io.StringIO()
    YAML().dump(data, text)
    return text.getvalue().rstrip()

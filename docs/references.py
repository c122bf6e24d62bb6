"""Remake commands.md and phrase-reference.md from the code."""

import ast
import re
from collections import Counter, defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from typer.core import TyperArgument, TyperGroup
from typer.main import get_command

from cardwright.api import list_phrases, new_project
from cardwright.cli import make_app
from cardwright.script_loader.phrasebook import standard_phrases

NOTICE = "<!-- Made by `python docs/references.py`. Edit the code that it reads, not this page. -->"
# An option is explained once if this many commands have it with the same meaning.
SHARED_BY = 3
KITS = {"duel": "duel", "deck-builder": "market"}
# A heading with more phrases than this is divided by topic.
LONGEST_LIST = 40

COMMANDS = """\
# Commands

{notice}

Every command, with its arguments and options, as `cardwright COMMAND --help` gives them.
`[A]` may be left out, and `A...` may be several. The exit code is 0 when all is well, 1 for input
with errors, and 2 for a wrong call.

{index}

## Before the command

{first}

## Shared options

Each command's section names those that it takes, and explains any that means something else there.

{shared}

{sections}
"""

PHRASES = """\
# Phrase reference

{notice}

A card's sentences are put together from these {count} standard phrases. Each line has an example,
the phrase's first wording and its name. In a wording, `(a|b)` is either, `[a]` may be left out, and
`{{a}}` stands for another phrase.

`cardwright phrases GAME` lists every wording that your game has, and
`cardwright phrases GAME "TEXT"` tries a sentence. [Phrases](phrases.md) says how sentences are
read, and how to add your own.

A game is offered a phrase if its script has all that the phrase touches. Of the [kits](kits.md),
only the duel has those marked *duel*, and only the deck-builder those marked *market*. Where an
example has a word such as creature or coin, or a card's name such as Silver, use your own.

{index}

{sections}
"""


def link(heading):
    anchor = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
    return f"[{heading}](#{anchor})"


def table(headings, rows):
    lines = (" | ".join(cell.replace("|", r"\|") for cell in row) for row in (headings, *rows))
    head, *body = (f"| {line} |" for line in lines)
    return "\n".join([head, "|---" * len(headings) + "|", *body])


def commands_under(group, words=()):
    for name, command in group.commands.items():
        if isinstance(command, TyperGroup):
            yield from commands_under(command, (*words, name))
        elif not command.hidden:
            yield " ".join((*words, name)), command


def spelling(parameter):
    if isinstance(parameter, TyperArgument):
        return (parameter.metavar or parameter.name.upper()) + "..." * (parameter.nargs == -1)
    names = ", ".join([*parameter.opts, *parameter.secondary_opts])
    return names if parameter.is_flag else f"{names} {parameter.metavar or parameter.name.upper()}"


def row(parameter):
    meaning, default = (parameter.help or "").replace("*", r"\*"), parameter.default
    if parameter.show_default and default not in (None, "") and not isinstance(default, bool):
        meaning += f" Default: {format(default, ',' * isinstance(default, int))}."
    return f"`{spelling(parameter)}`", meaning


def usage(name, command):
    words = [
        spelling(each) if each.required else f"[{spelling(each)}]"
        for each in command.params
        if each.required or isinstance(each, TyperArgument)
    ]
    return " ".join(["cardwright", name, *words])


def paragraphs(command):
    return [" ".join(each.split()) for each in command.help.split("\n\n")]


def command_section(name, command, shared):
    rows = [row(each) for each in command.params if not each.hidden]
    own = [each for each in rows if each[1] and each not in shared]
    common = [each[0] for each in rows if each in shared and each[0].startswith("`-")]
    parts = [f"## {name}", f"`{usage(name, command)}`", " ".join(paragraphs(command))]
    if own:
        parts.append(table(("Argument or option", "Meaning"), own))
    if common:
        parts.append(f"Shared options: {', '.join(map(short_name, common))}.")
    return "\n\n".join(parts)


def short_name(spelt):
    return f"`{re.findall(r'--[a-z-]+', spelt)[0]}`"


def shared_rows(commands):
    """For each option, its commonest meaning, if that is common enough. Also that of GAME."""
    uses = Counter(row(each) for command in commands for each in command.params if not each.hidden)
    found = {}
    for (spelt, meaning), count in uses.most_common():
        if count >= SHARED_BY and (spelt.startswith("`-") or spelt == "`GAME`"):
            found.setdefault(spelt if spelt == "`GAME`" else short_name(spelt), (spelt, meaning))
    return [found[key] for key in sorted(found, key=lambda key: (key != "`GAME`", key))]


def commands_page():
    root = get_command(make_app())
    commands = dict(commands_under(root))
    shared = shared_rows(commands.values())
    return COMMANDS.format(
        notice=NOTICE,
        index=" · ".join(map(link, sorted(commands))),
        first=table(("Option", "Meaning"), map(row, root.params)),
        shared=table(("Argument or option", "Meaning"), shared),
        sections="\n\n".join(command_section(*each, shared) for each in commands.items()),
    )


def offered_phrases():
    """For each standard phrase's name, how it is listed in each kit that has it."""
    offered = defaultdict(dict)
    with TemporaryDirectory() as temporary:
        for kit, mark in KITS.items():
            new_project(folder := Path(temporary, kit), kit=kit)
            for phrase in list_phrases(kit, project=folder).phrases:
                if not phrase.own:
                    offered[phrase.name][mark] = phrase
    return offered


def phrase_line(by_kit, declared):
    phrase = next(iter(by_kit.values()))
    example = next(filter(None, (each.example for each in by_kit.values())), declared.example)
    only = f", *{', '.join(by_kit)}*" * (len(by_kit) < len(KITS))
    return "- " + f"“{example}” " * bool(example) + f"`{phrase.wordings[0]}` ({phrase.name}{only})"


def topic(entry):
    """The first words of its module's docstring."""
    return re.split(r", such as|[:.]", ast.get_docstring(entry.module.tree))[0]


def phrase_section(heading, topics):
    if sum(map(len, topics.values())) <= LONGEST_LIST:
        return "\n".join([f"## {heading}\n", *(line for each in topics.values() for line in each)])
    large = {name: lines for name, lines in topics.items() if len(lines) > 2}
    if rest := [line for name, lines in topics.items() if name not in large for line in lines]:
        large["Others"] = rest
    parts = ("\n".join([f"### {name}\n", *lines]) for name, lines in large.items())
    return "\n\n".join([f"## {heading}", *parts])


def phrases_page():
    offered = offered_phrases()
    entries = {entry.phrase.name: entry for entry in standard_phrases(True).entries}
    headings = defaultdict(lambda: defaultdict(list))
    for name, by_kit in offered.items():
        heading, entry = next(iter(by_kit.values())).heading, entries[name]
        headings[heading][topic(entry)].append(phrase_line(by_kit, entry.phrase))
    return PHRASES.format(
        notice=NOTICE,
        count=len(offered),
        index="\n".join(f"- {link(heading)}" for heading in headings),
        sections="\n\n".join(phrase_section(*each) for each in headings.items()),
    )


PAGES = {"commands.md": commands_page, "phrase-reference.md": phrases_page}

if __name__ == "__main__":
    for page, make in PAGES.items():
        Path(__file__).with_name(page).write_text(make(), encoding="utf-8", newline="\n")

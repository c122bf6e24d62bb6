"""Change a deck list's text as little as possible, so that its order and comments are kept.

A line's meaning can depend on its neighbours, so each change is tried and read back.
"""

import re
from collections import Counter
from collections.abc import Iterator
from xml.etree import ElementTree

from cardwright.cards import Card, Game
from cardwright.decks.card_index import CardIndex
from cardwright.decks.card_lines import Form, read_card_line
from cardwright.decks.cockatrice import OTHER_PILES, is_cockatrice
from cardwright.decks.deck import Deck
from cardwright.decks.headings import read_heading
from cardwright.decks.keys import Key, keys_of
from cardwright.decks.listing import MAX_COPIES
from cardwright.decks.reading import read_deck
from cardwright.problems import UsageError, suggest

_COMMENT = re.compile(r"\s+(?:#|//|;;).*")
# In free text, such as `Name: Deck #2`, only a mark that stands alone starts a comment.
_SPACED_COMMENT = re.compile(r"\s+(?:#|//|;;)(?:\s.*)?$")


def with_card(game: Game, text: str, card_id: str, more: int) -> str:
    """The list with that many more copies of a card, or fewer.

    A card that only a key can put in a deck, such as a part of a quest, sets or clears that key.
    """
    if card_id not in game.cards:
        raise UsageError(f"There is no card with the id '{card_id}'.")
    card, deck = game.cards[card_id], _read(game, _lines(text))
    named = _named(deck)[card_id]
    if picker := _picker(game, card):
        key, value = picker
        if more > 0:
            return with_key(game, text, key.title, value)
        if not named and card_id in deck.picked:
            return with_key(game, text, key.title, "")
    if not (more := max(-named, min(more, MAX_COPIES - named))):
        return text
    return _text(_with_more(game, _typed(game, text), card, more))


def with_key(game: Game, text: str, title: str, value: str) -> str:
    """The list with that `Key: value` line. An empty value removes the line."""
    if title not in (titles := _titles(game)):
        raise UsageError(f"A deck list has no key '{title}'. {suggest(title, titles)}")
    lines, value = _typed(game, text), " ".join(value.split())
    deck, key = _read(game, lines), keys_of(game).get(title.lower())
    if key and (former := deck.keys.get(key.name, value)) != value:
        # A list may name the cards that the old value picked, and those would be left behind.
        for card in key.groups().get(former, ()):
            if deck.repeated.get(card) == 1:
                lines = _with_more(game, lines, game.cards[card], -1)
    keyed = [line for name, line in _read(game, lines).lines.items() if name.endswith(":")]
    place, first_comment = None, ""
    # The reader tells only the first line for each key.
    while line := _read(game, lines).lines.get(f"{title.lower()}:"):
        old = lines.pop(line - 1)
        comment = _split_value(key, old)[1]
        if value and place is None:
            place, first_comment = line - 1, comment
        elif comment:
            lines.insert(line - 1, f"# {old}")
    if not value:
        return _text(lines)
    if place is None:
        place = 0 if title == "Name" else max(keyed, default=0)
        if not keyed and lines and lines[0].strip():
            lines.insert(0, "")
    lines.insert(place, f"{title}: {value}{first_comment}")
    return _text(lines)


def typed_keys(game: Game, text: str) -> dict[str, str]:
    """Each key's value by its name in lower case. One that is refused is given as it was typed."""
    lines = _lines(text)
    deck, refused = _read(game, lines), {}
    for name, key in keys_of(game).items():
        if name not in deck.keys and (line := deck.lines.get(f"{name}:")):
            refused[name] = _split_value(key, lines[line - 1].partition("</comments>")[0])[0]
    return {**deck.keys, **refused}


def _split_value(key: Key | None, line: str) -> tuple[str, str]:
    """A key's value, and the comment after it."""
    value = line.partition(":")[2]
    values = key.values() if key else None
    free = values is None or _SPACED_COMMENT.sub("", value).strip() in values
    comment = (_SPACED_COMMENT if free else _COMMENT).search(value)
    return (value[: comment.start()].strip(), comment[0]) if comment else (value.strip(), "")


def _picker(game: Game, card: Card) -> tuple[Key, str] | None:
    """The key that picks this card and every other of its type, with the value for this one."""
    alike = {other.id for other in game.cards.values() if other.type == card.type}
    for key in keys_of(game).values():
        values = {one: value for value, ids in key.groups().items() for one in ids}
        if alike <= values.keys() and len(alike) < len(game.cards):
            return key, values[card.id]
    return None


def _with_more(game: Game, lines: list[str], card: Card, more: int) -> list[str]:
    """Only the card's first line changes, unless it has too few copies to give."""
    while more:
        done = _step(game, lines, card, more) or _step(game, _explicit(game, lines), card, more)
        if done is None:
            raise UsageError(f"{card.name} cannot be changed. Mend the list's other lines first.")
        lines, more = done
    return lines


def _step(game: Game, lines: list[str], card: Card, more: int) -> tuple[list[str], int] | None:
    """The lines with one changed or added, and the copies that are still to be changed."""
    wanted, mistakes = _outcome(game, lines)
    if line := _read(game, lines).lines.get(card.id):
        above, old, below = lines[: line - 1], lines[line - 1], lines[line:]
        own = wanted[card.id] - _named(_read(game, [*above, "#", *below]))[card.id]
        step = max(more, -own) or more
        tries: Iterator[list[str]] = (
            [*above, *new, *below] for new in _recounted(old, card, own + step)
        )
    else:
        step, tries = more, _additions(game, lines, card, more)
    wanted[card.id] += step
    for tried in tries:
        named, now = _outcome(game, tried)
        if named == wanted and now <= mistakes:
            return tried, more - step
    return None


def _explicit(game: Game, lines: list[str]) -> list[str]:
    """The same deck, with no line such as `Removal (6)` or `Name 3` that needs the others."""
    index, headed, counted = CardIndex(game), [], []
    mistaken = {error.line for error in read_deck(game, _text(lines), file="", name="")[1]}
    before = _outcome(game, lines)
    for number, line in enumerate(lines, 1):
        entry = None if number in mistaken else read_card_line(index, line.strip())
        if entry and entry.form in (Form.TRAILING, Form.ORDINAL):
            line = _spellings(entry.card, entry.copies)[0] + _comment(line, entry.card)
        elif not entry and number not in mistaken:
            headed.append(number - 1)
        counted.append(line)
    lines = counted if _outcome(game, counted) == before else lines
    for place in headed:
        title = _COMMENT.sub("", lines[place]).rstrip()
        if (heading := read_heading(title)) and not heading.marked:
            tried = [*lines[:place], f"{title}:{lines[place][len(title) :]}", *lines[place + 1 :]]
            same = _read(game, tried) == _read(game, lines)
            lines = tried if same else lines
    return lines


def _comment(line: str, card: Card) -> str:
    # The name itself may hold a '#'.
    after = line.rpartition(card.name)[2] if _COMMENT.search(f" {card.name}") else line
    found = _COMMENT.search(after)
    return found[0] if found else ""


def _recounted(line: str, card: Card, copies: int) -> Iterator[list[str]]:
    """What might stand in the line's place, the smallest change first."""
    comment = _comment(line, card)
    if not copies and not comment:
        yield []
        return
    # A line with a comment stays, with a count of 0.
    entry = line.removesuffix(comment)
    for number in re.finditer("[0-9]+", entry):
        yield [f"{entry[: number.start()]}{copies}{line[number.end() :]}"]
    yield [re.sub(r"^\s*(?:[-*•–] +)?", rf"\g<0>{copies} ", line)]
    for spelling in _spellings(card, copies):
        yield [spelling + comment]
    yield [f"# {line}"]


def _additions(game: Game, lines: list[str], card: Card, copies: int) -> Iterator[list[str]]:
    """On its line that counts 0; else after the last card of its type; else after any card."""
    for place, line in enumerate(lines):
        if re.search(r"(?<![0-9])0(?![0-9])", line):
            revived = re.sub(r"(?<![0-9])0(?![0-9])", str(copies), line, count=1)
            yield [*lines[:place], revived, *lines[place + 1 :]]
    places = _read(game, lines).lines
    listed = {line: game.cards[one] for one, line in places.items() if one in game.cards}
    alike = [line for line, other in listed.items() if other.type == card.type]
    # A last paragraph of cards can be taken for a sideboard, so only the first card starts one.
    gap = [""] if not listed and lines and lines[-1].strip() else []
    for place in (max(alike or listed or [len(lines)]), max(places.values(), default=0), 0):
        for spelling in _spellings(card, copies):
            yield [*lines[:place], *gap * (place == len(lines)), spelling, *lines[place:]]


def _spellings(card: Card, copies: int) -> list[str]:
    """A name can make a line mean something else."""
    name = " ".join(card.name.split())
    return [f"{copies} {name}", f"{copies} x {card.id}", f"{card.id} x {copies}"]


def _typed(game: Game, text: str) -> list[str]:
    """A Cockatrice deck has no lines to edit, so it becomes a plain list that says as much."""
    if not is_cockatrice(text):
        return _lines(text)
    deck, errors = read_deck(game, text, file="", name="")
    if broken := [error for error in errors if error.rule == "syntax"]:
        raise UsageError(f"Mend the Cockatrice deck first. {broken[0].sentence}")
    root = ElementTree.fromstring(re.sub(r"<\?xml[^>\n]*>", "", text, count=1))
    name, comments = " ".join(root.findtext("deckname", "").split()), root.findtext("comments", "")
    head = [f"Name: {name}"] if name else []
    keys = {title.lower() for title in _titles(game)}
    for line in filter(None, map(str.strip, comments.replace(OTHER_PILES, "").splitlines())):
        is_key = ":" in line and line.partition(":")[0].strip().lower() in keys
        # Without a word before it, a comment such as "Sideboard" would be a heading.
        head.append(line if is_key else f"# Note: {line}")
    for spelling in range(3):
        main, side = _zone_lines(game, root, deck, spelling)
        lines = [*head, *[""] * bool(head), *main, *[""] * bool(side), *side]
        if _named(_read(game, lines)) == _named(deck):
            return lines
    raise UsageError("This Cockatrice deck cannot be changed here. Open it as a plain list.")


def _zone_lines(
    game: Game, root: ElementTree.Element, deck: Deck, spelling: int
) -> tuple[list[str], list[str]]:
    """The lines of the deck and of its sideboard, as the reader has shared the cards out."""
    zones = {card: zone.get("name", "main") for zone in root.iter("zone") for card in zone}
    index, left = CardIndex(game), _named(deck)
    main, side = [], []
    for entry in sorted(root.iter("card"), key=lambda entry: zones.get(entry, "main") != "main"):
        zone, copies = zones.get(entry, "main"), entry.get("number", "1").strip()
        line, held = f"{copies} {' '.join(entry.get('name', '').split())}", zone == "main"
        if (card := index.find(entry.get("name", ""))) and re.fullmatch("[0-9]{1,9}", copies):
            if zone == "tokens" and card.id in deck.brought:
                continue
            line, held = _spellings(card, int(copies))[spelling], held or left[card.id] > 0
            left[card.id] -= int(copies)
        if held:
            main.append(line)
        else:
            side.append(f"SB: {line}")
    return main, side


def _titles(game: Game) -> list[str]:
    return ["Name", *game.manifest["deck"]["keys"]]


def _read(game: Game, lines: list[str]) -> Deck:
    return read_deck(game, _text(lines), file="", name="")[0]


def _outcome(game: Game, lines: list[str]) -> tuple[Counter[str], int]:
    """The cards that the lines name, and how many lines have an error or a warning."""
    deck, errors = read_deck(game, _text(lines), file="", name="")
    faults = (one for one in (*errors, *deck.notes) if one.line and one.severity != "note")
    return _named(deck), len(list(faults))


def _named(deck: Deck) -> Counter[str]:
    return Counter({**deck.listed, **deck.repeated})


def _lines(text: str) -> list[str]:
    return text.rstrip().split("\n") if text.strip() else []


def _text(lines: list[str]) -> str:
    return "\n".join(lines).rstrip() + "\n" if any(lines) else ""

"""A card database, pictures and decks, laid out as in Cockatrice's own data folder."""

import re
import uuid
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import PurePath
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from cardwright.cards import Card, Game
from cardwright.decks import Deck
from cardwright.decks.cockatrice import OTHER_PILES
from cardwright.decks.cockatrice_names import SET_PREFIX, short_hash, tagged_name
from cardwright.decks.keys import keys_of
from cardwright.export.captions import Captions
from cardwright.export.file_names import Stems, is_safe
from cardwright.export.job import Job, View, png_bytes
from cardwright.project.output_folder import Files
from cardwright.project.writing import on_any_disk

_NOT_IN_XML = re.compile("[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
# The fields that may hold what a card costs, which Cockatrice sorts and charts by.
_COSTS = ("cmc", "cost", "price")
# In bytes, of a name that is cut so that a file can have it.
_LONGEST_PART = 40


def cockatrice_files(job: Job, dpi: int, decks: Sequence[Deck]) -> Files:
    job.instructions = "Copy customsets, pics and decks into Cockatrice's data folder."
    game, names = Stems().take(job.game.name), _card_names(job)
    yield f"customsets/{job.stem}.xml", _xml(_database(job, names))
    stems = Stems()
    for deck in decks:
        stem = stems.take(f"{game}-{PurePath(deck.file).stem or deck.name}")
        yield f"decks/{stem}.cod", _xml(_deck(job.game, deck, names))
    sides = {
        f"pics/CUSTOM/{game}/{_picture_name(names[entry.card.id])}": entry.face
        for entry in job.entries
    }
    sides |= {f"backs/{game}/{back.stem}.png": back for back in job.backs}
    views = [View(side, side.pixels(dpi)) for side in sides.values()]
    for name, picture in zip(sides, job.cut_out_pictures(views, dpi), strict=True):
        yield name, png_bytes(picture, dpi)


def _card_names(job: Job) -> dict[str, str]:
    """By id. No other set has these names, and each leads to a picture of its own.

    A deck's export is a set of its own: an older one would otherwise hide its changed cards.
    """
    game, deck = job.game, job.stem.removeprefix(job.game.name).replace("-", " ").strip().title()
    if len(deck.encode()) > _LONGEST_PART:
        deck = f"{_shortened(deck)} {short_hash(deck)}"
    names = {card.id: tagged_name(game, card.name, deck) for card in game.cards.values()}
    files = Counter(on_any_disk(_picture_name(name)) for name in names.values())
    for card in game.cards.values():
        file = _picture_name(names[card.id])
        # A file also answers to its name up to the first dot, which must not end as a tag does.
        if not is_safe(file) or ")." in file.removesuffix(".png") or _NOT_IN_XML.search(card.name):
            plain = _shortened(" ".join(re.findall(r"\w+", card.name))) or "Card"
            names[card.id] = tagged_name(game, plain, deck, short_hash(card.id))
        elif files[on_any_disk(file)] > 1:
            names[card.id] = tagged_name(game, card.name, deck, short_hash(card.id))
    return names


def _shortened(text: str) -> str:
    return text.encode()[:_LONGEST_PART].decode(errors="ignore").strip()


def _picture_name(name: str) -> str:
    """Cockatrice looks for the card's name, without the signs that it drops."""
    return re.sub(r"[/\x09-\x0f]", " ", re.sub(r' // |[*<>:"\\?]', "", name)) + ".png"


def _database(job: Job, names: Mapping[str, str]) -> Element:
    game, captions = job.game, Captions(job.game)
    root = Element("cockatrice_carddatabase", version="4")
    code = SET_PREFIX + re.sub(r"\W", "_", job.stem).upper()
    title = game.title if job.stem == game.name else f"{game.title}: {job.title}"
    about = {"name": code, "longname": title, "settype": "Custom"}
    _add(SubElement(SubElement(root, "sets"), "set"), about)
    cards, exported = SubElement(root, "cards"), {entry.card.id for entry in job.entries}
    for card, _, _, face, _ in job.entries:
        element = SubElement(cards, "card")
        _add(element, {"name": names[card.id], "text": card.rules_text})
        _add(SubElement(element, "prop"), _properties(card, captions.values(card)))
        printing = {"uuid": str(uuid.uuid5(uuid.NAMESPACE_URL, f"cardwright:{job.stem}/{card.id}"))}
        for attribute, name in (("num", "number"), ("rarity", "rarity")):
            if isinstance(value := card.fields.get(name), str | int):
                printing[attribute] = str(value)
        SubElement(element, "set", printing).text = code
        for other, copies in card.brings.items():
            if other in exported:
                count = {"count": str(copies)} if copies > 1 else {}
                SubElement(element, "related", count).text = names[other]
        _add(element, {"tablerow": "1"})
        if face.turn:
            _add(element, {"landscapeOrientation": "1"})
    return root


def _properties(card: Card, values: Mapping[str, str]) -> dict[str, str]:
    properties = dict.fromkeys(("type", "maintype"), card.type.capitalize())
    if costs := [name for name in _COSTS if type(card.fields.get(name)) is int]:
        properties["cmc"] = values[costs[0]]
    for name, text in values.items():
        # An XML tag may hold only some letters, and may not start with a digit.
        tag = re.sub("[^0-9A-Za-z_À-ÖØ-öø-ÿΑ-ΡΣ-ώА-я-]", lambda sign: f"_{ord(sign[0]):x}_", name)
        properties.setdefault(tag if tag[:1].isalpha() else f"_{tag}", text)
    return properties


def _deck(game: Game, deck: Deck, names: Mapping[str, str]) -> Element:
    """Cockatrice shuffles one pile: the one called main, or else the largest."""
    piles = {card: game.pile_of(game.cards[card]) for card in deck.held}
    sizes = Counter(pile for card, pile in piles.items() for _ in range(deck.held[card]))
    main = "main" if "main" in sizes else sizes.most_common(1)[0][0]
    zones = {
        "main": {card: copies for card, copies in deck.held.items() if piles[card] == main},
        "side": {card: copies for card, copies in deck.held.items() if piles[card] != main},
        "tokens": deck.brought,
    }
    keys = keys_of(game)
    comments = [f"{keys[key].title}: {value}" for key, value in deck.keys.items() if key in keys]
    comments += [OTHER_PILES] if zones["side"] else []
    root = Element("cockatrice_deck", version="1")
    _add(root, {"deckname": deck.name, "comments": "\n".join(comments)})
    for name, cards in zones.items():
        if cards:
            zone = SubElement(root, "zone", name=name)
            for card, copies in cards.items():
                SubElement(zone, "card", number=str(copies), name=names[card])
    return root


def _add(parent: Element, texts: Mapping[str, str]) -> None:
    for tag, text in texts.items():
        SubElement(parent, tag).text = text


def _xml(root: Element) -> bytes:
    indent(root)
    text = _NOT_IN_XML.sub("\ufffd", tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()

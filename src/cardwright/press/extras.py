"""The pages of a kit that are not cards: charts, rulebook, tokens and tuck boxes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from typing import Any

from cardwright.artwork import ArtError
from cardwright.decks import Deck
from cardwright.documents import read_own_text
from cardwright.drawing.model import Box, Drawing, Size
from cardwright.layout.text import TextError
from cardwright.press.box_net import SHALLOWEST, Inside
from cardwright.press.imposition import Place, SheetFormat, plan_sheet
from cardwright.press.kit import Kit
from cardwright.press.lettering import Letterer, placed
from cardwright.press.releases.present import deck_key
from cardwright.press.rulebook.book import Manuscript, set_rulebook
from cardwright.press.rulebook.figures import Specimen
from cardwright.press.rulebook.look import Look
from cardwright.press.settings import Settings
from cardwright.press.sheets import Copy, Printout, lay_tokens
from cardwright.press.tuck_box import box_pages
from cardwright.press.workshop import Workshop
from cardwright.problems import InputError, Problem, suggest
from cardwright.project import shown


def charts(shop: Workshop, data: Mapping[str, Any], sheet: SheetFormat) -> Printout:
    """A chart keeps the usual margin clear itself; for a printer that needs more, it is drawn
    that much smaller."""
    page = next(replace(sheet, orientation="portrait").pages())
    x, y = (
        max(0.0, asked - usual)
        for asked, usual in zip(sheet.margin, SheetFormat.margin, strict=True)
    )
    box = Box(x, y, max(page.width - 2 * x, 1.0), max(page.height - 2 * y, 1.0))
    printout = Printout()
    for title, chart in shop.designer.charts(data, (box.width, box.height)):
        printout.add(title, [Drawing(page.width, page.height, (placed(chart, Place(box)),))])
    return printout


def rulebook(
    shop: Workshop, kit: Kit, sheet: SheetFormat, edition: str, warnings: list[Problem]
) -> Printout:
    game = shop.game
    file = game.folder / "rulebook.md"
    if not file.exists() or not (text := read_own_text(game.project, file)).strip():
        return Printout()

    def specimen(card: str) -> Specimen:
        if card not in game.cards:
            fix = suggest(card, game.cards)
            raise TextError("rulebook-card", f"There is no card '{card}'.", fix)
        return Specimen(shop.face(card), shop.designer.notes(game.cards[card])).upright()

    def picture(name: str, room: Size) -> Drawing:
        studio = shop.designer.studio
        try:
            box = Box(0, 0, *studio.whole_size(name, room))
            drawn = Drawing(box.width, box.height, (studio.picture(name, box, name),))
        except ArtError as error:
            raise TextError("rulebook", error.message, error.fix) from error
        for loss in studio.warnings(name, box):
            warnings.append(Problem(shown(file), None, "art", loss, severity="warning"))
        return drawn

    manuscript = Manuscript(
        shown(file),
        text,
        game.title,
        f"{game.title}  ·  Rules  ·  {edition}",
        game.manifest.get("credit", ""),
        _credits(shop, kit),
        specimen,
        picture,
    )
    page = next(replace(sheet, orientation="portrait").pages())
    look = Look(**kit.rulebook, low_ink=shop.theme == "low-ink")
    return set_rulebook(manuscript, page, look, Letterer(shop.designer.typesetter))


def _credits(shop: Workshop, kit: Kit) -> list[str]:
    game = shop.game
    credits = []
    artists = {card.fields.get("artist") for card in game.cards.values()}
    if named := sorted(filter(None, artists)):
        credits.append(f"Pictures by {', '.join(named)}.")
    authors = {
        author
        for card in game.cards.values()
        for author in _icon_authors(shop, card.fields.get("art"))
    }
    if named := sorted(filter(None, authors), key=str.casefold):
        credits.append(f"The cards' pictures use icons by {', '.join(named)}.")
    return [*credits, *kit.credits, "Set with Cardwright."]


def _icon_authors(shop: Workshop, art: Any) -> list[str]:
    try:
        return shop.designer.studio.credit(art).split(", ")
    except (ArtError, InputError):
        return []  # The card's face reports it.


def tokens(shop: Workshop, kit: Kit, sheet: SheetFormat, label: str) -> Printout:
    """Edge to edge, so that a few straight cuts free them all. Each size has its own sheets."""
    plain = SheetFormat(sheet.paper, margin=sheet.margin)
    sizes = []
    for size, alike in groupby(sorted(kit.tokens, key=lambda t: t.size), lambda t: t.size):
        copies: list[Copy] = []
        for token in alike:
            face = shop.designer.draw(token.template, token.values, size)
            copies += [Copy("Tokens", token.name, face)] * token.copies
        sizes.append((plan_sheet(plain, size), copies))
    return lay_tokens(sizes, label, shop.letterer)


def tuck_box(
    shop: Workshop, kit: Kit, settings: Settings, deck: Deck, edition: str
) -> Sequence[Drawing]:
    piles: dict[str, int] = {}
    for card, copies in (*deck.listed.items(), *deck.picked.items()):
        pile = shop.game.pile_of(shop.game.cards[card])
        piles[pile] = piles.get(pile, 0) + copies
    total, slack = sum(deck.everything.values()), settings.box_slack
    sizes = [sorted(shop.size_of(card)) for card, copies in deck.everything.items() if copies]
    width, height = map(max, zip(*sizes or [sorted(shop.designer.size)], strict=True))
    depth = max(total * settings.card_thickness + slack, SHALLOWEST)
    values = {
        **kit.box_values,
        "deck": {
            "name": deck.name,
            "id": deck_key(deck),
            "lines": dict(deck.keys),
            "cards": total,
            "piles": piles,
            "brought": sum(deck.brought.values()),
        },
    }

    @cache
    def paint(wall: str, size: Size) -> Drawing:
        return shop.designer.draw(kit.walls[wall], values, size)

    inside = Inside(width + slack, height + slack, depth)
    label = f"{shop.game.title}  ·  {deck.name}  ·  {edition}"
    return box_pages(inside, settings.sheet, paint, label, shop.letterer)

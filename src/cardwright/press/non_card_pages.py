"""The pages of a kit that are not cards: charts, rulebook, tokens and tuck boxes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import groupby
from typing import Any

from cardwright.artwork import ArtError
from cardwright.cards import Game
from cardwright.decks import Deck
from cardwright.documents import read_own_text
from cardwright.drawing.colours import WHITE
from cardwright.drawing.model import MM, Box, Drawing, Group, Shape, Size
from cardwright.drawing.outlines import rectangle
from cardwright.layout.cards import game_fields
from cardwright.layout.expressions import Fields
from cardwright.layout.fixed_words import in_its_language
from cardwright.layout.text import TextError
from cardwright.layout.text_boxes import text_boxes
from cardwright.press.box_net import SHALLOWEST, Inside
from cardwright.press.card_sides import CardSides
from cardwright.press.guides import LABEL_DEPTH
from cardwright.press.imposition import FitError, Page, Place, SheetFormat, plan_sheet
from cardwright.press.kit import Kit
from cardwright.press.lettering import SMALL, Letterer, placed
from cardwright.press.releases.current import deck_key
from cardwright.press.rulebook.book import Manuscript, set_rulebook
from cardwright.press.rulebook.expressions import FilledText
from cardwright.press.rulebook.figures import Specimen
from cardwright.press.rulebook.look import Look
from cardwright.press.settings import Settings
from cardwright.press.sheets import Copy, Printout, lay_tokens
from cardwright.press.tuck_box import box_pages
from cardwright.problems import InputError, Problem, suggest
from cardwright.project import shown


def charts(shop: CardSides, data: Mapping[str, Any], sheet: SheetFormat, edition: str) -> Printout:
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
        drawn = placed(chart, Place(box))
        label = _chart_label(f"{shop.game.title}  ·  {edition}", drawn, page, shop.letterer)
        printout.add(title, [Drawing(page.width, page.height, (drawn, label))])
    return printout


def _chart_label(words: str, chart: Group, page: Page, letterer: Letterer) -> Group:
    """On a white strip above the bottom margin; or in it, if the chart has words on that strip."""
    room = page.printable
    width = letterer.typesetter.width(letterer.printable(words, SMALL), SMALL) + 2 * MM
    width = max(min(width, room.width), 3 * MM)
    left, top = (page.width - width) / 2, room.y + room.height - LABEL_DEPTH
    if any(
        word.y + word.height > top and left - word.width < word.x < left + width
        for word in text_boxes([chart])
    ):
        top += LABEL_DEPTH
    line = letterer.line(words, SMALL, left + MM, top + LABEL_DEPTH / 2, width - 2 * MM)
    return Group((Shape(rectangle(Box(left, top, width, LABEL_DEPTH)), WHITE), line))


def rulebook_text(game: Game, data: Mapping[str, Any]) -> FilledText | None:
    file = game.translator.rulebook() if game.translator else game.folder / "rulebook.md"
    if not file.exists() or not (text := read_own_text(game.project, file)).strip():
        return None
    options = Fields(game.options)
    options.owner = "`options` in game.yaml"
    return FilledText(shown(file), text, {**data, "game": game_fields(game), "options": options})


def rulebook(
    shop: CardSides,
    kit: Kit,
    data: Mapping[str, Any],
    sheet: SheetFormat,
    edition: str,
    warnings: list[Problem],
) -> Printout:
    """`data` is that of the charts, which the text can quote too."""
    game = shop.game
    if (filled := rulebook_text(game, data)) is None:
        return Printout()
    file, said = filled.file, partial(in_its_language, game)

    def specimen(card: str) -> Specimen:
        if card not in game.cards:
            fix = suggest(card, game.cards)
            raise TextError("rulebook-card", f"There is no card '{card}'.", fix)
        notes = [(said(text), box) for text, box in shop.designer.notes(game.cards[card])]
        return Specimen(shop.face(card), notes).upright()

    def picture(name: str, room: Size) -> Drawing:
        studio = shop.designer.studio
        try:
            box = Box(0, 0, *studio.whole_size(name, room))
            drawn = Drawing(box.width, box.height, (studio.picture(name, box, name),))
        except ArtError as error:
            raise TextError("rulebook", error.message, error.fix) from error
        for loss in studio.warnings(name, box):
            warnings.append(Problem(file, None, "art", loss, severity="warning"))
        return drawn

    manuscript = Manuscript(
        file,
        filled.text,
        game.title,
        f"{game.title}  ·  {said('Rules')}  ·  {edition}",
        game.manifest.get("credit", ""),
        credits_of(shop, kit),
        specimen,
        picture,
        said,
    )
    page = next(replace(sheet, orientation="portrait").pages())
    look = Look(**kit.rulebook, low_ink=shop.theme == "low-ink")
    problems = filled.problems
    try:
        printout = set_rulebook(manuscript, page, look, Letterer(shop.designer.typesetter))
    except FitError:
        raise
    except InputError as error:
        problems += [
            replace(one, line=filled.source_line(one.line)) if one.file == file else one
            for one in error.problems
        ]
    if problems:
        raise InputError(problems)
    return printout


def credits_of(shop: CardSides, kit: Kit) -> list[str]:
    game = shop.game
    credits = []
    artists = {card.fields.get("artist") for card in game.cards.values()}
    if named := sorted(filter(None, artists)):
        credits.append(in_its_language(game, "Pictures by %1.", ", ".join(named)))
    authors = {
        author
        for card in game.cards.values()
        for author in _icon_authors(shop, card.fields.get("art"))
    }
    authors |= {*shop.designer.icon_authors(game.cards.values())}
    if named := sorted(filter(None, authors), key=str.casefold):
        credits.append(
            in_its_language(game, "The cards' pictures use icons by %1.", ", ".join(named))
        )
    return [
        *credits,
        *(in_its_language(game, one) for one in (*kit.credits, "Set with Cardwright.")),
    ]


def _icon_authors(shop: CardSides, art: Any) -> list[str]:
    try:
        return shop.designer.studio.credit(art).split(", ")
    except (ArtError, InputError):
        return []  # The card's face reports it.


def tokens(shop: CardSides, kit: Kit, sheet: SheetFormat, label: str) -> Printout:
    """Rectangles lie edge to edge, for a few straight cuts. Each size and shape has its sheets."""
    plain = SheetFormat(sheet.paper, margin=sheet.margin)
    sizes = []
    for cut, alike in groupby(sorted(kit.tokens, key=lambda t: t.cut), lambda t: t.cut):
        copies: list[Copy] = []
        for token in alike:
            face = shop.designer.draw(token.template, token.values, *cut)
            copies += [Copy("Tokens", token.name, face)] * token.copies
        sizes.append((plan_sheet(plain, *cut), copies))
    return lay_tokens(sizes, label, shop.letterer)


def tuck_box(
    shop: CardSides, kit: Kit, settings: Settings, deck: Deck, edition: str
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

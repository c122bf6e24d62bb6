"""The pages of a kit that are not cards: charts, rulebook, tokens and tuck boxes."""

from collections.abc import Mapping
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
from cardwright.press.rulebook.book import Rulebook, set_rulebook
from cardwright.press.rulebook.expressions import FilledText
from cardwright.press.rulebook.figures import AnnotatedCard
from cardwright.press.rulebook.style import BookStyle
from cardwright.press.settings import Settings
from cardwright.press.sheets import Copy, Printout, lay_tokens
from cardwright.press.tuck_box import box_pages
from cardwright.problems import InputError, Problem, suggest
from cardwright.project import shown


def charts(sides: CardSides, data: Mapping[str, Any], sheet: SheetFormat, edition: str) -> Printout:
    """A chart keeps the usual margin clear itself; for a printer that needs more, it is drawn
    that much smaller."""
    page = next(replace(sheet, orientation="portrait").pages())
    x, y = (
        max(0.0, asked - usual)
        for asked, usual in zip(sheet.margin, SheetFormat.margin, strict=True)
    )
    box = Box(x, y, max(page.width - 2 * x, 1.0), max(page.height - 2 * y, 1.0))
    printout = Printout()
    for title, chart in sides.designer.charts(data, (box.width, box.height)):
        drawn = placed(chart, Place(box))
        label = _chart_label(f"{sides.game.title}  ·  {edition}", drawn, page, sides.letterer)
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
    options = Fields("`options` in game.yaml", game.options)
    return FilledText(shown(file), text, {**data, "game": game_fields(game), "options": options})


def rulebook(
    sides: CardSides,
    kit: Kit,
    data: Mapping[str, Any],
    sheet: SheetFormat,
    edition: str,
    warnings: list[Problem],
) -> Printout:
    """`data` is that of the charts, which the text can quote too."""
    game = sides.game
    if (filled := rulebook_text(game, data)) is None:
        return Printout()
    file, said = filled.file, partial(in_its_language, game)

    def annotated(card: str) -> AnnotatedCard:
        if card not in game.cards:
            fix = suggest(card, game.cards)
            raise TextError("rulebook-card", f"There is no card '{card}'.", fix)
        notes = [(said(text), box) for text, box in sides.designer.notes(game.cards[card])]
        return AnnotatedCard(sides.face(card), notes).upright()

    def picture(name: str, room: Size) -> Drawing:
        studio = sides.designer.studio
        try:
            box = Box(0, 0, *studio.whole_size(name, room))
            drawn = Drawing(box.width, box.height, (studio.picture(name, box, name),))
        except ArtError as error:
            raise TextError("rulebook", error.message, error.fix) from error
        for loss in studio.warnings(name, box):
            warnings.append(Problem(file, None, "art", loss, severity="warning"))
        return drawn

    book = Rulebook(
        file,
        filled.text,
        game.title,
        f"{game.title}  ·  {said('Rules')}  ·  {edition}",
        game.manifest.get("credit", ""),
        credits_of(sides, kit),
        annotated,
        picture,
        said,
    )
    page = next(replace(sheet, orientation="portrait").pages())
    look = BookStyle(**kit.rulebook, low_ink=sides.theme == "low-ink")
    problems = filled.problems
    try:
        printout = set_rulebook(book, page, look, Letterer(sides.designer.typesetter))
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


def credits_of(sides: CardSides, kit: Kit) -> list[str]:
    cards, said = sides.game.cards.values(), partial(in_its_language, sides.game)
    credits = []
    if artists := sorted(filter(None, {card.fields.get("artist") for card in cards})):
        credits.append(said("Pictures by %1.", ", ".join(artists)))
    authors = {name for card in cards for name in sides.designer.art_credit(card).split(", ")}
    authors.update(sides.designer.icon_authors(cards))
    if named := sorted(filter(None, authors), key=str.casefold):
        credits.append(said("The cards' pictures use icons by %1.", ", ".join(named)))
    return [*credits, *map(said, (*kit.credits, "Set with Cardwright."))]


def tokens(sides: CardSides, kit: Kit, sheet: SheetFormat, label: str) -> Printout:
    """Rectangles lie edge to edge, for a few straight cuts. Each size and shape has its sheets."""
    plain = SheetFormat(sheet.paper, margin=sheet.margin)
    sizes = []
    for cut, alike in groupby(sorted(kit.tokens, key=lambda t: t.cut), lambda t: t.cut):
        copies: list[Copy] = []
        for token in alike:
            face = sides.designer.draw(token.template, token.values, *cut)
            copies += [Copy("Tokens", token.name, face)] * token.copies
        sizes.append((plan_sheet(plain, *cut), copies))
    return lay_tokens(sizes, label, sides.letterer)


def tuck_box(
    sides: CardSides, kit: Kit, settings: Settings, deck: Deck, edition: str
) -> list[Drawing]:
    piles: dict[str, int] = {}
    for card, copies in (*deck.listed.items(), *deck.picked.items()):
        pile = sides.game.pile_of(sides.game.cards[card])
        piles[pile] = piles.get(pile, 0) + copies
    total, slack = sum(deck.everything.values()), settings.box_slack
    sizes = [sorted(sides.size_of(card)) for card, copies in deck.everything.items() if copies]
    width, height = map(max, zip(*sizes or [sorted(sides.designer.size)], strict=True))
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
        return sides.designer.draw(kit.walls[wall], values, size)

    inside = Inside(width + slack, height + slack, depth)
    label = f"{sides.game.title}  ·  {deck.name}  ·  {edition}"
    return box_pages(inside, settings.sheet, paint, label, sides.letterer)

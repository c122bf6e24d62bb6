"""What the tests of any game with an engine do alike."""

from dataclasses import replace

from cardwright.cards import with_cards
from cardwright.documents import Document, parse_yaml
from cardwright.games.game_data import GameData
from cardwright.games.loading import load_rules


def yaml(text):
    return parse_yaml(text, "")[0].data


def adding(game, cards):
    return with_cards(game, Document("", list(cards)), (), load_rules(game).vocabulary)


def table_of(game, **options):
    box = replace(GameData.of(game), options={**game.options, **options})
    # Empty weights do for a script's own bot.
    return replace(box, weights=b"" if game.script else None).table()


def move(state, *moves):
    for words in moves:
        state.apply(next(each for each in state.actions() if state.words(each) == words))

"""Say whether cards are too strong or too weak for their cost."""

from collections.abc import Sequence

from cardwright.cards import Card, Game
from cardwright.playtest.lab.rating.designs import design_for
from cardwright.playtest.lab.rating.rater import Rater
from cardwright.playtest.lab.rating.result import CardRating, Ratings
from cardwright.playtest.runner import GameRunner, Progress
from cardwright.playtest.seating import (
    DeckChoice,
    card_named,
    check_games,
    check_tolerance,
    plays_together,
    seat,
)
from cardwright.playtest.trainer import with_bots
from cardwright.problems import UsageError

# By default: the games for each card of a whole set, and the fewest of any run.
GAMES_FOR_A_CARD, FEWEST_GAMES = 250, 5_000


def rate(
    game: Game,
    cards: Sequence[str] = (),
    *,
    decks: Sequence[DeckChoice] = (),
    games: int | None = None,
    tolerance: float = 5,
    seed: int = 1,
    bots: Sequence[str] | None = None,
    players: int | None = None,
    jobs: int | None = 1,
    cluster: str | None = None,
    progress: Progress | None = None,
    training: Progress | None = None,
) -> Ratings:
    """Measure those cards, or all, against others of their cost, in variations of the `decks`.

    A card within `tolerance` points of the others is fair. If any is not, half as many games
    again look for the cost at which it would be.
    """
    check_tolerance(tolerance)
    check_games(1 if games is None else games)
    game = game.untranslated
    named = [card_named(game, name).id for name in ([cards] if isinstance(cards, str) else cards)]
    runner, setup = GameRunner(game, jobs, cluster, progress), seat(game, decks, bots, players)
    design, labels = design_for(setup)
    for key in named:
        if key in design.exempt:
            raise UsageError(
                f"{game.cards[key].name} cannot be rated, as {design.exempt[key]}."
                f" `cardwright compare {game.name} --set {key}.FIELD=VALUE` tests a change to it."
            )
    focus = list(dict.fromkeys(named))
    rated = focus or list(design.copies)
    games = games or max(GAMES_FOR_A_CARD * len(rated), FEWEST_GAMES)
    setup, trainer = with_bots(setup, runner, training)
    rater = Rater(
        design,
        setup.batch(),
        setup.bots,
        runner.play,
        tolerance / 100,
        together=plays_together(setup, seed),
        practice=trainer.practise if trainer and not setup.rules.shares_cards else None,
    )
    ratings: list[CardRating] = []
    interrupted = False
    try:
        if rated:
            rater.measure(focus, games, seed)
        ratings = rater.ratings(rated, labels)
        if outliers := rater.outliers(ratings):
            rater.find_fair_costs(outliers, -(-games // 2), seed)
            ratings = [*map(rater.repriced, ratings)]
    except KeyboardInterrupt:
        ratings, interrupted = ratings or rater.ratings(rated, labels), True
    exempt: dict[str, list[Card]] = {}
    for key, why in () if focus else design.exempt.items():
        exempt.setdefault(why, []).append(game.cards[key])
    return Ratings(
        f"{game.title} with {', '.join(game.settings)}" if game.settings else game.title,
        seed,
        setup.bots,
        runner.played,
        rater.tolerance,
        "cost" if design.cost_fields[1:] else next(iter(design.cost_fields), None),
        tuple(ratings),
        exempt,
        not focus,
        setup.rules.shares_cards,
        setup.warnings,
        interrupted,
    )

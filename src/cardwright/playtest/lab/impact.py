"""What each card of a deck causes: the same seeds, with a plain card in its place."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from cardwright.cards import Card, Game
from cardwright.decks import Deck
from cardwright.playtest.estimates import Estimate, Tally, rounded
from cardwright.playtest.lab.plain_cards import plain_card_for, stated_plain_cards
from cardwright.playtest.referee import Batch
from cardwright.playtest.seating import DeckChoice, PlaytestSetup, card_named, choose_decks
from cardwright.playtest.trials import Adaptation, Arm, Meeting, Play, Trial, run
from cardwright.problems import UsageError


@dataclass(frozen=True)
class CardImpact:
    """`gain` is the deck's share of wins with the card, less that with `plain` in its place."""

    card: Card
    copies: int
    plain: Card
    gain: Estimate


@dataclass(frozen=True)
class Impact:
    """`cards` has the greatest gain first. `exempt` says why each other card was left alone."""

    deck: str
    games: int
    share: float
    cards: tuple[CardImpact, ...]
    exempt: tuple[tuple[Card, str], ...]
    adaptation: Adaptation | None = None

    @property
    def plain_cards(self) -> list[Card]:
        return list({each.plain.id: each.plain for each in self.cards}.values())

    def to_json(self) -> dict[str, Any]:
        return {
            "deck": self.deck,
            "games": self.games,
            "share": rounded(self.share),
            "cards": [
                {"id": c.card.id, "copies": c.copies, "plain": c.plain.id, "gain": c.gain.to_json()}
                for c in self.cards
            ],
            "exempt": [{"id": card.id, "reason": reason} for card, reason in self.exempt],
            **({"adaptation": self.adaptation._asdict()} if self.adaptation else {}),
        }


class ImpactTrial:
    """Tests the batch's deck at `place`, in each of the meetings that it is part of."""

    def __init__(
        self,
        game: Game,
        batch: Batch,
        place: int,
        meetings: Sequence[Meeting],
        plain: Sequence[Card],
        *,
        bots: tuple[str, ...],
        games: int,
        seed: int,
    ) -> None:
        self.deck = deck = batch.decks[place]
        self.tested: list[tuple[Card, Card]] = []
        self.exempt: list[tuple[Card, str]] = []
        self.adaptation: Adaptation | None = None
        sentence_fields = batch.game_data.rules().sentence_fields
        for card in (game.cards[key] for key in deck.everything):
            stand_in = plain_card_for(game, card, plain, sentence_fields)
            if reason := _exemption(game, deck, card, stand_in):
                self.exempt.append((card, reason))
            elif stand_in:
                self.tested.append((card, stand_in))

        own = [meeting for meeting in dict.fromkeys(meetings) if place in meeting]
        # Where a deck meets itself, only one side loses the card.
        self.sides = [meeting.index(place) for meeting in own]
        cards, decks, arms = dict(batch.game_data.cards), list(batch.decks), [Arm(0, tuple(own))]
        places = {key: place for place, key in enumerate(cards)}
        for card, stand_in in self.tested:
            # It sorts next to the card, and so takes its very places in each shuffle.
            twin = f"{card.id}+plain"
            cards[twin] = replace(stand_in, id=twin).to_data()
            cards[twin]["fields"]["id"], places[twin] = twin, places[card.id]
            if game.script and not stand_in.rules_markup:
                # A sentence that names a card must fit only one.
                cards[twin]["fields"]["name"] = f"Stand-in for {card.name}"
            listed = {twin if key == card.id else key: n for key, n in deck.listed.items()}
            changed = (
                (*meeting[:side], len(decks), *meeting[side + 1 :])
                for meeting, side in zip(own, self.sides, strict=True)
            )
            arms.append(Arm(0, tuple(changed)))
            decks.append(replace(deck, listed=listed))
        # A script goes by the order of the sheet, and an engine by that of the ids.
        cards = dict(sorted(cards.items(), key=lambda item: places[item[0]]))
        self.batch = replace(
            batch, game_data=replace(batch.game_data, cards=cards), decks=tuple(decks)
        )
        self.trial = Trial(arms, bots, -(-games // len(own)) if self.tested else 0, seed)

    def play(self, play: Play) -> None:
        run(play, self.batch, [self.trial])

    def result(self, label: str) -> Impact:
        """From the games played so far."""
        together = self.trial.cooperative
        whole, *without = (
            Tally.of(
                scores.won if together else scores.sides[side]
                for scores, side in zip(arm, self.sides, strict=True)
            )
            for arm in self.trial.scores
        )
        gains = [whole - tally for tally in without]
        if not gains or not all(gain.count for gain in gains):
            return Impact(label, 0, 0.0, (), tuple(self.exempt))
        cards = [
            CardImpact(
                card, self.deck.listed[card.id], plain, gain.estimate(len(gains)).within(-1, 1)
            )
            for (card, plain), gain in zip(self.tested, gains, strict=True)
        ]
        cards.sort(key=lambda each: -each.gain.value)
        return Impact(
            label, whole.count, whole.mean, tuple(cards), tuple(self.exempt), self.adaptation
        )


def _exemption(game: Game, deck: Deck, card: Card, plain: Card | None) -> str:
    if card.id in deck.picked:
        return "picked by a line of the deck list"
    if card.id not in deck.listed:
        return "brought by another card"
    for other in (game.cards[key] for key in deck.everything):
        if card.id in other.needs:
            return f"needed by {other.name}"
    if plain is None:
        return f"the {game.pile_of(card)} pile has no plain card"
    return "is the plain card" if plain == card else ""


def impact_trials(
    setup: PlaytestSetup, impact: Sequence[DeckChoice], plain: Sequence[str], games: int, seed: int
) -> dict[str, ImpactTrial]:
    game, trials = setup.game, {}
    if not impact:
        if plain:
            raise UsageError("A plain card is for measuring a deck's cards. Add --impact DECK.")
        return {}
    cards = [card_named(game, name) for name in plain]
    cards += [
        card
        for card in stated_plain_cards(game, setup.rules.vocabulary)
        if game.pile_of(card) not in map(game.pile_of, cards)
    ]
    for deck in choose_decks(game, impact):
        if deck not in setup.decks:
            playing = ", ".join(dict.fromkeys(setup.labels))
            raise UsageError(f"{deck.name} is to be measured, but only these play: {playing}.")
        place = setup.decks.index(deck)
        trials[setup.labels[place]] = ImpactTrial(
            game,
            setup.batch(),
            place,
            setup.meetings,
            cards,
            bots=setup.bots,
            games=games,
            seed=seed,
        )
    return trials

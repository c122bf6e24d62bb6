"""What the quests on the table make worth doing: the bot's own, and spoiling its rivals'."""

from cardwright.engine.seats import NOBODY
from cardwright.games.magnamund import reckoning
from cardwright.games.magnamund.bot.values import Values
from cardwright.games.magnamund.catalogue import Card
from cardwright.games.magnamund.pieces import Piece, Site
from cardwright.games.magnamund.quests import price_of
from cardwright.games.magnamund.view import SeatView
from cardwright.games.magnamund.vocabulary.goals import (
    Build,
    Capture,
    Carry,
    Gather,
    Goal,
    Hold,
    WinDuels,
)


class Wants:
    """The cards that the bot's own quest calls for, which is quick to work out."""

    def __init__(self, values: Values, view: SeatView) -> None:
        self.values = values
        self.view = view
        self.board = view.board
        self.seat = view.seat
        self._named: list[str] | None = None

    def keeps(self, card: Card) -> bool:
        """Whether a goal, now or later, names this card."""
        if self._named is None:
            stage = min([each.card.stage for each in self.board.players[self.seat].quests] or [0])
            later = [quest for quest in self.view.quest_deck if quest.stage >= stage]
            self._named = [goal.card for quest in later for goal in quest.goals]
        return card.id in self._named


class Aims(Wants):
    """Made for one moment: it does not follow the board."""

    def __init__(self, values: Values, view: SeatView) -> None:
        super().__init__(values, view)
        board, seat = self.board, self.seat
        # For each location: what its own quest adds, and what denying it to a rival's does.
        self.wanted = [0.0] * len(board.sites)
        self.spoils = [0.0] * len(board.sites)
        self._worths: list[float | None] = [None] * len(board.sites)
        self.kill_bonus = 0.0
        self.savings = 0
        self.gather: list[Gather] = []
        self.carry: list[Carry] = []
        self.build: list[Build] = []
        for quest in board.players[seat].quests:
            self._pursue(quest)
        for rival in board.rivals(seat):
            for quest in rival.quests:
                if not quest.card.side:
                    self._hinder(quest)

    def worth(self, site: Site) -> float:
        """Of holding it, or of taking it from whoever does."""
        worth = self._worths[site.index]
        if worth is None:
            worth = self._worths[site.index] = self._appraise(site)
        return worth

    def _appraise(self, site: Site) -> float:
        card = site.card
        worth = 2.2 * (card.income + 0.6 * card.army + 1) + 0.5 * self.values.ratings[card].worth
        if (works := site.structure) is not None:
            worth += self.values.ratings[works.card].worth if works.face_up else works.stake
        if site.controller not in (self.seat, NOBODY):
            worth *= 1 + 0.5 / (len(self.board.players) - 1)
        return worth + self.wanted[site.index] + self.spoils[site.index]

    def _pursue(self, quest: Piece) -> None:
        board, seat = self.board, self.seat
        weight = 0.4 if quest.card.side else 1.5 if quest.card in self.values.final else 1.0
        unmet = [goal for goal in quest.card.goals if not goal.met(board, quest)]
        for goal in quest.card.goals:
            sites = self._sites(goal, quest)
            need = self._need(goal, quest) if sites else 0.0
            for site in sites:
                self.wanted[site.index] += need * weight
            if isinstance(goal, Carry):
                self.carry.append(goal)
        for goal in unmet:
            if isinstance(goal, WinDuels):
                self.kill_bonus += 5 * weight
            elif isinstance(goal, Capture):
                for site in board.sites:
                    if site.last_controller not in (seat, NOBODY):
                        self.wanted[site.index] += 8 * weight
            elif isinstance(goal, Gather):
                self.gather.append(goal)
            elif isinstance(goal, Build):
                self.build.append(goal)
                for site in board.sites if goal.card else ():
                    # Its own structure cannot be built twice, so it must be guarded or won back.
                    works = site.structure
                    if works is not None and self.view.card(works).id == goal.card:
                        self.wanted[site.index] += 22 * weight
        # The next income comes before the next check, so only the rest must be put by.
        if all(isinstance(goal, Hold) and goal.holding(board, seat) for goal in unmet):
            self.save_for(price_of(board, quest))
        if named := [goal.card for goal in unmet if goal.card]:
            player = board.players[seat]
            packed = [self.view.card(item) for item in player.backpack if not item.face_up]
            for card in (*self.view.hand, *packed):
                if card.id in named and card.price > player.gold:
                    self.save_for(card.price)

    def save_for(self, price: int) -> None:
        self.savings = max(self.savings, price - reckoning.income(self.board, self.seat))

    def _hinder(self, quest: Piece) -> None:
        weight = 1.2 if quest.card in self.values.final else 0.4
        for goal in quest.card.goals:
            sites = self._sites(goal, quest)
            need = self._need(goal, quest) if sites else 0.0
            for site in sites:
                if site.controller == quest.seat or goal.place.location:
                    self.spoils[site.index] += need * weight
            if isinstance(goal, Build):
                for site in self.board.friendly(quest.seat):
                    if site.structure is not None:
                        self.spoils[site.index] += (12 if goal.card else 5) * weight

    def _sites(self, goal: Goal, quest: Piece) -> list[Site]:
        """The locations that count toward a goal."""
        place, board = goal.place, self.board
        if place.anywhere:
            return board.sites if goal.about_land else []
        return [site for site in board.sites if place.matches(board, quest.seat, site)]

    def _need(self, goal: Goal, quest: Piece) -> float:
        """How much each of them matters."""
        place = goal.place
        need = 22.0 if place.location or place.home else 6.0 if place.terrain else 3.0
        if goal.about_land and abs(len(place.controlled(self.board, quest.seat)) - goal.count) <= 1:
            need += 5
        return need

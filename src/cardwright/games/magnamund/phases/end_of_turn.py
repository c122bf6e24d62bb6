"""End of Turn, once all have played: captured structures, construction, effects and quests."""

from cardwright.engine.seats import NOBODY
from cardwright.engine.state import Action
from cardwright.games.magnamund import reactions
from cardwright.games.magnamund.play import Play, PlayStep
from cardwright.games.magnamund.quests import check_quests
from cardwright.games.magnamund.vocabulary.triggers import ROUND_END


class EndOfTurn(PlayStep):
    name = "end-of-turn"

    def finish(self, game: Play) -> None:
        game.note("end-of-turn")
        captured = [
            KeepOrRaze(site.controller, site.index)
            for site in game.board.sites
            if site.structure is not None and site.controller not in (NOBODY, site.structure.seat)
        ]
        game.push(*sorted(captured, key=lambda step: step.seat))


class KeepOrRaze(PlayStep):
    name = "keep-or-raze"

    def __init__(self, seat: int, site: int) -> None:
        super().__init__(seat)
        self.site = site

    def actions(self, game: Play) -> list[Action]:
        return [("keep", self.site, 0), ("raze", self.site, 0)]

    def apply(self, game: Play, action: Action) -> None:
        game.stack.pop()
        site = game.board.sites[self.site]
        assert site.structure is not None
        game.note(action[0], game.board.players[self.seat], site)
        if action[0] == "keep":
            site.structure.seat = self.seat
        else:
            game.discard(site.structure)


class Construction(PlayStep):
    name = "construction"

    def finish(self, game: Play) -> None:
        board = game.board
        finished = []
        for player in board.in_order():
            for site in board.friendly(player.seat):
                works = site.structure
                if works is None or works.face_up:
                    continue
                works.progress += 1
                if works.progress < game.true_card(works).construction:
                    game.note("progress", site, works.progress)
                else:
                    game.note("built", player, game.true_card(works), site)
                    game.show(works)
                    finished.append(works)
        reactions.arrive(game, finished)


class RoundEffects(PlayStep):
    name = "round-effects"

    def finish(self, game: Play) -> None:
        reactions.happen(game, reactions.to_moment(game.board, ROUND_END))
        game.push(NextRound(self.seat))
        check_quests(game)


class NextRound(PlayStep):
    automatic = True

    def finish(self, game: Play) -> None:
        game.next_round(game.board.options.round_cap)

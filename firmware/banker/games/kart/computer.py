"""The computer player of Kart: when it races."""

from banker.games.gamer_base.computer import GamerPlayer
from banker.games.kart.rules.notes import Entering, Racing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.computer.decisions import Decision
    from banker.games.gamer_base.rules.state import GamerState
    from banker.rules.notes import Task

_WITH_PRIZES = 130  # what a race brings, in percent of its card's points


class KartPlayer(GamerPlayer):
    shown = GamerPlayer.shown + (Entering, Racing)

    def choose(self, state: "GamerState", player: int, task: "Task") -> "Decision":
        if isinstance(task, Entering):
            # It expects everyone who has yet to say to enter.
            return self.go_for(state, player, task.boss, _WITH_PRIZES // (len(task.entrants) + len(task.waiting)))
        return super().choose(state, player, task)


PLAYER = KartPlayer()

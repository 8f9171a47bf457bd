"""The computer player of the 2017 box: when it fights."""

from banker.computer.decisions import ByHand, Decision
from banker.games.gamer.rules.notes import BossFight, Following
from banker.games.gamer_base.computer import GamerPlayer
from banker.games.gamer_base.rules import bosses

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.gamer_base.rules.state import GamerState
    from banker.rules.notes import Task


class MarioPlayer(GamerPlayer):
    shown = GamerPlayer.shown + (BossFight,)

    def choose(self, state: "GamerState", player: int, task: "Task") -> Decision:
        if isinstance(task, BossFight):
            return self.go_for(
                state, player, task.boss, 100 * (7 - bosses.named(state.board, task.boss).mark) // 6, "fight"
            )
        if isinstance(task, Following):
            return Decision(ByHand(""))  # Only the family can read its printed card.
        return super().choose(state, player, task)


PLAYER = MarioPlayer()

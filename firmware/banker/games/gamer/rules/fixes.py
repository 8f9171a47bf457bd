"""The 2017 box's part in fixes: the coins on the last boss, and a printed card that is being followed."""

from banker.games.gamer.rules.notes import KEEPS_STAKES, Following
from banker.games.gamer_base.rules import fixes
from banker.games.gamer_base.rules.commands import SetBossCard
from banker.games.gamer_base.rules.fixes import GamerFixer
from banker.rules import ledger
from banker.rules.notes import BANK, POT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.gamer_base.rules.state import GamerState
    from banker.rules.fixer import Fixer
    from banker.rules.notes import Task


class MarioFixer(GamerFixer):
    of_a_space = ("block", "star", "dash", "hop", "fireball", "rob", "copy")

    def comes_of_space(self, task: "Task") -> bool:
        return task.trigger == "star" if isinstance(task, Following) else super().comes_of_space(task)

    def purses(self, state: "GamerState") -> list[int]:
        return super().purses(state) + ([POT] if KEEPS_STAKES in state.bosses else [])


def _set_boss_card(state: "GamerState", fix: SetBossCard) -> None:
    fixes.set_boss_card(state, fix)
    if fix.boss == KEEPS_STAKES:
        ledger.pay(state, POT, BANK, state.pot, "fix")


def _add_fixes(fixer: "Fixer[GamerState]") -> None:
    fixer.on_fix(SetBossCard, _set_boss_card)


FIXER = MarioFixer(fixes.add_fixes, _add_fixes)

"""Kart's part in fixes: bananas, Boost Pads, and a move that is part of a prize."""

from banker.games.gamer_base.rules import fixes
from banker.games.gamer_base.rules.fixes import GamerFixer
from banker.games.gamer_base.rules.tasks import ExtraDie
from banker.games.kart.rules.notes import PowerDie, SetBanana
from banker.rules.fixer import call_off
from banker.rules.notes import BANK, Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker.games.gamer_base.rules.state import GamerState
    from banker.games.kart.rules.state import KartState
    from banker.rules.fixer import Fixer
    from banker.rules.notes import Task


class KartFixer(GamerFixer):
    acting_spaces = GamerFixer.acting_spaces + ("pad",)
    of_a_space = ("block", "onward", "star", "jump", "dash", "steal", "glide", "two-bananas", "hop")

    def land(self, state: "Any", token: int, space: int, before: "Task | None" = None) -> None:
        state.game.land(state, token, space)

    def after_jailing(self, state: "GamerState", token: int) -> None:
        super().after_jailing(state, token)
        if token == state.mover:
            call_off(
                state, lambda task: isinstance(task, PowerDie) or (isinstance(task, ExtraDie) and task.why == "move")
            )


def _set_banana(state: "KartState", fix: SetBanana) -> None:
    if not 0 <= fix.space < len(state.board.spaces) or (fix.space in state.bananas) == bool(fix.is_there):
        raise Refused("as-it-is")
    if fix.is_there and not state.room_for_bananas([fix.space]):
        raise Refused("bananas")
    state.move_banana(BANK, fix.space, "put" if fix.is_there else "cleared")


def _add_fixes(fixer: "Fixer[KartState]") -> None:
    fixer.on_fix(SetBanana, _set_banana)


FIXER = KartFixer(fixes.add_fixes, _add_fixes)

"""Junior's part in fixes: the cards that are kept, a late player, and what a moved token leaves undone."""

from banker.games.junior.rules import cards, moves
from banker.games.junior.rules.commands import SetHolder
from banker.games.junior.rules.state import JAIL_CARD
from banker.rules import fixes, ledger
from banker.rules.commands import Join
from banker.rules.fixer import Fixer, call_off
from banker.rules.notes import BANK, Refused, Task
from banker.rules.tasks import Debt, EndTurn, ToRoll

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.junior.rules.state import JuniorState

    _Fixer = Fixer[JuniorState]
else:
    _Fixer = Fixer


class JuniorFixer(_Fixer):
    most_money = 999

    def leave_space(self, state: "JuniorState", token: int) -> None:
        call_off(state, lambda task: (task.player, task.space) == (token, state.at[token]))

    def may_land(self, state: "JuniorState", token: int, space: int) -> bool:
        if state.board.spaces[space].kind == "chance":
            return token == state.turn and isinstance(state.tasks[-1], (ToRoll, EndTurn))
        return space in state.board.deeds

    def land(self, state: "JuniorState", token: int, space: int, before: Task | None = None) -> None:
        if isinstance(before, Debt):
            moves.charge_again(state, before)
        else:
            moves.land(state, token, space)

    def after_jailing(self, state: "JuniorState", token: int) -> None:
        """The start of a turn fits itself to a prisoner."""

    def after_release(self, state: "JuniorState", token: int) -> None:
        call_off(state, lambda task: isinstance(task, Debt) and (task.player, task.why) == (token, "fine"))

    def free_tokens(self, state: "JuniorState") -> list[str]:
        return super().free_tokens(state) if len(state.names) < state.game.most_players else []


def _set_holder(state: "JuniorState", fix: SetHolder) -> None:
    card, holder = fix.card, fix.holder
    if holder != BANK:
        state.check_playing(holder)
    if state.kept.get(card, BANK) == holder:
        raise Refused("as-it-is")
    if card != JAIL_CARD and holder not in (BANK, cards.holder_for(state, card)):
        raise Refused("not-now")
    state.hand_card(card, holder)


def _join(state: "JuniorState", join: Join) -> None:
    player = fixes.add_player(state, join)
    ledger.pay(state, BANK, player, state.start_cash(), "start")


def _add_fixes(fixer: "Fixer[JuniorState]") -> None:
    fixer.on_fix(SetHolder, _set_holder)
    fixer.on_fix(Join, _join)


FIXER = JuniorFixer(fixes.add_fixes, _add_fixes)

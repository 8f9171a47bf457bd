"""The bank-only mode as the shared rules see it."""

from banker.games.bank.rules import events, tasks, transfers
from banker.games.bank.rules.tasks import OutOfTime, Ready
from banker.games.bank.rules.transfers import MOST
from banker.rules import ledger, options, turns
from banker.rules.answers import Answer
from banker.rules.commands import Finish
from banker.rules.game import Game
from banker.rules.notes import BANK, Refused, Task
from banker.rules.options import Option
from banker.rules.state import State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from banker.rules.board import Board
    from banker.rules.fixer import Fixer

    _Game = Game[State]
else:
    _Game = Game

USUAL_START = 1500


class BankOnly(_Game):
    has_board = rolls_dice = can_trade = False
    own_events, own_tasks = events, tasks
    round_events = (events.Transferred,)
    options = (Option("ending", ("finish", "timer")), options.MINUTES, Option("head_start", range(1_000_001), []))
    presets = (("any game", {}),)

    def load_fixer(self) -> "Fixer[State]":
        from banker.games.bank.rules.fixes import FIXER

        return FIXER

    def blank(self, board: "Board", names: list[str]) -> State:
        state = State(self, board, names)
        state.at, state.jailed = [], []
        return state

    def set_up(self, state: State, choices: "dict[str, Any]") -> None:
        cash = choices.get("cash", USUAL_START)
        if type(cash) is not int or not 0 <= cash <= MOST - max([0] + state.options["head_start"]):
            raise Refused("option")
        state.board.use_currency(choices.get("sign", state.board.currency))
        for player in state.players():
            ledger.pay(state, BANK, player, cash, "start")

    def begin_turn(self, state: State) -> None:
        state.then(Ready())

    def own_answers(self, state: State, prompt: Task) -> "Iterator[Answer]":
        return (
            transfers.answers(state)
            if isinstance(prompt, Ready)
            else iter([Answer(Finish())] if isinstance(prompt, OutOfTime) else ())
        )

    def worth(self, state: State, player: int) -> int:
        return state.cash[player]

    def raisable(self, state: State, player: int) -> int:
        return state.cash[player]

    def adopt_option(self, state: State, name: str) -> None:
        if max(state.cash) > MOST:
            raise Refused("too-rich", state.cash.index(max(state.cash)), MOST)
        prompt = state.tasks[-1]
        if name != "head_start" and isinstance(prompt, (Ready, OutOfTime)):
            state.tasks[-1] = Ready(prompt.last_amount)


GAME = BankOnly(turns.add_rules, options.add_rules, transfers.add_rules)

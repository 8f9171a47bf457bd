"""Junior as the shared rules see it: its options, its answers and who wins."""

from banker.games.junior.rules import cards, events, moves, tasks, turn
from banker.games.junior.rules.commands import Choose, Roll, UseJailCard
from banker.games.junior.rules.state import JAIL_CARD, JuniorState
from banker.rules import debts, dice, ledger, options, turns
from banker.rules.answers import Answer
from banker.rules.commands import PayFine
from banker.rules.corrections import Correct
from banker.rules.events import Corrected
from banker.rules.game import Game
from banker.rules.notes import BANK, Refused, Task
from banker.rules.options import Option
from banker.rules.tasks import Debt, ToRoll

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from banker.rules.board import Board
    from banker.rules.fixer import Fixer

    _Game = Game[JuniorState]
else:
    _Game = Game


class Junior(_Game):
    can_trade = False
    most_players = 4
    own_events, own_tasks = events, tasks
    options = (
        options.DICE,
        Option("advanced", ("off", "on")),
        Option("ending", ("broke", "timer")),
        options.MINUTES,
        Option("head_start", range(21), []),
    )

    def load_fixer(self) -> "Fixer[JuniorState]":
        from banker.games.junior.rules.fixes import FIXER

        return FIXER

    def blank(self, board: "Board", names: list[str]) -> JuniorState:
        return JuniorState(self, board, names)

    def set_up(self, state: JuniorState, choices: "dict[str, Any]") -> None:
        if len(state.names) > self.most_players:
            raise Refused("players")
        state.correct(choices.get("numbers", {}))
        state.chance = dice.shuffled(state, list(range(len(state.board.parts["chance"]))))
        for player in state.players():
            ledger.pay(state, BANK, player, state.start_cash(), "start")

    def begin_turn(self, state: JuniorState) -> None:
        state.then(ToRoll(state.turn))

    def own_answers(self, state: JuniorState, prompt: Task) -> "Iterator[Answer]":
        if type(prompt) is ToRoll:
            yield Answer(Roll(1), number=dice.FACES) if dice.are_real(state) else Answer(Roll())
        elif isinstance(prompt, tasks.Prisoner):
            if state.kept.get(JAIL_CARD) == prompt.player:
                yield Answer(UseJailCard())
            yield Answer(PayFine())
        for space in cards.options(state, prompt):
            yield Answer(Choose(space))

    def worth(self, state: JuniorState, player: int) -> int:
        return state.cash[player]

    def tie_break(self, state: JuniorState, player: int) -> int:
        return sum(state.board.spaces[deed].price for deed in state.deeds(player))

    def raisable(self, state: JuniorState, player: int) -> int:
        return state.cash[player] + (self.tie_break(state, player) if state.options["advanced"] == "on" else 0)


def _correct(state: JuniorState, command: Correct) -> None:
    for name in [command.name] + list(command.others):
        state.correct({name: command.number})
        state.tell(Corrected(name, command.number))
    waiting, state.tasks = state.tasks, []
    for task in waiting:
        if isinstance(task, Debt) and task.why == "rent":
            moves.charge_again(state, task)
        else:
            state.tasks.append(task)


def _add_rules(game: "Game[JuniorState]") -> None:
    game.on_command(Correct, _correct)


GAME = Junior(turns.add_rules, options.add_rules, debts.add_rules, turn.add_rules, _add_rules)

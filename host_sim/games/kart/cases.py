"""Kart's own keys and steps in a case. Runs on MicroPython too."""

from banker.games.gamer_base.rules import turn
from banker.games.gamer_base.rules.commands import Choose, RollBoth, Skip
from banker.games.gamer_base.rules.tasks import Picking
from banker.games.kart.rules.notes import Enter, RollPower
from banker.rules import engine
from host_sim.cases.venue import NotAllowed
from host_sim.games.gamer_base.cases import FINDERS, VERBS, BaseCasePlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker.rules.notes import Command
    from host_sim.cases.case import Move


class KartCasePlay(BaseCasePlay):
    deck = "races"
    finders = dict(FINDERS, races=lambda state: state.bosses, bananas=lambda state: state.bananas)
    own_verbs = dict(VERBS, enter=Enter, power=RollPower)
    yes_or_no = ("jump", "glide")

    def arrange(self, state: "Any", given: "dict[str, Any]") -> None:
        super().arrange(state, given)
        state.bananas = list(given.get("bananas", ()))

    def forced(self, state: "Any", made: "list[Move]") -> "Command | None":
        """One step names all the bananas that Donkey Kong clears, which the unit asks for one by one."""
        prompt = engine.prompt(state)
        if isinstance(prompt, Picking) and prompt.pick == "clear-more":
            left = made[-1].values[len(prompt.so_far) :]
            return Choose(left[0]) if left else Skip()
        return super().forced(state, made)

    def implied(self, state: "Any", made: "list[Move]", coming: str) -> "Command | None":
        """Mario takes the coins where his move is written before them, and nothing is written about his boost."""
        prompt = engine.prompt(state)
        if not isinstance(prompt, Picking) or prompt.pick != "further" or coming in ("pick", "skip"):
            return None
        roll = next(move for move in reversed(made) if move.verb == "roll")
        return Skip() if RollBoth(*roll.values).first == "move" else None

    def interpret(self, state: "Any", move: "Move") -> "Command":
        prompt = engine.prompt(state)
        if move.verb == "pick" and isinstance(prompt, Picking) and prompt.pick == "clear":
            if len({space for space in move.values if space in state.bananas}) < len(move.values):
                raise NotAllowed("refused: no-such-pick")
            return Choose(move.values[0])
        command = super().interpret(state, move)
        if isinstance(command, RollBoth) and command.face == "banana":
            # It follows the move whichever is written first, so no house rule refuses either.
            command.first = turn.forced_first(state) or command.first
        return command

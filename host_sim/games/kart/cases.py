"""Kart's own keys and steps in a case. Runs on MicroPython too."""

from banker.games.gamer_base.rules import picks, turn
from banker.games.gamer_base.rules.commands import Choose, RollBoth, Skip
from banker.games.gamer_base.rules.tasks import Picking, Power
from banker.games.kart.rules.notes import Enter, RollPower
from banker.games.kart.rules.state import MOST_BANANAS
from banker.rules import engine
from host_sim.cases.venue import NotAllowed
from host_sim.games.gamer_base.cases import FINDERS, VERBS, BaseCasePlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker.rules.notes import Command
    from host_sim.cases.case import Move

# Donkey Kong's picks, which the unit asks for a banana at a time, and the most that each may come to.
_ONE_BY_ONE = {"two-bananas": 2, "clear": MOST_BANANAS, "clear-more": MOST_BANANAS}


def _options(state: "Any", prompt: Picking) -> list[int]:
    return picks.rule_of(state, prompt).options(state, prompt)


def _next_banana(state: "Any", prompt: Picking, latest: "Move", coming: "Move") -> "Command | None":
    """A case may name them all in one step, or each in its own."""
    left = [space for space in latest.values if space not in prompt.so_far]
    if left:
        return Choose(left[0])
    if coming.verb == "skip":
        # With his Banana face still to come, it is the clearing that he declines.
        goes_on = not any(isinstance(task, Power) and task.face == "banana" for task in state.tasks)
    else:
        goes_on = coming.verb == "pick" and any(space in _options(state, prompt) for space in coming.values)
    return None if goes_on else Skip()


class KartCasePlay(BaseCasePlay):
    deck = "races"
    finders = dict(FINDERS, races=lambda state: state.bosses, bananas=lambda state: state.bananas)
    own_verbs = dict(VERBS, enter=Enter, power=RollPower)
    yes_or_no = ("jump", "glide")

    def arrange(self, state: "Any", given: "dict[str, Any]") -> None:
        super().arrange(state, given)
        state.bananas = list(given.get("bananas", ()))

    def implied(self, state: "Any", made: "list[Move]", coming: "Move") -> "Command | None":
        prompt = engine.prompt(state)
        if not isinstance(prompt, Picking):
            return None
        if prompt.pick in _ONE_BY_ONE and prompt.so_far:
            return _next_banana(state, prompt, made[-1], coming)
        if prompt.pick != "further" or coming.verb in ("pick", "skip"):
            return None
        # Mario takes the coins where his move is written before them, and nothing is written about his boost.
        roll = next(move for move in reversed(made) if move.verb == "roll")
        return Skip() if RollBoth(*roll.values).first == "move" else None

    def interpret(self, state: "Any", move: "Move") -> "Command":
        prompt = engine.prompt(state)
        if move.verb == "pick" and isinstance(prompt, Picking) and prompt.pick in _ONE_BY_ONE:
            offered = {space for space in move.values if space in _options(state, prompt)}
            if len(offered) < len(move.values) or len(offered) + len(prompt.so_far) > _ONE_BY_ONE[prompt.pick]:
                raise NotAllowed("refused: no-such-pick")
            return Choose(move.values[0])
        command = super().interpret(state, move)
        if isinstance(command, RollBoth) and command.face == "banana":
            # It follows the move whichever is written first, so no house rule refuses either.
            command.first = turn.forced_first(state) or command.first
        return command

"""Plays one case at a venue, and says how it fails. Every mode of `banker check` runs this."""

from banker.rules import engine
from banker.rules.tasks import Debt
from host_sim.cases import positions
from host_sim.cases.case import Failure, Move
from host_sim.cases.venue import NotAllowed, saved

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from banker.rules.state import State
    from host_sim.cases.case import Case, Step
    from host_sim.cases.venue import Venue


class _Mismatch(Exception):
    """Its arguments are what was expected and what was found."""


def failures(case: "Case", open_venue: "Callable[[State], Venue]") -> list[Failure]:
    """The first step that goes wrong, or else every expectation that does not hold."""
    where = "before the first step"
    venue = None
    try:
        venue = open_venue(positions.opening(case))
        run = _Run(venue)
        for number, step in enumerate(case.steps, 1):
            run.answer_forced(hold_rent=step.move.settles_rent())
            where = f'step {number} "{step.text}"'
            run.take(step, _coming(case, number))
            where = "after " + where
        run.answer_forced(hold_rent=False)
        return _unmet(case, venue.state(), where)
    except _Mismatch as mismatch:
        return [Failure(where, mismatch.args[0], mismatch.args[1])]
    except NotAllowed as error:
        return [Failure(where, "the game to go on", str(error))]
    except Exception as error:  # A crash is a failure of this case, and the others still run.
        return [Failure(where, "no crash", f"{type(error).__name__}: {error}")]
    finally:
        if venue:
            venue.close()


def _coming(case: "Case", taken: int) -> Move:
    """The next step that plays on, or else a bare verb for the prompt that the case expects to end at."""
    moves = [step.move for step in case.steps[taken:] if not step.forbidden and step.move.verb != "reboot"]
    moves += [Move(expectation.value.split()[0]) for expectation in case.expect if expectation.key == "asks"]
    return moves[0] if moves else Move("")


class _Run:
    def __init__(self, venue: "Venue") -> None:
        self._venue = venue
        self._game = positions.case_play(venue.state().board)
        self._made: list[Move] = []  # of each step that still stands
        # The venue's mark and the saved state from just before each step that still stands.
        self._standing: list[tuple[int, dict[str, Any]]] = []

    def answer_forced(self, hold_rent: bool) -> None:
        while True:
            prompt = engine.prompt(self._venue.state())
            command = self._game.forced(self._venue.state(), self._made)
            if not command or (hold_rent and isinstance(prompt, Debt) and prompt.why == "rent"):
                return
            before = self._saved()
            self._venue.play(command)
            if self._saved() == before:
                raise _Mismatch(f"the {prompt.saved_kind()} prompt to be answered", "that nothing changed")

    def take(self, step: "Step", coming: Move) -> None:
        before = self._saved()
        asked = positions.find(self._venue.state(), "asks")
        try:
            self._perform(step.move, before, coming)
        except NotAllowed as error:
            if not step.forbidden:
                raise _Mismatch("it to be allowed", f'{error} (at "{asked}")')  # noqa: B904
            self._check_state(before, "a refusal that changes nothing")
        else:
            if step.forbidden:
                raise _Mismatch("a refusal", "that it was allowed")

    def _perform(self, move: Move, before: "dict[str, Any]", coming: Move) -> None:
        if move.verb == "reboot":
            self._venue.reboot()
            self._check_state(before, "the same game after the restart")
        elif move.verb == "undo":
            if not self._standing:
                raise NotAllowed("no step to take back")
            mark, earlier = self._standing.pop()
            self._made.pop()
            self._venue.undo_to(mark)
            self._check_state(earlier, "the game as it was before that step")
        else:
            mark = self._venue.mark()
            self._venue.play(self._game.interpret(self._venue.state(), move))
            self._made.append(move)
            self._standing.append((mark, before))
            while implied := self._game.implied(self._venue.state(), self._made, coming):
                self._venue.play(implied)

    def _saved(self) -> "dict[str, Any]":
        return saved(self._venue.state())

    def _check_state(self, wanted: "dict[str, Any]", expected: str) -> None:
        changed = sorted(field for field, value in self._saved().items() if value != wanted[field])
        if changed:
            raise _Mismatch(expected, "a change in " + ", ".join(changed))


def _unmet(case: "Case", state: "State", where: str) -> list[Failure]:
    unmet = []
    for expectation in case.expect:
        label, found = expectation.key, positions.find(state, expectation.key)
        if expectation.entry is not None:
            label, found = label + "." + expectation.entry, found[expectation.entry]
        if found != expectation.value:
            unmet.append(Failure(where + ", " + label, expectation.value, found))
    return unmet

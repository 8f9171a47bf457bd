"""A Gamer box's unverified numbers, for the screens that check them against the family's own box."""

from banker.games.gamer_base.rules import numbers
from banker.games.gamer_base.rules.events import FirstUse
from banker.games.gamer_base.rules.state import as_gamer
from banker.games.gamer_base.screens import terms
from banker.rules.events import Forgiven, Paid
from banker.ui.screens.fix import correcting
from banker.ui.screens.fix.correcting import Numbers
from banker.ui.text import words
from banker.ui.text.language import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.panel import Panel
    from banker.rules.board import Board
    from banker.rules.notes import Command, Event
    from banker.rules.state import State
    from banker.ui.widgets.screen import Screen


class _Numbers(Numbers):
    def __init__(self, panel: "Panel") -> None:
        self._prompts = terms.of_box(panel)

    def names(self, board: "Board") -> list[str]:
        return numbers.names(board)

    def value(self, state: "State", name: str) -> int:
        return numbers.value(as_gamer(state), name)

    def limits(self, name: str) -> tuple[int, int]:
        return numbers.limits(name)

    def title(self, state: "State", name: str) -> str:
        return terms.number_title(self._prompts, state, name)

    def command_to_repeat(self, state: "State", events: "Sequence[Event]", names: list[str]) -> "Command | None":
        uses = [each.command_row for each in events if isinstance(each, FirstUse) and each.name in names]
        rents = [f"rent:{each.space}" for each in events if isinstance(each, (Paid, Forgiven)) and each.why == "rent"]
        # A rent that is still owed is simply charged at the new figure.
        has_acted = uses and uses[0] and any(name[:4] != "rent" or name in rents for name in names)
        return state.game.read_command(list(uses[0])) if has_acted else None

    def deeds_of(self, board: "Board", name: str) -> list[int]:
        return numbers.deeds_of(board, name)

    def look_up(self, board: "Board", checked: dict[str, int], name: str) -> int | None:
        return numbers.look_up(board, checked, name)

    def shown(self, name: str, number: int) -> str:
        return terms.number_value(name, number)

    def example(self, state: "State", name: str) -> str:
        kind, _, side = name.partition(":")
        return say("After {place}", place=words.place(state, int(side) * numbers.SIDE + 1)) if kind == "side" else ""

    def why_limited(self, name: str) -> str:
        return say("It is a Pipe or a Star.") if name.startswith("side") else super().why_limited(name)


def menu(panel: "Panel") -> "Screen":
    return correcting.menu(panel, _Numbers(panel))


def at_first_use(panel: "Panel", name: str) -> "Screen":
    if name == "fine":
        return correcting.menu(panel, _Numbers(panel), numbers.JAIL)
    return correcting.ask(panel, _Numbers(panel), name, True)

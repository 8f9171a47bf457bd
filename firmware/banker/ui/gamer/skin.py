"""Gamer as the prompts see it."""

from banker.overlays import on_demand
from banker.rules import engine
from banker.rules.notes import Command
from banker.ui import dialogs, words
from banker.ui.gamer import prompts, telling
from banker.ui.rows import Row, heading
from banker.ui.skin import Skin
from banker.ui.widgets import Choice, Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from banker.rules.gamer.state import GamerState
    from banker.rules.notes import Task
    from banker.ui.panel import Panel
    from banker.ui.widgets import Pages

_APPEARS = ((196, 140), (0, 30), (196, 140), (0, 30), (233, 140), (0, 30), (185, 380))
_ESCAPES = ((784, 60), (659, 60), (523, 60), (392, 60), (262, 160))
_FIXES = {"price": "Fix price", "rent": "Fix rent", "side": "Fix board", "fine": "Fix Jail"}


class GamerSkin(Skin):
    prompts = prompts.PROMPTS
    tellers = telling.TELLERS
    titles = telling.TITLES
    purposes = telling.PURPOSES
    tunes = {"boss": _APPEARS, "escaped": _ESCAPES}
    money_steps = (1, 10)
    cash_name = "Purses"
    worth_name = "Points"

    def rent_basis(self, state: "GamerState", basis: "Sequence[Any]") -> str:
        return "full set" if basis[0] == "set" else "rent"

    def worth(self, state: "GamerState", player: int) -> str:
        return str(state.game.worth(state, player))

    def deed_rent(self, state: "GamerState", deed: int) -> str:
        return f"Rent {state.rent(deed)}" + (": full set" if state.owns_set(deed) else "")

    def deed_choices(self, panel: "Panel", deed: int) -> list[Choice]:
        sell = Command("sell", space=deed)
        price = panel.state.board.spaces[deed].price
        return [] if engine.refusal(panel.state, sell) else [Safe(f"Sell {price}", dialogs.play, sell)]

    def left_pages(self, panel: "Panel") -> "Pages | None":
        return "Coins", lambda: _coins_on_the_board(panel.state)

    def later_choices(self, panel: "Panel") -> list[Choice]:
        return [
            Choice("Bosses", on_demand("ui.gamer.handbook", "boss_list")),
            Choice("Board numbers", on_demand("ui.gamer.corrections", "correct"), ""),
        ]

    def add_answers(self, panel: "Panel", task: "Task", choices: list[Choice]) -> None:
        """A number that has just come up for the first time is offered for checking, where the hint shows it."""
        for event in reversed(panel.game.events):
            if event.kind == "first-use" and event.why not in panel.settings.get("numbers-" + panel.state.board.id, {}):
                label = _FIXES[event.why.split(":")[0]]
                place = 1 if task.kind in ("roll", "buy", "pay", "jail") else len(choices)
                choices.insert(
                    place,
                    Choice(
                        label, on_demand("ui.gamer.corrections", "correct"), event.why, note="Does your board differ?"
                    ),
                )


def _coins_on_the_board(state: "GamerState") -> list[Row]:
    lines = [Row(words.place(state, space), str(coins)) for space, coins in enumerate(state.dropped) if coins]
    return [heading("On the board", str(sum(state.dropped)))] + (lines or [Row("No coins lie there")])


SKIN = GamerSkin()

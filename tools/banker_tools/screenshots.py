"""The manual's screens, each reached by playing."""

from collections.abc import Callable
from typing import Any

from PIL.Image import Image

from host_sim import moves
from host_sim.seating import sit_down


def _classic_turn() -> list[Image]:
    def arrange(state: Any) -> None:
        state.at[0] = 36
        state.owner[1] = state.owner[3] = 1
        state.houses[1] = state.houses[3] = 2

    for seed in range(100):
        table = sit_down("classic-us", ["Hat", "Dog", "Car"], seed=seed, arrange=arrange)
        screens = [table.unit.image()]
        table.press("ok")
        if "Move to Baltic" in table.screen:
            screens.append(table.unit.image())
            table.tap("Baltic Avenue")
            return [*screens, table.unit.image()]
    raise RuntimeError("no seed rolled a seven")


def _classic_business() -> list[Image]:
    def arrange(state: Any) -> None:
        state.cash[0] = 120
        for deed, owner in {1: 1, 3: 1, 5: 0, 6: 0, 9: 2}.items():
            state.owner[deed] = owner

    table = sit_down("classic-us", ["Hat", "Dog", "Car"], {"dice": "real"}, arrange=arrange)
    screens = []

    def look() -> None:
        screens.append(table.unit.image())
        table.go_home()

    table.tap("Baltic Avenue")
    look()
    table.menu("Build")
    look()
    table.menu("Trade", "Hat", "Car", "Oriental Ave", "Next", "Cash", "Set", "Done")
    look()
    moves.roll(table, 1, 3)
    look()
    table.choose("See a plan")
    look()
    table.press("back")
    table.choose("Undo")
    look()
    return screens


SHEETS: dict[str, Callable[[], list[Image]]] = {"classic-turn": _classic_turn, "classic-business": _classic_business}

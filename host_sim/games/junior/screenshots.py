"""The manual's screens of Junior, each reached by playing."""

from typing import Any

from PIL.Image import Image

from host_sim.driver.seating import sit_down
from host_sim.games.junior.gestures import roll


def _turns() -> list[Image]:
    def arrange(state: Any) -> None:
        state.at[:] = [10, 17, 4]
        state.owner[22] = state.owner[23] = 0
        state.chance.sort(key=lambda card: state.board.parts["chance"][card] != "gift-orange-green")

    table = sit_down("junior", ["Car", "Boat", "Cat"], {"dice": "real"}, arrange=arrange)
    screens = []

    def look() -> None:
        table.unit.wait(1.5)
        screens.append(table.unit.image())

    for number in (4, 5, 5):
        roll(table, number)
        look()
    table.confirm()
    look()
    table.press("left")
    look()
    table.press("right")
    table.choose("roll")
    look()
    return screens


SHEETS = {"junior": _turns}

"""The manual's screens of the 2017 box, each reached by playing."""

from typing import Any

from PIL.Image import Image

from host_sim.driver.seating import sit_down
from host_sim.games.gamer_base import moves as gamer_moves


def _turn() -> list[Image]:
    def arrange(state: Any) -> None:
        state.at[:3] = [28, 30, 5]
        state.dropped[12] = 2
        state.dropped[29] = 3

    names = ["Mario", "Peach", "Yoshi", "Luigi"]
    table = sit_down("gamer-mario", names, {"dice": "real"}, arrange=arrange)
    table.press("left")
    screens = [table.unit.image()]
    table.press("ok")
    gamer_moves.roll(table, "red-shell", 4)
    for answer in ("order:power", "player:Peach"):
        screens.append(table.unit.image())
        table.choose(answer)
    screens.append(table.unit.image())
    table.read_on()
    screens.append(table.unit.image())
    table.choose("fight")
    gamer_moves.enter_side(table, 5)
    return [*screens, table.unit.image()]


SHEETS = {"gamer": _turn}

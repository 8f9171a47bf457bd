"""The manual's screens of Kart, each reached by playing."""

from typing import Any

from PIL.Image import Image

from host_sim.driver.seating import sit_down
from host_sim.games.gamer_base import moves


def _turn() -> list[Image]:
    def arrange(state: Any) -> None:
        state.at[0] = 29
        state.bananas = [0]

    table = sit_down("gamer-kart", ["Peach", "Luigi", "Toad"], {"dice": "real"}, arrange=arrange)
    moves.roll(table, 5, "banana")
    screens = [table.unit.image()]
    table.read_on()
    screens.append(table.unit.image())
    table.choose("deed:31")
    table.read_on()
    screens.append(table.unit.image())
    for answer in ("enter", "enter", "pass"):
        table.read_on()
        table.choose(answer)
    moves.die(table, 4)
    screens.append(table.unit.image())
    moves.die(table, 5)
    screens.append(table.unit.image())
    table.press("ok")
    return [*screens, table.unit.image()]


SHEETS = {"kart": _turn}

"""Sits players down at a unit with a game already begun, for tests and benchmarks."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from banker.games import new_game
from host_sim import tray
from host_sim.driver.referee import Referee
from host_sim.driver.table import Table
from host_sim.unit import Unit


def sit_down(
    edition: str,
    names: Sequence[str],
    options: dict[str, Any] | None = None,
    seed: int = 1,
    *,
    first: int | None = 0,
    choices: dict[str, Any] | None = None,
    arrange: Callable[[Any], None] = lambda state: None,
    unit: Unit | None = None,
    referee: Callable[[Unit], Callable[[], None]] = Referee,
) -> Table:
    """`arrange` may change the new state. The table's `watch` is a Referee, and the tray's cards are learnt."""
    unit = unit or Unit(seed=seed)
    board = unit.module("banker.cupboard").load(edition)
    state, events = new_game(board, list(names), options or {}, seed, first, choices)
    arrange(state)
    if unit.flash.files().keys() - {"settings"}:
        tray.learn_cards(unit)
    else:
        for path, content in _learnt_cards().items():
            unit.module("banker.store.files").write(path, [content])
    unit.module("banker.session").save_new_game(state, events)
    unit.power_on()
    table = Table(unit, referee(unit))
    table.watch()
    return table


@cache
def _learnt_cards() -> dict[str, bytes]:
    """What learning the tray leaves on a blank flash. It takes a save for each card, so it is done once."""
    unit = Unit()
    tray.learn_cards(unit)
    return unit.flash.files()

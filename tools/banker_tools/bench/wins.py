"""How well the computer plays."""

from banker_tools.bench.figures import Figure
from host_sim.games import KITS


def measure(quick: bool) -> list[Figure]:
    return [figure for kit in KITS for figure in kit.measure_wins(quick)]

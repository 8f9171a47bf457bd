"""How many presses and taps play takes."""

from banker_tools.bench.figures import Figure
from host_sim.bots.classic import ClassicBot
from host_sim.seating import sit_down

_MOST_ROLLS = 600


def measure(quick: bool) -> list[Figure]:
    return [_classic(range(2 if quick else 21))]


def _classic(seeds: range) -> Figure:
    tokens = ["Hat", "Car", "Dog", "Ship", "Boot", "Cat", "Iron", "Thimble"]
    inputs = rolls = 0
    for seed in seeds:
        table = sit_down("classic-us", tokens[: 2 + seed % 7], seed=seed, first=None)
        bot = ClassicBot(table, seed)
        bot.play(_MOST_ROLLS)
        inputs += table.inputs
        rolls += bot.rolls
    method = (
        f"Presses and taps over {rolls:,} rolls, building and trading aside: {len(seeds)} games of bots on the"
        f" simulated unit, 2 to 8 players, default options, finished from the menu after {_MOST_ROLLS} rolls."
    )
    return Figure("inputs_per_roll", round(inputs / rolls, 2), method, "classic", most=2.5)

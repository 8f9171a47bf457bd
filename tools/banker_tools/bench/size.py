"""How much compiled code there is, and how much of it a game loads."""

from pathlib import Path
from tempfile import TemporaryDirectory

from banker_tools.bench.figures import Figure
from banker_tools.compiling import compile_firmware
from host_sim.bots.classic import ClassicBot
from host_sim.bots.gamer import GamerBot
from host_sim.seating import sit_down

_GAMES = {
    "classic": ("classic-us", ["Hat", "Car", "Dog", "Ship"], ClassicBot),
    "gamer": ("gamer-mario", ["Mario", "Peach", "Yoshi", "Donkey Kong"], GamerBot),
}


def measure(quick: bool) -> list[Figure]:
    with TemporaryDirectory() as folder:
        sizes = compile_firmware(Path(folder))
    method = (
        "KB of mpy-cross output, as copied to the Pico. A game's share is every module that the simulated unit loaded"
        " from power-on to the end of a bots' game, with building and trading."
    )
    figures = [Figure("compiled_kb", round(sum(sizes.values()) / 1024, 1), method)]
    for game, (edition, names, bot) in _GAMES.items():
        table = sit_down(edition, names)
        bot(table, 1).play(60 if quick else 400)
        loaded = sum(sizes[name] for name in table.unit.module("sys").modules if name in sizes)
        figures.append(Figure("imported_kb", round(loaded / 1024, 1), method, game, most=90))
    return figures

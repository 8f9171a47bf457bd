"""Counts what a long game costs on real littlefs, for the journal and for the obvious way to save."""

import json
import os

from banker import session

from . import endless
from .chip import formatted


def play(kind: str, blocks: int, uncounted: int, commands: int) -> dict[str, float]:
    """Figures for the `commands` that follow the `uncounted` ones. The unit has its idle moment after each."""
    plain = formatted(blocks, "/baseline")
    chip = formatted(blocks, "/journal")
    game = endless.begin(kind)
    endless.advance(game, uncounted)
    chip.erases = plain.erases = unerased = 0
    saves = [0] * commands  # Grown bit by bit, it would find no room between the chip's blocks.
    openings = []
    for count in range(commands):
        erases, chip.bytes_read = chip.erases, 0
        endless.advance(game, 1, False)
        unerased += chip.erases == erases
        saves[count] = chip.bytes_read
        while game.journal.tidy():
            pass
        with open("/baseline/game.json", "w") as file:
            file.write(json.dumps(game.journal.state, separators=(",", ":")))
        if count % 10 == 0:
            twin = type(chip)(chip.blocks)
            twin.mount("/twin")
            session.open_saved_game()
            openings.append(twin.bytes_read)
            os.chdir("/journal")
    saves.sort()
    return {
        "erases": chip.erases / commands,
        "baseline_erases": plain.erases / commands,
        "saves_without_erase": unerased / commands,
        "read_to_save": saves[commands // 2],
        "read_to_save_p99": saves[commands * 99 // 100],
        "read_to_open": sum(openings) / len(openings),
        "steps_kept": uncounted + commands - min(int(name) for name in os.listdir("game-1/history")),
    }

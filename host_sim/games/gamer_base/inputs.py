"""How many presses and taps a turn of a Gamer box takes."""

from host_sim.figure import Figure
from host_sim.games.gamer_base.bot import BaseBot
from host_sim.games.gamer_base.seating import random_table
from host_sim.games.kit import Kit

_MOST_ROLLS = 600


def measure(kit: Kit, quick: bool, has_targets: bool = False) -> list[Figure]:
    seeds = range(2 if quick else 60)
    turns = []
    for seed in seeds:
        bot = kit.bot(random_table(kit.edition, seed, (2, 3, 4, 4, 8)[seed % 5]), seed)
        assert isinstance(bot, BaseBot)
        bot.play(_MOST_ROLLS)
        turns += bot.turns
    method = (
        f"Presses and taps over {len(turns):,} turns, boss fights, races and trades aside: {len(seeds)} games"
        " of bots on the simulated unit, 2, 3, 4 and 8 players, default options, characters drawn at random. The"
        " bots often page to another answer. A turn has a choice if it has a purchase, a pick, a sale, a prisoner, or a"
        " question of order."
    )
    plain = max(inputs for inputs, chose in turns if not chose)
    return [
        Figure(
            "inputs_per_turn",
            round(sum(inputs for inputs, _ in turns) / len(turns), 2),
            method,
            kit.box.id,
            most=4 if has_targets else None,
        ),
        Figure("inputs_without_choice", plain, method, kit.box.id, most=2 if has_targets else None),
    ]

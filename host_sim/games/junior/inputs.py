"""How many presses and taps a turn of Junior takes."""

from host_sim.driver.seating import sit_down
from host_sim.figure import Figure
from host_sim.games.junior.bot import JuniorBot

_TOKENS = ("Car", "Boat", "Cat", "Dog")
_MOST_ROLLS = 300


def measure(quick: bool) -> list[Figure]:
    seeds = range(2 if quick else 30)
    bots = [JuniorBot(sit_down("junior", _TOKENS[: 2 + seed % 3], seed=seed), seed) for seed in seeds]
    for bot in bots:
        bot.play(_MOST_ROLLS)
    rolls, inputs = sum(bot.rolls for bot in bots), sum(bot.table.inputs for bot in bots)
    method = (
        f"Presses and taps over {rolls:,} rolls: {len(seeds)} games of bots on the simulated unit, 2 to 4 players,"
        " default options. The bots often page to another answer. A turn is plain if it has no card and no fine."
    )
    plain = max(inputs for bot in bots for inputs in bot.plain_turns)
    return [
        Figure("inputs_per_roll", round(inputs / rolls, 2), method, "junior", most=2),
        Figure("inputs_without_choice", plain, method, "junior", most=1),
    ]

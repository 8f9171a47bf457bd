"""The Speed Die's part of the tour: it is switched on in the open game, and each kind of face is played."""

from contextlib import suppress

from host_sim.driver import fix_moves, moves
from host_sim.driver.table import NotOffered, Table
from host_sim.games.classic import speed_die
from host_sim.games.classic.bot import ClassicBot

_THROWS = ((2, 5, "bus"), (2, 2, "2"), (1, 3, "banker"), (1, 2, "3"))
_MOST_STEPS = 60  # until somebody is to roll


def take(table: Table) -> None:
    bot = ClassicBot(table, 3)
    dice = table.unit.app.session.state.options["dice"]
    _set_rule(table, "speed_die", "on")
    with suppress(NotOffered):  # Late in a game, all have passed GO already.
        fix_moves.fix(table, "fix-laps", "everyone")
    _set_rule(table, "dice", "unit")
    if _play_until_a_roll(bot):
        moves.roll(table)
    _set_rule(table, "dice", "real")
    for throw in _THROWS:
        if _play_until_a_roll(bot):
            speed_die.roll(table, *throw)
            table.read_on()
            if "anywhere" in table.ids:
                table.choose("anywhere")
                table.confirm()
    if _play_until_a_roll(bot):
        _set_rule(table, "dice", dice)


@moves.move
def _set_rule(table: Table, option: str, value: str) -> None:
    if not table.unit.app.session.state.winners:
        table.menu("house-rules", "option:" + option, "value:" + value)
        table.go_home()


def _play_until_a_roll(bot: ClassicBot) -> bool:
    """False if the game ends first."""
    for _ in range(_MOST_STEPS):
        if bot.is_over or bot.table.screen_id == "prompt:roll":
            return not bot.is_over
        bot.step()
        bot.table.go_home()
    raise NotOffered(f"nobody comes to roll:\n{bot.table.screen}")

"""Kart's part of the tour: a race, which a few steps of play would not reach."""

from host_sim.driver import fix_moves
from host_sim.driver.table import Table
from host_sim.games.kart.bot import KartBot

_MOST_STEPS = 60
_BEFORE_GO = 31


def take(table: Table) -> None:
    """Whoever is to roll is put just before GO, until a race has been run. Everyone who can enters it."""
    session, bot = table.unit.app.session, KartBot(table, 3)
    races = len(session.state.bosses)
    for _ in range(_MOST_STEPS):
        table.read_on()
        state = session.state
        if state.winners or (table.screen_id == "prompt:roll" and len(state.bosses) < races):
            return
        if table.screen_id == "prompt:roll" and state.at[state.mover] != _BEFORE_GO:
            fix_moves.fix(table, "fix-token", "player:" + state.token_name(state.mover), f"deed:{_BEFORE_GO}", "put")
            table.go_home()
            table.read_on()
        if "enter" in table.ids:
            table.choose("enter")
        else:
            bot.step()

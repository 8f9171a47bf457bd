"""What people do in a boss fight."""

from host_sim.driver.moves import move
from host_sim.driver.table import Table
from host_sim.games.gamer_base.moves import enter_side


@move
def fight(table: Table, number: int | None = None) -> None:
    """With the family's own die, or with none for the unit's."""
    table.choose("fight")
    if number is not None:
        enter_side(table, number)
    leave_the_verdict(table)


def leave_the_verdict(table: Table) -> None:
    """A first press stops a die that still tumbles."""
    for _ in range(2):
        if table.screen_id == "verdict":
            table.confirm()

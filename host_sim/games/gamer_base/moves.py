"""What people do in a Gamer box, beside what `moves` has.

The plain answers are `moves.answer` with "order:move", "order:power", "go-on", "swap:CHARACTER", "player:NAME" (who
goes), "pass", "pay", "pay-fine" or "skip"; selling is `moves.work(table, "sell", deed)`.
"""

from collections.abc import Sequence

from banker.ui import cards
from host_sim.driver.moves import move, wait_for_the_dice
from host_sim.driver.table import NotOffered, Table

Side = int | str  # a number, or a face of the Power-up die such as "red-shell"


def start_game(table: Table, edition: str, teams: Sequence[Sequence[str]], party: bool = False, box: int = 0) -> None:
    """From the first screen of a unit with no game, with the unit's dice."""
    table.choose("new-game", "edition:" + edition, *["party"] * party, f"box:{box}")
    table.enter(len(teams))
    for team in teams:
        for character in team:
            table.choose(cards.of_token(character))
            if table.screen_id == "boost":
                table.choose("face:pow")
        if party and len(team) == 2:
            table.choose("no-third")
    table.choose("unit", "start")


def expect(table: Table, *prompts: str) -> None:
    if table.screen_id not in ["prompt:" + kind for kind in prompts]:
        raise NotOffered(f"no {' or '.join(prompts)} prompt on:\n{table.screen}")


def sides_offered(table: Table) -> Sequence[Side]:
    """Nothing, unless the screen takes one of the family's own dice."""
    if table.screen_id == "enter-die":
        return range(table.widget.low, table.widget.high + 1)
    return table.widget.describe()["sides"] if table.screen_id == "enter-dice" else ()


def enter_side(table: Table, side: Side) -> None:
    """What one of the family's own dice shows."""
    sides = sides_offered(table)
    if side not in sides:
        raise NotOffered(f"{side} is not offered on:\n{table.screen}")
    table.enter(table.widget.low + sides.index(side))


@move
def roll(table: Table, *sides: Side) -> None:
    """The turn's own dice, in the order to be played: (3, "coins"), or one alone when the Power-up is skipped."""
    expect(table, "roll")
    state = table.unit.app.session.state
    if len(sides) != (1 if state.turn in state.skips else 2):
        raise NotOffered(f"{len(sides)} dice are not asked for on:\n{table.screen}")
    wait_for_the_dice(table)
    table.choose("roll")
    for side in sides:
        enter_side(table, side)


@move
def die(table: Table, side: Side) -> None:
    """Any other roll of one die, in jail too."""
    expect(table, "die", "jail")
    wait_for_the_dice(table)
    table.choose("roll")
    enter_side(table, side)


@move
def pick(table: Table, *options: str) -> None:
    """Each is "player:NAME", "deed:SPACE", "steps:N" or "boss:ID". Some picks take two."""
    expect(table, "pick")
    table.choose(options[0])
    if table.screen_id == "second-pick":
        table.choose(options[1] if len(options) > 1 else "no-second")

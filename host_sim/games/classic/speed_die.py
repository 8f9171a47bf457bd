"""Rolling with or without the Speed Die, and picking where to go, by the buttons and taps."""

from banker.ui import cards
from host_sim import tray
from host_sim.driver import moves
from host_sim.driver.table import NotOffered, Table


@moves.move
def roll(table: Table, first: int, second: int, third: str = "") -> None:
    """With the family's own dice."""
    if not 1 <= min(first, second) <= max(first, second) <= 6:
        raise NotOffered(f"dice cannot show {first} and {second}")
    moves.roll(table)
    if asks_for_three(table) != bool(third):
        raise NotOffered(f"this roll is of {'two' if third else 'three'} dice")
    enter_dice(table, first, second, third)


def asks_for_three(table: Table) -> bool:
    """On the screen that takes the white dice."""
    return "next" in table.ids


def enter_dice(table: Table, first: int, second: int, third: str) -> None:
    moves.enter_dice(table, first, second)
    if third:
        table.choose("face:" + third)
    if table.screen_id == "white-dice":
        table.choose(f"low:{min(first, second)}")


@moves.move
def pick(table: Table, space: int, by_card: bool = False) -> None:
    if table.screen_id != "prompt:pick":
        raise NotOffered("there is no space to pick")
    if by_card:
        table.tap(tray.board_in_play(table.unit).spaces[space].name)
        return
    if "anywhere" in table.ids:
        table.choose("anywhere")
    table.choose(cards.of_deed(space))

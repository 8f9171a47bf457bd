"""What people do at the table, each by buttons, taps and the screen.

Players and deeds go by the names on the screen. Every move starts and ends at the open prompt, also when it raises
NotOffered.
"""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Concatenate, ParamSpec

from host_sim import tray
from host_sim.driver.table import NotOffered, Table

_Arguments = ParamSpec("_Arguments")


@dataclass(frozen=True)
class Goods:
    """What one side of a trade gives."""

    player: str
    cash: int = 0
    deeds: Sequence[str] = ()
    cards: int = 0
    rent: bool = False


def move(act: Callable[Concatenate[Table, _Arguments], None]) -> Callable[Concatenate[Table, _Arguments], None]:
    @functools.wraps(act)
    def from_the_prompt(table: Table, /, *args: _Arguments.args, **kwargs: _Arguments.kwargs) -> None:
        table.read_on()
        try:
            act(table, *args, **kwargs)
        except NotOffered:
            table.go_home()
            raise

    return from_the_prompt


def start_game(table: Table, edition: str, players: Sequence[str], real_dice: bool = False) -> None:
    """From the home screen of a unit with no game. With real dice, the first player starts."""
    table.choose("new-game", edition)
    table.enter(len(players))
    table.choose(*players, "real" if real_dice else "unit", "start")
    if real_dice:
        table.confirm()


def wait_for_the_dice(table: Table) -> None:
    if "wait" in table.ids:
        table.unit.wait(5.2)  # The unit waits for five seconds, and lets go in its next pass.


@move
def answer(table: Table, *labels: str) -> None:
    """The first of these that the prompt offers: "buy", "pay", "pass" and so on."""
    for label in labels[:-1]:
        try:
            table.select(label)
        except NotOffered:
            continue
        table.confirm()
        return
    table.choose(labels[-1])


@move
def roll(table: Table, *dice: int) -> None:
    """With the family's own two dice, or with none for the unit's."""
    if not all(1 <= face <= 6 for face in dice):
        raise NotOffered(f"dice cannot show {dice}")
    wait_for_the_dice(table)
    table.choose("roll")
    if dice:
        enter_dice(table, *dice)


def enter_dice(table: Table, first: int, second: int) -> None:
    total = first + second
    for _ in range(abs(total - table.widget.value)):
        table.press("right" if total > table.widget.value else "left")
    if first == second and not table.widget.describe()["double"]:
        table.press("menu")
    table.confirm()


@move
def decline(table: Table) -> None:
    answer(table, "decline")


@move
def sold(table: Table, player: str, amount: int) -> None:
    table.choose_players(player)
    table.enter(amount)


@move
def bid(table: Table, amount: int) -> None:
    table.choose("other-bid")
    table.enter(amount)


@move
def waive(table: Table) -> None:
    table.choose("waive", "yes")


@move
def claim(table: Table) -> None:
    """The oldest rent that can be claimed."""
    table.menu("claims")
    table.confirm()


@move
def open_deed(table: Table, deed: str) -> None:
    """Leaves the deed's page open. By the menu, since a tap could pay for it or claim its rent."""
    table.menu("deeds", deed)


@move
def work(table: Table, kind: str, deed: str) -> None:
    """ "build", "sell", "mortgage" or "unmortgage"."""
    open_deed(table, deed)
    table.choose(kind)
    if table.screen_id in ("break-up", "last-buildings"):
        table.choose("yes")
    elif "sell" in table.ids and table.screen_id != "deed" and not table.at_prompt:
        table.choose("sell")
    table.go_home()


@move
def trade(table: Table, first: Goods, second: Goods) -> None:
    propose(table, first, second)
    table.choose("yes", "yes")


@move
def propose(table: Table, first: Goods, second: Goods) -> None:
    """Leaves the first player's terms open."""
    table.menu("trade")
    table.choose_players(first.player)
    if table.screen_id == "partner":
        table.choose_players(second.player)
    for goods in (first, second):
        if table.player != goods.player:
            raise NotOffered(f"{goods.player} is not in this trade")
        for deed in goods.deeds:
            table.choose(deed)
        if goods.cards:
            table.choose(*["jail-cards"] * goods.cards)
            if table.widget.choice("jail-cards").right != str(goods.cards):
                raise NotOffered(f"{goods.player} has too few jail cards")
        if goods.rent:
            table.choose("rent")
        if goods.cash:
            table.choose("cash")
            table.enter(goods.cash)
        table.choose("next")


@move
def bankrupt(table: Table) -> None:
    table.choose("bankrupt", "yes")


@move
def retire(table: Table, player: str, auction: bool = True) -> None:
    table.menu("players")
    table.choose_players(player)
    table.choose("retire", "yes")
    if "auction" in table.ids:
        table.choose("auction" if auction else "skip")


@move
def finish(table: Table) -> None:
    table.menu("finish", "yes")


@move
def undo(table: Table) -> None:
    table.press("back")
    table.check_accepted()
    table.choose("undo", "done")


@move
def redo(table: Table) -> None:
    table.press("back")
    if table.refused:
        table.press("back")
        table.menu("menu:mend")
    table.choose("redo", "done")


def deed_name(table: Table, space: int) -> str:
    name: str = tray.board_in_play(table.unit).spaces[space].short
    return name

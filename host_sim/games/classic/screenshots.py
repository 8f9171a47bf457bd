"""The manual's screens of the classic game, each reached by playing."""

from collections.abc import Callable
from typing import Any

from PIL.Image import Image

from banker.rules.events import TimeShort
from banker.ui import cards
from host_sim.driver import moves
from host_sim.driver.referee import Referee
from host_sim.driver.seating import sit_down
from host_sim.games.classic import speed_die
from host_sim.games.classic.big_moments import WAYS
from host_sim.games.classic.bot import ClassicBot
from host_sim.games.classic.jobs import take_over


def _turn() -> list[Image]:
    def arrange(state: Any) -> None:
        state.at[0] = 36
        state.owner[1] = state.owner[3] = 1
        state.houses[1] = state.houses[3] = 2

    for seed in range(100):
        table = sit_down("classic-us", ["Hat", "Dog", "Car"], seed=seed, arrange=arrange)
        screens = [table.unit.image()]
        table.press("ok")
        if table.widget.wanted == cards.of_deed(3):
            screens.append(table.unit.image())
            table.tap("Baltic Avenue")
            return [*screens, table.unit.image()]
    raise RuntimeError("no seed rolled a seven")


def _business() -> list[Image]:
    def arrange(state: Any) -> None:
        state.cash[0] = 120
        for deed, owner in {1: 1, 3: 1, 5: 0, 6: 0, 9: 2}.items():
            state.owner[deed] = owner

    table = sit_down("classic-us", ["Hat", "Dog", "Car"], {"dice": "real"}, arrange=arrange)
    screens = []

    def look() -> None:
        screens.append(table.unit.image())
        table.go_home()

    table.tap("Baltic Avenue")
    look()
    table.menu("build")
    table.select("build:3")
    look()
    table.menu("trade", "Hat", "Car", "Oriental Ave", "next", "cash", "set", "next")
    look()
    moves.roll(table, 1, 3)
    look()
    table.choose("plan")
    look()
    table.press("back")
    table.choose("undo")
    look()
    return screens


def _estate() -> list[Image]:
    def arrange(state: Any) -> None:
        for deed in (5, 6, 12, 16, 18, 19):
            state.owner[deed] = 0
        for deed in (1, 3, 21, 23, 24, 31, 32, 34, 37, 39):
            state.owner[deed] = 1
        for deed in (1, 3, 31, 32, 34, 37, 39):
            state.houses[deed] = 4

    table = sit_down("classic-us", ["Hat", "Dog", "Car"], arrange=arrange)
    table.menu("mortgage", "deed:5", "deed:6")
    screens = [table.unit.image()]
    table.go_home()
    table.menu("build", "set:orange", "streets", "deed:19", "deed:18")
    screens.append(table.unit.image())
    table.go_home()
    table.menu("build", "auction-houses")
    return [*screens, table.unit.image()]


def _own_ways() -> list[Image]:
    table = sit_down("classic-us", ["Hat", "Dog", "Car"], {"dice": "real", "cards": "paper"})
    table.choose("roll")
    table.press("right")
    screens = [table.unit.image()]
    table.press("left")
    table.choose("go", "drew")
    screens.append(table.unit.image())
    table.press("menu")
    screens.append(table.unit.image())
    table.go_home()
    table.menu("new-game", "edition:classic-us", "next", "Hat", "Car", "Dog", "Ship", "unit", "names", "Hat", "type")
    table.spell("Anna")
    screens.append(table.unit.image())

    table = sit_down("classic-us", ["Hat", "Dog", "Car"], {"ending": "timer", "minutes": 45}, seed=5)
    bot, referee = ClassicBot(table, 5), table.watch
    assert isinstance(referee, Referee)
    while not bot.is_over:
        table.unit.app.session.count_time(8000)
        bot.step()
        if referee.seen[TimeShort] and len(screens) == 4:
            screens.append(table.unit.image())
    table.choose("chart")
    return [*screens, table.unit.image()]


def _sums() -> list[Image]:
    table = sit_down("classic-us", ["Hat", "Dog"], {"dice": "real"})
    table.menu("sums", "party:1", "level:3", "party:0")
    table.select("level:2")
    screens = [table.unit.image()]
    table.confirm()
    table.go_home()
    moves.roll(table, 1, 2)
    table.choose("buy")
    table.select("1440")
    screens.append(table.unit.image())
    table.confirm()
    screens.append(table.unit.image())
    table.confirm()
    moves.roll(table, 2, 4)
    table.choose("buy")
    table.choose(next(choice.id for choice in table.widget.choices[1:] if choice.label != "1400"))
    return [*screens, table.unit.image()]


def _deals() -> list[Image]:
    def arrange(state: Any) -> None:
        for deed, owner in {5: 1, 8: 0, 14: 0, 24: 1}.items():
            state.owner[deed] = owner

    table = sit_down("classic-us", ["Hat", "Dog", "Car"], {"dice": "real"}, arrange=arrange)
    moves.roll(table, 2, 4)
    table.choose("decline", "Dog")
    screens = []
    for price in (135, 1500):
        table.dial(price)
        if price == table.widget.high:
            table.press("right")
        screens.append(table.unit.image())
    table.dial(1200)
    table.confirm()
    screens.append(table.unit.image())
    table.choose("no")
    table.enter(135)
    table.menu("trade")
    for card in ("Vermont Avenue", "Virginia Avenue"):
        table.tap(card)
    screens.append(table.unit.image())
    for card in ("Illinois Avenue", "Hat"):
        table.tap(card)
    table.enter(150)
    screens.append(table.unit.image())
    table.choose("next")
    return [*screens, table.unit.image()]


def _paper_game() -> list[Image]:
    table = sit_down("classic-us", take_over.NAMES)
    table.menu("take-over")
    table.tap("Mediterranean")
    screens: dict[str, Image] = {}
    while not table.at_prompt:
        screens.setdefault(table.screen_id, table.unit.image())
        take_over.answer(table)
    return [screen for step, screen in screens.items() if step != "paper:fix-jail-cards"]


def _moments() -> list[Image]:
    """Each is caught as it moves."""
    screens = []
    for reach in WAYS.values():
        unit = reach(["Dino", "Dog", "Car"]).unit
        unit.wait(0.15)
        screens.append(unit.image())
    table = sit_down("classic-us", ["Hat", "Dog"])
    table.menu("new-game", "edition:classic-us", "next")
    table.select("Penguin")
    return [table.unit.image(), *screens]


def _speed_die() -> list[Image]:
    def arrange(state: Any) -> None:
        state.lapped = [0]
        state.at[0] = 1
        state.owner[6] = state.owner[11] = 1

    table = sit_down("classic-us", ["Hat", "Dog"], {"speed_die": "on", "dice": "real"}, arrange=arrange)
    table.read_on()
    table.choose("roll", "next")
    screens = [table.unit.image()]
    table.go_home()
    for throw in ((2, 5, "bus"), (4, 5, "banker"), (2, 2, "2")):
        speed_die.roll(table, *throw)
        table.unit.wait(2)
        screens.append(table.unit.image())
        if "anywhere" in table.ids:
            table.choose("anywhere")
            screens.append(table.unit.image())
            table.go_home()
        moves.undo(table)
    table.menu("fix", "fix-laps")
    return [*screens, table.unit.image()]


SHEETS: dict[str, Callable[[], list[Image]]] = {
    "own-ways": _own_ways,
    "paper-game": _paper_game,
    "do-the-sum": _sums,
    "classic-deals": _deals,
    "classic-estate": _estate,
    "big-moments": _moments,
    "classic-turn": _turn,
    "speed-die": _speed_die,
    "classic-business": _business,
}

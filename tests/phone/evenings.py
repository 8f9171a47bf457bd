"""Whole games, played by the simulator's buttons and written down, so that a phone can be touched through the same."""

from dataclasses import dataclass

from banker.games.classic.rules.state import HOTEL
from banker.rules.notes import BANK, EACH, POT
from host_sim.driver.table import Table
from host_sim.unit import Unit

_MOST_MOVES = 400


@dataclass(frozen=True)
class Move:
    screen: str  # the id of the screen that it is made on
    cash: tuple[int, ...]  # everyone's, beforehand
    verb: str  # "choose", "enter", "back", "menu" or "undo"
    what: str | int = ""


class Evening:
    def __init__(self, seed):
        self.unit = Unit(seed=seed)
        self.unit.power_on()
        self.table = Table(self.unit)
        self.moves = []

    @property
    def state(self):
        return self.unit.app.session.state

    @property
    def screens(self):
        return {move.screen for move in self.moves}

    def choose(self, *ids):
        for id in ids:
            self._note("choose", id)
            self.table.choose(id)

    def agree(self):
        """What OK would do."""
        screen = self.table.widget
        if screen.kind == "amount":
            self.enter(screen.value)
        else:
            self.choose(screen.choices[screen.index].id)

    def enter(self, amount):
        self._note("enter", amount)
        self.table.dial(amount)
        self.table.confirm()

    def menu(self, *ids):
        self._note("menu")
        self.table.press("menu")
        self.choose(*ids)

    def back(self):
        self._note("back")
        self.table.press("back")

    def undo(self):
        self._note("undo")
        self.table.press("back")
        self.choose("undo", "done")

    def _note(self, verb, what=""):
        assert len(self.moves) < _MOST_MOVES
        self.unit.wait(1)  # for a die to settle
        self.table.read_on()
        cash = tuple(self.state.cash) if self.unit.app.session else ()
        self.moves.append(Move(self.table.screen_id, cash, verb, what))


def classic(seed=26):
    """Two players, one far ahead, through a trade, hotels, an auction and an undo, until one is bankrupt."""
    evening = Evening(seed)
    table = evening.table
    evening.choose("new-game", "edition:classic-us")
    evening.enter(2)
    evening.choose("player:Thimble", "player:Penguin", "unit", "house-rules", "option:start_cash")
    evening.enter(300)
    evening.choose("option:deal", "value:3", "option:head_start")
    evening.agree()
    evening.enter(3000)
    while table.screen_id != "house-rules":
        evening.back()
    evening.back()
    evening.choose("start")
    _trade_and_build(evening)
    while table.screen_id != "prompt:over":
        if table.screen_id == "prompt:buy" and "prompt:auction" not in evening.screens:
            evening.choose("decline", "party:1")
            evening.enter(37)
        elif "plan" in table.ids:
            evening.choose("plan", "yes")
        elif "bankrupt" in table.ids:
            evening.choose("bankrupt", "yes")
        elif table.screen_id == "prompt:pay" and "undo" not in evening.screens:
            evening.choose("pay")
            evening.undo()
        else:
            evening.agree()
    return evening


def _trade_and_build(evening):
    """The first player buys the rest of a set from the other, and builds hotels on it."""
    state, table = evening.state, evening.table
    buyer, seller = 0, 1
    sets = [state.board.set_of(deed) for deed in state.board.deeds if state.board.spaces[deed].house_cost]
    streets = next(deeds for deeds in sets if {state.owner[deed] for deed in deeds} == {buyer, seller})
    evening.menu("trade", f"party:{buyer}", "cash")
    evening.enter(25)
    evening.choose("next", *(f"deed:{deed}" for deed in streets if state.owner[deed] == seller), "next", "yes", "yes")
    evening.menu("build")
    while table.screen_id != "build":
        evening.agree()
    evening.choose(f"build:{HOTEL}")


def computer(seed=1):
    """Against a sharp player, through an auction, an undo, an offer of its own and one that it turns down."""
    evening = Evening(seed)
    table = evening.table
    evening.choose("new-game", "edition:classic-us")
    evening.enter(2)
    evening.choose("player:Thimble", "player:Penguin", "unit", "house-rules", "option:deal", "value:3")
    evening.back()
    evening.choose("computer", "party:1", "level:3", "start")
    while "offer" not in evening.screens or table.screen_id != "prompt:roll":
        if table.screen_id == "prompt:buy" and "bids" not in evening.screens:
            evening.choose("decline", "party:0")
            evening.enter(table.widget.low)
        elif table.screen_id == "prompt:roll" and evening.state.round == 2 and "undo" not in evening.screens:
            evening.undo()
        else:
            evening.agree()
    wanted = next(deed for deed in evening.state.deeds(1) if not any(evening.state.levels(deed)))
    evening.menu("trade", "party:0", "next", f"deed:{wanted}", "next", "meet", "yes")
    evening.menu("menu:games", "finish", "yes")
    return evening


def boss_fight(seed=4):
    """Gamer, until a boss is beaten; then the game is scored."""
    evening = Evening(seed)
    evening.choose("new-game", "edition:gamer-mario", "box:0")
    evening.enter(3)
    evening.choose("player:Donkey Kong", "player:Peach", "player:Yoshi", "unit", "start")
    while "verdict" not in evening.screens or evening.table.screen_id != "prompt:roll":
        evening.agree()
    evening.menu("menu:games", "finish", "yes")
    return evening


def kart_race(seed=7):
    """Kart, until a banana has been put down and a race rolled for; then the game is scored."""
    evening = Evening(seed)
    evening.choose("new-game", "edition:gamer-kart", "box:0")
    evening.enter(3)
    evening.choose("player:Mario", "player:Luigi", "player:Peach", "unit", "start")
    while not (evening.state.bananas and "prompt:die" in evening.screens) or evening.table.screen_id != "prompt:roll":
        evening.agree()
    evening.menu("menu:games", "finish", "yes")
    return evening


def bank_only(seed=1):
    """Eight players, with a payment of each kind, and one that is undone."""
    evening = Evening(seed)
    evening.choose("new-game", "edition:bank-only")
    evening.enter(8)
    while evening.table.screen_id != "prompt:transfer":
        evening.agree()
    for payer, payee, amount in ((0, 7, 120), (BANK, 3, 99_999), (2, POT, 45), (EACH, 5, 10), (4, 1, 7)):
        evening.choose(f"party:{payer}", f"party:{payee}")
        evening.enter(amount)
        while evening.table.screen_id != "prompt:transfer":
            evening.agree()
    evening.undo()
    evening.menu("menu:games", "finish", "yes")
    return evening


def speed_die(seed=1):
    """With the family's dice: the bus, three alike, and the banker."""
    evening = Evening(seed)
    evening.choose("new-game", "edition:classic-us")
    evening.enter(2)
    evening.choose("player:Hat", "player:Car", "real", "house-rules", "option:speed_die", "value:on")
    evening.back()
    evening.choose("start", "party:0")
    evening.menu("menu:mend", "fix", "fix-laps", "everyone", "done")
    while not evening.table.at_prompt:
        evening.back()
    for total, *answers in (
        (7, "face:bus", "low:2", "deed:5", "buy"),
        (2, "face:1", "anywhere", "deed:39", "buy"),
        (5, "face:banker", "buy"),
    ):
        evening.choose("roll")
        evening.enter(total)
        evening.choose(*answers)
    evening.menu("menu:games", "finish", "yes")
    return evening

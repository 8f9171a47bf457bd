"""What a bot does in any game: answers the prompt that it reads, and now and then does some business."""

from contextlib import suppress
from random import Random

from banker.ui import cards
from host_sim import tray
from host_sim.driver import moves
from host_sim.driver.table import NotOffered, Table

_DEEPEST_FIX = 8  # screens


class Bot:
    """Plays every seat. `rolls` and `table.inputs` give the inputs a roll; business is not counted."""

    def __init__(self, table: Table, seed: int, restless: float = 0.0) -> None:
        """`restless` is the chance, at each prompt, of doing something that ordinary play seldom needs."""
        self.table = table
        self.random = Random(seed)
        self.restless = restless
        self.board = tray.board_in_play(table.unit)
        self.rolls = 0

    def play(self, most_rolls: int) -> None:
        """To the winner, finishing by the menu if that takes too many rolls."""
        while not self.is_over:
            if self.rolls >= most_rolls:
                with self.table.uncounted():
                    self._do_sums()
                    moves.finish(self.table)
                    self.table.read_on()
            else:
                self.step()

    @property
    def is_over(self) -> bool:
        return self.table.screen_id == "prompt:over"

    def step(self) -> None:
        """Do one thing, and see that the game has moved on."""
        table = self.table
        self._do_sums()
        table.read_on()
        if self.is_over:
            return
        moves.wait_for_the_dice(table)
        with table.uncounted():
            # Business may change the prompt, so the screen is read afresh afterwards.
            with suppress(NotOffered):
                if self.chance(self.restless):
                    self.fidget()
                elif table.offered == "roll":
                    self.do_business()
            table.read_on()
            moves.wait_for_the_dice(table)
        if not self.is_over:
            if not self._play_the_computer():
                self.answer(table.offered)
            table.read_on()

    def answer(self, offered: str) -> None:
        table = self.table
        if offered == "roll":
            self.roll()
        elif table.screen_id == "prompt:auction":
            self._auction()
        elif table.screen_id == "prompt:bid":
            moves.answer(table, offered if offered == "bid" and self.chance(0.35) else "pass")
        elif offered == "buy" and (self.chance(0.05) or self._cannot_buy()):
            moves.decline(table)
        elif offered in ("buy", "pay") and (deed := self._deed_in_sight()):
            table.tap(deed)
            table.check_accepted()
        else:
            table.confirm()

    def roll(self) -> None:
        self.rolls += 1
        self.table.confirm()

    def do_business(self) -> None:
        """Before a roll."""

    def fidget(self) -> None:
        self.random.choice([self._read_pages, self._give_away, self._restart, self._undo_and_redo, self.fix])()

    def fix(self) -> None:
        """Wander into the Fix menu and take whatever it offers, until something is fixed or refused."""
        table = self.table
        try:
            table.menu("fix")
            for _ in range(_DEEPEST_FIX):
                for _ in range(self.random.randrange(12)):
                    table.press("right")
                if not table.offered:
                    return
                before = table.unit.app.session.journal.standing.number
                table.confirm()
                if table.unit.app.session.journal.standing.number != before:
                    return
        finally:
            table.go_home()

    def chance(self, odds: float) -> bool:
        return self.random.random() < odds

    def owner_of(self, deed: int) -> str | None:
        self.table.tap(self.board.spaces[deed].short)
        owner = self.table.player if self.table.screen_id == "deed" else ""
        self.table.go_home()
        return owner or None

    def complete_a_set(self) -> None:
        """Whoever has most of some set buys another deed of it, at a fair price."""
        deeds = self.board.set_of(self.random.choice(self.board.deeds))
        owners = [self.owner_of(deed) for deed in deeds]
        named = [owner for owner in owners if owner]
        if len(named) == len(deeds) and len(set(named)) > 1:
            buyer = max(named, key=named.count)
            deed, seller = next(pair for pair in zip(deeds, named, strict=True) if pair[1] != buyer)
            space = self.board.spaces[deed]
            moves.trade(self.table, moves.Goods(buyer, space.price), moves.Goods(seller, deeds=[space.short]))

    def _play_the_computer(self) -> bool:
        """Let it move, answer its offer or bid against it. False if the prompt has nothing to do with it."""
        table = self.table
        if table.screen_id == "prompt:computer":
            table.choose("go-on")
            if table.screen_id == "offer":
                table.choose("yes" if self.chance(0.4) else "no")
            self.rolls += any(event.saved_kind() == "roll" for event in table.unit.app.session.events)
            return True
        state = table.unit.app.session.state
        if not state.computer or not isinstance(state.tasks[-1], table.unit.app.panel.computer.aloud):
            return False
        while len(table.ids) > 1 and self.chance(0.6):
            table.select(self.random.choice(table.ids[1:]))
            table.press("ok")
            if table.widget.kind == "menu":
                table.press("ok")
            if table.widget.kind != "amount":
                table.go_home()
                break
            table.enter(min(table.widget.high, table.widget.low + self.random.randrange(self.board.salary // 2 + 1)))
            if table.at_prompt:
                return True
        table.choose(table.ids[0])
        return True

    def _do_sums(self) -> None:
        table = self.table
        while table.screen_id in ("do-sum", "sum-done"):
            for _ in range(self.random.randrange(4)):
                table.press("right")
            table.press("ok")

    def _cannot_buy(self) -> bool:
        """Buy may have been left selected, by stray presses or from before a fix."""
        state = self.table.unit.app.session.state
        find_answer = self.table.unit.module("banker.rules.answers").find_answer
        return not find_answer(state, self.table.unit.module("banker.rules.commands").Buy)

    def _deed_in_sight(self) -> str | None:
        """For half of the payments; the rest are made with OK."""
        deed = cards.deed_on(self.table.widget.wanted)
        return self.board.spaces[deed].short if deed is not None and self.chance(0.5) else None

    def _auction(self) -> None:
        table = self.table
        if self.chance(0.9):
            table.press("right")
            if self.chance(0.5):
                table.press("right")
            if table.offered.startswith("party:"):
                table.press("ok")
                if not table.refused:
                    table.press("left")
                    table.enter(table.widget.value)
                    return
                table.press("ok")
        table.choose("unsold")

    def _read_pages(self) -> None:
        for button in self.random.choice([["left"] * 3, ["right"] * 5]):
            self.table.press(button)
        page = self.random.choice(["players", "deeds", "log", "board-list", "saved-games"])
        try:
            self.table.menu(page)
            for _ in range(self.random.randrange(8)):
                self.table.press("right")
            if page != "saved-games":
                self.table.press("ok")
                self.table.press("left")
        finally:
            self.table.go_home()

    def _give_away(self) -> None:
        deeds = self.random.sample(self.board.deeds, 2)
        first, second = (self.owner_of(deed) for deed in deeds)
        if first and second and first != second:
            names = [self.board.spaces[deed].short for deed in deeds]
            cash = self.random.randrange(self.board.salary)
            moves.trade(self.table, moves.Goods(first, cash, names[:1]), moves.Goods(second, deeds=names[1:]))

    def _restart(self) -> None:
        self.table.restart()

    def _undo_and_redo(self) -> None:
        moves.undo(self.table)
        if self.chance(0.7):
            moves.redo(self.table)

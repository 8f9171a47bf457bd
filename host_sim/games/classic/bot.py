"""A bot for the classic game: it buys, trades for sets and builds, so that games end."""

from banker.games.classic.rules.speed_die import FACES, destinations
from banker.games.classic.rules.state import HOTEL
from banker.ui import cards
from host_sim.driver import moves
from host_sim.driver.bot import Bot
from host_sim.games.classic import business, speed_die

_CASH_TO_KEEP = 350


class ClassicBot(Bot):
    def answer(self, offered: str) -> None:
        table = self.table
        if "plan" in table.ids:
            if self.chance(0.25):
                with table.uncounted():
                    self._raise_by_hand()
            else:
                table.choose("plan", "yes")
        elif table.screen_id == "prompt:shortage":
            with table.uncounted():
                self._bid_for_a_building()
                table.read_on()
        elif table.screen_id == "prompt:pick":
            self._pick()
        elif offered == "drew":
            self._enter_a_card()
        elif "bankrupt" in table.ids:
            moves.bankrupt(table)
        elif offered == "keep" and self.chance(0.3):
            self._try("lift", "keep")
        elif table.screen_id == "prompt:jail" and "pay-fine" in table.ids and self.chance(0.3):
            self._try("use-card" if "use-card" in table.ids else "pay-fine", "roll")
        else:
            super().answer(offered)

    def roll(self) -> None:
        self.rolls += 1
        self.table.choose("roll")
        if self.table.screen_id == "dice-total":
            third = self.random.choice(FACES) if speed_die.asks_for_three(self.table) else ""
            speed_die.enter_dice(self.table, self.random.randint(1, 6), self.random.randint(1, 6), third)

    def do_business(self) -> None:
        if self.rolls > 40 and self.chance(0.12):
            self.complete_a_set()
        elif self.chance(0.2):
            self._build()

    def fidget(self) -> None:
        deed = self.board.spaces[self.random.choice(self.board.deeds)].short
        roll = self.random.random()
        if roll < 0.15:
            self._rearrange()
        elif roll < 0.3:
            moves.work(self.table, self.random.choice(["sell", "mortgage", "unmortgage"]), deed)
        elif roll < 0.35:
            moves.waive(self.table)
        elif roll < 0.45:
            moves.claim(self.table)
        elif roll < 0.46 and (owner := self.owner_of(self.random.choice(self.board.deeds))):
            moves.retire(self.table, owner, auction=self.chance(0.5))
        else:
            super().fidget()

    def _pick(self) -> None:
        state = self.table.unit.app.session.state
        space = self.random.choice(destinations(state, state.turn))
        speed_die.pick(self.table, space, space in self.board.deeds and self.chance(0.5))

    def _enter_a_card(self) -> None:
        """Any effect, with the amount or the space that it starts on, or one near it."""
        table = self.table
        table.confirm()
        for _ in range(self.random.randrange(len(table.ids))):
            table.press("right")
        table.press("ok")
        while not table.at_prompt:
            table.press("right")
            table.press("ok")

    def _try(self, costly: str, usual: str) -> None:
        """Something that takes cash, which may be short."""
        self.table.select(costly)
        self.table.press("ok")
        if self.table.refused:
            with self.table.uncounted():
                self.table.press("ok")
                self.table.select(usual)

    def _build(self) -> None:
        """On any set, as high as leaves some cash; now and then one house only, or an auction."""
        table = self.table
        try:
            table.menu("build")
            if table.screen_id == "sets":
                table.choose(self.random.choice(table.ids))
            if table.screen_id != "build":
                return
            state, street = table.unit.app.session.state, table.widget.choice("streets").args[0]
            spare = (state.cash[table.widget.player] - _CASH_TO_KEEP) // self.board.spaces[street].house_cost
            had = state.levels(street)
            levels = [top for top in range(1, HOTEL + 1) if 0 < sum(max(0, top - old) for old in had) <= spare]
            if levels and self.chance(0.8):
                table.choose(f"build:{self.random.choice(levels)}")
            elif spare > 0 and min(had) < HOTEL:
                table.choose("streets", cards.of_deed(self.board.set_of(street)[had.index(min(had))]), "done")
            if table.screen_id == "last-buildings":
                table.choose(self.random.choice(table.ids))
        finally:
            table.go_home()

    def _tick(self) -> None:
        """A few of one player's deeds, to mortgage or pay off."""
        table = self.table
        deeds = [id for id in table.ids if id.startswith("deed:")]
        if deeds:
            table.choose(*self.random.sample(deeds, min(len(deeds), self.random.randint(1, 3))), "done")

    def _raise_by_hand(self) -> None:
        table = self.table
        try:
            table.choose("raise")
            self._tick()
        finally:
            table.go_home()

    def _rearrange(self) -> None:
        """Mortgages, or any levels at all on a set. The unit refuses what the rules do not allow."""
        table = self.table
        if self.chance(0.5):
            street = self.random.choice(self.board.deeds)
            business.build_to(table, street, [self.random.randint(0, 2) for _ in self.board.set_of(street)])
            return
        try:
            table.menu("mortgage")
            self._tick()
        finally:
            table.go_home()

    def _bid_for_a_building(self) -> None:
        table = self.table
        table.choose(self.random.choice(table.ids))
        if not table.at_prompt:
            table.choose(self.random.choice(table.ids))
            table.enter(min(table.widget.low + 10, table.widget.high))

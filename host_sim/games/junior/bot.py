"""A bot for Junior. It takes any answer to a card, so that between them bots try them all."""

from host_sim.driver.bot import Bot
from host_sim.driver.table import Table


class JuniorBot(Bot):
    """`plain_turns` has the inputs of each turn that asked for nothing but the roll."""

    def __init__(self, table: Table, seed: int, restless: float = 0.0) -> None:
        super().__init__(table, seed, restless)
        self.plain_turns: list[int] = []

    def answer(self, offered: str) -> None:
        table = self.table
        if table.screen_id == "prompt:roll":
            self.roll()
        elif self.chance(0.6) or table.screen_id == "prompt:jail":
            table.choose(table.ids[0])
        else:
            table.choose(self.random.choice([id for id in table.ids if id != "waive"]))

    def roll(self) -> None:
        table, began = self.table, self.table.inputs
        self.rolls += 1
        table.select("roll")
        if self.chance(0.3):
            table.tap(table.widget.wanted.removeprefix("player:"))
        else:
            table.confirm()
        if table.screen_id == "enter-die":
            table.enter(self.random.randint(1, 6))
        table.read_on()
        if table.screen_id == "prompt:roll":
            self.plain_turns.append(table.inputs - began)

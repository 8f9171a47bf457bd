"""A bot for the 2017 box: it fights, and makes up what a printed card says."""

from host_sim.driver import moves
from host_sim.games.gamer import moves as gamer_moves
from host_sim.games.gamer_base.bot import BaseBot


class GamerBot(BaseBot):
    contest = "fight"

    def answer_prompt(self, prompt: str, offered: str) -> None:
        if prompt == "fight":
            self._fight()
        elif prompt == "follow":
            self._follow_the_card(offered)
        else:
            super().answer_prompt(prompt, offered)

    def _fight(self) -> None:
        table = self.table
        if "pass" in table.ids and (self.chance(0.15) or "fight" not in table.ids):
            table.choose("pass")
            return
        table.choose("fight")
        self.enter_dice()
        if self.chance(0.5):
            table.unit.wait(1)
            table.watch()
        gamer_moves.leave_the_verdict(table)

    def _follow_the_card(self, offered: str) -> None:
        table = self.table
        if offered == "done":
            table.confirm()
            return
        moves.answer(table, self.random.choice(["collect", "steal", "drop", "move", "plain"]), "done")
        while not table.at_prompt:  # whom, and how many
            table.confirm()

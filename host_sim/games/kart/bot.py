"""A bot for Kart: it enters most races."""

from host_sim.games.gamer_base.bot import BaseBot


class KartBot(BaseBot):
    contest = "race"

    def answer_prompt(self, prompt: str, offered: str) -> None:
        if prompt == "race":
            self.table.choose("pass" if self.chance(0.25) or "enter" not in self.table.ids else "enter")
        else:
            super().answer_prompt(prompt, offered)

"""A bot for a Gamer box. It takes whatever is on offer, so that between them bots try every ability."""

from host_sim.driver.bot import Bot
from host_sim.driver.table import Table
from host_sim.games.gamer_base import moves as gamer_moves

_OPEN = {"pick", "order", "use", "between"}  # prompts at which any answer will do
_CHOICES = _OPEN | {"jail", "follow", "raise", "bid", "buy"}


class BaseBot(Bot):
    """`turns` has the inputs of each turn, boss fights aside, and whether the turn held a choice."""

    contest = ""  # the prompt that opens the contest for a boss card

    def __init__(self, table: Table, seed: int, restless: float = 0.0) -> None:
        super().__init__(table, seed, restless)
        self.turns: list[tuple[int, bool]] = []
        self._turn_began = table.inputs
        self._chose = False
        self._fight_began: int | None = None
        self._prisoner = ""
        self._read_last = False

    def answer(self, offered: str) -> None:
        prompt = self.table.screen_id.removeprefix("prompt:")
        self._keep_count(prompt)
        self.answer_prompt(prompt, offered)
        self._read_last = not self.table.offered

    def answer_prompt(self, prompt: str, offered: str) -> None:
        if prompt == "raise":
            self.table.choose("sell")
            self.table.confirm()
        elif offered == "roll":
            self._before_rolling()
        elif prompt in _OPEN:
            self._take_any()
        else:
            super().answer(offered)

    def roll(self) -> None:
        self.rolls += 1
        self.table.choose("roll")
        self.enter_dice()

    def do_business(self) -> None:
        if self.rolls > 20 and self.chance(0.03):
            self.complete_a_set()

    def _keep_count(self, prompt: str) -> None:
        inputs, player = self.table.inputs, self.table.player
        if not self.rolls:
            self._turn_began = inputs  # The orders for setting up the board belong to no turn.
        if prompt == self.contest and self._fight_began is None:
            self._fight_began = inputs - self._read_last  # The press that turns to the boss belongs to the fight.
        # Whoever gets out of jail goes on with the same turn.
        if prompt in ("roll", "jail") and player != self._prisoner and self.rolls:
            ended = inputs if self._fight_began is None else self._fight_began
            self.turns.append((ended - self._turn_began, self._chose))
            self._turn_began, self._chose, self._fight_began = inputs, False, None
        self._prisoner = player if prompt == "jail" else ""
        if self._fight_began is None:
            self._chose |= prompt in _CHOICES

    def enter_dice(self) -> None:
        """The number first, where the order is free."""
        while sides := gamer_moves.sides_offered(self.table):
            side = (
                self.random.randint(1, 6)
                if 1 in sides
                else self.random.choice(self.table.unit.app.session.state.game.faces)
            )
            gamer_moves.enter_side(self.table, side)

    def _before_rolling(self) -> None:
        table = self.table
        swaps = [id for id in table.ids if id.startswith("swap:")]
        if swaps and self.chance(0.2):
            table.choose(swaps[0])
        elif "pay-fine" in table.ids and self.chance(0.3):
            table.choose("pay-fine")
        else:
            self.roll()

    def _take_any(self) -> None:
        table = self.table
        answers = [id for id in table.ids if not id.startswith("correct:")]
        table.choose(answers[min(self.random.choice([0, 0, 1, 1, 2]), len(answers) - 1)])
        if table.screen_id == "second-pick":
            table.confirm()

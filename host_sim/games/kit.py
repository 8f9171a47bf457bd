"""What the host needs from a game. Each game's `__init__.py` fills this in.

A part is imported only when asked for, since MicroPython can import just the portable ones.
"""

from host_sim.games.parts import Chronicle, Umpire, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

    from PIL.Image import Image

    from banker.games.box import Box
    from banker.rules.board import Board
    from host_sim.cases.gestures import Gestures
    from host_sim.cases.grammar import Grammar
    from host_sim.driver.bot import Bot
    from host_sim.driver.table import Table
    from host_sim.figure import Figure
    from host_sim.games.parts import CasePlay, LongGame
    from host_sim.web.demo import Scene


class Kit:
    box: "Box"  # the game's part of the firmware
    players: tuple[str, ...] = ()  # a usual table
    has_turns = True  # round a board. Only such a game has cases, a long game, and figures on the Pico.
    printed_names: "Mapping[str, str]" = {}  # a token's name on the unit, by the longer one on its card

    @property
    def edition(self) -> str:
        """The usual one."""
        return self.box.editions[0][0]

    def titles(self, board: "Board") -> list[str]:
        """What the screens pass to `printed.title`, beside the edition's own."""
        return []

    def bot(self, table: "Table", seed: int) -> "Bot":
        raise NotImplementedError

    def take_side_trip(self, table: "Table") -> None:
        """For the tour: play, in the open game, what only an option brings. A bot alone might never meet it."""

    def load_umpire(self) -> Umpire:
        return Umpire()

    def load_view(self) -> View:
        return View()

    def load_demo(self) -> "Scene | None":
        return None

    def load_chronicle(self) -> Chronicle:
        return Chronicle()

    def load_grammar(self) -> "Grammar":
        raise NotImplementedError

    def load_gestures(self) -> "Gestures":
        raise NotImplementedError

    def load_case_play(self) -> "CasePlay":
        """Portable."""
        raise NotImplementedError

    def load_long_game(self) -> "LongGame":
        """Portable."""
        raise NotImplementedError

    def measure_inputs(self, quick: bool) -> "list[Figure]":
        """How many presses and taps play takes."""
        return []

    def measure_odds(self, quick: bool) -> "list[Figure]":
        """How the dice and cards fall, against odds that are known."""
        return []

    def measure_wins(self, quick: bool) -> "list[Figure]":
        """How often its computer player wins."""
        return []

    def load_screenshots(self) -> "Mapping[str, Callable[[], list[Image]]]":
        """The manual's sheets of screens, by name."""
        return {}

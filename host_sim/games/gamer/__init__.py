"""Monopoly Gamer's 2017 box, on the host."""

from banker.games.gamer import GamerBox
from host_sim.games.kit import Kit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

    from PIL.Image import Image

    from banker.rules.board import Board
    from host_sim.cases.gestures import Gestures
    from host_sim.cases.grammar import Grammar
    from host_sim.driver.bot import Bot
    from host_sim.driver.table import Table
    from host_sim.figure import Figure
    from host_sim.games.parts import CasePlay, Chronicle, LongGame, Umpire, View
    from host_sim.web.demo import Scene


class GamerKit(Kit):
    box = GamerBox()
    players = ("Mario", "Peach", "Yoshi", "Donkey Kong")
    printed_names = {"Tanooki Mario": "Tanooki"}

    def titles(self, board: "Board") -> list[str]:
        from host_sim.games.gamer_base.titles import titles

        return titles(board)

    def bot(self, table: "Table", seed: int) -> "Bot":
        from host_sim.games.gamer.bot import GamerBot

        return GamerBot(table, seed)

    def load_umpire(self) -> "Umpire":
        from host_sim.games.gamer_base.umpire import GamerUmpire

        return GamerUmpire()

    def load_view(self) -> "View":
        from host_sim.games.gamer.view import GamerView

        return GamerView()

    def load_demo(self) -> "Scene":
        from host_sim.games.gamer.demo import SCENE

        return SCENE

    def load_chronicle(self) -> "Chronicle":
        from host_sim.games.gamer.chronicle import GamerChronicle

        return GamerChronicle()

    def load_grammar(self) -> "Grammar":
        from host_sim.games.gamer.grammar import GRAMMAR

        return GRAMMAR

    def load_gestures(self) -> "Gestures":
        from host_sim.games.gamer.gestures import GESTURES

        return GESTURES

    def load_case_play(self) -> "CasePlay":
        from host_sim.games.gamer.cases import GamerCasePlay

        return GamerCasePlay()

    def load_long_game(self) -> "LongGame":
        from host_sim.games.gamer_base.long_game import GamerLongGame

        return GamerLongGame()

    def measure_inputs(self, quick: bool) -> "list[Figure]":
        from host_sim.games.gamer_base.inputs import measure

        return measure(self, quick, has_targets=True)

    def measure_wins(self, quick: bool) -> "list[Figure]":
        from host_sim.games.gamer_base.wins import measure

        return measure(self, quick)

    def load_screenshots(self) -> "Mapping[str, Callable[[], list[Image]]]":
        from host_sim.games.gamer.screenshots import SHEETS

        return SHEETS

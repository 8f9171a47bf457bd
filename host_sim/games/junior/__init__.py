"""Monopoly Junior, on the host."""

from banker.games.junior import JuniorBox
from host_sim.games.kit import Kit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

    from PIL.Image import Image

    from host_sim.cases.gestures import Gestures
    from host_sim.cases.grammar import Grammar
    from host_sim.driver.bot import Bot
    from host_sim.driver.table import Table
    from host_sim.figure import Figure
    from host_sim.games.parts import CasePlay, Chronicle, LongGame, Umpire, View
    from host_sim.web.demo import Scene


class JuniorKit(Kit):
    box = JuniorBox()
    players = ("Car", "Boat", "Cat", "Dog")

    def bot(self, table: "Table", seed: int) -> "Bot":
        from host_sim.games.junior.bot import JuniorBot

        return JuniorBot(table, seed)

    def load_umpire(self) -> "Umpire":
        from host_sim.games.junior.umpire import JuniorUmpire

        return JuniorUmpire()

    def load_view(self) -> "View":
        from host_sim.games.junior.view import JuniorView

        return JuniorView()

    def load_demo(self) -> "Scene":
        from host_sim.games.junior.demo import SCENE

        return SCENE

    def load_chronicle(self) -> "Chronicle":
        from host_sim.games.junior.chronicle import JuniorChronicle

        return JuniorChronicle()

    def load_grammar(self) -> "Grammar":
        from host_sim.games.junior.grammar import GRAMMAR

        return GRAMMAR

    def load_gestures(self) -> "Gestures":
        from host_sim.games.junior.gestures import GESTURES

        return GESTURES

    def load_case_play(self) -> "CasePlay":
        from host_sim.games.junior.cases import JuniorCasePlay

        return JuniorCasePlay()

    def load_long_game(self) -> "LongGame":
        from host_sim.games.junior.long_game import JuniorLongGame

        return JuniorLongGame()

    def measure_inputs(self, quick: bool) -> "list[Figure]":
        from host_sim.games.junior.inputs import measure

        return measure(quick)

    def measure_wins(self, quick: bool) -> "list[Figure]":
        from host_sim.games.junior.wins import measure

        return measure(quick)

    def load_screenshots(self) -> "Mapping[str, Callable[[], list[Image]]]":
        from host_sim.games.junior.screenshots import SHEETS

        return SHEETS

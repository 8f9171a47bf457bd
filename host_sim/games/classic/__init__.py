"""Classic Monopoly, on the host."""

from banker.games.classic import ClassicBox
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


class ClassicKit(Kit):
    box = ClassicBox()
    players = ("Hat", "Car", "Dog", "Ship")

    def bot(self, table: "Table", seed: int) -> "Bot":
        from host_sim.games.classic.bot import ClassicBot

        return ClassicBot(table, seed)

    def take_side_trip(self, table: "Table") -> None:
        from host_sim.games.classic import side_trip

        side_trip.take(table)

    def load_umpire(self) -> "Umpire":
        from host_sim.games.classic.umpire import ClassicUmpire

        return ClassicUmpire()

    def load_view(self) -> "View":
        from host_sim.games.classic.view import ClassicView

        return ClassicView()

    def load_demo(self) -> "Scene":
        from host_sim.games.classic.demo import SCENE

        return SCENE

    def load_chronicle(self) -> "Chronicle":
        from host_sim.games.classic.chronicle import ClassicChronicle

        return ClassicChronicle()

    def load_grammar(self) -> "Grammar":
        from host_sim.games.classic.grammar import GRAMMAR

        return GRAMMAR

    def load_gestures(self) -> "Gestures":
        from host_sim.games.classic.gestures import GESTURES

        return GESTURES

    def load_case_play(self) -> "CasePlay":
        from host_sim.games.classic.cases import ClassicCasePlay

        return ClassicCasePlay()

    def load_long_game(self) -> "LongGame":
        from host_sim.games.classic.long_game import ClassicLongGame

        return ClassicLongGame()

    def measure_inputs(self, quick: bool) -> "list[Figure]":
        from host_sim.games.classic.inputs import measure

        return measure(quick)

    def measure_odds(self, quick: bool) -> "list[Figure]":
        from host_sim.games.classic.odds import measure

        return measure(quick)

    def measure_wins(self, quick: bool) -> "list[Figure]":
        from host_sim.games.classic.wins import measure

        return measure(quick)

    def load_screenshots(self) -> "Mapping[str, Callable[[], list[Image]]]":
        from host_sim.games.classic.screenshots import SHEETS

        return SHEETS

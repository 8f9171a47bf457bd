"""The list of games on the host. Runs on MicroPython too."""

from host_sim.games.bank import BankKit
from host_sim.games.classic import ClassicKit
from host_sim.games.gamer import GamerKit
from host_sim.games.junior import JuniorKit
from host_sim.games.kart import KartKit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.rules.board import Board
    from host_sim.games.kit import Kit

KITS = (
    ClassicKit(),
    GamerKit(),
    KartKit(),
    JuniorKit(),
    BankKit(),
)


def kit_named(game: str) -> "Kit":
    """By the id of the firmware's box. Raises KeyError."""
    for kit in KITS:
        if kit.box.id == game:
            return kit
    raise KeyError(game)


def kit_of(board: "Board") -> "Kit":
    return kit_named(board.game)

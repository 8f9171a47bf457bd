"""How the players who did the sums got on."""

from dataclasses import dataclass

from banker.ui.text.language import say
from banker_tools.report.saves import SavedGame


@dataclass(frozen=True)
class Tally:
    seat: int
    level: str  # the last that was chosen; empty if they have stopped
    right: int
    tried: int
    skipped: int


def tallies(game: SavedGame) -> list[Tally]:
    if not game.session.sums:
        return []
    levels = game.firmware("ui.screens.sums.choosing").LEVELS
    return [
        Tally(seat, say(levels[level]) if level else "", right, right + missed, skipped)
        for seat, (level, right, missed, skipped) in enumerate(game.session.sums.seats[: len(game.state.names)])
        if right or missed or skipped
    ]

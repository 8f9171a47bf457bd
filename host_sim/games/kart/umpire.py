"""Bananas: how many the board holds, and the orders that move them."""

from typing import Any

from banker.games.kart.rules.state import MOST_BANANAS
from host_sim.driver.real_board import Orders, Pieces, RealBoard, Vocabulary
from host_sim.games.gamer_base.umpire import GamerUmpire


class KartUmpire(GamerUmpire):
    def check_position(self, state: Any) -> None:
        super().check_position(state)
        assert state.bananas == sorted(set(state.bananas)), "a space holds two bananas"
        assert len(state.bananas) <= MOST_BANANAS, "the board holds too many bananas"

    def add_pieces(self, pieces: Pieces, state: Any) -> None:
        super().add_pieces(pieces, state)
        pieces.marked.update(state.bananas)

    def orders(self, real: RealBoard, words: Vocabulary) -> Orders:
        return {
            **super().orders(real, words),
            f"Put a banana on ({words.place})": lambda where: real.mark(where, True),
            f"Take the banana off ({words.place})": lambda where: real.mark(where, False),
            "Pick up the banana": real.unmark_last_place,
        }

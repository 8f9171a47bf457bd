"""What must always hold of a game of a Gamer box, and its characters and bosses on the real board."""

from collections.abc import Mapping
from typing import Any

from banker.games.gamer_base.rules import bosses
from banker.games.gamer_base.rules.state import GamerState, character_name
from banker.games.gamer_base.rules.tasks import AfterFight
from banker.rules.board import Board
from host_sim.driver.real_board import Orders, Pieces, RealBoard, Vocabulary
from host_sim.games.parts import Umpire


class GamerUmpire(Umpire):
    def check_position(self, state: GamerState) -> None:
        assert len(set(state.characters)) == len(state.characters), "a character is on the board twice"
        cards = state.bosses + [boss for won in state.won for boss in won]
        assert len(set(cards)) == len(cards), "a boss card is in two places"
        assert len(state.seats) == len(state.at) and len(state.teams) == len(state.won) == len(state.names)
        fighting = state.is_waiting(AfterFight)
        assert state.bosses or fighting or state.winners, "no boss is left to end the game"

    def check_floor(self, state: GamerState, before: Mapping[str, Any], gained: Mapping[int, int]) -> None:
        for space, had in enumerate(before["dropped"]):
            assert state.dropped[space] == had + gained.get(space, 0) >= 0, f"coins on space {space} are unexplained"

    def add_pieces(self, pieces: Pieces, state: GamerState) -> None:
        pieces.face_down.update(map(state.token_name, state.face_down))
        for name, won in zip(state.names, state.won, strict=True):
            pieces.cards.update(dict.fromkeys(won, name))

    def other_names(self, board: Board) -> list[str]:
        return [character_name(board, character) for character in board.parts["characters"]]

    def orders(self, real: RealBoard, words: Vocabulary) -> Orders:
        cards = {boss.name + suffix: boss.id for boss in bosses.every(words.board) for suffix in ("", " Jr.")}
        return real.card_orders(words, cards)

"""The bank-only mode on the page: balances and the pot, in place of a board."""

from banker.rules.board import Board
from banker.rules.state import State
from banker.ui.text import printed, words
from banker.ui.text.language import say, say_count
from host_sim.games.parts import View
from host_sim.web.view_parts import BoardView, TokenView


class BankView(View):
    def add_print(self, view: BoardView, board: Board) -> None:
        view.note = say("The money for any other game")

    def add_play(self, view: BoardView, state: State, tokens: list[TokenView]) -> None:
        view.note = say_count("{count} payment", "{count} payments", state.round)
        if state.pot:
            view.add_note(say("{sum} in the pot", sum=words.figure(state, state.pot)))
        for player in view.players:
            view.card_seats[state.piece(player.seat)] = player.seat
            player.tokens = [
                TokenView(printed.token(state.piece(player.seat)), player.initials, player.seat, jailed=False)
            ]
            player.current = player.seat in state.winners
            player.status = say("winner") if player.current else ""

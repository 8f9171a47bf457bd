"""What Junior adds to the page's board: each space's picture, and the cards that players keep."""

from banker.games.junior.rules.state import JAIL_CARD, JuniorState
from banker.rules.board import Board
from banker.ui.text.language import phrase, say, say_count
from host_sim.games.parts import View
from host_sim.web.view_parts import BoardView, TokenView


class JuniorView(View):
    def add_print(self, view: BoardView, board: Board) -> None:
        view.icons = "games/junior/icons.svg"
        for shown, space, picture in zip(view.spaces, board.spaces, board.parts["pictures"], strict=True):
            shown.icon = picture
            if space.group:
                shown.note = say_count("{count} coin", "{count} coins", space.price)
                shown.facts = [shown.facts[0], shown.note]

    def add_play(self, view: BoardView, state: JuniorState, tokens: list[TokenView]) -> None:
        for player in view.players:
            player.cash_icon = "penny"
            for card in state.cards_of(player.seat):
                text = phrase("{name} has the Jail key") if card == JAIL_CARD else phrase("{name} has a Rocket")
                view.add_note(say(text, name=player.name))

"""Race cards and bananas on the page."""

from typing import Any

from banker.games.gamer_base.rules.bosses import Boss
from banker.games.gamer_base.rules.state import GamerState
from banker.ui.text import printed
from banker.ui.text.language import phrase, say
from host_sim.games.gamer_base.view import BaseView, BossView
from host_sim.web.view_parts import BoardView, TokenView


class KartView(BaseView):
    deck = phrase("Races to come")

    def card(self, state: GamerState, boss: Boss, fighting: bool) -> BossView:
        name = printed.title(boss.name)
        return BossView(name, boss.points, say("Pay {fee} to race", fee=boss.cost), fighting, say("noun|Race"), "flag")

    def add_play(self, view: BoardView, state: Any, tokens: list[TokenView]) -> None:
        super().add_play(view, state, tokens)
        view.extras["bananas"] = list(state.bananas)
        for space in state.bananas:
            view.spaces[space].facts.append(say("a banana"))

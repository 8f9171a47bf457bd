"""A boss's card on the page."""

from banker.games.gamer.rules.notes import KEEPS_STAKES
from banker.games.gamer_base.rules.bosses import Boss
from banker.games.gamer_base.rules.state import GamerState
from banker.games.gamer_base.screens.terms import boss_name
from banker.ui.text.language import phrase, say
from host_sim.games.gamer_base.view import BaseView, BossView


class GamerView(BaseView):
    deck = phrase("Bosses to come")

    def card(self, state: GamerState, boss: Boss, fighting: bool) -> BossView:
        text = phrase("Pay {fee}, roll {mark}+") if boss.mark < 6 else phrase("Pay {fee}, roll {mark}")
        terms = say(text, fee=boss.cost, mark=boss.mark)
        stakes = state.pot if boss.id == KEEPS_STAKES else 0
        return BossView(boss_name(state, boss.id), boss.points, terms, fighting, say("Boss fight"), "crown", stakes)

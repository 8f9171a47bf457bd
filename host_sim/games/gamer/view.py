"""A boss's card on the page."""

from banker.games.gamer.rules.notes import KEEPS_STAKES
from banker.games.gamer_base.rules.bosses import Boss
from banker.games.gamer_base.rules.state import GamerState
from banker.games.gamer_base.screens.terms import boss_name
from host_sim.games.gamer_base.view import BaseView, BossView


class GamerView(BaseView):
    deck = "Bosses to come"

    def card(self, state: GamerState, boss: Boss, fighting: bool) -> BossView:
        terms = f"Pay {boss.cost}, roll {boss.mark}{'+' if boss.mark < 6 else ''}"
        stakes = state.pot if boss.id == KEEPS_STAKES else 0
        return BossView(boss_name(state, boss.id), boss.points, terms, fighting, "Boss fight", "crown", stakes)

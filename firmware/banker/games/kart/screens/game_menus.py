"""Kart in set-up and the menus: its races, and its bananas on the real board."""

from banker.games.gamer_base.screens.game_menus import GamerMenus
from banker.games.kart.rules.state import as_kart
from banker.games.kart.screens.game_prompts import banana_order
from banker.ui.text.language import phrase, say, say_count
from banker.ui.widgets.rows import Row, joined, small
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.gamer_base.rules.bosses import Boss
    from banker.panel import Panel
    from banker.rules.state import State
    from banker.ui.widgets.screen import Screen


class KartMenus(GamerMenus):
    scoring = phrase("Deeds and races score their points. Each full 5 coins score 10.")
    deck = phrase("Races")
    deck_cards = phrase("Race cards")
    own_reasons = {
        "last-boss": (phrase("Keep one"), phrase("A game needs at least one race.")),
        "one-boss": (phrase("Keep one"), phrase("The last race has to be run.")),
        "bananas": (phrase("Four at most"), phrase("Take another banana off first.")),
    }

    def so_many(self, count: int) -> str:
        return say_count("{count} race", "{count} races", count)

    def card_facts(self, boss: "Boss") -> list[Row]:
        from banker.games.kart.screens import racing

        terms = small(say("Pay {coins}", coins=boss.cost), say("{points} pts", points=boss.points))
        return [joined(row) for row in [terms] + racing.prizes(boss.id)]

    def help(self, state: "State | None", screen_id: str) -> str:
        from banker.games.kart.screens import explanations

        return explanations.of_screen(state, screen_id)

    def fix_choices(self) -> list[Choice]:
        return super().fix_choices() + [_fix_bananas(False)]

    def paper_steps(self) -> list[Choice]:
        return super().fix_choices() + [_fix_bananas(True)]

    def paper_facts(self, state: "State") -> list[Row]:
        return [small(say("Bananas"), str(len(as_kart(state).bananas)))]

    def board_changes(self, before: "State", after: "State") -> list[Row]:
        had, has = as_kart(before).bananas, as_kart(after).bananas
        orders = [banana_order(after, space, "cleared") for space in had if space not in has]
        orders += [banana_order(after, space, "put") for space in has if space not in had]
        return super().board_changes(before, after) + [Row(order) for order in orders]


def _fix_bananas(on_paper: bool) -> Choice:
    return Choice("fix-bananas", say("Bananas"), _bananas, on_paper, note=say("Put down or take off"))


def _bananas(panel: "Panel", on_paper: bool) -> "Screen":
    from banker.games.kart.screens import fixing

    return fixing.bananas(panel, on_paper)


MENUS = KartMenus()

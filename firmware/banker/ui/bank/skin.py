"""The bank-only mode as the prompts see it."""

from banker.overlays import on_demand
from banker.ui import dialogs, words
from banker.ui.bank import paying, telling
from banker.ui.skin import Skin
from banker.ui.widgets import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.rules.state import State
    from banker.ui.panel import Panel


class BankSkin(Skin):
    prompts = {"transfer": paying.who_pays}
    tellers = telling.TELLERS
    titles = {"transfer": telling.title}
    money_steps = (100, 10, 1, 1000, 10_000, 100_000, 1_000_000)
    worth_name = "Cash"

    def worth(self, state: "State", player: int) -> str:
        return words.cash(state, player)

    def menu_choices(self, panel: "Panel") -> list[Choice]:
        return [Choice("Balances", on_demand("ui.result", "scores"))]

    def later_choices(self, panel: "Panel") -> list[Choice]:
        joining = Choice("Add a player", dialogs.guarded, on_demand("ui.bank.joining", "colours"))
        return [] if panel.state.winners else [joining]


SKIN = BankSkin()

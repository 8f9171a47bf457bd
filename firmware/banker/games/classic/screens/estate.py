"""What a deed's own page offers: one building more or less, and its mortgage."""

from banker.games.classic.rules import buildings, mortgages
from banker.games.classic.rules.commands import Mortgage, Unmortgage
from banker.games.classic.rules.state import classic
from banker.ui.screens.play.asking import answer
from banker.ui.text import words
from banker.ui.text.language import say
from banker.ui.widgets.screen import Choice, Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.ui.widgets.going import Go


def deed_choices(panel: "Panel", deed: int) -> list[Choice]:
    """Those worth listing. The rules still decide, and say why not."""
    state = classic(panel.state)
    space = state.board.spaces[deed]
    choices: list[Choice] = []
    if space.house_cost and state.owns_set(deed):
        # Translators: Buttons: build for that sum, sell for it, pay it off, or mortgage for it.
        choices.append(Safe("build", say("Build {sum}", sum=words.money(state, space.house_cost)), _change, deed, 1))
    if state.houses[deed]:
        refund = words.money(state, buildings.refund(state, deed))
        choices.append(Safe("sell", say("Sell {sum}", sum=refund), _change, deed, -1))
    elif deed in state.mortgaged:
        cost = words.money(state, mortgages.lifting_cost(state, deed))
        choices.append(answer(say("Pay off {sum}", sum=cost), Unmortgage(deed)))
    else:
        choices.append(answer(say("Mortgage {sum}", sum=words.money(state, space.mortgage)), Mortgage(deed)))
    return choices


def _change(panel: "Panel", deed: int, by: int) -> "Go":
    from banker.games.classic.screens import building

    return building.change(panel, deed, buildings.changed_by(classic(panel.state), deed, by))

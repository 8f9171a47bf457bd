"""Putting the bananas right."""

from banker.games.kart.rules.notes import SetBanana
from banker.games.kart.rules.state import MOST_BANANAS, as_kart
from banker.ui.screens import dialogs
from banker.ui.screens.fix.fixing import make
from banker.ui.text import words
from banker.ui.text.language import say
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen


def bananas(panel: "Panel", on_paper: bool) -> "Screen":
    """A game that is copied in from paper gets no orders."""
    state, choices = as_kart(panel.state), []
    for space in range(len(state.board.spaces)):
        right, note = say("yes") if space in state.bananas else "", words.after(state, space)
        choices.append(dialogs.deed_choice(state, space, _toggle, on_paper, right=right, note=note))
    count = say("{count} of {most}", count=len(state.bananas), most=MOST_BANANAS)
    return Menu([heading(say("Bananas"), count)], choices, verb=say("Tick"))


def _toggle(panel: "Panel", on_paper: bool, space: int) -> "Go":
    fix = SetBanana(space, space not in as_kart(panel.state).bananas)
    if not on_paper:
        return make(panel, fix)
    from banker.ui.screens.fix import taking_over

    return taking_over.copy_in(panel, fix)

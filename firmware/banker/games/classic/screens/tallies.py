"""What the lists for building and for mortgages share: whom they are for, and the running total."""

from banker.rules.notes import Refused
from banker.ui import cards
from banker.ui.screens import dialogs
from banker.ui.text import words
from banker.ui.text.language import say, say_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.rules.state import State
    from banker.ui.widgets.rows import Big


def first_player(state: "State") -> int:
    """The likeliest to have opened the menu."""
    asked = state.who_is_asked()
    return asked if asked >= 0 else state.turn


def player_on(state: "State", card: str) -> int:
    for player in state.players():
        if cards.of_player(state, player) == card:
            return player
    raise Refused("not-playing")


def balance(panel: "Panel", player: int, cash: int) -> str:
    """What a player would have, or lack."""
    if cash < 0:
        return say_count("needs {sum}", "needs {sum}", -cash, sum=words.figure(panel.state, -cash))
    return say("then {sum}", sum=dialogs.cash_to_come(panel, player, cash))


def banner(panel: "Panel", player: int, gain: int, due: int) -> "Big":
    """The head of a list that is being ticked. `due` is a sum that the player has to reach."""
    state = panel.state
    cash, figure = state.cash[player] + gain, words.figure(state, abs(gain))
    row = dialogs.banner(state, player, say("has"))
    if gain:
        row.above = say("gets {sum}", sum=figure) if gain > 0 else say("pays {sum}", sum=figure)
    elif cash < due:
        row.above = say("has {cash}", cash=words.cash(state, player))
    else:
        return row
    row.below = balance(panel, player, cash - due if cash < due else cash)
    return row

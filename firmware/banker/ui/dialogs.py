"""Small screens and actions that the others share."""

from banker.rules import engine
from banker.ui import words
from banker.ui.rows import Big, Row, heading
from banker.ui.widgets import Amount, Choice, Dialog, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from banker.rules.notes import Command
    from banker.rules.state import State
    from banker.ui.panel import Panel
    from banker.ui.widgets import Action, Screen


def back(panel: "Panel") -> None:
    panel.back()


def home(panel: "Panel") -> None:
    panel.home()


def play(panel: "Panel", command: "Command") -> None:
    panel.play(command)
    panel.home()


def play_here(panel: "Panel", command: "Command", closing: int = 0) -> bool:
    """Stay on the list that the command came from, unless the game now asks for something else. True if it stays."""
    asked = engine.prompt(panel.state).kind
    panel.play(command)
    if engine.prompt(panel.state).kind == asked:
        panel.back(closing)
        return True
    panel.home()
    return False


def notice(panel: "Panel", text: str) -> "Screen":
    title, _, rest = text.partition("|")
    screen = Dialog([], [Choice("Got it", back)], [heading(title), Row(rest)])
    screen.is_notice = True
    return screen


def confirm(core: "Sequence[Row]", yes: Choice, lead: "Sequence[Row]" = ()) -> "Screen":
    """ "No" comes first, so that mashing OK never agrees."""
    return Dialog(core, [Choice("No", back), yes], lead)


def reading(panel: "Panel", lines: "Sequence[Row]") -> "Screen":
    return Dialog([], [Choice("Done", back)], lines)


def banner(state: "State", player: int, doing: str) -> Big:
    """Whom the screen is for."""
    return Big(state.names[player], doing, words.cash(state, player), True)


def player_menu(
    panel: "Panel", title: str, players: "Sequence[int]", action: "Action", *args: "Any", browsing: bool = True
) -> "Screen":
    """The action gets the player as its last argument."""
    state = panel.state
    choices = []
    for player in players:
        name = state.names[player]
        card = words.player_card(name)
        choices.append(Choice(name, action, *(args + (player,)), card=card, right=words.cash(state, player)))
    return Menu([heading(title)], choices, browsing=browsing)


def ask_money(
    panel: "Panel", player: int, doing: str, about: str, value: int, low: int, high: int, done: Choice
) -> "Screen":
    state = panel.state
    return Amount(
        lambda amount: [banner(state, player, doing), Row(about), Big(words.money(state, amount))],
        value,
        low,
        high,
        done,
        panel.skin.money_steps,
    )

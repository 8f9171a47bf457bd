"""Small screens and actions that the others share."""

from banker.rules.notes import Refused
from banker.ui import cards, pictures
from banker.ui.text import words
from banker.ui.text.language import languages, say, spoken
from banker.ui.widgets.amount import Amount
from banker.ui.widgets.dialog import Dialog
from banker.ui.widgets.going import BACK, HOME
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import Big, Row, heading
from banker.ui.widgets.screen import Choice, Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from banker.panel import Panel
    from banker.rules.notes import Command
    from banker.rules.state import State
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Action


def back(panel: "Panel") -> "Go":
    return BACK


def home(panel: "Panel") -> "Go":
    return HOME


def play(panel: "Panel", command: "Command") -> "Go":
    panel.play(command)
    return HOME


def refuse(panel: "Panel", reason: str) -> "Go":
    raise Refused(reason)


def language_sign() -> str:
    """Such as "DE/EN". It leads to Language for somebody who cannot read the menus."""
    codes = [spoken()] + [code for code, _ in languages() if code != spoken()]
    return "/".join([code[:2].upper() for code in codes[:2]])


def done() -> Choice:
    return Choice("done", say("Done"), back)


def confirm(core: "Sequence[Row]", yes: Choice, lead: "Sequence[Row]" = ()) -> Dialog:
    """No comes first, so that mashing OK never agrees."""
    return Dialog(core, [Choice("no", say("No"), back), yes], lead)


def reading(panel: "Panel", rows: "Sequence[Row]") -> Dialog:
    return Dialog([], [done()], rows)


def banner(state: "State", player: int, doing: str, says_has: bool = False) -> Big:
    """Whom the screen is for, and their cash. Under a word such as "gives", a bare sum would mislead."""
    cash = words.cash(state, player)
    row = Big(words.party(state, player), doing, say("has {cash}", cash=cash) if says_has else cash, True)
    row.picture = pictures.of_party(state, player)
    row.purse = player
    return row


def cash_to_come(panel: "Panel", player: int, amount: int) -> str:
    """What a choice would leave a player with. One who does the sums is left to work it out."""
    sums = panel.game.sums
    return panel.state.board.figure("?") if sums and sums.level(player) else words.money(panel.state, amount)


def player_choice(state: "State", player: int, action: "Action", *args: "Any") -> Choice:
    """The action gets the player as its last argument."""
    card, cash = cards.of_player(state, player), words.cash(state, player)
    choice = Choice(party_id(player), words.party(state, player), action, *(args + (player,)), card=card, right=cash)
    choice.picture = pictures.of_party(state, player)
    return choice


def party_id(party: int) -> str:
    return f"party:{party}"


def deed_choice(state: "State", space: int, action: "Action", *args: "Any", right: str = "", note: str = "") -> Choice:
    """For a deed or any other space, which the action gets as its last argument."""
    card = cards.of_deed(space)
    label, args = words.place(state, space), args + (space,)
    choice = Choice(
        card, label, action, *args, card=card if state.board.spaces[space].group else "", right=right, note=note
    )
    choice.picture = pictures.of_space(state, space)
    return choice


def safe(choice: Choice) -> Safe:
    twin = Safe(
        choice.id, choice.label, choice.action, *choice.args, card=choice.card, right=choice.right, note=choice.note
    )
    twin.picture = choice.picture
    return twin


def player_menu(
    panel: "Panel", title: str, players: "Sequence[int]", action: "Action", *args: "Any", browsing: bool = True
) -> Menu:
    """The action gets the player as its last argument, and must be safe to rehearse."""
    choices = [safe(player_choice(panel.state, player, action, *args)) for player in players]
    return Menu([heading(title)], choices, browsing=browsing)


def ask_money(
    panel: "Panel",
    player: int,
    doing: str,
    about: str,
    value: int,
    low: int,
    high: int,
    done: Choice,
    steps: "Sequence[int]" = (),
) -> Amount:
    state = panel.state
    head = [banner(state, player, doing, True), Row(about)]
    steps = steps or panel.prompts.money_steps
    screen = Amount(lambda amount: head + [Big(words.money(state, amount))], value, low, high, done, steps)
    screen.player, screen.unit = player, words.unit(state)
    return screen

"""Set-up's questions: a colour for each player, the starting cash, and what the money is called."""

from banker.games.bank.rules.game import USUAL_START
from banker.games.bank.rules.transfers import MOST
from banker.games.bank.screens.paying import steps_from
from banker.rules.board import spaced, with_sign
from banker.ui.screens.setup import new_game
from banker.ui.text.language import phrase, say
from banker.ui.widgets.amount import Amount
from banker.ui.widgets.going import close, show
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import Big, heading
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.ui.screens.setup.answers import Setup
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen


_SIGNS = (("$", phrase("Dollars")), ("£", phrase("Pounds")), ("€", phrase("Euros")), ("", phrase("Coins")))


def seat(panel: "Panel", setup: "Setup", count: int, *seated: str) -> "Screen":
    place = len(seated)
    if place == count:
        setup.names = list(seated)
        return _ask_cash(setup)
    free = [pawn for pawn in setup.board.parts["pawns"] if pawn not in seated]
    usual = setup.names[place] if place < len(setup.names) else ""
    return new_game.token_menu(
        setup, new_game.seat_heading(place, say("a colour")), free, usual, seat, setup, count, *seated
    )


def _ask_cash(setup: "Setup") -> "Screen":
    usual = setup.choices.get("cash", USUAL_START)
    screen = Amount(
        lambda cash: [heading(say("Each starts with")), Big(with_sign(spaced(_sign(setup)), cash))],
        usual,
        0,
        MOST,
        Choice("next", say("Next"), _set_cash, setup),
        steps_from(usual or 1, MOST),
        _sign(setup),
    )
    screen.board = setup.board
    screen.about = say("Your game's rules say how much. If some start with more, see Head start in House rules.")
    return screen


def _set_cash(panel: "Panel", setup: "Setup", cash: int) -> "Go":
    setup.choices["cash"] = cash
    return show(new_game.ready, setup)


def starting_cash(setup: "Setup") -> str:
    return with_sign(spaced(_sign(setup)), setup.choices.get("cash", USUAL_START))


def money_choice(setup: "Setup") -> Choice:
    return Choice("money", say("Money"), _signs, setup, note=say(dict(_SIGNS).get(_sign(setup), "")))


def _sign(setup: "Setup") -> str:
    sign: str = setup.choices.get("sign", setup.board.currency)
    return sign


def _signs(panel: "Panel", setup: "Setup") -> "Screen":
    choices = [Choice("sign:" + sign, say(name), _set_sign, setup, sign, right=sign) for sign, name in _SIGNS]
    return Menu([heading(say("Money"))], choices)


def _set_sign(panel: "Panel", setup: "Setup", sign: str) -> "Go":
    setup.choices["sign"] = sign
    return close("house-rules")

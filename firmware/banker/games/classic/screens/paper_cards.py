"""Entering what a card from the family's own deck says. A choice's id is the card's effect."""

from banker.games.classic.rules.commands import EnterCard
from banker.games.classic.rules.paper_cards import MOST_MONEY, MOST_STEPS
from banker.rules import engine
from banker.rules.notes import POT
from banker.ui.screens import dialogs
from banker.ui.screens.play.asking import ask
from banker.ui.text import words
from banker.ui.text.language import say, say_count
from banker.ui.widgets.amount import Amount
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import Big, Row, heading, one_line
from banker.ui.widgets.screen import Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker.games.classic.rules.tasks import Draw
    from banker.panel import Panel
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Action, Screen

_STEPS = (50, 100)


def prompt(panel: "Panel", draw: "Draw") -> "Screen":
    core = [
        one_line(say("Take a {deck} card", deck=words.place(panel.state, draw.space))),
        dialogs.banner(panel.state, draw.player, say("reads")),
    ]
    return ask(panel, draw, core, [Safe("drew", say("It says"), _effects)])


def _effect(effect: str, label: str, action: "Action", *args: "Any", right: str = "") -> Safe:
    return Safe(effect, label, action, effect, *args, right=right)


def _effects(panel: "Panel") -> "Screen":
    pot = panel.state.game.payee(panel.state, "card") == POT
    choices = [
        _effect("get", say("Get money"), _money, say("from the bank"), 100),
        _effect("pay", say("Pay money"), _money, say("to the pot") if pot else say("to the bank"), 50),
        _effect("to", say("Go to a space"), _space, say("Go to")),
        _effect("go-to-jail", say("Go to Jail"), _drew),
        _effect("jail-free", say("Jail card"), _drew),
        _effect("nearest-station", say("Nearest station"), _drew, right="x2"),
        _effect("nearest-utility", say("Nearest utility"), _drew, right="x10"),
        _effect("back", say("Back some spaces"), _count, say("move a token|Go back")),
        _effect("back-to", say("Back to a space"), _space, say("Back to")),
        _effect("ahead", say("Ahead some spaces"), _count, say("Go ahead")),
        _effect("nothing", say("Nothing happens"), _drew),
        _effect("repairs", say("Repairs"), _money, say("for each house"), 25),
        _effect("pay-each", say("Pay each player"), _money, say("to each player"), 50),
        _effect("get-each", say("Get from each"), _money, say("from each player"), 10),
    ]
    return Menu([heading(say("The card says"))], choices)


def _money(panel: "Panel", effect: str, about: str, usual: int) -> "Screen":
    done = Safe("next", say("Next"), _per_hotel) if effect == "repairs" else Safe("done", say("Done"), _drew, effect)
    return _ask_sum(panel, say("gets") if effect in ("get", "get-each") else say("pays"), about, usual, done)


def _per_hotel(panel: "Panel", per_house: int) -> "Screen":
    done = Safe("done", say("Done"), _drew, "repairs", per_house)
    screen = _ask_sum(panel, say("pays"), say("for each hotel"), 4 * per_house, done)
    screen.id = "per-hotel"
    return screen


def _ask_sum(panel: "Panel", doing: str, about: str, usual: int, done: Safe) -> "Screen":
    return dialogs.ask_money(panel, engine.prompt(panel.state).player, doing, about, usual, 0, MOST_MONEY, done, _STEPS)


def _space(panel: "Panel", effect: str, title: str) -> "Screen":
    """A list of the whole board is long, so a deed can be tapped."""
    state = panel.state
    here = state.at[engine.prompt(state).player]
    choices = [
        dialogs.safe(dialogs.deed_choice(state, space, _drew, effect, note=words.after(state, space)))
        for space in range(len(state.board.spaces))
        if space != here
    ]
    return Menu([heading(title, say("or tap it"))], choices)


def _count(panel: "Panel", effect: str, title: str) -> "Screen":
    done = Safe("go", say("confirm|Go"), _drew, effect)
    return Amount(
        lambda steps: [Row(title), Big(say_count("{count} space", "{count} spaces", steps))], 3, 1, MOST_STEPS, done
    )


def _drew(panel: "Panel", effect: str, *numbers: int) -> "Go":
    return dialogs.play(panel, EnterCard(effect, *numbers))

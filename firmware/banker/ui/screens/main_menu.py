"""What MENU opens, and the first screen when there is no game. What lies behind a choice is imported when chosen."""

from banker.rules import engine
from banker.rules.events import Started
from banker.rules.tasks import Debt
from banker.store import shelf
from banker.ui.screens import dialogs, entrances
from banker.ui.text.language import phrase, say
from banker.ui.widgets.dialog import Dialog
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import Big, Row, heading
from banker.ui.widgets.screen import Choice, Safe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen


_MOST = 8
# Each has an id, a title and a hint at what it holds.
_LOOK = ("menu:look", phrase("Look up"), phrase("Players, log"))
_MEND = ("menu:mend", phrase("Put right"), phrase("Undo, fix"))
_GAMES = ("menu:games", phrase("Stop or start"), phrase("End, new game"))
_SETTINGS = ("menu:settings", phrase("Settings"), phrase("Sound, rules"))
_MORE = ("menu:more", phrase("More moves"), "")


def home(panel: "Panel") -> "Screen":
    choices = _other_games()[: 2 if shelf.slots() else 1]
    return Dialog([Big("Pico Banker"), Row(say("Your board and tokens")), Row(say("My money and dice"))], choices)


def menu(panel: "Panel") -> "Screen":
    """What the moment needs, and then the submenus."""
    choices = _moves(panel)
    doors = [_LOOK, _MEND, _GAMES, _SETTINGS] if panel.session else [_SETTINGS]
    if panel.session and panel.state.winners:
        doors.remove(_GAMES)  # What is left of it leads the menu.
    if len(choices) + len(doors) > _MOST:
        doors.insert(0, _MORE)
        del choices[_MOST - len(doors) :]
    choices += [Choice(id, say(title), _submenu, id, title, right=">", note=say(hint)) for id, title, hint in doors]
    choices[-1].right = dialogs.language_sign() + " >"  # Settings is the last door.
    if len(choices) < _MOST and _is_untouched(panel):
        note = say("Copy it in")
        choices.append(Choice("take-over", say("Paper game"), entrances.guarded, entrances.take_over, note=note))
    if len(choices) < _MOST:  # Look up has it too.
        choices.append(Choice("help", say("Explain"), entrances.help, note=say("The rule")))
    for choice in choices:
        choice.note = choice.note or say("Pick")  # Notes stand in the footer, which leaves room for four items.
    screen = Menu([heading(say("Menu"), _time_played(panel))], choices, verb="", browsing=True)
    screen.id = "menu"
    return screen


def _is_untouched(panel: "Panel") -> bool:
    events = panel.game.events if panel.session and panel.state.game.has_board else ()
    return any(isinstance(event, Started) for event in events)


def _moves(panel: "Panel") -> list[Choice]:
    if not panel.session or panel.state.winners:
        return _other_games()
    state = panel.state
    choices = panel.menus.menu_choices(panel)
    if state.game.can_trade:
        choices.append(Safe("trade", say("Trade"), _trade))
    debt = engine.prompt(state)
    if choices and choices[0].id == "build" and isinstance(debt, Debt) and debt.amount > state.cash[debt.player]:
        choices.append(choices.pop(0))  # The ways to raise cash come first.
    if state.options.get("rent") == "claim" or state.claims:
        choices.insert(0, Safe("claims", say("Claim rent"), _claims))
    return choices


def _other_games() -> list[Choice]:
    return [Choice("new-game", say("New game"), _new_game), Choice("saved-games", say("Saved games"), _saved_games)]


def _submenu(panel: "Panel", id: str, title: str) -> "Screen":
    from banker.ui.screens import submenus

    choices = _moves(panel) if id == _MORE[0] else submenus.choices(panel, id)
    if id == _GAMES[0]:
        choices += _other_games()
    return Menu([heading(say(title))], choices, browsing=True)


def _time_played(panel: "Panel") -> str:
    if not panel.session:
        return ""
    state, minutes = panel.state, panel.game.played // 60
    if state.options.get("ending") == "timer":
        return say("{minutes} of {limit} min", minutes=minutes - state.timer_from, limit=state.options["minutes"])
    return say("{minutes} min", minutes=minutes)


def _trade(panel: "Panel") -> "Screen":
    from banker.ui.screens.business import trading

    return trading.who(panel)


def _claims(panel: "Panel") -> "Screen":
    from banker.ui.screens.play import pages

    return pages.claims(panel)


def _saved_games(panel: "Panel") -> "Go":
    from banker.ui.screens.history import saved_games

    return saved_games.menu(panel)


def _new_game(panel: "Panel") -> "Screen":
    from banker.ui.screens.setup import new_game

    return new_game.choose_edition(panel)

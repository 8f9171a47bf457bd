"""Players' own names. One that has been typed is offered again in later games."""

from banker.ui.keyboard import Keyboard
from banker.ui.menu import Menu
from banker.ui.rows import heading
from banker.ui.widgets import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.ui.panel import Panel
    from banker.ui.setup import Setup
    from banker.ui.widgets import Screen

ON_DEMAND = True
_REMEMBERED = 12


def seats(panel: "Panel", setup: "Setup") -> "Screen":
    choices = [
        Choice(token, _names, setup, token, right="" if name == token else name)
        for token, name in zip(setup.names, setup.own_names())
    ]
    return Menu([heading("Who is who?")], choices, verb="Name")


def _names(panel: "Panel", setup: "Setup", token: str) -> "Screen":
    known = [name for name in panel.settings.get("names", []) if name not in setup.own_names()]
    choices = [Choice(name, _call, setup, token, 1, name) for name in known]
    choices.append(Choice("Type a name", Keyboard, Choice("", _call, setup, token, 2)))
    return Menu([heading(token + " is")], choices + [Choice("Just " + token, _call, setup, token, 1, token)])


def _call(panel: "Panel", setup: "Setup", token: str, closing: int, name: str) -> None:
    others = [own for other, own in zip(setup.names, setup.own_names()) if other != token]
    if name != token and (name in others or name in setup.board.tokens or name in ("Bank", "Pot")):
        panel.refuse("name-taken")
        return
    if name != token:
        known = [other for other in panel.settings.get("names", []) if other != name]
        panel.settings.set("names", ([name] + known)[:_REMEMBERED])
    # A player who has changed tokens since last time no longer names the old one.
    called = {other: own for other, own in setup.choices.get("called", {}).items() if own != name}
    called[token] = name
    setup.choices["called"] = called
    panel.back(closing)

"""Players' own names. One that has been typed is offered again in later games."""

from banker.rules.notes import Refused
from banker.ui import cards
from banker.ui.text import printed
from banker.ui.text.language import phrase, say
from banker.ui.widgets.entries import Keyboard
from banker.ui.widgets.going import close
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import heading
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.ui.screens.setup.answers import Setup
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Action, Screen

_REMEMBERED = 12
_ASKING = "name"
_SEATS = "names"
_FAMILY = (
    # Translators: Ten names that a family might use, of 12 letters at most. A name that comes twice is offered once.
    phrase("Mum"),
    phrase("Dad"),
    phrase("Grandma"),
    phrase("Grandpa"),
    phrase("Mom"),
    phrase("Granny"),
    phrase("Grandad"),
    phrase("Nana"),
    phrase("Auntie"),
    phrase("Uncle"),
)


def keyboard(panel: "Panel", done: Choice) -> "Screen":
    screen = Keyboard(done)
    screen.about = say("Press the button under your letter, three times. + has spaces and accents. MENU ends the name.")
    return screen


def seats(panel: "Panel", setup: "Setup", ready: "Action", selected: int = 0) -> "Screen":
    """Each name moves the selection on, and Done leads to `ready`."""
    choices = [
        Choice(
            cards.of_token(token),
            printed.token(token),
            _names,
            setup,
            ready,
            token,
            right="" if name == token else name,
        )
        for token, name in zip(setup.names, setup.own_names())
    ]
    choices.append(Choice("done", say("Done"), lambda panel: close("ready").then(ready, setup)))
    screen = Menu([heading(say("Who is who?"))], choices, selected)
    screen.id = _SEATS
    return screen


def _names(panel: "Panel", setup: "Setup", ready: "Action", token: str) -> "Screen":
    others = [own for other, own in zip(setup.names, setup.own_names()) if other != token]
    return ask(panel, token, others + list(setup.board.tokens), Choice("", "", _call, setup, ready, token))


def ask(panel: "Panel", token: str, taken: list[str], done: Choice) -> "Screen":
    """`done` gets the name as its last argument, once these screens have closed."""
    known = panel.settings.get("names", [])
    family: list[str] = []
    for name in map(say, _FAMILY):
        if name not in known + family:
            family.append(name)
    shown = printed.token(token)
    choices = [
        Choice("name:" + name, name, _accept, token, taken, done, name) for name in known + family if name not in taken
    ]
    choices.insert(
        len([name for name in known if name not in taken]),
        Choice("type", say("Type a name"), keyboard, Choice("done", say("Done"), _accept, token, taken, done)),
    )
    choices.append(Choice("no-name", say("Just {token}", token=shown), _accept, token, taken, done, token))
    screen = Menu([heading(say("Who is {token}?", token=shown))], choices)
    screen.id = _ASKING
    return screen


def _accept(panel: "Panel", token: str, taken: list[str], done: Choice, name: str) -> "Go":
    if name in (token, printed.token(token)):
        name = token
    else:
        others = taken + [printed.token(other) for other in taken + ["Bank", "Pot"]] + [say("Bank"), say("Pot")]
        if name in [other.replace("\xa0", " ") for other in others]:
            raise Refused("name-taken")
        known = [other for other in panel.settings.get("names", []) if other != name]
        panel.settings.set("names", ([name] + known)[:_REMEMBERED])
    return close(_ASKING).then(done.action, *(done.args + (name,)))


def _call(panel: "Panel", setup: "Setup", ready: "Action", token: str, name: str) -> "Go":
    # A player who has changed tokens since last time no longer names the old one.
    called = {other: own for other, own in setup.choices.get("called", {}).items() if own != name}
    called[token] = name
    setup.choices["called"] = called
    return close(_SEATS).then(seats, setup, ready, setup.names.index(token) + 1)

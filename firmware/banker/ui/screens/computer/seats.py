"""Which seats the unit plays and how well, at set-up or in a game."""

from banker.computer.decisions import SetSeat
from banker.rules.notes import Refused
from banker.ui.screens import dialogs
from banker.ui.text import words
from banker.ui.text.language import phrase, say
from banker.ui.widgets.going import BACK, STAY, close
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import heading
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.ui.screens.setup.answers import Setup
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen

HAS_ROOM = True  # The files build for an RP2040 sets this to False.
_LEVELS = (
    (phrase("A person"), phrase("One of you plays")),
    (phrase("Easy"), phrase("A child can beat me")),
    (phrase("Fair"), phrase("I play a steady game")),
    (phrase("Sharp"), phrase("I play to win")),
)


def _seats(panel: "Panel", setup: "Setup | None") -> tuple[list[str], list[int]]:
    if setup:
        return setup.shown_names(), setup.levels()
    state = panel.state
    return words.names(state), [state.level_of(seat) for seat in range(len(state.names))]


def players(panel: "Panel", setup: "Setup | None") -> "Screen":
    names, levels = _seats(panel, setup)
    choices = [
        Choice(dialogs.party_id(seat), names[seat], _level, setup, seat, right=say(_LEVELS[levels[seat]][0]))
        for seat in (range(len(names)) if setup else panel.state.players())
    ]
    screen = Menu([heading(say("Whom shall I play?"))], choices + [dialogs.done()])
    screen.id = "computer"
    screen.about = say("I can play any seat but one. I can take over in mid-game too, and hand back.")
    return screen


def _level(panel: "Panel", setup: "Setup | None", seat: int) -> "Screen":
    names, levels = _seats(panel, setup)
    choices = [
        Choice(f"level:{level}", say(title), _set, setup, seat, level, note=say(note))
        for level, (title, note) in enumerate(_LEVELS)
    ]
    return Menu([heading(names[seat], say("computer"))], choices, levels[seat])


def _set(panel: "Panel", setup: "Setup | None", seat: int, level: int) -> "Go":
    levels = _seats(panel, setup)[1]
    if level == levels[seat]:
        return BACK
    if level and not HAS_ROOM:
        raise Refused("needs-image")
    if not setup:
        return dialogs.play(panel, SetSeat(seat, level))
    levels[seat] = level
    if all(levels):
        raise Refused("last-person")
    setup.choices["seats"] = {token: level for token, level in zip(setup.names, levels) if level}
    return close("computer").then(_to_start)


def _to_start(panel: "Panel") -> "Go":
    """So that OK starts the game, and does not lead back here."""
    panel.refresh()
    panel.screen.index = 0
    return STAY

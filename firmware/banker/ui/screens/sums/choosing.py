"""Who does the sums and at which level, at set-up or in a game, and how they have done."""

from banker.store.sums import LEVEL, MISSED, RIGHT, SKIPPED
from banker.ui.screens import dialogs
from banker.ui.text import words
from banker.ui.text.language import phrase, say, say_count
from banker.ui.widgets.going import BACK
from banker.ui.widgets.menu import Menu
from banker.ui.widgets.rows import Row, heading, joined, small
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.ui.screens.setup.answers import Setup
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen

LEVELS = (phrase("No sums"), phrase("More or less"), phrase("Easy"), phrase("Tricky"), phrase("Enter it"))
_NOTES = (
    phrase("I do them for you"),
    phrase("Age 5-6: up or down?"),
    phrase("Age 6-7: pick one of 3"),
    phrase("Age 8+: 3 close answers"),
    phrase("Age 9+: no answers shown"),
)


def _levels(panel: "Panel", setup: "Setup | None") -> list[int]:
    if setup:
        return [setup.choices.get("sums", {}).get(name, 0) for name in setup.own_names()]
    sums = panel.game.sums
    return [sums.level(seat) if sums else 0 for seat in range(len(panel.state.names))]


def players(panel: "Panel", setup: "Setup | None" = None) -> "Screen":
    names, levels = setup.shown_names() if setup else words.names(panel.state), _levels(panel, setup)
    choices = [
        Choice(dialogs.party_id(seat), names[seat], _level, setup, seat, right=say(LEVELS[levels[seat]]))
        for seat in (range(len(names)) if setup else panel.state.players())
    ]
    rows = [] if setup else results(panel)
    if rows:
        choices.append(Choice("results", say("How we did"), dialogs.reading, rows))
    screen = Menu([heading(say("Who does sums?"))], choices + [dialogs.done()])
    screen.id = "sums"
    screen.about = say("When your money changes, I ask what you have now. A miss costs nothing, and you can skip.")
    return screen


def _level(panel: "Panel", setup: "Setup | None", seat: int) -> "Screen":
    choices = [
        Choice(f"level:{level}", say(title), _set, setup, seat, level, note=say(_NOTES[level]))
        for level, title in enumerate(LEVELS)
    ]
    name = (setup.shown_names() if setup else words.names(panel.state))[seat]
    return Menu([heading(name, say("sums"))], choices, _levels(panel, setup)[seat])


def _set(panel: "Panel", setup: "Setup | None", seat: int, level: int) -> "Go":
    levels = _levels(panel, setup)
    if level != levels[seat]:
        levels[seat] = level
        if setup:
            setup.choices["sums"] = {name: level for name, level in zip(setup.own_names(), levels) if level}
        else:
            _keep(panel, levels)
    return BACK


def begin(panel: "Panel", setup: "Setup") -> None:
    """The game that was being set up has started."""
    levels = _levels(panel, setup)
    if any(levels):
        _keep(panel, levels)


def _keep(panel: "Panel", levels: list[int]) -> None:
    sums = panel.game.open_sums()
    for seat, level in enumerate(levels):
        sums.seats[seat][LEVEL] = level
    sums.settled = panel.game.journal.newest.number  # Its balances have been on show.
    sums.save()


def results(panel: "Panel") -> list[Row]:
    """Nothing, if nobody has been asked a sum."""
    sums = panel.game.sums
    rows = []
    for name, seat in zip(words.names(panel.state), sums.seats if sums else ()):
        tried = seat[RIGHT] + seat[MISSED]
        if tried or seat[SKIPPED]:
            rows.append(Row(name, say("{right} of {tried}", right=seat[RIGHT], tried=tried) if tried else ""))
            if seat[SKIPPED]:
                rows.append(joined(small("", say_count("{count} skipped", "{count} skipped", seat[SKIPPED]))))
    return rows and [heading(say("Sums right"))] + rows

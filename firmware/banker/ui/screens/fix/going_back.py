"""Going back to an earlier point. It is saved as one new step, so a power cut cannot halve it and undo reverses it."""

from banker.rules.commands import GoBack
from banker.rules.events import DeedMoved, Paid, TurnBegan, WentBack
from banker.rules.notes import BANK, FLOOR, NOWHERE, POT, Refused
from banker.ui import sounds
from banker.ui.screens import dialogs
from banker.ui.screens.history import undoing
from banker.ui.text import words
from banker.ui.text.language import say, say_count
from banker.ui.widgets.amount import Amount
from banker.ui.widgets.going import show
from banker.ui.widgets.rows import Big, Row, heading
from banker.ui.widgets.screen import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.panel import Panel
    from banker.rules.notes import Event
    from banker.rules.state import State
    from banker.ui.widgets.going import Go
    from banker.ui.widgets.screen import Screen


_MOST_TURNS = 300  # Each is counted by reading its steps. The log reaches further.


def _about(state: "State") -> str:
    if state.options.get("dice") == "unit":
        return say(
            "Going back puts everything as it was then, and the same dice will come. Undo brings you here again."
        )
    return say("Going back puts everything as it was then. Undo brings you here again.")


def ask_turns(panel: "Panel") -> "Screen":
    """Where there are no turns, it counts payments."""

    def how_far(count: int) -> str:
        if panel.state.game.has_board:
            return say_count("{count} turn", "{count} turns", count)
        return say_count("{count} payment", "{count} payments", count)

    screen = Amount(
        lambda turns: [heading(say("Go back how far?")), Big(how_far(turns))],
        1,
        1,
        _MOST_TURNS,
        Choice("look", say("Look"), _look_back),
        (1, 10),
        say("turns"),
    )
    screen.why_high = say("The log goes further.")
    screen.about = _about(panel.state)
    return screen


def _look_back(panel: "Panel", turns: int) -> "Go":
    number = _count_back(panel, turns)  # apart, so that the steps it read are freed first
    return _offer(panel, number, number)


def _count_back(panel: "Panel", turns: int) -> int:
    """Along the steps that stand: not those undone, nor those that an earlier going back left behind."""
    journal = panel.game.journal
    past, number, begun = journal.past(), journal.standing.number, False
    title, counted = say("Looking back"), 0
    panel.progress(title, counted, turns)
    while number:
        step = past.step(number)
        if not step:
            raise Refused("dropped")
        events = panel.state.game.read_events(step.events)
        if events and isinstance(events[0], WentBack):
            number = events[0].standing
            continue
        if not panel.state.game.has_board:
            counted += isinstance(events[0], panel.state.game.round_events)
            if counted == turns:
                number = step.standing_before
                break
            panel.progress(title, counted, turns)
        elif begun and any(isinstance(event, TurnBegan) for event in events):
            counted += 1
            if counted == turns:
                break
            panel.progress(title, counted, turns)
        number, begun = step.standing_before, True
    return number


def offer(panel: "Panel", number: int, standing: int) -> "Go":
    """To how things were after a step, when the last command not undone was `standing`."""
    panel.progress(say("Looking back"))
    return _offer(panel, number, standing)


def _offer(panel: "Panel", number: int, standing: int) -> "Go":
    data = panel.game.journal.past().state_after(number)
    if not data:
        raise Refused("dropped")
    then = panel.state.game.restore(panel.game.board, data)
    if then.data() == panel.state.data():
        raise Refused("as-it-is")
    return show(_confirm, then, standing)


def _confirm(panel: "Panel", then: "State", standing: int) -> "Screen":
    if then.game.has_board:
        when = say("To round {round}, {name}'s turn", round=then.round_number(), name=words.party(then, then.turn))
    else:
        when = (
            say_count("To after {count} payment", "To after {count} payments", then.round)
            if then.round
            else say("To before any payment")
        )
    screen = dialogs.confirm([Big(say("Go back?")), Row(when)], Choice("yes", say("Yes"), _go, then, standing))
    screen.about = _about(then)
    return screen


def _go(panel: "Panel", then: "State", standing: int) -> "Go":
    panel.progress(say("Going back"))
    events: list[Event] = [WentBack(standing, then.round_number() - 1)]
    panel.game.adopt(then, events + _squaring(panel.state, then), GoBack())
    panel.sound(sounds.UNDO * 2)
    panel.free_passing_modules()  # The receipt may list the whole board.
    return undoing.announce(panel)


def _squaring(now: "State", then: "State") -> "list[Event]":
    """The payments and deeds that lead from one state to the other, so that the ledger still explains each balance."""
    fixer = now.game.fixer
    purses = [(player, NOWHERE) for player in range(max(len(now.names), len(then.names)))] + [(POT, NOWHERE)]
    if FLOOR in fixer.purses(now):
        purses += [(FLOOR, space.index) for space in now.board.spaces]
    events: list[Event] = []
    for party, space in purses:
        has, had = [fixer.held(state, party, space) if party < len(state.names) else 0 for state in (now, then)]
        if has != had:
            payer, payee = (BANK, party) if had > has else (party, BANK)
            events.append(Paid(payer, payee, abs(had - has), "fix", space))
    for deed in now.board.deeds:
        if now.owner[deed] != then.owner[deed]:
            events.append(DeedMoved(deed, then.owner[deed], now.owner[deed]))
    return events

"""Orders that bring the real board to a state from others. Each says how things should be, so it may be read twice."""

from banker.rules.events import Rolled
from banker.rules.notes import BANK, POT
from banker.rules.state import FREE
from banker.ui.screens.history import titles
from banker.ui.text import words
from banker.ui.text.language import phrase, say
from banker.ui.widgets.rows import Big, Row, small

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.panel import Panel
    from banker.rules.notes import Event
    from banker.rules.state import State


_HEADINGS = {"undo": phrase("Undone"), "redo": phrase("Redone"), "back": phrase("Gone back")}


def showed_luck(panel: "Panel", events: "Sequence[Event]") -> bool:
    """Whether someone has seen what dice or a card brought."""
    return any(isinstance(event, (Rolled,) + panel.prompts.lucky_events) for event in events)


def around(panel: "Panel", news: list[Row]) -> list[Row]:
    """The news of a command with what went unread before it, or else what an undo, a redo or going back changed."""
    state, backlog = panel.state, panel.game.backlog
    earlier = backlog.earlier
    if backlog.action == "do":
        rows = news if backlog.lost else _from_any(panel, earlier[:-1], earlier[-1]) + news
    else:
        events = state.game.read_events(panel.game.journal.newest.events)
        lucky = backlog.action == "undo" and showed_luck(panel, events)
        rows = [Big(say("Luck undone") if lucky else say(_HEADINGS[backlog.action]), banner=True)]
        if backlog.action != "back":  # Its title would only repeat the heading.
            rows.append(small(titles.title(state, events, panel.prompts)))
        rows += _from_any(panel, earlier, state)
    if backlog.lost and state.game.has_board:
        rows += [Row(say("Some pages were missed, so check the whole board:"))] + whole_board(panel)
        rows.append(Row(say("Nothing else is on the board")))
        if backlog.action != "do":  # One undo may have taken back several of the computer's steps.
            rows += _purses([state.game.blank(state.board, state.names)], state)
    return rows


def whole_board(panel: "Panel") -> list[Row]:
    state = panel.state
    empty = state.game.blank(state.board, state.names)
    return [Row(_put(state, token[3])) for token in _standing(state)] + _pieces(panel, empty, state)


def _from_any(panel: "Panel", earlier: "Sequence[State]", now: "State") -> list[Row]:
    rows: list[Row] = []
    for before in earlier:
        said = [(row.text, row.right) for row in rows]
        needed = _tokens(before, now) + _pieces(panel, before, now)
        rows += [row for row in needed if (row.text, row.right) not in said]
    return rows + _purses(earlier, now)


def _purses(earlier: "Sequence[State]", now: "State") -> list[Row]:
    rows = []
    for player, cash in enumerate(now.cash):
        if any([cash] != before.cash[player : player + 1] for before in earlier):
            rows.append(Row(say("{name} has", name=words.party(now, player)), words.cash(now, player)))
    if any(before.pot != now.pot for before in earlier):
        rows.append(Row(say("{name} has", name=words.party(now, POT)), words.figure(now, now.pot)))
    return rows


def _put(state: "State", token: int) -> str:
    if state.jailed[token] != FREE:
        return words.put_in_jail(state, token)
    return say("Put {token} on {place}", token=words.token(state, token), place=words.spot(state, state.at[token]))


def _standing(state: "State") -> list[tuple[str, int, bool, int]]:
    """Each token on the board: its name, its space, whether it is in jail, and its number."""
    return [
        (words.token(state, token), space, state.jailed[token] != FREE, token)
        for token, space in enumerate(state.at)
        if state.token_owner(token) not in state.out
    ]


def _tokens(before: "State", after: "State") -> list[Row]:
    was, now = _standing(before), _standing(after)
    names = [token[0] for token in now]
    rows = [Row(say("Take {token} off", token=token[0])) for token in was if token[0] not in names]
    return rows + [Row(_put(after, token[3])) for token in now if token not in was]


def _pieces(panel: "Panel", before: "State", after: "State") -> list[Row]:
    rows = []
    for owner in range(BANK, len(after.names)):
        moved = [deed for deed in after.deeds(owner) if before.owner[deed] != owner]
        for deeds in words.in_handfuls(after, moved):
            rows.append(Row(panel.menus.deed_order(after, owner, deeds)))
    return rows + panel.menus.board_changes(before, after)

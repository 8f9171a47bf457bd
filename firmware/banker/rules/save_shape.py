"""Checks the types and ranges in a saved game. It runs no rule, so changing a rule cannot make a save unreadable."""

from banker.rules.notes import has_valid_slots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker.rules.notes import Event
    from banker.rules.state import State

_ADDED_SINCE_FORMAT_1: tuple[str, ...] = ("pieces", "timer_from")  # fields of a state that an old save may lack


def is_valid(state: "State", saved: "dict[str, Any]", events: "list[Event]") -> bool:
    players, spaces = len(state.names), len(state.board.spaces)
    blank = state.game.blank(state.board, state.names)
    for field in state.FIELDS:
        usual = getattr(blank, field)
        value = saved.get(field, usual) if field in _ADDED_SINCE_FORMAT_1 else saved[field]
        if type(value) is not type(usual):
            return False
        if usual and (len(value) < len(usual) or set(map(type, value)) != {type(usual[0])}):
            return False
    for row in saved["tasks"] + saved["claims"] + [event.data() for event in events]:
        if not has_valid_slots(row, spaces):
            return False
    return (
        type(state.names[0]) is str
        and min([state.turn, state.first] + state.at) >= 0
        and max([state.turn, state.first, state.who_is_asked()] + state.owner) < players
        and all(space < spaces for space in state.at)
        and all(level in (0, 1, 2, 3) for level in state.computer)
        and all([type(part) for part in row] == [int] * 4 for row in state.offers)
    )

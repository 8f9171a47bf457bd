"""The difference between two states, in a form that can be applied either way. No state is ever mutated.

For each key that differs: [value] if it comes or goes, [old, new] if it is replaced, or for a list a run of
triples: `index, old, new` for one item and `~index, [old...], [new...]` for a slice.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    State = dict[str, Any]
    Changes = dict[str, list[Any]]


def between(before: "State", after: "State") -> "Changes":
    changes = {}
    kept = len(after)
    for key in after:
        new = after[key]
        if key not in before:
            changes[key] = [new]
            kept -= 1
        elif before[key] != new:
            old = before[key]
            changes[key] = _edits(old, new) if isinstance(old, list) and isinstance(new, list) else [old, new]
    if kept != len(before):
        for key in before:
            if key not in after:
                changes[key] = [before[key]]
    return changes


def _edits(old: "list[Any]", new: "list[Any]") -> "list[Any]":
    count = len(old)
    if count == len(new):
        if count > 4 and old[1:] == new[:-1]:  # A deck whose top card went to the bottom.
            return [~0, old[:1], [], ~(count - 1), [], new[-1:]]
        edits = []
        for index in range(count):
            if old[index] != new[index]:
                edits += [index, old[index], new[index]]
        return edits if len(edits) <= 2 * count else [old, new]
    start = min(count, len(new))
    while old[:start] != new[:start]:
        start -= 1
    return [~start, old[start:], new[start:]]


def apply(state: "State", changes: "Changes", backwards: bool = False) -> "State":
    """Raises ValueError if the changes were not made from this state, so that no state is ever made up."""
    state = state.copy()
    for key, change in changes.items():
        if len(change) == 1:
            if key not in state:
                state[key] = change[0]
            else:
                _expect(state.pop(key), change[0])
        elif len(change) == 2:
            _expect(state[key], change[backwards])
            state[key] = change[1 - backwards]
        else:
            items = state[key] = state[key][:]
            for at in range(len(change) - 3, -1, -3) if backwards else range(0, len(change), 3):
                where, old = change[at], change[at + 1 + backwards]
                new = change[at + 2 - backwards]
                if where < 0:
                    where = ~where
                else:
                    old, new = [old], [new]
                _expect(items[where : where + len(old)], old)
                items[where : where + len(old)] = new
    return state


def _expect(found: object, wanted: object) -> None:
    if found != wanted:
        raise ValueError("changes do not fit")

"""Putting bananas down, and clearing them away."""

from banker.games.gamer_base.rules import coins, moves
from banker.games.gamer_base.rules.picks import SPACE, PickRule
from banker.games.gamer_base.rules.tasks import Picking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.games.kart.rules.state import KartState

_FOR_CLEARING = 3  # coins a banana


def _on_own_deeds(state: "KartState", task: Picking) -> list[int]:
    return state.room_for_bananas(state.deeds(task.player))


def _on_the_move(state: "KartState", task: Picking) -> list[int]:
    """Luigi's goes on a property of his, if any has room."""
    own = _on_own_deeds(state, task) if state.characters[state.mover] == "luigi" else []
    return own or state.room_for_bananas(state.trail or [state.at[state.mover]])


def _put(state: "KartState", task: Picking, chosen: "Sequence[int]") -> None:
    """Donkey Kong is asked for his second only if there is still room for it."""
    for space in chosen:
        state.move_banana(task.player, space, "put")
        if task.pick == "two-bananas" and not task.so_far and _on_own_deeds(state, task):
            state.then(Picking(task.player, task.pick, chosen))


def _merit(state: "KartState", task: Picking, index: int) -> int:
    """What it costs a rival to be stopped there, and twice that if it is paid to the player."""
    space = state.board.spaces[index]
    if space.group:
        return state.rent(index) * (2 if state.owner[index] == task.player else -1)
    return {"thwomp": moves.THWOMP, "go_to_jail": state.board.fine, "jail": 0, "parking": 0}.get(space.kind, -2)


def _clear(state: "KartState", task: Picking, chosen: "Sequence[int]") -> None:
    """One at a time. If he clears none, the face does what it usually does."""
    for space in chosen:
        state.move_banana(task.player, space, "cleared")
        coins.collect(state, task.player, _FOR_CLEARING, "banana")
        if state.bananas:
            state.then(Picking(task.player, "clear-more", list(task.so_far) + [space]))
    if not chosen and not task.so_far:
        state.then(Picking(task.player, "banana"))


def _lying(state: "KartState", task: Picking) -> list[int]:
    return state.bananas


def _merit_of_clearing(state: "KartState", task: Picking, space: int) -> int:
    return _FOR_CLEARING - (state.rent(space) if state.owner[space] == task.player else 0)


PICKS = {
    "banana": PickRule(SPACE, "banana", _on_the_move, _put, _merit),
    "own-banana": PickRule(SPACE, "banana", _on_own_deeds, _put, _merit, optional=True),
    "two-bananas": PickRule(SPACE, "banana", _on_own_deeds, _put, _merit, optional=True),
    "clear": PickRule(SPACE, "clear", _lying, _clear, _merit_of_clearing, optional=True),
    "clear-more": PickRule(SPACE, "clear-more", _lying, _clear, _merit_of_clearing, optional=True),
}

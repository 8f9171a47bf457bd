"""Each character's Super Star ability."""

from banker.games.gamer_base.rules import advice, coins, moves, numbers, powers, stars
from banker.games.gamer_base.rules.events import StarUsed
from banker.games.gamer_base.rules.picks import NUMBER, SPACE, TOKEN, PickRule
from banker.games.gamer_base.rules.tasks import ExtraDie, Picking, Star
from banker.rules.events import Moved
from banker.rules.notes import BANK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.games.kart.rules.state import KartState

_STOLEN = 4
_PICKED = {
    "luigi": "jump",
    "toad": "dash",
    "bowser": "steal",
    "rosalina": "glide",
    "donkey-kong": "two-bananas",
    "shy-guy": "hop",
}


def use(state: "KartState", task: Star) -> None:
    player, character = task.player, task.character
    state.tell(StarUsed(state.mover, character, False))
    if character == "mario":
        coins.collect(state, player, 3, "star")
        state.then(ExtraDie(player, "move"))
    elif character == "peach":
        state.spent.append("power")
    elif character == "yoshi":
        stars.sweep(state, player)
    elif character == "metal-mario":
        powers.skip_next(state, state.others(player), "star")
    else:
        if character == "shy-guy":
            numbers.note_use(state, "hop")
        state.then(Picking(player, _PICKED[character]))


def _cheapest(state: "KartState", task: Picking) -> list[int]:
    deed = state.cheapest(BANK)
    return [] if deed is None else [deed]


def _jump(state: "KartState", task: Picking, chosen: "Sequence[int]") -> None:
    for deed in chosen:
        state.at[state.mover] = deed
        state.tell(Moved(state.mover, deed, "jump"))
        moves.land(state, state.mover, task.player, deed)


def _merit_of_jump(state: "KartState", task: Picking, deed: int) -> int:
    return advice.price(state, deed) if state.cash[task.player] > advice.price(state, deed) else -1


def _steal(state: "KartState", task: Picking, chosen: "Sequence[int]") -> None:
    state.then(coins.take(state.seats[chosen[0]], task.player, _STOLEN, "steal"))


def _merit_of_stealing(state: "KartState", task: Picking, token: int) -> int:
    return min(_STOLEN, state.game.raisable(state, state.seats[token]))


def _to_next_star(state: "KartState", task: Picking) -> list[int]:
    start = state.at[state.mover]
    return [state.board.steps(start, state.board.next_of("star", start))]


def _glide(state: "KartState", task: Picking, chosen: "Sequence[int]") -> None:
    """A banana may stop her short. The Star that she reaches counts as used."""
    for steps in chosen:
        way = state.way(steps)
        state.stars += way[steps - 1 :]
        moves.move(state, steps)


PICKS = {
    "jump": PickRule(SPACE, "jump", _cheapest, _jump, _merit_of_jump, optional=True),
    "dash": PickRule(
        NUMBER, "dash", lambda state, task: stars.dashes(state, task, 5), stars.dash, stars.merit_of_dash, optional=True
    ),
    "steal": PickRule(TOKEN, "steal", lambda state, task: state.rivals(task.player), _steal, _merit_of_stealing),
    "glide": PickRule(
        NUMBER, "glide", _to_next_star, _glide, lambda state, task, steps: 1 + advice.of_steps(state, task, steps), True
    ),
    "hop": PickRule(
        NUMBER,
        "hop",
        lambda state, task: stars.hops(numbers.value(state, "hop")),
        powers.move_if_chosen,
        advice.of_steps,
        optional=True,
    ),
}

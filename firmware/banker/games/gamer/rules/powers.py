"""The Power-up die, and each character's boost to one of its faces."""

from banker.games.gamer.rules.notes import Following
from banker.games.gamer_base.rules import advice, coins, powers
from banker.games.gamer_base.rules.events import PowerUsed
from banker.games.gamer_base.rules.picks import NUMBER, SPACE, TOKEN, PickRule
from banker.games.gamer_base.rules.tasks import ExtraDie, Picking, Power

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.games.gamer_base.rules.game import Hit
    from banker.games.gamer_base.rules.state import GamerState

FACES = ("coins", "coins", "red-shell", "green-shell", "blooper", "pow")
_PLAIN = {"coins": 3, "red-shell": 3, "green-shell": 3, "blooper": 2, "pow": 1}
# By character: the boosted amount, and the least and most spaces ahead that the victim may be (32 is the same space).
_BOOSTED = {
    "mario": (4, 1, 32),
    "peach": (4, 1, 32),
    "donkey-kong": (2, 1, 32),
    "wario": (5, 32, 32),
    "fire-mario": (5, 4, 31),
    "diddy-kong": (4, 27, 31),
    "tanooki-mario": (5, 1, 1),
}


def _ahead(state: "GamerState", start: int, token: int) -> int:
    """Someone on the same space comes last."""
    return state.board.steps(start, state.at[token]) or len(state.board.spaces)


def _amount(state: "GamerState", character: str, face: str, gap: int = 1) -> int:
    """`gap` is how far ahead the victim is."""
    boosted, least, most = _BOOSTED.get(character, (0, 0, 0))
    return boosted if state.boosted_face(character) == face and least <= gap <= most else _PLAIN[face]


def hits(state: "GamerState", character: str, face: str, start: int) -> "list[Hit]":
    targets = [] if face == "coins" else state.rivals(state.turn)
    if face == "green-shell":
        behind = powers.nearest(state, start, targets, True) if character == "yoshi" else []
        targets = powers.nearest(state, start, targets)
        targets += [token for token in behind if token not in targets]
    lost = [(token, _amount(state, character, face, _ahead(state, start, token))) for token in targets]
    return [(token, 0, amount) if face == "blooper" else (token, amount, 0) for token, amount in lost]


def plain(state: "GamerState", face: str) -> None:
    """The face's effect, with whatever boost needs no question of its own."""
    if face == "coins":
        coins.collect(state, state.turn, _amount(state, state.characters[state.mover], face), face)
    elif face == "pow":
        powers.strike_all(state, face)
    else:
        state.then(Picking(state.turn, face))


def use(state: "GamerState", task: Power) -> None:
    face, character = task.face, state.characters[state.mover]
    boosted = state.boosted_face(character) == face
    state.tell(PowerUsed(state.mover, face, boosted))
    if boosted and character not in state.board.parts["boosts"]:
        state.then(Following(task.player, character, face))
    elif boosted and character == "rosalina":
        state.then(Picking(task.player, "own-rent"))
    else:
        if boosted and character == "toad":
            state.then(ExtraDie(state.turn, "move"))
        elif boosted and character == "boo":
            state.then(Picking(task.player, "sneak"))
        plain(state, face)


def _hit(state: "GamerState", task: Picking, chosen: "Sequence[int]") -> None:
    powers.strike(state, task.pick, chosen)
    if task.pick == "red-shell" and state.characters[state.mover] == "luigi":
        powers.skip_next(state, [state.seats[chosen[0]]], task.pick)


def _own_rent(state: "GamerState", task: Picking, chosen: "Sequence[int]") -> None:
    coins.collect(state, task.player, state.rent(chosen[0]) if chosen else _PLAIN["coins"], "coins")


def _sneak_steps(state: "GamerState", task: Picking) -> list[int]:
    steps = min(_ahead(state, state.at[state.mover], token) for token in state.rivals(task.player)) - 1
    return [steps] if steps else []


HIT = PickRule(TOKEN, "hit", powers.targets, _hit, advice.of_hit)
PICKS = {
    "own-rent": PickRule(
        SPACE,
        "own-rent",
        lambda state, task: state.deeds(task.player),
        _own_rent,
        lambda state, task, deed: state.rent(deed) - _PLAIN["coins"],
        optional=True,
    ),
    "sneak": PickRule(NUMBER, "sneak", _sneak_steps, powers.move_if_chosen, advice.of_steps, optional=True),
}

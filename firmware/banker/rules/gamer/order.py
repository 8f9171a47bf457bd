"""Move or Power-up first: whether it could matter, and what each would bring."""

from banker.rules import engine
from banker.rules.gamer import moves, powers
from banker.rules.notes import BANK, Command, Task

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.rules.gamer.state import GamerState

# Stars that ask nothing, move nobody, and do not depend on the character's own coins.
_STILL_STARS = ("mario", "peach", "yoshi", "donkey-kong", "fire-mario", "luigi")
_STAR_TAKES = {"donkey-kong": 3, "fire-mario": 4}  # at most, for each of a rival's tokens


def could_matter(state: "GamerState", character: str, steps: int, face: str) -> bool:
    """Errs toward asking. A property that the player can afford counts as bought."""
    start, player = state.at[state.mover], state.turn
    way = moves.path(state, start, steps)
    end = state.board.spaces[way[-1]]
    boosted = state.boosted_face(character) == face
    if end.kind == "go_to_jail" or (end.kind == "star" and character not in _STILL_STARS):
        return True
    if boosted and (character in ("toad", "boo") or state.follows_card(character)):
        return True
    owner = state.owner[end.index]
    if boosted and character == "rosalina" and end.group and owner == BANK:
        return True
    due = moves.THWOMP if end.kind == "thwomp" else 0
    if end.group and owner != player:
        due = end.price if owner == BANK else state.rent(end.index)
    if face in ("coins", "blooper") and state.cash[player] + _gain(state, way) < due:
        return True
    hits = powers.hits(state, character, face, start)
    if face in ("green-shell", "blooper") and sorted(hits) != sorted(powers.hits(state, character, face, end.index)):
        return True
    on_star = end.kind == "star"
    by_star = _STAR_TAKES.get(character, 0) if on_star else 0
    for token, lost in hits:
        if face != "blooper" and (state.at[token] in way or (on_star and character == "yoshi")):
            return True
        # Someone who is short loses less, or sells a property, depending on what has come first.
        victim = state.seats[token]
        if (victim == owner or by_star) and state.cash[victim] < lost + by_star * state.seats.count(victim):
            return True
    return False


def swap_could_matter(state: "GamerState", characters: list[str], steps: int, face: str) -> bool:
    """With a swap in hand, the order also settles who is there for a Star and who for a boost."""
    end = moves.path(state, state.at[state.mover], steps)[-1]
    return state.board.spaces[end].kind == "star" or any(state.boosted_face(one) == face for one in characters)


def usual_first(state: "GamerState", steps: int) -> str:
    """When nobody is asked. Before a property for sale the Power-up can only help, should it come to an auction."""
    end = moves.path(state, state.at[state.mover], steps)[-1]
    return "power" if state.board.spaces[end].group and state.owner[end] == BANK else "move"


def preview(state: "GamerState", first: str) -> "GamerState":
    """The turn played out in this order as far as is certain, with its events.

    Rents are paid, properties bought and a Power-up aimed where it gains most. It stops before any die.
    """
    after = state.copy()
    after.options = dict(state.options, dice="real")
    after.tasks = [Task("previewed"), state.tasks[-1]]  # no boss, and no next turn
    command = Command("order", why=first)
    while True:
        engine.perform(after, command)
        task = engine.prompt(after)
        if task.kind == "pay" or (task.kind == "buy" and task.amount <= after.cash[task.who]):
            command = Command(task.kind)
        elif task.kind == "between":
            command = Command("go-on")
        elif task.kind == "pick" and task.why in powers.FACES and task.who == state.turn:
            command = Command("pick", items=(_best_target(after, task.why, state.dice[0] if first == "power" else 0),))
        else:
            return after


def _gain(state: "GamerState", way: list[int]) -> int:
    return sum(state.dropped[space] for space in way) + (state.board.salary if 0 in way else 0)


def _best_target(state: "GamerState", face: str, steps_to_come: int) -> int:
    start = state.at[state.mover]
    way = moves.path(state, start, steps_to_come) if steps_to_come and face != "blooper" else []
    hits = powers.hits(state, state.characters[state.mover], face, start)
    return -max((state.at[token] in way, min(lost, state.cash[state.seats[token]]), -token) for token, lost in hits)[2]

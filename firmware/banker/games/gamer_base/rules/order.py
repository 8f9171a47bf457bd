"""Move or Power-up first: whether it could matter."""

from banker.games.gamer_base.rules import moves
from banker.rules.notes import BANK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.gamer_base.rules.state import GamerState


def could_matter(state: "GamerState", character: str, way: list[int], face: str) -> bool:
    """Errs toward asking. A property that the player can afford counts as bought. Each box adds its odd boosts."""
    game, player, end = state.game, state.turn, state.board.spaces[way[-1]]
    on_star = end.kind == "star"
    if end.kind == "go_to_jail" or (on_star and character not in game.still_stars):
        return True
    owner = state.owner[end.index]
    due = moves.THWOMP if end.kind == "thwomp" else 0
    if end.group and owner != player:
        due = end.price if owner == BANK else state.rent(end.index)
    hits = game.hits(state, character, face, state.at[state.mover])
    if (face == "coins" or any(hit[2] for hit in hits)) and state.cash[player] + _gain(state, way) < due:
        return True
    if sorted(hits) != sorted(game.hits(state, character, face, end.index)):
        return True
    by_star = game.still_stars[character] if on_star else 0
    for token, dropped, taken in hits:
        if dropped and (state.at[token] in way or (on_star and character == "yoshi")):
            return True
        # Someone who is short loses less, or sells a property, depending on what has come first.
        victim = state.seats[token]
        if (victim == owner or by_star) and state.cash[victim] < dropped + taken + by_star * state.seats.count(victim):
            return True
    return False


def swap_could_matter(state: "GamerState", characters: list[str], steps: int, face: str) -> bool:
    """With a swap in hand, the order also settles who is there for a Star and who for a boost."""
    end = state.way(steps)[-1]
    return state.board.spaces[end].kind == "star" or any(state.boosted_face(one) == face for one in characters)


def usual_first(state: "GamerState", steps: int) -> str:
    """When nobody is asked. Before a property for sale the Power-up can only help, should it come to an auction."""
    end = state.way(steps)[-1]
    return "power" if state.board.spaces[end].group and state.owner[end] == BANK else "move"


def _gain(state: "GamerState", way: list[int]) -> int:
    return sum(state.dropped[space] for space in way) + (state.board.salary if 0 in way else 0)

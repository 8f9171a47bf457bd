"""What the Power-ups of every box are made of. Each box's `hits` says whom a face can hit, and how hard."""

from banker.games.gamer_base.rules import advice, coins, moves
from banker.games.gamer_base.rules.events import SkipsGiven
from banker.games.gamer_base.rules.picks import TOKEN, PickRule
from banker.games.gamer_base.rules.tasks import Picking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.games.gamer_base.rules.state import GamerState


def nearest(state: "GamerState", start: int, tokens: "Sequence[int]", behind: bool = False) -> list[int]:
    size = len(state.board.spaces)
    gaps = [((start - state.at[token] if behind else state.at[token] - start) % size) or size for token in tokens]
    least = min(gaps) if gaps else 0
    return [token for token, gap in zip(tokens, gaps) if gap == least]


def skip_next(state: "GamerState", players: "Sequence[int]", why: str) -> None:
    state.skips += [player for player in players if player not in state.skips]
    state.tell(SkipsGiven(players, why))


def move_if_chosen(state: "GamerState", task: Picking, chosen: "Sequence[int]") -> None:
    if chosen:
        moves.move(state, chosen[0])


def strike(state: "GamerState", face: str, tokens: "Sequence[int]") -> None:
    """Hit these, of the tokens that the face can hit."""
    owed = []
    for token, dropped, taken in state.hits(face):
        if token in tokens and dropped:
            owed.append(coins.drop(state, token, dropped, face))
        if token in tokens and taken:
            owed.append(coins.take(state.seats[token], state.actor(), taken, face))
    state.then(*owed)


def strike_all(state: "GamerState", face: str) -> None:
    """An opponent with two characters is hit once, where they choose."""
    if len(state.seats) > len(state.names):
        state.then(Picking(state.others(state.actor())[0], face))
    else:
        strike(state, face, state.rivals(state.actor()))


def targets(state: "GamerState", task: Picking) -> list[int]:
    return [hit[0] for hit in state.hits(task.pick)]


def strike_chosen(state: "GamerState", task: Picking, chosen: "Sequence[int]") -> None:
    strike(state, task.pick, chosen)


HIT = PickRule(TOKEN, "hit", targets, strike_chosen, advice.of_hit)

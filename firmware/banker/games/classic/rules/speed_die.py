"""The Speed Die: a number, the bus, the banker, or three alike. Only a game that throws it loads this."""

from banker.games.classic.rules import rents
from banker.games.classic.rules.commands import PickSpace
from banker.games.classic.rules.events import BankerLed, ThrewSpeedDie
from banker.games.classic.rules.tasks import FollowBanker, ToPick
from banker.rules import dice
from banker.rules.notes import BANK, NOWHERE, Refused, Task
from banker.rules.state import FREE
from banker.rules.tasks import Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.classic.rules.state import ClassicState

FACES = ("1", "2", "3", "bus", "banker", "banker")


def pips(face: str) -> int:
    """A picture counts as 0."""
    return int(face) if face.isdigit() else 0


def throw(state: "ClassicState", player: int, face: str) -> list[Task]:
    """Adds it to the white dice, and returns the moves that follow. `face` is given only with real dice."""
    if not (face or dice.are_real(state)):
        face = FACES[dice.die(state) - 1]
    elif face not in FACES or not dice.are_real(state):
        raise Refused("dice")
    state.tell(ThrewSpeedDie(player, face))
    state.dice = state.dice + [pips(face)]
    if face == "bus" or state.has_three_alike():
        return [ToPick(player)]
    move = Move(player, sum(state.dice))
    return [move, FollowBanker(player)] if face == "banker" else [move]


def _ahead(state: "ClassicState", player: int) -> list[int]:
    """Every other space, the nearest first."""
    here = state.at[player]
    return list(range(here + 1, len(state.board.spaces))) + list(range(here))


def destinations(state: "ClassicState", player: int) -> list[int]:
    """Where the bus or three alike may take the player, the nearest first."""
    ahead = _ahead(state, player)
    if state.has_three_alike():
        return ahead
    return [ahead[steps - 1] for steps in sorted({state.dice[0], state.dice[1], sum(state.dice)})]


def pick(state: "ClassicState", command: PickSpace) -> None:
    player = state.answer(ToPick).player
    if command.space not in destinations(state, player):
        raise Refused("not-now")
    state.then(Move(player, state.steps_to(player, command.space)))


def follow_banker(state: "ClassicState", task: FollowBanker) -> None:
    player, owner = task.player, state.owner
    if state.jailed[player] != FREE:
        return
    deeds = [space for space in _ahead(state, player) if state.board.spaces[space].group]
    goals = [deed for deed in deeds if owner[deed] == BANK] or [
        deed for deed in deeds if owner[deed] != player and not rents.why_free(state, deed)
    ]
    state.tell(BankerLed(player, goals[0] if goals else NOWHERE))
    if goals:
        state.then(Move(player, state.steps_to(player, goals[0])))

"""The Power-up die, and each character's boost to one of its faces."""

from banker.games.gamer_base.rules import advice, coins, numbers, powers, turn
from banker.games.gamer_base.rules.events import PowerUsed
from banker.games.gamer_base.rules.picks import NUMBER, TOKEN, PickRule
from banker.games.gamer_base.rules.tasks import ExtraDie, Pause, Picking, Power, WhichOrder
from banker.games.kart.rules.notes import PowerDie, PowerRolled, RollPower
from banker.rules import dice
from banker.rules.notes import Refused, Task
from banker.rules.state import FREE
from banker.rules.tasks import Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.games.gamer_base.rules.game import Hit
    from banker.games.kart.rules.state import KartState
    from banker.rules.game import Game

FACES = ("coins", "coins", "green-shell", "spiny-shell", "lightning", "banana")
_USUAL = 3  # coins that are collected, or dropped to a shell


def booster_of(state: "KartState", character: str, face: str) -> str:
    """The character, if they boost this face."""
    return character if state.boosted_face(character) == face else ""


def hits(state: "KartState", character: str, face: str, start: int) -> "list[Hit]":
    rivals, booster = state.rivals(state.actor()), booster_of(state, character, face)
    if face == "lightning":
        return [(token, 1, int(booster == "toad")) for token in rivals]
    if face == "spiny-shell":
        least = max(state.cash[state.seats[token]] for token in rivals) if booster == "bowser" else 0
        return [(token, _USUAL if state.cash[state.seats[token]] >= least else 1, 0) for token in rivals]
    if face != "green-shell":
        return [(token, 0, 1) for token in rivals if booster == "rosalina"]
    ahead = powers.nearest(state, start, rivals)
    if booster == "shy-guy":
        either = ahead + powers.nearest(state, start, rivals, True)
        return [(token, numbers.value(state, "drop"), 0) for token in rivals if token in either]
    return [(token, 0, _USUAL) if booster == "yoshi" else (token, _USUAL, 0) for token in ahead]


def _await_order(state: "KartState", task: WhichOrder) -> Task | None:
    """A banana waits for the move. Mario's boost is part of the move, so it is asked about before either die."""
    if task.face == "banana":
        turn.resolve(state, task, "move")
    elif booster_of(state, state.characters[state.mover], task.face) == "mario" and "boost" not in state.spent:
        state.spent.append("boost")
        state.then(Picking(task.player, "further", [task.steps]), task)
    else:
        return turn.await_order(state, task)
    return None


def _use(state: "KartState", task: Power) -> None:
    player, face = task.player, task.face
    booster = booster_of(state, state.characters[state.mover], face)
    state.tell(PowerUsed(state.mover, face, booster not in ("", "mario")))
    if booster == "rosalina":
        coins.take_from_each(state, player, 1, face)
    elif face == "coins":
        coins.collect(state, player, _USUAL, face)
    elif face == "lightning":
        if booster == "metal-mario" and state.jailed[state.mover] == FREE:
            state.then(ExtraDie(player, "move"))
        powers.strike_all(state, face)
    else:
        state.then(Picking(player, "clear" if booster == "donkey-kong" and state.bananas else face))


def _go_further(state: "KartState", task: Picking, chosen: "Sequence[int]") -> None:
    if chosen:
        steps = task.so_far[0] + chosen[0]
        state.cancel(WhichOrder)
        state.tell(PowerUsed(state.mover, "coins", True))
        state.then(Pause(task.player, "", steps), Move(task.player, steps))


def _merit_of_further(state: "KartState", task: Picking, more: int) -> int:
    steps = task.so_far[0]
    return advice.of_move(state, state.mover, steps + more) - advice.of_move(state, state.mover, steps) - _USUAL


def _richest(state: "KartState", task: Picking) -> list[int]:
    return [token for token, dropped, _ in state.hits(task.pick) if dropped == _USUAL]


def _hit_richest(state: "KartState", task: Picking, chosen: "Sequence[int]") -> None:
    richest = chosen[0]
    hit = [
        token for token in state.rivals(task.player) if token == richest or state.seats[token] != state.seats[richest]
    ]
    state.then(*[coins.drop(state, token, _USUAL if token == richest else 1, task.pick) for token in hit])


def _next_either_way(state: "KartState", task: Picking) -> list[int]:
    """First ahead, then behind. Where both who tie are hit anyway, either will do."""
    start, rivals = state.at[state.mover], state.rivals(task.player)
    ahead, behind = powers.nearest(state, start, rivals), powers.nearest(state, start, rivals, True)
    if task.so_far:
        return [token for token in behind if token not in task.so_far]
    return ahead[:1] if ahead == behind and len(ahead) == 2 else ahead


def _hit_either_way(state: "KartState", task: Picking, chosen: "Sequence[int]") -> None:
    behind = Picking(task.player, task.pick, chosen)
    if not task.so_far and _next_either_way(state, behind):
        state.then(behind)
    else:
        numbers.note_use(state, "drop")
        powers.strike(state, task.pick, list(task.so_far) + list(chosen))


def _await_power_die(state: "KartState", task: PowerDie) -> Task | None:
    """The unit's own die needs no press."""
    if task.player in state.skips:
        state.skips.remove(task.player)
        state.tell(PowerRolled(task.player, ""))
    elif dice.are_real(state):
        return task
    else:
        _rolled(state, task, FACES[dice.random_below(state, len(FACES))])
    return None


def _roll_power(state: "KartState", command: RollPower) -> None:
    task = state.answer(PowerDie)
    if command.face not in FACES:
        raise Refused("dice")
    _rolled(state, task, command.face)


def _rolled(state: "KartState", task: PowerDie, face: str) -> None:
    state.tell(PowerRolled(task.player, face))
    state.then(Power(task.player, face))


FURTHER = PickRule(NUMBER, "further", lambda state, task: [1, 2, 3], _go_further, _merit_of_further, optional=True)
# By the character who boosts a shell, if it is then aimed in another way.
SHELLS = {
    "peach": PickRule(TOKEN, "hit", powers.targets, powers.strike_chosen, advice.of_hit, least=2, most=2),
    "bowser": PickRule(TOKEN, "hit", _richest, _hit_richest, advice.of_hit),
    "shy-guy": PickRule(TOKEN, "hit", _next_either_way, _hit_either_way, advice.of_hit),
}


def add_rules(game: "Game[KartState]") -> None:
    game.on_task(WhichOrder, _await_order)
    game.on_task(Power, _use)
    game.on_task(PowerDie, _await_power_die)
    game.on_command(RollPower, _roll_power)

"""A turn's outline: prisoners, the two dice, which character, which die first, a swap in Party Mode, and a boss."""

from banker.games.gamer_base.rules import order
from banker.games.gamer_base.rules.commands import ChooseOrder, GoOn, RollBoth, Swap, UseToken
from banker.games.gamer_base.rules.events import (
    BossAppeared,
    OrderChosen,
    RolledBoth,
    Swapped,
    TokenUsed,
    TurnedOver,
    WentOn,
)
from banker.games.gamer_base.rules.tasks import (
    AfterFight,
    BossCheck,
    Pause,
    Power,
    Prisoner,
    Star,
    WhichOrder,
    WhichToken,
)
from banker.rules import debts, dice, turns
from banker.rules.notes import Refused, Task
from banker.rules.state import FREE
from banker.rules.tasks import Move, ToRoll

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.gamer_base.rules.state import GamerState
    from banker.rules.game import Game


def begin(state: "GamerState") -> None:
    player = state.turn
    state.stars, state.spent, state.stuck = [], [], []
    state.mover = state.seats.index(player)
    state.then(ToRoll(player), BossCheck(player))


def movable(state: "GamerState") -> list[int]:
    return [token for token in _face_up(state) if state.jailed[token] == FREE and token not in state.stuck]


def swaps(state: "GamerState") -> list[str]:
    """The characters that the player whose turn it is could change to."""
    if state.options["party"] == "no" or "swap" in state.spent:
        return []
    return [character for character in state.teams[state.turn] if character not in state.characters]


def forced_first(state: "GamerState") -> str:
    """ "move" or "power" if the option settles it, else ""."""
    return "" if state.options["order"] == "ask" else str(state.options["order"]).split("-")[0]


def _face_up(state: "GamerState") -> list[int]:
    return [token for token in state.tokens(state.turn) if token not in state.face_down]


def _turn_down(state: "GamerState", token: int) -> None:
    """The last of a team to go stays face up, and its partner turns up too."""
    if len(_face_up(state)) > 1:
        state.face_down.append(token)
        state.tell(TurnedOver(token, "down"))
        return
    for other in state.tokens(state.turn):
        if other in state.face_down:
            state.face_down.remove(other)
            state.tell(TurnedOver(other, "up"))


def _await_roll(state: "GamerState", roll: ToRoll) -> Task | None:
    for token in state.tokens(roll.player):
        if state.jailed[token] != FREE and token not in state.stuck:
            state.then(Prisoner(roll.player, token), roll)
            return None
    if movable(state):
        return roll
    _turn_down(state, _face_up(state)[0])
    return None


def _roll(state: "GamerState", command: RollBoth) -> None:
    player = state.answer(ToRoll).player
    skipped = player in state.skips
    is_face_entered = dice.are_real(state) and not skipped
    if command.face not in (state.game.faces if is_face_entered else (None,)):
        raise Refused("dice")
    number, face = dice.throw_one(state, command.number), command.face or ""
    if not face and not skipped:
        face = state.game.faces[dice.random_below(state, len(state.game.faces))]
    if face and command.first and command.first != (forced_first(state) or command.first):
        raise Refused("order")
    if skipped:
        state.skips.remove(player)
    state.dice = [number]
    state.tell(RolledBoth(player, state.dice, face))
    debts.lapse_claims(state)
    state.then(WhichToken(player, number, face), WhichOrder(player, number, face, command.first or None))


def _await_token(state: "GamerState", task: WhichToken) -> Task | None:
    tokens = movable(state)
    if len(tokens) > 1:
        return task
    _take_turn(state, tokens[0])
    return None


def _use_token(state: "GamerState", command: UseToken) -> None:
    state.answer(WhichToken)
    if command.token not in movable(state):
        raise Refused("no-such-pick")
    state.tell(TokenUsed(command.token))
    _take_turn(state, command.token)


def _take_turn(state: "GamerState", token: int) -> None:
    state.mover = token
    _turn_down(state, token)


def await_order(state: "GamerState", task: WhichOrder) -> Task | None:
    first = forced_first(state)
    if task.face and not first:
        team = [state.characters[state.mover]] + swaps(state)
        if state.game.could_matter(state, team[0], state.way(task.steps), task.face):
            return task
        if len(team) > 1 and order.swap_could_matter(state, team, task.steps, task.face):
            return task
        first = task.entered_first or order.usual_first(state, task.steps)
    resolve(state, task, first)
    return None


def _choose_order(state: "GamerState", command: ChooseOrder) -> None:
    task = state.answer(WhichOrder)
    if command.first not in ("move", "power"):
        raise Refused("not-now")
    state.tell(OrderChosen(task.player, command.first))
    resolve(state, task, command.first)


def resolve(state: "GamerState", task: WhichOrder, first: str) -> None:
    player, steps, face = task.player, task.steps, task.face
    if not face:
        state.then(Move(player, steps))
    elif first == "power":
        state.then(Power(player, face), Pause(player, "", steps), Move(player, steps))
    else:
        state.then(Move(player, steps), Pause(player, face, steps), Power(player, face))


def _pause(state: "GamerState", task: Pause) -> Task | None:
    if task.player == state.turn and swaps(state):
        return task
    _resume(state, task)
    return None


def _go_on(state: "GamerState", command: GoOn) -> None:
    task = state.answer(Pause)
    state.tell(WentOn(task.player))
    _resume(state, task)


def _resume(state: "GamerState", pause: Pause) -> None:
    if pause.before == "star":
        state.then(Star(pause.player, state.characters[state.mover]))


def _swap(state: "GamerState", command: Swap) -> None:
    """At any prompt of the turn. An ability that has begun is played out."""
    if command.character not in swaps(state):
        raise Refused("no-swap")
    token = state.seats.index(state.turn)
    state.tell(Swapped(token, command.character, state.characters[token]))
    state.characters[token] = command.character
    state.spent.append("swap")
    # A player with no name of their own goes by the character on the board, so that no name means two people.
    state.names = [
        state.piece(player) if name in state.board.tokens else name for player, name in enumerate(state.names)
    ]


def bring_boss(state: "GamerState", task: BossCheck) -> None:
    if "go" in state.spent and state.bosses:
        state.tell(BossAppeared(state.bosses[0]))
        state.then(AfterFight())
        state.game.challenge(state, state.bosses[0])


def _after_fight(state: "GamerState", task: AfterFight) -> None:
    if not state.bosses:
        turns.end_game(state, "last-boss")


def add_rules(game: "Game[GamerState]") -> None:
    game.on_task(ToRoll, _await_roll)
    game.on_task(WhichToken, _await_token)
    game.on_task(WhichOrder, await_order)
    game.on_task(Pause, _pause)
    game.on_task(BossCheck, bring_boss)
    game.on_task(AfterFight, _after_fight)
    game.on_command(RollBoth, _roll)
    game.on_command(UseToken, _use_token)
    game.on_command(ChooseOrder, _choose_order)
    game.on_command(GoOn, _go_on)
    game.on_command(Swap, _swap)

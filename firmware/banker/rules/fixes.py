"""Making the game match the table. A `fix` command's `why` names the fix, and its first event repeats the command."""

from banker.rules import debts, ledger, turns
from banker.rules.fixer import charge_again, drop, fixer_of
from banker.rules.game import MAX_NAME, MAX_PLAYERS
from banker.rules.notes import BANK, FLOOR, Command, Event, Refused, Task
from banker.rules.state import FREE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.rules.game import Commands
    from banker.rules.state import State

ON_DEMAND = True
# Tasks that concern more than the turn in hand, and so cannot be thrown away with it.
_BUSINESS = debts.KINDS + ("auction", "mortgaged", "collect", "fine", "fought")


def fix(state: "State", command: Command) -> None:
    handler = _FIXES.get(command.why) or fixer_of(state).fixes.get(command.why)
    if not handler:
        raise Refused("not-now")
    state.tell(Event(*command.data()))
    handler(state, command)


def free_tokens(state: "State") -> list[str]:
    """Raises Refused if nobody can join."""
    tokens = fixer_of(state).free_tokens(state)
    if len(state.names) >= MAX_PLAYERS or not tokens:
        raise Refused("table-full")
    return tokens


def _money(state: "State", command: Command) -> None:
    """From `who` to `other`. `space` is where the coins lie, if either is the floor."""
    payer, payee, amount, space = command.who, command.other, command.amount, command.space
    fixer = fixer_of(state)
    for party in (payer, payee):
        if party not in fixer.purses(state):
            state.check_playing(party)
    if FLOOR in (payer, payee):
        _check_space(state, space)
    if payer == payee or amount <= 0:
        raise Refused("as-it-is")
    if payer != BANK and fixer.held(state, payer, space) < amount:
        raise Refused("too-little", amount=fixer.held(state, payer, space))
    if payee != BANK and fixer.held(state, payee, space) + amount > fixer.most_money:
        raise Refused("too-much", amount=fixer.most_money)
    ledger.pay(state, payer, payee, amount, "fix", space)


def _cash(state: "State", command: Command) -> None:
    """The bank makes `who`'s cash up to `amount`, or takes what is over."""
    state.check_playing(command.who)
    more = command.amount - state.cash[command.who]
    payer, payee = (BANK, command.who) if more > 0 else (command.who, BANK)
    _money(state, Command("fix", payer, amount=abs(more), other=payee))


def _check_space(state: "State", space: int) -> None:
    if not 0 <= space < len(state.board.spaces):
        raise Refused("not-now")


def _token(state: "State", command: Command) -> int:
    if not 0 <= command.who < len(state.at):
        raise Refused("not-playing")
    state.check_playing(state.token_owner(command.who))
    return command.who


def _move(state: "State", command: Command) -> None:
    """Token `who` to `space`, with nothing for GO. With an `amount`, the space acts as on landing."""
    token, space, fixer = _token(state, command), command.space, fixer_of(state)
    _check_space(state, space)
    if state.board.spaces[space].kind == "go_to_jail":
        raise Refused("no-stop")
    waiting = state.tasks + state.claims
    was = (state.at[token], state.jailed[token])
    fixer.leave(state, token)
    if state.jailed[token] != FREE:
        _let_out(state, token)
    if was == (space, FREE) and not command.amount and waiting == state.tasks + state.claims:
        raise Refused("as-it-is")
    fixer.put(state, token, space)
    state.at[token] = space
    state.tell(Event("move", token, space, why="fix"))
    if command.amount:
        if any(task.kind in _BUSINESS + ("buy",) for task in state.tasks) or not fixer.may_land(state, token, space):
            raise Refused("unsettled")
        fixer.land(state, token, space)


def _jail(state: "State", command: Command) -> None:
    token, fixer = _token(state, command), fixer_of(state)
    if state.jailed[token] != FREE:
        raise Refused("as-it-is")
    fixer.leave(state, token)
    fixer.put(state, token, state.board.jail)
    state.at[token], state.jailed[token] = state.board.jail, 0
    state.tell(Event("jail", token, why="fix"))
    fixer.imprison(state, token)


def _free(state: "State", command: Command) -> None:
    if state.jailed[_token(state, command)] == FREE:
        raise Refused("as-it-is")
    state.tell(Event("move", command.who, state.board.jail, why="fix"))
    _let_out(state, command.who)


def _let_out(state: "State", token: int) -> None:
    state.jailed[token] = FREE
    state.tell(Event("free", token, why="fix"))
    fixer_of(state).release(state, token)


def _owner(state: "State", command: Command) -> None:
    """The deed on `space` goes to `who`, for nothing."""
    deed, receiver = command.space, command.who
    if receiver != BANK:
        state.check_playing(receiver)
    if deed not in state.board.deeds or state.owner[deed] == receiver:
        raise Refused("as-it-is")
    fixer_of(state).give(state, deed, receiver)
    ledger.hand_over(state, deed, receiver)
    drop(state, lambda task: task.kind == "auction" and task.space == deed)
    state.claims = [
        Task(claim.kind, claim.who, deed, claim.amount, receiver, claim.why, claim.items)
        if claim.space == deed
        else claim
        for claim in state.claims
        if claim.space != deed or receiver not in (BANK, claim.who)
    ]
    charge_again(state, deed)
    state.game.after_sale(state)


def _turn(state: "State", command: Command) -> None:
    """`who` starts a turn. What was left of the one in hand is lost."""
    state.check_playing(command.who)
    before = [task.data() for task in state.tasks]
    claims, state.claims = state.claims, []
    for token in range(len(state.at)):
        if state.token_owner(token) == state.turn and state.turn not in state.out:
            fixer_of(state).leave(state, token)
    if any(task.kind in _BUSINESS for task in state.tasks):
        raise Refused("unsettled")
    state.tasks, state.claims, state.turn = [], claims, command.who
    debts.age_claims(state)
    state.tell(Event("turn", command.who))
    turns.begin(state)
    if before == [task.data() for task in state.tasks]:
        raise Refused("as-it-is")


def _join(state: "State", command: Command) -> None:
    """The items are a name, a token, then what else the game asks. The seat is the last, so no player is renumbered."""
    name, token = command.items[:2]
    reserved = state.names + ["Bank", "Pot"] + [other for other in state.board.tokens if other != token]
    if token not in free_tokens(state) or name in reserved or not 0 < len(name) <= MAX_NAME:
        raise Refused("taken")
    player = len(state.names)
    state.names.append(name)
    state.cash.append(0)
    state.at.append(0)
    state.jailed.append(FREE)
    if name != token:
        state.pieces = state.pieces.copy()
        state.pieces[name] = token
    ledger.pay(state, BANK, player, fixer_of(state).seat(state, command), "start")


_FIXES: "Commands" = {
    "money": _money,
    "cash": _cash,
    "move": _move,
    "jail": _jail,
    "free": _free,
    "owner": _owner,
    "turn": _turn,
    "join": _join,
}

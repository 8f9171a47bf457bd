"""Rolling, moving, and acting on the space."""

from banker.games.classic.rules import jail, rents
from banker.games.classic.rules.commands import ChooseTax, Roll
from banker.games.classic.rules.events import TaxChosen
from banker.games.classic.rules.tasks import Draw, InJail, Tax, ThrowForRent
from banker.rules import debts, dice, ledger
from banker.rules.events import Moved, Rolled
from banker.rules.notes import BANK, POT, Refused, Task
from banker.rules.state import FREE
from banker.rules.tasks import Bill, Debt, Move, Offer, ToRoll

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.classic.rules.state import ClassicState
    from banker.rules.game import Game

_DOUBLES_TO_JAIL = 3


def percent_tax(state: "ClassicState", player: int) -> int:
    """Unlike the worth that decides a game, this counts a mortgaged deed at its full price."""
    taxed = state.cash[player]
    for deed in state.deeds(player):
        space = state.board.spaces[deed]
        taxed += space.price + state.houses[deed] * space.house_cost
    return (taxed + 9) // 10


def fill_pot(state: "ClassicState") -> None:
    ledger.pay(state, BANK, POT, max(0, state.options["parking_money"] - state.pot), "refill")


def _await_roll(state: "ClassicState", task: ToRoll) -> Task:
    return ToRoll(task.player) if state.jailed[task.player] == FREE else InJail(task.player)


def _roll(state: "ClassicState", command: Roll) -> None:
    throws_three = state.throws_three(state.tasks[-1])
    if command.third and not throws_three and isinstance(state.tasks[-1], (ToRoll, ThrowForRent)):
        raise Refused("dice")
    if isinstance(state.tasks[-1], ThrowForRent):
        rents.throw(state, command)
        return
    task = state.answer(ToRoll)
    player = task.player
    state.dice = dice.throw(state, command.faces, 2)
    state.tell(Rolled(player, state.dice))
    debts.lapse_claims(state)
    doubles = state.dice[0] == state.dice[1]
    move = Move(player, sum(state.dice))
    moves: list[Task] = [move]
    if throws_three:
        from banker.games.classic.rules import speed_die

        moves = speed_die.throw(state, player, command.third)
    if isinstance(task, InJail):
        jail.try_doubles(state, doubles, move)
    elif not doubles or state.has_three_alike():
        state.then(*moves)
    elif state.doubles + 1 == _DOUBLES_TO_JAIL:
        jail.send(state, player, "doubles")
        return  # The way to jail earns nothing.
    else:
        state.doubles += 1
        state.then(*(moves + [task]))
    if move.steps == 2:
        ledger.pay(state, BANK, player, state.options["double_ones"], "double-ones")


def _move(state: "ClassicState", move: Move) -> None:
    """Going backward, only landing on GO pays."""
    player = move.player
    laps, end = divmod(state.at[player] + move.steps, len(state.board.spaces))
    state.at[player] = end
    state.tell(Moved(player, end))
    if laps > 0 or end == 0:
        double = end == 0 and state.options["go_landing"] == "double"
        ledger.pay(state, BANK, player, state.board.salary * (2 if double else 1), "salary")
        if player not in state.lapped:
            state.lapped.append(player)
    land(state, player, end, move.why == "nearest")


def land(state: "ClassicState", player: int, index: int, sent_to_nearest: bool) -> None:
    space = state.board.spaces[index]
    if space.group:
        if state.owner[index] == BANK:
            state.then(Offer(player, index))
        else:
            rents.charge(state, player, index, sent_to_nearest)
    elif space.kind == "tax":
        state.then(Tax(player, index, space.price))
    elif space.kind in ("chance", "chest"):
        state.then(Draw(player, index))
    elif space.kind == "go_to_jail":
        jail.send(state, player, "space")
    elif space.kind == "parking":
        ledger.pay(state, POT, player, state.pot, "parking")
        fill_pot(state)


def _offer_tax(state: "ClassicState", tax: Tax) -> Task | None:
    if state.options["income_tax"] == "choice" and tax.space == state.board.parts["income_tax"]:
        return tax
    state.then(Bill(tax.player, BANK, tax.amount, "tax", tax.space))
    return None


def _choose_tax(state: "ClassicState", command: ChooseTax) -> None:
    tax = state.answer(Tax)
    if command.way not in ("flat", "percent"):
        raise Refused("not-now")
    amount = tax.amount if command.way == "flat" else percent_tax(state, tax.player)
    state.tell(TaxChosen(tax.player, tax.space, amount, command.way))
    state.then(Debt(tax.player, BANK, amount, "tax", tax.space))


def add_rules(game: "Game[ClassicState]") -> None:
    game.on_task(ToRoll, _await_roll)
    game.on_task(InJail, _await_roll)
    game.on_task(Move, _move)
    game.on_task(Tax, _offer_tax)
    game.on_command(Roll, _roll)
    game.on_command(ChooseTax, _choose_tax)

"""Boss fights and their bonuses. A `fight` task's items are the players still in, the one to decide first."""

from banker.rules import auctions, debts, dice, ledger, turns
from banker.rules.gamer import coins, jail, picks
from banker.rules.gamer.picks import PICKS, Pick
from banker.rules.notes import BANK, POT, Event, Refused, Task
from banker.rules.state import FREE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from banker.rules.board import Board
    from banker.rules.game import Commands, Steps
    from banker.rules.gamer.state import GamerState
    from banker.rules.notes import Command

KEEPS_STAKES = "bowser"
_LEFT_OUT = {2: ("iggy", "ludwig"), 3: ("larry", "morton")}  # by the number of players


class Boss:
    def __init__(self, row: "list[Any]") -> None:
        self.id: str = row[0]
        self.name: str = row[1]
        self.cost: int = row[2]
        self.mark: int = row[3]
        self.points: int = row[4]


def every(board: "Board") -> list[Boss]:
    return [Boss(row) for row in board.parts["bosses"]]


def named(board: "Board", boss: str) -> Boss:
    return Boss(next(row for row in board.parts["bosses"] if row[0] == boss))


def usual(board: "Board", players: int) -> list[str]:
    return [boss.id for boss in every(board) if boss.id not in _LEFT_OUT.get(players, ())]


def _appear(state: "GamerState", task: Task) -> None:
    if "go" in state.spent and state.bosses:
        state.tell(Event("boss", why=state.bosses[0]))
        state.then(_fighting(state.bosses[0], state.players(state.turn)), Task("fought"))


def _fighting(boss: str, players: "Sequence[int]") -> Task:
    return Task("fight", players[0] if players else BANK, why=boss, items=players)


def _await_fighter(state: "GamerState", fight: Task) -> Task | None:
    player = fight.who
    if not fight.items:
        state.bosses.remove(fight.why)
        state.tell(Event("escaped", why=fight.why))
        return None
    barred = all(state.jailed[token] != FREE for token in state.tokens(player))
    if not barred and state.cash[player] >= named(state.board, fight.why).cost:
        return fight
    state.tell(Event("cannot-fight", player, why="jail" if barred else "short"))
    state.then(_fighting(fight.why, fight.items[1:]))
    return None


def _pass(state: "GamerState", command: "Command") -> None:
    if state.tasks[-1].kind != "fight":
        auctions.COMMANDS["pass"](state, command)
        return
    fight = state.answer("fight")
    state.tell(Event("pass", fight.who))
    state.then(_fighting(fight.why, fight.items[1:]))


def _fight(state: "GamerState", command: "Command") -> None:
    fight = state.answer("fight")
    player, boss = fight.who, named(state.board, fight.why)
    number = dice.throw(state, command.items, 1)[0]
    won = number >= boss.mark
    state.tell(Event("fight", player, amount=int(won), why=boss.id, items=(number,)))
    debts.check_may_spend(state, player)
    ledger.pay(state, player, POT if boss.id == KEEPS_STAKES else BANK, boss.cost, "fight")
    if won:
        state.bosses.remove(boss.id)
        state.won[player] = state.won[player] + [boss.id]
        _bonus(state, player, boss.id)
    else:
        state.then(_fighting(boss.id, list(fight.items[1:]) + [player]))


def _fought(state: "GamerState", task: Task) -> None:
    if not state.bosses:
        turns.end_game(state, "last-boss")


def _bonus(state: "GamerState", player: int, boss: str) -> None:
    if boss == "larry":
        deed = state.cheapest(BANK)
        if deed is not None:
            ledger.hand_over(state, deed, player)
    elif boss == "morton":
        coins.take_from_each(state, player, 2, "bonus")
    elif boss == KEEPS_STAKES:
        ledger.pay(state, POT, player, state.pot, "stakes")
    else:
        picks.ask(state, player, boss)


def _for_sale(state: "GamerState", task: Task) -> list[int]:
    board = state.board
    others = [deed for deed in board.deeds if state.owner[deed] not in (BANK, task.who)]
    return [deed for deed in others if board.spaces[deed].price <= state.cash[task.who]]


def _buy_out(state: "GamerState", task: Task, chosen: "Sequence[int]") -> None:
    for deed in chosen:
        ledger.pay(state, task.who, state.owner[deed], state.board.spaces[deed].price, "buy", deed)
        ledger.hand_over(state, deed, task.who)


def _swappable(state: "GamerState", task: Task) -> list[int]:
    owned = [deed for deed in state.board.deeds if state.owner[deed] != BANK]
    return owned if len({state.owner[deed] for deed in owned}) > 1 else []


def _swap_deeds(state: "GamerState", task: Task, chosen: "Sequence[int]") -> None:
    owners = [state.owner[deed] for deed in chosen]
    if owners and owners[0] == owners[1]:
        raise Refused("same-owner")
    for deed, owner in zip(chosen, reversed(owners)):
        ledger.hand_over(state, deed, owner)


def _park(state: "GamerState", task: Task, chosen: "Sequence[int]") -> None:
    token = chosen[0]
    jail.free(state, token)
    state.at[token] = state.board.next_of("parking", 0)
    state.tell(Event("move", token, state.at[token], why="sent"))


def _auction(state: "GamerState", task: Task, chosen: "Sequence[int]") -> None:
    state.then(Task("auction", task.who, chosen[0]))


def _at_large(state: "GamerState", task: Task) -> list[int]:
    return [token for token in state.rivals(task.who) if state.jailed[token] == FREE]


def _imprison(state: "GamerState", task: Task, chosen: "Sequence[int]") -> None:
    for token in chosen:
        jail.send(state, token)


PICKS["wendy"] = Pick(picks.DEED, _for_sale, _buy_out, True)
PICKS["iggy"] = Pick(picks.DEED, _swappable, _swap_deeds, True, 2, 2)
PICKS["roy"] = Pick(picks.TOKEN, lambda state, task: list(range(len(state.seats))), _park)
PICKS["lemmy"] = Pick(picks.DEED, lambda state, task: state.board.deeds, _auction)
PICKS["ludwig"] = Pick(picks.TOKEN, _at_large, _imprison, True, 1, 2)
STEPS: "Steps" = {"boss": _appear, "fight": _await_fighter, "fought": _fought}
COMMANDS: "Commands" = {"fight": _fight, "pass": _pass}

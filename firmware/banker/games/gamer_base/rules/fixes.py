"""A Gamer box's fixes: boss cards, dropped coins, a late player's team, and what a moved token leaves undone."""

from banker.games.gamer_base.rules import bosses, moves, turn
from banker.games.gamer_base.rules.bosses import GONE, holder
from banker.games.gamer_base.rules.commands import JoinWithTeam, SetBossCard
from banker.games.gamer_base.rules.seating import START_COINS
from banker.games.gamer_base.rules.tasks import (
    AfterFight,
    ExtraDie,
    Pause,
    Picking,
    Power,
    Star,
    WhichOrder,
    WhichToken,
)
from banker.rules import fixes, ledger
from banker.rules.fixer import Fixer, call_off
from banker.rules.notes import BANK, FLOOR, Refused, Task
from banker.rules.tasks import Auction, Debt, Move, Offer, ToRoll

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from banker.games.gamer_base.rules.state import GamerState

    _Fixer = Fixer[Any]
else:
    _Fixer = Fixer

_OF_A_TURN = (Move, Pause, Power, WhichOrder, ExtraDie, Star, Picking)


def set_boss_card(state: "GamerState", fix: SetBossCard) -> None:
    boss, receiver = fix.boss, fix.holder
    if receiver not in (BANK, GONE):
        state.check_playing(receiver)
    every = [each.id for each in bosses.every(state.board)]
    if boss not in every or holder(state, boss) == receiver:
        raise Refused("as-it-is")
    if state.bosses == [boss]:
        raise Refused("one-boss")
    state.won = [[each for each in won if each != boss] for won in state.won]
    state.bosses = [each for each in every if (receiver == BANK if each == boss else each in state.bosses)]
    if receiver >= 0:
        state.won[receiver].append(boss)
    call_off(state, lambda task: getattr(task, "boss", "") == boss)  # Each box has its own tasks for the contest.


class GamerFixer(_Fixer):
    lasting_tasks = (AfterFight,)
    most_money = 999
    acting_spaces: tuple[str, ...] = ("block", "thwomp", "star")
    of_a_space: tuple[str, ...] = ()  # the dice and picks that a space or a Star sets going

    def comes_of_space(self, task: Task) -> bool:
        if isinstance(task, Pause):
            return task.before in self.of_a_space
        if isinstance(task, ExtraDie):
            return task.why in self.of_a_space
        return isinstance(task, Picking) and task.pick in self.of_a_space

    def purses(self, state: "GamerState") -> list[int]:
        return [BANK, FLOOR]

    def held(self, state: "GamerState", party: int, space: int) -> int:
        return state.dropped[space] if party == FLOOR else super().held(state, party, space)

    def leave_space(self, state: "GamerState", token: int) -> None:
        here = (state.seats[token], state.at[token])
        if token != state.mover and here == (state.actor(), state.at[state.mover]):
            return  # What is asked there is asked of its partner.
        prize = state.is_waiting(AfterFight)  # An auction now is the winner's bonus.
        call_off(
            state,
            lambda task: (
                (task.player, task.space) == here
                and (
                    isinstance(task, Offer)
                    or (isinstance(task, Debt) and task.why in ("rent", "thwomp"))
                    or (isinstance(task, Auction) and not prize)
                )
            ),
        )
        if token == state.mover:
            call_off(state, self.comes_of_space)

    def before_placing(self, state: "GamerState", token: int, space: int) -> None:
        """Coins that it has yet to drop will fall where it now stands."""
        here = (state.seats[token], state.at[token], FLOOR)
        state.tasks = [
            task.moved_to(space)
            if isinstance(task, Debt) and (task.player, task.space, task.creditor) == here
            else task
            for task in state.tasks
        ]

    def may_land(self, state: "GamerState", token: int, space: int) -> bool:
        target = state.board.spaces[space]
        # The other spaces act on the token in play.
        in_play = token == state.mover and not state.is_waiting(ToRoll, WhichToken, WhichOrder)
        return bool(target.group) or (in_play and target.kind in self.acting_spaces)

    def land(self, state: "GamerState", token: int, space: int, before: Task | None = None) -> None:
        moves.land(state, token, state.seats[token], space)

    def after_jailing(self, state: "GamerState", token: int) -> None:
        if state.is_waiting(WhichToken):
            if not turn.movable(state):
                call_off(state, lambda task: isinstance(task, (WhichToken, WhichOrder)))
        elif token == state.mover and not state.is_waiting(ToRoll, AfterFight):
            call_off(state, lambda task: isinstance(task, _OF_A_TURN + state.game.turn_tasks))

    def after_release(self, state: "GamerState", token: int) -> None:
        state.stuck = [other for other in state.stuck if other != token]

    def free_tokens(self, state: "GamerState") -> list[str]:
        if len(state.seats) > len(state.names):
            raise Refused("pairs")
        return super().free_tokens(state)


def _join(state: "GamerState", join: JoinWithTeam) -> None:
    player, board = fixes.add_player(state, join), state.board
    known = board.parts["characters"]
    team = [known[board.tokens.index(join.piece)]] + list(join.partners)
    sizes = (2, 3) if state.options["party"] == "yes" else (1,)
    if len(team) not in sizes or len({one for one in team if one in known}) < len(team):
        raise Refused("taken")
    state.boosts = state.boosts.copy()
    for character in team:
        if not state.boosted_face(character):
            state.boosts[character] = (join.faces or {}).get(character, "")
            if state.boosts[character] not in state.game.faces:
                raise Refused("not-now")
    state.teams.append(team)
    state.characters.append(team[0])
    state.seats.append(player)
    state.won.append([])
    ledger.pay(state, BANK, player, START_COINS, "start")


def add_fixes(fixer: "Fixer[Any]") -> None:
    fixes.add_fixes(fixer)
    fixer.on_fix(SetBossCard, set_boss_card)
    fixer.on_fix(JoinWithTeam, _join)

"""A boss fight, and the winner's bonus."""

from banker.games.gamer.rules.notes import KEEPS_STAKES, BossFight, Fight, Fought
from banker.games.gamer_base.rules import advice, bonuses, coins
from banker.games.gamer_base.rules import answers as shared_answers
from banker.games.gamer_base.rules.bosses import named
from banker.games.gamer_base.rules.events import BossEscaped
from banker.games.gamer_base.rules.picks import SPACE, TOKEN, PickRule
from banker.games.gamer_base.rules.tasks import Picking
from banker.rules import debts, dice, ledger
from banker.rules.answers import Answer
from banker.rules.commands import Pass
from banker.rules.events import Passed
from banker.rules.notes import BANK, POT, Task

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from banker.games.gamer_base.rules.game import Rules
    from banker.games.gamer_base.rules.state import GamerState


def answers(state: "GamerState", fight: BossFight) -> "Iterator[Answer]":
    if not debts.of(state, fight.player):
        yield shared_answers.roll_one(state, Fight)
    yield Answer(Pass())


def _fighting(boss: str, fighters: "Sequence[int]") -> BossFight:
    return BossFight(fighters[0] if fighters else BANK, boss, fighters)


def _await_fighter(state: "GamerState", fight: BossFight) -> Task | None:
    if not fight.fighters:
        state.bosses.remove(fight.boss)
        state.tell(BossEscaped(fight.boss))
    elif bonuses.admit(state, fight.player, fight.boss):
        return fight
    else:
        state.then(_fighting(fight.boss, fight.fighters[1:]))
    return None


def _pass(state: "GamerState", command: Pass) -> None:
    fight = state.answer(BossFight)
    state.tell(Passed(fight.player))
    state.then(_fighting(fight.boss, fight.fighters[1:]))


def _fight(state: "GamerState", command: Fight) -> None:
    task = state.answer(BossFight)
    player, boss = task.player, named(state.board, task.boss)
    number = dice.throw_one(state, command.number)
    won = number >= boss.mark
    state.tell(Fought(player, boss.id, number, won))
    debts.check_may_spend(state, player)
    ledger.pay(state, player, POT if boss.id == KEEPS_STAKES else BANK, boss.cost, "fight")
    if won:
        state.bosses.remove(boss.id)
        state.won[player] = state.won[player] + [boss.id]
        _bonus(state, player, boss.id)
    else:
        state.then(_fighting(boss.id, list(task.fighters[1:]) + [player]))


def _bonus(state: "GamerState", player: int, boss: str) -> None:
    if boss == "larry":
        bonuses.take_cheapest(state, player, boss)
    elif boss == "morton":
        coins.take_from_each(state, player, 2, "bonus")
    elif boss == KEEPS_STAKES:
        ledger.pay(state, POT, player, state.pot, "stakes")
    else:
        state.then(Picking(player, boss))


PICKS = {
    "wendy": bonuses.BUY_OUT,
    "iggy": bonuses.SWAP,
    "roy": bonuses.PARK,
    "lemmy": PickRule(SPACE, "auction", bonuses.every_deed, bonuses.auction, bonuses.merit_of_auction),
    "ludwig": PickRule(TOKEN, "jail", bonuses.at_large, bonuses.imprison, advice.of_any, optional=True, most=2),
}
RULES: "Rules" = {BossFight: _await_fighter, Fight: _fight, Pass: _pass}

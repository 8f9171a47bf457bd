"""A race: who enters, their rolls and ties, and the prizes by place."""

from banker.games.gamer_base.rules import answers as shared_answers
from banker.games.gamer_base.rules import bonuses, bosses, coins
from banker.games.gamer_base.rules.commands import RollDie
from banker.games.gamer_base.rules.events import BossAppeared, BossEscaped, DieRolled, InVain
from banker.games.gamer_base.rules.picks import CARD, SPACE, TOKEN, PickRule
from banker.games.gamer_base.rules.tasks import ExtraDie, Picking, Power
from banker.games.kart.rules.notes import Enter, Entering, PowerDie, Prize, RaceFinished, Racing
from banker.rules import debts, dice, ledger
from banker.rules.answers import Answer
from banker.rules.commands import Pass
from banker.rules.events import Passed
from banker.rules.notes import BANK, Task
from banker.rules.state import FREE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from banker.games.gamer_base.rules.game import Rules
    from banker.games.kart.rules.state import KartState

_LAST = "race-8"
# From first place down: so many coins, a face of the Power-up die, a pick, or one that `_give_prize` names.
_PRIZES: "dict[str, tuple[str | int, ...]]" = {
    "race-1": ("cheapest", 3, "green-shell"),
    "race-2": ("levy", "roll", 3),
    "race-3": ("buy-out", 4, "spiny-shell"),
    "race-4": ("park", "power"),
    "race-5": ("swap", "own-banana"),
    "race-6": ("auction", "roll"),
    "race-7": ("jail", "power"),
    _LAST: ("rerun",),
}


def answers(state: "KartState", prompt: Task) -> "Iterator[Answer]":
    if isinstance(prompt, Racing):
        yield shared_answers.roll_one(state, RollDie)
        return
    if not debts.of(state, prompt.player):
        yield Answer(Enter())
    yield Answer(Pass())


def _await_entry(state: "KartState", task: Entering) -> Task | None:
    if task.waiting:
        if bonuses.admit(state, task.player, task.boss):
            return task
        state.then(Entering(task.boss, task.waiting[1:], task.entrants))
    elif task.entrants:
        state.then(Racing(BANK, task.boss, [task.entrants], []))
    elif task.boss in state.bosses:
        state.bosses.remove(task.boss)
        state.tell(BossEscaped(task.boss))
    else:
        state.tell(InVain(state.turn, "no-entrant"))
    return None


def _enter(state: "KartState", command: Enter) -> None:
    task = state.answer(Entering)
    debts.check_may_spend(state, task.player)
    ledger.pay(state, task.player, BANK, bosses.named(state.board, task.boss).cost, "race")
    state.then(Entering(task.boss, task.waiting[1:], task.entrants + [task.player]))


def _pass(state: "KartState", command: Pass) -> None:
    task = state.answer(Entering)
    state.tell(Passed(task.player))
    state.then(Entering(task.boss, task.waiting[1:], task.entrants))


def place_at_stake(task: Racing) -> int:
    """The best place that is still shared, from 0. It is also the place in the field of those who share it."""
    return [len(level) > 1 for level in task.field + [[BANK, BANK]]].index(True)


def _await_roll(state: "KartState", task: Racing) -> Task | None:
    """Nobody rolls for a place that has no prize, nor against nobody."""
    place, prizes = place_at_stake(task), len(_PRIZES[task.boss])
    if place < min(prizes, len(task.field)):
        return task.replaced({"player": task.field[place][len(task.rolls)]})
    race, placed = task.boss, [level[0] for level in task.field[:prizes]]
    state.bosses = [other for other in state.bosses if other != race]
    state.won = [[other for other in won if other != race] for won in state.won]
    state.won[placed[0]].append(race)
    state.tell(RaceFinished(race, placed))
    state.then(*[Prize(player, race, place) for place, player in enumerate(placed)])
    return None


def _roll(state: "KartState", command: RollDie) -> None:
    task = state.answer(Racing)
    field, place, rolls = task.field, place_at_stake(task), task.rolls + [dice.throw_one(state, command.number)]
    state.tell(DieRolled(task.player, rolls[-1], "race"))
    if len(rolls) == len(field[place]):
        rolled = list(zip(field[place], rolls))
        levels = [[player for player, own in rolled if own == roll] for roll in sorted(set(rolls), reverse=True)]
        field, rolls = field[:place] + levels + field[place + 1 :], []
    state.then(Racing(BANK, task.boss, field, rolls, task.is_tie or not rolls))


def _give_prize(state: "KartState", task: Prize) -> None:
    player, prize = task.player, _PRIZES[task.race][task.place]
    if isinstance(prize, int):
        coins.collect(state, player, prize, "bonus")
    elif prize == "cheapest":
        bonuses.take_cheapest(state, player, prize)
    elif prize == "levy":
        coins.take_from_each(state, player, 2, "bonus")
    elif prize == "roll":
        state.then(ExtraDie(player, "bonus"))
    elif prize == "power" or prize in state.game.faces:
        _bring_into_play(state, player)
        state.then(PowerDie(player) if prize == "power" else Power(player, prize))
    else:
        state.then(Picking(player, prize))


def _bring_into_play(state: "KartState", player: int) -> None:
    """Of a pair, the character that took this turn, or else the first face up. One in jail comes last."""
    tokens = state.tokens(player)
    token = min((state.jailed[each] != FREE, each != state.mover, each in state.face_down, each) for each in tokens)[3]
    if token != state.mover:
        state.mover, state.trail, state.stars = token, [], []


def _jailable(state: "KartState", task: Picking) -> list[int]:
    """A player may go themselves, but never has to, and never sends one of their own pair."""
    rivals, own = bonuses.at_large(state, task), state.tokens(task.player)
    return rivals + (own if rivals and len(own) == 1 and state.jailed[own[0]] == FREE else [])


def _merit_of_jailing(state: "KartState", task: Picking, token: int) -> int:
    return -1 if state.seats[token] == task.player else 1


def _won_cards(state: "KartState", task: Picking) -> list[int]:
    cards = enumerate(bosses.every(state.board))
    return [place for place, race in cards if race.id != _LAST and bosses.holder(state, race.id) >= 0]


def _run_again(state: "KartState", task: Picking, chosen: "Sequence[int]") -> None:
    for place in chosen:
        race = bosses.every(state.board)[place].id
        state.tell(BossAppeared(race))
        state.game.challenge(state, race)


def _merit_of_rerun(state: "KartState", task: Picking, place: int) -> int:
    race = bosses.every(state.board)[place]
    return -race.points if race.id in state.won[task.player] else race.points


PICKS = {
    "buy-out": bonuses.BUY_OUT,
    "park": bonuses.PARK,
    "swap": bonuses.SWAP,
    "auction": PickRule(SPACE, "auction", bonuses.every_deed, bonuses.auction, bonuses.merit_of_auction, optional=True),
    "jail": PickRule(TOKEN, "jail", _jailable, bonuses.imprison, _merit_of_jailing),
    "rerun": PickRule(CARD, "rerun", _won_cards, _run_again, _merit_of_rerun),
}
RULES: "Rules" = {
    Entering: _await_entry,
    Enter: _enter,
    Pass: _pass,
    Racing: _await_roll,
    RollDie: _roll,
    Prize: _give_prize,
}

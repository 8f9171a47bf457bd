"""Each character's Super Star ability, and following a printed card for a character whom the unit does not know."""

from banker.games.gamer.rules import powers as own_powers
from banker.games.gamer.rules.notes import (
    MOST_BY_CARD,
    CardFollowed,
    CoinsByCard,
    FinishCard,
    Following,
    MoveByCard,
    UsePlainPower,
)
from banker.games.gamer_base.rules import advice, coins, moves, powers, stars
from banker.games.gamer_base.rules.events import InVain, StarUsed
from banker.games.gamer_base.rules.picks import NUMBER, TOKEN, PickRule
from banker.games.gamer_base.rules.tasks import ExtraDie, Picking, Star
from banker.rules import ledger
from banker.rules.answers import Answer
from banker.rules.notes import BANK, Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from banker.games.gamer_base.rules.game import Rules
    from banker.games.gamer_base.rules.state import GamerState


_ROBBING_COST = 5
_COPYING_COST = 3
_FIREBALL = 4
_PICKED = {"wario": "dash", "fire-mario": "fireball", "diddy-kong": "hop", "rosalina": "rob", "boo": "copy"}


def _star(state: "GamerState", task: Star) -> None:
    player, character = task.player, task.character
    state.tell(StarUsed(state.mover, character, task.borrowed))
    if character in ("peach", "tanooki-mario") and not state.deeds(player if character == "peach" else BANK):
        state.tell(InVain(player, character))
    elif character in _PICKED:
        state.then(Picking(player, _PICKED[character]))
    elif character == "mario":
        state.then(ExtraDie(state.turn, "star", 5))
    elif character == "peach":
        coins.collect(state, player, sum(state.rent(deed) for deed in state.deeds(player)), "star")
    elif character == "yoshi":
        stars.sweep(state, player)
    elif character == "donkey-kong":
        coins.take_from_each(state, player, 3, "steal")
    elif character == "toad":
        coins.collect(state, player, 5, "star")
        state.then(ExtraDie(state.turn, "move"))
    elif character == "luigi":
        powers.skip_next(state, state.others(player), "star")
    elif character == "tanooki-mario":
        moves.move(state, min(state.board.steps(state.at[state.mover], deed) for deed in state.deeds(BANK)))
    else:
        state.then(Following(player, character, "star"))


def _tied_for_fireball(state: "GamerState", task: Picking) -> list[int]:
    """Where all who tie for a place are hit anyway, any one will do."""
    left = [token for token in state.rivals(task.player) if token not in task.so_far]
    tied = powers.nearest(state, state.at[state.mover], left)
    return tied if len(tied) + len(task.so_far) > 2 else tied[:1]


def _fireball(state: "GamerState", task: Picking, chosen: "Sequence[int]") -> None:
    hit = list(task.so_far) + list(chosen)
    if chosen and len(hit) < 2:
        state.then(Picking(task.player, task.pick, hit))
    else:
        state.then(
            *[coins.drop(state, token, _FIREBALL, "fireball") for token in state.rivals(task.player) if token in hit]
        )


def _robbable(state: "GamerState", task: Picking) -> list[int]:
    rivals = state.rivals(task.player) if state.cash[task.player] >= _ROBBING_COST else []
    return [token for token in rivals if state.seats[token] in state.owner]


def _rob(state: "GamerState", task: Picking, chosen: "Sequence[int]") -> None:
    deed = state.cheapest(state.seats[chosen[0]]) if chosen else None
    if deed is not None:
        ledger.hand_over(state, deed, task.player)
        stars.pay_by_dropping(state, _ROBBING_COST)


def _copyable(state: "GamerState", task: Picking) -> list[int]:
    affordable = state.cash[task.player] >= _COPYING_COST
    return [token for token in range(len(state.seats)) if affordable and token != state.mover]


def _copy(state: "GamerState", task: Picking, chosen: "Sequence[int]") -> None:
    if chosen:
        state.then(Star(task.player, state.characters[chosen[0]], borrowed=True))
        stars.pay_by_dropping(state, _COPYING_COST)


def _merit_of_robbing(state: "GamerState", task: Picking, token: int) -> int:
    deed = state.cheapest(state.seats[token]) or 0
    return advice.A_DEED * advice.price(state, deed) if state.cash[task.player] > _ROBBING_COST else -1


def _merit_of_copying(state: "GamerState", task: Picking, token: int) -> int:
    """By the coins that the Star is sure to bring."""
    player, character = task.player, state.characters[token]
    gain, cash = {"mario": 6, "toad": 5}.get(character, 0), state.cash[player]
    if character == "peach":
        gain = sum(state.rent(deed) for deed in state.deeds(player))
    elif character == "yoshi":
        gain = sum(state.dropped) + _COPYING_COST
    elif character == "donkey-kong":
        gain = sum(min(3, state.game.raisable(state, other)) for other in state.others(player))
    return gain - _COPYING_COST if cash > _COPYING_COST or gain > cash else -1


PICKS = {
    "dash": PickRule(
        NUMBER, "dash", lambda state, task: stars.dashes(state, task, 8), stars.dash, stars.merit_of_dash, optional=True
    ),
    "hop": PickRule(
        NUMBER, "hop", lambda state, task: stars.hops(3), powers.move_if_chosen, advice.of_steps, optional=True
    ),
    "fireball": PickRule(TOKEN, "fireball", _tied_for_fireball, _fireball, advice.of_any),
    "rob": PickRule(TOKEN, "rob", _robbable, _rob, _merit_of_robbing, optional=True),
    "copy": PickRule(TOKEN, "copy", _copyable, _copy, _merit_of_copying, optional=True),
}


def _may_use_plain_power(task: Following) -> bool:
    return task.trigger != "star" and not task.begun


def _finish_card(state: "GamerState", command: FinishCard) -> None:
    state.tell(CardFollowed(state.answer(Following).player, "done"))


def _use_plain_power(state: "GamerState", command: UsePlainPower) -> None:
    task = state.answer(Following)
    if not _may_use_plain_power(task):
        raise Refused("no-such-pick")
    state.tell(CardFollowed(task.player, "plain"))
    own_powers.plain(state, task.trigger)


def _follow_card(state: "GamerState", effect: str, amount: int) -> int:
    """Begin one thing that the card says, and return the player. The prompt comes back afterwards."""
    task = state.answer(Following)
    if not 0 < amount <= MOST_BY_CARD:
        raise Refused("no-such-pick")
    state.tell(CardFollowed(task.player, effect))
    state.then(Following(task.player, task.character, task.trigger, begun=True))
    return task.player


def _move_by_card(state: "GamerState", command: MoveByCard) -> None:
    _follow_card(state, "move", abs(command.steps))
    moves.move(state, command.steps)


def _coins_by_card(state: "GamerState", command: CoinsByCard) -> None:
    effect, token, amount = command.effect, command.token, command.coins
    player = _follow_card(state, effect, amount)
    if effect == "collect":
        coins.collect(state, player, amount, "card")
    elif effect == "steal" and token in state.rivals(player):
        state.then(coins.take(state.seats[token], player, amount, "steal"))
    elif effect == "drop" and 0 <= token < len(state.seats):
        state.then(coins.drop(state, token, amount, "card"))
    else:
        raise Refused("no-such-pick")


def answers(state: "GamerState", prompt: Following) -> "Iterator[Answer]":
    amounts, rivals = range(1, MOST_BY_CARD + 1), state.rivals(prompt.player)
    yield Answer(FinishCard())
    if _may_use_plain_power(prompt):
        yield Answer(UsePlainPower())
    yield Answer(MoveByCard(1), steps=amounts)
    yield Answer(MoveByCard(-1), steps=range(-MOST_BY_CARD, 0))
    yield Answer(CoinsByCard("collect", 1), coins=amounts)
    yield Answer(CoinsByCard("steal", 1, rivals[0]), coins=amounts, token=rivals)
    yield Answer(CoinsByCard("drop", 1, 0), coins=amounts, token=range(len(state.seats)))


RULES: "Rules" = {
    Star: _star,
    FinishCard: _finish_card,
    UsePlainPower: _use_plain_power,
    MoveByCard: _move_by_card,
    CoinsByCard: _coins_by_card,
}

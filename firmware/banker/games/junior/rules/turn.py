"""What a player does in a turn: leaves jail, rolls or rides, and follows a card."""

from banker.games.junior.rules import cards, moves
from banker.games.junior.rules.commands import Choose, Roll, UseJailCard
from banker.games.junior.rules.events import CardKept, Chose
from banker.games.junior.rules.state import JAIL_CARD
from banker.games.junior.rules.tasks import CardShown, Picking, Prisoner, Ride
from banker.rules import dice, ledger
from banker.rules.commands import PayFine
from banker.rules.events import Rolled
from banker.rules.notes import BANK, NOWHERE, Refused, Task
from banker.rules.state import FREE
from banker.rules.tasks import Debt, Shortfall, ToRoll

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.junior.rules.state import JuniorState
    from banker.rules.game import Game


def _begin(state: "JuniorState", task: ToRoll) -> Task:
    player = task.player
    if state.jailed[player] != FREE:
        return Prisoner(player)
    ride = Ride(player)
    return ride if state.token_card(player) in state.kept and cards.options(state, ride) else ToRoll(player)


def _roll(state: "JuniorState", command: Roll) -> None:
    """A prisoner who holds the card and just rolls has used it."""
    if isinstance(state.tasks[-1], Prisoner):
        _use_card(state, UseJailCard())
    task = state.answer(ToRoll)
    if type(_begin(state, task)) is not ToRoll:
        raise Refused("not-now")
    state.dice = [dice.throw_one(state, command.number)]
    state.tell(Rolled(task.player, state.dice))
    moves.move(state, task.player, state.dice[0])


def _pay_fine(state: "JuniorState", command: PayFine) -> None:
    task = state.answer(Prisoner)
    state.then(Debt(task.player, BANK, state.board.fine, "fine"), task)


def _use_card(state: "JuniorState", command: UseJailCard) -> None:
    task = state.answer(Prisoner)
    if state.kept.get(JAIL_CARD) != task.player:
        raise Refused("not-now")
    state.hand_card(JAIL_CARD, BANK)
    moves.free(state, task.player, "card")
    state.then(task)


def _choose(state: "JuniorState", command: Choose) -> None:
    task, space = state.tasks.pop(), command.space
    player = task.player
    if space not in cards.options(state, task):
        raise Refused("not-now")
    state.tell(Chose(player, space))
    if isinstance(task, Debt):
        ledger.hand_over(state, space, task.creditor)
        moves.reduce(state, task, state.board.spaces[space].price)
    elif isinstance(task, CardShown) and space == NOWHERE:
        _follow(state, player, task)
    else:
        if isinstance(task, Ride):
            state.hand_card(state.token_card(player), BANK)
        moves.move(state, player, cards.steps_to(state, player, space), cards.effect_of(task))


def _follow(state: "JuniorState", player: int, task: CardShown) -> None:
    """A card that moves no token."""
    card = task.card
    effect, _, last = card.rpartition("-")
    if effect == "pay":
        state.then(Debt(player, BANK, int(last), "card", task.space))
    elif effect == "get":
        ledger.pay(state, BANK, player, int(last), "card")
    elif effect == "get-each":
        state.then(*[Debt(other, player, int(last), "card") for other in state.others(player)])
    else:
        holder = player if card == JAIL_CARD else cards.holder_for(state, card)
        if holder != BANK:
            state.hand_card(card, holder)
            state.tell(CardKept(holder, card))
        if card != JAIL_CARD:
            cards.draw(state, player)


def add_rules(game: "Game[JuniorState]") -> None:
    for start in (ToRoll, Prisoner, Ride):
        game.on_task(start, _begin)
    for shown in (CardShown, Picking):
        game.on_task(shown, cards.show)
    for debt in (Debt, Shortfall):
        game.on_task(debt, moves.fall_due)
    game.on_command(Roll, _roll)
    game.on_command(PayFine, _pay_fine)
    game.on_command(UseJailCard, _use_card)
    game.on_command(Choose, _choose)

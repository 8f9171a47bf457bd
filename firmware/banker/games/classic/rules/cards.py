"""Chance and Community Chest. A card is named by its effect and numbers, such as `repairs-25-100`."""

from banker.games.classic.rules import jail
from banker.games.classic.rules.commands import ReadCard
from banker.games.classic.rules.events import CardRead, Drew
from banker.games.classic.rules.state import HOTEL
from banker.games.classic.rules.tasks import CardShown, Collect, Draw
from banker.rules import ledger
from banker.rules.notes import BANK, EACH, Task
from banker.rules.tasks import Debt, Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.classic.rules.state import ClassicState
    from banker.rules.game import Game


def parse(card: str) -> tuple[str, list[int]]:
    """("repairs", [25, 100])"""
    parts = card.split("-")
    return "-".join(part for part in parts if not part.isdigit()), [int(part) for part in parts if part.isdigit()]


def destination(state: "ClassicState", player: int, card: str) -> int | None:
    effect, numbers = parse(card)
    if effect in ("to", "back-to"):
        return numbers[0]
    if effect in ("back", "ahead"):
        return (state.at[player] + (numbers[0] if effect == "ahead" else -numbers[0])) % len(state.board.spaces)
    if effect.startswith("nearest"):
        return state.board.next_of(effect.split("-")[1], state.at[player])
    return None


def repairs(state: "ClassicState", player: int, per_house: int, per_hotel: int) -> int:
    levels = [state.houses[deed] for deed in state.deeds(player)]
    return sum(per_hotel if level == HOTEL else per_house * level for level in levels)


def turn_over(state: "ClassicState", task: Draw, card: str) -> None:
    state.tell(Drew(task.player, task.space, card))
    effect, numbers = parse(card)
    # The bill is fixed now, or selling houses with the card on show would dodge it.
    bill = repairs(state, task.player, *numbers) if effect == "repairs" else 0
    state.then(CardShown(task.player, task.space, card, bill))


def _draw(state: "ClassicState", task: Draw) -> Task | None:
    if state.options["cards"] == "paper":
        return task
    name = state.board.spaces[task.space].kind
    deck = state.deck(name)
    deck.append(deck.pop(0))
    turn_over(state, task, state.board.parts[name][deck[-1]])
    return None


def read(state: "ClassicState", command: ReadCard) -> None:
    task = state.answer(CardShown)
    player, card = task.player, task.card
    effect, numbers = parse(card)
    state.tell(CardRead(player, task.space, card))
    end = destination(state, player, card)
    if end is not None:
        is_back = effect.startswith("back") and state.board.spaces[end].kind != "go_to_jail"
        steps = -state.board.steps(end, state.at[player]) if is_back else state.steps_to(player, end)
        state.then(Move(player, steps, "" if numbers else "nearest"))
    elif effect == "go-to-jail":
        jail.send(state, player, "card")
    elif effect == "jail-free":
        _keep(state, player, state.board.spaces[task.space].kind)
    elif effect == "get":
        ledger.pay(state, BANK, player, numbers[0], "card")
    elif effect == "get-each":
        state.then(Collect(player, numbers[0], state.others(player)))
    elif effect != "nothing":
        amount = task.bill if effect == "repairs" else numbers[0]
        state.then(Debt(player, EACH if effect == "pay-each" else BANK, amount, "card"))


def _keep(state: "ClassicState", player: int, name: str) -> None:
    state.deck(name).remove(state.board.parts[name].index("jail-free"))
    state.jail_cards[player] = state.jail_cards[player] + [name]


def _collect(state: "ClassicState", task: Collect) -> None:
    payers = [payer for payer in task.payers if payer not in state.out]
    if payers:
        state.then(Debt(payers[0], task.player, task.amount, "card"), Collect(task.player, task.amount, payers[1:]))


def add_rules(game: "Game[ClassicState]") -> None:
    game.on_task(Draw, _draw)
    game.on_task(Collect, _collect)
    game.on_command(ReadCard, read)

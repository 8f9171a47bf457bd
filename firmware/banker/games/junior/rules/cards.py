"""The Chance deck, and where each card can take a token. A card is named by its effect, such as `gift-red`."""

from banker.games.junior.rules.events import Drew
from banker.games.junior.rules.tasks import CardShown, Picking, Ride
from banker.rules.notes import BANK, NOWHERE, Task
from banker.rules.tasks import Debt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from banker.games.junior.rules.state import JuniorState


def draw(state: "JuniorState", player: int) -> None:
    """A card that somebody holds is passed over, and so is that of a token which is not in play."""
    while True:
        state.chance.append(state.chance.pop(0))
        card = state.board.parts["chance"][state.chance[-1]]
        if card not in state.kept and (not card.startswith("token") or holder_for(state, card) != BANK):
            break
    state.tell(Drew(player, state.at[player], card))
    state.then(CardShown(player, state.at[player], card))


def holder_for(state: "JuniorState", card: str) -> int:
    """The player of a token's card."""
    for player in state.players():
        if state.token_card(player) == card:
            return player
    return BANK


def effect_of(task: Task) -> str:
    """What sends the token on: a card's first word, or "ride"."""
    return task.card.split("-")[0] if isinstance(task, CardShown) else "ride"


def steps_to(state: "JuniorState", player: int, space: int) -> int:
    """Forward to the space that the token is on is once round the board."""
    return state.board.steps(state.at[player], space) or len(state.board.spaces)


def options(state: "JuniorState", task: Task) -> list[int]:
    """The spaces that a `Choose` may name at this prompt."""
    player, board = task.player, state.board
    if isinstance(task, Debt):
        return state.deeds(player)
    if isinstance(task, Ride):
        return state.deeds(BANK) or [deed for deed in board.deeds if state.owner[deed] != player]
    if not isinstance(task, CardShown):
        return []
    effect, *words = task.card.split("-")
    if effect == "to":
        return [int(words[0])]
    if effect == "gift":
        listed = [deed for deed in board.deeds if str(deed) in words or board.spaces[deed].group in words]
        return [deed for deed in listed if state.owner[deed] == BANK] or listed
    if effect != "ahead":
        return [NOWHERE]
    ahead = [(task.space + steps) % len(board.spaces) for steps in range(1, 6)]
    return [ahead[0], NOWHERE] if "draw" in words else ahead


def show(state: "JuniorState", task: CardShown) -> Task:
    return (Picking if len(options(state, task)) > 1 else CardShown)(task.player, task.space, task.card)

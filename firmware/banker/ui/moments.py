"""What a step was mostly about: its moment, if it was a big one, and the pictures that tell it."""

from banker.rules.events import DeedMoved, Fixed, GameEnded, Jailed, Paid, Rolled, Started
from banker.ui import pictures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from banker.rules.notes import Event
    from banker.rules.state import State
    from banker.ui.screens.game_prompts import GamePrompts

    # The last picture is the one to show if there is room for no more.
    Told = tuple[str, tuple[str, ...]]

# The least first. "" is a step with pictures and no fuss.
MOMENTS = ("", "roll", "go", "star", "rent", "set", "hotel", "boss", "jail", "bankrupt", "win")


def of_step(state: "State", events: "Sequence[Event]", prompts: "GamePrompts") -> "Told":
    best: Told = ("", ())
    for event in events:
        if isinstance(event, Fixed):
            break  # Putting a slip right is nothing to cheer.
        told = prompts.moment(state, event) or of_event(state, event)
        if told and (MOMENTS.index(told[0]) > MOMENTS.index(best[0]) or not (best[0] or best[1])):
            best = told
    return best


def of_event(state: "State", event: "Event") -> "Told | None":
    if isinstance(event, Rolled):
        return "roll", ()
    if isinstance(event, Paid) and event.why not in ("buy", "auction", "build"):  # What was bought says more.
        payer, payee = [pictures.of_party(state, party, event.space) for party in (event.payer, event.payee)]
        if event.why == "salary":
            return "go", (payee, "money", "go")
        # A rent is huge if it would buy the last deed on the board.
        is_huge = event.why == "rent" and event.amount >= state.board.spaces[state.board.deeds[-1]].price
        return "rent" if is_huge else "", (payer, "money", "arrow", payee)
    if isinstance(event, DeedMoved) and event.owner >= 0:
        owner = pictures.of_party(state, event.owner)
        if state.owns_set(event.deed):
            return "set", (owner,) + tuple(pictures.of_space(state, deed) for deed in state.board.set_of(event.deed))
        return "", (owner, pictures.of_space(state, event.deed))
    if isinstance(event, Jailed):
        return "jail", (pictures.of_token(state.board.tokens, state.token_name(event.token)), "arrow", "jail")
    if isinstance(event, Started):
        return "", tuple(pictures.of_party(state, player) for player in state.players())
    return ("win", ()) if isinstance(event, GameEnded) else None

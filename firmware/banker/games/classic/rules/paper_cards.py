"""A card from the family's own deck, entered by its effect."""

from banker.games.classic.rules import cards
from banker.games.classic.rules.commands import EnterCard, ReadCard
from banker.games.classic.rules.tasks import Draw
from banker.rules.answers import Answer
from banker.rules.notes import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from banker.games.classic.rules.state import ClassicState

MOST_MONEY = 5000
MOST_STEPS = 12
_WITH_NUMBERS = ("to", "back-to", "ahead", "back", "get", "pay", "get-each", "pay-each", "repairs")

_PLAIN = ("nearest-station", "nearest-utility", "go-to-jail", "jail-free", "nothing")


def answers(state: "ClassicState", draw: Draw) -> "Iterator[Answer]":
    for effect in _WITH_NUMBERS:
        allowed = _allowed_numbers(state, draw, effect)
        if effect == "repairs":
            yield Answer(EnterCard(effect, 0, 0), number=allowed, per_hotel=allowed)
        else:
            yield Answer(EnterCard(effect, allowed[0]), number=allowed)
    for effect in _PLAIN:
        if effect != "jail-free" or not _is_jail_card_held(state, draw):
            yield Answer(EnterCard(effect))


def _allowed_numbers(state: "ClassicState", draw: Draw, effect: str) -> "Sequence[int]":
    if effect.endswith("to"):
        return [space for space in range(len(state.board.spaces)) if space != state.at[draw.player]]
    return range(1, MOST_STEPS + 1) if effect in ("ahead", "back") else range(MOST_MONEY + 1)


def _is_jail_card_held(state: "ClassicState", draw: Draw) -> bool:
    return any(state.board.spaces[draw.space].kind in held for held in state.jail_cards)


def enter(state: "ClassicState", command: EnterCard) -> None:
    """Whoever enters a card has read it, so it acts at once."""
    draw = state.answer(Draw)
    card = command.card()
    effect, numbers = cards.parse(card)
    count = 0 if effect in _PLAIN else 2 if effect == "repairs" else 1
    if effect not in _PLAIN + _WITH_NUMBERS or len(numbers) != count:
        raise Refused("not-now")
    if not all(number in _allowed_numbers(state, draw, effect) for number in numbers):
        raise Refused("not-now")
    if effect == "jail-free" and _is_jail_card_held(state, draw):
        raise Refused("card-held")
    cards.turn_over(state, draw, card)
    cards.read(state, ReadCard())

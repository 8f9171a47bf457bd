"""What the classic game's own prompts allow."""

from banker.games.classic.rules import mortgages
from banker.games.classic.rules.commands import (
    ChooseTax,
    FollowPlan,
    GoBankrupt,
    KeepMortgage,
    LiftMortgage,
    PickSpace,
    ReadCard,
    Roll,
    UseJailCard,
)
from banker.games.classic.rules.tasks import (
    CardShown,
    Draw,
    FineOrCard,
    InJail,
    KeepOrLift,
    Shortage,
    Tax,
    ThrowForRent,
    ToPick,
)
from banker.rules import debts, dice
from banker.rules.answers import Answer
from banker.rules.commands import PayFine
from banker.rules.notes import Task
from banker.rules.tasks import Shortfall, ToRoll

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from banker.games.classic.rules.state import ClassicState


def to_prompt(state: "ClassicState", prompt: Task) -> "Iterator[Answer]":
    player = prompt.player
    if isinstance(prompt, (ToRoll, ThrowForRent)):
        yield _roll(state, prompt)
    if isinstance(prompt, (InJail, FineOrCard)):
        if state.jail_cards[player]:
            yield Answer(UseJailCard())
        # A fine that is due becomes a debt, so only leaving early needs the cash in hand.
        if isinstance(prompt, FineOrCard) or state.cash[player] >= state.board.fine:
            yield Answer(PayFine())
    elif isinstance(prompt, Tax):
        yield Answer(ChooseTax("flat"))
        yield Answer(ChooseTax("percent"))
    elif isinstance(prompt, Draw):
        from banker.games.classic.rules import paper_cards

        yield from paper_cards.answers(state, prompt)
    elif isinstance(prompt, ToPick):
        from banker.games.classic.rules import speed_die

        for space in speed_die.destinations(state, player):
            yield Answer(PickSpace(space))
    elif isinstance(prompt, CardShown):
        yield Answer(ReadCard())
    elif isinstance(prompt, KeepOrLift):
        yield Answer(KeepMortgage())
        if not debts.of(state, player) and state.cash[player] >= mortgages.lifting_cost(state, prompt.space):
            yield Answer(LiftMortgage())
    elif isinstance(prompt, Shortage):
        from banker.games.classic.rules import shortage

        yield from shortage.answers(state, prompt)
    elif isinstance(prompt, Shortfall):
        yield Answer(GoBankrupt() if debts.is_hopeless(state, prompt) else FollowPlan())


def _roll(state: "ClassicState", prompt: Task) -> Answer:
    if not dice.are_real(state):
        return Answer(Roll())
    faces = [(first, second) for first in dice.FACES for second in dice.FACES]
    if not state.throws_three(prompt):
        return Answer(Roll((1, 2)), faces=faces)
    from banker.games.classic.rules import speed_die

    return Answer(Roll((1, 2), "1"), faces=faces, third=speed_die.FACES)
